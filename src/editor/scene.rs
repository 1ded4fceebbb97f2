//! What there is to see on the grid.

use super::sitting::{Inquiry, Stage};
use super::state::Editor;
use super::ticket::Pending;
use crate::board::{Board, Candidate, Cell, CellSet, Digit, DigitSet};
use crate::coach::{Mark, Role};
use crate::game::{Advice, Obstacle, State};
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
    /// Where a hint is looking.
    pub region: CellSet,
    pub marks: &'a [Mark],
    /// Shown in the region instead of the player's notes.
    pub candidates: Option<&'a [DigitSet; 81]>,
}

impl Scene<'_> {
    /// A board on its own, as in a preview.
    pub fn of(state: &State) -> Scene<'static> {
        let board = state.written();
        Scene {
            conflicts: board.digits().conflicting_cells(),
            marked: state.over_clues.filled(),
            doubtful: state.doubtful_cells(),
            board,
            ..Scene::default()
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

impl Editor {
    pub fn scene(&self) -> Scene<'_> {
        let (sitting, cursor) = (&self.sitting, self.game().cursor());
        let scene = Scene {
            cursor: Some(cursor),
            marked: self.marked_cells(),
            ..Scene::of(self.game().state())
        };
        // A hint, a check or a slip has the lights to itself.
        if let Some((hint, sentence)) = self.lesson() {
            let sentence = sentence.and_then(|index| hint.lesson.sentences.get(index));
            let marks = sentence.map_or(&hint.lesson.marks, |sentence| &sentence.marks);
            return Scene {
                region: hint.lesson.region,
                marks,
                candidates: hint.candidates.as_ref(),
                ..scene
            };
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
        Scene { lit, lit_digit: sitting.lit_digit.or(under_cursor), ..scene }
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
