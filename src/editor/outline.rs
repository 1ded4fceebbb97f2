//! What the lines of the grid have to show.

use crate::board::{Cage, CellSet, Digit, Rules};

#[derive(Default)]
pub struct Outline {
    /// The boxes or regions. While they are drawn, some cells are in none.
    pub blocks: Vec<CellSet>,
    /// `None` unless the board has cages, or is about to.
    pub cages: Option<Vec<Cage>>,
    /// The cells of the cursor's cage.
    pub in_hand: CellSet,
    /// What has been typed of its sum.
    pub tens: Option<Digit>,
    /// The cells of the cages whose sums are in conflict.
    pub broken: CellSet,
}

impl Outline {
    pub fn of(rules: &Rules) -> Outline {
        Outline {
            blocks: rules.blocks().iter().map(|block| block.cells()).collect(),
            cages: rules.has_cages().then(|| rules.cages().to_vec()),
            ..Outline::default()
        }
    }
}
