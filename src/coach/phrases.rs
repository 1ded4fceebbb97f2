//! Turns of phrase that several techniques share.

use super::candidates::CandidateSet;
use crate::board::{CellSet, Digit, DigitSet, House, Shape, words};

/// These digits in each of these cells.
type Group = (CellSet, DigitSet);

/// `r1c1 is 5`, or `r1c1 or r1c2 is 5`.
pub(super) fn is(cells: CellSet, digit: Digit) -> String {
    format!("{} is {digit}", words::or(cells))
}

/// `r1c1 is not 5`, or `r1c1 and r1c2 are not 5`.
pub(super) fn is_not(cells: CellSet, digit: Digit) -> String {
    are_not(cells, DigitSet::only(digit))
}

fn are_not(cells: CellSet, digits: DigitSet) -> String {
    format!("{} {} not {}", words::and(cells), agree(cells, "is", "are"), words::or(digits))
}

/// `r1c1 and r1c2 are not 5, and r2c2 is not 3 or 4`, by digit or by cell, whichever is shorter.
pub(super) fn ruled_out(candidates: &CandidateSet) -> String {
    shorter_way(candidates, &|groups| {
        clauses(groups.iter().map(|&(cells, digits)| are_not(cells, digits)))
    })
}

/// `no 5 in r1c1, r1c2; no 3 in r2c2`, or if that is long, `no 5 in r1c1, r1c2 and 4 more`.
pub(super) fn ruled_out_briefly(candidates: &CandidateSet) -> String {
    const LONGEST: usize = 36;
    let no =
        |&(cells, digits): &Group| format!("no {} in {}", words::or(digits), words::commas(cells));
    let whole =
        shorter_way(candidates, &|groups| groups.iter().map(no).collect::<Vec<_>>().join("; "));
    match candidates.digits().first() {
        Some(digit) if whole.len() > LONGEST => {
            let named: CellSet = candidates[digit].iter().take(2).collect();
            let more = candidates.len() - named.len();
            format!("{} and {more} more", no(&(named, DigitSet::only(digit))))
        }
        _ => whole,
    }
}

/// Tells candidates grouped by digit or by cell, whichever is shorter.
fn shorter_way(candidates: &CandidateSet, tell: &dyn Fn(&[Group]) -> String) -> String {
    let digits_in = |cell| -> DigitSet {
        candidates.digits().iter().filter(|&digit| candidates[digit].contains(cell)).collect()
    };
    let mut by_cell: Vec<Group> = Vec::new();
    for cell in candidates.cells() {
        match by_cell.iter_mut().find(|(_, digits)| *digits == digits_in(cell)) {
            Some((cells, _)) => cells.insert(cell),
            None => by_cell.push((CellSet::only(cell), digits_in(cell))),
        }
    }
    let by_digit: Vec<_> =
        candidates.digits().iter().map(|it| (candidates[it], DigitSet::only(it))).collect();
    let (by_cell, by_digit) = (tell(&by_cell), tell(&by_digit));
    if by_digit.len() < by_cell.len() { by_digit } else { by_cell }
}

/// Joins clauses that have an `and` or a comma of their own.
pub(super) fn clauses(parts: impl Iterator<Item = String>) -> String {
    let parts: Vec<String> = parts.collect();
    match parts.as_slice() {
        [first, second] => format!("{first}, and {second}"),
        [first @ .., last] if !first.is_empty() => format!("{}; and {last}", first.join("; ")),
        _ => parts.concat(),
    }
}

/// `In row 1, 5 fits only in r1c1 and r1c2`.
pub(super) fn fits_only(house: House, digit: Digit, cells: CellSet) -> String {
    let place = words::capitalised(&house.as_a_place());
    format!("{place}, {digit} fits only in {}", words::and(cells))
}

/// `r1c1 can only be 3 or 5`.
pub(super) fn can_only_be(cells: CellSet, digits: DigitSet) -> String {
    format!("{} can only be {}", words::and(cells), words::or(digits))
}

/// `row 2`, or `rows 2, 5 and 8`, of houses of one shape.
pub(super) fn houses(houses: impl IntoIterator<Item = House>) -> String {
    let houses = Vec::from_iter(houses);
    let numbers = words::and(houses.iter().map(|house| house.position() + 1));
    match houses[..] {
        [] | [_] => words::and(houses),
        [first, ..] if first.shape() == Shape::Box => format!("boxes {numbers}"),
        [first, ..] => format!("{}s {numbers}", first.shape().name()),
    }
}

/// The word that goes with one cell, or with several.
pub(super) fn agree<'a>(cells: CellSet, one: &'a str, several: &'a str) -> &'a str {
    if cells.len() == 1 { one } else { several }
}
