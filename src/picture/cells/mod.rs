//! From a mesh to what each of its cells shows, with no thought for the rules of Sudoku.

mod beyond;
mod cut;
mod glyphs;
mod ink;
mod lens;
mod look;
mod network;
mod notes;
mod sheet;
mod sight;
mod small_type;

pub use beyond::Beyond;
pub use cut::cut;
pub use lens::studied;
pub use look::Look;
pub use notes::read_notes;
pub use sheet::{Seen, Sheet};
pub use sight::{LogChances, Sight, Symbol, readings};
