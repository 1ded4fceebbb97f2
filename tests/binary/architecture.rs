//! The rules of `docs/architecture.md`, held against the source.

use std::fs;
use std::path::Path;

/// Each module, and all that it may import.
const LAYERS: [(&str, &[&str]); 10] = [
    ("board", &[]),
    ("solve", &["board"]),
    ("coach", &["board"]),
    ("format", &["board"]),
    ("samples", &["format"]),
    ("generate", &["board", "solve", "coach"]),
    ("game", &["board", "solve", "coach"]),
    ("store", &["board", "format", "game"]),
    ("tui", &["board", "solve", "coach", "format", "samples", "generate", "game", "store"]),
    ("cli", &["board", "solve", "coach", "format", "samples", "generate", "game", "store", "tui"]),
];

/// The code of a module or a folder of them, without tests and comments.
fn code(path: &Path) -> String {
    if path
        .file_stem()
        .is_some_and(|name| name == "tests" || name == "testing" || name == "snapshots")
    {
        return String::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn module(name: &str) -> String {
    code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

#[test]
fn imports_run_one_way() {
    for (name, allowed) in LAYERS {
        for rest in module(name).split("crate::").skip(1) {
            let imported = rest.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap();
            assert!(
                imported == name || allowed.contains(&imported),
                "{name} imports crate::{imported}"
            );
        }
    }
}

#[test]
fn the_core_stays_away_from_the_world_and_only_the_editor_draws() {
    for (name, _) in LAYERS {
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
        let terminal = ["ratatui", "crossterm"];
        let banned = match name {
            "tui" => Vec::new(),
            "store" | "cli" => terminal.to_vec(),
            _ => [&world[..], &terminal].concat(),
        };
        let code = module(name);
        banned.iter().for_each(|word| assert!(!code.contains(word), "{name} uses {word}"));
    }
}
