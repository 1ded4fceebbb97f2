//! One line in, some lines out.

use std::mem;
use std::ops::Range;

use super::lists::{self, Asked, Taken};
use super::order::{self, Order, Stroke, Verb};
use super::report::{self, Told};
use super::{help, reading};
use crate::board::{Cell, CellSet, Digit};
use crate::copy::Tape;
use crate::editor::{Action, Command, Editor, KeyNames, Origin, Purpose, Request, Scope, clock};
use crate::format;
use crate::game::Mode;
use crate::samples::Sample;
use crate::store::{self, Input, Settings};

/// Carries out the editor's effects, up to a request or until it has no more to say.
pub type Pump<'a> = &'a mut dyn FnMut(&mut Editor) -> Option<Request>;

pub struct Dialogue {
    pub editor: Editor,
    pub is_paused: bool,
    pub is_over: bool,
    asked: Option<Asked>,
    /// How many pages of the question have been read out, and how many are wanted.
    pages_read: usize,
    pages_wanted: usize,
    /// The steps of undo that each row of a copy has made, in the game of this number.
    rows: Vec<(u64, Range<usize>)>,
    told: Told,
    said: Vec<String>,
    last_answer: Vec<String>,
}

impl Dialogue {
    pub fn new(settings: Result<Settings, String>) -> Dialogue {
        let name = |action: Action| match action {
            Action::NextRow => "Enter".to_owned(),
            _ => action.row().name.to_owned(),
        };
        Dialogue {
            editor: Editor::new(settings, KeyNames::new("type", name)),
            is_paused: false,
            is_over: false,
            asked: None,
            pages_read: 0,
            pages_wanted: 0,
            rows: Vec::new(),
            told: Told::default(),
            said: Vec::new(),
            last_answer: Vec::new(),
        }
    }

    pub fn begin(&mut self, pump: Pump<'_>) -> Vec<String> {
        self.settle(pump);
        let mut lines = vec!["ninefold. Type help for the commands, or quit.".to_owned()];
        lines.extend(self.reply());
        self.last_answer.clone_from(&lines);
        lines
    }

    pub fn answer(&mut self, line: &str, pump: Pump<'_>) -> Vec<String> {
        let (line, was_paused) = (line.trim(), mem::take(&mut self.is_paused));
        let verb = Order::parse(line, self.editor.game().rules().size()).map(|order| order.verb);
        match self.asked.take() {
            asked if verb == Ok(Verb::Repeat) => {
                (self.asked, self.is_paused) = (asked, was_paused);
                return self.last_answer.clone();
            }
            asked @ Some(_) if verb == Ok(Verb::More) => {
                self.asked = asked;
                self.pages_wanted += 1;
            }
            Some(asked) => self.take(asked, line, pump),
            None if was_paused && line.is_empty() => {}
            None => self.hear(line, pump),
        }
        self.last_answer = match self.reply() {
            lines if lines.is_empty() && !self.is_over => vec![self.cell_at_the_cursor()],
            lines => lines,
        };
        self.last_answer.clone()
    }

    fn hear(&mut self, line: &str, pump: Pump<'_>) {
        let is_asking = self.editor.scopes().contains(&Scope::Asking);
        let line = match &*line.to_lowercase() {
            "y" if is_asking => "yes",
            "n" if is_asking => "no",
            _ => line,
        };
        let line = &self.with_plain_digits(line);
        match Order::parse(line, self.editor.game().rules().size()) {
            Ok(order) => self.obey(order, line, pump),
            Err(_) if store::is_dropped(line) || format::looks_like_board(line) => {
                self.paste(line, pump);
            }
            Err(why) => self.said.push(why),
        }
    }

    /// Another keyboard's digits count where digits are expected, but not in a name or a pasted board.
    fn with_plain_digits(&self, line: &str) -> String {
        let (size, keys) = (self.editor.game().rules().size(), &self.editor.settings().digit_keys);
        let typed: String = line.chars().map(|key| keys.plain(key)).collect();
        let is_of_digits = Order::parse(&typed, size).is_ok_and(|order| {
            matches!(order.verb, Verb::Keys(_) | Verb::Notes(_) | Verb::Read(..) | Verb::Cage(..))
        });
        if is_of_digits && !format::holds_a_board(line) { typed } else { line.to_owned() }
    }

    fn reply(&mut self) -> Vec<String> {
        let mut lines = mem::take(&mut self.said);
        lines.extend(self.told.news(&self.editor));
        if let Some(asked) = self.asked.as_ref().filter(|_| self.pages_read < self.pages_wanted) {
            lines.extend(asked.lines(self.pages_read));
            self.pages_read += 1;
        }
        lines
    }

    fn cell_at_the_cursor(&self) -> String {
        reading::placed_cell(&self.editor.scene(), self.editor.game().cursor())
    }

    /// A question stays open until it is answered or cancelled, so no reply can land on the board.
    fn take(&mut self, asked: Asked, line: &str, pump: Pump<'_>) {
        match asked.take(line) {
            Taken::Cancelled => {
                if self.editor.steps().is_some() {
                    self.perform(Command::Do(Action::Steps), pump);
                }
                self.said.push("Nothing is changed.".to_owned());
            }
            Taken::Commands(commands) => {
                use Command::{ChangeSettings, Delete, Rename};
                let is_unseen = matches!(commands[0], Delete(_) | Rename(..) | ChangeSettings(_));
                let is_of_the_rules = matches!(commands[0], Command::ChangeRules(_));
                for command in commands {
                    self.perform(command, pump);
                }
                // The full screen keeps that list open, which here would take the next line.
                if is_of_the_rules {
                    self.asked = None;
                }
                if is_unseen && self.said.is_empty() {
                    self.said.push("Done.".to_owned());
                }
            }
            Taken::Line(whole) => self.hear(&whole, pump),
            Taken::Further(words, asked) => {
                self.said.extend(words);
                self.ask(asked);
            }
            Taken::Not(asked) => {
                match Order::parse(line, self.editor.game().rules().size()) {
                    _ if line.is_empty() => {}
                    Ok(order) if order.verb.is_harmless() => self.obey(order, line, pump),
                    _ => self.said.push(asked.objection(line)),
                }
                if self.is_over {
                    return;
                }
                // A list that has not been read out yet is read whole.
                if self.pages_read > 0 {
                    self.said.push(asked.question());
                }
                self.asked = Some(asked);
            }
        }
    }

    fn obey(&mut self, Order { cells, verb }: Order<'_>, line: &str, pump: Pump<'_>) {
        let (caret, number) = (self.editor.game().caret(), self.editor.game_number());
        let is_there = !caret.is_past_the_end() && cells == [caret.cell()];
        // To read or correct a cell does not lose the place in a copy.
        let is_an_aside = moves_on(self.editor.game().mode())
            && !(cells.is_empty() || is_there)
            && !matches!(verb, Verb::Do(Action::InsertBlank | Action::PullBack, _));
        if !(is_there && self.editor.game().mode().is_copying()) {
            for (index, &cell) in cells.iter().enumerate() {
                let go = if index == 0 { Command::MoveTo } else { Command::SelectTo };
                self.perform(go(cell), pump);
            }
        }
        let (editor, mode) = (&self.editor, self.editor.game().mode());
        match verb {
            Verb::Nothing if cells.len() == 1 => {
                self.said.push(reading::placed_cell(&editor.scene(), cells[0]));
            }
            Verb::Nothing if !cells.is_empty() => {
                self.said.push(reading::cells(&editor.scene(), cells.iter().copied().collect()))
            }
            Verb::Nothing if mode == Mode::Review || editor.is_studying() => {
                self.act(Action::NextRow, "", pump)
            }
            Verb::Nothing => {}
            Verb::Unfinished(question) => {
                self.ask(Asked::Digit { line: line.to_owned(), question })
            }
            Verb::Keys(_) if mode == Mode::Cages => self.said.push(help::CAGES.to_owned()),
            Verb::Keys(_) if cells.len() > 1 => self.said.push(
                "A digit goes in one cell. For notes in several: r1c3 r2c3 note 2.".to_owned(),
            ),
            Verb::Keys(keys) => self.type_keys(&keys, line, pump),
            Verb::Notes(digits) => {
                for digit in digits {
                    self.perform(Command::Do(Action::QuickNote), pump);
                    if mode.is_solving() {
                        self.perform(Command::Digit(digit), pump);
                    }
                }
            }
            Verb::Read(shape, number, detail) => {
                self.said.push(reading::numbered_house(&editor.scene(), shape, number, detail));
            }
            Verb::ReadCages => {
                self.said.extend(reading::cages(&editor.scene(), editor.game().uncaged_cells()));
            }
            Verb::Cage(cells, sum) => self.cage(cells, sum, pump),
            Verb::Uncage => self.perform(Command::RemoveCage(editor.game().cursor()), pump),
            Verb::ReadBoard(detail) => self.said.extend(reading::board(&editor.scene(), detail)),
            Verb::Candidates => {
                let cursor = [editor.game().cursor()];
                let cells = if cells.is_empty() { &cursor[..] } else { &cells };
                self.said
                    .extend(cells.iter().map(|&it| reading::candidates(editor.game().state(), it)));
            }
            Verb::Repeat | Verb::More => self.said.push("No list is being read.".to_owned()),
            Verb::Status => {
                self.told = Told::default();
                let time = editor.has_a_clock().then(|| clock(editor.game().elapsed));
                self.said.extend(time.map(|time| format!("Played for {time}.")));
            }
            Verb::Do(action, rest) => self.act(action, rest, pump),
        }
        if cells.len() > 1 && !self.editor.scene().selected.is_empty() {
            self.perform(Command::MoveTo(self.editor.game().cursor()), pump);
        }
        if is_an_aside && moves_on(self.editor.game().mode()) && self.editor.game_number() == number
        {
            self.perform(Command::ReturnTo(caret), pump);
        }
    }

    fn cage(&mut self, cells: CellSet, sum: Option<usize>, pump: Pump<'_>) {
        let game = self.editor.game();
        let first = cells.first().unwrap_or(game.cursor());
        if sum.is_some() || cells.len() > 1 {
            return self.perform(Command::AddCage(cells | CellSet::only(first), sum), pump);
        }
        self.said.push(match game.rules().cage_of(first) {
            Some(cage) => reading::cage(&self.editor.scene(), cage),
            None => format!("{first} is in no cage."),
        });
    }

    fn type_keys(&mut self, keys: &[Stroke], line: &str, pump: Pump<'_>) {
        let (game, count) = (self.editor.game(), order::count(keys));
        let (mode, is_at_the_start) = (game.mode(), game.cursor() == Cell::FIRST);
        let fills_gaps = !game.caret().gaps.is_empty();
        let begins_a_board = self.editor.begins_a_board_with(count);
        let longest_row = Tape::empty(game.rules().size()).longest_row();
        if count > longest_row && !(moves_on(mode) && is_at_the_start) {
            return self.paste(line, pump);
        } else if count > 1 && !moves_on(mode) && !begins_a_board {
            return self.said.push(
                "That is several digits. Type a cell and one digit, or answer to copy rows."
                    .to_owned(),
            );
        }
        let size = game.rules().size();
        let is_too_high =
            |key: &Stroke| matches!(*key, Stroke::Digit(it) if !size.digits().contains(it));
        if count > 1 && keys.iter().any(is_too_high) {
            // Left out, it would shift the rest of its row.
            return self
                .said
                .push(format!("A {size} board has only the digits 1 to {}.", size.side()));
        }
        let start = if begins_a_board { 0 } else { self.step() };
        for key in keys {
            self.perform(
                match *key {
                    Stroke::Digit(digit) => Command::Digit(digit),
                    Stroke::Blank => Command::Do(Action::Blank),
                    Stroke::Pen => Command::Do(Action::Pen),
                },
                pump,
            );
        }
        if (2..=longest_row).contains(&count) && !fills_gaps {
            self.perform(Command::Do(Action::NextRow), pump);
        }
        if count > 1 {
            self.rows.push((self.editor.game_number(), start..self.step()));
        }
    }

    fn step(&self) -> usize {
        self.editor.game().history().position()
    }

    /// A line was typed as one thing, so it is undone and redone as one.
    fn undo_or_redo(&mut self, action: Action, pump: Pump<'_>) {
        let (number, step) = (self.editor.game_number(), self.step());
        let edge =
            |steps: &Range<usize>| if action == Action::Undo { steps.end } else { steps.start };
        let row = self.rows.iter().find(|(of, steps)| *of == number && edge(steps) == step);
        for _ in 0..row.map_or(1, |(_, steps)| steps.len().max(1)) {
            self.perform(Command::Do(action), pump);
        }
    }

    fn paste(&mut self, line: &str, pump: Pump<'_>) {
        self.perform(Command::Open(Origin::Paste(line.to_owned())), pump);
    }

    /// `rest` answers what the action asks, so that `generate hard` is one line.
    fn act(&mut self, action: Action, rest: &str, pump: Pump<'_>) {
        match (action, Sample::named(&rest.to_lowercase())) {
            (Action::Samples, Some(sample)) => {
                return self.perform(Command::Open(Origin::Input(Input::sample(sample))), pump);
            }
            (Action::Print, _) if !rest.is_empty() => {
                return self.perform(Command::Write(Purpose::Print, rest.to_owned()), pump);
            }
            (Action::Help, _) => return self.said.extend(help::about(rest)),
            (Action::Light, _) => return self.light(rest, pump),
            (Action::Undo | Action::Redo, _) => return self.undo_or_redo(action, pump),
            _ => self.perform(Command::Do(action), pump),
        }
        if matches!(action, Action::Check | Action::Hint | Action::ReadOn | Action::ReadBack) {
            self.told.forget(&report::answer(&self.editor));
        }
        if let Some((steps, _)) = self.editor.steps().filter(|_| action == Action::Steps) {
            self.ask(Asked::steps(steps));
        }
        if action == Action::LightPairs {
            self.said.push(reading::lit(&self.editor.scene()));
        }
        if let Some(Asked::Syllabus(syllabus)) = &self.asked
            && let Some(in_hand) = syllabus.in_hand.filter(|_| rest.is_empty())
            && let Taken::Further(words, asked) = lists::lesson(in_hand)
        {
            self.said.extend(words);
            self.ask(asked);
        }
        if let Some(asked) = self.asked.take_if(|_| !rest.is_empty()) {
            self.take(asked, rest, pump);
        }
    }

    fn light(&mut self, digit: &str, pump: Pump<'_>) {
        let Some(digit) = digit.parse().ok().and_then(Digit::new) else {
            return self.said.push("Say which digit: light 6.".to_owned());
        };
        self.perform(Command::Do(Action::Light), pump);
        self.perform(Command::Digit(digit), pump);
        self.said.push(reading::lit(&self.editor.scene()));
    }

    fn ask(&mut self, asked: Asked) {
        (self.asked, self.pages_read, self.pages_wanted) = (Some(asked), 0, 1);
    }

    fn perform(&mut self, command: Command, pump: Pump<'_>) {
        let (is_redo, step) = (matches!(command, Command::Do(Action::Redo)), self.step());
        self.editor.perform(command);
        self.settle(pump);
        // A new step takes the place of those that were undone.
        if self.step() > step && !is_redo {
            self.rows.retain(|(_, steps)| steps.end <= step);
        }
    }

    fn settle(&mut self, pump: Pump<'_>) {
        while let Some(request) = pump(&mut self.editor) {
            self.meet(request);
        }
        for notice in self.editor.notices().iter().map(report::in_words) {
            if !self.said.contains(&notice) {
                self.said.push(notice);
            }
        }
    }

    fn meet(&mut self, request: Request) {
        match request {
            Request::Menu | Request::Help => self.said.extend(help::about("all")),
            Request::Settings => self.ask(Asked::settings(self.editor.settings())),
            Request::Pause => {
                self.is_paused = true;
                self.said.push("Paused, until the next line.".to_owned());
            }
            Request::Choose(choices) => {
                let items = choices.items.into_iter().map(|it| match it.value {
                    "" => (it.label, it.command),
                    value => (format!("{}: {value}", it.label), it.command),
                });
                self.ask(Asked::List(items.collect()));
            }
            Request::Boards(boards) => self.ask(Asked::Boards(boards)),
            Request::Recent(games) if games.is_empty() => {
                self.said.push("No games yet.".to_owned())
            }
            Request::Recent(games) => self.ask(Asked::Recent(games)),
            Request::Syllabus(syllabus) => self.ask(Asked::Syllabus(syllabus)),
            Request::Path(request) => {
                self.said.extend(request.complaint.map(str::to_owned));
                self.ask(Asked::Path(request.purpose));
            }
            Request::Confirm(question) => self.ask(Asked::Confirm(question)),
            Request::Clipboard(text) => self.said.push(text),
            Request::Quit => self.is_over = true,
        }
    }
}

/// Whether each key fills a cell and goes to the next.
fn moves_on(mode: Mode) -> bool {
    mode.is_copying() || mode == Mode::Regions
}
