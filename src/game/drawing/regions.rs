//! Drawing a jigsaw's regions: each cell gets the number of its region.

use std::fmt;

use crate::board::{Cell, CellSet, Digit, Grid, words};
use crate::copy::Line;
use crate::game::play::{Game, Refusal};

/// What is wrong with a region, whatever the cells without a number become.
pub struct RegionFault {
    number: Digit,
    cells: CellSet,
    flaw: Flaw,
}

enum Flaw {
    TooLarge,
    TooSmall,
    InPieces,
}

impl RegionFault {
    pub fn cells(&self) -> CellSet {
        self.cells
    }
}

impl fmt::Display for RegionFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, cells) = (self.number, words::counted(self.cells.len(), "cell", "cells"));
        match self.flaw {
            Flaw::TooLarge => write!(f, "Region {number} is too large: {cells}."),
            Flaw::TooSmall => write!(f, "Region {number} is too small: {cells}."),
            Flaw::InPieces => write!(f, "Region {number} is in pieces."),
        }
    }
}

impl Game {
    /// The number of each cell's region, as far as they are drawn.
    pub fn region_map(&self) -> Grid {
        let of_the_rules = || self.rules().size().grid_from(&self.rules().region_labels()?);
        self.state().sketch.regions.or_else(of_the_rules).unwrap_or_default()
    }

    pub fn region_faults(&self) -> Vec<RegionFault> {
        let (map, rules) = (self.region_map(), self.rules());
        let fault = |number: Digit| {
            let cells = map.cells_with(number);
            let within_reach = (cells | rules.blanks(&map)).piece_with(cells.first()?);
            let flaw = if cells.len() > rules.side() {
                Flaw::TooLarge
            } else if !cells.is_subset(within_reach) {
                Flaw::InPieces
            } else if within_reach.len() < rules.side() {
                Flaw::TooSmall
            } else {
                return None;
            };
            Some(RegionFault { number, cells, flaw })
        };
        rules.digits().iter().filter_map(fault).collect()
    }

    /// Gives the cursor's cell a number, or with `None` leaves it without, and moves on.
    pub(in crate::game) fn type_region(&mut self, number: Option<Digit>) -> Result<(), Refusal> {
        if self.caret.is_past_the_end() {
            return Err(Refusal::PastTheLastCell);
        }
        self.number_cells(CellSet::only(self.cursor()), number);
        if self.mode.is_drawing() {
            self.caret = self.caret.to(self.caret.position + 1, Line::Unknown);
        }
        Ok(())
    }

    /// Moves the cursor, and takes the cell into the region that it comes from, or into a new one.
    pub fn extend_region(&mut self, to: Cell) {
        let (map, from) = (self.region_map(), self.cursor());
        let unused = self.rules().digits().iter().find(|&it| map.cells_with(it).is_empty());
        if let Some(number) = map.get(from).or(unused) {
            self.number_cells(CellSet::only(from) | CellSet::only(to), Some(number));
        }
        self.move_to(to);
    }

    /// The regions become the board's as soon as each has its share of the cells.
    pub fn number_cells(&mut self, cells: CellSet, number: Option<Digit>) {
        let (mut map, rules) = (self.region_map(), self.rules().clone());
        for cell in cells {
            map.set(cell, number);
        }
        let numbers = Vec::from_iter(rules.cells().iter().filter_map(|cell| map.get(cell)));
        self.change(|state| match rules.with_labels(&numbers) {
            Ok(rules) => {
                state.board = state.board.clone().under(rules);
                state.sketch.regions = None;
            }
            Err(_) => {
                state.sketch.regions = (map != Grid::EMPTY || rules.has_regions()).then_some(map);
            }
        });
        // The usual boxes are no regions, so nothing would be left to see.
        if numbers.len() == rules.size().cell_count() && self.region_map() == Grid::EMPTY {
            self.end_drawing();
        }
    }
}
