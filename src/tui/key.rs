//! A key, as the key table and the settings file name it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::board::{Digit, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// It never acts on the board.
    Alt(char),
    AltBackspace,
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    ShiftUp,
    ShiftDown,
    ShiftLeft,
    ShiftRight,
    Tab,
    Enter,
    Esc,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(Key, KeyCode, &str); 14] = [
    (Key::Up, KeyCode::Up, "up"),
    (Key::Down, KeyCode::Down, "down"),
    (Key::Left, KeyCode::Left, "left"),
    (Key::Right, KeyCode::Right, "right"),
    (Key::Tab, KeyCode::Tab, "tab"),
    (Key::Enter, KeyCode::Enter, "enter"),
    (Key::Esc, KeyCode::Esc, "esc"),
    (Key::Backspace, KeyCode::Backspace, "backspace"),
    (Key::Delete, KeyCode::Delete, "delete"),
    (Key::Home, KeyCode::Home, "home"),
    (Key::End, KeyCode::End, "end"),
    (Key::PageUp, KeyCode::PageUp, "pgup"),
    (Key::PageDown, KeyCode::PageDown, "pgdn"),
    (Key::Char(' '), KeyCode::Char(' '), "space"),
];

const SHIFTED: [(Key, KeyCode, &str); 4] = [
    (Key::ShiftUp, KeyCode::Up, "shift-up"),
    (Key::ShiftDown, KeyCode::Down, "shift-down"),
    (Key::ShiftLeft, KeyCode::Left, "shift-left"),
    (Key::ShiftRight, KeyCode::Right, "shift-right"),
];

impl Key {
    /// Shift counts only on an arrow: it is already in a character, and some keyboards need it for digits.
    pub fn of(event: KeyEvent) -> Option<Key> {
        let has = |modifier: KeyModifiers| event.modifiers.contains(modifier);
        // Windows reports AltGr as Ctrl and Alt together.
        let is_alt_gr = cfg!(windows) && has(KeyModifiers::CONTROL | KeyModifiers::ALT);
        let (is_ctrl, is_alt) =
            (has(KeyModifiers::CONTROL) && !is_alt_gr, has(KeyModifiers::ALT) && !is_alt_gr);
        match event.code {
            _ if event.kind == KeyEventKind::Release => None,
            KeyCode::Char('c') if is_ctrl => Some(Key::Ctrl('c')),
            KeyCode::Backspace if is_alt => Some(Key::AltBackspace),
            KeyCode::Char('h') if is_alt && is_ctrl => Some(Key::AltBackspace),
            KeyCode::Char(symbol) if is_alt && !is_ctrl => Some(Key::Alt(symbol)),
            _ if is_alt => None,
            // What some terminals send for these two keys.
            KeyCode::Char('h') if is_ctrl => Some(Key::Backspace),
            KeyCode::Char('j') if is_ctrl => Some(Key::Enter),
            KeyCode::Char(symbol) if is_ctrl => Some(Key::Ctrl(symbol.to_ascii_lowercase())),
            KeyCode::Char(symbol) => Some(Key::Char(symbol)),
            KeyCode::F(number) => Some(Key::Function(number)),
            other => {
                let shifted = SHIFTED.iter().filter(|_| has(KeyModifiers::SHIFT));
                shifted.chain(&NAMED).find(|(_, code, _)| *code == other).map(|&(key, ..)| key)
            }
        }
    }

    /// Reads `x`, `X`, `ctrl-r`, `f1`, `tab` and the like.
    pub fn named(name: &str) -> Option<Key> {
        let only = |text: &str| text.parse::<char>().ok().filter(|symbol| !symbol.is_control());
        let lower = name.to_lowercase();
        only(name)
            .map(Key::Char)
            .or_else(|| {
                only(lower.strip_prefix("ctrl-")?).filter(char::is_ascii_lowercase).map(Key::Ctrl)
            })
            .or_else(|| {
                lower
                    .strip_prefix('f')?
                    .parse()
                    .ok()
                    .filter(|number| (1..=12).contains(number))
                    .map(Key::Function)
            })
            .or_else(|| {
                NAMED
                    .iter()
                    .chain(&SHIFTED)
                    .find(|(.., known)| *known == lower)
                    .map(|&(key, ..)| key)
            })
    }

    pub fn digit(self) -> Option<Digit> {
        let Key::Char(symbol) = self else { return None };
        Digit::from_char(symbol)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Key::Char(symbol) if symbol != ' ' => write!(f, "{symbol}"),
            Key::Ctrl(symbol) => write!(f, "Ctrl-{}", symbol.to_ascii_uppercase()),
            Key::Alt(symbol) => write!(f, "Alt-{symbol}"),
            Key::AltBackspace => f.write_str("Alt-Backspace"),
            Key::Function(number) => write!(f, "F{number}"),
            Key::PageUp => f.write_str("PgUp"),
            Key::PageDown => f.write_str("PgDn"),
            _ => NAMED
                .iter()
                .chain(&SHIFTED)
                .filter(|(key, ..)| key == self)
                .try_for_each(|(.., name)| f.write_str(&words::capitalised(name))),
        }
    }
}
