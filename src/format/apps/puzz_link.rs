//! puzz.link's `p?sudoku/9/9/` and a code, in which a letter skips cells.

use super::link::Link;
use crate::format::grids::small;
use crate::format::{Outcome, Place, bail, quoted, variant};

const HOSTS: [&str; 3] = ["puzz.link/", "pzv.jp/", "pzprxs.vercel.app/"];

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let (_, query) = link.text.split_once('?')?;
    let is_its_own = HOSTS.iter().any(|host| link.page.contains(host));
    is_its_own.then(|| puzzle(link.place_of(query), query.trim_end_matches(['.', ',', ')', '/'])))
}

fn puzzle(start: Place, query: &str) -> Outcome {
    let parts = Vec::from_iter(query.split('/'));
    if !matches!(parts[0], "sudoku" | "sudoku_edit") {
        bail!("this link is to a {} puzzle, not to a Sudoku", quoted(parts[0]));
    }
    let [.., columns, rows, code] = parts[1..] else { bail!("this link is cut short") };
    let Some(side) = rows.parse().ok().filter(|_| rows == columns) else {
        bail!("this link has no square board")
    };
    let (size, mut cells) = (variant::size(side)?, String::new());
    for symbol in code.chars().take(size.cell_count() + 1) {
        match symbol {
            '1'..='9' => cells.push(symbol),
            'g'..='z' => cells += &".".repeat(usize::from(symbol as u8 - b'f')),
            _ => bail!("unexpected {} after {} cells", quoted(&symbol.to_string()), cells.len()),
        }
    }
    small::of_size(start, size, &cells)
}
