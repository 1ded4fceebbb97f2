//! How much of a verdict rests on the doubtful cells of a picture.

use crate::board::{Cell, CellSet, Content, Digit, Doubt, Grid, Puzzle, Rules};
use crate::game::state::State;
use crate::solve::{Diagnosis, Repair, Solutions, if_quick};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proviso {
    /// No reading of a doubtful cell would change the verdict.
    None,
    /// Nothing is wrong, if these cells were read right.
    ReadRight(CellSet),
    /// All that stands between the board and its solution is doubtful cells.
    SolvedIf(Repair),
    /// These doubtful cells do not fit as they were read. The mistakes, if any, are in other cells.
    Misfits { doubtful: CellSet, mistakes: Repair },
    /// Something is amiss however these cells are read, but they decide what.
    Unclear(CellSet),
}

impl Proviso {
    /// Quick enough for every frame. Where the searches would take long, every doubtful cell may
    /// decide, though nothing need be amiss.
    pub fn of(state: &State) -> Proviso {
        if_quick(|| Proviso::in_full(state))
            .unwrap_or_else(|| Proviso::Unclear(state.doubtful_cells()))
    }

    /// For a verdict, which has to wait for the searches.
    pub(super) fn in_full(state: &State) -> Proviso {
        if state.doubts.is_empty() {
            return Proviso::None;
        }
        let clues = state.board.clues().without(state.doubtful_cells());
        let sure = Puzzle { rules: state.rules().clone(), clues };
        let proviso = Proviso::against(&sure, &state.digits(), &state.doubts);
        // Once the clues are known, the entries can be held against them.
        let may_be_a_clue = |doubt: &&Doubt| {
            state.board.is_clue(doubt.cell) || matches!(doubt.runner_up, Content::Clue(_))
        };
        let clues: CellSet = state.doubts.iter().filter(may_be_a_clue).map(|it| it.cell).collect();
        match proviso {
            Proviso::Unclear(_) if !clues.is_empty() => Proviso::Unclear(clues),
            proviso => proviso,
        }
    }

    /// For digits that are meant to agree with clues of which there is no doubt.
    pub(super) fn against(puzzle: &Puzzle, digits: &Grid, doubts: &[Doubt]) -> Proviso {
        let Puzzle { rules, clues } = puzzle;
        let doubtful: CellSet = doubts.iter().map(|doubt| doubt.cell).collect();
        if doubtful.is_empty() {
            return Proviso::None;
        }
        let sure = digits.without(doubtful);
        let is_all_written = rules.blanks(digits).is_subset(doubtful);
        match (solutions_with(puzzle, digits), solutions_with(puzzle, &sure)) {
            (Solutions::One(_), _) if rules.is_full(digits) || !is_all_written => {
                Proviso::read_right(digits, doubts)
            }
            (_, Solutions::One(solution)) if is_all_written => {
                Proviso::SolvedIf(Repair::between(digits, &solution))
            }
            (_, Solutions::Several(..)) if is_all_written => {
                let solution = likeliest_solution(rules, clues, digits, doubts);
                Proviso::SolvedIf(Repair::between(digits, &solution))
            }
            (Solutions::One(_) | Solutions::Several(..), _) => Proviso::read_right(digits, doubts),
            (_, Solutions::One(solution)) => {
                Proviso::misfits(Repair::of_mistakes(digits, &solution).wrong_cells(), Repair::NONE)
            }
            (_, Solutions::Several(..)) => Proviso::misfits(doubtful, Repair::NONE),
            (_, Solutions::None) => match rules.solve(clues) {
                Solutions::One(solution) => {
                    let wrong = Repair::of_mistakes(digits, &solution).wrong_cells();
                    Proviso::misfits(wrong & doubtful, Repair::of_mistakes(&sure, &solution))
                }
                // Where no grid fits the rules, no digit is to blame.
                Solutions::None if rules.count_solutions(&Grid::EMPTY, 1) == 0 => Proviso::None,
                _ => Proviso::Unclear(doubtful),
            },
        }
    }

    pub(super) fn of_the_rules_alone(state: &State) -> Proviso {
        let (rules, digits, doubtful) = (state.rules(), state.digits(), state.doubtful_cells());
        if rules.is_valid(&digits) {
            Proviso::read_right(&digits, &state.doubts)
        } else if rules.is_valid(&digits.without(doubtful)) {
            Proviso::misfits(rules.conflicting_cells(&digits) & doubtful, Repair::NONE)
        } else {
            Proviso::None
        }
    }

    /// Whether a digit is a clue or an entry makes no difference where nothing is wrong.
    fn read_right(digits: &Grid, doubts: &[Doubt]) -> Proviso {
        let is_of_the_digit = |doubt: &&Doubt| doubt.runner_up.digit() != digits.get(doubt.cell);
        match doubts.iter().filter(is_of_the_digit).map(|doubt| doubt.cell).collect() {
            CellSet::EMPTY => Proviso::None,
            cells => Proviso::ReadRight(cells),
        }
    }

    fn misfits(doubtful: CellSet, mistakes: Repair) -> Proviso {
        if doubtful.is_empty() { Proviso::None } else { Proviso::Misfits { doubtful, mistakes } }
    }

    /// The doubtful cells that a person has to look at before there is a verdict.
    pub fn deciding_cells(&self) -> CellSet {
        match self {
            Proviso::None | Proviso::ReadRight(_) => CellSet::EMPTY,
            Proviso::SolvedIf(repair) => repair.changes().iter().map(|it| it.cell).collect(),
            Proviso::Misfits { doubtful, .. } | Proviso::Unclear(doubtful) => *doubtful,
        }
    }

    /// The digits that doubtful cells have to hold for the board to be solved.
    pub fn solved_if(&self) -> Vec<(Cell, Digit)> {
        let Proviso::SolvedIf(repair) = self else { return Vec::new() };
        repair.changes().iter().filter_map(|it| Some((it.cell, it.should_be?))).collect()
    }

    /// Whether all that seems wrong may be a misreading.
    pub fn may_explain_everything(&self) -> bool {
        match self {
            Proviso::SolvedIf(_) => true,
            Proviso::Misfits { mistakes, .. } => *mistakes == Repair::NONE,
            Proviso::None | Proviso::ReadRight(_) | Proviso::Unclear(_) => false,
        }
    }

    pub(super) fn what_stands_of(&self, as_read: &Diagnosis) -> Diagnosis {
        match (self, as_read) {
            _ if self.may_explain_everything() => Diagnosis::Sound,
            (Proviso::Misfits { mistakes, .. }, _) => Diagnosis::WrongEntries(mistakes.clone()),
            (Proviso::Unclear(_), Diagnosis::WrongEntries(repair)) => {
                Diagnosis::WrongDigits { at_least: 1, repairs: vec![repair.clone()] }
            }
            _ => as_read.clone(),
        }
    }
}

/// The clues with the digits laid over them. `None` if a digit differs from its clue.
fn merged(clues: &Grid, digits: &Grid) -> Option<Grid> {
    let mut merged = *clues;
    for cell in digits.filled() {
        merged.set(cell, digits.get(cell));
    }
    (merged.differences(clues) & clues.filled()).is_empty().then_some(merged)
}

fn solutions_with(Puzzle { rules, clues }: &Puzzle, digits: &Grid) -> Solutions {
    merged(clues, digits).map_or(Solutions::None, |merged| rules.solve(&merged))
}

/// Where the sure digits leave a choice: keeps each reading that fits, then each runner-up.
fn likeliest_solution(rules: &Rules, clues: &Grid, digits: &Grid, doubts: &[Doubt]) -> Grid {
    let sure = digits.without(doubts.iter().map(|doubt| doubt.cell));
    let mut grid = merged(clues, &sure).unwrap_or(sure);
    let readings = doubts.iter().map(|doubt| (doubt.cell, digits.get(doubt.cell)));
    let runners_up = doubts.iter().map(|doubt| (doubt.cell, doubt.runner_up.digit()));
    for (cell, digit) in readings.chain(runners_up) {
        let mut tried = grid;
        tried.set(cell, digit);
        if grid.get(cell).is_none() && rules.count_solutions(&tried, 1) == 1 {
            grid = tried;
        }
    }
    rules.solve(&grid).any().unwrap_or(grid)
}
