//! `ninefold solve`: a solution, or the number of them.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use serde::Serialize;

use super::batch::Batch;
use super::drawing;
use super::input::Inputs;
use super::report::{Outcome, Paint};
use crate::board::{Board, CellSet};
use crate::solve::{Solutions, Status};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Take the first solution where there are several
    #[arg(long)]
    any: bool,

    /// Print the number of solutions instead
    #[arg(long, conflicts_with = "any")]
    count: bool,

    /// Stop counting at N solutions
    #[arg(long, value_name = "N", requires = "count", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Serialize)]
struct SolutionJson {
    board: String,
    status: &'static str,
    solution: Option<String>,
}

#[derive(Serialize)]
struct CountJson {
    board: String,
    count: u64,
    limit_reached: bool,
}

pub fn run(args: &Args) -> Result<Outcome> {
    if args.count {
        return count(args);
    }
    let (paint, at_terminal) = (Paint::for_stdout(), io::stdout().is_terminal());
    Batch::new(&args.inputs, args.json).run(&|item, out| {
        let (rules, digits) = (item.record.board().rules(), item.record.board().digits());
        let solutions = item.solve();
        let status = Status::of(rules, digits, solutions.count());
        let solution = match solutions {
            Solutions::One(solution) => Some(solution),
            Solutions::Several(first, _) => args.any.then_some(first),
            Solutions::None => None,
        };
        if args.json {
            let solution = solution.map(|solution| rules.size().text_of(&solution));
            item.write_json(
                out,
                SolutionJson {
                    board: rules.size().text_of(digits),
                    status: status.name(),
                    solution,
                },
            )?;
        } else if at_terminal {
            item.heading(out, paint)?;
            match solution {
                Some(solution) => {
                    let board = Board::with_entries(digits, &solution).under(rules.clone());
                    drawing::draw(out, &board, CellSet::EMPTY, CellSet::EMPTY, paint)?;
                }
                None => writeln!(out, "{status}: {}", advice(status))?,
            }
        } else {
            match solution {
                Some(solution) => writeln!(out, "{}", rules.size().text_of(&solution))?,
                None => writeln!(out, "{status}")?,
            }
        }
        Ok(solution.is_some().into())
    })
}

fn count(args: &Args) -> Result<Outcome> {
    Batch::new(&args.inputs, args.json).run(&|item, out| {
        let (rules, digits) = (item.record.board().rules(), item.record.board().digits());
        let count = item.count_solutions(args.limit);
        if args.json {
            item.write_json(
                out,
                CountJson {
                    board: rules.size().text_of(digits),
                    count,
                    limit_reached: count == args.limit,
                },
            )?;
        } else {
            writeln!(out, "{count}")?;
        }
        Ok(Outcome::Yes)
    })
}

fn advice(status: Status) -> &'static str {
    match status {
        Status::Multiple => "it has several solutions; --any prints one",
        Status::Invalid => "it has a conflict; `ninefold check` shows where",
        _ => "valid (no duplicates), but it has no solution; `ninefold check` shows why",
    }
}
