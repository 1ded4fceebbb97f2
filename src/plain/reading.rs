//! Cells in words: all that the full screen says with looks.

use crate::board::{Cage, Cell, CellSet, Digit, House, Shape, words};
use crate::editor::Scene;
use crate::game::State;

/// `r1c3 entry 4, in conflict`, or `r1c4 notes 2 6`.
pub fn cell(scene: &Scene<'_>, cell: Cell) -> String {
    let notes = Vec::from_iter(scene.notes(cell).iter().map(|digit| {
        let paint = scene.paint.get(cell, Some(digit));
        paint.map_or_else(|| digit.to_string(), |colour| format!("{digit} {}", colour.name()))
    }));
    let content = match notes.len() {
        _ if scene.is_a_map => match scene.board.digits().get(cell) {
            Some(number) => format!("region {number}"),
            None => "in no region".to_owned(),
        },
        0 => scene.board.content(cell).to_string(),
        1 => format!("note {}", notes[0]),
        _ => format!("notes {}", notes.join(" ")),
    };
    let looks = [
        (scene.conflicts, "in conflict"),
        (scene.marked, "suspect"),
        (scene.doubtful, "doubtful"),
        (scene.guessed, "a guess"),
    ];
    let looks =
        looks.into_iter().filter(|(cells, _)| cells.contains(cell)).map(|(_, it)| it.to_owned());
    let paint = scene.paint.get(cell, None).map(|colour| format!("painted {}", colour.name()));
    let stale = Some(scene.stale_notes(cell)).filter(|stale| !stale.is_empty());
    let stale = stale.map(|stale| format!("with {} ruled out", words::and(stale)));
    words::commas([format!("{cell} {content}")].into_iter().chain(stale).chain(looks).chain(paint))
}

pub fn cells(scene: &Scene<'_>, cells: CellSet) -> String {
    Vec::from_iter(cells.iter().map(|it| cell(scene, it))).join("; ") + "."
}

/// How much to say of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// `5 3 blank blank 7`, and any cells that need looking at.
    Digits,
    /// Each cell's name, role and notes.
    Full,
    /// Only the digits that it lacks.
    Missing,
}

pub fn house(scene: &Scene<'_>, house: House, detail: Detail) -> String {
    let (name, digits) = (words::capitalised(&house.to_string()), scene.board.digits());
    match detail {
        Detail::Full => format!("{name}: {}", cells(scene, house.cells())),
        Detail::Missing => {
            let held = house.cells().iter().filter_map(|cell| digits.get(cell)).collect();
            match scene.board.rules().digits() - held {
                missing if missing.is_empty() => format!("{name} has every digit."),
                missing => format!("{name} lacks {}.", words::and(missing)),
            }
        }
        Detail::Digits => {
            let word = |cell| digits.get(cell).map_or("blank".to_owned(), |it| it.to_string());
            let mut text =
                format!("{name}: {}.", Vec::from_iter(house.cells().iter().map(word)).join(" "));
            let looks = [
                ("In conflict", scene.conflicts),
                ("Suspect", scene.marked),
                ("Doubtful", scene.doubtful),
            ];
            for (look, cells) in looks {
                if !(cells & house.cells()).is_empty() {
                    text += &format!(" {look}: {}.", words::commas(cells & house.cells()));
                }
            }
            text
        }
    }
}

pub fn board(scene: &Scene<'_>, detail: Detail) -> Vec<String> {
    scene.board.rules().houses_shaped(Shape::Row).map(|row| house(scene, row, detail)).collect()
}

pub fn numbered_house(scene: &Scene<'_>, shape: Shape, number: Digit, detail: Detail) -> String {
    match scene.board.rules().houses_shaped(shape).nth(number.index()) {
        Some(found) => house(scene, found, detail),
        None => format!("This board has no {} {number}.", shape.name()),
    }
}

/// The digits that no peer holds and no hint has ruled out, whatever the cell's notes say.
pub fn candidates(state: &State, at: Cell) -> String {
    let board = state.written();
    let aside = if board.rules().cage_of(at).is_some() { ", sums aside" } else { "" };
    match (board.digits().get(at), board.legal_digits(at) - state.ruled_out[at.index()]) {
        (Some(digit), _) => format!("{at} holds {digit}."),
        (None, digits) if digits.is_empty() => format!("No digit fits in {at}."),
        (None, digits) => format!("{at} can be {}{aside}.", words::or(digits)),
    }
}

/// A cell with what it is part of, where its name does not tell.
pub fn placed_cell(scene: &Scene<'_>, at: Cell) -> String {
    let rules = scene.board.rules();
    let is_plain = |it: &House| matches!(it.shape(), Shape::Row | Shape::Column | Shape::Box);
    let houses = rules.houses_of(at).filter(|it| !is_plain(it)).map(House::as_a_place);
    let cage = rules.cage_of(at).map(|cage| format!("in {cage}"));
    words::commas([cell(scene, at)].into_iter().chain(houses).chain(cage)) + "."
}

/// `Cage of 15`, to begin a sentence with.
pub fn cage_name(cage: Cage) -> String {
    cage.sum().map_or("Cage without a sum".to_owned(), |sum| format!("Cage of {sum}"))
}

pub fn cage(scene: &Scene<'_>, cage: Cage) -> String {
    format!("{}: {}", cage_name(cage), cells(scene, cage.cells()))
}

/// Each of them, and then the cells that are in none.
pub fn cages(scene: &Scene<'_>, uncaged: CellSet) -> Vec<String> {
    let mut lines = Vec::from_iter(scene.board.rules().cages().iter().map(|&it| cage(scene, it)));
    if lines.is_empty() {
        lines.push("This board has no cages.".to_owned());
    } else if !uncaged.is_empty() {
        lines.push(format!("In no cage: {}.", words::cells(uncaged)));
    }
    lines
}

/// The cells that a light falls on.
pub fn lit(scene: &Scene<'_>) -> String {
    let holding = scene.lit_digit.map_or(CellSet::EMPTY, |digit| {
        scene.board.digits().cells_with(digit) | scene.board.cells_noting(digit)
    });
    match holding | scene.pairs {
        lit if lit.is_empty() => "No cell is lit.".to_owned(),
        lit => cells(scene, lit),
    }
}
