//! What there is to type.

use crate::editor::{Action, Group};

pub const WELCOME: &str = "Type a puzzle or a finished grid, one row a line, with 0 or a dot for a blank. Or type samples, or open and a file.";

pub const CAGES: &str =
    "Type each cage on a line, with its sum and its cells: cage 15 r1c1 r1c2. Then type mode.";
pub const REGIONS: &str =
    "Give each region a number, and type the cells' numbers, one row a line. Then type mode.";

const OWN: [&str; 9] = [
    "r1c3 4 writes a digit, r1c3 0 erases it, and r1c3 alone reads the cell.",
    "r1c3 note 2 4 toggles notes. Cells may come before or after any command: paint r1c3 r2c3.",
    "row 1, column 3, box 2 and board read out cells. status says how the game stands.",
    "A line of digits copies a row, in clues or answer mode. 0 or a dot is a blank, and + goes before a digit in pen. r4c1 and nine digits types row 4 again.",
    "cage 15 r1c1 r1c2 makes a killer's cage, cage r1c1 reads it, and uncage r1c1 takes it out. cages reads them all, and region 2, diagonal 1 and window 3 read those houses.",
    "A list is answered with a number or a name, which may also follow its command: generate hard. A question stays open until it is answered, or you type cancel.",
    "The same goes for a file: open photo.jpg.",
    "yes and no answer a question about the paper. An empty line accepts a doubtful cell's reading, or brings the next practice position.",
    "The other commands:",
];

pub fn lines() -> Vec<String> {
    let mut lines = Vec::from(OWN.map(str::to_owned));
    for group in Group::ALL.into_iter().filter(|&group| group != Group::Typing) {
        let actions = Action::ALL.iter().filter(|it| it.row().group == group && is_of_use(**it));
        lines.push(format!("{}.", group.title()));
        lines.extend(actions.map(|it| format!("{}: {}.", it.row().name, it.row().description)));
    }
    lines
}

/// Those that serve a cursor or an eye still work, but are not worth hearing about.
fn is_of_use(action: Action) -> bool {
    !matches!(action, Action::QuickNote | Action::Select | Action::Menu)
}
