//! A chain in Eureka notation, the one line in which solvers pass chains to each other.
//!
//! `=` is a strong link and `-` a weak one: `(3)r1c6 = (3)r1c3 - (3=5)r8c3 => r8c6<>3`.

use super::links::{Bond, Link, Node};
use super::prelude::*;

pub(super) fn write(
    links: &[Link],
    is_loop: bool,
    placed: Option<Candidate>,
    removed: &CandidateSet,
) -> String {
    let parts = links.iter().map(strong_link).chain(is_loop.then(|| "loop".to_owned()));
    let placed = placed.map(|Candidate { cell, digit }| format!("{cell}={digit}"));
    let removed = removed.digits().iter().map(|it| format!("{}<>{it}", packed(removed[it])));
    let conclusion = words::commas(placed.into_iter().chain(removed));
    format!("{} => {conclusion}", parts.collect::<Vec<_>>().join(" - "))
}

fn strong_link(&Link { off, on, bond }: &Link) -> String {
    let node = |Node { digit, cells }| format!("({digit}){}", packed(cells));
    match bond {
        Bond::House(_) => format!("{} = {}", node(off), node(on)),
        Bond::Set(cells) => format!("({}={}){}", off.digit, on.digit, packed(cells)),
    }
}

/// `r79c5` or `r1c13,r3c1`: rows with cells in the same columns are written together.
fn packed(cells: CellSet) -> String {
    let mut blocks: Vec<(String, String)> = Vec::new();
    for row in 0..9 {
        let in_row = cells.iter().filter(|cell| cell.row() == row);
        let columns: String = in_row.map(|cell| (cell.column() + 1).to_string()).collect();
        let row = (row + 1).to_string();
        match blocks.iter_mut().find(|(_, known)| *known == columns) {
            Some((rows, _)) => *rows += &row,
            None if columns.is_empty() => {}
            None => blocks.push((row, columns)),
        }
    }
    blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect::<Vec<_>>().join(",")
}
