//! Solo, from Simon Tatham's puzzle collection: game ids such as `3x3:a5_3c7…`, and saved games.

use super::link::Link;
use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::{Outcome, Place, Record, bail, error, grids::line, is_number, quoted, variant};

/// The puzzle of a game id, if the text is one.
pub fn id(start: Place, text: &str) -> Option<Outcome> {
    let text = text.trim();
    // Parameters are a few characters, and start with a size.
    let end = text.bytes().take(16).position(|byte| matches!(byte, b':' | b'#'))?;
    let (parameters, rest) = (&text[..end], &text[end + 1..]);
    let description = rest.split(char::is_whitespace).next()?;
    // A time or a line's number has a colon too, but not runs of blanks between its digits.
    let is_coded =
        description.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
            && description.split(char::is_numeric).filter(|run| !run.is_empty()).count() > 3
            && !(description.len() == 81 && line::is_run(description));
    let is_id = match parameters.as_bytes() {
        [b'2'..=b'9', b'x', b'1'..=b'9', ..] | [b'4'..=b'9', b'j', ..] => description.len() > 1,
        [b'2'..=b'5'] | [b'2'..=b'5', b'a'..=b'z', ..] | [b'1', _, b'j', ..] => is_coded,
        _ => false,
    };
    let is_word = parameters.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_id && is_word && rest.len() > 5 && !rest.contains('.')).then(|| match &text[end..=end] {
        "#" => bail!(start, "this is a random seed, which only Solo can use: copy the game id"),
        _ => puzzle(start, parameters, description).map_err(|error| error.on_line(start.line)),
    })
}

pub fn link(link: &Link<'_>) -> Option<Outcome> {
    id(link.start, link.text.split_once('#').filter(|_| link.page.ends_with("solo.html"))?.1)
}

fn puzzle(start: Place, parameters: &str, description: &str) -> Outcome {
    // The size is that of a box: `3x3`, or just `3`.
    let (wide, high, flags) = match *parameters.as_bytes() {
        [wide @ b'1'..=b'9', b'x', high @ b'1'..=b'9', ..] => (wide, high, &parameters[3..]),
        [side @ b'1'..=b'9', ..] => (side, side, &parameters[1..]),
        _ => bail!("{} is not a size of Solo's", quoted(parameters)),
    };
    let variants = [('j', "jigsaw"), ('k', "killer"), ('x', "diagonal")];
    if let Some((_, kind)) = variants.into_iter().find(|(flag, _)| flags.contains(*flag)) {
        return Err(variant::refuse(kind));
    } else if (wide, high) != (b'3', b'3') {
        return Err(variant::refuse_side(usize::from((wide - b'0') * (high - b'0'))));
    }
    let (mut values, mut after_digit) = (Vec::with_capacity(81), false);
    for symbol in description.chars() {
        match (symbol, values.len()) {
            (_, 1000..) => bail!("far more than 81 cells in a Solo id"),
            ('1'..='9', _) if !after_digit => values.push(symbol as u8 - b'0'),
            ('a'..='z', count) => values.resize(count + usize::from(symbol as u8 - b'a') + 1, 0),
            ('_', _) => {}
            (_, count) => bail!("unexpected {} after {count} cells", quoted(&symbol.to_string())),
        }
        after_digit = symbol.is_ascii_digit();
    }
    line::of_values(start, &values)
}

/// The key and value of a saved game's `KEY:length:value` line.
fn entry(text: &str) -> Option<(&str, &str)> {
    let (key, (length, value)) =
        text.split_once(':').and_then(|(k, v)| Some((k, v.split_once(':')?)))?;
    let is_key = !key.is_empty() && key.trim().bytes().all(|byte| byte.is_ascii_uppercase());
    (is_key && is_number(length)).then(|| (key.trim(), value.trim()))
}

pub fn is_entry(text: &str) -> bool {
    entry(text).is_some()
}

/// The position of a saved game. Moves that were undone are left out.
pub fn save(start: Place, text: &str) -> Outcome {
    let entries = || text.lines().zip(start.line..).filter_map(|(l, at)| Some((entry(l)?, at)));
    let value = |wanted: &str| match entries().find(|((key, _), _)| *key == wanted) {
        Some(((_, value), _)) => Ok(value),
        None => bail!("this saved game has no {wanted} line"),
    };
    if value("GAME")? != "Solo" {
        bail!("this is a saved game of {}, not of Solo", quoted(value("GAME")?));
    }
    let clues = puzzle(start, value("CPARAMS").or_else(|_| value("PARAMS"))?, value("DESC")?)?;
    let moves = || entries().filter(|((key, _), _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let states = value("STATEPOS")?.parse().ok().filter(|n| (1..=moves().count() + 1).contains(n));
    let Some(states) = states else { bail!("this saved game lacks some of its moves") };
    let mut board = clues.board().clone();
    for ((key, text), number) in moves().take(states - 1) {
        if key == "RESTART" {
            board = clues.board().clone();
        } else if play(&mut board, text).is_none() {
            return Err(error!("{} is not a move of Solo's", quoted(text)).on_line(number));
        }
    }
    Ok(Record::at(start.line, board))
}

fn play(board: &mut Board, text: &str) -> Option<()> {
    let (kind, numbers) = text.split_at_checked(1)?;
    let number = |text: &str| text.parse::<u8>().ok().filter(|&value| value <= 9);
    match (kind, &numbers.split_terminator(',').map(number).collect::<Option<Vec<_>>>()?[..]) {
        ("M", []) => {
            for cell in Cell::ALL {
                board.set_notes(cell, DigitSet::ALL);
            }
        }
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
