//! Running a program for what it prints, without waiting for ever.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::picture::{self, IsWanted};

/// What was copied is handed over by the program that it came from, which may hang.
const PATIENCE: Duration = Duration::from_secs(10);
const GLANCE: Duration = Duration::from_millis(50);

/// `None` if the program is not installed.
pub fn output_of(name: &str, args: &[&str], is_wanted: IsWanted<'_>) -> Result<Option<Vec<u8>>> {
    let mut command = Command::new(name);
    command.args(args).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = match command.spawn() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        spawned => spawned.with_context(|| format!("cannot run {name}"))?,
    };
    let pipe = child.stdout.take().context("no pipe")?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // One byte too many is enough for the readers to refuse it.
        let mut bytes = Vec::new();
        let read = pipe.take(picture::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        drop(sender.send(read.map(|_| bytes)));
    });
    let (began, mut output) = (Instant::now(), None);
    while output.is_none() && is_wanted() && began.elapsed() < PATIENCE {
        output = receiver.recv_timeout(GLANCE).ok();
    }
    // Most often it has ended already.
    let _ = child.kill();
    child.wait()?;
    let Some(output) = output else { bail!("the clipboard does not answer {name}") };
    Ok(Some(output?))
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_heard_missed_or_given_up() {
        assert_eq!(output_of("echo", &["53"], &|| true).unwrap().unwrap(), b"53\n");
        assert_eq!(output_of("/no/such/program", &[], &|| true).unwrap(), None);
        assert!(output_of("sleep", &["1000"], &|| false).is_err());
    }
}
