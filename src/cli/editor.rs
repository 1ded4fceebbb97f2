//! `ninefold` without a command: the editor.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};

use super::input::{open_argument, open_the_newest, sample_parser};
use super::report::Outcome;
use crate::board::Rules;
use crate::editor::Opening;
use crate::samples::Sample;
use crate::store::{Collection, Input};
use crate::{plain, tui};

#[derive(clap::Args)]
pub struct Args {
    /// A file or a picture, `-` for standard input, or the board itself [default: the last game]
    #[arg(group = "board", value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,

    /// Start with a blank board
    #[arg(long, group = "board")]
    blank: bool,

    /// Start with the newest picture, PDF or puzzle that was downloaded or captured
    #[arg(long, group = "board")]
    newest: bool,

    /// Start with a built-in board; `ninefold samples` lists them
    #[arg(long, group = "board", value_name = "NAME", value_parser = sample_parser(), hide_possible_values = true)]
    sample: Option<Sample>,

    /// Rules that the board has and does not state: diagonal, windoku, anti-knight or anti-king,
    /// parted by commas. Without a board, it starts a blank one
    #[arg(long, value_name = "LIST")]
    rules: Option<Rules>,

    /// Play in lines of words, as for a screen reader; TERM=dumb does the same
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let is_plain = args.plain || env::var_os("TERM").is_some_and(|name| name == "dumb");
    if !is_plain && !io::stdout().is_terminal() {
        bail!(
            "the editor needs a terminal; to check boards from a script or a pipe, use `ninefold check`"
        );
    }
    let rules = args.rules.clone().unwrap_or_default();
    let opening = match (&args.input, args.sample) {
        (Some(argument), _) => opening(open_argument(argument)?.adding(rules))?,
        (None, Some(sample)) => opening(Input::sample(sample).adding(rules))?,
        (None, None) if args.newest => opening(open_the_newest()?.adding(rules))?,
        (None, None) if args.blank || args.rules.is_some() => Opening::Blank(rules),
        (None, None) => Opening::LastGame,
    };
    if is_plain { plain::run(opening) } else { tui::run(opening) }?;
    Ok(Outcome::Yes)
}

fn opening(input: Input) -> Result<Opening> {
    if input.is_a_picture() {
        return Ok(Opening::Picture(input));
    }
    let name = input.name.clone();
    let (boards, remainder) = Collection::read(input, &|| true, &|_, _| {}).context(name)?;
    Ok(Opening::Boards(boards, remainder))
}
