//! `ninefold print`: a PDF of puzzles to solve on paper.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};

use super::batch::Batch;
use super::choice::one_of;
use super::input::Inputs;
use super::report::{Outcome, complain};
use super::threads;
use crate::board::words::counted;
use crate::print::{self, Document, MAX_PUZZLES, Options, Paper, PerPage, Puzzle};
use crate::store::{shown, write_atomically};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The PDF file to write, or `-` for standard output
    #[arg(long, short, value_name = "FILE.pdf", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,

    /// Puzzles on each page [default: 4, or all of them if there are one or two]
    #[arg(long, value_name = "N", value_parser = one_of(&PerPage::ALL, PerPage::name))]
    per_page: Option<PerPage>,

    /// Add the answers, on pages of their own
    #[arg(long)]
    answers: bool,

    /// The words at the top of every page
    #[arg(long, value_name = "TEXT")]
    heading: Option<String>,

    /// Put a line to sign on every page of puzzles
    #[arg(long)]
    name_line: bool,

    /// The size of the paper
    #[arg(long, value_name = "SIZE", value_parser = one_of(&Paper::ALL, Paper::name))]
    #[arg(default_value = Paper::default().name(), ignore_case = true)]
    paper: Paper,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    args.check_output()?;
    let (puzzles, outcome) = read(&args.inputs)?;
    ensure!(!puzzles.is_empty(), "there is no board to print, so nothing was written");
    let per_page = args.per_page.unwrap_or(PerPage::suiting(puzzles.len()));
    let options = Options {
        per_page,
        answers: args.answers,
        paper: args.paper,
        heading: args.heading.as_deref(),
        name_line: args.name_line,
    };
    threads::start(args.inputs.jobs)?;
    let Document { bytes, pages, warnings } = print::document(&puzzles, options);
    for warning in &warnings {
        complain(format_args!("warning: {warning}"));
    }
    if args.is_piped() {
        let mut stdout = io::stdout();
        stdout.write_all(&bytes).and_then(|()| stdout.flush())?;
    } else {
        // Again, since the file may have appeared while boards were being typed or graded.
        args.check_output()?;
        let name = args.output_name();
        write_atomically(&args.output, &bytes).with_context(|| format!("cannot write {name}"))?;
        let puzzles = counted(puzzles.len(), "puzzle", "puzzles");
        complain(format_args!("wrote {name}: {puzzles} on {}", counted(pages, "page", "pages")));
    }
    Ok(outcome)
}

impl Args {
    fn is_piped(&self) -> bool {
        self.output == Path::new("-")
    }

    fn output_name(&self) -> String {
        shown(&self.output)
    }

    fn check_output(&self) -> Result<()> {
        let name = self.output_name();
        if self.is_piped() {
            ensure!(!io::stdout().is_terminal(), "a terminal cannot show a PDF; name a file");
            ensure!(
                !self.inputs.with_errors,
                "--with-errors would write into the PDF; name a file"
            );
        } else if self.output.is_dir() {
            bail!("{name}: this is a folder, not a file");
        } else if !self.force && self.output.symlink_metadata().is_ok() {
            bail!("{name} exists already; --force replaces it");
        }
        Ok(())
    }
}

/// The readable boards in input order. It stops at the first one past the limit.
fn read(inputs: &Inputs) -> Result<(Vec<Puzzle>, Outcome)> {
    let by_index = Mutex::new(BTreeMap::new());
    let outcome = Batch::new(inputs, false).run(&|item, _| {
        let mut by_index = by_index.lock().unwrap_or_else(PoisonError::into_inner);
        if by_index.len() == MAX_PUZZLES {
            return Err(io::Error::other(format!(
                "there are more than {MAX_PUZZLES} boards, the most for one file; print them in parts"
            )));
        }
        // A copied answer may have other digits than the clues, and the puzzle keeps its own.
        let board = item.found.map_or(item.record.board(), |found| &found.state.board).clone();
        by_index.insert(item.index, Puzzle { board, title: item.record.title().map(str::to_owned) });
        Ok(Outcome::Yes)
    })?;
    let by_index = by_index.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((by_index.into_values().collect(), outcome))
}
