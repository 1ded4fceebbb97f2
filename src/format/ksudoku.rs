//! KSudoku's saved games, whose cells run column by column.

use roxmltree::Node;

use super::text::quoted;
use super::{Outcome, ReadError, Record, variant, xml};
use crate::board::{Board, Cell, Digit, DigitSet};

pub fn read(root: Node<'_, '_>, line: usize) -> Outcome {
    let part = |name| {
        xml::find(root, name)
            .ok_or_else(|| ReadError::new(format!("this KSudoku game has no <{name}>")))
    };
    check_graph(part("graph")?)?;
    let values = part("values")?.text().unwrap_or_default().trim();
    if values.chars().count() != 81 {
        return Err(ReadError::new(variant::wrong_count(values.chars().count())));
    }
    let mut board = Board::default();
    for (cell, symbol) in (0..81).filter_map(cell_at).zip(values.chars()) {
        match symbol {
            '_' => {}
            'b'..='j' => board.set_clue(cell, Digit::new(symbol as u8 - b'a')),
            _ => {
                let found = quoted(&symbol.to_string());
                return Err(ReadError::new(format!(
                    "{cell} holds {found}, which is neither b-j nor '_'"
                )));
            }
        }
    }
    for event in root.descendants().filter(|node| node.has_tag_name("simple-event")) {
        replay(&mut board, event)
            .ok_or_else(|| ReadError::new("this KSudoku game has a malformed move"))?;
    }
    Ok(Record::at(line, board))
}

fn cell_at(index: usize) -> Option<Cell> {
    Cell::new(index % 9, index / 9)
}

fn check_graph(graph: Node<'_, '_>) -> Result<(), ReadError> {
    for (attribute, classic) in [("type", "sudoku"), ("specific-type", "Plain")] {
        if let Some(kind) = graph.attribute(attribute).filter(|&kind| kind != classic) {
            return Err(variant::refuse(
                &variant::named_in(kind).map_or_else(|| quoted(kind), str::to_owned),
            ));
        }
    }
    match graph.attribute("order").and_then(|order| order.parse().ok()) {
        Some(9) => Ok(()),
        Some(side) => Err(variant::refuse_side(side)),
        None => Err(ReadError::new("this KSudoku game does not give its size")),
    }
}

fn replay(board: &mut Board, event: Node<'_, '_>) -> Option<()> {
    let cell = cell_at(event.attribute("index")?.parse().ok()?)?;
    if let Some(markers) = event.attribute("markers") {
        if markers.len() != 9 || markers.contains(|c| !matches!(c, '0' | '1')) {
            return None;
        }
        let marked = Digit::ALL.into_iter().zip(markers.bytes()).filter(|&(_, bit)| bit == b'1');
        board.set_entry(cell, None);
        board.set_notes(cell, marked.map(|(digit, _)| digit).collect::<DigitSet>());
        return Some(());
    }
    let value = event.attribute("value").unwrap_or("0").parse().ok().filter(|&value| value <= 9)?;
    match event.attribute("given") {
        Some("true") => board.set_clue(cell, Digit::new(value)),
        _ => board.set_entry(cell, Digit::new(value)),
    }
    Some(())
}
