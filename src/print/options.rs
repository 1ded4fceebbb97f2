//! What can be chosen about a document.

use std::fmt;

use crate::board::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options<'a> {
    pub per_page: PerPage,
    /// Whether pages of answers follow the puzzles.
    pub answers: bool,
    pub paper: Paper,
    /// What stands at the top of every page.
    pub heading: Option<&'a str>,
    /// Whether each page of puzzles has a line to sign.
    pub name_line: bool,
}

/// How many puzzles share a page. It is displayed as that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    #[default]
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub const ALL: [PerPage; 4] = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];

    /// Leaves no page mostly blank for a few puzzles, and room for pencil marks for many.
    pub fn suiting(puzzles: usize) -> PerPage {
        match puzzles {
            ..=1 => PerPage::One,
            2 => PerPage::Two,
            _ => PerPage::Four,
        }
    }

    pub(super) fn columns_and_rows(self) -> (usize, usize) {
        match self {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        }
    }

    pub(super) fn count(self) -> usize {
        let (columns, rows) = self.columns_and_rows();
        columns * rows
    }

    /// As the command line has it.
    pub const fn name(self) -> &'static str {
        match self {
            PerPage::One => "1",
            PerPage::Two => "2",
            PerPage::Four => "4",
            PerPage::Six => "6",
        }
    }
}

impl fmt::Display for PerPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// It is displayed as `A4` or `Letter`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Paper; 2] = [Paper::A4, Paper::Letter];

    /// As the command line has it.
    pub const fn name(self) -> &'static str {
        match self {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        }
    }

    /// Its width and height in points, of which an inch has 72.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&words::capitalised(self.name()))
    }
}
