//! What there is to type.

use super::order::{self, first_word};
use crate::board::Cell;
use crate::editor::{Action, Group};

pub const WELCOME: &str = "Type a puzzle or a finished grid, one row a line, with 0 or a dot for a blank. Or type generate for a puzzle to play, or open and a file.";

pub const CAGES: &str =
    "Type each cage on a line, with its sum and its cells: cage 15 r1c1 r1c2. Then type mode.";
pub const REGIONS: &str =
    "Give each region a number, and type the cells' numbers, one row a line. Then type mode.";

/// The commands that are no action, by their words. The first few are the ones that matter.
const OWN: [(&[&str], &str); 11] = [
    (&["cell", "digit"], "r1c3 4 writes a digit, r1c3 0 erases it, and r1c3 alone reads the cell."),
    (
        &["row", "column", "box", "board", "region", "diagonal", "window", "full"],
        "row 1, column 3, box 2 and board read out the digits. Add full to hear each cell's name, role and notes.",
    ),
    (&["missing"], "missing row 1 names the digits that a house lacks."),
    (&["candidates"], "candidates r1c3 names the digits that fit in a cell."),
    (
        &["note", "notes"],
        "r1c3 note 2 4 toggles notes. Cells may come before or after any command.",
    ),
    (&["repeat", "status"], "repeat says the last answer again, and status how the game stands."),
    (
        &["rows", "answer", "pen"],
        "A line of digits copies a row, in clues or answer mode. 0 or a dot is a blank, and + goes before a digit in pen. r4c1 and nine digits types row 4 again.",
    ),
    (
        &["cage", "uncage", "cages"],
        "cage 15 r1c1 r1c2 makes a killer's cage, cage r1c1 reads it, and uncage r1c1 takes it out. cages reads them all.",
    ),
    (
        &["more", "cancel", "generate", "samples", "steps", "lessons", "recent", "rules"],
        "A list is answered with a number or a name, which may also follow its command: generate hard. more reads on, and cancel closes it.",
    ),
    (&["open", "write", "print"], "A file's name may follow its command: open photo.jpg."),
    (
        &["yes", "no"],
        "yes and no answer a question about the paper. An empty line accepts a doubtful cell's reading, or brings the next practice position.",
    ),
];
const MOST_NEEDED: usize = 6;

/// What `help` says with this after it.
pub fn about(topic: &str) -> Vec<String> {
    let typed = first_word(topic).0;
    let word = typed.to_lowercase().replace('-', "_");
    match word.as_str() {
        "" => return brief(),
        "all" => return all(),
        cell if Cell::from_name(cell).is_some() => return about("cell"),
        _ => {}
    }
    let action = order::action(typed, &word);
    let mut lines = Vec::from_iter(action.map(described));
    let name = action.map_or(word.as_str(), |action| action.row().name);
    lines.extend(OWN.iter().filter(|(words, _)| words.contains(&name)).map(|it| it.1.to_owned()));
    if lines.is_empty() {
        lines.push(order::unknown(typed, &word));
    }
    lines
}

fn brief() -> Vec<String> {
    let mut lines = Vec::from_iter(OWN[..MOST_NEEDED].iter().map(|it| it.1.to_owned()));
    lines.push("Also check, hint, undo, generate, open, lessons and quit.".to_owned());
    lines.push("help and a command explains that one. help all lists every one.".to_owned());
    lines
}

fn described(action: Action) -> String {
    format!("{}: {}.", action.row().name, action.row().description)
}

fn all() -> Vec<String> {
    let mut lines = Vec::from(OWN.map(|(_, text)| text.to_owned()));
    for group in Group::ALL.into_iter().filter(|&group| group != Group::Typing) {
        let actions = Action::ALL.iter().filter(|it| it.row().group == group && is_of_use(**it));
        lines.push(format!("{}.", group.title()));
        lines.extend(actions.copied().map(described));
    }
    lines
}

/// Those that serve a cursor or an eye still work, but are not worth hearing about.
fn is_of_use(action: Action) -> bool {
    !matches!(action, Action::QuickNote | Action::Select | Action::Menu)
}
