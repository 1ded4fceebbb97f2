//! What there is to see on the grid.

use std::collections::BTreeMap;

use super::outline::Outline;
use crate::board::{Board, Candidate, Cell, CellSet, Digit, DigitSet};
use crate::coach::{Mark, Role};
use crate::game::{Hint, Paint, State};

#[derive(Default)]
pub struct Scene<'a> {
    pub board: Board,
    /// Whether its digits are the numbers of regions.
    pub is_a_map: bool,
    pub outline: Outline,
    pub cursor: Option<Cell>,
    /// Worked out from the board for each scene, and never stored.
    pub conflicts: CellSet,
    /// Wrong or suspect.
    pub marked: CellSet,
    pub doubtful: CellSet,
    pub lit: CellSet,
    pub lit_digit: Option<Digit>,
    /// The cells with two notes, if they are to be lit.
    pub pairs: CellSet,
    pub selected: CellSet,
    pub paint: Paint,
    /// The entries since the checkpoint.
    pub guessed: CellSet,
    /// Where a hint is looking.
    pub region: CellSet,
    pub marks: &'a [Mark],
    /// The links of a chain that have been read already.
    pub trail: &'a [Mark],
    /// The cells of a chain, in its order.
    pub chain: Vec<CellSet>,
    /// Shown in the region instead of the player's notes.
    pub candidates: Option<&'a [DigitSet; 81]>,
}

impl<'a> Scene<'a> {
    /// A board on its own, as in a preview.
    pub fn of(state: &State) -> Scene<'static> {
        let board = state.written();
        let (mut conflicts, mut outline) = (CellSet::EMPTY, Outline::of(board.rules()));
        for conflict in board.rules().conflicts(board.digits()) {
            conflicts |= conflict.cells();
            if let (Some(cage), None) = (conflict.cage(), conflict.digit()) {
                outline.broken |= cage.cells();
            }
        }
        Scene {
            conflicts,
            outline,
            marked: state.over_clues.filled(),
            doubtful: state.doubtful_cells(),
            paint: state.paint.clone(),
            guessed: state.guessed(),
            board,
            ..Scene::default()
        }
    }

    /// With a step's whole pattern, or with what one of its sentences talks about.
    pub(super) fn teaching(self, hint: &'a Hint, sentence: Option<usize>) -> Scene<'a> {
        let sentence = sentence.and_then(|index| hint.lesson.sentences.get(index));
        Scene {
            region: hint.lesson.region,
            marks: sentence.map_or(&hint.lesson.marks, |sentence| &sentence.marks),
            trail: sentence.map_or(&[], |sentence| &sentence.trail),
            chain: chain_of(&hint.lesson.marks),
            candidates: hint.candidates.as_ref(),
            // Its colours would be taken for the step's.
            paint: Paint::default(),
            ..self
        }
    }

    pub fn role(&self, candidate: Candidate) -> Option<Role> {
        self.marks.iter().find(|mark| mark.candidate == candidate).map(|mark| mark.role)
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        let candidates = self.candidates.filter(|_| self.region.contains(cell));
        candidates.map_or(self.board.note_set(cell), |all| all[cell.index()])
    }

    /// Those of a cell's notes that a digit on the board rules out.
    pub fn stale_notes(&self, cell: Cell) -> DigitSet {
        self.notes(cell) - self.board.legal_digits(cell)
    }
}

/// Each stop of a chain is the cells that it reaches there for the first time.
fn chain_of(marks: &[Mark]) -> Vec<CellSet> {
    let (mut stops, mut seen) = (BTreeMap::<u8, CellSet>::new(), CellSet::EMPTY);
    for mark in marks {
        if let Some(at) = mark.order {
            stops.entry(at).or_default().insert(mark.candidate.cell);
        }
    }
    let fresh = stops.into_values().map(|cells| {
        let fresh = cells - seen;
        seen |= cells;
        fresh
    });
    fresh.filter(|cells| !cells.is_empty()).collect()
}
