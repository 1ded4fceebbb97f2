//! The keys of a copy in the order in which they were typed, including those that found no cell.

use std::fmt;

use crate::board::{Board, Cell, Content, Digit, Grid, Size};

/// A key's position is its cell's place in reading order, and goes on past the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    size: Size,
    rows: Vec<Row>,
}

/// A key for each column, unless it is the last row or Enter has ended it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub keys: Vec<Content>,
    /// No key moves across the end of such a row.
    pub is_ended: bool,
}

impl Tape {
    pub fn empty(size: Size) -> Tape {
        Tape { size, rows: Vec::new() }
    }

    /// One key for each cell.
    pub fn of_board(board: &Board) -> Tape {
        Tape::of_cells(board.rules().size(), |cell| board.content(cell))
    }

    pub fn of_answer(size: Size, answer: &Grid) -> Tape {
        Tape::of_cells(size, |cell| answer.get(cell).map_or(Content::Empty, Content::Entry))
    }

    fn of_cells(size: Size, content: impl Fn(Cell) -> Content) -> Tape {
        let keys = Vec::from_iter(size.cells().iter().map(content));
        let row = |keys: &[Content]| Row { keys: keys.to_vec(), is_ended: false };
        Tape { size, rows: keys.chunks(size.side()).map(row).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn side(&self) -> usize {
        self.size.side()
    }

    /// The most keys that a row ended by Enter can have.
    pub fn longest_row(&self) -> usize {
        self.side() + self.side() / 3
    }

    /// Room for a second grid after the first.
    fn most_rows(&self) -> usize {
        2 * self.side()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The position of the next key.
    pub fn reach(&self) -> usize {
        match self.rows.last() {
            Some(last) if !last.is_ended => self.side() * (self.rows.len() - 1) + last.keys.len(),
            _ => self.side() * self.rows.len(),
        }
    }

    /// The key that lies on a cell.
    pub fn get(&self, cell: Cell) -> Option<Content> {
        self.rows.get(cell.row())?.keys.get(cell.column()).copied()
    }

    pub fn digits(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in self.size.cells() {
            grid.set(cell, self.get(cell).and_then(Content::digit));
        }
        grid
    }

    /// What lies past the end of the grid, as a copy of its own.
    pub fn past_the_end(&self) -> Tape {
        Tape { size: self.size, rows: self.rows.get(self.side()..).unwrap_or_default().to_vec() }
    }

    pub fn key_count(&self) -> usize {
        self.rows.iter().map(|row| row.keys.len()).sum()
    }

    /// Whether the typist leaves out the blanks at the end of a row, so that a short one is no slip.
    pub fn is_trimmed(&self) -> bool {
        let mut short = self.rows.iter().filter(|row| row.is_ended && row.keys.len() < self.side());
        short.clone().count() > 2 || short.any(|row| row.keys.len() + 2 < self.side())
    }

    /// The rows that Enter ended too early or too late, each with its number of keys.
    pub fn uneven_rows(&self) -> impl Iterator<Item = (usize, usize)> {
        let (side, is_trimmed) = (self.side(), self.is_trimmed());
        let ended = self.rows.iter().enumerate().filter(|(_, row)| row.is_ended);
        ended
            .map(|(index, row)| (index, row.keys.len()))
            .filter(move |&(_, keys)| keys > side || (keys < side && !is_trimmed))
    }

    /// Puts a key at a position. Any before it that were never typed are blanks.
    pub fn set(&mut self, position: usize, key: Content) {
        let (row, column) = (position / self.side(), position % self.side());
        let Some(Row { keys, .. }) = self.row_at(row) else { return };
        keys.resize(keys.len().max(column + 1), Content::Empty);
        keys[column] = key;
    }

    fn row_at(&mut self, index: usize) -> Option<&mut Row> {
        while self.rows.len() <= index.min(self.most_rows() - 1) {
            if let Some(last) = self.rows.last_mut().filter(|last| !last.is_ended) {
                last.keys.resize(self.size.side(), Content::Empty);
            }
            self.rows.push(Row::default());
        }
        self.rows.get_mut(index)
    }

    /// Enter. `spilled` are the keys after its last cell, which must not lie in the next row any more.
    pub fn end_row(&mut self, index: usize, spilled: &[Content]) {
        let side = self.side();
        if let Some(row) = self.row_at(index) {
            row.keys.truncate(side);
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
        let (side, longest) = (self.side(), self.longest_row());
        for index in cell.row().. {
            let Some(row) = self.row_at(index) else { return };
            row.keys.insert(column, key);
            if row.keys.len() <= side {
                return;
            }
            let (is_ended, is_spare) = (row.is_ended, row.keys.last() == Some(&Content::Empty));
            if is_ended && !is_spare && row.keys.len() <= longest {
                return;
            }
            (key, column) = (row.keys.pop().unwrap_or(Content::Empty), 0);
            if is_ended || (is_spare && index + 1 == side && self.rows.len() == side) {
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
        if index <= self.reach() / self.side() {
            let keys = vec![Content::Empty; self.side()];
            self.rows.insert(index, Row { keys, is_ended: false });
            self.rows.truncate(self.most_rows());
        }
    }

    pub fn remove_row(&mut self, index: usize) {
        if index < self.rows.len() {
            self.rows.remove(index);
        }
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(size: Size, text: &str) -> Option<Tape> {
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
        let tape = Tape { size, rows };
        let is_possible = |(index, row): (usize, &Row)| match row.keys.len() {
            keys if row.is_ended => keys <= tape.longest_row(),
            keys => keys == size.side() || (keys < size.side() && index + 1 == tape.rows.len()),
        };
        let mut digits = tape.rows.iter().flat_map(|row| &row.keys).filter_map(|key| key.digit());
        let is_whole = tape.rows.len() <= tape.most_rows()
            && tape.rows.iter().enumerate().all(is_possible)
            && digits.all(|digit| size.digits().contains(digit));
        is_whole.then_some(tape)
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
