//! The threads that turn keys, clicks and signals into events.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self as raw, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::event::{Event, Wake};
use super::key::Key;
use super::theme::Rgb;

pub fn listen_to_terminal(events: Sender<Wake>) {
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        // The editor may be gone; then nobody needs to be told.
        let send = |wake: Wake| drop(events.send(wake));
        while let Ok(event) = raw::read() {
            match event {
                raw::Event::Resize(width, height) => send(Wake::Resize(Size::new(width, height))),
                input => decoder.decode(input, &mut |event| send(Wake::App(event))),
            }
        }
        send(Wake::End);
    });
}

#[cfg(unix)]
pub fn listen_to_signals(events: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    thread::spawn(move || {
        // With SIGXFSZ caught, a save past the file-size limit fails like one on a full disk.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            drop(events.send(if signal == SIGCONT { Wake::Continued } else { Wake::End }));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_to_signals(_: Sender<Wake>) -> io::Result<()> {
    Ok(())
}

/// Crossterm does not know the terminal's answer about its background, `ESC ] 11;rgb:… ESC \`, and
/// reports it as keys. This takes it out again, so that its digits never reach the board.
#[derive(Default)]
struct Decoder {
    answer: Option<String>,
    last_esc: Option<Instant>,
}

impl Decoder {
    const LONGEST_ANSWER: usize = 40;
    const FASTER_THAN_FINGERS: Duration = Duration::from_millis(80);

    fn decode(&mut self, event: raw::Event, send: &mut impl FnMut(Event)) {
        match event {
            raw::Event::Key(event) => {
                let is_alt = event.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL)
                    == KeyModifiers::ALT;
                if let Some(key) = Key::of(event) {
                    self.key(key, is_alt, send);
                }
            }
            raw::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    send(Event::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollDown => send(Event::Wheel(1)),
                MouseEventKind::ScrollUp => send(Event::Wheel(-1)),
                _ => {}
            },
            raw::Event::Paste(text) => send(Event::Paste(text)),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, is_alt: bool, send: &mut impl FnMut(Event)) {
        // A slow line can part the Esc from the rest.
        let last_esc = std::mem::replace(&mut self.last_esc, (key == Key::Esc).then(Instant::now));
        let is_escaped =
            is_alt || last_esc.is_some_and(|at| at.elapsed() < Decoder::FASTER_THAN_FINGERS);
        match (self.answer.take(), key) {
            (Some(answer), Key::Char('\\') | Key::Ctrl('g')) => {
                background_in(&answer)
                    .into_iter()
                    .for_each(|colour| send(Event::Background(colour)));
            }
            (Some(answer), Key::Esc) if !answer.is_empty() => self.answer = Some(answer),
            (Some(answer), Key::Char(symbol)) if Decoder::may_go_on(&answer, symbol) => {
                self.answer = Some(format!("{answer}{symbol}"));
            }
            (_, Key::Char(']')) if is_escaped => self.answer = Some(String::new()),
            _ => {
                // Esc and a key in quick succession arrive as one key with Alt.
                if is_alt {
                    send(Event::Key(Key::Esc));
                }
                send(Event::Key(key));
            }
        }
    }

    fn may_go_on(answer: &str, symbol: char) -> bool {
        answer.len() < Decoder::LONGEST_ANSWER
            && "11;".chars().nth(answer.len()).is_none_or(|expected| expected == symbol)
    }
}

fn background_in(answer: &str) -> Option<Rgb> {
    let channels = answer.strip_prefix("11;rgb")?.split_once(':')?.1;
    let mut channels =
        channels.split('/').map(|hex| u8::from_str_radix(hex.repeat(2).get(..2)?, 16).ok());
    Some([channels.next()??, channels.next()??, channels.next()??])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `^` stands for Alt with the next key, and `~` for a lone Esc.
    fn decoded(keys: &str) -> String {
        let (mut decoder, mut events, mut is_alt) = (Decoder::default(), Vec::new(), false);
        for symbol in keys.chars() {
            if symbol != '^' {
                let key = if symbol == '~' { Key::Esc } else { Key::Char(symbol) };
                decoder.key(key, is_alt, &mut |event| events.push(event));
            }
            is_alt = symbol == '^';
        }
        format!("{events:?}")
    }

    #[test]
    fn the_answer_about_the_background_is_not_typed_into_the_board() {
        assert_eq!(
            decoded("^]11;rgb:1e1e/2f2f/f^\\5"),
            "[Background([30, 47, 255]), Key(Char('5'))]"
        );
        assert_eq!(decoded("^]11;rgb:00/00/00~\\"), "[Background([0, 0, 0])]");
    }

    #[test]
    fn other_keys_pass() {
        assert_eq!(decoded("]1"), "[Key(Char(']')), Key(Char('1'))]");
        assert_eq!(decoded("^5"), "[Key(Esc), Key(Char('5'))]");
        assert_eq!(decoded("^]5"), "[Key(Char('5'))]");
    }
}
