//! Two or three grids that share their lines, such as a puzzle and its solution.

use super::row::Row;

/// The grids that gutters divide these rows into, or else the rows as they are.
pub fn split(rows: Vec<Row>) -> Vec<Vec<Row>> {
    divided(&rows).unwrap_or_else(|| vec![rows])
}

fn divided(rows: &[Row]) -> Option<Vec<Vec<Row>>> {
    let width = rows[0].fields.len();
    // In a spreadsheet the gutter is empty columns, and in text it is spaces.
    let (count, gutter) = (width / 9, (width % 9).checked_div((width / 9).saturating_sub(1))?);
    let is_empty = |at: usize| rows.iter().all(|row| row.fields[at].is_nothing());
    let is_spaced = |row: &Row| {
        let column = |at: usize| row.fields[at].place.column;
        // One space between three runs of nine is also how a single board is wrapped.
        column(9) + column(0) + 1 >= column(8) + column(1) + count
    };
    let starts = (0..width).step_by(9 + gutter);
    let is_divided = (rows.len() == 9 && rows.iter().all(|row| row.fields.len() == width))
        && (width + gutter == count * (9 + gutter) && (gutter > 0 || rows.iter().all(is_spaced)))
        && (0..width).all(|at| at % (9 + gutter) < 9 || is_empty(at))
        // A sheet's margins are no grids, and neither are the halves of a grid amid them.
        && starts.clone().all(|start| (start..start + 9).filter(|&at| is_empty(at)).count() < 4);
    let part = |row: &Row, start: usize| Row { fields: row.fields[start..][..9].into(), ..*row };
    is_divided.then(|| starts.map(|at| rows.iter().map(|row| part(row, at)).collect()).collect())
}
