//! Running commands, and the boards that the tests share.

#[path = "../../src/board/testing/boards.rs"]
mod boards;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub use boards::{BOX_CONFLICT, CAGES, CLASSIC, NO_SOLUTION, REGIONS, SOLVED};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

pub struct Answer {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Answer {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(args)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs a command as if its output went to a terminal that takes colours.
pub fn run_in_colour(args: &[&str]) -> Answer {
    finish(command(args).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").spawn().unwrap(), "")
}

pub fn start(args: &[&str]) -> Child {
    command(args).spawn().unwrap()
}

pub fn run(args: &[&str], input: &str) -> Answer {
    finish(start(args), input)
}

/// Runs a command with the saved games of this home folder.
pub fn run_at_home(home: &Path, args: &[&str]) -> Answer {
    talk_at_home(home, args, "")
}

/// The same, in that folder and with lines of input.
pub fn talk_at_home(home: &Path, args: &[&str], input: &str) -> Answer {
    finish(command(args).env_clear().env("HOME", home).current_dir(home).spawn().unwrap(), input)
}

fn finish(mut child: Child, input: &str) -> Answer {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may end without reading its input.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Answer { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}
