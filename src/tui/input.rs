//! The thread that reads the terminal, and all that can wake the editor's loop.

use std::sync::mpsc::Sender;
use std::{io, thread};

use ratatui::layout::Size;

use super::burst::Gatherer;
use super::key::Key;
use super::screen::Input;
use super::theme::Rgb;
use crate::editor::News;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix stops and continues a program"))]
pub enum Wake {
    Terminal(Decoded),
    Resize(Size),
    News(News),
    /// A signal asks the program to stop for now.
    Suspend,
    /// The terminal has been someone else's.
    Continued,
    /// A signal to end, or the terminal has closed.
    End,
}

/// Something that the terminal has sent.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix terminals send bytes"))]
pub enum Decoded {
    Input(Input),
    /// Esc and then this key, unless it was the key with Alt: a multiplexer sends both alike.
    EscAnd(Key),
    Background(Rgb),
}

pub fn listen_to_terminal(wakes: Sender<Wake>) {
    thread::spawn(move || {
        // The editor may be gone; then nobody needs to be told.
        let send = |wake: Wake| drop(wakes.send(wake));
        let _ = read_until_closed(send);
        send(Wake::End);
    });
}

#[cfg(unix)]
fn read_until_closed(send: impl Fn(Wake)) -> io::Result<()> {
    use std::env;
    use std::fs::File;
    use std::io::{IsTerminal, Read};
    use std::os::fd::{AsFd, AsRawFd};

    use filedescriptor::{POLLIN, poll, pollfd};

    // A board may have been piped in.
    let mut terminal = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    // `TERM` gets through ssh and sudo, which `TMUX` does not.
    let name = env::var("TERM").unwrap_or_default();
    let is_multiplexed = ["tmux", "screen"].iter().any(|prefix| name.starts_with(prefix))
        || env::var_os("TMUX").is_some();
    let mut decoder = super::decoder::Decoder::new(is_multiplexed);
    let mut pass_on = |decoded: Decoded| send(Wake::Terminal(decoded));
    let mut gatherer = Gatherer::default();
    let mut buffer = [0; 4096];
    loop {
        // The system's own `poll` does not work on a terminal under macOS. This one does.
        let mut watched = [pollfd { fd: terminal.as_raw_fd(), events: POLLIN, revents: 0 }];
        let count = match poll(&mut watched, gatherer.patience().or(decoder.patience())) {
            Ok(0) if gatherer.patience().is_some() => {
                gatherer.end(&mut pass_on);
                continue;
            }
            Ok(0) => {
                decoder.give_up(&mut pass_on);
                continue;
            }
            Ok(_) => terminal.read(&mut buffer),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                Err(error)
            }
            Err(other) => Err(io::Error::other(other)),
        };
        match count {
            Ok(0) => return Ok(()),
            Ok(count) => {
                decoder.feed(&buffer[..count], &mut |it| gatherer.take(it, &mut pass_on));
                gatherer.pause(&mut pass_on);
            }
            Err(error) => match error.kind() {
                io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock => {}
                _ => return Err(error),
            },
        }
    }
}

#[cfg(not(unix))]
fn read_until_closed(send: impl Fn(Wake)) -> io::Result<()> {
    use crossterm::event::{self, Event};

    let mut pass_on = |decoded: Decoded| send(Wake::Terminal(decoded));
    let mut gatherer = Gatherer::default();
    loop {
        if !has_more_at_once()? {
            gatherer.pause(&mut pass_on);
            if let Some(patience) = gatherer.patience()
                && !event::poll(patience)?
            {
                gatherer.end(&mut pass_on);
            }
        }
        let input = match event::read()? {
            Event::Resize(width, height) => {
                send(Wake::Resize(Size::new(width, height)));
                continue;
            }
            Event::Key(event) => Key::of(event).map(Input::Key),
            Event::Mouse(mouse) => of_the_mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        };
        if let Some(input) = input {
            gatherer.take(Decoded::Input(input), &mut pass_on);
        }
    }
}

/// The console puts records for Shift, Ctrl and Alt among the keys of a paste, and each of those
/// ends a poll as if nothing more had come.
#[cfg(not(unix))]
fn has_more_at_once() -> io::Result<bool> {
    const MOST_SILENT_RECORDS: usize = 6;
    for _ in 0..=MOST_SILENT_RECORDS {
        if crossterm::event::poll(std::time::Duration::ZERO)? {
            return Ok(true);
        }
    }
    Ok(false)
}

#[cfg(not(unix))]
fn of_the_mouse(mouse: crossterm::event::MouseEvent) -> Option<Input> {
    use crossterm::event::{MouseButton, MouseEventKind};

    let position = ratatui::layout::Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) if mouse.modifiers.is_empty() => {
            Some(Input::Click(position))
        }
        MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left) => {
            Some(Input::Drag(position))
        }
        MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
        MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
        _ => None,
    }
}
