//! Excel's `.xlsx`: a list of sheets, a file for each, and one for the texts that they share.

use anyhow::Result;
use roxmltree::Node;

use super::sheet::{Csv, Sheet};
use super::{Parts, attribute, damaged, elements, parse};

pub fn sheets(parts: &mut Parts<'_>, workbook: &str) -> Result<Csv> {
    let mut shared = Vec::new();
    if let Some(strings) = parts.text("xl/sharedStrings.xml")? {
        shared
            .extend(parse(&strings)?.root_element().children().filter(Node::is_element).map(text));
    }
    let links = parts.needed("xl/_rels/workbook.xml.rels")?;
    let (workbook, links, mut csv) = (parse(workbook)?, parse(&links)?, Csv::default());
    for listed in elements(workbook.root(), "sheet") {
        let is_its_link = |link: &Node<'_, '_>| link.attribute("Id") == attribute(listed, "id");
        let link = elements(links.root(), "Relationship").find(is_its_link);
        let target = link.and_then(|link| link.attribute("Target")).ok_or_else(damaged)?;
        let name = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        csv.add(&sheet(&parts.needed(&name)?, &shared)?)?;
    }
    Ok(csv)
}

/// A row or a cell that does not give its place follows the one before.
fn sheet(xml: &str, shared: &[String]) -> Result<Sheet> {
    let (document, mut sheet, mut row) = (parse(xml)?, Sheet::default(), 0);
    for cells in elements(document.root(), "row") {
        row = cells.attribute("r").map_or(Some(row + 1), number).ok_or_else(damaged)?;
        let mut column = 0;
        for cell in cells.children().filter(|child| child.tag_name().name() == "c") {
            column = cell.attribute("r").map_or(Some(column + 1), column_of).ok_or_else(damaged)?;
            let value = elements(cell, "v").next().and_then(|it| it.text()).unwrap_or_default();
            let shown = match cell.attribute("t") {
                Some("inlineStr") => &text(cell),
                _ if value.is_empty() => value,
                Some("s") => {
                    value.parse().ok().and_then(|at: usize| shared.get(at)).ok_or_else(damaged)?
                }
                Some("b") if value == "0" => "FALSE",
                Some("b") => "TRUE",
                _ => value,
            };
            sheet.set(row - 1, column - 1, shown)?;
        }
    }
    Ok(sheet)
}

fn number(text: &str) -> Option<usize> {
    text.parse::<u32>().ok().filter(|number| (1..=1 << 20).contains(number)).map(|it| it as usize)
}

/// The number of the column in a name such as `AB12`.
fn column_of(name: &str) -> Option<usize> {
    let letters = name.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.map(|letter| usize::from(letter - b'A') + 1).reduce(|number, next| 26 * number + next)
}

/// A text may be in several runs, and have a guide to its pronunciation among them.
fn text(node: Node<'_, '_>) -> String {
    let is_guide =
        |run: &Node<'_, '_>| run.parent().is_some_and(|it| it.tag_name().name() == "rPh");
    elements(node, "t").filter(|run| !is_guide(run)).filter_map(|run| run.text()).collect()
}
