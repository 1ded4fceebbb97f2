//! Copying a grid from paper, one key a cell. Clues and Answer differ only in what a key writes.

use super::play::{Game, Mode, Refusal};
use super::state::State;
use crate::board::{Board, Cell, CellSet, Content, Grid, Rules};
use crate::copy::{Caret, Copied, Line, Mending, RowEnd, Stroke, Tape, Transcript, Typist};

impl Game {
    /// A new game, with these keys typed onto its blank board.
    pub fn typed(rules: Rules, strokes: &[Stroke]) -> Game {
        let mut game = Game::new(Board::default().under(rules), None);
        for stroke in strokes {
            match *stroke {
                Stroke::Key(key) => game.copy_key(key),
                Stroke::Enter => game.end_row(),
            }
        }
        game
    }

    fn copied(&self) -> Copied {
        if self.mode == Mode::Answer { Copied::Answer } else { Copied::Board }
    }

    /// The keys so far of the copy that the caret is in. What it has passed over counts as typed.
    fn tape(&self) -> Tape {
        let (state, of) = (self.state(), self.copied());
        let begins_an_answer =
            of == Copied::Answer && self.caret == self.caret.to(0, Line::From(0));
        let mut tape = match &state.transcript {
            Some(kept) if kept.of == of && !begins_an_answer => kept.tape.clone(),
            _ if of == Copied::Answer || *state.board.digits() == Grid::EMPTY => {
                Tape::empty(self.caret.size)
            }
            _ => Tape::of_board(&state.board),
        };
        let cells = state.rules().cells().iter().enumerate();
        for (position, cell) in cells.take(self.caret.position).skip(tape.reach()) {
            tape.set(position, state.key_for(cell, of));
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
        let moved = self
            .rules()
            .cells()
            .iter()
            .filter(|&cell| before.get(cell) != after.get(cell))
            .collect();
        self.lay(self.state().clone(), Transcript { of, tape: after }, moved);
    }

    pub(super) fn copy_key(&mut self, key: Content) {
        let mut typist = Typist::new(self.tape(), self.caret);
        let cell = typist.press(key);
        let (tape, caret) = typist.into_parts();
        self.lay(self.state().clone(), Transcript { of: self.copied(), tape }, cell);
        self.caret = caret;
    }

    /// Enter.
    pub(super) fn end_row(&mut self) {
        let mut typist = Typist::new(self.tape(), self.caret);
        let end = typist.enter();
        let (tape, caret) = typist.into_parts();
        let transcript = Transcript { of: self.copied(), tape };
        match end {
            RowEnd::Nothing => {}
            RowEnd::Confirmed => {
                self.history.amend(|state| state.transcript = Some(transcript));
                self.edits += 1;
            }
            RowEnd::Early => self.lay(self.state().clone(), transcript, CellSet::EMPTY),
            RowEnd::Spilled(keys) => {
                // The row that they spilled into goes back to how it was.
                let Some(mut state) = self.state_before_typing_at(caret.position) else { return };
                let Some(mut transcript) = state.transcript.take() else { return };
                transcript.tape.end_row(caret.position / caret.size.side() - 1, &keys);
                self.lay(state, transcript, CellSet::EMPTY);
            }
        }
        self.caret = caret;
    }

    fn state_before_typing_at(&self, position: usize) -> Option<State> {
        let mut back = self.history.back().skip_while(|moment| moment.caret.position != position);
        back.nth(1).map(|moment| moment.state.clone())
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
        if !gaps.is_empty() || reach < self.caret.size.cell_count() {
            self.mode = if of == Copied::Answer { Mode::Answer } else { Mode::Clues };
        }
        let is_ended = mending.tape.rows().last().is_some_and(|row| row.is_ended);
        let (caret, side) = (self.caret, self.rules().side());
        self.caret = match gaps.first() {
            Some(gap) => Caret { gaps, ..caret.to_cell(gap) },
            None if !self.mode.is_copying() => caret.to_cell(self.cursor()),
            None if is_ended => caret.to(reach, Line::From(reach)),
            None => caret.to(reach, Line::From(reach.saturating_sub(1) / side * side)),
        };
    }

    /// Copies in a whole answer as one step.
    pub fn enter_answer(&mut self, answer: &Grid) {
        self.set_mode(Mode::Solve);
        let transcript =
            Transcript { of: Copied::Answer, tape: Tape::of_answer(self.caret.size, answer) };
        self.lay(self.state().clone(), transcript, self.rules().cells());
    }
}
