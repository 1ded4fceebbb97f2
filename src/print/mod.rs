//! Sheets to solve on paper: boards in, the bytes of a PDF out.
//!
//! Puzzles are numbered, solved and graded, then drawn as marks on pages, which `pdf` writes down.

mod document;
mod figure;
mod font;
mod layout;
mod marks;
mod options;
mod page;
mod pdf;
mod puzzle;
#[cfg(test)]
mod tests;
mod warnings;

pub use document::{Document, MAX_PUZZLES, document};
pub use options::{Options, Paper, PerPage};
pub use puzzle::Puzzle;
