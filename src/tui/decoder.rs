//! Escape sequences that reach us as keys, put together again.
//!
//! Crossterm does not know the terminal's answer about its background, and it takes apart any
//! sequence that a slow line has split after its Esc. Their digits must never reach the board.

use std::mem;
use std::time::Duration;

use super::key::Key;
use super::screen::Input;
use super::theme::Rgb;

const PASTE_START: &str = "[200~";
const PASTE_END: &str = "[201~";
const LONGEST_SEQUENCE: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub enum Decoded {
    Input(Input),
    Background(Rgb),
}

#[derive(Default)]
pub enum Decoder {
    #[default]
    Idle,
    /// The last key was Esc. It is held back for a moment, but a sequence may follow even after that.
    AfterEsc {
        is_held: bool,
    },
    /// What has come since an Esc, and the keys to send if it turns out to be no sequence.
    Sequence {
        text: String,
        otherwise: Vec<Key>,
    },
    Paste(String),
}

enum Shape {
    NoSequence,
    Unfinished,
    Whole(Option<Decoded>),
}

impl Decoder {
    /// How long to wait for the next key before calling [`give_up`](Self::give_up).
    pub fn patience(&self) -> Option<Duration> {
        let milliseconds = match self {
            Decoder::Idle | Decoder::AfterEsc { is_held: false } => return None,
            Decoder::AfterEsc { .. } => 40,
            Decoder::Sequence { text, .. } if is_no_typing(text) => 1000,
            Decoder::Sequence { .. } | Decoder::Paste(_) => 250,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Sends on whatever is held, as far as a person can have typed it.
    pub fn give_up(&mut self, send: &mut impl FnMut(Decoded)) {
        let keys = match mem::take(self) {
            Decoder::AfterEsc { is_held } => {
                *self = Decoder::AfterEsc { is_held: false };
                Vec::from_iter(is_held.then_some(Key::Esc))
            }
            Decoder::Sequence { text, otherwise } if !is_no_typing(&text) => otherwise,
            Decoder::Paste(text) => return send(Decoded::Input(Input::Paste(text))),
            Decoder::Idle | Decoder::Sequence { .. } => Vec::new(),
        };
        keys.into_iter().for_each(|key| send(Decoded::Input(Input::Key(key))));
    }

    pub fn key(&mut self, key: Key, send: &mut impl FnMut(Decoded)) {
        match (&mut *self, key) {
            (Decoder::Paste(text), _) if key != Key::Ctrl('c') => {
                text.extend(in_a_paste(key));
                if let Some(whole) = text.strip_suffix(PASTE_END) {
                    text.truncate(whole.len());
                    self.give_up(send);
                }
            }
            (&mut Decoder::AfterEsc { is_held }, Key::Char(symbol @ ('[' | ']' | 'O'))) => {
                let otherwise = is_held.then_some(Key::Esc).into_iter().chain([key]).collect();
                *self = Decoder::Sequence { text: symbol.into(), otherwise };
            }
            (Decoder::Sequence { text, otherwise }, _) => match shape(text, key) {
                Shape::Whole(decoded) => {
                    let is_a_paste = format!("{text}{key}") == PASTE_START;
                    *self = if is_a_paste { Decoder::Paste(String::new()) } else { Decoder::Idle };
                    decoded.into_iter().for_each(send);
                }
                Shape::Unfinished => {
                    text.extend(in_a_paste(key));
                    otherwise.push(key);
                }
                Shape::NoSequence => self.start_afresh(key, send),
            },
            _ => self.start_afresh(key, send),
        }
    }

    fn start_afresh(&mut self, key: Key, send: &mut impl FnMut(Decoded)) {
        self.give_up(send);
        *self = match key {
            Key::Esc => Decoder::AfterEsc { is_held: true },
            Key::Alt(']') => Decoder::Sequence { text: "]".to_owned(), otherwise: vec![key] },
            _ => {
                send(Decoded::Input(Input::Key(key)));
                Decoder::Idle
            }
        };
    }
}

fn in_a_paste(key: Key) -> Option<char> {
    match key {
        Key::Char(symbol) => Some(symbol),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    }
}

fn is_no_typing(text: &str) -> bool {
    text.contains([';', '<']) || text.starts_with("[M")
}

/// What `text`, which came after an Esc, is once `key` is added to it.
fn shape(text: &str, key: Key) -> Shape {
    let (introducer, body) = text.split_at(1);
    let is_a_report = introducer == "]" && body.contains(';');
    let symbol = match key {
        Key::Char('\\') | Key::Alt('\\') | Key::Ctrl('g') if is_a_report => {
            return Shape::Whole(background_in(body).map(Decoded::Background));
        }
        Key::Esc if is_a_report => return Shape::Unfinished,
        Key::Char(symbol) if text.len() < LONGEST_SEQUENCE => symbol,
        _ => return Shape::NoSequence,
    };
    let named = [
        ('A', Key::Up, Key::ShiftUp),
        ('B', Key::Down, Key::ShiftDown),
        ('C', Key::Right, Key::ShiftRight),
        ('D', Key::Left, Key::ShiftLeft),
        ('H', Key::Home, Key::Home),
        ('F', Key::End, Key::End),
    ];
    let named = named.into_iter().find(|&(last, ..)| last == symbol);
    let named = named.map(|(_, plain, shifted)| if body == "1;2" { shifted } else { plain });
    let named = named.map(|key| Decoded::Input(Input::Key(key)));
    match (introducer, symbol) {
        ("]", _) if is_a_report => Shape::Unfinished,
        ("]", '0'..='9') => Shape::Unfinished,
        ("]", ';') if !body.is_empty() => Shape::Unfinished,
        // The oldest kind of mouse report: any three characters follow the M.
        ("[", _) if body.starts_with('M') && body.chars().count() == 3 => Shape::Whole(None),
        ("[", _) if body.starts_with('M') => Shape::Unfinished,
        ("[", 'M') if body.is_empty() => Shape::Unfinished,
        ("[", '0'..='9' | ';' | ':' | '<') => Shape::Unfinished,
        ("[", '~') if !body.is_empty() => Shape::Whole(None),
        ("[", _) if is_no_typing(text) => Shape::Whole(named),
        ("[" | "O", _) if body.is_empty() && named.is_some() => Shape::Whole(named),
        ("O", 'P'..='S') | ("[", 'Z') => Shape::Whole(None),
        _ => Shape::NoSequence,
    }
}

fn background_in(report: &str) -> Option<Rgb> {
    let channels = report.strip_prefix("11;rgb")?.split_once(':')?.1;
    let mut channels =
        channels.split('/').map(|hex| u8::from_str_radix(hex.repeat(2).get(..2)?, 16).ok());
    Some([channels.next()??, channels.next()??, channels.next()??])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `^` stands for Alt with the next key, `$` for a lone Esc, and `_` for a long pause.
    fn decoded(keys: &str) -> String {
        let (mut decoder, mut seen, mut is_alt) = (Decoder::default(), Vec::new(), false);
        let mut send = |decoded| {
            seen.push(match decoded {
                Decoded::Input(Input::Key(key)) => key.to_string(),
                Decoded::Input(other) => format!("{other:?}"),
                Decoded::Background(colour) => format!("{colour:?}"),
            })
        };
        for symbol in keys.chars().chain(['_']) {
            match symbol {
                '^' => {}
                '_' => decoder.give_up(&mut send),
                '$' => decoder.key(Key::Esc, &mut send),
                _ if is_alt => decoder.key(Key::Alt(symbol), &mut send),
                _ => decoder.key(Key::Char(symbol), &mut send),
            }
            is_alt = symbol == '^';
        }
        seen.join(" ")
    }

    #[test]
    fn the_answer_about_the_background_is_not_typed_into_the_board() {
        assert_eq!(decoded("^]11;rgb:1e1e/2f2f/f^\\5"), "[30, 47, 255] 5");
        assert_eq!(decoded("$]11;rgb:00/00/00$\\"), "[0, 0, 0]");
    }

    #[test]
    fn no_sequence_that_is_split_after_its_esc_types_anything_however_long_the_gap() {
        for (sequence, meaning) in [
            ("[<0;14;5M", ""),
            ("[<64;14;5m", ""),
            ("[M 12", ""),
            ("[32;14;5M", ""),
            ("[3~", ""),
            ("[15;2~", ""),
            ("]10;rgb:11/22/33^\\", ""),
            ("OS", ""),
            ("[A", "Up "),
            ("[1;5C", "Right "),
            ("OD", "Left "),
            ("[200~quit 12$[201~", "Paste(\"quit 12\") "),
            ("[200~12_", "Paste(\"12\") "),
            ("[<0;14_", ""),
        ] {
            assert_eq!(decoded(&format!("${sequence}7")), format!("{meaning}7"), "{sequence}");
            assert_eq!(decoded(&format!("$_{sequence}7")), format!("Esc {meaning}7"), "{sequence}");
        }
    }

    #[test]
    fn what_a_person_types_after_esc_passes() {
        for keys in ["]1", "$5", "$[", "$]]", "$[5", "$_]4c", "$_[[", "$$", "$_[c"] {
            let typed: Vec<String> =
                keys.chars().filter(|&key| key != '_').map(String::from).collect();
            assert_eq!(decoded(keys), typed.join(" ").replace('$', "Esc"));
        }
        assert_eq!(decoded("^3^]5"), "Alt-3 Alt-] 5");
    }
}
