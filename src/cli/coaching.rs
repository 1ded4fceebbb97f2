//! What the coach's commands share: techniques by name, whether a board can be taught from, and
//! steps as text.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use clap::builder::{PossibleValue, TypedValueParser};
use serde::Serialize;

use super::item::Item;
use super::report::{Paint, WIDTH};
use super::{drawing, pencil};
use crate::board::{Board, Candidate, CellSet, Grid};
use crate::coach::{Coach, Mark, Step, Technique};
use crate::game::{Check, Hint, Obstacle, coach_for};
use crate::solve::Status;

/// Reads a technique however it is typed, and offers the names to help and to shell completion.
#[derive(Clone)]
pub struct TechniqueParser;

impl TypedValueParser for TechniqueParser {
    type Value = Technique;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Technique, clap::Error> {
        Technique::named.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Technique::ALL.iter().map(|technique| technique.name().into())))
    }
}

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
        // A conflict is plainer than whatever it leaves without a candidate.
        let dead_end = Coach::new(board, false).dead_end().filter(|_| status != Status::Invalid);
        let warning = [warning].into_iter().chain(dead_end).collect::<Vec<_>>().join(" ");
        VettedBoard { status, coach: None, warning: Some(warning), marked }
    }

    /// Why a coach that started from here has no step left.
    pub fn dead_end(&self, coach: &Coach) -> String {
        let otherwise = match self.status {
            _ if coach.grid().is_full() => "Solved.",
            Status::Multiple => "No further step was found that holds in every solution.",
            _ => "The next step is beyond the coach: none of its techniques applies here.",
        };
        coach.dead_end().unwrap_or_else(|| otherwise.to_owned())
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

/// How steps are shown: with grids and colours, or in words alone for a screen reader.
#[derive(Clone, Copy)]
pub enum Look {
    Drawn(Paint),
    Plain,
}

impl Look {
    pub fn new(is_plain: bool) -> Look {
        if is_plain { Look::Plain } else { Look::Drawn(Paint::for_stdout()) }
    }

    pub fn bold(self, text: impl Display) -> String {
        match self {
            Look::Drawn(paint) => paint.styled(Style::new().bold(), text),
            Look::Plain => text.to_string(),
        }
    }

    pub fn heading(self, out: &mut Vec<u8>, item: &Item<'_>) -> io::Result<()> {
        match self {
            Look::Drawn(paint) => item.heading(out, paint),
            Look::Plain => {
                let mut painted = Vec::new();
                item.heading(&mut painted, Paint::for_stdout())?;
                anstream::StripStream::new(out).write_all(&painted)
            }
        }
    }

    pub fn digits(self, out: &mut Vec<u8>, board: &Board, marked: CellSet) -> io::Result<()> {
        let Look::Drawn(paint) = self else { return Ok(()) };
        drawing::draw(out, board, marked, CellSet::EMPTY, paint)
    }

    pub fn candidates(self, out: &mut Vec<u8>, coach: &Coach, marks: &[Mark]) -> io::Result<()> {
        let Look::Drawn(paint) = self else { return Ok(()) };
        pencil::draw(out, coach, marks, paint)
    }

    /// Draws a hint's pattern, among the candidates if it needs them.
    pub fn pattern(
        self,
        out: &mut Vec<u8>,
        board: &Board,
        coach: &Coach,
        hint: &Hint,
    ) -> io::Result<()> {
        let marks = &hint.lesson.marks;
        match hint.candidates {
            Some(_) => self.candidates(out, coach, marks),
            None => self.digits(out, board, marks.iter().map(|it| it.candidate.cell).collect()),
        }
    }

    /// Writes a step's title and score after `label`, then its reasoning, one sentence a line.
    pub fn step(self, out: &mut Vec<u8>, label: &str, step: &Step) -> io::Result<()> {
        let indent = " ".repeat(label.len().max(2));
        let wrapping =
            textwrap::Options::new(WIDTH).initial_indent(&indent).subsequent_indent(&indent);
        writeln!(out, "{label}{} ({})", self.bold(step.technique()), step.score())?;
        let lesson = step.lesson();
        for sentence in lesson.sentences {
            writeln!(out, "{}", textwrap::fill(&sentence.text, &wrapping))?;
        }
        // Never wrapped, so that it can be copied whole.
        lesson.notation.iter().try_for_each(|line| writeln!(out, "{indent}Eureka: {line}"))
    }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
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
            eureka: step.lesson().notation,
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
