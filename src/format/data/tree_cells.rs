//! The board that one node of a tree is: cells that give their places, cells in order, or rows.

use std::collections::{BTreeMap, BTreeSet};

use super::tree::Node;
use super::{lists, names};
use crate::board::Cell;
use crate::format::grids::cells::{Field, Mark};
use crate::format::grids::clues::{self, Clue};
use crate::format::grids::row::{Row, Style};
use crate::format::grids::{line, small};
use crate::format::{Outcome, Record, bail, error};

/// What a cell's box is called. In a jigsaw it is its region.
const BLOCK: [&str; 4] = ["region", "box", "block", "group"];
const INDEX: [&str; 2] = ["index", "idx"];
/// So many cells are meant as a whole board.
const ABOUT_81: std::ops::RangeInclusive<usize> = 72..=90;

pub fn board(node: &Node) -> Option<Outcome> {
    let items = items(node);
    if items.len() < 4 {
        return None;
    }
    let rows = Vec::from_iter(items.iter().map(|item| cells_of_row(item)));
    placed(&items)
        .or_else(|| placed(&rows.concat()))
        .or_else(|| in_order(&items))
        .or_else(|| in_rows(node, &items, &rows))
}

/// A name without the number that it ends in.
fn stem(node: &Node) -> &str {
    match Cell::from_name(&node.name) {
        Some(_) => "cell",
        None => node.name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '_'),
    }
}

/// The largest group of children that are named alike, in the order of their numbers if they have any.
fn items(node: &Node) -> Vec<&Node> {
    let mut groups: BTreeMap<&str, Vec<&Node>> = BTreeMap::new();
    for child in &node.children {
        groups.entry(stem(child)).or_default().push(child);
    }
    let mut items = groups.into_values().max_by_key(Vec::len).unwrap_or_default();
    let position = |item: &Node| {
        let in_name = item.name.get(stem(item).len()..).map(|end| end.trim_start_matches('_'));
        in_name.and_then(|digits| digits.parse().ok()).or_else(|| number(item, &INDEX))
    };
    if items.iter().all(|item| position(item).is_some()) {
        items.sort_by_key(|item| position(item));
    }
    items
}

/// A row's cells may be wrapped once more.
fn cells_of_row(row: &Node) -> Vec<&Node> {
    let own = items(row);
    if own.len() >= 3 {
        return own;
    }
    let wrapped = row.children.iter().filter(|child| !names::is_aside(&child.name)).map(items);
    wrapped.max_by_key(Vec::len).unwrap_or_default()
}

fn number(node: &Node, names: &[&str]) -> Option<usize> {
    node.child(names)?.text.parse().ok()
}

fn place_of(cell: &Node) -> Option<(usize, usize)> {
    match Cell::from_name(&cell.name) {
        Some(named) => Some((named.row() + 1, named.column() + 1)),
        None => number(cell, &names::ROW).zip(number(cell, &names::COLUMN)),
    }
}

fn placed(cells: &[&Node]) -> Option<Outcome> {
    let count = cells.iter().filter_map(|cell| place_of(cell)).count();
    if count < clues::FEWEST || 2 * count < cells.len() {
        return None;
    }
    let mut clues = Vec::new();
    for (cell, field) in cells.iter().zip(fields(cells)?) {
        let Some((row, column)) = place_of(cell) else {
            return Some(Err(error!(cell.place, "this cell lacks its row or its column")));
        };
        clues.push(Clue { row, column, field });
    }
    let first = Cell::from_name(&cells[0].name).map(|_| 1);
    let mut sorted = cells.to_vec();
    sorted.sort_by_key(|cell| place_of(cell));
    Some(clues::board(clues, first).and_then(|record| with_regions(record, &sorted)))
}

fn in_order(cells: &[&Node]) -> Option<Outcome> {
    let fields = (cells.len() >= 16).then(|| fields(cells))??;
    (ABOUT_81.contains(&cells.len()) || small::are_cells(&fields))
        .then(|| with_regions(line::whole(cells[0].place, &fields)?, cells))
}

fn in_rows(node: &Node, items: &[&Node], cells: &[Vec<&Node>]) -> Option<Outcome> {
    let all = cells.concat();
    let row = |item: &Node, fields| Row::new(item.place.line, fields, Style::List);
    let rows = if all.is_empty() {
        Vec::from_iter(items.iter().map(|item| written_row(item)))
    } else {
        let mut fields = fields(&all)?.into_iter();
        let rows = items.iter().zip(cells);
        rows.map(|(item, cells)| row(item, fields.by_ref().take(cells.len()).collect())).collect()
    };
    if clues::is_list(&rows) {
        return Some(clues::read(&rows));
    } else if rows.len() > 11 {
        return None;
    }
    let outcome = lists::grid(rows)?;
    let groups =
        [node.name.clone(), format!("{}s", stem(items[0])), format!("{}es", stem(items[0]))];
    Some(match groups.iter().find(|name| names::is_other_order(name)) {
        Some(name) => Err(error!("cells listed by {name} are not supported, only by rows")),
        None => outcome.and_then(|record| with_regions(record, &all)),
    })
}

/// A row that is one text: its own, or its longest field's.
fn written_row(item: &Node) -> Row {
    let nodes = [item].into_iter().chain(&item.children);
    let Node { place, text, .. } = nodes.max_by_key(|node| node.text.len()).unwrap_or(item);
    if !text.contains(',') {
        return lists::packed_row(*place, text);
    }
    let fields = text.split(',').map(|value| Field::value(*place, value));
    Row::new(place.line, fields.collect(), Style::List)
}

/// What the cells hold. `None` unless that is mostly digits and blanks, and some digit.
fn fields(cells: &[&Node]) -> Option<Vec<Field>> {
    let key = value_key(cells);
    let switches = Vec::from_iter(cells.iter().map(|cell| is_clue(cell)));
    let tells_entries =
        switches.contains(&Some(true)) || cells[0].child(&names::EDITABLE).is_some();
    // The switch may be the clue itself.
    let given = |cell: &Node| number(cell, &names::GIVEN).filter(|&digit| digit > 0);
    let has_clues_apart = cells.iter().any(|cell| given(cell) > Some(1));
    // A blank may be left out here and written out there. In a list of clues, 0 is a row too.
    let blank = if cells.iter().any(|cell| cell.text == "0") { '0' } else { '.' };
    let mut fields = Vec::new();
    for (&cell, is_clue) in cells.iter().zip(switches) {
        let clue = cell.child(&names::GIVEN).filter(|_| has_clues_apart && given(cell).is_some());
        let value = key.and_then(|key| cell.child(&[key])).filter(|_| cell.text.is_empty());
        let Node { place, text, .. } = clue.or(value).unwrap_or(cell);
        let mut field = Field::value(*place, text);
        match field.mark {
            Mark::Digit(digit) if tells_entries && is_clue != Some(true) => {
                field.mark = Mark::Entry(digit)
            }
            Mark::Blank(_) => field = Field::symbol(*place, blank),
            _ => {}
        }
        fields.push(field);
    }
    let count = |is: fn(Mark) -> bool| fields.iter().filter(|field| is(field.mark)).count();
    let digits = count(|mark| matches!(mark, Mark::Digit(_) | Mark::Entry(_)));
    let blanks = count(|mark| matches!(mark, Mark::Blank(_)));
    (digits > 0 && 5 * (digits + blanks) >= 4 * fields.len()).then_some(fields)
}

/// The field that holds a cell's digit: one that is named so, or the only one that is unexplained.
fn value_key<'a>(cells: &[&'a Node]) -> Option<&'a str> {
    let children = cells.iter().flat_map(|&cell| &cell.children);
    let mut keys = BTreeSet::from_iter(children.map(|child| child.name.as_str()));
    if cells.iter().any(|cell| !cell.text.is_empty()) {
        return keys.get("value").copied();
    }
    let named = names::VALUE.into_iter().find(|name| keys.contains(name));
    let explained =
        [&names::ROW[..], &names::COLUMN, &names::GIVEN, &names::EDITABLE, &BLOCK, &INDEX];
    keys.retain(|key| !key.is_empty() && !names::is_aside(key) && !names::is_solution(key));
    keys.retain(|key| !explained.iter().any(|names| names.contains(key)));
    named.or(keys.first().copied().filter(|_| keys.len() == 1 && cells.len() > 16))
}

fn is_clue(cell: &Node) -> Option<bool> {
    let is_on = |switch: &Node| !matches!(&*switch.text.to_lowercase(), "" | "false" | "0" | "no");
    cell.child(&names::GIVEN).map(is_on).or(cell.child(&names::EDITABLE).map(|it| !is_on(it)))
}

/// Where each cell names its box, the boxes may be a jigsaw's.
fn with_regions(record: Record, cells: &[&Node]) -> Outcome {
    let labels = cells.iter().map(|cell| cell.child(&BLOCK));
    let Some(labels) = labels.collect::<Option<Vec<&Node>>>() else { return Ok(record) };
    let rules = record.board().rules();
    let is_whole = labels.len() == rules.size().cell_count();
    match rules.with_labels(&Vec::from_iter(labels.iter().map(|label| &label.text))) {
        Ok(rules) => Ok(record.under(rules)),
        Err(why) if is_whole && labels[0].name == "region" => bail!("{why}"),
        Err(_) => Ok(record),
    }
}
