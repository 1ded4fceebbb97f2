//! Where boards come from: files, standard input, arguments, samples and the latest game.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::report::complain;
use crate::format::{self, Format, Reader, Record};
use crate::samples::Sample;
use crate::store::Folders;

/// The arguments that every command which reads boards shares.
#[derive(clap::Args)]
pub struct Inputs {
    /// A file, `-` for standard input, or the board itself [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// Take a built-in board; `ninefold samples` lists them
    #[arg(long, value_name = "NAME", value_parser = sample_parser(), hide_possible_values = true, conflicts_with = "inputs")]
    sample: Option<Sample>,

    /// Take the most recently changed game of the editor
    #[arg(long, conflicts_with_all = ["inputs", "sample"])]
    last: bool,

    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

pub fn sample_parser() -> impl TypedValueParser<Value = Sample> {
    PossibleValuesParser::new(Sample::ALL.iter().map(|sample| sample.name))
        .try_map(|name| Sample::named(&name).ok_or("no such sample"))
}

impl Inputs {
    /// Opens the sources one at a time, in order.
    pub fn sources(&self) -> Box<dyn Iterator<Item = Result<Source>> + '_> {
        if let Some(sample) = self.sample {
            Box::new([Ok(Source::text(sample.name, sample.text().to_owned()))].into_iter())
        } else if self.last {
            Box::new([Source::last_game()].into_iter())
        } else if self.inputs.is_empty() {
            Box::new([Ok(Source::stdin())].into_iter())
        } else {
            Box::new(self.inputs.iter().map(|input| Source::open(input)))
        }
    }

    /// Whether boards are typed in as the command runs.
    pub fn are_typed(&self) -> bool {
        self.sample.is_none()
            && !self.last
            && self.inputs.iter().all(|input| input == "-")
            && io::stdin().is_terminal()
    }
}

/// Some boards, and what messages call the place they come from.
pub struct Source {
    pub name: String,
    pub is_file: bool,
    /// Whether reading can wait for someone else, as on a pipe.
    pub may_block: bool,
    pub reader: Reader<Box<dyn Read + Send>>,
}

impl Source {
    pub fn open(input: &OsStr) -> Result<Source> {
        if input == "-" {
            return Ok(Source::stdin());
        }
        let text = input.to_string_lossy();
        let name = format::clean(&text);
        if Path::new(input).is_dir() {
            bail!("{name}: this is a folder, not a file");
        }
        match File::open(input) {
            Ok(file) => {
                let may_block = !file.metadata().is_ok_and(|found| found.is_file());
                Ok(Source { name, is_file: true, may_block, reader: Reader::new(Box::new(file)) })
            }
            Err(_) if is_meant_as_a_board(&text) => {
                Ok(Source::text("the argument", text.into_owned()))
            }
            Err(_) if Sample::named(&text).is_some() => {
                bail!("{name}: no such file; did you mean `--sample {name}`?")
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("{name}: no such file"),
            Err(error) => Err(error).context(name),
        }
    }

    fn stdin() -> Source {
        if io::stdin().is_terminal() {
            complain("type or paste boards here; Ctrl-D ends the input");
        }
        Source {
            name: "standard input".to_owned(),
            is_file: false,
            may_block: true,
            reader: Reader::new(Box::new(io::stdin())),
        }
    }

    fn last_game() -> Result<Source> {
        let games = Folders::of_user()?.games();
        let game = games.load(&games.latest().context("there is no saved game yet")?)?.game;
        let record = Record::new(game.board().clone(), game.title.as_deref());
        Ok(Source::text("the last game", Format::Json.write(&record)))
    }

    fn text(name: &str, text: String) -> Source {
        Source {
            name: name.to_owned(),
            is_file: false,
            may_block: false,
            reader: Reader::new(Box::new(Cursor::new(text))),
        }
    }

    /// The board of a source that must hold exactly one.
    pub fn only_board(mut self) -> Result<Record> {
        let record = self.reader.next().context("no board")?.context(self.name.clone())?;
        if self.reader.next().is_some() {
            bail!("{}: there is more than one board here", self.name);
        }
        for warning in record.warnings() {
            complain(format_args!("{}: {warning}", self.name));
        }
        Ok(record)
    }
}

/// Tells a mistyped board from a mistyped file name, so that each gets the error that helps.
fn is_meant_as_a_board(text: &str) -> bool {
    let cells = text.chars().filter(|&symbol| symbol.is_ascii_digit() || symbol == '.').count();
    text.contains("://")
        || text.contains(['\n', '['])
        || (cells >= 16 && !text.contains('/') && 2 * cells > text.len())
        || Reader::new(text.as_bytes()).any(|board| board.is_ok())
        || text.starts_with("3x3")
}
