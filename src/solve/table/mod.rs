//! The solver for any rules. It is driven by tables, and knows no kind of puzzle by name.
//!
//! `network` turns the rules into constraints. `deduce`, `cages` and `sums` narrow the `options` by
//! them. Where that runs out `search` guesses, in the cell that `blame` points to.

mod blame;
mod cages;
mod deduce;
mod network;
mod options;
mod search;
mod sums;

pub use network::Network;
pub use search::Search;
