//! One game told in several parts: the sections of an `.sdk` file, Simple Sudoku's moves and
//! clipboard, and HoDoKu's views. A board is held back here while more of its game may follow.

use std::mem::take;

use super::cells::digit_set;
use super::error::Place;
use super::text::{is_number, quoted};
use super::{Outcome, ReadError, Record};
use crate::board::{Board, Cell, Digit, DigitSet};

#[derive(Default)]
pub struct Game {
    /// The last two grids at most, oldest first.
    held: Vec<Outcome>,
    part: Part,
}

/// What is being read.
#[derive(Default)]
enum Part {
    #[default]
    Grids,
    /// A one-line board, which HoDoKu's users follow with other views of the same game.
    Views,
    Puzzle,
    State {
        line: usize,
    },
    PencilMarks {
        line: usize,
        rows: usize,
    },
    /// A section that looks like a board and is not one.
    Ignored {
        rows: usize,
    },
    BetweenSections,
    Moves {
        removed: Option<Box<[DigitSet; 81]>>,
    },
}

impl Game {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && matches!(self.part, Part::Grids)
    }

    /// Whether the game has been told in parts so far, so that another may well follow.
    pub fn has_parts(&self) -> bool {
        !matches!(self.part, Part::Grids)
    }

    pub fn has_views(&self) -> bool {
        matches!(self.part, Part::Views)
    }

    /// Holds a one-line board if it starts a game or adds to its bare clues, or else returns it.
    pub fn view(&mut self, record: Record) -> Option<Record> {
        match (&self.part, &mut self.held[..]) {
            (Part::Grids, []) => (self.part, self.held) = (Part::Views, vec![Ok(record)]),
            (Part::Views, [Ok(first)])
                if record.board().has_notes()
                    && *first.board() == Board::from(*record.board().clues()) =>
            {
                *first.board_mut() = record.board().clone();
            }
            _ => return Some(record),
        }
        None
    }

    pub fn awaits_grid(&self) -> bool {
        matches!(self.part, Part::Puzzle | Part::State { .. })
    }

    /// Ends the game, and returns what was held.
    pub fn release(&mut self) -> Vec<Outcome> {
        self.end_part();
        take(self).held
    }

    /// Takes the next grid, and returns the boards that it shows to be over.
    pub fn grid(&mut self, outcome: Outcome) -> Vec<Outcome> {
        match self.part {
            Part::State { .. } => {
                self.part = Part::BetweenSections;
                self.update(|board| enter_state(board, &outcome?));
                return Vec::new();
            }
            Part::Puzzle => self.part = Part::BetweenSections,
            Part::Grids => {
                if self.merge_candidates(&outcome) {
                    return self.release();
                }
            }
            _ => {
                if self.has_views() && self.merge_candidates(&outcome) {
                    return Vec::new();
                }
                let done = self.release();
                self.held.push(outcome);
                return done;
            }
        }
        self.held.push(outcome);
        self.held.drain(..self.held.len().saturating_sub(2)).collect()
    }

    /// Starts a section, and returns the boards that are over.
    pub fn section(&mut self, number: usize, name: Section) -> Vec<Outcome> {
        if name == Section::Puzzle {
            let done = self.release();
            self.part = Part::Puzzle;
            return done;
        }
        self.end_part();
        if self.held.is_empty() && name != Section::Ignored {
            self.held.push(Err(
                ReadError::new("this section has no [Puzzle] before it").on_line(number)
            ));
        }
        self.part = match name {
            Section::State => Part::State { line: number },
            Section::PencilMarks => Part::PencilMarks { line: number, rows: 0 },
            _ => Part::Ignored { rows: 0 },
        };
        Vec::new()
    }

    /// Takes a line that belongs to the current section and is no row of a grid.
    pub fn section_line(&mut self, number: usize, text: &str) -> bool {
        match &mut self.part {
            Part::PencilMarks { rows: rows @ 0..9, .. } if text.contains(',') => {
                let row = *rows;
                *rows += 1;
                self.update(|board| pencil_row(board, row, Place::start_of(number), text));
                true
            }
            Part::Ignored { rows: rows @ 0..9 }
                if !text.starts_with(['#', '%']) && text.len() < 81 =>
            {
                *rows += 1;
                true
            }
            _ => false,
        }
    }

    /// Whether the line is a Simple Sudoku move: `I265`, `E480123`, or another letter among them.
    pub fn is_move(&self, text: &str) -> bool {
        let is_listing = matches!(self.part, Part::Moves { .. });
        let is_letter = |c| matches!(c, 'I' | 'E') || (is_listing && matches!(c, 'A'..='W'));
        text.strip_prefix(is_letter)
            .is_some_and(|rest| is_number(rest) && (3..=13).contains(&rest.len()))
    }

    /// Plays a move on the last grid. False if there is none.
    pub fn play(&mut self, number: usize, text: &str) -> bool {
        if self.held.is_empty() {
            return false;
        }
        let mut removed = match take(&mut self.part) {
            Part::Moves { removed } => removed,
            _ => None,
        };
        self.update(|board| {
            play(board, &mut removed, text).ok_or_else(|| {
                let cause = format!("{} is not a Simple Sudoku move on this board", quoted(text));
                ReadError::new(cause).on_line(number)
            })
        });
        self.part = Part::Moves { removed };
        true
    }

    /// Changes the last board. An error takes its place, and hides any later ones.
    fn update(&mut self, change: impl FnOnce(&mut Board) -> Result<(), ReadError>) {
        if let Some(last) = self.held.last_mut()
            && let Ok(record) = last
            && let Err(error) = change(record.board_mut())
        {
            *last = Err(error);
        }
    }

    fn end_part(&mut self) {
        let short = |name, rows, line| {
            Err(ReadError::new(format!("[{name}] has {rows} rows instead of 9")).on_line(line))
        };
        match take(&mut self.part) {
            Part::State { line } => self.update(|_| short("State", 0, line)),
            Part::PencilMarks { line, rows: rows @ 1..9 } => {
                self.update(|_| short("PencilMarks", rows, line))
            }
            Part::Moves { removed: Some(removed) } => self.update(|board| {
                for cell in Cell::ALL {
                    board
                        .set_notes(cell, board.digits().legal_digits(cell) - removed[cell.index()]);
                }
                Ok(())
            }),
            _ => {}
        }
    }

    /// Takes a pencil-mark grid as the candidates of the grid before it, if the two agree. Simple
    /// Sudoku copies the clues, then clues and entries if there are any, then the candidates.
    fn merge_candidates(&mut self, outcome: &Outcome) -> bool {
        let (Ok(pencilled), Some(Ok(state))) = (outcome, self.held.last()) else { return false };
        let (pencilled, state) = (pencilled.board(), state.board());
        if !pencilled.has_notes() {
            return false;
        }
        let shown = |board: &Board, cell| {
            board.digits().get(cell).map_or(board.note_set(cell), DigitSet::only)
        };
        let is_unchanged = |cell| shown(pencilled, cell) == shown(state, cell);
        if state.has_notes() {
            return matches!(self.part, Part::Views) && Cell::ALL.into_iter().all(is_unchanged);
        }
        let mut digits = *state.digits();
        if !digits.filled().iter().all(is_unchanged) {
            return false;
        }
        let leads_to_state = |puzzle: &Board| {
            let changed = puzzle.digits().differences(&digits);
            !puzzle.has_notes() && (changed & puzzle.digits().filled()).is_empty()
        };
        if matches!(&self.held[..], [Ok(puzzle), _] if leads_to_state(puzzle.board())) {
            self.held.pop();
        } else if (!digits.filled()).iter().any(|c| shown(pencilled, c) != digits.legal_digits(c)) {
            // Work has been done, and only the candidates show what it placed.
            for cell in pencilled.digits().filled() {
                digits.set(cell, pencilled.digits().get(cell));
            }
        }
        self.update(|board| {
            for cell in Cell::ALL {
                board.set_entry(cell, digits.get(cell));
                board.set_notes(cell, shown(pencilled, cell));
            }
            Ok(())
        });
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Puzzle,
    State,
    PencilMarks,
    Ignored,
}

impl Section {
    /// Outside a game in sections, an unknown name is a title.
    pub fn named(text: &str, game: &Game) -> Option<Section> {
        let has_sections = !matches!(game.part, Part::Grids | Part::Views | Part::Moves { .. });
        match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => Some(Section::State),
            "pencilmarks" => Some(Section::PencilMarks),
            "colours" | "colors" => Some(Section::Ignored),
            name if has_sections && name.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                Some(Section::Ignored)
            }
            _ => None,
        }
    }
}

/// Enters the digits of `state` that are not clues.
pub fn enter_state(board: &mut Board, state: &Record) -> Result<(), ReadError> {
    for cell in Cell::ALL {
        match (board.clues().get(cell), state.board().digits().get(cell)) {
            (Some(clue), Some(digit)) if clue != digit => {
                let cause = format!("{cell} is {digit} here, but the puzzle's clue is {clue}");
                return Err(ReadError::new(cause).on_line(state.line()));
            }
            (_, digit) => board.set_entry(cell, digit),
        }
    }
    Ok(())
}

fn pencil_row(board: &mut Board, row: usize, start: Place, text: &str) -> Result<(), ReadError> {
    let count = text.split(',').count();
    if count != 9 {
        return Err(start.error(format!("{count} lists of pencil marks instead of 9")));
    }
    let mut place = start;
    for (list, &cell) in text.split(',').zip(&Cell::ALL[row * 9..]) {
        if !list.trim().is_empty() {
            let stray = || place.error(format!("{} is not a list of pencil marks", quoted(list)));
            board.set_notes(cell, digit_set(list.trim()).ok_or_else(stray)?);
        }
        place = place.after(list).right(1);
    }
    Ok(())
}

/// `I`, a cell from 00 to 80 and a digit; or `E`, a cell, a counter and the candidates removed.
fn play(board: &mut Board, removed: &mut Option<Box<[DigitSet; 81]>>, text: &str) -> Option<()> {
    let cell = *Cell::ALL.get(text.get(1..3)?.parse::<usize>().ok()?)?;
    match *text.as_bytes() {
        [b'I', _, _, value] => {
            let digit = Digit::from_char(value.into());
            board.set_entry(cell, digit);
            (board.digits().get(cell) == digit).then_some(())
        }
        [b'E', ..] => {
            let removed = removed.get_or_insert_with(|| Box::new([DigitSet::EMPTY; 81]));
            removed[cell.index()] |= digit_set(text.get(5..)?)?;
            Some(())
        }
        _ => None,
    }
}
