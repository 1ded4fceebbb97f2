//! Sudoku Exchange's `?s=`: 81 digits, or its short code.

use super::link::Link;
use crate::format::{Outcome, Place, ReadError, bail, grids::line};

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let code = link.parameter("s=").filter(|_| link.page.contains("sudokuexchange"))?;
    let start = link.place_of(code);
    Some(if code.contains(char::is_alphabetic) {
        values(start, code).and_then(|values| line::of_values(start, &values))
    } else {
        line::run(start, code)
    })
}

/// Each character stands for a cell's value and up to five blanks after it.
pub fn values(start: Place, code: &str) -> Result<Vec<u8>, ReadError> {
    let mut values = Vec::with_capacity(81);
    for (at, byte) in code.bytes().enumerate() {
        let mut alphabet = (b'0'..=b'9').chain(b'A'..=b'Z').chain(b'a'..=b'x');
        let Some(code) = alphabet.position(|letter| letter == byte) else {
            bail!(start.right(at), "this link is damaged here");
        };
        values.push(code as u8 % 10);
        values.resize(values.len() + code / 10, 0);
    }
    Ok(values)
}
