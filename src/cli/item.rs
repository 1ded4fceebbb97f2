//! One board of a command's inputs, with what results say of where it came from.

use std::borrow::Cow;
use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;

use super::report::{Outcome, Paint, complain, json_line};
use crate::board::Grid;
use crate::format::{Record, RuleFields};
use crate::game::{Check, State};
use crate::solve::{Solutions, Status, Sukaku};
use crate::store::Found;

/// What is the same for every board of one input.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// What messages call it.
    pub name: &'a str,
    pub is_file: bool,
    pub on_error: OnError,
}

/// What stands in the results for a board that cannot be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnError {
    Nothing,
    Word,
    Object,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub record: &'a Record,
    /// For a picture or a saved game, which hold more than a record does.
    pub found: Option<&'a Found>,
    pub source: &'a Source<'a>,
    /// Its place among all the inputs' boards, readable or not, counted from 0.
    pub index: u64,
}

/// A result in JSON, after where its board came from.
#[derive(Serialize)]
struct Placed<'a, Result> {
    file: Option<&'a str>,
    line: Option<usize>,
    title: Option<&'a str>,
    #[serde(flatten)]
    result: Result,
    #[serde(flatten)]
    rules: RuleFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slip: Option<&'a str>,
}

/// A board that cannot be read, or that the command can do nothing with.
#[derive(Clone, Copy, Default)]
pub struct Rejected<'a> {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub title: Option<&'a str>,
    pub reason: &'a str,
    /// Where a line with too few cells or too many seems to have slipped.
    pub slip: Option<&'a str>,
}

impl Source<'_> {
    pub fn file(&self) -> Option<&str> {
        self.is_file.then_some(self.name)
    }

    /// Writes the result of a board that cannot be read.
    pub fn write_error(&self, out: &mut Vec<u8>, rejected: Rejected<'_>) -> io::Result<()> {
        let Rejected { line, column, title, reason: error, slip } = rejected;
        match self.on_error {
            OnError::Nothing => Ok(()),
            OnError::Word => writeln!(out, "error"),
            OnError::Object => {
                let result = Failure { error, column, slip };
                let (file, rules) = (self.file(), RuleFields::default());
                json_line(out, &Placed { file, line, title, result, rules, doubtful: None })
            }
        }
    }
}

impl Item<'_> {
    pub fn state(&self) -> Cow<'_, State> {
        match self.found {
            Some(found) => Cow::Borrowed(&found.state),
            None => Cow::Owned(self.record.board().clone().into()),
        }
    }

    #[inline]
    pub fn status(&self) -> Status {
        let board = self.record.board();
        Status::of(board.rules(), board.digits(), self.count_solutions(2))
    }

    #[inline]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        let limit = if self.differs_from_its_clues() { 0 } else { limit };
        let board = self.record.board();
        match board.rules().count_solutions(board.digits(), limit) {
            count @ 2.. => Sukaku::of(board).map_or(count, |sukaku| sukaku.count(limit)),
            count => count,
        }
    }

    #[inline]
    pub fn solve(&self) -> Solutions {
        let board = self.record.board();
        if self.differs_from_its_clues() {
            return Solutions::None;
        }
        match board.rules().solve(board.digits()) {
            several @ Solutions::Several(..) => Sukaku::of(board).map_or(several, |it| it.solve()),
            solutions => solutions,
        }
    }

    /// Whether its notes have been taken for a part of the puzzle.
    pub fn is_a_sukaku(&self) -> bool {
        let board = self.record.board();
        Sukaku::of(board).is_some() && board.rules().count_solutions(board.digits(), 2) > 1
    }

    /// Whether it is an answer that differs from its clues, which no way to go on can put right.
    #[inline]
    pub fn differs_from_its_clues(&self) -> bool {
        self.found.is_some_and(|found| found.state.over_clues != Grid::EMPTY)
    }

    /// No key can have slipped in a picture.
    pub fn allowing_for_its_source(&self, check: Check) -> Check {
        if self.is_a_picture() { check.without_slips() } else { check }
    }

    pub fn is_a_picture(&self) -> bool {
        self.found.is_some_and(|it| it.pictures.is_some() && it.state.transcript.is_none())
    }

    pub fn line(&self) -> Option<usize> {
        self.found.is_none().then(|| self.record.line())
    }

    /// How a message about it begins.
    pub fn place(&self) -> String {
        match self.line() {
            Some(line) => format!("{}: line {line}", self.source.name),
            None => self.source.name.to_owned(),
        }
    }

    /// `None` unless it is from a picture.
    pub fn doubtful(&self) -> Option<Vec<String>> {
        let found = self.found.filter(|it| it.pictures.is_some() || !it.state.doubts.is_empty())?;
        Some(found.state.doubts.iter().map(|doubt| doubt.cell.to_string()).collect())
    }

    pub fn write_json(&self, out: &mut Vec<u8>, result: impl Serialize) -> io::Result<()> {
        let (file, line, title) = (self.source.file(), self.line(), self.record.title());
        let rules = self.record.board().rules().into();
        json_line(out, &Placed { file, line, title, result, rules, doubtful: self.doubtful() })
    }

    /// For a board that was read, but that the command can do nothing with.
    pub fn reject(&self, out: &mut Vec<u8>, why: &str) -> io::Result<Outcome> {
        complain(format_args!("{}: {why}", self.place()));
        let (line, title) = (self.line(), self.record.title());
        self.source
            .write_error(out, Rejected { line, title, reason: why, ..Rejected::default() })?;
        Ok(Outcome::Unreadable)
    }

    /// Starts this board's part of a report for people: a gap, and what the board is called.
    pub fn heading(&self, out: &mut Vec<u8>, paint: Paint) -> io::Result<()> {
        if self.index > 0 {
            writeln!(out)?;
        }
        let place = match (self.source.file(), self.line()) {
            (Some(file), Some(line)) => Some(format!("{file}, line {line}")),
            (None, Some(line)) if self.index > 0 => Some(format!("line {line}")),
            (file, _) => file.map(str::to_owned),
        };
        let heading = match (self.record.title(), place) {
            (Some(title), Some(place)) => format!("{title} ({place})"),
            (Some(title), None) => title.to_owned(),
            (None, Some(place)) => place,
            (None, None) => return Ok(()),
        };
        writeln!(out, "{}", paint.styled(Style::new().bold(), heading))
    }
}
