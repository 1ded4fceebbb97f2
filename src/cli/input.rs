//! Where boards come from: files, standard input, arguments, samples and the latest game.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use clap::builder::TypedValueParser;

use super::choice::one_of;
use super::report::complain;
use crate::board::{Rules, words};
use crate::editor::ago;
use crate::samples::Sample;
use crate::store::{Arrivals, Folders, Found, Input};

// The arguments that every command which reads boards shares. A doc comment would become each one's help.
#[derive(clap::Args)]
pub struct Inputs {
    /// A file or a picture, `-` for standard input, or the board itself [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// Take a built-in board; `ninefold samples` lists them
    #[arg(long, value_name = "NAME", value_parser = sample_parser(), hide_possible_values = true, conflicts_with = "inputs")]
    sample: Option<Sample>,

    /// Take the most recently changed game of the editor
    #[arg(long, conflicts_with_all = ["inputs", "sample"])]
    last: bool,

    /// Take the newest picture, PDF or puzzle in Downloads, Pictures, Screenshots, Desktop or this folder
    #[arg(long, conflicts_with_all = ["inputs", "sample", "last"])]
    newest: bool,

    /// Rules that the boards have and do not state: diagonal, windoku, anti-knight or anti-king,
    /// parted by commas
    #[arg(long, value_name = "LIST", default_value = "classic", hide_default_value = true)]
    pub rules: Rules,

    /// Give an unreadable board a result too: `error`, or a JSON object with `error`
    #[arg(long)]
    pub with_errors: bool,

    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

pub fn sample_parser() -> impl TypedValueParser<Value = Sample> {
    one_of(Sample::ALL, |sample| sample.name)
}

impl Inputs {
    /// Opens the inputs one at a time, in order, each with the argument that names it.
    pub fn open(&self) -> Box<dyn Iterator<Item = (&OsStr, Result<Input>)> + '_> {
        let ruled = |input: Result<Input>| input.map(|input| input.adding(self.rules.clone()));
        let only = |input: Result<Input>| Box::new([(OsStr::new("-"), ruled(input))].into_iter());
        if let Some(sample) = self.sample {
            only(Ok(Input::sample(sample)))
        } else if self.last {
            only(Input::last_game())
        } else if self.newest {
            only(open_the_newest())
        } else if self.inputs.is_empty() {
            only(open_argument("-".as_ref()))
        } else {
            Box::new(
                self.inputs
                    .iter()
                    .map(move |input| (input.as_os_str(), ruled(open_argument(input)))),
            )
        }
    }

    /// Whether boards are typed in as the command runs.
    pub fn are_typed(&self) -> bool {
        self.sample.is_none()
            && !self.last
            && !self.newest
            && self.inputs.iter().all(|input| input == "-")
            && io::stdin().is_terminal()
    }
}

pub fn open_argument(argument: &OsStr) -> Result<Input> {
    if argument == "-" && io::stdin().is_terminal() {
        complain("type or paste boards here; Ctrl-D ends the input");
    }
    Input::argument(argument)
}

/// Says which file that is.
pub fn open_the_newest() -> Result<Input> {
    let settings = Folders::of_user()?.settings();
    let more = settings.load().with_context(|| settings.name())?.folders;
    let file = Arrivals::of_user(&more).newest()?;
    complain(format_args!("the newest file is {} ({})", file.name(), ago(file.age())));
    file.open()
}

/// What a command has to say of a picture or a saved game, where the editor would show it.
pub fn warnings_of(found: &Found) -> Vec<String> {
    let (doubtful, overwritten) = (found.state.doubtful_cells(), found.state.over_clues.filled());
    let said = [
        (doubtful, "the reading is doubtful in"),
        (overwritten, "the answer has other digits than the clues in"),
    ];
    let said = said.into_iter().filter(|(cells, _)| !cells.is_empty());
    found
        .warnings
        .iter()
        .cloned()
        .chain(said.map(|(cells, lead)| format!("{lead} {}", words::and(cells))))
        .collect()
}
