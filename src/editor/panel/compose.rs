//! Which words the panel has, and in which order.

use super::close_up::CloseUp;
use crate::editor::action::Action;
use crate::editor::line::{Line, Tone};
use crate::editor::sitting::Inquiry;
use crate::editor::state::{Editor, Wait};
use crate::game::Mode;

/// Each inner list is a paragraph.
#[derive(Default)]
pub struct Panel<'a> {
    /// What holds of the board until it changes.
    pub standing: Vec<Vec<Line>>,
    /// What has just happened, or was asked for. Where there is little room, it goes first.
    pub news: Vec<Vec<Line>>,
    /// What to do next.
    pub guidance: Vec<Vec<Line>>,
    pub close_up: Option<CloseUp<'a>>,
    /// Whether it is of use to see how many of each digit are still to be placed.
    pub counts_digits: bool,
}

impl Editor {
    pub fn panel(&self) -> Panel<'_> {
        let mut news: Vec<Vec<Line>> =
            self.notices.iter().map(|notice| vec![notice.clone()]).collect();
        if let Some(Wait::Job { status: Some(status), .. }) = &self.wait {
            news.push(vec![Tone::Heading.line(status), self.key_line(Action::Cancel, "cancels")]);
            return Panel { news, ..Panel::default() };
        }
        if let Some(study) = &self.study {
            news.extend([self.inquiry(), self.prefix_lines()]);
            let is_quiet = news.iter().all(Vec::is_empty);
            let standing = Vec::from_iter(is_quiet.then(|| self.task(study)));
            return Panel { standing, news, guidance: self.tools().into(), ..Panel::default() }
                .tidied();
        }
        let (sitting, close_up) = (&self.sitting, self.close_up());
        let (is_asked, has_slipped) =
            (!matches!(sitting.inquiry, Inquiry::None), !sitting.mendings().is_empty());
        let is_reviewing = self.game().mode() == Mode::Review;
        let mut standing = vec![self.save_failure_lines()];
        let is_unsettled = has_slipped || !self.game().caret().gaps.is_empty();
        // A check is a fuller verdict, and until a slip is made good the counts are of another grid.
        if !is_unsettled && sitting.check().is_none() && !is_reviewing {
            standing.insert(0, self.status());
        }
        standing.push(match (is_unsettled, is_asked || close_up.is_some()) {
            (true, _) => self.conflicts(0),
            (false, true) => self.conflicts(1),
            (false, false) => self.conflicts(4),
        });
        match has_slipped {
            true => news.push(self.slips()),
            false => news.extend([
                self.loose_ends(),
                self.differences(),
                self.bare_cells(),
                self.inquiry(),
                self.offer(),
            ]),
        }
        news.push(self.prefix_lines());
        let mut guidance = Vec::from(self.tools());
        if !is_asked && !has_slipped && sitting.prefix.is_none() {
            guidance.extend(self.guidance());
        }
        let counts_digits = self.game().mode().is_solving()
            && !self.game().board().digits().is_full()
            && close_up.is_none();
        Panel { standing, news, guidance, close_up, counts_digits }.tidied()
    }
}

impl Panel<'_> {
    fn tidied(mut self) -> Self {
        for paragraphs in [&mut self.standing, &mut self.news, &mut self.guidance] {
            paragraphs.retain(|paragraph| !paragraph.is_empty());
        }
        self
    }
}
