//! Telling a paste from typing where the terminal sends both as keys.
//!
//! Keys that come together are gathered, and then judged by what they spell. A key that comes
//! alone is passed on at once.

use std::mem;
use std::time::Duration;

use super::inbox::Decoded;
use super::key::Key;
use super::screen::Input;
use super::view::View;
use crate::board::Cell;
use crate::copy::MOST_SPARE_KEYS;
use crate::game::Mode;
use crate::{format, store};

/// The pieces of a paste follow each other faster than this, and a person's keys do not.
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// The cells of the smallest board.
const FEWEST_KEYS: usize = 16;
/// So many words are a text, and no run of commands.
const FEWEST_WORDS: usize = 4;

/// The keys that have come together so far.
#[derive(Default)]
pub struct Gatherer {
    text: String,
}

impl Gatherer {
    pub fn take(&mut self, decoded: Decoded, send: &mut impl FnMut(Decoded)) {
        match decoded {
            Decoded::Input(Input::Key(Key::Char(symbol))) => self.text.push(symbol),
            Decoded::Input(Input::Key(Key::Enter)) => self.text.push('\n'),
            Decoded::Input(Input::Key(Key::Tab)) => self.text.push('\t'),
            other => {
                self.end(send);
                send(other);
            }
        }
    }

    /// For when all that had come is taken.
    pub fn pause(&mut self, send: &mut impl FnMut(Decoded)) {
        if self.text.chars().nth(1).is_none() {
            self.end(send);
        }
    }

    /// How long to wait for more before calling [`end`](Self::end).
    pub fn patience(&self) -> Option<Duration> {
        (!self.text.is_empty()).then_some(LONGEST_GAP)
    }

    pub fn end(&mut self, send: &mut impl FnMut(Decoded)) {
        let text = mem::take(&mut self.text);
        if text.len() >= FEWEST_KEYS || is_an_address(&text) {
            return send(Decoded::Input(Input::Burst(text)));
        }
        for key in keys(&text) {
            send(Decoded::Input(key));
        }
    }
}

pub fn keys(text: &str) -> impl Iterator<Item = Input> {
    text.chars().map(|symbol| Input::Key(key(symbol)))
}

fn key(symbol: char) -> Key {
    match symbol {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::Char(symbol),
    }
}

/// The text to paste, unless the burst is typing. `is_in_a_field` says that text is being typed.
pub fn as_a_paste(text: &str, is_in_a_field: bool, view: &View<'_>) -> Option<String> {
    let is_a_paste = if is_in_a_field {
        text.trim().contains('\n') && format::holds_a_board(text)
    } else {
        is_an_address(text) || is_prose(text) || is_a_pasted_board(text, view)
    };
    is_a_paste.then(|| without_the_call(text).to_owned())
}

/// VS Code drops `& 'C:\My Boards\a.sdk'` where it expects PowerShell.
fn without_the_call(text: &str) -> &str {
    text.strip_prefix("& ").filter(|path| store::is_dropped(path)).unwrap_or(text)
}

/// A path or a link.
fn is_an_address(text: &str) -> bool {
    let is_a_link = ["https://", "http://"].iter().any(|it| text.trim_start().starts_with(it));
    is_a_link || (text.len() > 2 && store::is_dropped(without_the_call(text)))
}

fn is_prose(text: &str) -> bool {
    let is_a_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    text.split([' ', '\n']).filter(is_a_word).count() >= FEWEST_WORDS && text.contains(' ')
}

fn is_a_pasted_board(text: &str, view: &View<'_>) -> bool {
    let digit_keys = &view.editor.settings().digit_keys;
    let typed: String = text.chars().map(|symbol| digit_keys.plain(symbol)).collect();
    let is_a_cell = |symbol: char| symbol.is_ascii_digit() || ". ,-".contains(symbol);
    // Whoever types with `digit_keys` has no use for Shift, so between digits `-` is a paste's blank.
    let is_mixed = text.contains(|it: char| it.is_ascii_digit())
        && text.contains(|it: char| it.is_ascii_punctuation() && digit_keys.plain(it) != it);
    let is_pasted = if is_mixed {
        true
    } else if typed.chars().all(|it| is_a_cell(it) || "+\n".contains(it)) {
        !is_a_copy(typed.chars().filter(|&it| is_a_cell(it)).count(), view)
    } else {
        has_a_layout(&typed, view)
    };
    is_pasted && format::holds_a_board(text)
}

/// Whether so many digits and blanks make sense as keys now. Then they are typing, however fast.
fn is_a_copy(count: usize, view: &View<'_>) -> bool {
    let game = view.editor.game();
    let cells = game.rules().size().cell_count();
    let awaits_a_grid = match game.mode() {
        Mode::Answer | Mode::Regions | Mode::Cages => true,
        Mode::Clues if game.cursor() == Cell::FIRST => true,
        _ => view.editor.begins_a_board_with(count),
    };
    count < cells || (awaits_a_grid && count <= cells + MOST_SPARE_KEYS)
}

/// Whether it has what nobody types among digits: a frame, a caption, or tabs or letters for cells.
fn has_a_layout(text: &str, view: &View<'_>) -> bool {
    let is_no_key = |symbol| view.action(key(symbol)).is_none() && !",-".contains(symbol);
    let has_a_caption = text
        .split_whitespace()
        .any(|word| word.len() > 2 && word.chars().all(char::is_alphabetic) && text.contains(' '));
    text.chars().any(is_no_key)
        || has_a_caption
        || text.matches(['\t', 'x', 'X']).count() >= FEWEST_KEYS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_key_waits_for_nothing_and_the_pieces_of_a_drop_are_joined() {
        let (mut gatherer, mut sent) = (Gatherer::default(), Vec::new());
        let mut send = |decoded| sent.push(decoded);
        for (piece, waits) in
            [("/", false), ("é", false), ("'/my ", true), ("a", true), ("'", true)]
        {
            for input in keys(piece) {
                gatherer.take(Decoded::Input(input), &mut send);
            }
            gatherer.pause(&mut send);
            assert_eq!(gatherer.patience().is_some(), waits, "{piece}");
        }
        gatherer.take(Decoded::Input(Input::Key(Key::Up)), &mut send);
        let last = [Input::Burst("'/my a'".to_owned()), Input::Key(Key::Up)];
        assert_eq!(sent, Vec::from_iter(keys("/é").chain(last).map(Decoded::Input)));
    }
}
