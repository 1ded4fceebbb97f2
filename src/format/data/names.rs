//! What the columns of data sets and the keys of JSON objects are called.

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
    let is_key = ["correct", "right", "model"].iter().any(|word| name.contains(word));
    let begins_so = name.starts_with("answer to") || name.starts_with("answer (");
    (name.ends_with("answer") || name.ends_with("answers") || begins_so) && !is_key
}

/// Whether a puzzle's name says that it is yet to be solved, as `grid` does not.
pub fn is_unsolved(name: &str) -> bool {
    ["puzzle", "quiz", "question", "problem", "unsolved"].iter().any(|it| name.starts_with(it))
}

pub fn is_person(name: &str) -> bool {
    name.ends_with("name") || ["pupil", "student", "player", "who"].contains(&name)
}

pub const TITLE: [&str; 3] = ["title", "name", "id"];
pub const VARIANT: [&str; 4] = ["variant", "type", "kind", "rules"];
