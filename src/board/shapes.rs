//! Sets of cells as shapes on the grid.

use super::{Cell, CellSet};

const FIRST_COLUMN: CellSet = CellSet::rectangle(Cell::FIRST, 9, 1);
const LAST_COLUMN: CellSet = CellSet::rectangle(Cell::at(8), 9, 1);

impl CellSet {
    /// It must fit on the grid.
    #[inline]
    pub const fn rectangle(top_left: Cell, rows: usize, columns: usize) -> CellSet {
        const ROW_STARTS: u128 = 0o001_001_001_001_001_001_001_001_001;
        let starts = ROW_STARTS & ((1 << (9 * rows)) - 1);
        CellSet::from_bits((starts * ((1 << columns) - 1)) << top_left.index())
    }

    /// The other cells that share an edge with one of these.
    pub fn neighbours(self) -> CellSet {
        let sideways = (self - LAST_COLUMN).bits() << 1 | (self - FIRST_COLUMN).bits() >> 1;
        CellSet::from_bits(sideways | self.bits() << 9 | self.bits() >> 9) - self
    }

    /// The cells of the set that can be reached from one of them by crossing edges within it.
    pub fn piece_with(self, cell: Cell) -> CellSet {
        let mut piece = self & CellSet::only(cell);
        loop {
            match piece.neighbours() & self {
                CellSet::EMPTY => return piece,
                more => piece |= more,
            }
        }
    }

    /// Its connected parts, in reading order.
    pub fn pieces(mut self) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let piece = self.piece_with(self.first()?);
            self -= piece;
            Some(piece)
        })
    }

    pub fn is_connected(self) -> bool {
        self.pieces().nth(1).is_none()
    }
}
