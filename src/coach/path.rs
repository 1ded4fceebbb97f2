//! A puzzle's easiest path, and the part that one technique plays in it.

use super::search::Goal;
use super::techniques::singles;
use super::{Coach, Rating, Step, Technique, ladder, rate, rating};
use crate::board::{CellSet, Puzzle};

/// Each position on the way through a proper puzzle, with the easiest step from it. If the technique
/// of `interest` is harder than singles, those are filled in without steps, which is far quicker.
pub(crate) fn of(
    puzzle: &Puzzle,
    interest: Technique,
) -> impl Iterator<Item = (Coach, Step)> + use<> {
    let mut coach = Coach::new(&puzzle.clone().into(), true);
    let skips_singles = interest.lowest_score() > singles::NAKED;
    std::iter::from_fn(move || {
        if skips_singles {
            singles::fill(&mut coach.position, singles::NAKED);
        }
        let (step, before) = (coach.next_step()?, coach.clone());
        coach.apply(&step);
        Some((before, step))
    })
}

/// Whether the step is by this technique, or easier than any that is.
pub(crate) fn is_within(step: &Step, technique: Technique) -> bool {
    step.technique() == technique || step.score() < technique.lowest_score()
}

/// Whether the path uses this technique, and gets to the end with only easier ones besides.
pub(crate) fn peaks_at(puzzle: &Puzzle, technique: Technique) -> bool {
    of(puzzle, technique).all(|(_, step)| is_within(&step, technique))
        && rate(puzzle).hardest == Some(technique)
}

/// The rating of a path by this technique and easier ones, or else the cells that it leaves empty.
pub(crate) fn rate_within(puzzle: &Puzzle, technique: Technique) -> Result<Rating, CellSet> {
    let highest = ladder::highest_rung(technique);
    rating::rate_by(puzzle, &|position| {
        let step = ladder::climb(highest, position, Goal::Easiest, true, &|_| true).pop();
        step.filter(|step| is_within(step, technique))
    })
}
