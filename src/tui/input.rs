//! The thread that reads the terminal, and all that can wake the editor's loop.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self as raw, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::decoder::{Decoded, Decoder};
use super::key::Key;
use super::screen::Input;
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

pub fn listen_to_terminal(wakes: Sender<Wake>) {
    thread::spawn(move || {
        // The editor may be gone; then nobody needs to be told.
        let send = |wake: Wake| drop(wakes.send(wake));
        let _ = read_until_closed(send);
        send(Wake::End);
    });
}

fn read_until_closed(send: impl Fn(Wake)) -> io::Result<()> {
    let mut decoder = Decoder::default();
    let mut pass_on = |decoded: Decoded| send(Wake::Terminal(decoded));
    loop {
        if let Some(patience) = decoder.patience()
            && !raw::poll(patience)?
        {
            decoder.give_up(&mut pass_on);
            continue;
        }
        let input = match raw::read()? {
            raw::Event::Key(event) => {
                Key::of(event).into_iter().for_each(|key| decoder.key(key, &mut pass_on));
                continue;
            }
            raw::Event::Resize(width, height) => {
                send(Wake::Resize(Size::new(width, height)));
                continue;
            }
            raw::Event::Mouse(mouse) => of_the_mouse(mouse),
            raw::Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        };
        decoder.give_up(&mut pass_on);
        input.map(Decoded::Input).into_iter().for_each(&mut pass_on);
    }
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
