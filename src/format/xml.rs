//! XML files: the limits, and which program wrote them.

use roxmltree::{Document, Node, ParsingOptions};

use super::error::{Place, Places};
use super::text::{clean, quoted, shortened};
use super::{MAX_DEPTH, MAX_LINE_BYTES, Outcome, ReadError, ksudoku, opensudoku};

/// Each game is an element and the line end after it.
const MAX_NODES: u32 = 4 * super::MAX_DOCUMENT_BOARDS as u32;

const MAX_NAMESPACES: usize = 100;

/// The boards of a document that starts on line `first`.
pub fn read(first: usize, text: &str) -> Result<Vec<Outcome>, ReadError> {
    if text.contains("<!ENTITY") {
        return Err(ReadError::new("XML that defines entities is not supported"));
    }
    // The parser copies them all into each element that adds one.
    if text.matches("xmlns").count() > MAX_NAMESPACES {
        return Err(ReadError::new(format!(
            "XML with over {MAX_NAMESPACES} namespaces is not supported"
        )));
    }
    check_limits(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    let text = text.trim_start();
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let (position, message) = (error.pos(), error.to_string());
        let cause = shortened(clean(&message.replace(&format!(" at {position}"), "")), 80);
        let place =
            Place { line: first + position.row as usize - 1, column: position.col as usize };
        place.error(format!("malformed XML: {cause}"))
    })?;
    let root = document.root_element();
    match root.tag_name().name() {
        "opensudoku" => opensudoku::read(root, Places::new(text, Place::start_of(first))),
        "ksudoku" => Ok(vec![ksudoku::read(root, first).map_err(|error| error.on_line(first))]),
        "svg" => Err(ReadError::new("this is an SVG image, and pictures are not supported")),
        "html" => Err(web_page()),
        other => Err(ReadError::new(format!(
            "XML with the root {} is not supported, only OpenSudoku's and KSudoku's",
            quoted(other)
        ))),
    }
}

pub fn web_page() -> ReadError {
    ReadError::new("this is a web page, which is not supported: copy the board out of it as text")
}

/// The parser recurses, and compares every two attributes, so both are bounded first.
fn check_limits(text: &str) -> Result<(), ReadError> {
    let mut depth = 0usize;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find_map(
            |(start, end)| {
                Some(tag.strip_prefix(start)?.split_once(end).map_or("", |(_, after)| after))
            },
        );
        rest = skipped.unwrap_or(tag);
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !closes_itself(tag) {
            depth += 1;
        }
        if skipped.is_none() && tag.find('<').unwrap_or(tag.len()) > MAX_LINE_BYTES {
            return Err(ReadError::new(format!(
                "an XML element is over the limit of {} KiB",
                MAX_LINE_BYTES >> 10
            )));
        }
        if depth > MAX_DEPTH {
            return Err(ReadError::new(format!("XML nested deeper than the limit of {MAX_DEPTH}")));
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
