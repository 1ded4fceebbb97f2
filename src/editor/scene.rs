//! What there is to see on the grid.

use std::collections::BTreeMap;

use super::sitting::{Inquiry, Light, Stage};
use super::state::Editor;
use super::ticket::Pending;
use crate::board::{Board, Candidate, Cell, CellSet, Digit, DigitSet};
use crate::coach::{Mark, Role};
use crate::game::{Advice, Hint, Obstacle, Paint, State};
use crate::solve::{Repair, Solutions};
use crate::store::Switch;

#[derive(Default)]
pub struct Scene<'a> {
    pub board: Board,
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
        Scene {
            conflicts: board.digits().conflicting_cells(),
            marked: state.over_clues.filled(),
            doubtful: state.doubtful_cells(),
            paint: state.paint.clone(),
            guessed: state.guessed(),
            board,
            ..Scene::default()
        }
    }

    /// With a step's whole pattern, or with what one of its sentences talks about.
    fn teaching(self, hint: &'a Hint, sentence: Option<usize>) -> Scene<'a> {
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
}

/// Each stop of a chain is the cells that it reaches there for the first time.
fn chain_of(marks: &[Mark]) -> Vec<CellSet> {
    let (mut stops, mut seen) = (BTreeMap::<u8, CellSet>::new(), CellSet::EMPTY);
    for mark in marks {
        mark.order
            .into_iter()
            .for_each(|at| stops.entry(at).or_default().insert(mark.candidate.cell));
    }
    let fresh = stops.into_values().map(|cells| {
        let fresh = cells - seen;
        seen |= cells;
        fresh
    });
    fresh.filter(|cells| !cells.is_empty()).collect()
}

impl Editor {
    pub fn scene(&self) -> Scene<'_> {
        let (sitting, cursor) = (&self.sitting, self.game().cursor());
        let scene = Scene {
            cursor: Some(cursor),
            marked: self.marked_cells(),
            selected: sitting.selection.map_or(CellSet::EMPTY, |it| it.cells),
            ..Scene::of(self.game().state())
        };
        // A hint, a check or a slip has the lights to itself.
        if let Some((hint, sentence)) = self.lesson() {
            return scene.teaching(hint, sentence);
        }
        if let Some((steps, chosen)) = self.steps() {
            return scene.teaching(&steps[chosen], None);
        }
        if let Inquiry::Hint(Stage::Nudge, Pending::Ready(Advice::Hint(hint))) = &sitting.inquiry {
            return Scene { region: hint.pointer.region, ..scene };
        }
        if sitting.check().is_some() || !(sitting.named_cells() | scene.doubtful).is_empty() {
            return scene;
        }
        let under_cursor = scene
            .board
            .digits()
            .get(cursor)
            .filter(|_| self.settings.is_on(Switch::HighlightDigits));
        let lit = if self.settings.is_on(Switch::HighlightHouses) {
            cursor.peers()
        } else {
            CellSet::EMPTY
        };
        let lit = if sitting.selection.is_some() { CellSet::EMPTY } else { lit };
        match sitting.light {
            None => Scene { lit, lit_digit: under_cursor, ..scene },
            Some(Light::Digit(digit)) => Scene { lit, lit_digit: Some(digit), ..scene },
            Some(Light::Pairs) => {
                let has_two = |cell: &Cell| scene.board.note_set(*cell).len() == 2;
                Scene { lit, pairs: Cell::ALL.into_iter().filter(has_two).collect(), ..scene }
            }
        }
    }

    /// The cells to mark as wrong or suspect.
    pub(super) fn marked_cells(&self) -> CellSet {
        let (sitting, state) = (&self.sitting, self.game().state());
        // Until a slip is mended, every digit after it would look wrong.
        if !sitting.mendings().is_empty() {
            return sitting.named_cells();
        }
        let lacking = match &sitting.inquiry {
            Inquiry::Hint(
                Stage::Detail | Stage::Answer,
                Pending::Ready(Advice::Obstacle(Obstacle::NotesLackTheDigit(cells))),
            ) => *cells,
            _ => CellSet::EMPTY,
        };
        let at_once = match sitting.solutions() {
            Some(Solutions::One(solution)) if self.settings.is_on(Switch::MarkMistakes) => {
                Repair::of_mistakes(state.board.digits(), &solution).wrong_cells()
            }
            _ => CellSet::EMPTY,
        };
        sitting.named_cells()
            | lacking
            | at_once
            | sitting.flagged.filled()
            | state.over_clues.filled()
    }
}
