//! How commands answer: exit statuses, standard output, messages and progress.

use std::cell::OnceCell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::board::Rules;
use crate::format;

/// A command's answer about one board. The worst of them is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Yes = 0,
    No = 1,
    Unreadable = 2,
}

impl From<bool> for Outcome {
    fn from(yes: bool) -> Outcome {
        if yes { Outcome::Yes } else { Outcome::No }
    }
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> ExitCode {
        ExitCode::from(outcome as u8)
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn complain(message: impl Display) {
    // Whatever a message quotes, it cannot drive the terminal.
    let lines: Vec<String> = message.to_string().split('\n').map(format::escaped).collect();
    let _ = io::stderr().write_all(format!("ninefold: {}\n", lines.join("\n")).as_bytes());
}

/// What reports for people are wrapped to.
pub const WIDTH: usize = 79;

pub fn write_paragraph(out: &mut Vec<u8>, text: &str) -> io::Result<()> {
    writeln!(out, "{}", textwrap::fill(text, WIDTH))
}

/// Appends one line of JSON.
pub fn json_line(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.push(b'\n');
    Ok(())
}

/// Whether standard output takes colours.
#[derive(Clone, Copy)]
pub struct Paint(bool);

impl Paint {
    pub const NONE: Paint = Paint(false);

    pub fn for_stdout() -> Paint {
        Paint(AutoStream::choice(&io::stdout()) != ColorChoice::Never)
    }

    pub fn styled(self, style: Style, text: impl Display) -> String {
        if self.0 { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

/// Names any rules that are not classic.
pub fn write_rules(out: &mut Vec<u8>, rules: &Rules) -> io::Result<()> {
    if rules.is_classic() { Ok(()) } else { writeln!(out, "Rules: {rules}.") }
}

/// Standard output, with a count of boards on standard error once a run turns out to be long.
pub struct Output {
    stdout: AutoStream<io::Stdout>,
    started: Instant,
    /// `None` until it is due, and for good if nobody is watching. It clears itself when dropped.
    progress: Option<ProgressBar>,
    is_watched: bool,
}

impl Output {
    const QUIET_FOR: Duration = Duration::from_secs(1);

    pub fn new(with_progress: bool) -> Output {
        // Text is painted only where colours are wanted, so nothing has to be stripped from it.
        let stdout = AutoStream::always(io::stdout());
        Output {
            stdout,
            started: Instant::now(),
            progress: None,
            is_watched: with_progress && io::stderr().is_terminal(),
        }
    }

    /// Writes results, with `done` boards finished so far.
    pub fn write(&mut self, results: &[u8], done: u64) -> io::Result<()> {
        if self.is_watched && self.started.elapsed() > Self::QUIET_FOR {
            self.progress.get_or_insert_with(new_progress).set_position(done);
        }
        let mut write = || self.stdout.write_all(results).and_then(|()| self.stdout.flush());
        match &self.progress {
            Some(progress) if io::stdout().is_terminal() => progress.suspend(write),
            _ => write(),
        }
    }

    pub fn complain(&self, message: impl Display) {
        match &self.progress {
            Some(progress) => progress.suspend(|| complain(message)),
            None => complain(message),
        }
    }
}

/// How far a PDF has been read, on standard error if that is a terminal, until this is dropped.
#[derive(Default)]
pub struct Pages(OnceCell<ProgressBar>);

impl Pages {
    pub fn show(&self, page: usize, count: usize) {
        let line = self.0.get_or_init(ProgressBar::new_spinner);
        line.set_message(format!("page {page} of {count}"));
    }
}

fn new_progress() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {human_pos} boards done");
    ProgressBar::new_spinner()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
}
