//! `ninefold explain`: every step to the end.

use std::io::{self, Write};

use anyhow::Result;

use super::batch::Batch;
use super::coaching::{Look, StepsJson, VettedBoard};
use super::input::Inputs;
use super::report::{Outcome, write_paragraph};
use crate::board::{Board, CellSet, words};
use crate::coach::{Coach, Step};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Draw the candidates before each step other than a single
    #[arg(long, conflicts_with = "json")]
    grids: bool,

    /// Leave out the drawn grids and colours, for screen readers
    #[arg(long, conflicts_with = "grids")]
    plain: bool,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let look = Look::new(args.plain);
    Batch::new(&args.inputs, args.json).run(&|item, out| {
        let board = item.record.board();
        let vetted = VettedBoard::of(&item);
        let mut end = vetted.coach.clone();
        let steps = end.as_mut().map(take_every_step).unwrap_or_default();
        let finished = end.as_ref().is_some_and(Coach::is_finished);
        let ending = end.as_ref().filter(|_| !finished).map(|coach| vetted.dead_end(coach));
        if args.json {
            let mut json = StepsJson::new(board, &vetted, &steps, ending.as_deref());
            json.finished = Some(finished);
            item.write_json(out, json)?;
            return Ok(finished.into());
        }
        look.heading(out, &item)?;
        look.digits(out, board, vetted.marked)?;
        if let Some(warning) = &vetted.warning {
            write_paragraph(out, warning)?;
        }
        if let Some(start) = &vetted.coach {
            describe(out, board, start.clone(), &steps, args.grids, look)?;
            write_paragraph(out, &ending.unwrap_or_else(|| summary(&steps)))?;
        }
        Ok(finished.into())
    })
}

fn take_every_step(coach: &mut Coach) -> Vec<Step> {
    std::iter::from_fn(|| coach.next_step().inspect(|step| coach.apply(step))).collect()
}

/// Writes the steps, and then the grid that they lead to.
fn describe(
    out: &mut Vec<u8>,
    board: &Board,
    mut coach: Coach,
    steps: &[Step],
    with_grids: bool,
    look: Look,
) -> io::Result<()> {
    if steps.is_empty() {
        return Ok(());
    }
    let width = steps.len().to_string().len();
    for (number, step) in (1..).zip(steps) {
        writeln!(out)?;
        if with_grids && !step.technique().is_single() {
            look.candidates(out, &coach, &step.lesson().marks)?;
        }
        look.step(out, &format!("{number:>width$}. "), step)?;
        coach.apply(step);
    }
    writeln!(out)?;
    if !coach.is_finished() {
        return look.candidates(out, &coach, &[]);
    }
    let solved = Board::with_entries(board.clues(), coach.grid()).under(board.rules().clone());
    look.digits(out, &solved, CellSet::EMPTY)
}

fn summary(steps: &[Step]) -> String {
    let Some(hardest) = steps.iter().rev().max_by_key(|step| step.score()) else {
        return "Solved already.".to_owned();
    };
    let count = words::counted(steps.len(), "step", "steps");
    format!("Solved in {count}. Hardest: {} ({}).", hardest.technique(), hardest.score())
}
