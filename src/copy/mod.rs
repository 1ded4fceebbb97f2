//! Slips in copying: a key or a row left out or typed twice, which puts all after it in the wrong cell.
//!
//! `alignment` lays the keys over the grid in every way that a few slips allow, `judge` says how
//! likely each resulting grid is to be what was on the paper, and `search` keeps the best.

mod alignment;
mod costs;
mod judge;
mod mending;
mod search;
mod slip;
mod tape;
#[cfg(test)]
mod tests;

pub use mending::Mending;
pub use search::{Suspicion, Typing, find_slips};
pub use slip::Slip;
pub use tape::Tape;
