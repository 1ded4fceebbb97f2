//! Grids with no frame whose blanks are spaces. Only its column tells which cell a digit is in.

use std::collections::BTreeMap;

use super::cells::{Field, Mark};
use super::row::{EMPTY_LINE, Row, Style};
use crate::format::Place;

/// The lengths of the empty lines among some rows, by their numbers.
pub type EmptyLines = BTreeMap<usize, usize>;

/// Whether the row is only digits and spaces.
pub fn is_bare(row: &Row) -> bool {
    let is_digit = |field: &Field| matches!(field.mark, Mark::Digit(_));
    row.style == Style::Text { bars: 0 } && row.fields.iter().all(is_digit)
}

/// The rows with such blanks filled in, and with the empty lines that are rows of them.
pub fn with_blanks(rows: Vec<Row>, empty: &EmptyLines) -> Vec<Row> {
    if !rows.iter().any(|row| row.fields.len() < 9 && is_bare(row)) {
        return rows;
    }
    let stretches = rows.chunk_by(|above, below| is_bare(above) == is_bare(below));
    stretches.flat_map(|rows| filled(rows, empty).unwrap_or_else(|| rows.to_vec())).collect()
}

fn filled(rows: &[Row], empty: &EmptyLines) -> Option<Vec<Row>> {
    let [first, _, _, _, .., last] = rows else { return None };
    let common = Some(first.width).filter(|&width| rows.iter().all(|row| row.width == width));
    // Editors trim the spaces at the end of a line, so only one that has some shows the edge.
    let is_padded = |row: &Row| row.fields.last().is_some_and(|end| end.place.column < row.width);
    let width = common.filter(|_| rows.iter().any(is_padded));
    let columns = is_bare(first).then(|| columns(rows, width))??;
    let has_hole = |row: &&Row| row.fields.iter().zip(columns).any(|(f, at)| f.place.column != at);
    // Short rows alone have more likely lost a digit.
    if width.is_none() && rows.iter().filter(has_hole).count() < 2 {
        return None;
    }

    // Empty lines are rows if they are as long as the others, or else if rows are lacking.
    let top = (0..first.line).rfind(|line| !empty.contains_key(line))?;
    let around = empty.range(top..(last.line + 1..).find(|line| !empty.contains_key(line))?);
    let wide = around.clone().filter(|&(_, &length)| Some(length) == common);
    let is_short = rows.len() + wide.clone().count() < 9;
    let mut all = rows.to_vec();
    for (&line, &width) in if is_short { around.collect() } else { Vec::from_iter(wide) } {
        all.push(Row { width, ..Row::new(line, Vec::new(), first.style) });
    }
    all.sort_unstable_by_key(|row| row.line);
    let mut above = top;
    for row in &mut all {
        let cell = |column| {
            let digit = row.fields.iter().find(|field| field.place.column == column);
            digit.cloned().unwrap_or(Field::symbol(Place { line: row.line, column }, ' '))
        };
        (row.fields, row.is_packed, row.is_slight) = (columns.map(cell).into(), false, false);
        row.gap = EMPTY_LINE * (row.line - std::mem::replace(&mut above, row.line) - 1);
    }
    Some(all)
}

/// The nine columns that the digits stand in, if only one way of setting them out is likely.
fn columns(rows: &[Row], width: Option<usize>) -> Option<[usize; 9]> {
    let used = || rows.iter().flat_map(|row| &row.fields).map(|field| field.place.column);
    let (left, right) = (used().min()?, used().max()?);
    let mut fits = Vec::new();
    for (pitch, between_boxes) in (1..=4).flat_map(|pitch| (0..=3).map(move |gap| (pitch, gap))) {
        let offsets: [usize; 9] = std::array::from_fn(|at| at * pitch + at / 3 * between_boxes);
        // The first two columns may be empty, or the last two, but no smaller grid is meant.
        for edge in offsets[..3].iter().filter_map(|offset| (left - 1).checked_sub(*offset)) {
            let columns = offsets.map(|offset| edge + 1 + offset);
            let is_within = right >= columns[6] && width.is_none_or(|width| columns[8] <= width);
            if is_within && used().all(|column| columns.contains(&column)) {
                let is_full = (left, right) == (columns[0], columns[8]);
                let is_flush_right = width.is_some_and(|width| width < columns[8] + pitch);
                fits.push(((is_full, u8::from(edge == 0) + u8::from(is_flush_right)), columns));
            }
        }
    }
    let &(likelihood, columns) = fits.iter().max_by_key(|fit| fit.0)?;
    let is_alone = fits.iter().filter(|fit| fit.0 == likelihood).count() == 1;
    is_alone.then_some(columns)
}
