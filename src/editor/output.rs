//! Sending a board out: to a file, to a printer's PDF, or to the clipboard.

use std::path::Path;
use std::sync::Arc;

use super::action::Action;
use super::command::Command;
use super::desk::{Desk, Outcome};
use super::jobs::{Lane, Worker};
use super::panel::{Line, Tone};
use super::request::{Choice, Choices, PathRequest, Purpose, Question, Request};
use crate::board::words;
use crate::format::{self, Format, Record};
use crate::game::Game;
use crate::print::{self, Document, Options, Paper, PerPage, Puzzle};
use crate::store::{self, Boards, Collection, Input, cause, write_atomically};

const MOST_WARNINGS: usize = 2;

/// What is to be printed, and how.
#[derive(Clone, Default)]
pub struct Printing {
    options: Options<'static>,
    /// Every board of the file that the game is from, rather than the game.
    is_of_the_file: bool,
}

/// What there is to send.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: &'a Game,
    /// The collection that the game is from.
    pub file: Option<&'a Arc<Collection>>,
}

pub struct Target {
    pub purpose: Purpose,
    pub path: String,
    pub may_overwrite: bool,
}

enum Contents {
    Text(Format, Box<Record>),
    Game(Box<Puzzle>, Options<'static>),
    Sheets(Arc<Collection>, Options<'static>),
}

impl Printing {
    /// The first row prints; each of the others changes one thing.
    pub fn offer(&mut self, subject: Subject<'_>, selected: usize, desk: &mut Desk) {
        let count = subject.file.map(|boards| boards.len());
        let count = count.filter(|&count| count <= print::MAX_PUZZLES);
        self.is_of_the_file &= count.is_some();

        let about = "A game in progress prints with its entries and notes.";
        let mut items =
            vec![Choice::new("Write the PDF…", about, Command::AskForPath(Purpose::Print))];
        let mut offer_change = |label: String, about: &str, change: fn(&mut Printing)| {
            let mut changed = self.clone();
            change(&mut changed);
            items.push(Choice::new(label, about, Command::SetPrinting(changed, items.len())));
        };
        let Options { per_page, answers, paper, .. } = self.options;
        offer_change(format!("On a page: {per_page}"), "How many grids share a page.", |it| {
            it.options.per_page = after(it.options.per_page, &PerPage::ALL);
        });
        let answers = if answers { "yes" } else { "no" };
        offer_change(format!("Answers: {answers}"), "They follow on pages of their own.", |it| {
            it.options.answers = !it.options.answers;
        });
        offer_change(format!("Paper: {paper}"), "A4 or Letter.", |it| {
            it.options.paper = after(it.options.paper, &Paper::ALL);
        });
        if let Some(count) = count {
            let all = format!("all {count}");
            let boards = if self.is_of_the_file { &all } else { "this one" };
            let about = "This game, or every board of its file.";
            offer_change(format!("Boards: {boards}"), about, |it| {
                it.is_of_the_file = !it.is_of_the_file;
            });
        }
        desk.ask(Request::Choose(Choices { selected, ..Choices::new("Print", items) }));
    }

    /// Writes a file, in the format that the end of its name asks for.
    pub fn write(&self, subject: Subject<'_>, mut target: Target, desk: &mut Desk) {
        let extension = Path::new(&target.path).extension().and_then(|it| it.to_str());
        let is_pdf = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        let contents = if is_pdf || target.purpose == Purpose::Print {
            if !is_pdf {
                target.path += ".pdf";
            }
            self.pages(subject, target.purpose)
        } else if let Some(format) = extension.and_then(Format::for_extension) {
            text(subject.game, format, desk)
        } else {
            let mut request = PathRequest::new(target.purpose, target.path);
            request.complaint = Some(
                "End the name in .sdk, .json, .txt, .sdm, .csv, .fpuzzles or .pdf, to choose the format.",
            );
            return desk.ask(Request::Path(request));
        };
        desk.wait_for(Lane::Free, move |worker| Ok(write_file(target, contents, worker)));
    }

    fn pages(&self, Subject { game, file }: Subject<'_>, purpose: Purpose) -> Contents {
        match file.filter(|_| self.is_of_the_file && purpose == Purpose::Print) {
            Some(boards) => Contents::Sheets(boards.clone(), self.options),
            None => {
                let puzzle = Puzzle { board: game.board().clone(), title: game.title.clone() };
                Contents::Game(Box::new(puzzle), self.options)
            }
        }
    }
}

fn after<Item: Copy + PartialEq>(item: Item, all: &[Item]) -> Item {
    all.iter().copied().cycle().skip_while(|&other| other != item).nth(1).unwrap_or(item)
}

fn text(game: &Game, format: Format, desk: &mut Desk) -> Contents {
    let covered = game.state().over_clues.filled();
    if !covered.is_empty() {
        let cells = words::and(covered);
        desk.warn(&format!("The file has the answer's digits in {cells}, not the clues"));
    }
    Contents::Text(format, Box::new(Record::new(game.state().written(), game.title.as_deref())))
}

fn write_file(target: Target, contents: Contents, worker: &Worker<'_>) -> Outcome {
    let Target { purpose, path: typed, may_overwrite } = target;
    let path = store::expanded(&typed);
    if path.is_file() && !may_overwrite {
        let is_collection = holds_several_boards(&path);
        let question = Question::Overwrite { purpose, path: typed, is_collection };
        return Outcome::Request(Request::Confirm(question));
    }
    let (bytes, remark, mut warnings) = contents.into_bytes();
    if let Some(more @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
        warnings.truncate(MOST_WARNINGS);
        warnings.push(format!("And {}", words::counted(more, "more warning", "more warnings")));
    }
    let name = format::clean(&typed);
    if let Err(error) = write_atomically(&path, &bytes) {
        worker.warn(format!("Cannot write {name}: {}", cause(&error)));
        return Outcome::Words(Vec::new());
    }
    let mut lines = vec![Tone::Plain.line(format!("Wrote {name}.{remark}"))];
    lines.extend(warnings.iter().map(|warning| Line::warning(warning)));
    Outcome::Words(lines)
}

fn holds_several_boards(path: &Path) -> bool {
    let text = Input::argument(path.as_os_str()).ok().filter(|input| !input.is_a_picture());
    match text.map(Input::read) {
        Some(Ok(Boards::Text(reader))) => reader.take(2).flatten().count() == 2,
        _ => false,
    }
}

impl Contents {
    /// With a remark for the message that it was written, and any warnings.
    fn into_bytes(self) -> (Vec<u8>, String, Vec<String>) {
        let (puzzles, options) = match self {
            Contents::Text(format, record) => {
                let bytes = format.write(&record).into_bytes();
                let loss = |lost| format!("This format does not keep {lost}; .json does.");
                return match format.loses(record.board()) {
                    Some(lost @ Format::THE_RULES) => (bytes, String::new(), vec![loss(lost)]),
                    Some(lost) => (bytes, format!(" {}", loss(lost)), Vec::new()),
                    None => (bytes, String::new(), Vec::new()),
                };
            }
            Contents::Game(puzzle, options) => (vec![*puzzle], options),
            Contents::Sheets(boards, options) => {
                let found = (0..boards.len()).filter_map(|index| boards.get(index));
                let puzzles = found.map(|it| Puzzle { board: it.state.board, title: it.title });
                (puzzles.collect(), options)
            }
        };
        let Document { bytes, pages, warnings } = print::document(&puzzles, options);
        (bytes, format!(" It has {}.", words::counted(pages, "page", "pages")), warnings)
    }
}

/// What was last sent to the clipboard.
#[derive(Default)]
pub struct Clipboard {
    /// `None` if it was a link.
    cells: Option<String>,
}

impl Clipboard {
    /// Sends the cells; or a link, if they would lose the rules or have just been sent.
    pub fn copy(&mut self, game: &Game, desk: &mut Desk) {
        let cells = game.rules().size().text_of(&game.state().digits());
        let loses_the_rules = Format::Line.loses(game.board()) == Some(Format::THE_RULES);
        self.cells = Some(cells).filter(|it| !loses_the_rules && self.cells.as_ref() != Some(it));
        let link =
            || Format::Fpuzzles.write(&Record::new(game.state().written(), game.title.as_deref()));
        desk.ask(Request::Clipboard(
            self.cells.clone().unwrap_or_else(|| link().trim_end().to_owned()),
        ));
    }

    pub fn report(&self, was_sent: bool, desk: &mut Desk) {
        let other_way = format!("{} writes a file", desk.keys().of(Action::Write));
        if !was_sent {
            return desk.warn(&format!("This terminal has no way to the clipboard; {other_way}"));
        }
        let what = match &self.cells {
            Some(cells) => format!("the {} cells", cells.len()),
            None => "a SudokuPad link".to_owned(),
        };
        desk.say(format!(
            "Sent {what} to the clipboard. If your terminal ignores that, {other_way}."
        ));
        if self.cells.is_some() {
            desk.say(format!("{} again sends a link for SudokuPad.", desk.keys().of(Action::Copy)));
        }
    }
}
