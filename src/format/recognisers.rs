//! Every notation that is read, in the order in which they are offered a line.

use super::apps::{exchange, fpuzzles, gnome, hodoku, killer_strings, ksudoku, link, opensudoku};
use super::apps::{puzz_link, sadman, simple_sudoku, solo, sudoku_coach, sudokupad, sudokuwiki};
use super::collect::Collector;
use super::data::document::Syntax;
use super::grids::{line, map_lines, maps, small};
use super::{Line, Outcome, Place};
use Recogniser::{Board, Boards, Document, Links, Part};

pub enum Recogniser {
    /// Takes a line that only counts together with the lines around it. False if it is not its own.
    Part(fn(&mut Collector, &Line<'_>) -> bool),
    /// Takes this line and the next ones up to its end, and reads them whole.
    Document(Syntax),
    /// Reads the one board of a line.
    Board(fn(Place, &str) -> Option<Outcome>),
    /// Reads any number of boards from a line.
    Boards(fn(Place, &str) -> Vec<Outcome>),
    /// Each is offered every link or long code in a line.
    Links(&'static [link::Site]),
}

pub static RECOGNISERS: &[Recogniser] = &[
    Part(Collector::empty_line),
    Part(Collector::data_set_row),
    Part(sadman::section),
    Part(simple_sudoku::play),
    Board(gnome::clipboard),
    Part(Collector::comment),
    Document(Syntax::Xml(&[
        ("opensudoku", opensudoku::read),
        ("opensudoku2", opensudoku::read),
        ("ksudoku", ksudoku::read),
    ])),
    Document(Syntax::Save { header: "SAVEFILE:", is_entry: solo::is_entry, read: solo::save }),
    Document(Syntax::Brackets { objects: &[gnome::save, fpuzzles::object, sudokupad::object] }),
    Part(Collector::sukaku_row),
    Links(&[
        link::other_editor,
        puzz_link::read,
        sudokuwiki::read,
        exchange::read,
        solo::link,
        fpuzzles::read,
        sudokupad::read,
        sudoku_coach::read,
        link::plain_cells,
    ]),
    Board(killer_strings::read),
    Board(solo::id),
    Board(hodoku::read),
    Board(small::read),
    Board(maps::beside_its_cells),
    Boards(line::read),
    Part(map_lines::take),
    Part(Collector::lost_board),
    Part(Collector::grid_row),
    Part(Collector::prose),
];

impl Recogniser {
    /// The whole boards that it finds in one line.
    pub fn boards(&self, start: Place, text: &str) -> Vec<Outcome> {
        match *self {
            Board(read) => Vec::from_iter(read(start, text)),
            Boards(read) => read(start, text),
            Links(sites) => link::read(start, text, sites),
            Part(_) | Document(_) => Vec::new(),
        }
    }
}

/// The boards in a text that has no lines around it, such as a JSON string.
pub fn boards_in(start: Place, text: &str) -> Vec<Outcome> {
    let mut found = RECOGNISERS.iter().map(|recogniser| recogniser.boards(start, text));
    found.find(|boards| !boards.is_empty()).unwrap_or_default()
}
