//! `ninefold` without a command: the editor.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};

use super::input::{open_argument, sample_parser};
use super::report::Outcome;
use crate::editor::Opening;
use crate::samples::Sample;
use crate::store::{Collection, Input};
use crate::tui;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Args {
    /// A file or a picture, `-` for standard input, or the board itself [default: the last game]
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
        (Some(argument), _) => opening(open_argument(argument)?)?,
        (None, Some(sample)) => opening(Input::sample(sample))?,
        (None, None) if args.blank => Opening::Blank,
        (None, None) => Opening::LastGame,
    };
    tui::run(opening)?;
    Ok(Outcome::Yes)
}

fn opening(input: Input) -> Result<Opening> {
    if input.is_a_picture() {
        return Ok(Opening::Picture(input));
    }
    let name = input.name.clone();
    let (boards, remainder) = Collection::read(input).context(name)?;
    Ok(Opening::Boards(boards, remainder))
}
