//! `ninefold hint`: the easiest next step, or every step there is.

use std::io::{self, Write};

use anyhow::Result;

use super::batch::Batch;
use super::coaching::{Look, StepsJson, TechniqueParser, VettedBoard};
use super::input::Inputs;
use super::report::{Outcome, write_paragraph};
use crate::board::{Board, words};
use crate::coach::{Coach, Step, Technique};
use crate::game::Hint;
use crate::solve::Status;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// List every step available now; forcing steps only if named
    #[arg(long)]
    all: bool,

    /// Use only these techniques
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = TechniqueParser)]
    technique: Vec<Technique>,

    /// Leave out the drawn grids and colours, for screen readers
    #[arg(long)]
    plain: bool,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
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
    fn dead_end(&self, vetted: &VettedBoard, coach: &Coach) -> String {
        if vetted.status == Status::Solved || coach.is_broken() {
            vetted.dead_end(coach)
        } else if !self.technique.is_empty() {
            let names = words::or(self.technique.iter().map(|technique| technique.name()));
            format!("There is no {names} step here.")
        } else if self.all {
            "Nothing short of a forcing step applies here; try without --all.".to_owned()
        } else {
            vetted.dead_end(coach)
        }
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let look = Look::new(args.plain);
    Batch::new(&args.inputs, args.json).run(&|item, out| {
        let board = item.record.board();
        let vetted = VettedBoard::of(&item);
        let steps = vetted.coach.as_ref().map(|coach| args.steps(coach)).unwrap_or_default();
        let stuck = vetted.coach.as_ref().filter(|_| steps.is_empty());
        let ending = stuck.map(|coach| args.dead_end(&vetted, coach));
        if args.json {
            item.write_json(out, StepsJson::new(board, &vetted, &steps, ending.as_deref()))?;
        } else {
            look.heading(out, &item)?;
            describe(out, board, &vetted, &steps, look)?;
            if let Some(ending) = &ending {
                write_paragraph(out, ending)?;
            }
        }
        Ok((!steps.is_empty()).into())
    })
}

fn describe(
    out: &mut Vec<u8>,
    board: &Board,
    vetted: &VettedBoard,
    steps: &[Step],
    look: Look,
) -> io::Result<()> {
    match (&vetted.coach, steps) {
        (Some(coach), [step]) => look.pattern(out, board, coach, &Hint::of(step.clone(), coach))?,
        (Some(coach), [_, ..]) => look.candidates(out, coach, &[])?,
        _ => look.digits(out, board, vetted.marked)?,
    }
    if let Some(warning) = &vetted.warning {
        write_paragraph(out, warning)?;
    }
    for step in steps {
        writeln!(out)?;
        look.step(out, "", step)?;
    }
    Ok(())
}
