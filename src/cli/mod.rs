//! The command line: arguments, and one file for each command.

mod batch;
mod check;
mod choice;
mod coaching;
mod convert;
mod drawing;
mod editor;
mod explain;
mod generate;
mod hint;
mod input;
mod item;
mod learn;
mod manual;
mod mark;
mod pencil;
mod print;
mod puzzles;
mod rate;
mod report;
mod samples;
mod solve;
mod stats;
mod threads;
mod walls;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, panic};

use anyhow::{Result, bail};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::store::in_words;
use crate::{format, picture};
use report::Outcome;

const EXAMPLES: &str = "\
Examples:
  ninefold                                   resume the last game, or start a blank board
  ninefold --sample classic                  play a sample
  ninefold check answer.txt                  find the wrong cells
  ninefold check photo.jpg                   the same, from a photo
  ninefold check --puzzle p.txt answer.txt   check an answer against its puzzle
  ninefold mark --puzzle p.txt class.csv     a mark sheet for many answers
  ninefold check --brief < boards.txt        one status for each board
  ninefold hint --last                       the next step in the latest game
  ninefold generate --level hard             make a puzzle
  ninefold learn x-wing                      a technique's rule, with an example

Exit status: 0 yes, 1 no, 2 some input could not be read or the usage is wrong.";

/// A Sudoku checker and coach. Without a command, it opens the editor.
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", version)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    editor: editor::Args,
}

// Only the arguments of the command that is run are set up, so the editor starts sooner.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Draw each board, and name its conflicts and wrong cells
    Check(check::Args),
    /// Mark many answers, each against the puzzle whose clues it holds
    Mark(mark::Args),
    /// Print each board's solution, or count its solutions
    Solve(solve::Args),
    /// Explain the easiest next step
    Hint(hint::Args),
    /// Explain every step to the end
    Explain(explain::Args),
    /// Print each puzzle's level, score and hardest technique
    Rate(rate::Args),
    /// Make new puzzles
    Generate(generate::Args),
    /// List the techniques, or teach one with a worked example
    Learn(learn::Args),
    /// Write boards in another format
    Convert(convert::Args),
    /// Write a PDF of puzzles to solve on paper
    Print(print::Args),
    /// Show finished games by level, and practice by technique
    Stats(stats::Args),
    /// List the built-in boards
    Samples(samples::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

/// Runs the program on the arguments of this process.
pub fn run() -> ExitCode {
    // A decoder that panics on a damaged picture is reported as that picture's error.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !picture::panic_is_contained() {
            report(info);
        }
    }));
    match refuse_mistyped_command().and_then(|()| dispatch(arguments())) {
        Ok(outcome) => outcome.into(),
        // Whoever was reading has seen enough.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::complain(in_words(&error));
            Outcome::Unreadable.into()
        }
    }
}

/// Exits with help or a usage error, if that is what the arguments come to.
fn arguments() -> Cli {
    // The shells of Windows leave it to each program to expand `*.jpg`.
    let error = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => return cli,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => error,
    };
    // Clap quotes arguments as they are, so its words are taken from a copy that is safe to show.
    let harmless = wild::args_os().map(|argument| format::escaped(&argument.to_string_lossy()));
    match Cli::try_parse_from(harmless) {
        Err(same) if same.kind() == error.kind() => same.exit(),
        _ if error.kind() == ErrorKind::InvalidUtf8 => error.exit(),
        _ => clap::Error::new(error.kind()).exit(),
    }
}

/// A first word that is no command is taken for a file, which makes for a baffling error.
fn refuse_mistyped_command() -> Result<()> {
    let Some(word) = env::args_os().nth(1).and_then(|word| word.into_string().ok()) else {
        return Ok(());
    };
    if !word.bytes().all(|byte| byte.is_ascii_lowercase())
        || Command::has_subcommand(&word)
        || Path::new(&word).exists()
    {
        return Ok(());
    }
    match Cli::command()
        .get_subcommands()
        .find(|command| strsim::damerau_levenshtein(command.get_name(), &word) == 1)
    {
        Some(command) => bail!(
            "{word}: no such file or command; did you mean `ninefold {}`?",
            command.get_name()
        ),
        None => Ok(()),
    }
}

fn dispatch(cli: Cli) -> Result<Outcome> {
    let Some(command) = cli.command else { return editor::run(&cli.editor) };
    match command {
        Command::Check(args) => check::run(&args),
        Command::Mark(args) => mark::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Learn(args) => learn::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Samples(args) => samples::run(&args),
        Command::Completions { shell } => {
            // Into a buffer first: the generator panics on a failed write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Outcome::Yes)
        }
        Command::Man => {
            manual::write(Cli::command(), &mut io::stdout())?;
            Ok(Outcome::Yes)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
