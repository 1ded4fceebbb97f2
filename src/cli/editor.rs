//! `ninefold` without a command: the editor.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::input::{Source, sample_parser};
use super::report::Outcome;
use crate::samples::Sample;
use crate::tui::{self, Begun, Collection, Opening};

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Args {
    /// A file, `-` for standard input, or the board itself [default: the last game]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,

    /// Start with a blank board
    #[arg(long)]
    blank: bool,

    /// Start with a built-in board; `ninefold samples` lists them
    #[arg(long, value_name = "NAME", value_parser = sample_parser(), hide_possible_values = true)]
    sample: Option<Sample>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    if !io::stdout().is_terminal() {
        bail!(
            "the editor needs a terminal; to check boards from a script or a pipe, use `ninefold check`"
        );
    }
    let opening = match (&args.input, args.sample) {
        (Some(input), _) => {
            let Source { name, is_file, reader, .. } = Source::open(input)?;
            let title = is_file.then(|| tui::file_name(Path::new(input)));
            Opening::Boards(Begun::read(reader, title).map_err(|why| anyhow!("{name}: {why}"))?)
        }
        (None, Some(sample)) => {
            Opening::Boards(Collection::of(sample.name, vec![sample.record()]).into())
        }
        (None, None) if args.blank => Opening::Blank,
        (None, None) => Opening::LastGame,
    };
    tui::run(opening)?;
    Ok(Outcome::Yes)
}
