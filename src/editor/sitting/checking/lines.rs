//! What the panel says of a check, or of a slip.

use super::Checking;
use crate::board::Grid;
use crate::copy::Mending;
use crate::editor::action::{Action, KeyNames};
use crate::editor::panel::{Lead, Line, Tone};
use crate::editor::sitting::Stage;
use crate::game::{Check, Game, Mode, State};
use crate::solve::Diagnosis;

impl Checking {
    pub fn slip_lines(&self, keys: &KeyNames) -> Vec<Line> {
        let (lead, alternatives) = Mending::describe(self.mendings());
        let mut lines = vec![Tone::Warning.line(lead)];
        lines.extend(self.choices(alternatives, keys));
        lines.push(keys.line(Action::Fix, "mends it"));
        if self.may_deny_slips() {
            lines.push(keys.line(Action::TakeOffer, "if you made no slip"));
        }
        lines
    }

    pub fn lines(&self, game: &Game, keys: &KeyNames) -> Vec<Line> {
        if self.is_thinking() {
            return vec![Tone::Faint.line("Thinking…")];
        }
        let Some((stage, check)) = self.result() else { return Vec::new() };
        let diagnosis = check.diagnosis();
        let mut lines = vec![Tone::Heading.line("Check"), headline(check, game.state())];
        if stage > Stage::Nudge {
            lines.extend(self.findings(stage, diagnosis, keys));
            // A review shows them one by one.
            let misreadings = check.misreadings().filter(|_| game.mode() != Mode::Review);
            lines.extend(misreadings.map(|text| Tone::Warning.line(text)));
        }
        if stage == Stage::Nudge && !diagnosis.cells().is_empty() {
            let what = if diagnosis.is_certain() { "shows where" } else { "shows the likeliest" };
            lines.push(keys.line(Action::Check, what));
        } else if stage == Stage::Detail
            && self.sum_repairs().is_empty()
            && diagnosis.remedy().is_some()
        {
            lines.push(keys.line(Action::Check, "shows the digits"));
        }
        if self.fixes().is_some() || !self.sum_repairs().is_empty() {
            lines.push(keys.line(Action::Fix, "applies the fix"));
            if matches!(diagnosis, Diagnosis::WrongEntries(_)) {
                lines.push(keys.line(Action::Rewind, "takes back what is wrong"));
            }
        }
        lines
    }

    fn findings(&self, stage: Stage, diagnosis: &Diagnosis, keys: &KeyNames) -> Vec<Line> {
        // A miscopied sum is a slip, so the right one is no spoiler.
        if let repairs @ [_, ..] = self.sum_repairs() {
            let lead = Tone::Plain.line("Compare with the original:");
            let sums = repairs.iter().map(ToString::to_string).collect();
            return [vec![lead], self.choices(sums, keys)].concat();
        }
        let Some((_, fixes)) = self.fixes().filter(|(_, fixes)| fixes.alternatives.len() > 1)
        else {
            let remedy = diagnosis.remedy().filter(|_| stage == Stage::Answer);
            let texts = diagnosis.whereabouts().into_iter().chain(remedy);
            return texts.map(|text| Tone::Plain.line(text)).collect();
        };
        let lead = match stage {
            Stage::Answer => diagnosis.before_the_digits(&fixes),
            _ => diagnosis.before_the_cells(&fixes),
        };
        let alternatives = fixes.alternatives.into_iter().map(|fix| fix.words).collect();
        [vec![Tone::Plain.line(lead)], self.choices(alternatives, keys)].concat()
    }

    /// A list with the chosen one marked, and how to choose. A long one shows those near it.
    fn choices(&self, alternatives: Vec<String>, keys: &KeyNames) -> Vec<Line> {
        const MOST_SHOWN: usize = 5;
        let (count, chosen) = (alternatives.len(), self.chosen);
        let first = chosen.saturating_sub(MOST_SHOWN / 2).min(count.saturating_sub(MOST_SHOWN));
        let mut lines = Vec::new();
        for (index, text) in alternatives.into_iter().enumerate().skip(first).take(MOST_SHOWN) {
            lines.push(Tone::Plain.line(text).after(Lead::Choice { is_chosen: index == chosen }));
        }
        if count > 1 {
            let place = format!("choose: {} of {count}", chosen + 1);
            lines.push(keys.line_for_both([Action::ReadOn, Action::ReadBack], &place));
        }
        lines
    }
}

fn headline(check: &Check, state: &State) -> Line {
    let proviso = check.proviso();
    match check.headline() {
        Some(headline) => Tone::Plain.line(proviso.before(&headline)),
        None => {
            let solved = proviso.solved_as_read_in_words().filter(|_| state.is_solved());
            Tone::Good.line(solved.unwrap_or_else(|| proviso.before(all_is_well(state))))
        }
    }
}

fn all_is_well(state: &State) -> &'static str {
    match &state.board {
        board if board.rules().is_full(board.clues()) => {
            "It is a valid grid. If it keeps every printed digit, it is solved."
        }
        board if board.is_solved() => "Every cell is right.",
        board if board.has_entries() => "No entry is wrong so far.",
        _ if state.has_unknown_roles() => "These digits have one solution.",
        board if *board.clues() == Grid::EMPTY => "The cages make a proper puzzle.",
        _ => "The clues make a proper puzzle.",
    }
}
