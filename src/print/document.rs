//! From puzzles to a finished document.

use rayon::prelude::*;

use super::options::Options;
use super::page::{pages, sections};
use super::pdf::{self, Drawing};
use super::puzzle::{Numbered, Puzzle};
use super::warnings::warnings;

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
pub fn document(puzzles: &[Puzzle], options: Options) -> Document {
    // One at a time, since grading one puzzle can take a hundred times as long as the next.
    let puzzles = puzzles.par_iter().with_max_len(1).enumerate();
    let puzzles: Vec<_> = puzzles.map(|(index, it)| Numbered::new(index + 1, it)).collect();
    let sections = sections(&puzzles, options);
    let pages = pages(&sections).into_par_iter();
    let drawings: Vec<_> = pages.map(|page| Drawing::of(&page.marks(), options.paper)).collect();
    Document {
        bytes: pdf::file(&drawings, options.paper),
        pages: drawings.len(),
        warnings: warnings(&puzzles),
    }
}
