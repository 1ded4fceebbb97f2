//! Answers that were typed in another order than cell by cell, row by row.

use super::costs::{self, Cost};
use super::mending::Mending;
use super::slip::{Slip, SlipKind};
use super::tape::Tape;
use crate::board::{Cell, CellSet, Grid, House, Rules, Shape, Size};

/// One way to go over a paper.
pub struct Order {
    slip: Slip,
    /// The cells that get a key, line by line. Enter ends a line.
    lines: Vec<CellSet>,
}

/// A copy whose keys are put where an order has them.
pub struct Reordered {
    pub mending: Mending,
    /// The digits of the keys alone, without any clues that the order leaves out.
    pub typed: Grid,
    /// For the slip, and for keys and cells that are left over.
    pub key_cost: Cost,
    pub misfit: Cost,
}

/// A jigsaw is gone over by the boxes that it would have, if at all.
fn houses(size: Size, shape: Shape) -> Vec<CellSet> {
    Rules::of_size(size).houses_shaped(shape).map(House::cells).collect()
}

impl Order {
    /// Those that give every cell a key.
    pub fn of_every_cell(size: Size) -> Vec<Order> {
        let mut orders = vec![
            Order::of_the_grid(size, SlipKind::ByColumns, houses(size, Shape::Column)),
            Order::of_the_grid(size, SlipKind::ByBoxes, houses(size, Shape::Box)),
        ];
        let rows = houses(size, Shape::Row);
        for lower in 0..rows.len() {
            for upper in 0..lower {
                let mut lines = rows.clone();
                lines.swap(upper, lower);
                let slip = Slip::spanning(size, SlipKind::SwappedRows, rows[upper] | rows[lower]);
                orders.push(Order { slip, lines });
            }
        }
        orders
    }

    pub fn without(size: Size, clues: CellSet) -> Order {
        let rows = houses(size, Shape::Row).into_iter().map(|row| row - clues);
        Order::of_the_grid(size, SlipKind::PenOnly, rows.filter(|row| !row.is_empty()).collect())
    }

    fn of_the_grid(size: Size, kind: SlipKind, lines: Vec<CellSet>) -> Order {
        Order { slip: Slip::spanning(size, kind, size.cells()), lines }
    }

    /// `known` has what is known of each cell of the puzzle. `None` if digits are left over, or if
    /// the copy has not got far enough to be in this order.
    pub fn applied_to(
        &self,
        tape: &Tape,
        (known, clues): (&Grid, CellSet),
        is_counted: bool,
    ) -> Option<Reordered> {
        let Laid { typed, reached, has_spare_blanks } = self.lay(tape)?;
        // Until the second row is begun, the first may as well have been skipped.
        if self.slip.kind == SlipKind::SwappedRows && !reached.contains(self.slip.first) {
            return None;
        }
        let covered = self.lines.iter().fold(CellSet::EMPTY, |cells, &line| cells | line);
        let untyped = covered - reached;
        let mut key_cost = costs::OTHER_ORDER;
        if is_counted && !untyped.is_empty() {
            key_cost += costs::UNFINISHED;
        } else if is_counted && has_spare_blanks {
            key_cost += costs::SPARE_BLANKS;
        }
        let wrong = (typed.differences(known) & typed.filled() & known.filled()).len() as Cost;
        let blanks_on_clues = ((clues & reached) - typed.filled()).len().min(2) as Cost;
        let misfit = wrong * costs::WRONG_DIGIT + blanks_on_clues * costs::BLANK_ON_A_CLUE;
        let mut answer = typed;
        for cell in clues - covered {
            answer.set(cell, known.get(cell));
        }
        let mending = Mending::reordered(self.slip, Tape::of_answer(tape.size(), &answer), untyped);
        Some(Reordered { mending, typed, key_cost, misfit })
    }

    fn lay(&self, tape: &Tape) -> Option<Laid> {
        let mut laid =
            Laid { typed: Grid::EMPTY, reached: CellSet::EMPTY, has_spare_blanks: false };
        let (mut lines, mut rest_of_line) = (self.lines.iter().copied(), CellSet::EMPTY);
        for row in tape.rows() {
            for key in &row.keys {
                if rest_of_line.is_empty() {
                    rest_of_line = lines.next().unwrap_or_default();
                }
                match (rest_of_line.first(), key.digit()) {
                    (Some(cell), digit) => {
                        laid.typed.set(cell, digit);
                        laid.reached.insert(cell);
                        rest_of_line.remove(cell);
                    }
                    (None, None) => laid.has_spare_blanks = true,
                    (None, Some(_)) => return None,
                }
            }
            if row.is_ended {
                laid.reached |= rest_of_line;
                rest_of_line = CellSet::EMPTY;
            }
        }
        Some(laid)
    }
}

struct Laid {
    typed: Grid,
    reached: CellSet,
    has_spare_blanks: bool,
}

/// How many of a puzzle's clues a grid lacks, in whichever order of its cells has the most of them.
pub fn fewest_miscopied_clues(size: Size, puzzle: &Grid, grid: &Grid) -> usize {
    let lacking = |grid: &Grid| (puzzle.differences(grid) & puzzle.filled()).len();
    let (tape, orders) = (Tape::of_answer(size, grid), Order::of_every_cell(size));
    let reordered = orders.iter().filter_map(|order| order.lay(&tape));
    reordered.map(|laid| lacking(&laid.typed)).fold(lacking(grid), usize::min)
}

impl Slip {
    fn spanning(size: Size, kind: SlipKind, cells: CellSet) -> Slip {
        let first = cells.first().unwrap_or(Cell::FIRST);
        Slip { kind, first, last: cells.iter().last().unwrap_or(first), size }
    }
}
