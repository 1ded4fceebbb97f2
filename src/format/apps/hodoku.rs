//! HoDoKu's library line, `:technique:digits:cells:deleted:…`, and its short form `cells:deleted`.

use crate::board::{Cell, Digit, DigitSet};
use crate::format::{Outcome, Place, Places, bail, grids::line, quoted};

pub fn read(start: Place, text: &str) -> Option<Outcome> {
    text.find(':')?;
    let (cells, deleted) = match text.trim().split(':').collect::<Vec<_>>()[..] {
        ["", _, _, cells, deleted, ..] if cells.len() > 9 && !cells.starts_with(' ') => {
            (cells, deleted)
        }
        // One number after plain cells is a count of solutions.
        [cells, deleted] | [cells, deleted, ""]
            if line::is_run(cells)
                && (cells.contains('+') || deleted.contains(' '))
                && deleted.split_whitespace().all(|word| candidate(word).is_some()) =>
        {
            (cells, deleted)
        }
        _ => return None,
    };
    Some(position(Places::new(text, start), cells, deleted))
}

/// The board with every legal candidate but the deleted ones. The step after them is not taken.
fn position(mut places: Places<'_>, cells: &str, deleted: &str) -> Outcome {
    let mut record = line::run(places.of(cells), cells)?;
    let board = record.board_mut();
    for cell in Cell::ALL {
        board.set_notes(cell, board.legal_digits(cell));
    }
    for word in deleted.split_whitespace() {
        let Some((cell, digit)) = candidate(word) else {
            bail!(places.of(word), "{} is not a candidate as digit, row and column", quoted(word));
        };
        let rules = board.rules();
        if !rules.cells().contains(cell) || !rules.digits().contains(digit) {
            bail!(places.of(word), "{} is no candidate on a {} board", quoted(word), rules.size());
        }
        board.set_notes(cell, board.note_set(cell) - DigitSet::only(digit));
    }
    Ok(record)
}

fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let three: [u8; 3] = word.as_bytes().try_into().ok()?;
    let [digit, row, column] = three.map(|byte| Digit::from_char(byte.into()));
    Some((Cell::new(row?.index(), column?.index())?, digit?))
}
