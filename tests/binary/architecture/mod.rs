//! The rules of `docs/architecture.md`, held against the source.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{Module, Source};

/// A module may import those of the layers before its own.
const LAYERS: [&[&str]; 7] = [
    &["board"],
    &["solve", "coach", "format"],
    &["samples", "generate", "picture", "print", "game"],
    &["store"],
    &["editor"],
    &["tui", "plain"],
    &["cli"],
];

fn layer(module: &Module) -> usize {
    let layer = LAYERS.iter().position(|names| names.contains(&module[0].as_str()));
    layer.unwrap_or_else(|| panic!("{} is in no layer", module[0]))
}

/// Each file that can be reached from itself, with one way round.
fn circles(source: &Source) -> Vec<String> {
    let uses: BTreeMap<_, _> = source.0.keys().map(|file| (file, source.used_by(file))).collect();
    let way_round = |start: &Module| {
        let (mut ways, mut seen) = (vec![vec![start]], BTreeSet::new());
        while !ways.is_empty() {
            let way = ways.remove(0);
            for next in &uses[way[way.len() - 1]] {
                if next == start {
                    let names: Vec<String> = way.iter().map(|file| file.join("/")).collect();
                    return Some(names.join(" -> "));
                } else if seen.insert(next) {
                    ways.push([&way[..], &[next]].concat());
                }
            }
        }
        None
    };
    source.0.keys().filter_map(way_round).collect()
}

#[test]
fn imports_run_one_way() {
    let source = Source::of_crate();
    for file in source.0.keys() {
        for used in source.used_by(file) {
            assert!(used[0] == file[0] || layer(&used) < layer(file), "{file:?} imports {used:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&Source::of_crate());
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_seen_through_reexports_groups_and_paths_in_line() {
    let with_last = |last: &str| {
        let files = [
            ("a", "pub use one::One;\npub(crate) use two::Two;"),
            ("a/one", "use super::{\n    Two,\n};"),
            ("a/two", "use crate::b::{self, Other};"),
            ("b", last),
        ];
        let path = |name: &str| name.split('/').map(str::to_owned).collect();
        circles(&Source(files.map(|(name, code)| (path(name), code.to_owned())).into()))
    };
    assert_eq!(with_last("fn f() { crate::a::One::new(); }")[0], "a/one -> a/two -> b");
    assert!(with_last("use std::fmt;").is_empty());
}

#[test]
fn the_core_stays_away_from_the_world_and_only_the_tui_names_the_terminal() {
    let world = [
        "std::fs",
        "std::env",
        "std::thread",
        "Instant",
        "SystemTime",
        "stdin(",
        "stdout(",
        "stderr(",
    ];
    for (file, code) in &Source::of_crate().0 {
        let terminal = ["ratatui", "crossterm"].into_iter().filter(|_| file[0] != "tui");
        let world = world.into_iter().filter(|_| layer(file) < layer(&vec!["store".to_owned()]));
        for word in terminal.chain(world) {
            assert!(!code.contains(word), "{file:?} uses {word}");
        }
    }
}
