//! `ninefold explain`: every step to the end.

use std::io::{self, Write};

use anyhow::Result;

use super::batch::Batch;
use super::coaching::{StepsJson, VettedBoard, write_step};
use super::input::Inputs;
use super::report::{Outcome, Paint, write_paragraph};
use super::{drawing, pencil};
use crate::board::{Board, Cell, CellSet, words};
use crate::coach::{Coach, Step};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Draw the candidates before each step other than a single
    #[arg(long, conflicts_with = "json")]
    grids: bool,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let paint = Paint::for_stdout();
    Batch::new(&args.inputs, args.json).run(|item, out| {
        let board = item.record.board();
        let vetted = VettedBoard::of(&item);
        let mut end = vetted.coach.clone();
        let steps = end.as_mut().map(take_every_step).unwrap_or_default();
        let finished = end.as_ref().is_some_and(|coach| coach.grid().is_full());
        let ending = end.as_ref().filter(|_| !finished).map(|coach| vetted.dead_end(coach));
        if args.json {
            let mut json = StepsJson::new(board, &vetted, &steps, ending);
            json.finished = Some(finished);
            item.write_json(out, json)?;
            return Ok(finished.into());
        }
        item.heading(out, paint)?;
        drawing::draw(out, board, vetted.marked, CellSet::EMPTY, paint)?;
        vetted.warning.iter().try_for_each(|warning| write_paragraph(out, warning))?;
        if let Some(start) = &vetted.coach {
            describe(out, board, start.clone(), &steps, args.grids, paint)?;
            write_paragraph(out, &ending.map_or_else(|| summary(&steps), str::to_owned))?;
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
    paint: Paint,
) -> io::Result<()> {
    if steps.is_empty() {
        return Ok(());
    }
    let width = steps.len().to_string().len();
    for (number, step) in (1..).zip(steps) {
        writeln!(out)?;
        if with_grids && !step.technique().is_single() {
            pencil::draw(out, &coach, &step.lesson().marks, paint)?;
        }
        write_step(out, &format!("{number:>width$}. "), step, paint)?;
        coach.apply(step);
    }
    writeln!(out)?;
    if !coach.grid().is_full() {
        return pencil::draw(out, &coach, &[], paint);
    }
    let mut solved = board.clone();
    Cell::ALL.into_iter().for_each(|cell| solved.set_entry(cell, coach.grid().get(cell)));
    drawing::draw(out, &solved, CellSet::EMPTY, CellSet::EMPTY, paint)
}

fn summary(steps: &[Step]) -> String {
    let Some(hardest) = steps.iter().rev().max_by_key(|step| step.score()) else {
        return "Solved already.".to_owned();
    };
    let count = words::counted(steps.len(), "step", "steps");
    format!("Solved in {count}. Hardest: {} ({}).", hardest.technique(), hardest.score())
}
