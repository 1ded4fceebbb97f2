//! A way to mend a copy by undoing some slips.

use super::slip::{Slip, SlipKind};
use super::tape::Tape;
use crate::board::{CellSet, words};

/// Slips in reading order, and the copy without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mending {
    pub slips: Vec<Slip>,
    pub tape: Tape,
    /// The cells that a copy in another order had not got to.
    untyped: CellSet,
}

impl Mending {
    pub(super) fn of(tape: &Tape, slips: Vec<Slip>) -> Mending {
        let mut tape = tape.clone();
        for slip in &slips {
            slip.undo(&mut tape);
        }
        Mending { slips, tape, untyped: CellSet::EMPTY }
    }

    pub(super) fn reordered(slip: Slip, tape: Tape, untyped: CellSet) -> Mending {
        Mending { slips: vec![slip], tape, untyped }
    }

    pub fn cells(&self) -> CellSet {
        self.slips.iter().flat_map(|slip| slip.cells()).collect()
    }

    /// The cells that have to be typed again.
    pub fn gaps(&self) -> CellSet {
        let with_gaps = self.slips.iter().filter(|slip| slip.kind.leaves_a_gap());
        with_gaps.flat_map(|slip| slip.cells()).collect::<CellSet>() | self.untyped
    }

    /// The cursor goes along rows, which someone who is half-way down a column must be told.
    fn advice(&self) -> Option<&'static str> {
        let is_across_rows =
            |slip: &Slip| matches!(slip.kind, SlipKind::ByColumns | SlipKind::ByBoxes);
        (!self.untyped.is_empty() && self.slips.iter().any(is_across_rows))
            .then_some("Finish it that way before you mend it.")
    }

    /// Alternatives as a clause, for a message that has little room.
    pub fn in_brief(all: &[Mending]) -> Option<String> {
        let in_words = |mending: &Mending| words::and(&mending.slips);
        match all {
            [] => None,
            [only] => Some(in_words(only)),
            [first, second] => Some(format!("{}, or {}", in_words(first), in_words(second))),
            [first, others @ ..] => {
                Some(format!("{}, or one of {} other slips", in_words(first), others.len()))
            }
        }
    }

    /// One or more alternatives in words: what they share, and then what sets each apart.
    pub fn describe(all: &[Mending]) -> (String, Vec<String>) {
        let is_shared = |slip: &&Slip| all.iter().all(|other| other.slips.contains(slip));
        let shared = all.iter().take(1).flat_map(|first| first.slips.iter().filter(is_shared));
        let mut sentences: Vec<String> =
            shared.map(|slip| words::capitalised(&format!("{slip}."))).collect();
        if all.len() < 2 {
            sentences.extend(all.first().and_then(Mending::advice).map(str::to_owned));
            return (sentences.join(" "), Vec::new());
        }
        let own =
            |it: &Mending| Vec::from_iter(it.slips.iter().filter(|slip| !is_shared(slip)).copied());
        let rest: Vec<Vec<Slip>> = all.iter().map(own).collect();
        let kind = rest[0].first().map(|slip| slip.kind);
        let is_of_that_kind =
            |slips: &Vec<Slip>| matches!(slips[..], [only] if Some(only.kind) == kind);
        let alternatives = match kind.filter(|_| rest.iter().all(is_of_that_kind)) {
            Some(kind) => {
                let statement = words::capitalised(kind.statement());
                sentences.push(format!("{statement}. Only the paper can tell where:"));
                rest.iter().map(|slips| slips[0].place()).collect()
            }
            None => {
                sentences.push("The copy has slipped. Only the paper can tell how:".to_owned());
                let in_words = |slips: &Vec<Slip>| match slips[..] {
                    [] => "that is all".to_owned(),
                    _ => words::and(slips),
                };
                rest.iter().map(in_words).collect()
            }
        };
        (sentences.join(" "), alternatives)
    }
}
