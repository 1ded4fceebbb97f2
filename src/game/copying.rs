//! Copying a grid from paper, one key a cell. Clues and Answer differ only in what a key writes.

use super::caret::{Caret, Line};
use super::play::{Game, Mode, Refusal};
use super::state::{Copied, State, Transcript};
use crate::board::{Board, Cell, CellSet, Content, Grid};
use crate::copy::{Mending, Tape};

impl Game {
    fn copied(&self) -> Copied {
        if self.mode == Mode::Answer { Copied::Answer } else { Copied::Board }
    }

    /// The keys so far of the copy that the caret is in. What it has passed over counts as typed.
    fn tape(&self) -> Tape {
        let (state, of) = (self.state(), self.copied());
        let begins_an_answer = of == Copied::Answer && self.caret == Caret::at(0, Line::From(0));
        let mut tape = match &state.transcript {
            Some(kept) if kept.of == of && !begins_an_answer => kept.tape.clone(),
            _ if of == Copied::Answer || *state.board.digits() == Grid::EMPTY => Tape::default(),
            _ => Tape::of_board(&state.board),
        };
        for cell in Cell::ALL.into_iter().take(self.caret.position).skip(tape.reach()) {
            tape.set(cell.index(), state.key_for(cell, of));
        }
        tape
    }

    /// Makes a step in which `transcript` is the record, and these cells get its keys.
    fn lay(&mut self, mut state: State, transcript: Transcript, cells: CellSet) {
        for cell in cells {
            let key = transcript.tape.get(cell).unwrap_or(Content::Empty);
            match transcript.of {
                Copied::Board => state.write(cell, key, self.cleans_notes),
                Copied::Answer => state.enter(cell, key.digit(), self.cleans_notes),
            }
        }
        state.transcript = Some(transcript);
        self.push(state);
    }

    /// Makes a step in which the keys move from where `before` has them to where `after` does.
    fn shift(&mut self, of: Copied, before: &Tape, after: Tape) {
        let moved =
            Cell::ALL.into_iter().filter(|&cell| before.get(cell) != after.get(cell)).collect();
        self.lay(self.state().clone(), Transcript { of, tape: after }, moved);
    }

    pub(super) fn copy_key(&mut self, key: Content) {
        let (Caret { position, line, gaps, .. }, mut tape) = (self.caret, self.tape());
        let is_in_step = position.is_multiple_of(9) || position == tape.reach();
        tape.set(position, key);
        let cell: CellSet = Cell::ALL.get(position).copied().into_iter().collect();
        let next = (position + 1).min(tape.reach());
        let caret = match (gaps - cell).first() {
            Some(gap) => Caret { gaps: gaps - cell, ..Caret::at(gap.index(), Line::Ended) },
            None if !gaps.is_empty() => Caret::at(tape.reach(), Line::Ended),
            None if matches!(line, Line::From(_)) => Caret::at(next, line),
            None if is_in_step => Caret::at(next, Line::From(position / 9 * 9)),
            None if next.is_multiple_of(9) => Caret::at(next, Line::Ended),
            None => Caret::at(next, Line::Unknown),
        };
        self.lay(self.state().clone(), Transcript { of: self.copied(), tape }, cell);
        self.caret = Caret { is_after_a_key: true, ..caret };
    }

    /// Enter. Whatever went wrong in a row that is ended so stays within it.
    pub(super) fn end_row(&mut self) {
        let (Caret { position, line, .. }, mut tape) = (self.caret, self.tape());
        let typed = if let Line::From(start) = line { position.saturating_sub(start) } else { 0 };
        let (row, of) = (position / 9, self.copied());
        if line == Line::Ended {
            self.caret.line = Line::Unknown;
        } else if typed > 0 && position.is_multiple_of(9) {
            if self.caret.is_after_a_key {
                tape.end_row(row - 1, &[]);
                self.history.amend(|state| state.transcript = Some(Transcript { of, tape }));
                self.edits += 1;
            }
            self.caret.line = Line::From(position);
        } else if (10..=Tape::LONGEST_ROW).contains(&typed) && has_spilled(&tape, position) {
            self.take_back_spill(&tape);
        } else if position == tape.reach() && position != 81 {
            tape.end_row(row, &[]);
            let next = tape.reach();
            self.lay(self.state().clone(), Transcript { of, tape }, CellSet::EMPTY);
            self.caret = Caret { is_after_a_key: true, ..Caret::at(next, Line::From(next)) };
        } else if row < 8 {
            self.caret = Caret::at(9 * row + 9, Line::From(9 * row + 9));
        }
    }

    /// The row before the caret's was too long. Its last keys stay with it, and leave this one as it was.
    fn take_back_spill(&mut self, tape: &Tape) {
        let (row, column) = (self.caret.position / 9, self.caret.position % 9);
        let Some(spilled) = tape.rows().get(row).and_then(|row| row.keys.get(..column)) else {
            return;
        };
        let since_the_spill = self.history.back().skip_while(|it| it.caret.position != 9 * row);
        let before = since_the_spill.map(|moment| moment.state.clone()).nth(1);
        let Some(mut state) = before else { return };
        let Some(mut transcript) = state.transcript.take() else { return };
        transcript.tape.end_row(row - 1, spilled);
        self.lay(state, transcript, CellSet::EMPTY);
        self.caret = Caret { is_after_a_key: true, ..Caret::at(9 * row, Line::From(9 * row)) };
    }

    /// For a skipped key: pushes the keys from the cursor on one cell forward.
    pub fn insert_blank(&mut self) -> Result<(), Refusal> {
        let cell = self.cursor();
        self.shift_by_hand(Tape::insert)?;
        self.caret.gaps = CellSet::only(cell);
        Ok(())
    }

    /// For a doubled key: pulls the keys after the cursor one cell back.
    pub fn pull_back(&mut self) -> Result<(), Refusal> {
        self.shift_by_hand(Tape::remove)
    }

    fn shift_by_hand(&mut self, edit: fn(&mut Tape, Cell)) -> Result<(), Refusal> {
        if !self.mode.is_copying() {
            return Err(Refusal::OnlyWhileCopying);
        }
        self.move_to(self.cursor());
        let before = self.tape();
        let mut after = before.clone();
        edit(&mut after, self.cursor());
        if after != before {
            self.shift(self.copied(), &before, after);
        }
        Ok(())
    }

    /// Undoes slips in one step. The caret goes to what was left out, or to where the copy stops.
    pub fn mend(&mut self, mending: &Mending) {
        let Transcript { of, tape } = self.state().transcript.clone().unwrap_or_else(|| {
            Transcript { of: Copied::Board, tape: Tape::of_board(self.board()) }
        });
        self.shift(of, &tape, mending.tape.clone());
        let (gaps, reach) = (mending.gaps(), mending.tape.reach());
        if !gaps.is_empty() || reach < 81 {
            self.mode = if of == Copied::Answer { Mode::Answer } else { Mode::Clues };
        }
        let is_ended = mending.tape.rows().last().is_some_and(|row| row.is_ended);
        self.caret = match gaps.first() {
            Some(gap) => Caret { gaps, ..Caret::on(gap) },
            None if !self.mode.is_copying() => Caret::on(self.cursor()),
            None if is_ended => Caret::at(reach, Line::From(reach)),
            None => Caret::at(reach, Line::From(reach.saturating_sub(1) / 9 * 9)),
        };
    }

    /// Copies in a whole answer as one step.
    pub fn enter_answer(&mut self, answer: &Grid) {
        self.set_mode(Mode::Solve);
        let transcript = Transcript { of: Copied::Answer, tape: Tape::of_answer(answer) };
        self.lay(self.state().clone(), transcript, CellSet::ALL);
    }

    /// Takes the keys past the end away from this game, and returns a game that begins with them.
    pub fn split_off_the_next_grid(&mut self) -> Game {
        let (mut tape, mut next) = (self.tape(), Game::new(Board::default(), None));
        let (rest, of) = (tape.past_the_end(), self.copied());
        tape.truncate_rows(9);
        self.lay(self.state().clone(), Transcript { of, tape }, CellSet::EMPTY);
        self.caret = Caret::at(81, Line::Ended);
        for row in rest.rows() {
            row.keys.iter().for_each(|&key| next.copy_key(key));
            if row.is_ended {
                next.end_row();
            }
        }
        next
    }
}

/// Whether ten to twelve keys before Enter are one row that is too long. They are not for someone
/// who presses Enter only to pass over the blanks at the end of a row.
fn has_spilled(tape: &Tape, position: usize) -> bool {
    let rows = tape.rows().iter().skip(position / 9 - 1).flat_map(|row| &row.keys);
    let keys: Vec<Content> = rows.take(9 + position % 9).copied().collect();
    let mut ended = tape.rows().iter().filter(|row| row.is_ended).peekable();
    ended.peek().is_none()
        || ended.any(|row| row.keys.len() >= 9)
        || keys.last() == Some(&Content::Empty)
        || keys.windows(2).any(|pair| pair[0] == pair[1] && pair[0] != Content::Empty)
}
