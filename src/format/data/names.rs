//! What the columns of data sets and the keys of JSON objects are called.

use crate::format::variant;

/// The names of a column, or a JSON key, that holds the puzzle: the most telling first.
const PUZZLE: &str = "puzzle quiz question problem unsolved mission input board grid sudoku";

/// How surely the name is that of a puzzle, 0 being the surest.
pub fn puzzle_rank(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    let rest = |known| name.strip_prefix(known).map(|rest| rest.trim_matches(['_', ' ', '-']));
    let is_named = |known| matches!(rest(known), Some("" | "s" | "zes" | "string" | "str"));
    PUZZLE.split(' ').position(is_named)
}

pub fn is_solution(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace("unsolved", "");
    ["solution", "answer", "solved"].iter().any(|known| name.contains(known))
}

/// Whether it is that of someone's own answer, rather than of the right one.
pub fn is_answer(name: &str) -> bool {
    let name = name.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
    let begins_so = name.starts_with("answer to") || name.starts_with("answer (");
    (name.ends_with("answer") || name.ends_with("answers") || begins_so) && !is_key(name)
}

/// Whether a solution's name says that it is the right one.
pub fn is_key(name: &str) -> bool {
    name.ends_with("key") || ["correct", "right", "model"].iter().any(|word| name.contains(word))
}

/// Whether a puzzle's name says that it is yet to be solved, as `grid` does not.
pub fn is_unsolved(name: &str) -> bool {
    ["puzzle", "quiz", "question", "problem", "unsolved"].iter().any(|it| name.starts_with(it))
}

pub fn is_person(name: &str) -> bool {
    name.ends_with("name") || ["pupil", "student", "player", "who"].contains(&name)
}

pub const TITLE: [&str; 3] = ["title", "name", "id"];
pub const REGIONS: [&str; 6] = ["regions", "region", "regionmap", "region_map", "jigsaw", "jigmap"];

/// The name of a column, if it is one that says something of a board's rules.
pub fn about_rules(name: &str) -> Option<&'static str> {
    variant::KEYS.into_iter().chain(REGIONS).chain(["cages"]).find(|known| *known == name)
}

/// Keys whose values may look like a board and are not one.
pub fn is_aside(key: &str) -> bool {
    let asides = ["note", "pencil", "candidate", "mask", "region", "colo", "history", "moves"];
    asides.iter().any(|name| key.contains(name)) || TITLE.contains(&key) || REGIONS.contains(&key)
}

/// What a cell's row, column and digit are called, the most telling first.
pub const ROW: [&str; 6] = ["row", "rowindex", "row_index", "r", "y", "i"];
pub const COLUMN: [&str; 8] =
    ["column", "col", "colindex", "columnindex", "col_index", "c", "x", "j"];
pub const VALUE: [&str; 9] = ["value", "val", "digit", "number", "num", "v", "content", "n", "d"];
/// The switches that say that a cell is a clue, and those that say that it is not.
pub const GIVEN: [&str; 10] = [
    "given", "isgiven", "is_given", "fixed", "isfixed", "clue", "initial", "original", "locked",
    "readonly",
];
pub const EDITABLE: [&str; 2] = ["editable", "iseditable"];

/// Whether a name says that cells are listed in another order than by rows.
pub fn is_other_order(name: &str) -> bool {
    matches!(name, "columns" | "cols" | "boxes" | "blocks")
}
