//! From a mesh to what each of its cells shows, with no thought for the rules of Sudoku.

mod cut;
mod glyphs;
mod look;
mod network;
mod notes;
mod sheet;
mod sight;
mod small_type;

pub use cut::cut;
pub use look::Look;
pub use notes::read_notes;
pub use sheet::{Seen, Sheet};
#[cfg(test)]
pub use sight::Sight;
pub use sight::{Symbol, readings};
