//! A puzzle's easiest path, and the part that one technique plays in it.

use super::techniques::singles;
use super::{Coach, Step, Technique, ladder, rate};
use crate::board::{Board, Grid};

/// Each position on the way through a proper puzzle, with the easiest step from it. Unless the
/// technique of `interest` is a single, singles are filled in without steps, which is far quicker.
pub(crate) fn of(clues: &Grid, interest: Technique) -> impl Iterator<Item = (Coach, Step)> + use<> {
    let mut coach = Coach::new(&Board::from(*clues), true);
    std::iter::from_fn(move || {
        if !interest.is_single() {
            singles::fill(&mut coach.position, singles::NAKED);
        }
        let (step, before) = (coach.next_step()?, coach.clone());
        coach.apply(&step);
        Some((before, step))
    })
}

/// Whether the step is by this technique, or easier than any that is.
pub(crate) fn is_within(step: &Step, technique: Technique) -> bool {
    step.technique() == technique || step.score() < ladder::lowest_score(technique)
}

/// Whether the path uses this technique, and gets to the end with only easier ones besides.
pub(crate) fn peaks_at(clues: &Grid, technique: Technique) -> bool {
    of(clues, technique).all(|(_, step)| is_within(&step, technique))
        && rate(clues).hardest == Some(technique)
}
