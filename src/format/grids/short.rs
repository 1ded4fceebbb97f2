//! Finding small grids and lists of clues among rows, before the rest are grouped in nines.

use super::cells::Field;
use super::row::Row;
use super::{clues, small};
use crate::board::Size;

pub enum Stretch {
    Board(Vec<Row>),
    Other(Vec<Row>),
}

/// How many rows of this width it takes to make a board, if it is a short one.
pub fn rows_needed(width: usize) -> Option<usize> {
    match Size::with_side(width) {
        _ if width == 3 => Some(clues::FEWEST),
        Some(Size::Nine) | None => None,
        Some(size) => Some(size.side()),
    }
}

pub fn split(rows: Vec<Row>) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for rows in pieces(rows, &|above, row| may_be_a_clue(above) == may_be_a_clue(row)) {
        if clues::is_list(&rows) {
            lists(rows, &mut stretches);
        } else {
            for rows in pieces(rows, &|above, row| above.fields.len() == row.fields.len()) {
                small_grids(without_dividers(without_margins(rows)), &mut stretches);
            }
        }
    }
    stretches
}

/// Cuts before each row that does not go on from the one above.
pub fn pieces(rows: Vec<Row>, goes_on: &dyn Fn(&Row, &Row) -> bool) -> Vec<Vec<Row>> {
    let mut pieces: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        match pieces.last_mut() {
            Some(piece) if goes_on(&piece[piece.len() - 1], &row) => piece.push(row),
            _ => pieces.push(vec![row]),
        }
    }
    pieces
}

pub fn widest_gap(rows: &[Row]) -> usize {
    rows[1..].iter().map(|row| row.gap).max().unwrap_or(0)
}

/// A faulty clue stays in its list, but a count above the list does not.
fn may_be_a_clue(row: &Row) -> bool {
    let [first, .., last] = &row.fields[..] else { return false };
    let is_one_number = last.place.column < first.place.column + row.fields.len();
    matches!(row.fields.len(), 3 | 4) || (row.fields.len() <= 5 && !is_one_number)
}

/// Empty lines part lists, unless they only part the rows of one.
fn lists(rows: Vec<Row>, stretches: &mut Vec<Stretch>) {
    let widest = widest_gap(&rows).max(1);
    let lists = pieces(rows, &|_, row| row.gap < widest);
    if lists.iter().all(|list| clues::is_list(list)) {
        stretches.extend(lists.into_iter().map(Stretch::Board));
    } else {
        stretches.push(Stretch::Board(lists.concat()));
    }
}

/// Without the empty field that a separator leaves at the end of each row, and empty rows below.
fn without_margins(mut rows: Vec<Row>) -> Vec<Row> {
    let ends_empty = |row: &Row| row.fields.last().is_some_and(Field::is_nothing);
    if matches!(rows[0].fields.len(), 5 | 7) && rows.len() >= 4 && rows.iter().all(ends_empty) {
        for row in &mut rows {
            row.fields.pop();
        }
    }
    let side = rows[0].fields.len();
    if rows_needed(side) == Some(side)
        && rows
            .get(side..)
            .is_some_and(|below| below.len() < side && below.iter().all(Row::is_empty))
        && !rows[0].is_empty()
        && small::size_of_rows(&rows[..side]).is_some()
    {
        rows.truncate(side);
    }
    rows
}

/// Without the empty row that a spreadsheet has after each small grid.
fn without_dividers(rows: Vec<Row>) -> Vec<Row> {
    let side = rows[0].fields.len();
    let is_divided = rows_needed(side) == Some(side)
        && rows.len() > side
        && rows.chunks(side + 1).all(|grid| {
            let is_whole = grid.len() >= side && !grid.iter().all(Row::is_empty);
            is_whole && grid[side..].iter().all(Row::is_empty)
        });
    if is_divided {
        rows.chunks(side + 1).flat_map(|it| it[..side].to_vec()).collect()
    } else {
        rows
    }
}

/// For rows of one width. Where they do not make whole grids, the widest gaps are tried first.
fn small_grids(rows: Vec<Row>, stretches: &mut Vec<Stretch>) {
    let (side, widest) = (rows[0].fields.len(), widest_gap(&rows));
    let is_small = rows_needed(side) == Some(side) && rows.len() >= side;
    if is_small
        && rows.len().is_multiple_of(side)
        && rows.chunks(side).all(|grid| small::box_height(grid).is_some())
        && rows.chunks(side).any(|grid| small::size_of_rows(grid).is_some())
    {
        stretches.extend(rows.chunks(side).map(|grid| Stretch::Board(grid.to_vec())));
    } else if is_small && widest > 0 {
        for piece in pieces(rows, &|_, row| row.gap < widest) {
            small_grids(piece, stretches);
        }
    } else if let Some(Stretch::Other(others)) = stretches.last_mut() {
        others.extend(rows);
    } else {
        stretches.push(Stretch::Other(rows));
    }
}
