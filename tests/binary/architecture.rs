//! The rules of `docs/architecture.md`, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those of the layers before its own.
const LAYERS: [&[&str]; 8] = [
    &["board"],
    &["solve", "coach", "format"],
    &["copy", "samples", "generate", "picture", "print"],
    &["game"],
    &["store"],
    &["editor"],
    &["tui", "plain"],
    &["cli"],
];

/// A file of the crate, without its tests and comments.
struct SourceFile {
    path: PathBuf,
    /// The module under the crate's root that it belongs to.
    module: String,
    code: String,
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut folders) = (Vec::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if matches!(stem(&path), "tests" | "testing" | "lib" | "main") {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
                let module = stem(Path::new(top)).to_owned();
                files.push(SourceFile { code: code_of(&path), module, path });
            }
        }
    }
    files
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn code_of(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    code.join("\n")
}

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|names| names.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

/// The modules that some code names from the crate's root, alone or in a group.
fn modules_named(code: &str) -> Vec<&str> {
    let mut modules = Vec::new();
    for path in code.split("crate::").skip(1) {
        let Some(group) = path.strip_prefix('{') else {
            modules.push(first_name(path));
            continue;
        };
        modules.push(first_name(group));
        let mut depth = 0;
        for (at, symbol) in group.char_indices() {
            match symbol {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => modules.push(first_name(&group[at + 1..])),
                _ => {}
            }
        }
    }
    modules.retain(|name| !name.is_empty());
    modules
}

fn first_name(path: &str) -> &str {
    path.trim_start()
        .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .next()
        .unwrap()
}

#[test]
fn imports_run_one_way() {
    for SourceFile { path, module, code } in source_files() {
        for used in modules_named(&code) {
            assert!(used == module || layer(used) < layer(&module), "{path:?} imports {used}");
        }
    }
}

#[test]
fn an_import_is_seen_in_a_group_and_in_line() {
    let code = "use crate::{\n    a::{self, B},\n    c,\n};\nfn f() { crate::d::e(g, h); }";
    assert_eq!(modules_named(code), ["a", "c", "d"]);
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
    for SourceFile { path, module, code } in source_files() {
        let terminal = ["ratatui", "crossterm"].into_iter().filter(|_| module != "tui");
        let world = world.into_iter().filter(|_| layer(&module) < layer("store"));
        for word in terminal.chain(world) {
            assert!(!code.contains(word), "{path:?} uses {word}");
        }
    }
}
