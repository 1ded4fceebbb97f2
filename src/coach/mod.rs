//! The coach: the next step that a person could take, with its reason, and a puzzle's rating.
//!
//! Nothing here knows a solution. Every step is deduced from the candidates alone.

pub(crate) mod bank;
mod candidates;
mod curriculum;
mod dice;
mod ladder;
mod layout;
mod lesson;
pub(crate) mod path;
mod phrases;
mod position;
mod rating;
mod score;
mod search;
mod shortlist;
mod sight;
mod slots;
mod specimen;
mod step;
mod sums;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub(crate) use dice::Dice;
pub(crate) use lesson::{Lesson, Mark, Pointer, Role};
pub use rating::score_of;
pub(crate) use rating::{Level, Rating, has_level, level_of, rate, rate_sukaku, rate_up_to};
pub(crate) use specimen::Specimen;
pub use step::Step;
pub use technique::Technique;

use crate::board::{Board, Candidate, Cell, DigitSet, Grid, Rules};
use position::Position;
use score::Score;
use search::Goal;

/// A position with its candidates, which finds and explains the next step.
///
/// ```
/// use ninefold::{Board, Coach, Grid, Technique};
///
/// let clues: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut coach = Coach::new(&Board::from(clues), true);
/// let mut placed = 0;
/// while let Some(step) = coach.next_step() {
///     assert_eq!(step.technique(), Technique::HiddenSingle);
///     println!("{}: {}", step.technique(), step.text());
///     placed += step.placements().len();
///     coach.apply(&step);
/// }
/// assert_eq!(placed, 51);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    position: Position,
    unique: bool,
}

impl Coach {
    /// A coach for the board's clues and entries, which it takes to be right, under its rules.
    ///
    /// The notes are the candidates if every empty cell has some; otherwise every legal digit is.
    /// Pass `unique` only if the clues have exactly one solution: it allows the techniques that
    /// rely on that.
    pub fn new(board: &Board, unique: bool) -> Coach {
        Coach { position: Position::of_board(board), unique }
    }

    /// The easiest step. There is none if the grid is full, broken or beyond the coach's reach.
    pub fn next_step(&self) -> Option<Step> {
        self.easiest_of(Technique::ALL)
    }

    /// Makes the step's placements and removals, as far as they are still candidates.
    pub fn apply(&mut self, step: &Step) {
        step.apply_to(&mut self.position);
    }

    /// The easiest step by one of these techniques.
    pub(crate) fn easiest_of(&self, techniques: &[Technique]) -> Option<Step> {
        self.search(Goal::Easiest, techniques).pop()
    }

    /// Every step by these techniques, easiest first; of chains, the shortest for each conclusion.
    pub(crate) fn all_of(&self, techniques: &[Technique]) -> Vec<Step> {
        self.search(Goal::All, techniques)
    }

    /// A spread of the steps available now, one for each conclusion: [`next_step`](Self::next_step)
    /// and then the others, easiest first. Forcing steps come only if there is nothing else.
    pub(crate) fn steps_now(&self) -> Vec<Step> {
        let Some(first) = self.next_step() else { return Vec::new() };
        let is_forcing = first.technique().is_forcing();
        // Without the promise of one solution there are no side trials, which are slow to repeat.
        let unique = self.unique && !is_forcing;
        let others = ladder::climb(Score::TOP, &self.position, Goal::All, unique, &|it| {
            it.is_forcing() == is_forcing
        });
        shortlist::of(std::iter::once(first).chain(others))
    }

    /// A sentence that names a cell with no candidate left, a digit with no place in a house, or a
    /// cage with no way to its sum.
    pub(crate) fn dead_end(&self) -> Option<String> {
        if let Some(cell) = self.position.cells_without_options().first() {
            return Some(format!("No candidate is left in {cell}."));
        }
        if let Some((house, digit)) = self.position.digit_without_place() {
            return Some(format!("No place is left for {digit} {}.", house.as_a_place()));
        }
        Some(format!("No way is left to make {}.", self.position.cage_without_way()?))
    }

    /// The digits so far.
    pub(crate) fn grid(&self) -> &Grid {
        self.position.grid()
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.position.rules()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.position.is_full()
    }

    /// Whether there is a conflict or a [`dead_end`](Self::dead_end).
    pub(crate) fn is_broken(&self) -> bool {
        self.position.is_broken()
    }

    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.options(cell)
    }

    pub(crate) fn remove(&mut self, candidate: Candidate) {
        self.position.remove(candidate);
    }

    fn search(&self, goal: Goal, techniques: &[Technique]) -> Vec<Step> {
        if self.is_finished() || self.is_broken() {
            return Vec::new();
        }
        ladder::climb(Score::TOP, &self.position, goal, self.unique, &|it| techniques.contains(&it))
    }
}
