//! KSudoku's saved games, whose cells run column by column.

use roxmltree::Node;

use super::setting::Setting;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Size};
use crate::format::{Outcome, Places, ReadError, bail, error, quoted, variant};
use crate::format::{data::xml, grids::assemble::fill};

pub fn read(root: Node<'_, '_>, mut places: Places<'_>) -> Result<Vec<Outcome>, ReadError> {
    let part = |name| xml::find(root, name).ok_or(error!("this KSudoku game has no <{name}>"));
    let setting = setting(part("graph")?)?;
    let size = setting.size;
    let values = part("values")?.text().unwrap_or_default().trim();
    if values.chars().count() != size.cell_count() {
        bail!("{} cells instead of {}", values.chars().count(), size.cell_count());
    }
    let mut board = Board::default();
    for (cell, symbol) in (0..81).filter_map(|index| cell_at(size, index)).zip(values.chars()) {
        match ('b'..='j').take(size.side()).position(|letter| letter == symbol) {
            Some(index) => board.set_clue(cell, Some(Digit::at(index))),
            None if symbol == '_' => {}
            None => bail!("{cell} holds {}, which is no digit", quoted(&symbol.to_string())),
        }
    }
    for event in root.descendants().filter(|node| node.has_tag_name("simple-event")) {
        if replay(&mut board, size, event).is_none() {
            bail!(places.at(event.range().start), "this KSudoku game has a malformed move");
        }
    }
    Ok(vec![setting.record(places.at(0).line, board)])
}

fn cell_at(size: Size, index: usize) -> Option<Cell> {
    size.cell(index % size.side(), index / size.side())
}

fn number(node: Node<'_, '_>, name: &str) -> Option<usize> {
    node.attribute(name)?.parse().ok()
}

/// The rules are in the graph's children. Its `specific-type` is `Plain` for more than one kind.
fn setting(graph: Node<'_, '_>) -> Result<Setting, ReadError> {
    let Some(side) = number(graph, "order") else {
        bail!("this KSudoku game does not give its size")
    };
    let mut setting = Setting::of(variant::size(side)?);
    let is_custom = match (graph.attribute("type"), graph.attribute("specific-type")) {
        (Some("custom"), Some(kind @ ("Mathdoku" | "Roxdoku"))) => Err(kind),
        (Some("custom"), _) => Ok(true),
        (Some("sudoku") | None, Some("Plain") | None) => Ok(false),
        (Some("sudoku") | None, Some(kind)) | (Some(kind), _) => Err(kind),
    };
    let mut has_boxes = !is_custom.map_err(variant::refuse_rule)?;
    let is_other = |name, usual| number(graph, name).is_some_and(|length| length != usual);
    if is_other("sizeX", side) || is_other("sizeY", side) || is_other("sizeZ", 1) {
        return Err(variant::refuse_with("several grids"));
    }
    for group in graph.children().filter(Node::is_element) {
        match (group.tag_name().name(), number(group, "operator")) {
            ("sudokugroups", _) => has_boxes = group.attribute("withblocks") != Some("0"),
            ("clique", _) => setting.houses.push(cells(setting.size, group)?),
            ("cage", Some(0 | 4)) => {
                setting.add_cage(cells(setting.size, group)?, number(group, "value"))
            }
            ("cage", _) => return Err(variant::refuse_with("cages that are no sums")),
            (other, _) => return Err(variant::refuse_rule(other)),
        }
    }
    if !has_boxes {
        setting.regions = Some(take_regions(&mut setting.houses));
    }
    Ok(setting)
}

/// The first groups that are in one piece and do not overlap. Diagonals are left.
fn take_regions(groups: &mut Vec<CellSet>) -> Vec<CellSet> {
    let mut covered = CellSet::EMPTY;
    let is_region = |cells: &mut CellSet| {
        let is_region = (covered & *cells).is_empty() && cells.is_connected();
        if is_region {
            covered |= *cells;
        }
        is_region
    };
    groups.extract_if(.., is_region).collect()
}

fn cells(size: Size, group: Node<'_, '_>) -> Result<CellSet, ReadError> {
    let cell = |index: &str| {
        let cell = index.parse().ok().and_then(|index| cell_at(size, index));
        cell.ok_or_else(|| error!("{} is not a cell of the {size} board", quoted(index)))
    };
    group.text().unwrap_or_default().split_whitespace().map(cell).collect()
}

/// An event is a cell's whole new state: a value, or a bit for each note, or neither.
fn replay(board: &mut Board, size: Size, event: Node<'_, '_>) -> Option<()> {
    let cell = cell_at(size, number(event, "index")?)?;
    let value: u8 = event.attribute("value").unwrap_or("0").parse().ok()?;
    if usize::from(value) > size.side() {
        return None;
    }
    let bits: String = event.attribute("markers").unwrap_or_default().chars().rev().collect();
    let bits = u16::from_str_radix(&format!("0{bits}"), 2).ok().filter(|_| bits.len() <= 9)?;
    let is_clue = event.attribute("given") == Some("true");
    fill(board, cell, Digit::new(value), is_clue, DigitSet::from_bits(bits));
    Some(())
}
