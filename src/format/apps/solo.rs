//! Solo, from Simon Tatham's puzzle collection: game ids such as `3x3:a5_3c7…`, and saved games.

use super::link::Link;
use super::setting::{self, Setting};
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Extra, Size};
use crate::format::grids::line;
use crate::format::{Outcome, Place, ReadError, Record, bail, error, is_number, quoted, variant};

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

/// The number that the text starts with, and the rest of it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn puzzle(start: Place, parameters: &str, description: &str) -> Outcome {
    // The size is the rows and columns of a box: `2x3`, or just `3`. A jigsaw's is its side: `9j`.
    let Some((rows, flags)) = leading_number(parameters) else {
        bail!("{} is not a size of Solo's", quoted(parameters))
    };
    let columns = if flags.contains('j') { 1 } else { rows };
    let (columns, flags) =
        flags.strip_prefix('x').and_then(leading_number).unwrap_or((columns, flags));
    let size = variant::size(rows * columns)?;
    let mut setting = Setting::of(size);
    let mut parts = description.trim_end_matches(',').split(',');
    let mut part = |what| parts.next().ok_or_else(|| error!("this Solo id lacks its {what}"));

    let mut board = Board::default();
    for (cell, value) in size.cells().iter().zip(values(size, part("clues")?, size.side())?) {
        board.set_clue(cell, Digit::new(value as u8));
    }
    if flags.contains('j') || rows == 1 || columns == 1 {
        setting.regions = Some(walled(size, part("regions")?)?);
    } else {
        let block = |cell: Cell| (cell.row() / rows, cell.column() / columns);
        setting.label_regions(&Vec::from_iter(size.cells().iter().map(block)))?;
    }
    if flags.contains('k') {
        let cages = walled(size, part("cages")?)?;
        let sums = values(size, part("sums")?, size.total())?;
        for cage in cages {
            setting.add_cage(cage, setting::sum_in(size, cage, &sums)?);
        }
    }
    if part("end").is_ok() {
        bail!("this Solo id has more parts than {} calls for", quoted(parameters));
    }
    setting.extras.extend(flags.contains('x').then_some(Extra::Diagonal));
    setting.record(start.line, board)
}

/// A number up to `most` for each cell. A letter stands for a run of zeros.
fn values(size: Size, code: &str, most: usize) -> Result<Vec<usize>, ReadError> {
    let (mut values, mut after_digit): (Vec<usize>, _) = (Vec::with_capacity(81), false);
    for symbol in code.chars() {
        let so_far = if after_digit { values.pop().unwrap_or(0) } else { 0 };
        let number = symbol.to_digit(10).map(|digit| 10 * so_far + digit as usize);
        match (symbol, number) {
            _ if values.len() > 1000 => bail!("far too many cells in a Solo id"),
            (_, Some(number)) if (1..=most).contains(&number) => values.push(number),
            ('a'..='z' | '_', _) => {
                values.extend(after_digit.then_some(so_far));
                let blanks = ('a'..=symbol).count();
                values.resize(values.len() + blanks, 0);
            }
            _ => bail!("unexpected {} after {} cells", quoted(&symbol.to_string()), values.len()),
        }
        after_digit = number.is_some();
    }
    if values.len() != size.cell_count() {
        bail!("{} cells instead of {}", values.len(), size.cell_count());
    }
    Ok(values)
}

/// The areas between walls. A letter is so many open edges and then a wall, and `_` just a wall.
fn walled(size: Size, code: &str) -> Result<Vec<CellSet>, ReadError> {
    let (side, mut is_open) = (size.side(), Vec::new());
    for symbol in code.chars().take(2 * size.cell_count()) {
        match symbol {
            'z' => is_open.extend([true; 25]),
            'a'..='y' | '_' => is_open.extend(('a'..=symbol).map(|_| true).chain([false])),
            _ => bail!("unexpected {} among the walls", quoted(&symbol.to_string())),
        }
    }
    // The edges within each row, those within each column, and one that ends the last run.
    let steps = || (0..side).flat_map(|line| (1..side).map(move |step| (line, step)));
    let within_rows = steps().map(|(row, column)| (row * side + column, 1));
    let within_columns = steps().map(|(column, row)| (row * side + column, side));
    if is_open.len() != 2 * side * (side - 1) + 1 {
        bail!("the walls of this Solo id do not fit its board: copy all of it again");
    }
    let mut labels = Vec::from_iter(0..size.cell_count());
    for ((at, back), _) in within_rows.chain(within_columns).zip(is_open).filter(|edge| edge.1) {
        let (old, new) = (labels[at], labels[at - back]);
        for label in labels.iter_mut().filter(|label| **label == old) {
            *label = new;
        }
    }
    Ok(setting::groups(size, &labels).into_iter().map(|(_, cells)| cells).collect())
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
    let size = board.rules().size();
    let number = |text: &str| text.parse::<u8>().ok().filter(|&it| usize::from(it) <= size.side());
    match (kind, &numbers.split_terminator(',').map(number).collect::<Option<Vec<_>>>()?[..]) {
        ("M", []) => {
            for cell in size.cells() {
                board.set_notes(cell, size.digits());
            }
        }
        ("P", &[column, row, value @ 1..=9]) => {
            let cell = size.cell(row.into(), column.into())?;
            let toggled = board.note_set(cell).bits() ^ 1 << (value - 1);
            board.set_notes(cell, DigitSet::from_bits(toggled));
        }
        ("R" | "P", &[column, row, value]) => {
            board.set_entry(size.cell(row.into(), column.into())?, Digit::new(value));
        }
        ("S", values) if values.len() == size.cell_count() => {
            for (cell, &value) in size.cells().iter().zip(values) {
                board.set_entry(cell, Digit::new(value));
            }
        }
        _ => return None,
    }
    Some(())
}
