//! A puzzle to print, and what is worked out about it first.

use super::font::Lettering;
use crate::board::Board;
use crate::coach::{Level, level_of};
use crate::format;
use crate::solve::Solutions;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub title: Option<String>,
}

/// A puzzle as it stands in a document. Only its clues decide its level and its answer.
pub struct Numbered<'a> {
    pub number: usize,
    pub board: &'a Board,
    pub title: Lettering,
    /// The letters of the title that the font lacks.
    pub lacking: Vec<char>,
    pub solutions: Solutions,
    /// `None` unless there is something to solve, in exactly one way.
    pub level: Option<Level>,
}

impl Numbered<'_> {
    pub fn new(number: usize, Puzzle { board, title }: &Puzzle) -> Numbered<'_> {
        let title = format::clean(title.as_deref().unwrap_or_default());
        let (clues, solutions) = (board.clues(), board.rules().solve(board.clues()));
        let has_level = matches!(solutions, Solutions::One(_)) && !board.rules().is_full(clues);
        Numbered {
            number,
            board,
            title: Lettering::of(&title),
            lacking: Lettering::lacking(&title).collect(),
            solutions,
            level: has_level.then(|| level_of(&board.puzzle())),
        }
    }

    /// The clues, with the rest of the only solution as entries.
    pub fn answer(&self) -> Option<Board> {
        let solution = self.solutions.only()?;
        Some(Board::with_entries(self.board.clues(), &solution).under(self.board.rules().clone()))
    }
}
