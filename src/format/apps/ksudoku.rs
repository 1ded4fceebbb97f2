//! KSudoku's saved games, whose cells run column by column.

use roxmltree::Node;

use crate::board::{Board, Cell, Digit, DigitSet};
use crate::format::{Outcome, Places, ReadError, Record, bail, error, quoted, variant};
use crate::format::{data::xml, grids::assemble::fill};

pub fn read(root: Node<'_, '_>, mut places: Places<'_>) -> Result<Vec<Outcome>, ReadError> {
    let part = |name| xml::find(root, name).ok_or(error!("this KSudoku game has no <{name}>"));
    check_graph(part("graph")?)?;
    let values = part("values")?.text().unwrap_or_default().trim();
    if values.chars().count() != 81 {
        bail!("{}", variant::wrong_count(values.chars().count()));
    }
    let mut board = Board::default();
    for (cell, symbol) in (0..81).filter_map(cell_at).zip(values.chars()) {
        match symbol {
            '_' => {}
            'b'..='j' => board.set_clue(cell, Digit::new(symbol as u8 - b'a')),
            _ => {
                bail!("{cell} holds {}, which is neither b-j nor '_'", quoted(&symbol.to_string()))
            }
        }
    }
    for event in root.descendants().filter(|node| node.has_tag_name("simple-event")) {
        if replay(&mut board, event).is_none() {
            bail!(places.at(event.range().start), "this KSudoku game has a malformed move");
        }
    }
    Ok(vec![Ok(Record::at(places.at(0).line, board))])
}

fn cell_at(index: usize) -> Option<Cell> {
    Cell::new(index % 9, index / 9)
}

fn check_graph(graph: Node<'_, '_>) -> Result<(), ReadError> {
    let other = |attribute, classic| graph.attribute(attribute).filter(|&kind| kind != classic);
    let kind = other("type", "sudoku").or(other("specific-type", "Plain"));
    match (kind, graph.attribute("order").and_then(|order| order.parse().ok())) {
        (Some(kind), _) => Err(variant::refuse_rule(kind)),
        (None, Some(9)) => Ok(()),
        (None, Some(side)) => Err(variant::refuse_side(side)),
        (None, None) => bail!("this KSudoku game does not give its size"),
    }
}

/// An event is a cell's whole new state: a value, or a bit for each note, or neither.
fn replay(board: &mut Board, event: Node<'_, '_>) -> Option<()> {
    let cell = cell_at(event.attribute("index")?.parse().ok()?)?;
    let value = event.attribute("value").unwrap_or("0").parse().ok().filter(|&value| value <= 9)?;
    let bits: String = event.attribute("markers").unwrap_or_default().chars().rev().collect();
    let bits = u16::from_str_radix(&format!("0{bits}"), 2).ok().filter(|_| bits.len() <= 9)?;
    let is_clue = event.attribute("given") == Some("true");
    fill(board, cell, Digit::new(value), is_clue, DigitSet::from_bits(bits));
    Some(())
}
