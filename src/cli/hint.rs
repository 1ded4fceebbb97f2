//! `ninefold hint`: the easiest next step, or every step there is.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::batch::each_board;
use super::coaching::{Footing, StepsJson, write_step};
use super::input::Inputs;
use super::report::{Outcome, Paint, json_line, write_paragraph};
use super::{pencil, picture};
use crate::board::{Board, words};
use crate::coach::{Coach, Step, Technique};
use crate::solve::Status;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// List every step available now; forcing steps only if named
    #[arg(long)]
    all: bool,

    /// Use only these techniques
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = technique_parser())]
    technique: Vec<Technique>,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.name())).try_map(
        |name| {
            Technique::ALL.iter().copied().find(|it| it.name() == name).ok_or("no such technique")
        },
    )
}

impl Args {
    fn steps(&self, coach: &Coach) -> Vec<Step> {
        match (self.all, self.technique.as_slice()) {
            (false, []) => coach.next_step().into_iter().collect(),
            (false, named) => coach.easiest_of(named).into_iter().collect(),
            (true, []) => {
                let usual = Technique::ALL.iter().copied().filter(|it| !it.is_forcing());
                coach.all_of(&usual.collect::<Vec<_>>())
            }
            (true, named) => coach.all_of(named),
        }
    }

    /// Why there is no step.
    fn dead_end(&self, footing: &Footing, coach: &Coach) -> String {
        if footing.status != Status::Solved && !self.technique.is_empty() {
            let names = words::or(self.technique.iter().map(|technique| technique.name()));
            format!("There is no {names} step here.")
        } else if footing.status != Status::Solved && self.all {
            "Nothing short of a forcing step applies here; try without --all.".to_owned()
        } else {
            footing.dead_end(coach).to_owned()
        }
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let paint = Paint::for_stdout();
    each_board(&args.inputs, |item, out| {
        let board = item.record.board();
        let footing = Footing::of(board);
        let steps = footing.coach.as_ref().map(|coach| args.steps(coach)).unwrap_or_default();
        let stuck = footing.coach.as_ref().filter(|_| steps.is_empty());
        let ending = stuck.map(|coach| args.dead_end(&footing, coach));
        if args.json {
            json_line(out, &StepsJson::new(board, &footing, &steps, ending.as_deref()))?;
        } else {
            item.heading(out, paint)?;
            describe(out, board, &footing, &steps, paint)?;
            ending.iter().try_for_each(|ending| write_paragraph(out, ending))?;
        }
        Ok((!steps.is_empty()).into())
    })
}

fn describe(
    out: &mut Vec<u8>,
    board: &Board,
    footing: &Footing,
    steps: &[Step],
    paint: Paint,
) -> io::Result<()> {
    // A single can be checked against the digits alone, unless it rests on the player's notes.
    let is_plain = |step: &Step| step.technique().is_single() && !board.has_full_notes();
    match (&footing.coach, steps) {
        (Some(_), [step]) if is_plain(step) => {
            let marked = step.lesson().marks.iter().map(|mark| mark.candidate.cell).collect();
            picture::draw(out, board, marked, paint)?;
        }
        (Some(coach), [step]) => pencil::draw(out, coach, &step.lesson().marks, paint)?,
        (Some(coach), [_, ..]) => pencil::draw(out, coach, &[], paint)?,
        _ => picture::draw(out, board, footing.marked, paint)?,
    }
    footing.warning.iter().try_for_each(|warning| write_paragraph(out, warning))?;
    for step in steps {
        writeln!(out)?;
        write_step(out, "", step, paint)?;
    }
    Ok(())
}
