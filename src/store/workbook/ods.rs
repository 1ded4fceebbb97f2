//! LibreOffice's `.ods`: every sheet in one file, where equal rows and cells are written once.

use anyhow::Result;
use roxmltree::Node;

use super::sheet::{Csv, Sheet};
use super::{attribute, elements, parse};

/// More empty cells than this together are the rest of the sheet, and not the edge of a grid.
const LONGEST_RULED_RUN: usize = 9;

pub fn sheets(content: &str) -> Result<Csv> {
    let (document, mut csv) = (parse(content)?, Csv::default());
    for table in elements(document.root(), "table") {
        let (mut sheet, mut row) = (Sheet::default(), 0);
        for cells in elements(table, "table-row") {
            let rows = repeats(cells, "number-rows-repeated");
            let mut column = 0;
            for cell in cells.children().filter(Node::is_element) {
                let (columns, text) = (repeats(cell, "number-columns-repeated"), text(cell));
                let is_ruled = attribute(cell, "style-name").is_some()
                    && rows.max(columns) <= LONGEST_RULED_RUN;
                if is_ruled || !text.trim().is_empty() {
                    for at in 0..rows * columns {
                        sheet.set(row + at / columns, column + at % columns, &text)?;
                    }
                }
                column += columns;
            }
            row += rows;
        }
        csv.add(&sheet)?;
    }
    Ok(csv)
}

fn repeats(node: Node<'_, '_>, name: &str) -> usize {
    attribute(node, name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, 1 << 20)
}

/// A number as it is kept, or else the cell's paragraphs, without any comment on it.
fn text(cell: Node<'_, '_>) -> String {
    if let Some(number) = attribute(cell, "value") {
        return number.to_owned();
    }
    let mut text = String::new();
    for paragraph in cell.children().filter(|child| child.tag_name().name() == "p") {
        for node in paragraph.descendants() {
            match node.tag_name().name() {
                "s" => text += &" ".repeat(repeats(node, "c").min(81)),
                "tab" | "line-break" => text.push(' '),
                "p" if !text.is_empty() => text.push(' '),
                _ if node.is_text() => text.extend(node.text()),
                _ => {}
            }
        }
    }
    text
}
