//! The labels of rows and columns, which look like cells.

use super::cells::Field;
use super::row::Row;

/// The number that a label such as `3`, `C`, `r3` or `Column 3` gives its row or column.
pub fn label(text: &str) -> Option<usize> {
    let text = text.trim_matches(['*', ':', '.', ')']);
    match *text.as_bytes() {
        [letter @ (b'A'..=b'J' | b'a'..=b'j')] => Some(usize::from(letter & 0x1f)),
        [ref name @ .., digit @ b'0'..=b'9'] => {
            let name = name.trim_ascii_end().to_ascii_lowercase();
            let is_known = matches!(&name[..], b"" | b"r" | b"c" | b"row" | b"col" | b"column");
            is_known.then_some(usize::from(digit - b'0'))
        }
        _ => None,
    }
}

/// Whether the fields count up from 0 or 1, as labels do.
pub fn are_labels<'a>(fields: impl Iterator<Item = &'a Field>) -> bool {
    let number = |field: &Field| {
        field.number().or_else(|| label(&field.text)).or_else(|| field.text.parse().ok())
    };
    let Some(mut numbers) = fields.map(number).collect::<Option<Vec<_>>>() else { return false };
    // Solvers' forums skip the letter I.
    if numbers.len() == 9 && numbers[7..] == [8, 10] {
        numbers[8] = 9;
    }
    numbers.len() >= 9 && numbers[0] <= 1 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

pub fn is_header(row: &Row) -> bool {
    let filled = || row.fields.iter().filter(|field| !field.is_nothing());
    are_labels(filled()) || (filled().count() == 10 && are_labels(filled().skip(1)))
}
