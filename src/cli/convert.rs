//! `ninefold convert`: boards in another format.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::batch::Batch;
use super::choice::one_of;
use super::input::Inputs;
use super::report::{Outcome, complain};
use crate::format::Format;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = one_of(&Format::ALL, Format::name), required_unless_present = "json")]
    to: Option<Format>,

    /// The same as `--to json`
    #[arg(long, conflicts_with = "to")]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let format = args.to.unwrap_or(Format::Json);
    // Said once, however many boards it is true of.
    let lost = Mutex::new(BTreeSet::new());
    let outcome = Batch::new(&args.inputs, format == Format::Json).run(&|item, out| {
        if let Some(what) = format.loses(item.record.board()) {
            lost.lock().unwrap_or_else(PoisonError::into_inner).insert(what);
        }
        let text = format.write(item.record);
        match (item.doubtful(), text.strip_suffix("}\n")) {
            (Some(cells), Some(fields)) if format == Format::Json => {
                writeln!(out, "{fields},\"doubtful\":{}}}", serde_json::to_string(&cells)?)?
            }
            _ => out.extend_from_slice(text.as_bytes()),
        }
        Ok(Outcome::Yes)
    })?;
    for what in lost.into_inner().unwrap_or_else(PoisonError::into_inner) {
        let others =
            if what == Format::THE_RULES { "json and fpuzzles do" } else { "sdk and json do" };
        complain(format_args!("warning: --to {} does not keep {what}; {others}", format.name()));
    }
    Ok(outcome)
}
