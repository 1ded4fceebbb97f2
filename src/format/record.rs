//! A board together with what its source said about it.

use super::text::clean::shortened;
use super::{ReadError, clean, prose, variant};
use crate::board::{Board, Extra, Grid, Puzzle, Rules};

/// One board, or why it could not be read.
pub(super) type Outcome = Result<Record, ReadError>;

/// One board as it was read: its cells, its title and its place in the input.
#[derive(Clone, Debug)]
pub struct Record {
    board: Board,
    line: usize,
    // Boxed, so that the boards of a large collection are made without allocating.
    about: Option<Box<About>>,
}

#[derive(Clone, Debug, Default)]
struct About {
    title: Option<String>,
    comment: Option<String>,
    level: Option<String>,
    warnings: Vec<String>,
    /// What the setter wrote about the rules.
    prose: Option<String>,
    solution: Option<Result<Grid, String>>,
    /// Whether the solution may be someone's answer, rather than the key to the board.
    is_answered: bool,
    puzzle: Option<Result<Puzzle, String>>,
}

impl Record {
    /// A board to be written. The title is cleaned as if it had been read.
    pub fn new(board: Board, title: Option<&str>) -> Record {
        Record::at(1, board).titled(title)
    }

    /// The clues, entries and notes. Where the notation cannot tell them apart, every digit is a clue.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The title, id or caption: one short line, free of control and direction characters.
    #[inline]
    pub fn title(&self) -> Option<&str> {
        self.about.as_ref()?.title.as_deref()
    }

    /// The line on which the board starts, counted from 1.
    #[inline]
    pub fn line(&self) -> usize {
        self.line
    }

    /// What the reader had to assume, in words. Show these to the user.
    #[inline]
    pub fn warnings(&self) -> &[String] {
        self.about.as_ref().map_or(&[], |about| &about.warnings)
    }

    pub(crate) fn comment(&self) -> Option<&str> {
        self.about.as_ref()?.comment.as_deref()
    }

    pub(crate) fn level(&self) -> Option<&str> {
        self.about.as_ref()?.level.as_deref()
    }

    /// What the same line, row or object gives as the solution. It has not been checked.
    #[inline]
    pub(crate) fn stated_solution(&self) -> Option<&Grid> {
        self.about.as_ref()?.solution.as_ref()?.as_ref().ok()
    }

    /// The same as a board of its own, or why it cannot be read, unless the input shows it to be the
    /// setter's key. Outside a sheet, an answer after its puzzle is read as that puzzle's solution.
    pub(crate) fn stated_answer(&self) -> Option<Result<Record, String>> {
        let stated = self.about.as_ref().filter(|about| about.is_answered)?.solution.clone()?;
        Some(stated.map(|answer| {
            // An answer too large for its puzzle is refused for that, and not cut to fit.
            let rules = Some(self.board.rules()).filter(|rules| rules.size().holds(&answer));
            let board = Board::from(answer).under(rules.cloned().unwrap_or_default());
            Record::at(self.line, board).titled(self.title())
        }))
    }

    /// For an answer in a sheet: the puzzle that its row gives, or why that cannot be read.
    pub(crate) fn stated_puzzle(&self) -> Option<&Result<Puzzle, String>> {
        self.about.as_ref()?.puzzle.as_ref()
    }

    pub(super) fn answering(mut self, puzzle: Option<&Outcome>) -> Record {
        let about = self.about();
        match puzzle {
            Some(Ok(puzzle)) => {
                about.puzzle = Some(Ok(puzzle.board.puzzle()));
                about
                    .warnings
                    .extend(puzzle.warnings().iter().map(|it| format!("its puzzle: {it}")));
            }
            Some(Err(why)) => about.puzzle = Some(Err(why.reason().to_owned())),
            None => {}
        }
        self
    }

    pub(crate) fn with_warning(mut self, warning: String) -> Record {
        self.about().warnings.push(warning);
        self
    }

    pub(super) fn with_warnings(self, warnings: impl IntoIterator<Item = String>) -> Record {
        warnings.into_iter().fold(self, Record::with_warning)
    }

    /// Data sets write a missing solution as zeros, so an empty grid states none.
    pub(super) fn state_solution(&mut self, solution: &Outcome) {
        match solution.as_ref().map(|solution| solution.board.digits()) {
            Ok(&Grid::EMPTY) => {}
            Ok(&grid) => _ = self.about().solution.get_or_insert(Ok(grid)),
            Err(why) => {
                self.about().warnings.push(format!("its solution is unreadable: {}", why.reason()));
                self.about().solution.get_or_insert(Err(why.reason().to_owned()));
            }
        }
    }

    pub(super) fn state_answer(&mut self, answer: &Outcome) {
        self.state_solution(answer);
        self.about().is_answered = true;
    }

    #[inline]
    pub(super) fn at(line: usize, board: Board) -> Record {
        Record { board, line, about: None }
    }

    #[inline]
    pub(super) fn under(self, rules: Rules) -> Record {
        Record { board: self.board.under(rules), ..self }
    }

    pub(super) fn with_extras(self, extras: &[Extra]) -> Outcome {
        let rules = self.board.rules().with_extras(extras);
        let rules = rules.map_err(|error| ReadError::from(error).on_line(self.line))?;
        Ok(self.under(rules))
    }

    /// Takes the setter's text about the rules, and any rules that it clearly states.
    pub(super) fn with_prose(mut self, text: &str) -> Outcome {
        self.about().prose.get_or_insert_default().extend([text, "\n"]);
        self.with_extras(&prose::extras(text))
    }

    /// Adds the extras that were asked for, and then warns of rules that are only in words.
    pub(super) fn finished(mut self, extras: &[Extra]) -> Outcome {
        // Where the rules are stated, a title is only a title.
        let states_none = self.title().is_some() && self.board.rules().is_plain();
        if !extras.is_empty() {
            self = self.with_extras(extras)?;
        }
        if let Some(about) = &mut self.about {
            let (rules, title) = (self.board.rules(), about.title.as_ref().filter(|_| states_none));
            about.warnings.extend(title.and_then(|title| variant::warning(title, rules)));
            about.warnings.extend(about.prose.take().and_then(|text| prose::warning(&text, rules)));
        }
        Ok(self)
    }

    pub(super) fn forget_solution(&mut self) {
        self.about().solution = None;
    }

    pub(super) fn starting_on(self, line: usize) -> Record {
        Record { line, ..self }
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// Sets the title, unless the new one is missing or empty.
    pub(super) fn titled(mut self, title: Option<&str>) -> Record {
        if let Some(title) = cleaned_title(title) {
            self.about().title = Some(title);
        }
        self
    }

    pub(super) fn described(mut self, comment: Option<&str>, level: Option<&str>) -> Record {
        if comment.or(level).is_some() {
            self.about().comment = cleaned(comment, MAX_COMMENT_CHARS);
            self.about().level = cleaned(level, MAX_TITLE_CHARS);
        }
        self
    }

    fn about(&mut self) -> &mut About {
        self.about.get_or_insert_default()
    }
}

const MAX_TITLE_CHARS: usize = 120;
const MAX_COMMENT_CHARS: usize = 1000;

pub(super) fn cleaned_title(title: Option<&str>) -> Option<String> {
    cleaned(title, MAX_TITLE_CHARS)
}

fn cleaned(text: Option<&str>, limit: usize) -> Option<String> {
    Some(shortened(clean(text?), limit)).filter(|text| !text.is_empty())
}
