//! The techniques, one family a file: each file finds its pattern, puts it into words, and
//! has its guide.

pub(super) mod almost_locked;
pub(super) mod alternating;
pub(super) mod bug;
pub(super) mod cages;
mod chain;
pub(super) mod colouring;
mod eureka;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod hidden_windows;
pub(super) mod intersections;
pub(super) mod leftovers;
mod links;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod turbots;
pub(super) mod uniqueness;
pub(super) mod wings;

/// What every family needs.
mod prelude {
    pub(super) use crate::board::{
        Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Shape, words,
    };
    pub(super) use crate::coach::candidates::{CANDIDATES, CandidateSet, cells_in, index_of};
    pub(super) use crate::coach::layout::{Layout, is_line};
    pub(super) use crate::coach::lesson::{Guide, Pointer, Role, Teacher};
    pub(super) use crate::coach::position::Position;
    pub(super) use crate::coach::score::{Effort, Score};
    pub(super) use crate::coach::search::Search;
    pub(super) use crate::coach::sight::{self, Sight};
    pub(super) use crate::coach::slots::{self, Slots};
    pub(super) use crate::coach::step::Proof;
    pub(super) use crate::coach::{Technique, phrases};
}
