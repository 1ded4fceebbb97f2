//! `ninefold samples`: the built-in boards.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::report::{Outcome, json_line};
use crate::format::RuleFields;
use crate::samples::Sample;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each sample
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    title: &'a str,
    description: &'a str,
    board: String,
    #[serde(flatten)]
    rules: RuleFields,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let width = Sample::ALL.iter().map(|sample| sample.name.len()).max().unwrap_or(0);
    let mut out = Vec::new();
    for sample in Sample::ALL {
        let record = sample.record();
        let (name, description) = (sample.name, record.comment().unwrap_or_default());
        if args.json {
            let (title, rules) = (record.title().unwrap_or(name), record.board().rules());
            let board = rules.size().text_of(record.board().digits());
            json_line(&mut out, &Json { name, title, description, board, rules: rules.into() })?;
        } else {
            writeln!(out, "{name:width$}  {description}")?;
        }
    }
    io::stdout().write_all(&out)?;
    Ok(Outcome::Yes)
}
