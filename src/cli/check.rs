//! `ninefold check`: conflicts, status and wrong cells.

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::{Result, bail};
use serde::Serialize;

use super::batch::{Item, each_board};
use super::input::{Inputs, Source};
use super::picture;
use super::report::{Outcome, Paint, json_line, write_paragraph};
use crate::board::{Board, CellSet, Digit, Grid, words};
use crate::solve::{self, Diagnosis, Repair, Status};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// What every board must be for exit status 0
    #[arg(long, value_enum, value_name = "WHAT", default_value = "solvable")]
    require: Requirement,

    /// Check each INPUT as an answer to this puzzle
    #[arg(long, conflicts_with = "require", value_hint = clap::ValueHint::FilePath)]
    puzzle: Option<OsString>,

    /// Also print the right digits
    #[arg(long)]
    reveal: bool,

    /// Print one status word for each board
    #[arg(long, conflicts_with = "json")]
    brief: bool,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Requirement {
    /// No conflict; nothing is searched
    Valid,
    /// At least one solution
    Solvable,
    /// Exactly one solution
    Unique,
    /// Full and valid
    Solved,
}

impl Requirement {
    /// The grid's status word, and whether the grid meets the requirement.
    #[inline]
    fn judge(self, grid: &Grid) -> (&'static str, bool) {
        if self == Requirement::Valid {
            return if grid.is_valid_fast() { ("valid", true) } else { ("invalid", false) };
        }
        let status = solve::status(grid);
        (status.name(), self.is_met_by(status))
    }

    fn is_met_by(self, status: Status) -> bool {
        match status {
            Status::Solved => true,
            Status::Unique => self != Requirement::Solved,
            Status::Multiple => matches!(self, Requirement::Valid | Requirement::Solvable),
            Status::Unsolvable => self == Requirement::Valid,
            Status::Invalid => false,
        }
    }
}

/// All that is said about one board.
struct Findings {
    status: &'static str,
    passed: bool,
    marked: CellSet,
    repairs: Vec<Repair>,
    sentences: Vec<String>,
    /// The sentence with the right digits.
    remedy: Option<String>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let puzzle = args.puzzle.as_deref().map(read_puzzle).transpose()?;
    if args.brief && puzzle.is_none() {
        return each_board(&args.inputs, |item, out| {
            let (status, passed) = args.require.judge(item.record.board().digits());
            out.extend_from_slice(status.as_bytes());
            out.push(b'\n');
            Ok(passed.into())
        });
    }
    let paint = Paint::for_stdout();
    each_board(&args.inputs, |item, out| {
        let board = item.record.board();
        let findings = match &puzzle {
            Some(puzzle) => examine_answer(puzzle, board.digits()),
            None => examine(board, args.require),
        };
        if args.brief {
            writeln!(out, "{}", findings.status)?;
        } else if args.json {
            json_line(out, &Json::of(board.digits(), &findings))?;
        } else {
            describe(out, item, &findings, args.reveal, paint)?;
        }
        Ok(findings.passed.into())
    })
}

fn read_puzzle(input: &std::ffi::OsStr) -> Result<Grid> {
    let source = Source::open(input)?;
    let name = source.name.clone();
    let clues = *source.only_board()?.board().clues();
    if solve::count_solutions(&clues, 1) == 0 {
        bail!(
            "{name}: the puzzle has no solution, so no answer can be right; check the puzzle alone to see why"
        );
    }
    Ok(clues)
}

fn examine(board: &Board, require: Requirement) -> Findings {
    let digits = board.digits();
    if require == Requirement::Valid {
        let (status, passed) = require.judge(digits);
        let sentences = Vec::from_iter(passed.then(|| "Valid: no duplicates.".to_owned()));
        return Findings {
            status,
            passed,
            marked: CellSet::EMPTY,
            repairs: Vec::new(),
            sentences,
            remedy: None,
        };
    }
    let status = solve::status(digits);
    let diagnosis = match status {
        Status::Solved | Status::Unique => Diagnosis::Sound,
        _ => Diagnosis::of(board),
    };
    let verdict = match status {
        Status::Invalid => None,
        Status::Unsolvable => Some("Valid (no duplicates), but it has no solution."),
        Status::Multiple => Some("Valid, with several solutions."),
        Status::Unique => Some("Valid, unfinished, with one solution."),
        Status::Solved => Some("Solved: full, with no duplicates."),
    };
    Findings {
        status: status.name(),
        passed: require.is_met_by(status),
        marked: diagnosis.cells(),
        repairs: diagnosis.repairs().to_vec(),
        sentences: [verdict.map(str::to_owned), diagnosis.extent(), diagnosis.whereabouts()]
            .into_iter()
            .flatten()
            .collect(),
        remedy: diagnosis.remedy(),
    }
}

fn examine_answer(puzzle: &Grid, answer: &Grid) -> Findings {
    let solution = solve::solution_near(puzzle, answer).unwrap_or(*puzzle);
    let repair = Repair::of_mistakes(answer, &solution);
    let marked = repair.wrong_cells();
    if marked.is_empty() {
        let (status, sentence) = match (!answer.filled()).len() {
            0 => ("solved", "Solved: this is a solution of the puzzle.".to_owned()),
            blanks => (
                "incomplete",
                format!("Right so far, with {} to fill.", words::counted(blanks, "cell", "cells")),
            ),
        };
        return Findings {
            status,
            passed: answer.is_full(),
            marked,
            repairs: Vec::new(),
            sentences: vec![sentence],
            remedy: None,
        };
    }

    let mut sentences = vec![format!(
        "{} wrong: {}.",
        words::counted(marked.len(), "cell is", "cells are"),
        repair.whereabouts()
    )];
    let changed_clues = marked & puzzle.filled();
    if !changed_clues.is_empty() {
        let count = words::counted(changed_clues.len(), "clue was", "clues were");
        sentences.push(format!("{count} changed: {}.", words::and(changed_clues)));
    }
    if answer.is_full() && answer.is_valid() {
        sentences.push("This is a valid grid, but of another puzzle.".to_owned());
    }
    let remedy = Some(format!("Fix: {}.", repair.instructions()));
    Findings { status: "wrong", passed: false, marked, repairs: vec![repair], sentences, remedy }
}

fn describe(
    out: &mut Vec<u8>,
    item: Item<'_>,
    findings: &Findings,
    reveal: bool,
    paint: Paint,
) -> io::Result<()> {
    let board = item.record.board();
    item.heading(out, paint)?;
    picture::draw(out, board, findings.marked, paint)?;
    for conflict in board.digits().conflicts() {
        writeln!(out, "{conflict}")?;
    }
    let remedy = findings
        .remedy
        .as_deref()
        .map(|remedy| if reveal { remedy } else { "Add --reveal for the digits." });
    for sentence in findings.sentences.iter().map(String::as_str).chain(remedy) {
        write_paragraph(out, sentence)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Json {
    board: String,
    status: &'static str,
    conflicts: Vec<JsonConflict>,
    repairs: Vec<Vec<JsonChange>>,
}

#[derive(Serialize)]
struct JsonConflict {
    digit: u8,
    house: String,
    cells: Vec<String>,
}

#[derive(Serialize)]
struct JsonChange {
    cell: String,
    is: Option<u8>,
    should_be: Option<u8>,
}

impl Json {
    fn of(grid: &Grid, findings: &Findings) -> Json {
        let conflicts = grid.conflicts().into_iter().map(|conflict| JsonConflict {
            digit: conflict.digit().get(),
            house: conflict.house().to_string(),
            cells: conflict.cells().map(|cell| cell.to_string()).collect(),
        });
        let repairs = findings.repairs.iter().map(|repair| {
            let changes = repair.changes().iter().map(|change| JsonChange {
                cell: change.cell.to_string(),
                is: change.is.map(Digit::get),
                should_be: change.should_be.map(Digit::get),
            });
            changes.collect()
        });
        Json {
            board: grid.to_string(),
            status: findings.status,
            conflicts: conflicts.collect(),
            repairs: repairs.collect(),
        }
    }
}
