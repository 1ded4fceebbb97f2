//! Why a combination that fits its cage is ruled out by what lies around it.

use super::wording::listed;
use crate::coach::sums::{Sum, Way, Ways};
use crate::coach::techniques::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) enum Clash {
    /// The house has this digit only in the cage, and the combination lacks it.
    House(House, Digit),
    /// It would take every candidate of this cell.
    Cell(Cell),
    /// It would take a digit from every combination of this other cage.
    Cage(Sum),
}

impl Clash {
    /// The plainest reason against a way to fill these cells.
    pub fn of(
        way: &Way,
        cells: CellSet,
        cages: &[(&Sum, Ways)],
        position: &Position,
    ) -> Option<Clash> {
        let layout = position.layout();
        for digit in position.options_of(cells) - way.digits {
            let places = position.places(digit);
            let mut houses = (places & cells).iter().flat_map(|cell| layout.houses_of(cell));
            if let Some(house) = houses.find(|house| (places & house.cells()).is_subset(cells)) {
                return Some(Clash::House(house, digit));
            }
        }
        let mut taken = CandidateSet::EMPTY;
        for digit in way.digits {
            taken |= position.seeing(digit, way.places(digit));
        }
        let emptied = taken.cells() - cells - (*position.candidates() - taken).cells();
        if let Some(cell) = emptied.first() {
            return Some(Clash::Cell(cell));
        }
        let is_spoiled = |other: &Way| {
            (other.digits & way.digits).iter().any(|it| other.places(it).is_subset(taken[it]))
        };
        let mut others = cages.iter().filter(|(_, other)| other.cells != cells);
        others
            .find(|(_, other)| other.all.iter().all(is_spoiled))
            .map(|(sum, _)| Clash::Cage(**sum))
    }

    /// The tenths that it adds to a score.
    pub fn strain(&self) -> usize {
        match self {
            Clash::House(..) => 0,
            Clash::Cell(_) => 1,
            Clash::Cage(_) => 6,
        }
    }

    pub fn teach(&self, teacher: &mut Teacher, digits: DigitSet) {
        let position = teacher.position;
        let (why, shown) = match *self {
            Clash::House(house, digit) => {
                let places = position.places_in(house, digit);
                let why = format!("{house} has its {digit} in this cage, in {}", words::or(places));
                (why, CandidateSet::of(digit, places))
            }
            Clash::Cell(cell) => {
                let options = words::or(position.options(cell));
                let why = format!("that would leave nothing for {cell}, which must be {options}");
                (why, position.shown_in(CellSet::only(cell)))
            }
            Clash::Cage(sum) => {
                let ways = sum.rest(position.grid()).ways(position);
                let (name, needs) = (super::name_of(&sum, position), ways.all.iter());
                let needs = listed(needs.map(|way| way.digits));
                let why = format!("that would spoil {name}, which needs {needs}");
                (why, position.shown_in(ways.cells))
            }
        };
        teacher.say(format!("It is not {}: {why}.", listed([digits])), &[(Role::Extra, shown)]);
    }
}
