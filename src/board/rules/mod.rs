//! A puzzle's rules, as data: its size, its houses, each cell's peers, and its cages.
//!
//! `build` makes and vets them, `conflicts` holds a grid against them, and `implied` has what
//! follows from them before any digit is known.

mod build;
mod cage;
mod conflicts;
mod error;
mod extra;
mod implied;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

pub use cage::{Cage, combinations};
pub use conflicts::AnyConflict;
pub use error::RulesError;
pub use extra::Extra;
pub use implied::{Balance, Leftovers};

use super::{Cell, CellSet, DigitSet, Grid, House, Shape, Size};

/// What a solution must obey: a size, houses, chess rules and cages. The default is classic Sudoku.
///
/// They are displayed by name, as in `6×6 diagonal`. Those that need no more than a name are
/// parsed from a list of names; the others come with a [`Board`](crate::Board) from a
/// [`Reader`](crate::Reader). A smaller board lies in the top left of a [`Grid`].
///
/// ```
/// use ninefold::{Cell, Digit, Grid, Rules};
///
/// let mut grid = Grid::default();
/// grid.set(Cell::ALL[0], Digit::new(5));
/// grid.set(Cell::ALL[80], Digit::new(5));
/// assert!(Rules::default().is_valid(&grid));
///
/// let rules: Rules = "diagonal, anti-king".parse()?;
/// assert!(!rules.is_valid(&grid));
/// # Ok::<(), ninefold::RulesError>(())
/// ```
#[derive(Clone, Default)]
pub struct Rules(
    /// `None` is classic, so that a large collection's boards share nothing that is counted.
    Option<Arc<Tables>>,
);

/// All that tells one set of rules from another. Each list is in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Definition {
    size: Size,
    extras: Vec<Extra>,
    /// Empty where they are the usual boxes.
    regions: Vec<CellSet>,
    cages: Vec<Cage>,
}

struct Tables {
    definition: Definition,
    houses: Vec<House>,
    peers: [CellSet; 81],
    balances: OnceLock<Vec<Balance>>,
}

impl Rules {
    pub(crate) const CLASSIC: Rules = Rules(None);

    #[inline]
    fn tables(&self) -> &Tables {
        static CLASSIC: LazyLock<Tables> = LazyLock::new(|| Tables::of(Definition::default()));
        self.0.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    fn definition(&self) -> &Definition {
        &self.tables().definition
    }

    /// Whether they are 9×9, with rows, columns and boxes and nothing else.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// The number of rows, of columns and of digits.
    pub fn side(&self) -> usize {
        self.size().side()
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.0.as_ref().map_or(Size::Nine, |tables| tables.definition.size)
    }

    #[inline]
    pub(crate) fn cells(&self) -> CellSet {
        self.size().cells()
    }

    #[inline]
    pub(crate) fn digits(&self) -> DigitSet {
        self.size().digits()
    }

    pub(crate) fn extras(&self) -> &[Extra] {
        &self.definition().extras
    }

    /// The rows, the columns, the boxes or regions, and then any others.
    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.tables().houses
    }

    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> {
        self.houses().iter().copied().filter(move |house| house.cells().contains(cell))
    }

    pub(crate) fn houses_shaped(&self, shape: Shape) -> impl Iterator<Item = House> {
        self.houses().iter().copied().filter(move |house| house.shape() == shape)
    }

    /// The boxes, or a jigsaw's regions.
    pub(crate) fn blocks(&self) -> &[House] {
        &self.houses()[2 * self.side()..3 * self.side()]
    }

    pub(crate) fn block_of(&self, cell: Cell) -> Option<House> {
        self.blocks().iter().copied().find(|block| block.cells().contains(cell))
    }

    pub(crate) fn has_regions(&self) -> bool {
        !self.definition().regions.is_empty()
    }

    /// A jigsaw's region for each cell, as a digit.
    pub(crate) fn region_labels(&self) -> Option<String> {
        let label = |cell| char::from_digit(self.block_of(cell)?.position() as u32 + 1, 10);
        self.has_regions().then(|| self.cells().iter().filter_map(label).collect())
    }

    /// In reading order.
    pub(crate) fn cages(&self) -> &[Cage] {
        &self.definition().cages
    }

    pub(crate) fn has_cages(&self) -> bool {
        !self.is_classic() && !self.cages().is_empty()
    }

    pub(crate) fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages().iter().copied().find(|cage| cage.cells().contains(cell))
    }

    /// How far the sums are above what a full grid adds up to, if every cell is in a cage with one.
    pub(crate) fn excess_of_sums(&self) -> Option<isize> {
        let caged: usize = self.cages().iter().map(|cage| cage.cells().len()).sum();
        let total = self.cages().iter().map(|cage| cage.sum()).sum::<Option<usize>>()?;
        let wanted = self.side() * self.size().total();
        (caged == self.size().cell_count()).then_some(total as isize - wanted as isize)
    }

    /// The other cells that may not hold the same digit, by any rule.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.tables().peers[cell.index()]
    }

    /// Whether no two of the cells may hold the same digit.
    pub(crate) fn are_all_peers(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - self.peers(cell)).len() == 1)
    }

    /// The empty cells of the board.
    pub(crate) fn blanks(&self, grid: &Grid) -> CellSet {
        self.cells() - grid.filled()
    }

    #[inline]
    pub(crate) fn is_full(&self, grid: &Grid) -> bool {
        if self.is_classic() { grid.is_full() } else { self.blanks(grid).is_empty() }
    }

    /// The digits that no peer of an empty cell holds. A filled cell has none. Sums do not count.
    pub(crate) fn legal_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        if grid.get(cell).is_some() || !self.cells().contains(cell) {
            return DigitSet::EMPTY;
        }
        self.digits() - self.peers(cell).iter().filter_map(|peer| grid.get(peer)).collect()
    }

    /// Whether there are only rows, columns and boxes, of whatever size.
    pub(crate) fn is_plain(&self) -> bool {
        self.extras().is_empty() && !self.has_walls()
    }

    /// Whether there are regions or cages, which a grid of boxes would not show.
    pub(crate) fn has_walls(&self) -> bool {
        self.has_regions() || self.has_cages()
    }

    /// What is added to rows, columns and boxes, as files and flags have it.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.extras().iter().map(|extra| extra.name()));
        names.extend(self.has_regions().then_some("jigsaw"));
        names.extend(self.has_cages().then_some("killer"));
        names
    }

    /// `a classic puzzle`, `an anti-king puzzle`.
    pub(crate) fn as_a_puzzle(&self) -> String {
        let name = self.to_string();
        format!("{} {name} puzzle", if name.starts_with(['a', '8']) { "an" } else { "a" })
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        std::ptr::eq(self.tables(), other.tables()) || self.definition() == other.definition()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.definition().hash(state);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.size(), self.names().join(" ").as_str()) {
            (Size::Nine, "") => f.write_str("classic"),
            (Size::Nine, names) => f.write_str(names),
            (size, "") => write!(f, "{size}"),
            (size, names) => write!(f, "{size} {names}"),
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            None => f.write_str("classic"),
            Some(tables) => tables.definition.fmt(f),
        }
    }
}
