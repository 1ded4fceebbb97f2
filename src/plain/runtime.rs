//! The loop: a line from standard input, and its answer to standard output.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::dialogue::{Dialogue, Pump};
use crate::editor::{Editor, Host, News, Opening, Request};

/// Longer than any link that holds a board.
const LONGEST_LINE: u64 = 1 << 16;
/// A job that takes this long is left to finish behind the next line.
const PATIENCE: Duration = Duration::from_secs(30);
/// A half-entered killer's verdict may take minutes, and is told with a later line.
const PATIENCE_WITH_A_KILLER: Duration = Duration::from_secs(2);

pub fn run(opening: Opening) -> Result<()> {
    let (tell, news) = mpsc::channel();
    let host = Host::start(move |it| drop(tell.send(it)));
    let mut dialogue = Dialogue::new(host.settings(|_| Ok(())).map(|(settings, ())| settings));
    host.begin(&mut dialogue.editor, opening);
    let talked = talk(&mut dialogue, &mut |editor| next_request(editor, &host, &news));
    host.finish(dialogue.editor)?;
    Ok(talked?)
}

fn next_request(editor: &mut Editor, host: &Host, news: &Receiver<News>) -> Option<Request> {
    loop {
        for it in news.try_iter() {
            editor.receive(it);
        }
        editor.catch_up();
        match host.next_request(editor) {
            None if !editor.has_said_all() => {
                let patience =
                    if editor.is_only_searching() { PATIENCE_WITH_A_KILLER } else { PATIENCE };
                editor.receive(news.recv_timeout(patience).ok()?);
            }
            request => return request,
        }
    }
}

fn talk(dialogue: &mut Dialogue, pump: Pump<'_>) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout());
    let mut lines = dialogue.begin(pump);
    loop {
        for line in &lines {
            writeln!(output, "{line}")?;
        }
        let (mut line, asked_at) = (Vec::new(), Instant::now());
        if dialogue.is_over || (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if !dialogue.is_paused {
            dialogue.editor.pass_time(asked_at.elapsed());
        }
        lines = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            vec![format!("That line is over {LONGEST_LINE} bytes long, and changed nothing.")]
        } else {
            dialogue.answer(&String::from_utf8_lossy(&line), pump)
        };
    }
}
