//! The puzzles that were set, and which of them an answer is to.

use std::cmp::Reverse;

use crate::board::{CellSet, Content, Grid, Puzzle};
use crate::cli::puzzles::{Puzzles, is_within};
use crate::copy::{Mending, slips_in_a_line};
use crate::game::{Check, State};

/// An answer may lack one clue in this many. Another puzzle's answer has about one in nine by chance.
const CLUES_FOR_EACH_LACKING: usize = 3;
/// Fewer digits than this may fit a puzzle's solution by chance.
const FEWEST_PEN_DIGITS: usize = 12;
/// Slips are sought against each puzzle in turn, which takes a millisecond or so.
const MOST_PUZZLES_FOR_SLIPS: usize = 200;

#[derive(Default)]
pub struct Key {
    /// That of the input, if there is one.
    name: Option<String>,
    puzzles: Vec<Set>,
    /// With those that cannot be read.
    count: usize,
    faults: Vec<String>,
}

/// A puzzle that was set.
struct Set {
    number: usize,
    puzzle: Puzzle,
    solution: Option<Grid>,
}

impl Key {
    pub fn of(set: &Puzzles) -> Key {
        let mut key = Key { name: Some(set.name().to_owned()), ..Key::default() };
        for (number, clues) in set.numbered() {
            key.count = number;
            match clues {
                Ok(puzzle) => {
                    let solution = puzzle.rules.solve(&puzzle.clues).only();
                    key.puzzles.push(Set { number, puzzle: puzzle.clone(), solution });
                }
                Err(why) => key.faults.push(format!("{}: {why}", set.name())),
            }
        }
        key
    }

    /// The puzzles that cannot be read.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    pub fn is_given(&self) -> bool {
        self.name.is_some()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Each puzzle, with its number.
    pub fn numbered(&self) -> impl Iterator<Item = (Puzzle, usize)> {
        self.puzzles.iter().map(|set| (set.puzzle.clone(), set.number))
    }

    /// The puzzle whose clues the answer holds or, failing that, would hold but for a slip.
    pub fn puzzle_for(&self, answer: &State, may_have_slipped: bool) -> Result<Puzzle, String> {
        let digits = answer.digits();
        let has_slipped = |set: &&Set| {
            may_have_slipped
                && Check::of_an_answer(&set.puzzle, answer)
                    .is_some_and(|it| !it.mendings().is_empty())
        };
        let of_its_size =
            self.puzzles.iter().filter(|set| set.puzzle.rules.size() == answer.rules().size());
        let held = of_its_size.clone().filter(|set| set.is_held_by(&digits));
        let found = held
            .min_by_key(|it| {
                (it.lacking(&digits).len(), it.wrong(&digits), Reverse(it.clue_count()))
            })
            .or_else(|| of_its_size.clone().find(|set| set.is_filled_in_by(&digits)))
            .or_else(|| of_its_size.clone().take(MOST_PUZZLES_FOR_SLIPS).find(has_slipped));
        found.map(|set| set.puzzle.clone()).ok_or_else(|| match (&self.name, self.count) {
            (None, _) => "it has no puzzle: give --puzzle, or a column called puzzle".to_owned(),
            (Some(_), 1) => "it does not hold the puzzle's clues".to_owned(),
            (Some(name), _) => format!("it holds the clues of no puzzle in {name}"),
        })
    }

    /// A row may give only the clues of a puzzle that was set with other rules.
    pub fn with_its_rules(&self, stated: Puzzle, answer: &Grid) -> Puzzle {
        let is_the_same = |set: &&Set| {
            set.puzzle.clues == stated.clues && is_within(&stated.rules, &set.puzzle.rules)
        };
        let nearest = self.puzzles.iter().filter(is_the_same).min_by_key(|set| set.wrong(answer));
        nearest.map_or(stated, |set| set.puzzle.clone())
    }

    /// For a line with too few cells or too many.
    pub fn slips_in(&self, keys: &[Content]) -> Vec<Mending> {
        let puzzles = self.puzzles.iter().take(MOST_PUZZLES_FOR_SLIPS);
        let mut slips = puzzles.map(|set| slips_in_a_line(keys, Some(&set.puzzle)));
        slips.find(|slips| !slips.is_empty()).unwrap_or_default()
    }
}

impl Set {
    fn lacking(&self, answer: &Grid) -> CellSet {
        self.puzzle.clues.differences(answer) & self.puzzle.clues.filled()
    }

    fn clue_count(&self) -> usize {
        self.puzzle.clues.filled().len()
    }

    fn wrong(&self, answer: &Grid) -> usize {
        self.solution.map_or(0, |it| (it.differences(answer) & answer.filled()).len())
    }

    fn is_held_by(&self, answer: &Grid) -> bool {
        // A killer may have no clues, and then every answer holds them.
        let is_near =
            !self.puzzle.rules.has_cages() || 2 * self.wrong(answer) <= answer.filled().len();
        is_near && self.lacking(answer).len() * CLUES_FOR_EACH_LACKING <= self.clue_count()
    }

    /// Whether the answer is mostly right, though its clues were left blank or were not copied.
    fn is_filled_in_by(&self, answer: &Grid) -> bool {
        let digits = answer.filled().len();
        self.solution.is_some() && digits >= FEWEST_PEN_DIGITS && 4 * self.wrong(answer) <= digits
    }
}
