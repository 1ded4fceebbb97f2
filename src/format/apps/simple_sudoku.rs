//! The moves that follow the grid in Simple Sudoku's `.ss`.

use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::collect::Collector;
use crate::format::grids::{cells::digit_set, pending::Part};
use crate::format::{Line, error, is_number, quoted};

/// Takes `I265`, `E480123`, or another letter among such moves, and plays it on the last grid.
pub fn play(collector: &mut Collector, line: &Line<'_>) -> bool {
    let (text, is_listing) = (line.text.trim(), matches!(collector.game.part, Part::Moves(_)));
    let numbers =
        text.strip_prefix(|c| matches!((c, is_listing), ('I' | 'E', _) | ('A'..='W', true)));
    let is_move = |numbers: &str| is_number(numbers) && (3..=13).contains(&numbers.len());
    if !numbers.is_some_and(is_move) || collector.is_mid_grid() {
        return false;
    }
    collector.end_stack();
    let game = &mut collector.game;
    if game.held.is_empty() {
        return false;
    }
    let mut removed = match std::mem::take(&mut game.part) {
        Part::Moves(removed) => removed,
        _ => Vec::new(),
    };
    let illegal = || error!("{} is not a Simple Sudoku move on this board", quoted(text));
    game.update(|board| {
        apply(board, &mut removed, text).ok_or_else(|| illegal().on_line(line.number))
    });
    game.part = Part::Moves(removed);
    true
}

/// `I`, a cell from 00 to 80 and a digit; or `E`, a cell, a counter and the candidates removed.
/// `removed` is empty until the first `E`, and only from then on does the board have notes.
fn apply(board: &mut Board, removed: &mut Vec<DigitSet>, text: &str) -> Option<()> {
    let cell = *Cell::ALL.get(text.get(1..3)?.parse::<usize>().ok()?)?;
    if !board.rules().cells().contains(cell) {
        return None;
    }
    if let [b'I', _, _, value] = *text.as_bytes() {
        let digit = Digit::from_char(value.into());
        if digit.is_some_and(|digit| !board.rules().digits().contains(digit)) {
            return None;
        }
        board.set_entry(cell, digit);
        if board.digits().get(cell) != digit {
            return None;
        }
    } else {
        let digits = digit_set(text.strip_prefix('E')?.get(4..)?)?;
        if !digits.is_subset(board.rules().digits()) {
            return None;
        }
        removed.resize(81, DigitSet::EMPTY);
        removed[cell.index()] |= digits;
    }
    for (cell, &removed) in Cell::ALL.into_iter().zip(&*removed) {
        board.set_notes(cell, board.legal_digits(cell) - removed);
    }
    Some(())
}
