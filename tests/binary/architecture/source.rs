//! The crate's files, and which of them each one takes names from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A path from the crate's root, such as `["tui", "screens", "menu"]`.
pub type Module = Vec<String>;

/// The code of each module, without tests and comments.
pub struct Source(pub BTreeMap<Module, String>);

/// A name that a `use` brings in.
struct Import {
    path: Vec<String>,
    is_reexport: bool,
}

impl Source {
    pub fn of_crate() -> Source {
        let mut source = Source(BTreeMap::new());
        source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        source
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let own = (name != "mod").then(|| name.to_owned());
            let module: Module = parent.iter().cloned().chain(own).collect();
            if matches!(name, "tests" | "testing" | "lib" | "main") {
                continue;
            } else if path.is_dir() {
                self.read(&path, &module);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                let code = lines.filter(|line| !line.trim_start().starts_with("//"));
                self.0.insert(module, code.collect::<Vec<_>>().join("\n"));
            }
        }
    }

    /// The other files that define what this one names. Passing a name on is not using it.
    pub fn used_by(&self, module: &Module) -> BTreeSet<Module> {
        let (imports, rest) = imports(&self.0[module]);
        let in_line =
            rest.split(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol));
        let in_line = in_line.filter(|path| path.contains("::")).map(segments);
        let paths = imports.into_iter().filter(|it| !it.is_reexport).map(|it| it.path);
        let homes = paths.chain(in_line).filter_map(|path| self.home(module, &path));
        homes.filter(|home| home != module).collect()
    }

    /// The file that defines `path` as `from` writes it. `None` if it is not in this crate.
    fn home(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    let imports = imports(self.0.get(&module)?).0;
                    return match imports.iter().find(|it| it.path.last() == Some(name)) {
                        Some(it) if it.path.len() > 1 && it.path[0] != *name => {
                            self.home(&module, &[&it.path[..], &path[index + 1..]].concat())
                        }
                        _ => (index > 0).then_some(module),
                    };
                }
            }
        }
        self.0.contains_key(&module).then_some(module)
    }
}

fn segments(path: &str) -> Vec<String> {
    let path = path.split(" as ").next().unwrap();
    path.split("::").map(str::trim).filter(|name| *name != "self").map(str::to_owned).collect()
}

/// The `use` statements of some code, and the code without them.
fn imports(code: &str) -> (Vec<Import>, String) {
    let (mut imports, mut rest, mut lines) = (Vec::new(), String::new(), code.lines());
    while let Some(line) = lines.next() {
        let statement = line.trim_start().split_once("use ");
        let Some((before, tree)) = statement
            .filter(|(before, _)| matches!(*before, "" | "pub " | "pub(crate) " | "pub(super) "))
        else {
            rest += line;
            rest.push('\n');
            continue;
        };
        // Within a module in line, `super` is this very file.
        if line.starts_with(' ') && tree.starts_with("super::") {
            continue;
        }
        let mut tree = tree.to_owned();
        while !tree.ends_with(';') {
            tree += lines.next().unwrap();
        }
        let is_reexport = !before.is_empty();
        imports.extend(leaves(&tree).map(|path| Import { path, is_reexport }));
    }
    (imports, rest)
}

/// `a::{b, c::d};` gives `a::b` and `a::c::d`.
fn leaves(tree: &str) -> impl Iterator<Item = Vec<String>> + use<> {
    let (mut leaves, mut prefixes) = (Vec::new(), Vec::new());
    for part in tree.split_inclusive(['{', '}', ',', ';']) {
        let (name, end) = part.split_at(part.len() - 1);
        if end == "{" {
            prefixes.push(name.trim());
        } else if !name.trim().is_empty() {
            leaves.push(segments(&(prefixes.concat() + name.trim())));
        }
        if end == "}" {
            prefixes.pop();
        }
    }
    leaves.into_iter()
}
