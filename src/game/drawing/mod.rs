//! Drawing a board's regions or cages. Each key is a step of undo, so a half-done drawing is saved.

mod cages;
mod regions;

use super::play::{Game, Mode};
use crate::board::{Cell, CellSet, Digit, Grid};

/// What has been drawn, but is no part of the rules yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// The number of each cell's region, until they part the board properly.
    pub regions: Option<Grid>,
    /// The cells of a cage that waits for its sum.
    pub stroke: CellSet,
    /// The first of that sum's two digits.
    pub tens: Option<Digit>,
}

impl Sketch {
    /// The mode in which the difference between two sketches can be seen.
    pub(super) fn mode_for_change_to(&self, other: &Sketch) -> Option<Mode> {
        if self.regions != other.regions {
            Some(Mode::Regions)
        } else {
            (self != other).then_some(Mode::Cages)
        }
    }
}

impl Game {
    /// The cursor goes to where there is work left.
    pub fn begin_drawing(&mut self, mode: Mode) {
        self.set_mode(mode);
        let start = match mode {
            Mode::Regions => self.rules().blanks(&self.region_map()).first(),
            _ => self.state().sketch.stroke.first().or(self.uncaged_cells().first()),
        };
        self.move_to(start.unwrap_or(self.cursor()));
    }

    /// Half-drawn regions are kept for later.
    pub fn end_drawing(&mut self) {
        self.drop_stroke();
        self.move_to(Cell::FIRST);
        if self.deciding_cells().is_empty() {
            self.set_mode(Mode::for_board(self.board()));
        } else {
            self.review_next();
        }
    }

    /// Whether the last step of the history was one of drawing.
    pub fn has_just_drawn(&self) -> bool {
        let (now, before) = (self.state(), self.history.back().nth(1));
        before.is_some_and(|it| it.state.sketch != now.sketch || it.state.rules() != now.rules())
    }

    pub fn drop_sketch(&mut self) {
        self.change(|state| state.sketch = Sketch::default());
        if self.mode.is_drawing() {
            self.end_drawing();
        }
    }
}
