//! XML files: the limits, and which program wrote them.

use roxmltree::{Document, Node, ParsingOptions};

use crate::format::limits::{MAX_BOARDS, MAX_DEPTH, MAX_LINE_KIB};
use crate::format::text::clean::shortened;
use crate::format::{Outcome, Place, Places, ReadError, bail, clean, error, quoted};

/// Each game is an element and the line end after it.
const MAX_NODES: u32 = 4 * MAX_BOARDS as u32;
/// The parser copies them all into each element that adds one.
const MAX_NAMESPACES: usize = 100;
const WEB_PAGE: &str = "this is a web page, which is not supported: copy the board out as text";

pub type RootReader = fn(Node<'_, '_>, Places<'_>) -> Result<Vec<Outcome>, ReadError>;
type Roots = [(&'static str, RootReader)];

/// Whether the line begins an XML file. A web page is an error at once, since it has no sure end.
pub fn begins(line: &str, roots: &Roots) -> Result<bool, ReadError> {
    let Some(tag) = line.trim_start().strip_prefix('<') else { return Ok(false) };
    let is = |name: &str| tag.get(..name.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(name));
    if is("!doctype html") || is("html") {
        bail!("{WEB_PAGE}");
    }
    Ok(is("?xml") || is("!doctype") || is("svg") || roots.iter().any(|(root, _)| is(root)))
}

pub fn ends(line: &str, roots: &Roots) -> bool {
    let mut closed = line.split("</").skip(1).filter_map(|tag| tag.split_once('>'));
    closed.any(|(name, _)| roots.iter().any(|(root, _)| name == *root))
}

pub fn read(start: Place, text: &str, roots: &Roots) -> Result<Vec<Outcome>, ReadError> {
    check_limits(text)?;
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    let text = text.trim_start();
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let (at, message) = (error.pos(), error.to_string());
        let cause = shortened(clean(&message.replace(&format!(" at {at}"), "")), 80);
        let place = Place { line: start.line + at.row as usize - 1, column: at.col as usize };
        error!(place, "malformed XML: {cause}")
    })?;
    let name = document.root_element().tag_name().name();
    match (roots.iter().find(|(root, _)| *root == name), name) {
        (Some((_, read)), _) => read(document.root_element(), Places::new(text, start)),
        (_, "svg") => bail!("this is an SVG image: save it as JPEG or PNG"),
        (_, "html") => bail!("{WEB_PAGE}"),
        _ => bail!("XML with the root {} is not supported", quoted(name)),
    }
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
