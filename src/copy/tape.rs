//! The keys of a copy in the order in which they were typed, including those that found no cell.

use std::fmt;

use crate::board::{Board, Cell, Content, Digit, Grid};

/// A key's position is its row times nine, plus its column. From 81 on it is past the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    rows: Vec<Row>,
}

/// Nine keys, unless it is the last row or Enter has ended it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub keys: Vec<Content>,
    /// No key moves across the end of such a row.
    pub is_ended: bool,
}

impl Tape {
    /// The most keys that a row ended by Enter can have.
    pub const LONGEST_ROW: usize = 12;
    /// Room for a second grid after the first.
    const MOST_ROWS: usize = 18;

    /// One key for each cell.
    pub fn of_board(board: &Board) -> Tape {
        Tape::of_cells(|cell| board.content(cell))
    }

    pub fn of_answer(answer: &Grid) -> Tape {
        Tape::of_cells(|cell| answer.get(cell).map_or(Content::Empty, Content::Entry))
    }

    fn of_cells(content: impl Fn(Cell) -> Content) -> Tape {
        let row = |cells: &[Cell]| Row {
            keys: cells.iter().copied().map(&content).collect(),
            is_ended: false,
        };
        Tape { rows: Cell::ALL.chunks(9).map(row).collect() }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The position of the next key.
    pub fn reach(&self) -> usize {
        match self.rows.last() {
            Some(last) if !last.is_ended => 9 * (self.rows.len() - 1) + last.keys.len(),
            _ => 9 * self.rows.len(),
        }
    }

    /// The key that lies on a cell.
    pub fn get(&self, cell: Cell) -> Option<Content> {
        self.rows.get(cell.row())?.keys.get(cell.column()).copied()
    }

    pub fn digits(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in Cell::ALL {
            grid.set(cell, self.get(cell).and_then(Content::digit));
        }
        grid
    }

    /// What lies past the end of the grid, as a copy of its own.
    pub fn past_the_end(&self) -> Tape {
        Tape { rows: self.rows.get(9..).unwrap_or_default().to_vec() }
    }

    pub fn key_count(&self) -> usize {
        self.rows.iter().map(|row| row.keys.len()).sum()
    }

    /// Whether the typist leaves out the blanks at the end of a row, so that a short one is no slip.
    pub fn is_trimmed(&self) -> bool {
        let mut short = self.rows.iter().filter(|row| row.is_ended && row.keys.len() < 9);
        short.clone().count() > 2 || short.any(|row| row.keys.len() < 7)
    }

    /// The rows that Enter ended too early or too late, each with its number of keys.
    pub fn uneven_rows(&self) -> impl Iterator<Item = (usize, usize)> {
        let is_trimmed = self.is_trimmed();
        let ended = self.rows.iter().enumerate().filter(|(_, row)| row.is_ended);
        ended
            .map(|(index, row)| (index, row.keys.len()))
            .filter(move |&(_, keys)| keys > 9 || (keys < 9 && !is_trimmed))
    }

    /// Puts a key at a position. Any before it that were never typed are blanks.
    pub fn set(&mut self, position: usize, key: Content) {
        let Some(Row { keys, .. }) = self.row_at(position / 9) else { return };
        keys.resize(keys.len().max(position % 9 + 1), Content::Empty);
        keys[position % 9] = key;
    }

    fn row_at(&mut self, index: usize) -> Option<&mut Row> {
        while self.rows.len() <= index.min(Tape::MOST_ROWS - 1) {
            if let Some(last) = self.rows.last_mut().filter(|last| !last.is_ended) {
                last.keys.resize(9, Content::Empty);
            }
            self.rows.push(Row::default());
        }
        self.rows.get_mut(index)
    }

    /// Enter. `spilled` are the keys after the ninth, which must not lie in the next row any more.
    pub fn end_row(&mut self, index: usize, spilled: &[Content]) {
        if let Some(row) = self.row_at(index) {
            row.keys.truncate(9);
            row.keys.extend(spilled);
            row.is_ended = true;
        }
    }

    /// Puts a blank in at a cell, and pushes the keys from there on forward.
    pub fn insert(&mut self, cell: Cell) {
        if self.get(cell).is_none() {
            return;
        }
        let (mut key, mut column) = (Content::Empty, cell.column());
        for index in cell.row().. {
            let Some(row) = self.row_at(index) else { return };
            row.keys.insert(column, key);
            if row.keys.len() <= 9 {
                return;
            }
            let (is_ended, is_spare) = (row.is_ended, row.keys.last() == Some(&Content::Empty));
            if is_ended && !is_spare && row.keys.len() <= Tape::LONGEST_ROW {
                return;
            }
            (key, column) = (row.keys.pop().unwrap_or(Content::Empty), 0);
            if is_ended || (is_spare && index == 8 && self.rows.len() == 9) {
                return;
            }
        }
    }

    /// Takes out the key on a cell, and pulls the later ones back.
    pub fn remove(&mut self, cell: Cell) {
        if self.get(cell).is_none() {
            return;
        }
        let mut index = cell.row();
        self.rows[index].keys.remove(cell.column());
        while !self.rows[index].is_ended && index + 1 < self.rows.len() {
            let next = &mut self.rows[index + 1].keys;
            let key = if next.is_empty() { Content::Empty } else { next.remove(0) };
            self.rows[index].keys.push(key);
            index += 1;
        }
        self.rows.pop_if(|last| last.keys.is_empty() && !last.is_ended);
    }

    pub fn insert_row(&mut self, index: usize) {
        if index <= self.reach() / 9 {
            self.rows.insert(index, Row { keys: vec![Content::Empty; 9], is_ended: false });
            self.rows.truncate(Tape::MOST_ROWS);
        }
    }

    pub fn remove_row(&mut self, index: usize) {
        if index < self.rows.len() {
            self.rows.remove(index);
        }
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Tape> {
        let mut rows = Vec::new();
        for word in text.split_whitespace() {
            let mut symbols = word.strip_suffix('/').unwrap_or(word).chars();
            let mut keys = Vec::new();
            while let Some(symbol) = symbols.next() {
                keys.push(match symbol {
                    '.' => Content::Empty,
                    '+' => Content::Entry(Digit::from_char(symbols.next()?)?),
                    _ => Content::Clue(Digit::from_char(symbol)?),
                });
            }
            rows.push(Row { keys, is_ended: word.ends_with('/') });
        }
        let is_possible = |(index, row): (usize, &Row)| match row.keys.len() {
            keys if row.is_ended => keys <= Tape::LONGEST_ROW,
            keys => keys == 9 || (keys < 9 && index + 1 == rows.len()),
        };
        let is_whole = rows.len() <= Tape::MOST_ROWS && rows.iter().enumerate().all(is_possible);
        is_whole.then_some(Tape { rows })
    }
}

/// A word for each row: `.` for a blank, `+` before an entry, and `/` for Enter.
impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            for key in &row.keys {
                match key {
                    Content::Empty => f.write_str(".")?,
                    Content::Clue(digit) => write!(f, "{digit}")?,
                    Content::Entry(digit) => write!(f, "+{digit}")?,
                }
            }
            f.write_str(if row.is_ended { "/" } else { "" })?;
        }
        Ok(())
    }
}
