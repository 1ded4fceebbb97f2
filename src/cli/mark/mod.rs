//! `ninefold mark`: a mark sheet, with a line for each answer.

mod key;
mod row;
mod sheet;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::batch::Batch;
use super::input::Inputs;
use super::item::{Rejected, Source};
use super::puzzles::Puzzles;
use super::report::{Outcome, complain};
use crate::board::Content;
use key::Key;
use row::{Mark, Row};
use sheet::Sheet;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_arg("with_errors", |arg| arg.hide(true)))]
#[command(mut_arg("inputs", |arg| arg.value_name("ANSWERS")))]
pub struct Args {
    /// The puzzles that were set [default: the one that each answer's row gives]
    #[arg(long, value_name = "PUZZLES", value_hint = clap::ValueHint::FilePath)]
    puzzle: Option<OsString>,

    /// Print one JSON object for each answer
    #[arg(long)]
    json: bool,

    /// Print a sheet that opens in a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let puzzles = Puzzles::given(args.puzzle.as_deref(), &args.inputs)?;
    let key = puzzles.as_ref().map(Key::of).unwrap_or_default();
    for fault in key.faults() {
        complain(fault);
    }

    // Columns are as wide as their widest name, so nothing is written until all is marked.
    let rows = Mutex::new(BTreeMap::new());
    let keep = |index: u64, row: Row| {
        rows.lock().unwrap_or_else(PoisonError::into_inner).insert(index, row);
    };
    let slips_in = |keys: &[Content], _| key.slips_in(keys);
    let keep_error = |source: &Source<'_>, rejected: Rejected<'_>, index| {
        keep(index, Row::unreadable(source, rejected));
    };
    let batch = Batch::new(&args.inputs, false).of_answers(&slips_in);
    let outcome = batch.handing_errors_to(&keep_error).run(&|item, out| {
        let mark = Mark::of(&item, &key);
        let outcome = match &mark {
            Ok(mark) => mark.is_solved().into(),
            Err(why) => item.reject(out, why)?,
        };
        keep(item.index, Row::of(&item, mark));
        Ok(outcome)
    })?;

    let rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
    let sheet = Sheet::new(rows.into_values().collect(), &key);
    let mut out = Vec::new();
    if args.json {
        sheet.write_json(&mut out)?;
    } else if args.csv {
        sheet.write_csv(&mut out)?;
    } else {
        sheet.write_table(&mut out)?;
    }
    io::stdout().write_all(&out)?;
    Ok(if key.faults().is_empty() { outcome } else { Outcome::Unreadable })
}
