//! Cells in words: all that the full screen says with looks.

use crate::board::{Cell, CellSet, House, HouseKind, words};
use crate::editor::Scene;

/// `r1c3 entry 4, in conflict`, or `r1c4 notes 2 6`.
pub fn cell(scene: &Scene<'_>, cell: Cell) -> String {
    let notes = Vec::from_iter(scene.notes(cell).iter().map(|digit| {
        let paint = scene.paint.get(cell, Some(digit));
        paint.map_or_else(|| digit.to_string(), |colour| format!("{digit} {}", colour.name()))
    }));
    let content = match notes.len() {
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
    words::commas([format!("{cell} {content}")].into_iter().chain(looks).chain(paint))
}

pub fn cells(scene: &Scene<'_>, cells: CellSet) -> String {
    Vec::from_iter(cells.iter().map(|it| cell(scene, it))).join("; ") + "."
}

pub fn house(scene: &Scene<'_>, house: House) -> String {
    format!("{}: {}", words::capitalised(&house.to_string()), cells(scene, house.cells()))
}

pub fn board(scene: &Scene<'_>) -> Vec<String> {
    (0..9).map(|row| house(scene, House::of(HouseKind::Row, row))).collect()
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
