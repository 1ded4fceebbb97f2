//! What was typed in copying a grid, and the slips that explain it.
//!
//! The `typist` puts keys on a `tape`. To find a slip in them, `alignment` lays the keys over the
//! grid in every way that a few slips allow, and `order` in the other ways to go over a paper.
//! `judge` says how likely each resulting grid is to be the paper's, and `search` keeps the best.

mod alignment;
mod caret;
mod costs;
mod judge;
mod mending;
mod order;
mod search;
mod slip;
mod tape;
#[cfg(test)]
mod tests;
mod typist;

pub use caret::{Caret, Line};
pub use mending::Mending;
pub use order::fewest_miscopied_clues;
pub use search::{Suspicion, Typing, find_slips, slips_in_a_line};
pub use slip::Slip;
pub use tape::Tape;
pub use typist::{Copied, Rehearsal, RowEnd, Stroke, Transcript, Typist};

/// Two doubled rows and two doubled keys. More keys than this beyond a board's cells are no slips.
pub const MOST_SPARE_KEYS: usize = 20;
