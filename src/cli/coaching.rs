//! What `hint`, `explain` and `rate` share: whether a board can be taught from, and steps as text.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;

use super::item::Item;
use super::report::{Paint, WIDTH};
use crate::board::{Board, Candidate, CellSet, Grid};
use crate::coach::{Coach, Step};
use crate::game::{Check, Obstacle, coach_for};
use crate::solve::Status;

/// A board once it is known whether it can be taught from.
pub struct VettedBoard {
    pub status: Status,
    /// `None` if any step would build on a mistake.
    pub coach: Option<Coach>,
    /// What must be said before anything else.
    pub warning: Option<String>,
    /// The cells that the warning blames.
    pub marked: CellSet,
}

impl VettedBoard {
    pub fn of(item: &Item<'_>) -> VettedBoard {
        let (board, status, state) = (item.record.board(), item.status(), item.state());
        let (warning, marked) = match coach_for(&state) {
            Ok(coach) => {
                let scope = if board.has_full_notes() { "that fit the notes" } else { "of them" };
                let warning =
                    format!("This board has several solutions. The steps hold in all {scope}.");
                let warning = (status == Status::Multiple).then_some(warning);
                return VettedBoard { status, coach: Some(coach), warning, marked: CellSet::EMPTY };
            }
            Err(obstacle @ Obstacle::NotesLackTheDigit(cells)) => (obstacle.sentence(), cells),
            Err(obstacle @ Obstacle::NoSolutionFitsTheNotes) => {
                (obstacle.sentence(), CellSet::EMPTY)
            }
            Err(Obstacle::Conflict | Obstacle::CluesHaveNoSolution | Obstacle::WrongEntry) => {
                let check = Check::of(&state);
                let sentences = [
                    Vec::from_iter(flaw(board.digits(), status)),
                    check.account(),
                    check.misreadings(&state),
                ];
                (sentences.concat().join(" "), check.cells())
            }
        };
        VettedBoard { status, coach: None, warning: Some(warning), marked }
    }

    /// Why a coach that started from here has no step left.
    pub fn dead_end(&self, coach: &Coach) -> &'static str {
        match self.status {
            _ if coach.grid().is_full() => "Solved.",
            Status::Multiple => "No further step was found that holds in every solution.",
            _ => "The next step is beyond the coach: none of its techniques applies here.",
        }
    }
}

/// What keeps a grid from having exactly one solution.
pub fn flaw(grid: &Grid, status: Status) -> Option<String> {
    const MOST_NAMED: usize = 3;
    match status {
        Status::Invalid => {
            let conflicts = grid.conflicts();
            let named = conflicts.iter().take(MOST_NAMED).map(|conflict| format!("{conflict}."));
            let more = (conflicts.len() > MOST_NAMED)
                .then(|| format!("There are {} conflicts in all.", conflicts.len()));
            Some(named.chain(more).collect::<Vec<_>>().join(" "))
        }
        Status::Unsolvable => Some("Valid (no duplicates), but it has no solution.".to_owned()),
        Status::Multiple => Some("It has several solutions.".to_owned()),
        Status::Unique | Status::Solved => None,
    }
}

/// Writes a step's title and result after `label`, then its reasoning, one sentence a line.
pub fn write_step(out: &mut Vec<u8>, label: &str, step: &Step, paint: Paint) -> io::Result<()> {
    let title = paint.styled(Style::new().bold(), step.technique());
    let indent = " ".repeat(label.len().max(2));
    let wrapping = textwrap::Options::new(WIDTH).initial_indent(&indent).subsequent_indent(&indent);
    writeln!(out, "{label}{title} ({})", step.score())?;
    for sentence in step.lesson().sentences {
        writeln!(out, "{}", textwrap::fill(&sentence.text, &wrapping))?;
    }
    Ok(())
}

#[derive(Serialize)]
pub struct StepsJson<'a> {
    board: String,
    status: &'static str,
    steps: Vec<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<bool>,
    /// What is wrong with the board, or else why the steps end where they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

impl<'a> StepsJson<'a> {
    pub fn new(
        board: &Board,
        vetted: &'a VettedBoard,
        steps: &[Step],
        ending: Option<&'a str>,
    ) -> Self {
        StepsJson {
            board: board.digits().to_string(),
            status: vetted.status.name(),
            steps: steps.iter().map(StepJson::of).collect(),
            finished: None,
            message: vetted.warning.as_deref().or(ending),
        }
    }
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    score: f64,
    text: String,
    place: Vec<CandidateJson>,
    remove: Vec<CandidateJson>,
}

impl StepJson {
    fn of(step: &Step) -> StepJson {
        let listed = |candidates: &[Candidate]| {
            let json =
                |it: &Candidate| CandidateJson { cell: it.cell.to_string(), digit: it.digit.get() };
            candidates.iter().map(json).collect()
        };
        StepJson {
            technique: step.technique().name(),
            score: step.score().to_f64(),
            text: step.text(),
            place: listed(step.placements()),
            remove: listed(step.removals()),
        }
    }
}

#[derive(Serialize)]
struct CandidateJson {
    cell: String,
    digit: u8,
}
