//! The panel beside the grid: conflicts, the verdict, and whatever the player has asked about.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lesson;
use super::text::{Page, ago, clock};
use crate::board::{Digit, Grid, words};
use crate::game::{Advice, HelpUsed, Inquiry, Mode, Obstacle, Stage};
use crate::solve::{Diagnosis, Solutions};
use crate::store::Switch;
use crate::tui::app::{App, Offer, Screen, Tone};
use crate::tui::keymap::Action;
use crate::tui::layout::Layout;

const MOST_CONFLICTS_NAMED: usize = 4;
const PLAIN: Style = Style::new();

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let area = layout.panel;
    if let Some(hint) = app.lesson().filter(|_| !matches!(app.screen, Screen::Paused)) {
        return lesson::draw(app, hint, area, buffer);
    }
    let page = page(app, layout);
    page.draw(area, app.reading, &app.theme, buffer);
    if page.height() + 4 <= area.height.into() && !matches!(app.screen, Screen::Paused) {
        digits_left(app, Rect { y: area.bottom() - 3, height: 3, ..area }, buffer);
    }
}

pub fn page(app: &App, layout: &Layout) -> Page {
    let page = Page::new(layout.panel.width).scrolled_by(app.keymap.label(Action::ReadOn));
    let mut panel = Panel { app, page };
    if matches!(app.screen, Screen::Paused) {
        panel.page.add("Paused", app.theme.accent);
        panel.page.add("Press any key to go on.", PLAIN);
        return panel.page;
    }
    // Where there are only a few lines, the news goes before the standing facts.
    let is_short = layout.panel.height < 13;
    if !is_short {
        panel.status();
        panel.conflicts();
    }
    panel.notices();
    panel.mismatches();
    panel.inquiry();
    panel.offer();
    if !layout.grid.shape.has_room_for_notes() {
        panel.hidden_notes();
    }
    if is_short {
        panel.conflicts();
        panel.status();
    }
    if matches!(app.inquiry, Inquiry::None) {
        panel.guidance();
    }
    panel.page
}

struct Panel<'a> {
    app: &'a App,
    page: Page,
}

impl Panel<'_> {
    fn key(&self, action: Action) -> String {
        self.app.keymap.label(action)
    }

    fn status(&mut self) {
        let App { game, theme, verdict, .. } = self.app;
        let board = game.board();
        if board.is_solved() {
            self.page.add("Solved!", theme.good);
            self.page.add(&self.achievement(), PLAIN);
        } else {
            // The last verdict stays up for the moment that the next one takes, so the line does not flicker.
            let (words, style) = match verdict.as_ref().map(|verdict| verdict.solutions) {
                _ if *board.clues() == Grid::EMPTY => ("none yet", theme.faint),
                _ if !board.clues().is_valid() => ("no solution", theme.warning),
                Some(Solutions::None) => ("no solution", theme.warning),
                Some(Solutions::One(_)) => ("one solution", theme.good),
                Some(Solutions::Several(..)) => ("several solutions", PLAIN),
                None => ("…", theme.faint),
            };
            self.page.add_after(Span::styled("Clues: ", theme.faint), words, style);
            let rating = verdict
                .as_ref()
                .filter(|verdict| verdict.clues == *board.clues())
                .and_then(|verdict| verdict.rating);
            if let Some(rating) = rating {
                let level = format!("{} ({})", rating.level.name(), rating.score);
                self.page.add_after(Span::styled("Level: ", theme.faint), &level, PLAIN);
            }
            self.page.add(&format!("{} of 81 filled", board.digits().filled().len()), theme.faint);
        }
        if let Some(why) = &self.app.save_failure {
            self.page.add(&format!("Not saved: {why}."), theme.warning);
        }
        self.page.gap();
    }

    fn achievement(&self) -> String {
        let game = &self.app.game;
        if !game.board().has_entries() {
            return "The grid is full, with no duplicates.".to_owned();
        }
        let HelpUsed { checks, hints, revealed_cells } = game.help;
        let used = [
            (hints, "hint", "hints"),
            (checks, "check", "checks"),
            (revealed_cells, "cell revealed", "cells revealed"),
        ];
        let used = words::and(
            used.into_iter()
                .filter(|&(count, ..)| count > 0)
                .map(|(count, one, several)| words::counted(count, one, several)),
        );
        format!(
            "In {}, with {}.",
            clock(game.elapsed),
            if used.is_empty() { "no help" } else { &used }
        )
    }

    fn conflicts(&mut self) {
        let mut conflicts = self.app.game.board().digits().conflicts();
        if conflicts.len() > MOST_CONFLICTS_NAMED {
            conflicts.sort_by_key(|conflict| {
                !conflict.cells().any(|cell| cell == self.app.game.cursor())
            });
        }
        // The answer to a question needs the room more.
        let most = if matches!(self.app.inquiry, Inquiry::None) { MOST_CONFLICTS_NAMED } else { 2 };
        let style = self.app.theme.conflict_in_words;
        conflicts
            .iter()
            .take(most)
            .for_each(|conflict| self.page.add(&conflict.to_string(), style));
        if conflicts.len() > most {
            self.page.add(
                &format!(
                    "and {}",
                    words::counted(conflicts.len() - most, "more conflict", "more conflicts")
                ),
                style,
            );
        }
        self.page.gap();
    }

    fn notices(&mut self) {
        for notice in &self.app.notices {
            self.page.add(
                &notice.text,
                if notice.tone == Tone::Warning { self.app.theme.warning } else { PLAIN },
            );
            self.page.gap();
        }
    }

    fn mismatches(&mut self) {
        let game = &self.app.game;
        let Some((&cell, typed)) = game.mismatches().first_key_value() else { return };
        let show =
            |digit: Option<Digit>| digit.map_or("a blank".to_owned(), |digit| digit.to_string());
        let mut text = format!(
            "The answer has {} in {cell}, where the clue is {}.",
            show(*typed),
            show(game.board().clues().get(cell))
        );
        if let more @ 1.. = game.mismatches().len() - 1 {
            text += &format!(
                " It differs from {} too.",
                words::counted(more, "other clue", "other clues")
            );
        }
        self.page.add(&text, self.app.theme.warning);
        self.page.gap();
    }

    fn inquiry(&mut self) {
        match &self.app.inquiry {
            Inquiry::None => {}
            Inquiry::Check(_, None) | Inquiry::Hint(_, None) => {
                self.page.add("Thinking…", self.app.theme.faint)
            }
            Inquiry::Check(stage, Some(diagnosis)) => self.check(*stage, diagnosis),
            Inquiry::Hint(stage, Some(advice)) => self.hint(*stage, advice),
        }
        self.page.gap();
    }

    fn next_key(&mut self, action: Action, what: &str) {
        self.page.add_after(
            Span::styled(format!("{} ", self.key(action)), self.app.theme.accent),
            what,
            self.app.theme.faint,
        );
    }

    fn check(&mut self, stage: Stage, diagnosis: &Diagnosis) {
        let board = self.app.game.board();
        self.page.add("Check", self.app.theme.accent);
        let all_right = match board {
            _ if board.is_solved() => "Every cell is right.",
            _ if board.has_entries() => "No entry is wrong so far.",
            _ => "The clues make a proper puzzle.",
        };
        self.page.add(diagnosis.extent().as_deref().unwrap_or(all_right), PLAIN);
        let later = [
            (Stage::Detail, diagnosis.whereabouts(), "shows where"),
            (Stage::Answer, diagnosis.remedy(), "shows the digits"),
        ];
        for (its_stage, text, promise) in later {
            match text {
                Some(text) if stage >= its_stage => self.page.add(&text, PLAIN),
                Some(_) => return self.next_key(Action::Check, promise),
                None => return,
            }
        }
        match diagnosis.repairs().len() {
            0 => {}
            1 => self.next_key(Action::Fix, "applies the fix"),
            _ => self.next_key(Action::Fix, "applies the first fix"),
        }
        if matches!(diagnosis, Diagnosis::WrongEntries(_)) {
            self.next_key(Action::Rewind, "rewinds to before the first mistake");
        }
    }

    fn hint(&mut self, stage: Stage, advice: &Advice) {
        let title = match advice {
            Advice::Hint(hint) => format!("Hint: {}", hint.step.technique()),
            _ => "Hint".to_owned(),
        };
        self.page.add(&title, self.app.theme.accent);
        let find_it = Some((Action::Check, "finds it"));
        let (text, next) = match advice {
            Advice::Hint(hint) => (hint.pointer.text.clone(), Some((Action::Hint, "shows why"))),
            Advice::Solved => ("There is nothing left to do.".to_owned(), None),
            Advice::OutOfSteps if matches!(self.app.solutions(), Some(Solutions::Several(..))) => (
                "Logic stops here: the clues have several solutions.".to_owned(),
                Some((Action::Check, "tells more")),
            ),
            Advice::OutOfSteps => (
                "The next step is beyond the coach: none of its techniques applies.".to_owned(),
                Some((Action::Reveal, "reveals the cell under the cursor")),
            ),
            Advice::Obstacle(Obstacle::Conflict) => {
                ("First mend the conflict: one of its digits is wrong.".to_owned(), find_it)
            }
            Advice::Obstacle(Obstacle::CluesHaveNoSolution) => {
                ("The clues have no solution, so one is miscopied.".to_owned(), find_it)
            }
            Advice::Obstacle(Obstacle::WrongEntry) => {
                ("An entry is wrong, and any step would build on it.".to_owned(), find_it)
            }
            Advice::Obstacle(Obstacle::NotesLackTheDigit(cells)) if stage == Stage::Nudge => (
                format!(
                    "The right digit is missing from the notes of {}.",
                    words::counted(cells.len(), "cell", "cells")
                ),
                Some((Action::Hint, "shows where")),
            ),
            Advice::Obstacle(Obstacle::NotesLackTheDigit(cells)) => (
                format!("The right digit is missing from the notes in {}.", words::and(*cells)),
                Some((Action::FillNotes, "fills in every legal note")),
            ),
            Advice::Obstacle(Obstacle::NoSolutionFitsTheNotes) => (
                "No solution fits these notes.".to_owned(),
                Some((Action::FillNotes, "fills in every legal note")),
            ),
        };
        self.page.add(&text, PLAIN);
        next.into_iter().for_each(|(action, what)| self.next_key(action, what));
    }

    fn offer(&mut self) {
        match &self.app.offer {
            Some(Offer::Continue(game)) => {
                let filled = game.board.digits().filled().len();
                self.page.add(
                    &format!(
                        "You have an unfinished game of this puzzle ({filled} of 81, {}).",
                        ago(game.age)
                    ),
                    PLAIN,
                );
                self.next_key(Action::TakeOffer, "continues it");
            }
            Some(Offer::CheckAsAnswer(..)) => {
                self.page.add("Is this grid your answer to the puzzle before?", PLAIN);
                self.next_key(Action::TakeOffer, "checks it against that puzzle");
            }
            None => {}
        }
        self.page.gap();
    }

    fn hidden_notes(&mut self) {
        let cell = self.app.game.cursor();
        let notes = self.app.game.board().note_set(cell);
        if !notes.is_empty() {
            self.page.add(&format!("Notes in {cell}: {}", words::commas(notes)), PLAIN);
            self.page.gap();
        }
    }

    /// What to do next, for someone who has read nothing.
    fn guidance(&mut self) {
        let App { game, theme, .. } = self.app;
        let (board, solutions) =
            (game.board(), self.app.verdict.as_ref().map(|verdict| verdict.solutions));
        let is_copied = game.has_copied_to_the_end() || board.clues().is_full();
        let is_broken = !board.clues().is_valid() || solutions == Some(Solutions::None);
        match game.mode() {
            _ if board.is_solved() => self.next_key(Action::Generate, "makes a new puzzle"),
            Mode::Answer => self.page.add(
                "Type the answer from r1c1 on: one key for every cell, clues too.",
                theme.faint,
            ),
            Mode::Clues if *board.clues() == Grid::EMPTY => {
                self.page.add("Type a puzzle or a finished grid, row by row: a digit for each clue, and Space, 0 or . for each blank.", PLAIN);
                self.page.gap();
                self.page.add("Or paste a board.", PLAIN);
            }
            Mode::Clues if board.clues().is_full() => {
                self.next_key(Action::Check, "finds the wrong cells")
            }
            Mode::Clues if is_copied || matches!(solutions, Some(Solutions::One(_))) => {
                self.page.add(
                    &format!("{} to start solving", self.key(Action::SwitchMode)),
                    theme.accent,
                );
                if !matches!(solutions, Some(Solutions::One(_))) {
                    self.next_key(Action::Check, "looks for a miscopied clue");
                }
            }
            _ if is_broken => self.next_key(Action::Check, "looks for a miscopied clue"),
            Mode::Clues => {
                self.next_key(Action::InsertBlank, "makes up for a skipped key");
                self.next_key(Action::PullBack, "makes up for a doubled key");
            }
            Mode::Solve if !board.has_entries() && !board.has_notes() => {
                self.next_key(Action::Answer, "copies in an answer from paper")
            }
            Mode::Solve | Mode::Notes => {}
        }
        if let Some((boards, index)) = &self.app.browsing {
            self.page.gap();
            let keys =
                format!("{} {}", self.key(Action::PreviousBoard), self.key(Action::NextBoard));
            let place = format!("board {} of {}", index + 1, boards.records().len());
            self.page.add_after(
                Span::styled(format!("{keys} "), theme.accent),
                &place,
                theme.faint,
            );
        }
    }
}

/// How many of each digit are still to be placed.
fn digits_left(app: &App, area: Rect, buffer: &mut Buffer) {
    let (theme, grid) = (&app.theme, app.game.board().digits());
    let under_cursor =
        grid.get(app.game.cursor()).filter(|_| app.settings.is_on(Switch::HighlightDigits));
    let pitch = if area.width >= 27 { 3 } else { 2 };
    buffer.set_line(area.x, area.y, &Line::styled("Left to place", theme.faint), area.width);
    for (x, digit) in (area.x..area.right()).step_by(pitch).zip(Digit::ALL) {
        let left = 9usize.checked_sub(grid.cells_with(digit).len());
        let style = match left {
            _ if app.chosen_digit.or(under_cursor) == Some(digit) => theme.matching,
            Some(0) => theme.cell_line,
            _ => theme.clue,
        };
        let count = match left {
            Some(0) => '-',
            Some(left) => char::from(b'0' + left as u8),
            None => '!',
        };
        buffer[(x, area.y + 1)].set_char(digit.to_char()).set_style(style);
        buffer[(x, area.y + 2)].set_char(count).set_style(theme.faint);
    }
}
