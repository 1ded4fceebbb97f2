//! From the bytes that a Unix terminal sends to keys, clicks and pastes.
//!
//! Crossterm's own parser has no sense of time. It waits for ever for the rest of a sequence, so
//! Alt-`[` swallows the keys after it, and it takes apart a sequence that a slow line has split
//! after its Esc, so a mouse report's digits reach the board. Here what is unfinished is held for
//! a moment, and then passed on as far as a person can have typed it.

use std::mem;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use memchr::memmem;
use ratatui::layout::Position;

use super::inbox::Decoded;
use super::key::Key;
use super::screen::Input;
use super::theme::Rgb;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 64;

#[derive(Default)]
pub struct Decoder {
    /// Whether Esc may have been held back and come with the next key, just as Alt would. A
    /// multiplexer does that.
    joins_esc: bool,
    /// The start of a sequence or of a character.
    held: Vec<u8>,
    /// How many of the held bytes have been passed on as keys. A sequence may follow even so.
    passed_on: usize,
    /// How many of them came together with the first.
    together: usize,
    paste: Option<Vec<u8>>,
}

/// What the held bytes are so far.
enum Shape {
    Unfinished,
    /// Something that we know. It may mean nothing to the editor.
    Known(Option<Decoded>),
    PasteStart,
    /// It has the form of a sequence, but may as well have been typed.
    Unknown,
    NoSequence,
}

impl Decoder {
    pub fn expect_joined_esc(&mut self, joins_esc: bool) {
        self.joins_esc = joins_esc;
    }

    /// How long to wait for more before calling [`give_up`](Self::give_up).
    pub fn patience(&self) -> Option<Duration> {
        let milliseconds = match self.held.len() {
            // The rest of a paste would be taken for commands, so this is a last resort.
            _ if self.paste.is_some() => 5000,
            held if held == self.passed_on => return None,
            _ if is_no_typing(&self.held) => 1000,
            2 if self.passed_on == 1 => 250,
            ..=2 => 40,
            _ => 250,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Takes the bytes of one read.
    pub fn feed(&mut self, mut bytes: &[u8], send: &mut impl FnMut(Decoded)) {
        if bytes == [CTRL_C] && self.paste.is_some() {
            self.give_up(send);
        }
        // How many of the held bytes came in this read.
        let mut fresh = 0;
        while let [byte, rest @ ..] = bytes {
            if self.paste.is_some() {
                bytes = self.go_on_pasting(bytes, send);
                continue;
            }
            bytes = rest;
            self.held.push(*byte);
            fresh += 1;
            if fresh >= self.held.len() {
                self.together = self.held.len();
            }
            self.look_at_held(send);
        }
    }

    /// Nothing more has come. Passes on whatever is held, as far as a person can have typed it.
    pub fn give_up(&mut self, send: &mut impl FnMut(Decoded)) {
        if let Some(text) = self.paste.take() {
            send(pasted(&text));
        } else if matches!(self.held[..], [ESC] | [ESC, b'[']) {
            self.pass_on(self.held.len(), send);
        } else {
            self.pass_on(self.held.len(), send);
            self.forget();
        }
    }

    /// Returns the bytes after the end of the paste.
    fn go_on_pasting<'a>(&mut self, bytes: &'a [u8], send: &mut impl FnMut(Decoded)) -> &'a [u8] {
        let text = self.paste.get_or_insert_default();
        let searched = text.len().saturating_sub(PASTE_END.len());
        text.extend_from_slice(bytes);
        let Some(end) = memmem::find(&text[searched..], PASTE_END) else { return &[] };
        let left_over = text.len() - (searched + end + PASTE_END.len());
        send(pasted(&text[..searched + end]));
        self.paste = None;
        &bytes[bytes.len() - left_over..]
    }

    fn look_at_held(&mut self, send: &mut impl FnMut(Decoded)) {
        match self.shape() {
            Shape::Unfinished => {}
            Shape::Known(decoded) => {
                self.forget();
                if let Some(decoded) = decoded {
                    send(decoded);
                }
            }
            Shape::PasteStart => {
                self.forget();
                self.paste = Some(Vec::new());
            }
            Shape::Unknown if self.together == self.held.len() || is_no_typing(&self.held) => {
                self.forget();
            }
            Shape::Unknown | Shape::NoSequence => {
                // The last byte belongs to what comes next.
                let last = self.held.len() - 1;
                self.pass_on(last, send);
                self.held.drain(..last);
                (self.passed_on, self.together) = (0, 1);
                self.look_at_held(send);
            }
        }
    }

    fn forget(&mut self) {
        self.held.clear();
        (self.passed_on, self.together) = (0, 0);
    }

    /// Sends the held bytes before `end` as the keys that they would be if they were typed.
    fn pass_on(&mut self, end: usize, send: &mut impl FnMut(Decoded)) {
        let mut keys = &self.held[mem::replace(&mut self.passed_on, end)..end];
        if is_no_typing(&self.held[..end]) {
            return;
        }
        if let [ESC, second, rest @ ..] = keys
            && self.together >= 2
            && second.is_ascii_graphic()
        {
            if let Some(decoded) = self.after_esc(char::from(*second)) {
                send(decoded);
            }
            keys = rest;
        }
        for &byte in keys.iter().filter(|byte| byte.is_ascii()) {
            if let Some(decoded) = pressed(typed(char::from(byte))) {
                send(decoded);
            }
        }
    }

    fn shape(&self) -> Shape {
        match &self.held[..] {
            [ESC] => Shape::Unfinished,
            held if held.len() > LONGEST_SEQUENCE => Shape::NoSequence,
            // After Alt-[ and a pause, a letter is a command rather than the end of an arrow.
            [ESC, b'[', next] if self.passed_on == 2 && !matches!(next, b'0'..=b'9' | b'<') => {
                Shape::NoSequence
            }
            [ESC, b'[', rest @ ..] => control_sequence(rest),
            [ESC, b']', rest @ ..] => report(rest),
            [ESC, b'O'] => Shape::Unfinished,
            [ESC, b'O', last @ b'@'..=b'~'] => lettered_key(*last, KeyModifiers::NONE),
            [ESC, b'O', _] | [ESC, ESC] => Shape::NoSequence,
            [ESC, ..] if self.together < 2 => Shape::NoSequence,
            [ESC, rest @ ..] => character(rest, |symbol| self.after_esc(symbol)),
            held => character(held, |symbol| pressed(typed(symbol))),
        }
    }

    /// A key that came in one piece with an Esc before it.
    fn after_esc(&self, symbol: char) -> Option<Decoded> {
        let key = typed(symbol);
        if self.joins_esc {
            Key::of(key).map(Decoded::EscAnd)
        } else {
            pressed(KeyEvent::new(key.code, key.modifiers | KeyModifiers::ALT))
        }
    }
}

fn pasted(text: &[u8]) -> Decoded {
    Decoded::Input(Input::Paste(String::from_utf8_lossy(text).into_owned()))
}

fn pressed(event: KeyEvent) -> Option<Decoded> {
    Key::of(event).map(|key| Decoded::Input(Input::Key(key)))
}

/// The key that sends this character.
fn typed(symbol: char) -> KeyEvent {
    let with_ctrl = |symbol: u8| KeyEvent::new(KeyCode::Char(symbol.into()), KeyModifiers::CONTROL);
    match symbol {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '\0' => with_ctrl(b' '),
        '\x01'..='\x1f' => with_ctrl((b'@' + symbol as u8).to_ascii_lowercase()),
        _ => KeyCode::Char(symbol).into(),
    }
}

/// Bytes on their way to being one character of UTF-8.
fn character(bytes: &[u8], meaning: impl Fn(char) -> Option<Decoded>) -> Shape {
    match str::from_utf8(bytes) {
        Ok(text) => Shape::Known(text.chars().next().and_then(meaning)),
        Err(error) if error.error_len().is_none() => Shape::Unfinished,
        Err(_) if bytes.len() == 1 => Shape::Known(None),
        Err(_) => Shape::NoSequence,
    }
}

fn is_no_typing(held: &[u8]) -> bool {
    match held {
        [ESC, b'[', b'M' | b'<' | b'?', ..] => true,
        [ESC, b'[' | b']', rest @ ..] => rest.contains(&b';'),
        _ => false,
    }
}

/// What follows `Esc [`.
fn control_sequence(bytes: &[u8]) -> Shape {
    match *bytes {
        // The oldest kind of mouse report: any three bytes follow the M.
        [b'M', button, column, row] => {
            let [button, column, row] = [button, column, row].map(|byte| byte.saturating_sub(32));
            Shape::Known(mouse(button.into(), column.into(), row.into()))
        }
        [] | [b'M', ..] | [b'['] => Shape::Unfinished,
        // The Linux console's F1 to F5.
        [b'[', last @ b'A'..=b'E'] => Shape::Known(pressed(KeyCode::F(last - b'A' + 1).into())),
        [b'[', _] => Shape::NoSequence,
        [.., b'0'..=b'9' | b';' | b':' | b'<' | b'?'] => Shape::Unfinished,
        [ref parameters @ .., last @ (b'$' | b'@'..=b'~')] => {
            whole_control_sequence(&String::from_utf8_lossy(parameters), last)
        }
        _ => Shape::NoSequence,
    }
}

fn whole_control_sequence(parameters: &str, last: u8) -> Shape {
    let fields = parameters.trim_start_matches('<').split_terminator(';');
    let numbers: Option<Vec<u16>> = fields.map(|field| field.parse().ok()).collect();
    let Some(numbers) = numbers else { return Shape::Unknown };
    match (&numbers[..], last) {
        (&[button, column, row], b'M') if parameters.starts_with('<') => {
            Shape::Known(mouse(button, column, row))
        }
        (&[button, column, row], b'M') => Shape::Known(mouse(button.wrapping_sub(32), column, row)),
        ([200], b'~') => Shape::PasteStart,
        (&[number], b'~') => numbered_key(number, KeyModifiers::NONE),
        (&[number, held], b'~') => numbered_key(number, modifiers(held)),
        (&[code, held], b'u') => {
            let key = char::from_u32(code.into()).map(typed);
            Shape::Known(key.and_then(|key| pressed(KeyEvent::new(key.code, modifiers(held)))))
        }
        ([], _) => lettered_key(last, KeyModifiers::NONE),
        (&[1, held], _) => lettered_key(last, modifiers(held)),
        _ => Shape::Unknown,
    }
}

/// Terminals send one more than a mask of Shift, Alt and Ctrl.
fn modifiers(number: u16) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    let keys = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL];
    for (bit, key) in keys.into_iter().enumerate() {
        modifiers.set(key, number.saturating_sub(1) >> bit & 1 == 1);
    }
    modifiers
}

fn lettered_key(letter: u8, modifiers: KeyModifiers) -> Shape {
    let code = match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return Shape::Unknown,
    };
    Shape::Known(pressed(KeyEvent::new(code, modifiers)))
}

fn numbered_key(number: u16, modifiers: KeyModifiers) -> Shape {
    let code = match number {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11..=15 => KeyCode::F(number as u8 - 10),
        17..=21 => KeyCode::F(number as u8 - 11),
        23 | 24 => KeyCode::F(number as u8 - 12),
        _ => return Shape::Known(None),
    };
    Shape::Known(pressed(KeyEvent::new(code, modifiers)))
}

/// A press, a drag or a turn of the wheel. Columns and rows count from 1.
fn mouse(button: u16, column: u16, row: u16) -> Option<Decoded> {
    const MODIFIERS: u16 = 0b1_1100;
    let position = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Decoded::Input(match button & !MODIFIERS {
        0 if button == 0 => Input::Click(position),
        0 | 32 => Input::Drag(position),
        64 => Input::Wheel(-1),
        65 => Input::Wheel(1),
        _ => return None,
    }))
}

/// What follows `Esc ]`: a number, a semicolon, and text up to a bell or `Esc \`.
fn report(bytes: &[u8]) -> Shape {
    let has_text = bytes.contains(&b';');
    match bytes {
        [text @ .., BELL] | [text @ .., ESC, b'\\'] if has_text => {
            Shape::Known(background_in(&String::from_utf8_lossy(text)).map(Decoded::Background))
        }
        [b';'] => Shape::NoSequence,
        [] | [.., b'0'..=b'9'] => Shape::Unfinished,
        [.., ESC | b' '..=b'~'] if has_text => Shape::Unfinished,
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

    /// `$` stands for Esc, `|` for the end of a read, and `_` for a long pause.
    fn decoded_by(mut decoder: Decoder, keys: &[u8]) -> String {
        let mut seen = Vec::new();
        let mut send = |decoded| {
            seen.push(match decoded {
                Decoded::Input(Input::Key(key)) => key.to_string(),
                Decoded::Input(Input::Click(at)) => format!("Click{at}"),
                Decoded::Input(Input::Drag(at)) => format!("Drag{at}"),
                Decoded::Input(other) => format!("{other:?}"),
                Decoded::EscAnd(key) => format!("Esc+{key}"),
                Decoded::Background(colour) => format!("{colour:?}"),
            })
        };
        let keys: Vec<u8> = keys.iter().map(|&key| if key == b'$' { ESC } else { key }).collect();
        for burst in keys.split(|&key| key == b'_') {
            for read in burst.split(|&key| key == b'|') {
                decoder.feed(read, &mut send);
            }
            if decoder.patience().is_some() {
                decoder.give_up(&mut send);
            }
            assert_eq!(decoder.patience(), None);
        }
        seen.join(" ")
    }

    fn decoded(keys: &str) -> String {
        decoded_by(Decoder::default(), keys.as_bytes())
    }

    const SEQUENCES: [(&str, &str); 22] = [
        ("[<0;14;5M", "Click(13, 4) "),
        ("[<0;14;5m", ""),
        ("[<16;14;5M", "Drag(13, 4) "),
        ("[<32;14;5M", "Drag(13, 4) "),
        ("[<64;14;5M", "Wheel(-1) "),
        ("[<0;0;99999M", ""),
        ("[M 12", "Click(16, 17) "),
        ("[32;14;5M", "Click(13, 4) "),
        ("[3~", "Delete "),
        ("[15;2~", "F5 "),
        ("[24~", "F12 "),
        ("[[A", "F1 "),
        ("[99;5u", "Ctrl-C "),
        ("[?62;4c", ""),
        ("]10;rgb:11/22/33$\\", ""),
        ("]11;rgb:1e1e/2f2f/f\x07", "[30, 47, 255] "),
        ("OS", "F4 "),
        ("[A", "Up "),
        ("[1;5C", "Right "),
        ("[1;2B", "Shift-down "),
        ("OD", "Left "),
        ("[200~quit 12é$[201~", "Paste(\"quit 12é\") "),
    ];

    #[test]
    fn the_answer_about_the_background_is_not_typed_into_the_board() {
        assert_eq!(decoded("$]11;rgb:1e1e/2f2f/f$\\5"), "[30, 47, 255] 5");
        assert_eq!(decoded("$|]11;rgb:00/00/00$|\\"), "[0, 0, 0]");
    }

    #[test]
    fn a_sequence_means_the_same_wherever_a_read_ends() {
        for (sequence, meaning) in SEQUENCES {
            let whole = format!("é${sequence}7").into_bytes();
            for cut in 0..whole.len() {
                let keys = [&whole[..cut], b"|", &whole[cut..]].concat();
                assert_eq!(decoded_by(Decoder::default(), &keys), format!("é {meaning}7"));
            }
        }
    }

    #[test]
    fn no_sequence_that_is_split_after_its_start_types_anything_however_long_the_gap() {
        let cut_short = [("[200~12_", "Paste(\"12\") "), ("[<0;14_", "")];
        for (sequence, meaning) in SEQUENCES.into_iter().chain(cut_short) {
            assert_eq!(decoded(&format!("$_{sequence}7")), format!("Esc {meaning}7"));
            if let [b'[', b'0'..=b'9' | b'<', ..] = sequence.as_bytes() {
                assert_eq!(
                    decoded(&format!("$[_{}7", &sequence[1..])),
                    format!("Alt-[ {meaning}7")
                );
            }
        }
    }

    #[test]
    fn what_a_person_types_after_esc_passes() {
        for keys in ["]1", "$5", "$[", "$]]", "$[5", "$_]4c", "$_[[", "$$", "$_[c", "$Oc", "$é"] {
            let one_by_one: Vec<String> = keys.chars().map(String::from).collect();
            let expected = one_by_one.join(" ").replace("_ ", "").replace('$', "Esc");
            assert_eq!(decoded(&one_by_one.join("|")), expected);
        }
        assert_eq!(decoded("$3$]5"), "Alt-3 Alt-] 5");
        assert_eq!(decoded("$$[A$\x7f"), "Esc Up Alt-Backspace");
    }

    #[test]
    fn no_key_with_alt_swallows_the_keys_after_it() {
        let printable = || (b'!'..=b'~').map(char::from).filter(|key| !"$|_".contains(*key));
        for first in printable() {
            // Only a mouse report begins as Esc [ <.
            for next in printable().filter(|&next| (first, next) != ('[', '<')) {
                let expected = format!("Alt-{first} {next} 5 Ctrl-C");
                assert_eq!(decoded(&format!("${first}_{next}|5|\x03")), expected);
            }
        }
    }

    #[test]
    fn under_a_multiplexer_a_key_that_comes_with_esc_is_kept() {
        for (keys, meaning) in [
            ("$5c", "Esc+5 c"),
            ("$\r", "Esc+Enter"),
            ("$é", "Esc+é"),
            ("$[_5", "Esc+[ 5"),
            ("$O", "Esc+O"),
            ("$$[A", "Esc Up"),
        ] {
            let joining = Decoder { joins_esc: true, ..Decoder::default() };
            assert_eq!(decoded_by(joining, keys.as_bytes()), meaning);
        }
    }

    #[test]
    fn ctrl_c_is_heard_after_any_bytes() {
        assert_eq!(decoded("$[200~12|\x03"), "Paste(\"12\") Ctrl-C");
        let mut dice = crate::coach::Dice::new([10; 4]);
        let bytes = b"$$$[[]O;<M~0123\x07\\|\xc3\xa9\xff";
        for _ in 0..5000 {
            let mut keys: Vec<u8> = (0..12).map(|_| bytes[dice.below(bytes.len())]).collect();
            keys.extend(b"_\x03");
            assert!(decoded_by(Decoder::default(), &keys).ends_with("Ctrl-C"), "{keys:?}");
        }
    }
}
