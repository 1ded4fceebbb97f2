//! From the rows of one grid to its 81 cells: labels and margins go, and the shape is checked.

use super::cells::{Field, Mark};
use super::labels::{are_labels, is_header, label};
use super::row::{Row, Style};
use super::{asides, assemble, clues, line, small, spaces};
use crate::board::Size;
use crate::board::words::{and, counted};
use crate::format::{Outcome, Place, ReadError, bail, error, variant};

/// Which nine of some rows or columns are the board's.
struct Nine {
    indices: Vec<usize>,
    is_guess: bool,
}

/// Chooses among more than nine, given which are empty: margins and gaps between boxes go.
fn pick_nine(is_empty: &[bool]) -> Option<Nine> {
    let filled: Vec<usize> = (0..is_empty.len()).filter(|&at| !is_empty[at]).collect();
    let span =
        |first: usize, is_guess| Some(Nine { indices: (first..first + 9).collect(), is_guess });
    match filled[..] {
        _ if is_empty.len() < 9 => None,
        _ if is_empty.len() == 9 || filled.is_empty() => span(0, false),
        _ if filled.len() == 9 && filled.chunks(3).all(|three| three[2] - three[0] == 2) => {
            Some(Nine { indices: filled, is_guess: false })
        }
        [first, .., last] if last - first > 8 => None,
        [first, .., last] if last - first == 8 || first == 0 => span(first, false),
        [.., last] if last + 1 == is_empty.len() => span(last - 8, true),
        _ => None,
    }
}

fn pick_rows(rows: &[Row]) -> Option<Nine> {
    if rows.len() == 9 {
        return pick_nine(&[false; 9]);
    }
    // Two whole grids are not one grid and its margin.
    if rows.len() < 9 || rows.len().is_multiple_of(9) {
        return None;
    }
    let first = rows.iter().position(|row| !row.is_empty()).filter(|&at| is_header(&rows[at]));
    // A Markdown table needs a row above its rule, even an empty one.
    let has_dummy_header = rows[0].is_empty() && rows[1].gap > rows[2].gap;
    let without = |start: usize, end: usize| {
        let mut nine = pick_nine(&rows[start..end].iter().map(Row::is_empty).collect::<Vec<_>>())?;
        for index in &mut nine.indices {
            *index += start;
        }
        Some(nine)
    };
    let has_footer = rows.last().is_some_and(is_header);
    without(usize::from(has_dummy_header), rows.len())
        .or_else(|| without(first? + 1, rows.len()))
        .or_else(|| without(first.map_or(0, |at| at + 1), rows.len() - 1).filter(|_| has_footer))
}

/// Whether the rows are nine, apart from labels and margins.
pub fn is_one_grid(rows: &[Row]) -> bool {
    pick_rows(rows).is_some()
}

/// Whether these are only labels or margins, left over beside a grid.
pub fn is_decoration(rows: &[Row]) -> bool {
    rows.len() < 9 && (rows.iter().all(Row::is_empty) || (rows.len() == 1 && is_header(&rows[0])))
}

/// Whether short rows are the grid itself: a small one, or one whose blanks are spaces.
pub fn needs_short_rows(rows: &[Row]) -> bool {
    other_side(rows).is_some() || small::size_of_rows(rows).is_some() || is_frameless(rows)
}

fn other_side(rows: &[Row]) -> Option<usize> {
    let side = rows.last()?.fields.len();
    let matching = rows.iter().filter(|row| row.fields.len() == side).count();
    (variant::SIDES.contains(&side) && matching >= side.min(8) && matching * 3 > rows.len() * 2)
        .then_some(side)
}

fn is_frameless(rows: &[Row]) -> bool {
    rows.len() == 9
        && rows.iter().all(spaces::is_bare)
        && rows.iter().filter(|row| row.fields.len() < 8).count() >= 5
        && rows.iter().any(|row| row.fields.first().is_some_and(|field| field.place.column > 1))
}

/// The board in the rows of one grid, or in one row that holds it all.
pub fn read(mut rows: Vec<Row>) -> Outcome {
    let line = rows[0].line;
    if is_frameless(&rows) {
        let cause = "the blanks seem to be spaces, but the digits do not show nine columns";
        return Err(error!("{cause}; write each blank as '.'").on_line(line));
    } else if let Some(size) = small::size_of_rows(&rows) {
        return small::grid(size, rows);
    } else if clues::is_list(&rows) {
        return clues::read(&rows);
    } else if rows.len() == 1 && small::are_cells(&rows[0].fields) {
        return assemble::board(&rows[0].fields);
    } else if let Some(side) = other_side(&rows) {
        let count = rows.len();
        return match Size::with_side(side) {
            Some(size) if count == side => small::grid(size, rows),
            Some(size) => Err(error!("{count} rows do not make whole {size} boards").on_line(line)),
            None => Err(variant::refuse_side(side).on_line(line)),
        };
    }
    let Some(nine) = pick_rows(&rows) else { return Err(wrong_height(&rows).on_line(line)) };
    let mut warnings = doubts_about_top(&rows, &nine);
    let mut index = 0..;
    rows.retain(|_| index.next().is_some_and(|index| nine.indices.contains(&index)));

    let line = rows[0].line;
    let has_spaces = |row: &Row| row.fields.iter().any(Field::is_nothing);
    if rows.iter().any(|row| row.style == Style::Text { bars: 0 } && has_spaces(row)) {
        warnings.push("the blanks are spaces, so each digit is placed by its column".to_owned());
        let guessed = rows.iter().filter(|row| row.width < 9 && row.is_empty());
        warnings.extend(guessed.map(|row| format!("the empty line {} is read as a row", row.line)));
    }
    drop_remarks(&mut rows);
    drop_side_columns(&mut rows, &mut warnings);
    pad(&mut rows, &mut warnings);
    check_widths(&rows)?;

    let fields: Vec<Field> = rows.into_iter().flat_map(|row| row.fields).collect();
    Ok(assemble::board(&fields)?.starting_on(line).with_warnings(warnings))
}

/// What had to be assumed about where the board starts.
fn doubts_about_top(rows: &[Row], nine: &Nine) -> Vec<String> {
    let mut warnings = Vec::new();
    if nine.is_guess {
        let line = rows[nine.indices[0]].line;
        warnings.push(format!("of the empty rows at the top, line {line} is read as row 1"));
    }
    if let [header, first, ..] = rows
        && nine.indices[0] == 1
        && (header.style, header.fields.len()) == (first.style, first.fields.len())
        && header.fields.iter().all(|field| matches!(field.mark, Mark::Digit(_)))
        && first.gap == 0
    {
        warnings.push(format!("line {} is read as column labels, not as a row", header.line));
    }
    if let [top, second, third, ..] = rows
        && rows.len() == 9
        && (top.is_empty() || is_header(top))
        && (second.gap > third.gap || (top.style != second.style && !top.is_empty()))
    {
        let doubt = "looks like a header, but is read as row 1: only 8 rows follow it";
        warnings.push(format!("line {} {doubt}", top.line));
    }
    warnings
}

/// The board in a row of 81 fields. `None` if the row only numbers the columns.
pub fn read_whole(mut row: Row) -> Option<Outcome> {
    if is_header(&row) {
        return None;
    } else if let Some(listed) = clues::in_one_row(&row) {
        return Some(listed);
    }
    // A separator after the last field; among empty fields it could be one too many anywhere.
    if row.fields.len() == 82 && !row.fields[..81].iter().any(Field::is_nothing) {
        row.fields.pop_if(|last| last.is_nothing());
    }
    Some(line::whole(Place::start_of(row.line), &row.fields))
}

fn wrong_height(rows: &[Row]) -> ReadError {
    let (count, width, last) = (rows.len(), rows[0].fields.len(), rows[rows.len() - 1].line);
    let advice = match count {
        1 if width != 9 => return ReadError::new(variant::wrong_count(width)),
        1 => return error!("1 row instead of 9"),
        10.. if rows.iter().filter(|row| !row.is_empty()).count() <= 9 => {
            "; delete the empty rows that are not the board's"
        }
        ..=13 => "",
        _ => {
            let advice = "put an empty line between the boards to find the bad one";
            return error!("{count} rows, up to line {last}, do not make whole boards; {advice}");
        }
    };
    error!("{count} rows instead of 9, up to line {last}{advice}")
}

/// Removes the remarks that only some of a sheet's rows have after their cells.
fn drop_remarks(rows: &mut [Row]) {
    if rows.iter().any(|row| row.fields.len() == 9 && row.style != Style::List) {
        for row in rows.iter_mut().filter(|row| row.fields.len() == 10) {
            row.fields.pop_if(|last| asides::is_remark(&last.text));
        }
    }
}

/// Removes the labels, remarks and margins of a table whose every row is wider than nine.
fn drop_side_columns(rows: &mut [Row], warnings: &mut Vec<String>) {
    let width = rows[0].fields.len();
    if width <= 9 || rows.iter().any(|row| row.fields.len() != width || row.style == Style::List) {
        return;
    }
    let column = |at: usize| rows.iter().map(move |row| &row.fields[at]);
    let is_empty: Vec<bool> = (0..width).map(|at| column(at).all(Field::is_nothing)).collect();
    let is_side = |&at: &usize| {
        let is_remark =
            |field: &Field| field.is_nothing() || (!field.is_cell() && field.text.len() > 1);
        are_labels(column(at)) || column(at).all(is_remark)
    };
    let first = is_empty.iter().position(|empty| !empty).filter(is_side).map(|at| at + 1);
    let last = is_empty.iter().rposition(|empty| !empty).filter(is_side);
    let within = |start: usize, end: usize| Some((start, pick_nine(is_empty.get(start..end)?)?));
    // Where blanks are written out, an empty column cannot be the board's.
    let has_empty_blanks = (0..width).any(|at| !is_empty[at] && column(at).any(Field::is_nothing));
    let is_possible = |(start, nine): &(usize, Nine)| {
        has_empty_blanks || nine.indices.iter().all(|at| !is_empty[start + at])
    };
    let bounds = [(first, Some(width)), (first, last), (Some(0), last)];
    let trimmed =
        bounds.into_iter().filter_map(|(start, end)| within(start?, end?)).find(is_possible);
    let untrimmed = within(0, width);
    let is_digits = |at: usize| column(at).all(Field::is_cell);
    if trimmed.is_some() && untrimmed.is_some() && (0..width).all(is_digits) {
        warnings.push("the column that counts up is read as row labels, not as cells".to_owned());
    }
    let Some((start, nine)) = trimmed.or(untrimmed) else { return };
    if nine.is_guess {
        let field = start + nine.indices[0] + 1;
        warnings.push(format!("of the empty columns on the left, field {field} is read first"));
    }
    for row in rows {
        row.fields = nine.indices.iter().map(|at| row.fields[start + at].clone()).collect();
    }
}

/// Some programs leave out the empty fields at the end of a spreadsheet's row.
fn pad(rows: &mut [Row], warnings: &mut Vec<String>) {
    let fields = || rows.iter().flat_map(|row| &row.fields);
    let blanks_are_empty = fields().any(Field::is_nothing)
        && fields().all(|field| field.is_nothing() || !matches!(field.mark, Mark::Blank(_)));
    if !blanks_are_empty || rows.iter().map(|row| row.fields.len()).max() != Some(9) {
        return;
    }
    let mut padded = Vec::new();
    for row in rows.iter_mut().filter(|row| matches!(row.style, Style::Sheet { .. })) {
        if row.fields.len() < 9 {
            row.fields.resize(9, Field::value(Place::start_of(row.line), ""));
            padded.push(row.line);
        }
    }
    if !padded.is_empty() {
        let (lines, have) = if padded.len() == 1 { ("line", "has") } else { ("lines", "have") };
        let guess = "the missing ones are read as blanks on the right";
        warnings.push(format!("{lines} {} {have} fewer than 9 fields; {guess}", and(padded)));
    }
}

fn check_widths(rows: &[Row]) -> Result<(), ReadError> {
    let has_notes =
        |row: &&Row| row.fields.iter().any(|field| matches!(field.mark, Mark::Notes(_)));
    let is_pencilled = rows.iter().filter(has_notes).count() > 2;
    for (row, number) in rows.iter().zip(1..) {
        if row.fields.len() != 9 {
            let is_stray = |field: &&Field| label(&field.text).is_none() || field.place.column > 3;
            if let Some(stray) = row.fields.iter().find(|field| !field.is_cell()).filter(is_stray) {
                return Err(stray.stray(format!("row {number}")));
            }
            let place = line::end_of(&row.fields, 9).unwrap_or(Place::start_of(row.line));
            let cells = counted(row.fields.len(), "cell", "cells");
            bail!(place, "row {number} has {cells} instead of 9");
        }
        // Either would let a row that lacks cells pass for a whole one.
        let has_lost_bars = matches!(row.style, Style::Text { bars: own @ (2 | 8) }
            if row.fields.iter().any(Field::is_nothing)
                && rows.iter().any(|other| matches!(other.style, Style::Text { bars } if bars >= own + 2)));
        if has_lost_bars || (is_pencilled && row.is_packed) {
            return Err(error!("row {number} has fewer than 9 cells").on_line(row.line));
        }
    }
    Ok(())
}
