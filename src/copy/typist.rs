//! Copying a grid from paper, one key a cell: where each key goes, and what Enter ends.

use super::caret::{Caret, Line};
use super::mending::Mending;
use super::search::{Suspicion, Typing, find_slips};
use super::tape::Tape;
use crate::board::{Cell, CellSet, Content, Digit, Grid, Rules, Size};

/// One press while copying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Key(Content),
    Enter,
}

/// The keys with which a board was copied, kept so that a slip can be found in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub of: Copied,
    pub tape: Tape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    /// A whole board: its clues, and any entries marked as such.
    Board,
    /// An answer to the clues that are there already.
    Answer,
}

impl Transcript {
    /// Whether some keys have found no cell, or some row has too few.
    pub fn has_loose_ends(&self) -> bool {
        self.tape.reach() > self.tape.size().cell_count()
            || self.tape.uneven_rows().next().is_some()
    }
}

/// A copy in progress: the keys so far, and where the next one goes.
pub struct Typist {
    tape: Tape,
    caret: Caret,
}

/// What Enter has done.
pub enum RowEnd {
    /// At most, the caret has moved.
    Nothing,
    /// It has closed a full row, which is too little to be undone on its own.
    Confirmed,
    /// It has closed a row before its last key.
    Early,
    /// It shows that the row before this one was too long, and that these keys belong there.
    /// The caret is back at the start of the row.
    Spilled(Vec<Content>),
}

impl Typist {
    pub fn new(tape: Tape, caret: Caret) -> Typist {
        Typist { tape, caret }
    }

    pub fn into_parts(self) -> (Tape, Caret) {
        (self.tape, self.caret)
    }

    /// Returns the cell that the key has fallen on, which is none past the end.
    pub fn press(&mut self, key: Content) -> CellSet {
        let caret @ Caret { size, position, line, gaps, .. } = self.caret;
        let side = size.side();
        let is_in_step = position.is_multiple_of(side) || position == self.tape.reach();
        self.tape.set(position, key);
        let cell = size.cell_at(position).map_or(CellSet::EMPTY, CellSet::only);
        let next = (position + 1).min(self.tape.reach());
        self.caret = match (gaps - cell).first() {
            Some(gap) => {
                Caret { gaps: gaps - cell, ..caret.to(size.position_of(gap), Line::Ended) }
            }
            None if !gaps.is_empty() => caret.to(self.tape.reach(), Line::Ended),
            None if matches!(line, Line::From(_)) => caret.to(next, line),
            None if is_in_step => caret.to(next, Line::From(position / side * side)),
            None if next.is_multiple_of(side) => caret.to(next, Line::Ended),
            None => caret.to(next, Line::Unknown),
        };
        self.caret.is_after_a_key = true;
        cell
    }

    /// Whatever went wrong in a row that is ended so stays within it.
    pub fn enter(&mut self) -> RowEnd {
        let caret @ Caret { size, position, line, is_after_a_key, .. } = self.caret;
        let side = size.side();
        let typed = if let Line::From(start) = line { position.saturating_sub(start) } else { 0 };
        let row = position / side;
        let on_a_new_row =
            |start: usize| Caret { is_after_a_key: true, ..caret.to(start, Line::From(start)) };
        if position == 0 && self.tape.reach() == 0 {
            // Before any key it is a stray one, such as the end of the command that began the program.
        } else if line == Line::Ended {
            self.caret.line = Line::Unknown;
        } else if typed > 0 && position.is_multiple_of(side) {
            self.caret.line = Line::From(position);
            if is_after_a_key {
                self.tape.end_row(row - 1, &[]);
                return RowEnd::Confirmed;
            }
        } else if (side + 1..=self.tape.longest_row()).contains(&typed) && self.has_spilled() {
            let spilled = self.tape.rows().get(row).and_then(|row| row.keys.get(..position % side));
            if let Some(spilled) = spilled.map(<[Content]>::to_vec) {
                self.caret = on_a_new_row(side * row);
                return RowEnd::Spilled(spilled);
            }
        } else if position == self.tape.reach() && position != size.cell_count() {
            self.tape.end_row(row, &[]);
            self.caret = on_a_new_row(self.tape.reach());
            return RowEnd::Early;
        } else if row + 1 < side {
            self.caret = caret.to(side * row + side, Line::From(side * row + side));
        }
        RowEnd::Nothing
    }

    /// Whether a few keys more than a row, before Enter, are one row that is too long. They are not for someone
    /// who presses Enter only to pass over the blanks at the end of a row.
    fn has_spilled(&self) -> bool {
        let (rows, position, side) =
            (self.tape.rows(), self.caret.position, self.tape.size().side());
        let since_the_row_before = rows.iter().skip(position / side - 1).flat_map(|row| &row.keys);
        let keys: Vec<Content> =
            since_the_row_before.take(side + position % side).copied().collect();
        let mut ended = rows.iter().filter(|row| row.is_ended).peekable();
        ended.peek().is_none()
            || ended.any(|row| row.keys.len() >= side)
            || keys.last() == Some(&Content::Empty)
            || keys.windows(2).any(|pair| pair[0] == pair[1] && pair[0] != Content::Empty)
    }
}

/// A copy without a game, for the benchmark that simulates people making one.
pub struct Rehearsal {
    typist: Typist,
    puzzle: Option<Grid>,
}

impl Rehearsal {
    /// On a blank board, or as the answer to a puzzle.
    pub fn new(puzzle: Option<Grid>) -> Rehearsal {
        Rehearsal {
            typist: Typist::new(Tape::default(), Caret::on(Size::Nine, Cell::FIRST)),
            puzzle,
        }
    }

    /// Types a digit, or a blank.
    pub fn press(&mut self, key: Option<Digit>) {
        let role = if self.puzzle.is_some() { Content::Entry } else { Content::Clue };
        self.typist.press(key.map_or(Content::Empty, role));
    }

    /// Whether a slip would be named unasked.
    pub fn is_interrupted(&self) -> bool {
        !self.slips(Suspicion::Clear).is_empty()
    }

    /// The grid that each mending of a check would give.
    pub fn mended(&self) -> Vec<Grid> {
        self.slips(Suspicion::Likely).iter().map(|mending| mending.tape.digits()).collect()
    }

    fn slips(&self, suspicion: Suspicion) -> Vec<Mending> {
        let (tape, puzzle) = (&self.typist.tape, self.puzzle.as_ref());
        find_slips(Typing { rules: &Rules::CLASSIC, tape, puzzle, is_counted: true }, suspicion)
    }
}
