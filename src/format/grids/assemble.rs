//! Making a board of its cells: which digits are clues, entries or notes.

use super::cells::{Field, MINUS_ONE, Mark, NOTHING};
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Rules, Size};
use crate::format::{Outcome, ReadError, Record, bail, error};

/// The board of 81 fields, or of as many as a small one has.
pub fn board(fields: &[Field]) -> Outcome {
    let (size, cells) = (size_of(fields), || size_of(fields).cells().iter().zip(fields));
    let count = |is: fn(Mark) -> bool| fields.iter().filter(|field| is(field.mark)).count();
    let blanks = count(|mark| matches!(mark, Mark::Blank(_)));
    let givens = count(|mark| matches!(mark, Mark::Given(_)));
    let entries = count(|mark| matches!(mark, Mark::Entry(_)));
    let lists = count(|mark| matches!(mark, Mark::Notes(notes) if notes.len() > 1));
    let own_blanks = blanks_of(fields).filter(|blank| !blank.1.text.is_empty()).count();

    // A few odd symbols, or doubled or decorated digits, are slips of the finger, not a notation.
    let is_pencilled = lists >= if blanks == 0 { 2 } else { 9 };
    let is_stray = |field: &Field| match field.mark {
        Mark::Notes(_) => !is_pencilled,
        Mark::Given(_) => givens < 9,
        Mark::Blank(_) => !field.text.is_empty() && !(9..81).contains(&own_blanks),
        mark => mark == Mark::Other,
    };
    if let Some((cell, field)) = cells().find(|(_, field)| is_stray(field)) {
        return Err(field.stray(cell));
    }
    check_blanks(fields)?;

    let mut board = Board::default();
    if size != Size::Nine {
        if let Some((cell, field)) = cells().find(|(_, field)| !field.fits(size)) {
            let (found, side) = (field.digits(), size.side());
            bail!(field.place, "{cell} holds {found}, but a {size} board has only 1-{side}");
        }
        board = board.under(Rules::of_size(size));
    }
    let mut singles = Vec::new();
    for (cell, field) in cells() {
        match field.mark {
            Mark::Given(digit) => board.set_clue(cell, Some(digit)),
            Mark::Entry(digit) => board.set_entry(cell, Some(digit)),
            Mark::Digit(digit) => singles.push((cell, digit)),
            Mark::Notes(notes) => match notes.single() {
                Some(digit) => singles.push((cell, digit)),
                None => board.set_notes(cell, notes),
            },
            Mark::Blank(_) | Mark::Other => {}
        }
    }
    let unplaced = if !is_pencilled {
        CellSet::EMPTY
    } else if givens > 0 && entries > 0 {
        CellSet::ALL
    } else {
        lone_candidates(&board, &singles)
    };
    for (cell, digit) in singles {
        match (unplaced.contains(cell), givens) {
            (true, _) => board.set_notes(cell, DigitSet::only(digit)),
            (false, 0) => board.set_clue(cell, Some(digit)),
            (false, _) => board.set_entry(cell, Some(digit)),
        }
    }

    let record = Record::at(fields[0].place.line, board);
    Ok(match blanks_of(fields).next().filter(|_| blanks == 1) {
        None | Some((_, _, '.' | NOTHING)) => record,
        Some((cell, _, symbol)) => {
            record.with_warning(format!("{} in {cell} is read as a blank", describe(symbol)))
        }
    })
}

/// Fills a cell in as a saved game has it. Notes under a digit are stale.
pub fn fill(board: &mut Board, cell: Cell, digit: Option<Digit>, is_clue: bool, notes: DigitSet) {
    if is_clue {
        board.set_clue(cell, digit)
    } else {
        board.set_entry(cell, digit)
    }
    board.set_notes(cell, notes);
}

/// Enters the digits of `state` that are not clues.
pub fn enter_state(board: &mut Board, state: &Record) -> Result<(), ReadError> {
    for cell in Cell::ALL {
        match (board.clues().get(cell), state.board().digits().get(cell)) {
            (Some(clue), Some(digit)) if clue != digit => {
                let error = error!("{cell} is {digit} here, but the puzzle's clue is {clue}");
                return Err(error.on_line(state.line()));
            }
            (_, digit) => board.set_entry(cell, digit),
        }
    }
    Ok(())
}

/// Of the cells that show one digit, those whose digit a peer still has as a note: had it been
/// placed, that note would be gone. If that is most of them, the notes were just never tidied.
pub fn lone_candidates(board: &Board, singles: &[(Cell, Digit)]) -> CellSet {
    let is_noted = |cell: Cell, digit| {
        board.rules().peers(cell).iter().any(|peer| board.note_set(peer).contains(digit))
    };
    let lone: CellSet = singles.iter().filter(|s| is_noted(s.0, s.1)).map(|s| s.0).collect();
    if lone.len() > 9 && lone.len() * 2 > singles.len() { CellSet::EMPTY } else { lone }
}

fn size_of(fields: &[Field]) -> Size {
    Size::with_cell_count(fields.len()).unwrap_or_default()
}

fn blanks_of(fields: &[Field]) -> impl Iterator<Item = (Cell, &Field, char)> {
    let cells = size_of(fields).cells().iter().zip(fields);
    cells.filter_map(|(cell, field)| Some((cell, field, field.blank_symbol()?)))
}

/// A board has one symbol for its blanks. A second one is most likely a mistyped digit.
fn check_blanks(fields: &[Field]) -> Result<(), ReadError> {
    let symbols = || blanks_of(fields).map(|blank| blank.2);
    if symbols().min() == symbols().max() {
        return Ok(());
    }
    let uses = |symbol| symbols().filter(|&other| other == symbol).count();
    let usual = symbols().max_by_key(|&symbol| (uses(symbol), symbol == '.')).unwrap_or('.');
    let Some((cell, field, odd)) = blanks_of(fields).find(|b| b.2 != usual) else { return Ok(()) };
    let remark = if odd == '0' { "; only 1-9 are digits" } else { "" };
    let (odd, usual) = (describe(odd), describe(usual));
    bail!(field.place, "{cell} holds {odd}, but this board's other blanks hold {usual}{remark}")
}

fn describe(blank: char) -> String {
    match blank {
        NOTHING => "nothing".to_owned(),
        MINUS_ONE => "-1".to_owned(),
        ' ' => "a space".to_owned(),
        '?' => "'?' or NaN".to_owned(),
        _ => format!("'{blank}'"),
    }
}
