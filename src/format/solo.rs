//! Solo, from Simon Tatham's puzzle collection: game ids such as `3x3:a5_3c7…`, and saved games.

use super::text::{is_number, quoted};
use super::{Outcome, ReadError, Record, variant};
use crate::board::{Board, Cell, Digit, DigitSet, Grid};

/// The puzzle of a game id, if the text is one.
pub fn id(number: usize, text: &str) -> Option<Outcome> {
    let text = text.trim();
    // Parameters are a few characters, and start with a size.
    let end = text.bytes().take(16).position(|byte| matches!(byte, b':' | b'#'))?;
    let (parameters, description) = (&text[..end], &text[end + 1..]);
    let is_id = matches!(
        parameters.as_bytes(),
        [b'2'..=b'9', b'x', b'1'..=b'9', ..] | [b'4'..=b'9', b'j', ..]
    ) && parameters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && description.len() > 5
        && !description.starts_with(' ')
        && !description.contains('.');
    let description = description.split_whitespace().next().unwrap_or_default();
    let outcome = match text.as_bytes()[end] {
        _ if !is_id => return None,
        b'#' => Err(ReadError::new(
            "this is a Solo random seed, which only Solo can turn into a puzzle: copy the game id",
        )),
        _ => puzzle(parameters, description).map(|board| Record::at(number, board)),
    };
    Some(outcome.map_err(|error| error.on_line(number)))
}

fn puzzle(parameters: &str, description: &str) -> Result<Board, ReadError> {
    let (size, flags) = parameters.split_at_checked(3).unwrap_or((parameters, ""));
    for (flag, kind) in [('j', "jigsaw"), ('k', "killer")] {
        if parameters.contains(flag) {
            return Err(variant::refuse(kind));
        }
    }
    match *size.as_bytes() {
        _ if flags.contains('x') => return Err(variant::refuse("diagonal")),
        [b'3', b'x', b'3'] => {}
        [wide @ b'1'..=b'9', b'x', high @ b'1'..=b'9'] => {
            return Err(variant::refuse_side(usize::from((wide - b'0') * (high - b'0'))));
        }
        _ => return Err(ReadError::new(format!("{} is not a size of Solo's", quoted(size)))),
    }

    let mut values = Vec::with_capacity(81);
    let mut after_digit = false;
    for symbol in description.chars() {
        match symbol {
            '1'..='9' if !after_digit => values.push(symbol as u8 - b'0'),
            'a'..='z' => values.resize(values.len() + usize::from(symbol as u8 - b'a') + 1, 0),
            '_' => {}
            _ => {
                let (found, count) = (quoted(&symbol.to_string()), values.len());
                return Err(ReadError::new(format!(
                    "unexpected {found} after {count} cells of a Solo id"
                )));
            }
        }
        after_digit = symbol.is_ascii_digit();
        if values.len() > 1000 {
            return Err(ReadError::new("far more than 81 cells in a Solo id"));
        }
    }
    let grid = values[..].try_into().ok().and_then(Grid::from_values);
    grid.map(Board::from).ok_or_else(|| ReadError::new(variant::wrong_count(values.len())))
}

/// The key and value of a saved game's `KEY:length:value` line.
pub fn save_entry(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let is_key =
        !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b' ');
    (is_key && is_number(length)).then(|| (key.trim(), value.trim()))
}

/// The position of a saved game that starts on line `first`. Moves that were undone are left out.
pub fn save(first: usize, text: &str) -> Outcome {
    let entries =
        || text.lines().zip(first..).filter_map(|(line, number)| Some((save_entry(line)?, number)));
    let value = |wanted: &str| {
        let found = entries().find(|((key, _), _)| *key == wanted).map(|((_, value), _)| value);
        found.ok_or_else(|| ReadError::new(format!("this saved game has no {wanted} line")))
    };
    let game = value("GAME")?;
    if game != "Solo" {
        return Err(ReadError::new(format!(
            "this is a saved game of {}, not of Solo",
            quoted(game)
        )));
    }
    let mut board = puzzle(value("CPARAMS").or_else(|_| value("PARAMS"))?, value("DESC")?)?;
    let moves = || entries().filter(|((key, _), _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let played = value("STATEPOS")?.parse::<usize>().ok().and_then(|states| states.checked_sub(1));
    let played = played.filter(|&played| played <= moves().count());
    let played = played.ok_or_else(|| ReadError::new("this saved game lacks some of its moves"))?;
    for ((key, text), number) in moves().take(played) {
        if key == "RESTART" {
            board = Board::from(*board.clues());
        } else if play(&mut board, text).is_none() {
            return Err(
                ReadError::new(format!("{} is not a move of Solo's", quoted(text))).on_line(number)
            );
        }
    }
    Ok(Record::at(first, board))
}

fn play(board: &mut Board, text: &str) -> Option<()> {
    if text == "M" {
        Cell::ALL.into_iter().for_each(|cell| board.set_notes(cell, DigitSet::ALL));
        return Some(());
    }
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers =
        numbers.split(',').map(|number| number.parse::<u8>().ok().filter(|&value| value <= 9));
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("P", &[column, row, value @ 1..=9]) => {
            let cell = Cell::new(row.into(), column.into())?;
            let toggled = board.note_set(cell).bits() ^ 1 << (value - 1);
            board.set_notes(cell, DigitSet::from_bits(toggled));
        }
        ("R" | "P", &[column, row, value]) => {
            board.set_entry(Cell::new(row.into(), column.into())?, Digit::new(value));
        }
        ("S", values) if values.len() == 81 => {
            for (cell, &value) in Cell::ALL.into_iter().zip(values) {
                board.set_entry(cell, Digit::new(value));
            }
        }
        _ => return None,
    }
    Some(())
}
