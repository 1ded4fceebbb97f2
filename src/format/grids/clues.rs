//! A puzzle as a list of its clues, each a row, a column and a digit.

use super::assemble;
use super::cells::Field;
use super::row::Row;
use crate::board::Size;
use crate::format::data::names;
use crate::format::{Outcome, Place, bail, quoted};

/// Nine rows of three are a grid whose blanks are spaces.
pub const FEWEST: usize = 10;

pub struct Clue {
    pub row: usize,
    pub column: usize,
    pub field: Field,
}

/// Where the row, the column and the digit stand, if the line is a header that names just those.
pub fn order_in(text: &str) -> Option<[usize; 3]> {
    let text = (text.len() < 40).then(|| text.to_ascii_lowercase())?;
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words);
    let at = |names: &[&str]| words.iter().position(|word| names.contains(word));
    Some([at(&names::ROW)?, at(&names::COLUMN)?, at(&names::VALUE)?]).filter(|_| words.len() == 3)
}

fn triple(fields: &[Field]) -> Option<[usize; 3]> {
    let [row, column, digit] = fields else { return None };
    Some([row.number()?, column.number()?, digit.number()?])
}

/// Whether the rows are meant as such a list, though a few may be faulty.
pub fn is_list(rows: &[Row]) -> bool {
    if rows.len() < FEWEST {
        return false;
    }
    let triples = Vec::from_iter(rows.iter().filter_map(|row| triple(&row.fields)));
    // A list of all the cells has its blanks too.
    let count = triples.iter().filter(|[.., digit]| *digit > 0 || rows.len() == 81).count();
    let may_be_otherwise = rows.len() == 27 || rows.iter().all(|row| row.is_packed);
    5 * count >= 4 * rows.len() && (!may_be_otherwise || is_convincing(&triples))
}

/// For numbers that could be cells as well. No board's cells are in order, or avoid each other so.
fn is_convincing(triples: &[[usize; 3]]) -> bool {
    let is_in_order = |key: fn([usize; 3]) -> [usize; 2]| {
        triples.windows(2).filter(|pair| key(pair[0]) >= key(pair[1])).count() <= 2
    };
    let agree = |a: &[usize; 3], b: &[usize; 3]| (0..3).filter(|&at| a[at] == b[at]).count() > 1;
    let is_sound =
        || (0..triples.len()).all(|at| !triples[..at].iter().any(|it| agree(it, &triples[at])));
    triples.len() <= 81
        && triples.iter().all(|[.., digit]| *digit > 0)
        && (is_in_order(|[row, column, _]| [row, column])
            || is_in_order(|[row, column, _]| [column, row])
            || is_sound())
}

/// The board of a list that is all on one line.
pub fn in_one_row(row: &Row) -> Option<Outcome> {
    let triples: Vec<_> = row.fields.chunks(3).map(triple).collect::<Option<_>>()?;
    let rows = row.fields.chunks(3).map(|fields| Row { fields: fields.to_vec(), ..*row });
    is_convincing(&triples).then(|| read(&Vec::from_iter(rows)))
}

pub fn read(rows: &[Row]) -> Outcome {
    let mut clues = Vec::new();
    for Row { line, fields, .. } in rows {
        let start = fields.first().map_or(Place::start_of(*line), |field| field.place);
        let [row, column, field] = &fields[..] else {
            bail!(start, "expected a row, a column and a digit, each from 0 to 9")
        };
        let number = |field: &Field| match field.number() {
            Some(number) => Ok(number),
            None => bail!(field.place, "{} is not a row or a column", quoted(&field.text)),
        };
        clues.push(Clue { row: number(row)?, column: number(column)?, field: field.clone() });
    }
    board(clues, None).map_err(|error| error.on_line(rows[0].line))
}

/// `first` is the number of the first row and column, if it is known. There must be a clue.
pub fn board(clues: Vec<Clue>, first: Option<usize>) -> Outcome {
    let start = clues[0].field.place;
    let places = || clues.iter().flat_map(|clue| [clue.row, clue.column]);
    let (least, most) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
    // Only a list of all its cells shows that a board is a small one.
    let size = Size::with_cell_count(clues.len()).filter(|size| most - least == size.side() - 1);
    let size = size.unwrap_or_default();
    let first = match first {
        Some(first) => first,
        None if least == 0 => 0,
        None if most >= size.side() => 1,
        None => bail!(
            start,
            "it cannot be told whether these rows and columns count from 0 or from 1, since none \
             is 0 or 9; write the board as a grid"
        ),
    };
    if size == Size::Nine && most < first + 6 {
        bail!(start, "these clues do not show the size of their board; write it as a grid");
    }
    let mut fields = vec![Field::symbol(start, '.'); size.cell_count()];
    for Clue { row, column, field } in clues {
        let from_zero = row.checked_sub(first).zip(column.checked_sub(first));
        let Some(cell) = from_zero.and_then(|(row, column)| size.cell(row, column)) else {
            let cause = format!("row {row}, column {column} is outside the board");
            bail!(field.place, "{cause}, if they count from {first} as the others do");
        };
        let earlier = &mut fields[size.position_of(cell)];
        match (earlier.blank_symbol(), field.blank_symbol()) {
            (_, Some(_)) => {}
            (None, _) if earlier.mark != field.mark => bail!(field.place, "{cell} is listed twice"),
            _ => *earlier = field,
        }
    }
    Ok(assemble::board(&fields)?.starting_on(start.line))
}
