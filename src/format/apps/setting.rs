//! What a program's file says about a puzzle, gathered piece by piece and then made into rules.

use crate::board::{Board, Cage, Cell, CellSet, Extra, Grid, Rules, Size, words};
use crate::format::prose::HAS_COLOURED;
use crate::format::{Outcome, ReadError, Record, error, variant};

#[derive(Default)]
pub struct Setting {
    pub size: Size,
    pub extras: Vec<Extra>,
    /// `None` for the usual boxes.
    pub regions: Option<Vec<CellSet>>,
    /// Further groups that hold every digit. Most files do not say that they are diagonals or windows.
    pub houses: Vec<CellSet>,
    pub title: Option<String>,
    pub prose: Vec<String>,
    /// The cells that the setter has coloured.
    pub coloured: CellSet,
    pub solution: Option<Grid>,
    cages: Vec<Cage>,
}

impl Setting {
    pub fn of(size: Size) -> Setting {
        Setting { size, ..Setting::default() }
    }

    /// Programs write a sum of 0 for none.
    pub fn add_cage(&mut self, cells: CellSet, sum: Option<usize>) {
        self.cages.extend(Cage::new(cells, sum.filter(|&sum| sum > 0)));
    }

    /// The one from the top left, or else the other.
    pub fn add_diagonal(&mut self, is_falling: bool) {
        let last = self.size.side() - 1;
        let cell = |row| Cell::new(row, if is_falling { row } else { last - row });
        self.houses.push((0..=last).filter_map(cell).collect());
    }

    /// There is a label for each cell, in reading order.
    pub fn label_regions<L: PartialEq>(&mut self, labels: &[L]) -> Result<(), ReadError> {
        let rules = Rules::of_size(self.size).with_labels(labels)?;
        self.regions = Some(rules.blocks().iter().map(|block| block.cells()).collect());
        Ok(())
    }

    pub fn rules(&self) -> Result<Rules, ReadError> {
        let mut rules = Rules::of_size(self.size).with_extras(&self.extras)?;
        match &self.regions {
            Some(regions) if regions.is_empty() => return Err(variant::refuse_with("no boxes")),
            Some(regions) => rules = rules.with_regions(regions.clone())?,
            None => {}
        }
        for extra in [Extra::Diagonal, Extra::Windoku] {
            let houses = houses_of(extra, self.size);
            if !houses.is_empty() && houses.iter().all(|house| self.houses.contains(house)) {
                rules = rules.with_extras(&[extra])?;
            }
        }
        let is_new = |cells: &&CellSet| rules.houses().iter().all(|it| it.cells() != **cells);
        match self.houses.iter().find(is_new) {
            Some(cells) if houses_of(Extra::Diagonal, self.size).contains(cells) => {
                return Err(variant::refuse_with("one diagonal only"));
            }
            Some(_) => return Err(variant::refuse_with("extra regions other than windoku's")),
            None => {}
        }
        let mut caged = CellSet::EMPTY;
        for cage in &self.cages {
            if let Some(cell) = (caged & cage.cells()).first() {
                return Err(error!("{cell} is in two cages; overlapping cages are not supported"));
            }
            caged |= cage.cells();
        }
        Ok(rules.with_cages(self.cages.clone())?)
    }

    /// The board under these rules, with warnings of any sign that there are more.
    pub fn record(self, line: usize, board: Board) -> Outcome {
        let rules = self.rules()?;
        let mut record = Record::at(line, board.under(rules)).titled(self.title.as_deref());
        for text in &self.prose {
            record = record.with_prose(text)?;
        }
        let rules = record.board().rules().clone();
        let is_shown = |&extra: &Extra| {
            self.coloured == houses_of(extra, self.size).into_iter().flatten().collect()
        };
        if !self.coloured.is_empty() && !rules.extras().iter().any(is_shown) {
            let cells = words::cells(self.coloured);
            let doubt = format!("{HAS_COLOURED} {cells}, which may stand for a rule");
            record = record.with_warning(format!("{doubt}; it is read as {rules}"));
        }
        // A file without a solution may have blanks in its place.
        if let Some(solution) = self.solution.filter(|it| rules.is_full(it)) {
            match rules.conflicts(&solution).first() {
                None => record.state_solution(&Ok(Record::at(line, solution.into()))),
                Some(conflict) => {
                    let doubt = format!("its own solution has {}", conflict.summary());
                    record = record.with_warning(format!("{doubt}, so its rules may be others"));
                }
            }
        }
        Ok(record)
    }
}

/// Those that it adds to the rows, columns and boxes.
pub fn houses_of(extra: Extra, size: Size) -> Vec<CellSet> {
    let Ok(rules) = Rules::of_size(size).with_extras(&[extra]) else { return Vec::new() };
    rules.houses()[3 * size.side()..].iter().map(|house| house.cells()).collect()
}

/// The cells that share each label, of which there is one for each cell.
pub fn groups<L: PartialEq + Copy>(size: Size, labels: &[L]) -> Vec<(L, CellSet)> {
    let mut groups: Vec<(L, CellSet)> = Vec::new();
    for (cell, &label) in size.cells().iter().zip(labels) {
        match groups.iter_mut().find(|group| group.0 == label) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((label, CellSet::only(cell))),
        }
    }
    groups
}

/// The sum of a cage, from a number for each cell of the board, which is 0 in all its cells but one.
pub fn sum_in(size: Size, cage: CellSet, sums: &[usize]) -> Result<Option<usize>, ReadError> {
    let mut noted = cage.iter().filter(|&cell| sums[size.position_of(cell)] > 0);
    match (noted.next(), noted.next()) {
        (Some(first), Some(second)) => Err(error!("one cage has sums in {first} and in {second}")),
        (only, _) => Ok(only.map(|cell| sums[size.position_of(cell)])),
    }
}
