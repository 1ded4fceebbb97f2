//! The inbox on Windows. Its console cannot be watched together with anything else, so a thread
//! reads it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::{Decoded, MOST_AT_ONCE, Wake};
use crate::tui::burst::Gatherer;
use crate::tui::key::Key;
use crate::tui::screen::Input;

pub struct Inbox {
    wakes: Receiver<Wake>,
    waker: Waker,
}

/// For other threads to wake the loop with.
#[derive(Clone)]
pub struct Waker(Sender<Wake>);

impl Waker {
    pub fn wake(&self, wake: Wake) {
        // The editor may be gone; then nobody needs to be told.
        let _ = self.0.send(wake);
    }
}

impl Inbox {
    pub fn new() -> io::Result<Inbox> {
        let (sender, wakes) = mpsc::channel();
        Ok(Inbox { wakes, waker: Waker(sender) })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn listen_to_terminal(&mut self) -> io::Result<()> {
        let waker = self.waker();
        thread::spawn(move || {
            let _ = read_until_closed(|wake| waker.wake(wake));
            waker.wake(Wake::End);
        });
        Ok(())
    }

    /// What has come, or else what comes first. Empty if the time is up before that.
    pub fn wait(&mut self, at_most: Duration) -> Vec<Wake> {
        let first = self.wakes.recv_timeout(at_most).ok();
        first.into_iter().chain(self.wakes.try_iter().take(MOST_AT_ONCE)).collect()
    }

    /// A console is never another job's, so this is the same.
    pub fn wait_without_keys(&mut self, at_most: Duration) -> Vec<Wake> {
        self.wait(at_most)
    }
}

fn read_until_closed(send: impl Fn(Wake)) -> io::Result<()> {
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
fn has_more_at_once() -> io::Result<bool> {
    const MOST_SILENT_RECORDS: usize = 6;
    for _ in 0..=MOST_SILENT_RECORDS {
        if event::poll(Duration::ZERO)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn of_the_mouse(mouse: MouseEvent) -> Option<Input> {
    let position = Position::new(mouse.column, mouse.row);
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
