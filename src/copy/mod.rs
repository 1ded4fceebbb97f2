//! What was typed in copying a grid, and the slips that explain it.
//!
//! The `typist` puts keys on a `tape`. To find a slip in them, `alignment` lays the keys over the grid in every way that a few slips allow, `judge` says how
//! likely each resulting grid is to be what was on the paper, and `search` keeps the best.

mod alignment;
mod caret;
mod costs;
mod judge;
mod mending;
mod search;
mod slip;
mod tape;
#[cfg(test)]
mod tests;
mod typist;

pub use caret::{Caret, Line};
pub use mending::Mending;
pub use search::{Suspicion, Typing, find_slips};
pub use slip::Slip;
pub use tape::Tape;
pub use typist::{Copied, Rehearsal, RowEnd, Stroke, Transcript, Typist};
