//! Finding grids.
//!
//! `marks` are things that may each be one cell. Marks that sit in step make a `lattice`. The
//! `lines` near it say which nine by nine of its places are the grid, and pull the mesh onto the
//! print: that is `window`. `search` does all this at one scale.

mod field;
mod lattice;
mod lines;
mod marks;
mod search;
mod window;

pub use search::{Borders, Search, scales};
pub use window::{Candidate, Finding, Ruling};
