//! Why some rules are not those of any puzzle.

use super::{Cage, Extra};
use crate::board::{Cell, Size, words};

/// Why a set of rules was refused. It is displayed as the cause, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error(
        "{0:?} is not a known rule; those that can be named are {known}",
        known = words::and(Extra::ALL)
    )]
    UnknownName(String),
    #[error("{0} is for 9×9 only, not {1}")]
    WrongSize(Extra, Size),
    #[error("the regions give a label to {0} cells, but a {1} board has {count}", count = .1.cell_count())]
    LabelCount(usize, Size),
    #[error(
        "the region at {0} has {cells} instead of {side}",
        cells = words::counted(*.1, "cell", "cells"),
        side = .2.side()
    )]
    RegionSize(Cell, usize, Size),
    #[error("{0} is in no region, or in two")]
    NotInOneRegion(Cell),
    #[error("{0} is outside the {1} board")]
    Outside(Cell, Size),
    #[error("{0} is in two cages")]
    InTwoCages(Cell),
    #[error("{0} has {cells} cells, but there are only {1} digits", cells = .0.cells().len())]
    CageTooLarge(Cage, usize),
    #[error(
        "{0} is impossible: with {cells}, a sum is {1} to {2}",
        cells = words::counted(.0.cells().len(), "cell", "cells")
    )]
    ImpossibleSum(Cage, usize, usize),
}
