//! `ninefold convert`: boards in another format.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::batch::each_board;
use super::input::Inputs;
use super::report::{Outcome, complain};
use crate::format::Format;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = format_parser())]
    to: Format,

    #[command(flatten)]
    inputs: Inputs,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name)).try_map(|name| {
        Format::ALL.into_iter().find(|format| format.name() == name).ok_or("no such format")
    })
}

pub fn run(args: &Args) -> Result<Outcome> {
    // Said once, however many boards it is true of.
    let lost = Mutex::new(BTreeSet::new());
    let outcome = each_board(&args.inputs, |item, out| {
        if let Some(what) = args.to.loses(item.record.board()) {
            lost.lock().unwrap_or_else(PoisonError::into_inner).insert(what);
        }
        out.extend_from_slice(args.to.write(item.record).as_bytes());
        Ok(Outcome::Yes)
    })?;
    for what in lost.into_inner().unwrap_or_else(PoisonError::into_inner) {
        complain(format_args!(
            "warning: --to {} does not keep {what}; sdk and json do",
            args.to.name()
        ));
    }
    Ok(outcome)
}
