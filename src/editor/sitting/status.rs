//! The standing facts, which nobody has to ask for: the verdict on the clues, and the conflicts.

use crate::board::{Board, CellSet, Grid, words};
use crate::coach::{self, Level};
use crate::editor::desk::Desk;
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Lead, Line, Tone};
use crate::game::{Game, Proviso};
use crate::solve::{self, Solutions};

/// What is known of the clues.
#[derive(Default)]
pub struct Status {
    survey: Option<Survey>,
}

struct Survey {
    clues: Grid,
    solutions: Pending<Solutions>,
    /// Shown for the moment that the search takes, so that the line does not flicker.
    solutions_before: Option<Solutions>,
    level: Pending<Option<Level>>,
}

impl Survey {
    fn solutions_to_show(&self) -> Option<Solutions> {
        self.solutions.ready().copied().or(self.solutions_before)
    }
}

impl Status {
    /// Starts counting the solutions, if the clues have changed.
    pub fn look(&mut self, board: &Board, desk: &mut Desk) {
        let clues = *board.clues();
        if self.survey.as_ref().is_none_or(|survey| survey.clues != clues) {
            self.survey = Some(Survey {
                clues,
                solutions: desk.start(Lane::Free, move |_| solve::solve(&clues)),
                solutions_before: self.survey.as_ref().and_then(Survey::solutions_to_show),
                level: Pending::default(),
            });
        }
    }

    pub fn collect(&mut self, desk: &mut Desk) {
        let Some(survey) = &mut self.survey else { return };
        survey.level.collect();
        let clues = survey.clues;
        if survey.solutions.collect()
            && matches!(survey.solutions.ready(), Some(Solutions::One(_)))
            && !clues.is_full()
        {
            survey.level = desk.start(Lane::Free, move |_| Some(coach::level_of(&clues)));
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.survey.as_ref().is_some_and(|it| it.solutions.is_awaited() || it.level.is_awaited())
    }

    /// What the search has said of the clues as they are now.
    pub fn solutions(&self, board: &Board) -> Option<Solutions> {
        let survey = self.survey.as_ref().filter(|survey| survey.clues == *board.clues())?;
        survey.solutions.ready().copied()
    }

    /// For a board that is not solved.
    pub fn lines(&self, game: &Game, proviso: &Proviso) -> Vec<Line> {
        let board = game.board();
        let filled = Tone::Faint.line(format!("{} of 81 filled", board.digits().filled().len()));
        if proviso.may_explain_everything() {
            return vec![Tone::Plain.line("The verdict depends on doubtful cells."), filled];
        } else if board.digits().is_full() {
            return vec![Tone::Warning.line("Full, but something is wrong"), filled];
        }
        let (words, tone) = match self.survey.as_ref().and_then(Survey::solutions_to_show) {
            _ if *board.clues() == Grid::EMPTY => ("none yet", Tone::Faint),
            _ if !board.clues().is_valid() => ("no solution", Tone::Warning),
            Some(Solutions::None) => ("no solution", Tone::Warning),
            Some(Solutions::One(_)) => ("one solution", Tone::Good),
            Some(Solutions::Several(..)) => ("several solutions", Tone::Plain),
            None => ("…", Tone::Faint),
        };
        let label = if game.state().has_unknown_roles() { "Digits" } else { "Clues" };
        let mut lines = vec![tone.line(words).after(Lead::Label(label))];
        if let Some(level) = self.survey.as_ref().and_then(|survey| *survey.level.ready()?) {
            // Not the score, which would name the technique to anyone who knows the scale.
            lines.push(Tone::Plain.line(level.name()).after(Lead::Label("Level")));
        }
        lines.push(filled);
        lines
    }
}

/// Names at most so many, those at the cursor first.
pub fn conflicts(game: &Game, most: usize) -> Vec<Line> {
    let mut conflicts = game.state().digits().conflicts();
    if conflicts.len() > most {
        conflicts.sort_by_key(|conflict| !conflict.cells().any(|cell| cell == game.cursor()));
    }
    let mut texts = Vec::from_iter(conflicts.iter().take(most).map(ToString::to_string));
    match conflicts.len() - texts.len() {
        0 => {}
        count if most == 0 => texts.push(words::counted(count, "conflict", "conflicts")),
        count => {
            texts.push(format!("and {}", words::counted(count, "more conflict", "more conflicts")));
        }
    }
    texts.into_iter().map(|text| Tone::Conflict.line(text)).collect()
}

/// Among notes, a cell that has lost its last one looks like one that was never noted.
pub fn bare_cells(game: &Game) -> Vec<Line> {
    let board = game.board();
    if !board.has_notes() {
        return Vec::new();
    }
    let mut bare = game.state().dead_ends();
    let before = game.history().back().nth(1).map(|moment| &moment.state.board);
    if let Some(before) = before.filter(|before| before.has_full_notes()) {
        let empty = !(board.digits().filled() | before.digits().filled());
        bare |= empty.iter().filter(|&cell| board.note_set(cell).is_empty()).collect::<CellSet>();
    }
    let text = match bare.len() {
        0 => return Vec::new(),
        1..=3 => format!("No candidate is left in {}.", words::and(bare)),
        count => format!("No candidate is left in {count} cells."),
    };
    vec![Tone::Warning.line(text)]
}
