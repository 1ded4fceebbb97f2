//! Making rules. Each step vets what it adds, so that there are no `Rules` that make no sense.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::error::Fault;
use super::{Cage, Definition, Extra, Rules, RulesError, Tables};
use crate::board::{CellSet, House, Shape, Size};

impl Rules {
    /// Rows, columns and boxes.
    pub(crate) fn of_size(size: Size) -> Rules {
        Rules::of(Definition { size, ..Definition::default() })
    }

    /// Adds to the extras that they have.
    pub(crate) fn with_extras(&self, extras: &[Extra]) -> Result<Rules, RulesError> {
        if let Some(&misfit) = extras.iter().find(|extra| !extra.fits(self.size())) {
            return Err(Fault::WrongSize(misfit, self.size()).into());
        }
        let mut all = Extra::ALL.to_vec();
        all.retain(|extra| self.extras().contains(extra) || extras.contains(extra));
        Ok(Rules::of(Definition { extras: all, ..self.definition().clone() }))
    }

    pub(crate) fn without_extras(&self) -> Rules {
        Rules::of(Definition { extras: Vec::new(), ..self.definition().clone() })
    }

    /// Cells with equal labels are one region. There is a label for each cell, in reading order.
    pub(crate) fn with_labels<L: PartialEq>(&self, labels: &[L]) -> Result<Rules, RulesError> {
        if labels.len() != self.size().cell_count() {
            return Err(Fault::LabelCount(labels.len(), self.size()).into());
        }
        let region_of = |label: &L| -> CellSet {
            let labelled = self.cells().iter().zip(labels);
            labelled.filter(|(_, other)| *other == label).map(|(cell, _)| cell).collect()
        };
        self.with_regions(labels.iter().map(region_of).collect())
    }

    /// In the place of the boxes or regions that they have. A region need not be in one piece.
    pub(crate) fn with_regions(&self, mut regions: Vec<CellSet>) -> Result<Rules, RulesError> {
        let size = self.size();
        regions.retain(|region| !region.is_empty());
        regions.sort_unstable_by_key(|region| (region.first(), *region));
        regions.dedup();
        for &region in &regions {
            self.insist_on_the_board(region)?;
            if let Some(first) = region.first().filter(|_| region.len() != size.side()) {
                return Err(Fault::RegionSize(first, region.len(), size).into());
            }
        }
        let regions_with = |cell| regions.iter().filter(|region| region.contains(cell)).count();
        if let Some(cell) = size.cells().iter().find(|&cell| regions_with(cell) != 1) {
            return Err(Fault::NotInOneRegion(cell).into());
        }
        if (0..size.side())
            .all(|position| regions[position] == House::block(size, position).cells())
        {
            regions.clear();
        }
        Ok(Rules::of(Definition { regions, ..self.definition().clone() }))
    }

    pub(crate) fn without_regions(&self) -> Rules {
        Rules::of(Definition { regions: Vec::new(), ..self.definition().clone() })
    }

    /// In the place of the cages that they have. Cages need not cover the board.
    pub(crate) fn with_cages(&self, mut cages: Vec<Cage>) -> Result<Rules, RulesError> {
        cages.sort_unstable();
        let mut caged = CellSet::EMPTY;
        for &cage in &cages {
            self.insist_on_the_board(cage.cells())?;
            if let Some(shared) = (caged & cage.cells()).first() {
                return Err(Fault::InTwoCages(shared).into());
            }
            caged |= cage.cells();
            let sums = self.size().sums_of(cage.cells().len());
            let sums = sums.ok_or(Fault::CageTooLarge(cage, self.side()))?;
            if cage.sum().is_some_and(|sum| !sums.contains(&sum)) {
                return Err(Fault::ImpossibleSum(cage, *sums.start(), *sums.end()).into());
            }
        }
        Ok(Rules::of(Definition { cages, ..self.definition().clone() }))
    }

    pub(crate) fn without_cages(&self) -> Rules {
        Rules::of(Definition { cages: Vec::new(), ..self.definition().clone() })
    }

    fn insist_on_the_board(&self, cells: CellSet) -> Result<(), Fault> {
        (cells - self.cells()).first().map_or(Ok(()), |cell| Err(Fault::Outside(cell, self.size())))
    }

    fn of(definition: Definition) -> Rules {
        Rules((definition != Definition::default()).then(|| Arc::new(Tables::of(definition))))
    }
}

impl Tables {
    pub(super) fn of(definition: Definition) -> Tables {
        let Definition { size, ref extras, ref regions, ref cages } = definition;
        let block = |position: usize| match regions.get(position) {
            Some(&cells) => House::new(Shape::Region, position, cells),
            None => House::block(size, position),
        };
        let mut houses = Vec::from_iter((0..size.side()).map(|row| House::row(size, row)));
        houses.extend((0..size.side()).map(|column| House::column(size, column)));
        houses.extend((0..size.side()).map(block));
        houses.extend(extras.iter().flat_map(|extra| extra.houses(size)));

        let mut peers = [CellSet::EMPTY; 81];
        for group in houses.iter().map(|it| it.cells()).chain(cages.iter().map(|it| it.cells())) {
            for cell in group {
                peers[cell.index()] |= group - CellSet::only(cell);
            }
        }
        for leap in extras.iter().filter_map(|extra| extra.leap()) {
            for cell in size.cells() {
                peers[cell.index()] |= leap.cells_from(cell, size);
            }
        }
        Tables { definition, houses, peers, balances: OnceLock::new() }
    }
}

impl FromStr for Extra {
    type Err = RulesError;

    /// Takes any case and spacing, and the other names that newspapers use.
    fn from_str(name: &str) -> Result<Extra, RulesError> {
        let letters = name.to_lowercase().replace([' ', '-', '_'], "");
        match letters.replace("sudoku", "").as_str() {
            "diagonal" | "diagonals" | "x" => Ok(Extra::Diagonal),
            "windoku" | "hyper" => Ok(Extra::Windoku),
            "antiknight" => Ok(Extra::AntiKnight),
            "antiking" => Ok(Extra::AntiKing),
            _ => Err(Fault::UnknownName(name.trim().chars().take(40).collect()).into()),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// 9×9 with any of `diagonal`, `windoku`, `anti-knight` and `anti-king`, parted by commas.
    fn from_str(list: &str) -> Result<Rules, RulesError> {
        let names = list.split(',').map(str::trim).filter(|name| !["", "classic"].contains(name));
        Rules::CLASSIC.with_extras(&names.map(str::parse).collect::<Result<Vec<_>, _>>()?)
    }
}
