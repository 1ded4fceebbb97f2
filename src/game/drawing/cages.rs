//! Drawing cages: the cursor goes over a cage's cells, and its sum ends it.

use crate::board::{Cage, Cell, CellSet, Digit};
use crate::game::play::{Game, Refusal};

impl Game {
    pub fn uncaged_cells(&self) -> CellSet {
        let rules = self.rules();
        rules.cages().iter().fold(rules.cells(), |free, cage| free - cage.cells())
    }

    /// The cells that a sum would be for: those drawn so far, or the cursor's cage, or its cell.
    pub fn cage_in_hand(&self) -> CellSet {
        match (self.state().sketch.stroke, self.rules().cage_of(self.cursor())) {
            (CellSet::EMPTY, Some(cage)) => cage.cells(),
            (CellSet::EMPTY, None) => CellSet::only(self.cursor()),
            (stroke, _) => stroke,
        }
    }

    /// Moves the cursor, and takes the cell into the cage in hand.
    pub fn extend_cage(&mut self, to: Cell) -> Result<(), Refusal> {
        self.insist_on_no_half_sum()?;
        let cells = self.cage_in_hand();
        if !cells.contains(to) {
            self.insist_on_no_cage_in(CellSet::only(to))?;
            if cells.len() == self.rules().side() {
                return Err(Refusal::CageTooLarge);
            }
            self.change(|state| state.sketch.stroke = cells | CellSet::only(to));
        }
        self.move_to(to);
        Ok(())
    }

    /// One digit of the sum, or with `None` a zero. No possible sum is the start of another, so the
    /// last digit ends the cage. Returns the cage if it has.
    pub fn type_sum(&mut self, key: Option<Digit>) -> Result<Option<Cage>, Refusal> {
        let (cells, tens) = (self.cage_in_hand(), self.state().sketch.tens);
        let value = |digit: Option<Digit>| digit.map_or(0, |it| usize::from(it.get()));
        let sum = 10 * value(tens) + value(key);
        match self.set_cage(cells, Some(sum)) {
            Ok(cage) => {
                self.go_on_from(cage);
                Ok(Some(cage))
            }
            // Even one that can begin no sum waits, or the digit after it would be taken for a sum.
            Err(_) if tens.is_none() => {
                if key.is_some() {
                    self.change(|state| (state.sketch.stroke, state.sketch.tens) = (cells, key));
                }
                Ok(None)
            }
            Err(refusal) => {
                self.change(|state| state.sketch.tens = None);
                Err(refusal)
            }
        }
    }

    /// Ends the cage that is being drawn, if there is one, without a sum.
    pub fn end_cage(&mut self) -> Result<Option<Cage>, Refusal> {
        self.insist_on_no_half_sum()?;
        let stroke = self.state().sketch.stroke;
        // A cage that is there already is in hand after a sum that was refused, and keeps its own.
        if stroke.len() < 2 || self.rules().cages().iter().any(|cage| cage.cells() == stroke) {
            self.drop_stroke();
            return Ok(None);
        }
        let cage = self.set_cage(stroke, None)?;
        self.go_on_from(cage);
        Ok(Some(cage))
    }

    /// A whole cage at once. One cell of a cage that is there already stands for all of it.
    pub fn add_cage(&mut self, cells: CellSet, sum: Option<usize>) -> Result<Cage, Refusal> {
        let same = cells.first().and_then(|cell| self.rules().cage_of(cell));
        match same.filter(|cage| cells.len() == 1 || cage.cells() == cells) {
            Some(cage) => self.set_cage(cage.cells(), sum),
            None => {
                self.insist_on_no_cage_in(cells)?;
                self.set_cage(cells, sum)
            }
        }
    }

    /// Takes out the cage that the cell is in. The cursor goes to its corner, to draw it again.
    pub fn remove_cage(&mut self, cell: Cell) -> Result<Cage, Refusal> {
        let cage = self.rules().cage_of(cell).ok_or(Refusal::NoCageHere(cell))?;
        self.replace_cages(cage.cells(), None);
        self.move_to(cage.corner());
        Ok(cage)
    }

    /// Returns whether a cage was being drawn.
    pub fn drop_stroke(&mut self) -> bool {
        let Some(start) = self.state().sketch.stroke.first() else { return false };
        self.change(|state| (state.sketch.stroke, state.sketch.tens) = (CellSet::EMPTY, None));
        self.move_to(start);
        true
    }

    fn set_cage(&mut self, cells: CellSet, sum: Option<usize>) -> Result<Cage, Refusal> {
        let sums = self.rules().size().sums_of(cells.len()).ok_or(Refusal::CageTooLarge)?;
        if let Some(sum) = sum.filter(|sum| !sums.contains(sum)) {
            return Err(Refusal::ImpossibleSum { cells: cells.len(), sum });
        }
        let cage = Cage::new(cells, sum).ok_or(Refusal::NoCageHere(self.cursor()))?;
        self.replace_cages(cells, Some(cage));
        Ok(cage)
    }

    /// One step, in which every cage that has any of these cells gives way.
    fn replace_cages(&mut self, cells: CellSet, new: Option<Cage>) {
        let kept = self.rules().cages().iter().filter(|cage| (cage.cells() & cells).is_empty());
        let rules = self.rules().with_cages(kept.copied().chain(new).collect());
        let rules = rules.expect("the cage has been vetted, and those in its way are gone");
        self.change(|state| {
            state.board = state.board.clone().under(rules);
            (state.sketch.stroke, state.sketch.tens) = (CellSet::EMPTY, None);
        });
    }

    /// To the next cell in no cage, or failing one, to a cage that lacks its sum.
    fn go_on_from(&mut self, done: Cage) {
        let free = self.uncaged_cells();
        let sumless = self.rules().cages().iter().find(|cage| cage.sum().is_none());
        let next = (free.iter().find(|&cell| cell > done.corner()))
            .or(free.first())
            .or(sumless.map(|cage| cage.corner()));
        self.move_to(next.unwrap_or(self.cursor()));
    }

    fn insist_on_no_cage_in(&self, cells: CellSet) -> Result<(), Refusal> {
        let taken = (cells - self.uncaged_cells()).first();
        taken.map_or(Ok(()), |cell| Err(Refusal::InAnotherCage(cell)))
    }

    /// A first digit that no second one follows was meant as the whole sum.
    fn insist_on_no_half_sum(&mut self) -> Result<(), Refusal> {
        let Some(tens) = self.state().sketch.tens else { return Ok(()) };
        self.change(|state| state.sketch.tens = None);
        Err(Refusal::ImpossibleSum { cells: self.cage_in_hand().len(), sum: tens.get().into() })
    }
}
