//! Sheets to solve on paper: boards in, the bytes of a PDF out.
//!
//! Puzzles are numbered, solved and graded, then drawn as marks on pages, which `pdf` writes down.

mod cages;
mod figure;
mod font;
mod heading;
mod layout;
mod lines;
mod marks;
mod options;
mod page;
mod pdf;
mod puzzle;
#[cfg(test)]
mod tests;
mod warnings;

use rayon::prelude::*;

pub use options::{Options, Paper, PerPage};
use page::{pages, sections};
use pdf::Drawing;
use puzzle::Numbered;
pub use puzzle::Puzzle;
use warnings::{of_the_heading, warnings};

/// The most that callers should put in one document: more is likelier to be a slip than a wish.
pub const MAX_PUZZLES: usize = 5_000;

#[derive(Debug)]
pub struct Document {
    /// A PDF file.
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// For the user: boards that get no answer, and letters that the font lacks.
    pub warnings: Vec<String>,
}

/// Numbers the puzzles from 1, in the order given. There should be at least one.
pub fn document(puzzles: &[Puzzle], options: Options<'_>) -> Document {
    // One at a time, since grading one puzzle can take a hundred times as long as the next.
    let puzzles = puzzles.par_iter().with_max_len(1).enumerate();
    let puzzles: Vec<_> = puzzles.map(|(index, it)| Numbered::new(index + 1, it)).collect();
    let sections = sections(&puzzles, options);
    let pages = pages(&sections).into_par_iter();
    let drawings: Vec<_> = pages.map(|page| Drawing::of(&page.marks(), options.paper)).collect();
    Document {
        bytes: pdf::file(&drawings, options.paper),
        pages: drawings.len(),
        warnings: [warnings(&puzzles), of_the_heading(options.heading, &sections)].concat(),
    }
}
