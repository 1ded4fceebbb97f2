//! Running commands, and the boards that the tests share.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");
pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const NO_SOLUTION: &str =
    ".876543212........3........4........5........6........7........8........9........";
pub const CONFLICT: &str =
    "....5..1..4.3..........3..18......2...2.7.....15...........2....2.9.......4......";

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

pub fn start(args: &[&str]) -> Child {
    command(args).spawn().unwrap()
}

pub fn run(args: &[&str], input: &str) -> Answer {
    finish(start(args), input)
}

/// Runs a command with the saved games of this home folder.
pub fn run_at_home(home: &Path, args: &[&str]) -> Answer {
    finish(command(args).env_clear().env("HOME", home).spawn().unwrap(), "")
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
