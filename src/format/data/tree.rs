//! JSON and XML as one kind of tree, and the boards anywhere in it.

use std::collections::BTreeSet;

use serde_json::value::RawValue;

use super::json::{self, Object};
use super::rules::Beside;
use super::xml::MAX_NODES;
use super::{names, tree_cells};
use crate::format::limits::cap;
use crate::format::variant;
use crate::format::{Outcome, Place, Places, ReadError, bail, error, prose};

/// A JSON value, or an XML element or attribute.
pub struct Node {
    /// Its key or tag, in lower case. The items of a list have none.
    pub name: String,
    pub place: Place,
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    /// The text must be well formed.
    pub fn of_json(start: Place, text: &str) -> Result<Node, ReadError> {
        let (mut places, mut room) = (Places::new(text, start), MAX_NODES);
        Node::of_value(&mut places, String::new(), text, &mut room)
            .ok_or_else(|| error!(start, "no board within the limit of {MAX_NODES} JSON values"))
    }

    fn of_value(places: &mut Places<'_>, name: String, raw: &str, room: &mut u32) -> Option<Node> {
        *room = room.checked_sub(1)?;
        let mut node =
            Node { name, place: places.of(raw), text: String::new(), children: Vec::new() };
        let mut entries = Vec::new();
        match raw.as_bytes()[0] {
            b'{' => entries = Object::parse(node.place, raw).ok()?.entries,
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(raw).ok()?;
                entries.extend(items.into_iter().map(|item| (String::new(), item.get())));
            }
            b'"' => node.text = json::string(raw).unwrap_or_default(),
            b'n' => {}
            _ => node.text = raw.to_owned(),
        }
        for (name, raw) in entries {
            node.children.push(Node::of_value(places, name, raw, room)?);
        }
        Some(node)
    }

    pub fn of_xml(places: &mut Places<'_>, element: roxmltree::Node<'_, '_>) -> Node {
        let place = places.at(element.range().start);
        let mut children = Vec::from_iter(element.attributes().map(|attribute| Node {
            name: attribute.name().to_lowercase(),
            place: places.at(attribute.range_value().start),
            text: attribute.value().trim().to_owned(),
            children: Vec::new(),
        }));
        let mut text = String::new();
        for child in element.children() {
            if child.is_element() {
                children.push(Node::of_xml(places, child));
            } else if child.is_text() {
                text.extend(child.text());
            }
        }
        let name = element.tag_name().name().to_lowercase();
        Node { name, place, text: text.trim().to_owned(), children }
    }

    /// The first child with the first of these names that there is.
    pub fn child(&self, names: &[&str]) -> Option<&Node> {
        names.iter().find_map(|name| self.children.iter().find(|child| child.name == *name))
    }

    /// The innermost nodes that are boards are the boards.
    pub fn boards(&self) -> Vec<Outcome> {
        let mut boards = Vec::new();
        if self.text.len() >= 16 {
            boards = json::in_string(self.place, &self.text).boards;
        }
        boards.extend(self.boards_of_children());
        if boards.is_empty() {
            boards.extend(tree_cells::board(self));
        }
        cap(&mut boards);
        if let ([Ok(only)], Some(title)) = (&mut boards[..], self.child(&names::TITLE))
            && only.title().is_none()
        {
            *only = only.clone().titled(Some(&title.text));
        }
        match (!boards.is_empty()).then(|| self.rules()) {
            None => boards,
            Some(Ok(rules)) => rules.apply(boards, self.place.line),
            Some(Err(refusal)) => vec![Err(refusal.on_line(self.place.line))],
        }
    }

    fn boards_of_children(&self) -> Vec<Outcome> {
        let children = self.children.iter().filter(|child| !names::is_aside(&child.name));
        let found = Vec::from_iter(children.map(|child| (child, child.boards())));
        let with_boards = found.iter().filter(|(_, boards)| !boards.is_empty());
        let kinds = BTreeSet::from_iter(with_boards.map(|&(child, _)| child.name.as_str()));
        let (mut boards, mut solutions) = (Vec::new(), Vec::new());
        for (child, mut inner) in found {
            // Skipping one of a collection would shift the rest.
            if inner.is_empty() && kinds.contains(child.name.as_str()) {
                inner
                    .push(Err(error!(child.place, "this has no board, unlike the others like it")));
            }
            if names::is_solution(&child.name) {
                solutions.extend(inner.into_iter().map(|it| (child.name.as_str(), it)));
            } else {
                boards.extend(inner);
            }
        }
        let keys = Vec::from_iter(self.children.iter().map(|child| child.name.as_str()));
        json::with_solutions(boards, solutions, &keys)
    }

    /// The rules that its fields state. Refuses any others, and cells that are not listed by rows.
    fn rules(&self) -> Result<Beside, ReadError> {
        let mut beside = Beside::default();
        let regions = self.child(&names::REGIONS).filter(|map| map.text != "true");
        beside.regions = regions.map(|map| map.texts().join(" "));
        for field in &self.children {
            let (name, text) = (field.name.as_str(), field.text.as_str());
            let is_unset = matches!(text, "" | "false" | "0") && field.children.is_empty();
            if is_unset || (regions.is_some() && (json::is_jigsaw(name) || json::is_jigsaw(text))) {
                continue;
            } else if names::is_other_order(text) {
                bail!("cells listed by {text} are not supported, only by rows");
            } else if name == "rules" {
                beside.prose.extend(field.texts().into_iter().filter(|it| prose::is_prose(it)));
            }
            beside.extras.extend(variant::extras_in_field(name, || field.texts())?);
        }
        Ok(beside)
    }

    fn texts(&self) -> Vec<String> {
        let own = Some(self.text.clone()).filter(|text| !text.is_empty());
        own.into_iter().chain(self.children.iter().flat_map(Node::texts)).take(200).collect()
    }
}
