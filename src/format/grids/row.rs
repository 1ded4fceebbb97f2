//! A row of a grid, from text, a spreadsheet or a list.

use super::cells::{Field, MINUS_ONE, Mark};

/// The gap that a single rule makes. Two rules, as between two frames, make more.
pub const RULE: usize = 1;
/// The gap that each empty line adds.
pub const EMPTY_LINE: usize = 3;

/// The cells of one row, and any labels or margins beside them.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub fields: Vec<Field>,
    pub style: Style,
    /// One character a cell, with nothing between them.
    pub is_packed: bool,
    /// Too short to be sure of: between grids it is a count or a heading.
    pub is_slight: bool,
    /// The length of its line, if it is one of a text grid.
    pub width: usize,
    /// How strongly it is set off from the row above: 0 not at all, 1 by a rule, then more.
    pub gap: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Text { bars: usize },
    Sheet { separator: u8 },
    List,
}

impl Row {
    pub fn new(line: usize, fields: Vec<Field>, style: Style) -> Row {
        Row { line, fields, style, is_packed: false, is_slight: false, width: 0, gap: 0 }
    }

    /// Whether this is meant as a whole board rather than a ninth of one.
    pub fn is_whole_board(&self) -> bool {
        self.fields.len() > 30
    }

    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(Field::is_nothing)
    }

    /// The symbol of a row of blanks that could just as well be a rule or a margin.
    pub fn doubtful_blank(&self) -> Option<char> {
        let symbol = self.fields.first()?.blank_symbol()?;
        let is_uniform = self.fields.iter().all(|field| field.mark == Mark::Blank(symbol));
        (is_uniform && !matches!(symbol, '.' | '0' | 'X' | '?' | MINUS_ONE)).then_some(symbol)
    }
}
