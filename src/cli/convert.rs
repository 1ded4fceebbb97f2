//! `ninefold convert`: boards in another format.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::batch::each_board;
use super::input::Inputs;
use super::report::Outcome;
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
    each_board(&args.inputs, |item, out| {
        out.extend_from_slice(args.to.write(item.record).as_bytes());
        Ok(Outcome::Yes)
    })
}
