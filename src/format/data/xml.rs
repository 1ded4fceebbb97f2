//! XML files: the limits, and which program wrote them.

use roxmltree::{Document, Node, ParsingOptions};

use super::tree;
use crate::format::limits::{MAX_BOARDS, MAX_DEPTH, MAX_LINE_KIB};
use crate::format::text::clean::shortened;
use crate::format::{Outcome, Place, Places, ReadError, bail, clean, error};

/// Each game is an element and the line end after it.
pub const MAX_NODES: u32 = 4 * MAX_BOARDS as u32;
/// The parser copies them all into each element that adds one.
const MAX_NAMESPACES: usize = 100;
/// Without a declaration, XML is known by a root whose name has one of these.
const TELLING_ROOTS: [&str; 13] = [
    "sudoku", "puzzle", "board", "grid", "game", "cells", "clues", "rows", "problem", "root",
    "data", "matrix", "table",
];
const WEB_PAGE: &str = "this is a web page, which is not supported: copy the board out as text";

pub type RootReader = fn(Node<'_, '_>, Places<'_>) -> Result<Vec<Outcome>, ReadError>;
type Roots = [(&'static str, RootReader)];

/// Whether the line begins an XML file. A web page is an error at once, since it has no sure end.
pub fn begins(line: &str) -> Result<bool, ReadError> {
    let Some(tag) = line.trim_start().strip_prefix('<') else { return Ok(false) };
    let is = |name: &str| tag.get(..name.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(name));
    if is("!doctype html") || is("html") {
        bail!("{WEB_PAGE}");
    }
    let root = name_in(tag).to_ascii_lowercase();
    let is_link = tag[root.len()..].starts_with([':', '/', '.', '@']);
    let is_telling = !is_link && TELLING_ROOTS.iter().any(|part| root.contains(part));
    Ok(is("?xml") || is("!doctype") || is("svg") || is_telling)
}

/// The name that a tag starts with, after its `<`.
fn name_in(tag: &str) -> &str {
    let end = tag.find(|symbol: char| !symbol.is_alphanumeric() && !"_-".contains(symbol));
    &tag[..end.unwrap_or(tag.len())]
}

/// Follows a file, line by line, up to the end of its root.
#[derive(Default)]
pub struct Root {
    name: String,
    open: usize,
}

impl Root {
    pub fn is_closed_by(&mut self, line: &str) -> bool {
        for tag in line.split('<').skip(1) {
            let (is_end, name) = (tag.starts_with('/'), name_in(tag.trim_start_matches('/')));
            if self.name.is_empty() {
                self.name = name.to_owned();
            }
            if name.is_empty() || name != self.name {
                continue;
            } else if is_end {
                self.open = self.open.saturating_sub(1);
            } else if !closes_itself(tag) {
                self.open += 1;
            }
            if self.open == 0 {
                return true;
            }
        }
        false
    }
}

/// The document, if it is well formed and within the limits.
pub fn parse(first_line: usize, text: &str) -> Result<Document<'_>, ReadError> {
    check_limits(text)?;
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        if matches!(error, roxmltree::Error::NodesLimitReached) {
            return error!("XML with more than the limit of {MAX_NODES} nodes");
        }
        let (at, message) = (error.pos(), error.to_string());
        let cause = shortened(clean(&message.replace(&format!(" at {at}"), "")), 80);
        let place = Place { line: first_line + at.row as usize - 1, column: at.col as usize };
        error!(place, "malformed XML: {cause}")
    })
}

/// There are no boards if it is only a pair of tags, around lines that can be read without them.
pub fn read(start: Place, text: &str, roots: &Roots) -> Vec<Outcome> {
    let text = text.trim_start();
    let is_known = |(root, _): &(&str, RootReader)| text[1..].starts_with(root);
    let is_sure = text.starts_with("<?")
        || text.starts_with("<!")
        || text.starts_with("<svg")
        || roots.iter().any(is_known)
        || text.matches('<').nth(4).is_some();
    match boards(start, text, roots) {
        Ok(boards) => boards,
        Err(error) => Vec::from_iter(is_sure.then_some(Err(error))),
    }
}

fn boards(start: Place, text: &str, roots: &Roots) -> Result<Vec<Outcome>, ReadError> {
    let (document, mut places) = (parse(start.line, text)?, Places::new(text, start));
    let name = document.root_element().tag_name().name();
    let boards = match (roots.iter().find(|(root, _)| *root == name), name) {
        (Some((_, read)), _) => return read(document.root_element(), places),
        (_, "svg") => bail!("this is an SVG image: save it as JPEG or PNG"),
        (_, "html") => bail!("{WEB_PAGE}"),
        // HoDoKu's saves, whose numbers are not only digits in cells.
        (_, "java") => bail!("XML with the root 'java' is not supported"),
        _ => tree::Node::of_xml(&mut places, document.root_element()).boards(),
    };
    if boards.is_empty() {
        bail!("no board in this XML: expected 81 cells, nine rows, or clues with their places");
    }
    Ok(boards)
}

/// The parser recurses, and compares every two attributes, so both are bounded first.
fn check_limits(text: &str) -> Result<(), ReadError> {
    if text.contains("<!ENTITY") {
        bail!("XML that defines entities is not supported");
    } else if text.matches("xmlns").count() > MAX_NAMESPACES {
        bail!("XML with over {MAX_NAMESPACES} namespaces is not supported");
    }
    let (mut depth, mut rest) = (0usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let asides = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((start, end)) = asides.into_iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        rest = tag;
        depth += usize::from(!tag.starts_with(['!', '/']) && !closes_itself(tag));
        depth = depth.saturating_sub(usize::from(tag.starts_with('/')));
        if tag.find('<').unwrap_or(tag.len()) > MAX_LINE_KIB << 10 {
            bail!("an XML element is over the limit of {MAX_LINE_KIB} KiB");
        } else if depth > MAX_DEPTH {
            bail!("XML nested deeper than the limit of {MAX_DEPTH}");
        }
    }
    Ok(())
}

fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    for (at, byte) in tag.bytes().enumerate() {
        match (quote, byte) {
            (_, b'<') => break,
            (None, b'>') => return tag[..at].ends_with('/'),
            (None, b'"' | b'\'') => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    false
}

pub fn find<'a, 'input>(node: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    node.descendants().find(|inner| inner.has_tag_name(name))
}
