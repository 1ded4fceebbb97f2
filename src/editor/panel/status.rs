//! The standing facts: the verdict on the clues, and the conflicts.

use crate::board::{Grid, words};
use crate::coach::Technique;
use crate::editor::line::{Lead, Line, Tone, clock};
use crate::editor::state::Editor;
use crate::game::Effort;
use crate::solve::{Solutions, has_unknown_roles};

impl Editor {
    pub(super) fn status(&self) -> Vec<Line> {
        let (state, board) = (self.game().state(), self.game().board());
        if state.is_solved() {
            let headline =
                if state.doubts.is_empty() { "Solved!" } else { "Solved, if it was read right." };
            return [
                vec![Tone::Good.line(headline), Tone::Plain.line(self.achievement())],
                self.looking_back(),
            ]
            .concat();
        }
        let filled = Tone::Faint.line(format!("{} of 81 filled", board.digits().filled().len()));
        let verdict = self.sitting.verdict.as_ref();
        let (words, tone) = match verdict.and_then(|it| it.solutions.or(it.solutions_before)) {
            _ if *board.clues() == Grid::EMPTY => ("none yet", Tone::Faint),
            _ if !board.clues().is_valid() => ("no solution", Tone::Warning),
            Some(Solutions::None) => ("no solution", Tone::Warning),
            Some(Solutions::One(_)) => ("one solution", Tone::Good),
            Some(Solutions::Several(..)) => ("several solutions", Tone::Plain),
            None => ("…", Tone::Faint),
        };
        if board.digits().is_full() {
            return vec![Tone::Warning.line("Full, but something is wrong"), filled];
        }
        let label = if has_unknown_roles(board) { "Digits" } else { "Clues" };
        let mut lines = vec![tone.line(words).after(Lead::Label(label))];
        if let Some(level) = verdict.and_then(|verdict| verdict.level) {
            // Not the score, which would name the technique to anyone who knows the scale.
            lines.push(Tone::Plain.line(level.name()).after(Lead::Label("Level")));
        }
        lines.push(filled);
        lines
    }

    fn achievement(&self) -> String {
        let game = self.game();
        if !game.is_played_here() {
            return "The grid is full, with no duplicates.".to_owned();
        }
        let Effort { checks, hints, revealed_cells, .. } = game.effort;
        let used = [
            (hints, "hint", "hints"),
            (checks, "check", "checks"),
            (revealed_cells, "cell filled for you", "cells filled for you"),
        ];
        let used = used.into_iter().filter(|&(count, ..)| count > 0);
        let used =
            words::and(used.map(|(count, one, several)| words::counted(count, one, several)));
        format!(
            "In {}, with {}.",
            clock(game.elapsed),
            if used.is_empty() { "no help" } else { &used }
        )
    }

    /// Where the mistakes were, what needed a hint, and how the time compares.
    fn looking_back(&self) -> Vec<Line> {
        let (game, record) = (self.game(), self.sitting.record.ready().and_then(Option::as_ref));
        let mistakes = game.effort.mistakes(game.board().digits());
        let cells = match mistakes.len() {
            ..=words::MOST_NAMED => words::and(mistakes),
            count => format!("{count} cells"),
        };
        let hinted = Technique::CURRICULUM.iter().filter(|it| game.effort.hinted.contains(it));
        let facts = [("Mistakes", cells), ("Hints", words::commas(hinted))];
        let facts = facts.into_iter().filter(|(_, text)| !text.is_empty());
        let facts = facts.map(|(label, text)| Tone::Plain.line(format!("{label}: {text}")));
        record.map(|record| Tone::Faint.line(record)).into_iter().chain(facts).collect()
    }

    pub(super) fn save_failure_lines(&self) -> Vec<Line> {
        self.save_failure
            .iter()
            .map(|why| Tone::Warning.line(format!("Not saved: {why}.")))
            .collect()
    }

    /// Names at most so many, those at the cursor first.
    pub(super) fn conflicts(&self, most: usize) -> Vec<Line> {
        let mut conflicts = self.game().state().digits().conflicts();
        if conflicts.len() > most {
            conflicts.sort_by_cached_key(|conflict| {
                !conflict.cells().any(|cell| cell == self.game().cursor())
            });
        }
        let rest = match conflicts.len().saturating_sub(most) {
            0 => None,
            count if most == 0 => Some(words::counted(count, "conflict", "conflicts")),
            count => {
                Some(format!("and {}", words::counted(count, "more conflict", "more conflicts")))
            }
        };
        let named = conflicts.iter().take(most).map(ToString::to_string);
        named.chain(rest).map(|text| Tone::Conflict.line(text)).collect()
    }
}
