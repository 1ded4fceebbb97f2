//! A pointer lights what its words name.

use std::collections::HashSet;

use super::*;
use crate::board::{CellSet, House, HouseKind};

/// The cells of `r1c2`, `box 8` and `rows 2, 5 and 8`.
fn named_in(text: &str) -> CellSet {
    let (mut named, mut kind) = (CellSet::EMPTY, None);
    for word in text.split([' ', ',', '.']).filter(|word| !["", "and"].contains(word)) {
        match (word, word.parse::<usize>(), kind) {
            ("row" | "rows", ..) => kind = Some(HouseKind::Row),
            ("column" | "columns", ..) => kind = Some(HouseKind::Column),
            ("box" | "boxes", ..) => kind = Some(HouseKind::Box),
            (_, Ok(number), Some(kind)) => named |= House::of(kind, number - 1).cells(),
            _ => {
                kind = None;
                named |= Cell::from_name(word).into_iter().collect();
            }
        }
    }
    named
}

#[test]
fn every_pointer_lights_exactly_what_it_names() {
    let mut seen = HashSet::new();
    for (_, step) in many_steps() {
        let Pointer { text, region } = step.pointer();
        assert_eq!(region, named_in(&text), "{text}");
        seen.insert(step.technique());
    }
    assert_eq!(seen.len(), techniques(true).count());
}
