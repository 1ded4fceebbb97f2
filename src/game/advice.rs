//! What to tell a player who asks for a hint: a mistake first, and only then a step.

use super::State;
use crate::board::{Board, Candidate, Cell, CellSet, DigitSet, Grid};
use crate::coach::{Coach, Lesson, Pointer, Step};
use crate::solve::{self, Solutions};

/// Why any step would build on a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Conflict,
    CluesHaveNoSolution,
    WrongEntry,
    /// The notes stand for the candidates, yet leave out the right digit in these cells.
    NotesLackTheDigit(CellSet),
    NoSolutionFitsTheNotes,
}

impl Obstacle {
    /// A coach for the board, if it is fit to be taught from. The solver only vets the board here:
    /// the coach learns nothing from it but whether the solution is unique.
    pub fn or_coach(board: &Board) -> Result<Coach, Obstacle> {
        let solutions = solve::solve(board.digits());
        match solutions {
            Solutions::None if !board.digits().is_valid() => return Err(Obstacle::Conflict),
            Solutions::None if solve::count_solutions(board.clues(), 1) == 0 => {
                return Err(Obstacle::CluesHaveNoSolution);
            }
            Solutions::None => return Err(Obstacle::WrongEntry),
            Solutions::One(solution) => {
                let lacking = notes_lacking(board, &solution);
                if !lacking.is_empty() {
                    return Err(Obstacle::NotesLackTheDigit(lacking));
                }
            }
            Solutions::Several(..) if board.has_full_notes() && !solve::fits_notes(board) => {
                return Err(Obstacle::NoSolutionFitsTheNotes);
            }
            Solutions::Several(..) => {}
        }
        // Entries may have settled what the clues leave open.
        let is_unique = matches!(solutions, Solutions::One(_))
            && (!board.has_entries() || solve::count_solutions(board.clues(), 2) == 1);
        Ok(Coach::new(board, is_unique))
    }
}

fn notes_lacking(board: &Board, solution: &Grid) -> CellSet {
    let noted = if board.has_full_notes() { !board.digits().filled() } else { CellSet::EMPTY };
    noted
        .iter()
        .filter(|&cell| {
            solution.get(cell).is_some_and(|digit| !board.note_set(cell).contains(digit))
        })
        .collect()
}

#[derive(Clone, Debug)]
pub enum Advice {
    Solved,
    Obstacle(Obstacle),
    /// No technique applies.
    OutOfSteps,
    Hint(Box<Hint>),
}

/// A step, ready to be shown.
#[derive(Clone, Debug)]
pub struct Hint {
    pub step: Step,
    pub pointer: Pointer,
    pub lesson: Lesson,
    /// The candidates that the step reasons from, unless the digits alone are enough to follow it.
    pub candidates: Option<[DigitSet; 81]>,
}

impl Advice {
    pub fn for_state(State { board, ruled_out }: &State) -> Advice {
        let mut coach = match Obstacle::or_coach(board) {
            Ok(_) if board.digits().is_full() => return Advice::Solved,
            Ok(coach) => coach,
            Err(obstacle) => return Advice::Obstacle(obstacle),
        };
        // Full notes are the player's own record of what has been ruled out.
        if !board.has_full_notes() {
            for cell in Cell::ALL {
                ruled_out[cell.index()]
                    .iter()
                    .for_each(|digit| coach.remove(Candidate { cell, digit }));
            }
        }
        let Some(step) = coach.next_step() else { return Advice::OutOfSteps };
        let (pointer, lesson) = (step.pointer(), step.lesson());
        let is_plain = step.technique().is_single()
            && lesson
                .region
                .iter()
                .all(|cell| coach.candidates(cell) == board.digits().legal_digits(cell));
        let candidates = (!is_plain).then(|| Cell::ALL.map(|cell| coach.candidates(cell)));
        Advice::Hint(Box::new(Hint { step, pointer, lesson, candidates }))
    }
}
