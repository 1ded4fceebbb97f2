//! Every notation, written out here from one puzzle and one game of it.

mod answers;
mod clues;
mod encodings;
mod games;
mod grids;
mod lines;
mod links;
mod lists;
mod maps;
mod packed;
mod properties;
mod rules;
mod sheets;
mod streams;
mod surroundings;
mod trees;
mod variants;
mod xml;

use super::{Format, Reader, Record};
use crate::board::testing::{BOX_CONFLICT, CLASSIC, SOLVED, cell, digit, grid};
use crate::board::{Board, Cell, DigitSet, Rules};

/// Each board's digits, or its error.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    Reader::new(input.as_ref())
        .map(|item| {
            item.map_or_else(|e| e.to_string(), |record| record.board().digits().to_string())
        })
        .collect()
}

/// Each board under whatever rules it has, or its error.
fn with_any_rules(text: &str) -> Vec<Result<Record, String>> {
    let reader = Reader::new(text.as_bytes()).with_any_rules();
    reader.map(|item| item.map_err(|error| error.to_string())).collect()
}

/// The input is this board, and nothing had to be assumed.
#[track_caller]
fn is_board(text: &str, board: &Board) {
    let items = with_any_rules(text);
    let is_it = matches!(&items[..], [Ok(it)] if it.board() == board && it.warnings().is_empty());
    assert!(is_it, "{:?} from\n{text}", Vec::from_iter(items.iter().map(summary)));
}

/// Like `is_refused`, but not merely for having other rules.
#[track_caller]
fn is_faulty(text: &str, words: &str) {
    let items = with_any_rules(text);
    let is_it = matches!(&items[..], [Err(error)] if error.contains(words));
    assert!(is_it, "{:?} from\n{text}", Vec::from_iter(items.iter().map(summary)));
}

fn summary(item: &Result<Record, String>) -> String {
    match item {
        Ok(it) => format!("{} {} {:?}", it.board().rules(), it.board().digits(), it.warnings()),
        Err(error) => error.clone(),
    }
}

fn classic_under(rules: Rules) -> Board {
    Board::from(grid(CLASSIC)).under(rules)
}

#[track_caller]
fn only(input: impl AsRef<[u8]>) -> Record {
    let mut items: Vec<_> = Reader::new(input.as_ref()).collect();
    let shown = String::from_utf8_lossy(input.as_ref());
    assert!(matches!(items[..], [Ok(_)]), "{:?} from\n{shown}", read(&input));
    items.remove(0).unwrap()
}

/// The input is the classic puzzle, and nothing had to be assumed.
#[track_caller]
fn is_classic(input: impl AsRef<[u8]>) {
    let (record, shown) = (only(&input), String::from_utf8_lossy(input.as_ref()));
    assert_eq!(record.board().digits().to_string(), CLASSIC, "from\n{shown}");
    assert_eq!(*record.board(), Board::from(grid(CLASSIC)), "from\n{shown}");
    assert!(record.warnings().is_empty(), "{:?} from\n{shown}", record.warnings());
}

/// The input gives one error and nothing else, and the error has these words.
#[track_caller]
fn is_refused(input: impl AsRef<[u8]>, words: &str) {
    let items = read(&input);
    let shown = String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(2000)]);
    assert!(matches!(&items[..], [error] if error.contains(words)), "{items:?} from\n{shown}");
}

/// A board's nine rows. In the pattern each `c` is a cell, and `#` is the row's number.
fn rows(board: &str, pattern: &str, blank: &str) -> Vec<String> {
    let row = |at: usize| {
        let mut cells = board[9 * at..].chars();
        let fill = |symbol| match symbol {
            'c' => cells.next().unwrap().to_string().replace('.', blank),
            '#' => (at + 1).to_string(),
            _ => String::from(symbol),
        };
        pattern.chars().map(fill).collect::<String>() + "\n"
    };
    (0..9).map(row).collect()
}

fn classic(pattern: &str, blank: &str) -> String {
    rows(CLASSIC, pattern, blank).concat()
}

/// The rows with a line between their bands.
fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

fn with(board: &str, at: usize, symbol: &str) -> String {
    format!("{}{symbol}{}", &board[..at], &board[at + 1..])
}

fn notes(board: &Board, name: &str) -> String {
    board.note_set(cell(name)).to_string()
}

/// The classic puzzle with 4 entered in r1c3, and 2 and 6 noted in r1c4.
fn game() -> Board {
    let mut board = Board::from(grid(CLASSIC));
    board.set_entry(cell("r1c3"), Some(digit(4)));
    board.set_notes(cell("r1c4"), DigitSet::from_iter([digit(2), digit(6)]));
    board
}

fn with_candidates(mut board: Board) -> Board {
    for cell in Cell::ALL {
        board.set_notes(cell, board.legal_digits(cell));
    }
    board
}

/// A framed grid of each cell's word.
fn pencilled(word: impl Fn(Cell) -> String) -> String {
    let row = |cells: &[Cell]| {
        let three =
            |cells: &[Cell]| cells.iter().map(|&c| format!("{:6} ", word(c))).collect::<String>();
        format!("| {}|\n", cells.chunks(3).map(three).collect::<Vec<_>>().join("| "))
    };
    let rule = ":----------------------+----------------------+----------------------:";
    format!(
        ".---.---.---.\n{}'---'---'---'\n",
        banded(Cell::ALL.chunks(9).map(row).collect(), rule)
    )
}

fn shown(board: &Board, cell: Cell) -> String {
    board.digits().get(cell).map_or(board.note_set(cell), DigitSet::only).to_string()
}
