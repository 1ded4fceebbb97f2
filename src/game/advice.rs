//! What to tell a player who asks for a hint: a mistake first, and only then a step.

use super::check::{Proviso, needs_roles};
use super::state::State;
use crate::board::{Board, Candidate, Cell, CellSet, DigitSet, Grid, Puzzle, words};
use crate::coach::{self, Coach, Lesson, Level, Pointer, Step};
use crate::solve::{self, Solutions};

/// Why any step would build on a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// All that seems wrong may be a misreading.
    Doubts,
    /// Something is wrong among digits of which it is not known which are printed.
    WrongDigit,
    Conflict,
    CluesHaveNoSolution,
    WrongEntry,
    /// The notes stand for the candidates, yet leave out the right digit in these cells.
    NotesLackTheDigit(CellSet),
    NoSolutionFitsTheNotes,
}

impl Obstacle {
    pub fn sentence(self) -> String {
        match self {
            Obstacle::Doubts => "A doubtful cell does not fit as it was read.".to_owned(),
            Obstacle::WrongDigit => "A digit is wrong, and any step would build on it.".to_owned(),
            Obstacle::Conflict => "First mend the conflict: one of its digits is wrong.".to_owned(),
            Obstacle::CluesHaveNoSolution => {
                "The clues have no solution, so one is miscopied.".to_owned()
            }
            Obstacle::WrongEntry => "An entry is wrong, and any step would build on it.".to_owned(),
            Obstacle::NotesLackTheDigit(cells) => {
                format!("The right digit is missing from the notes in {}.", words::and(cells))
            }
            Obstacle::NoSolutionFitsTheNotes => "No solution fits these notes.".to_owned(),
        }
    }
}

/// The one way to a hint: a coach that goes on from where the player is, if that is fit to be
/// taught from. The solver only vets the board here. The coach learns nothing from it but whether
/// the solution is unique.
pub fn coach_for(state: &State) -> Result<Coach, Obstacle> {
    let board = &state.board_to_reason_from();
    let rules = state.rules();
    let is_overwritten = state.over_clues != Grid::EMPTY;
    let solutions = if is_overwritten { Solutions::None } else { rules.solve(board.digits()) };
    match solutions {
        Solutions::None if Proviso::of(state).may_explain_everything() => {
            return Err(Obstacle::Doubts);
        }
        Solutions::None if !rules.is_valid(&state.digits()) => return Err(Obstacle::Conflict),
        Solutions::None
            if needs_roles(state) || !Proviso::of(state).deciding_cells().is_empty() =>
        {
            return Err(Obstacle::WrongDigit);
        }
        Solutions::None if rules.count_solutions(board.clues(), 1) == 0 => {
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
        && (!board.has_entries() || rules.count_solutions(board.clues(), 2) == 1);
    Ok(unvetted_coach(state, board, is_unique))
}

/// During a guess, only what came before it is vetted: its singles are for finding out where it leads.
pub fn coach_for_singles(state: &State) -> Result<Coach, Obstacle> {
    let Some(checkpoint) = &state.checkpoint else { return coach_for(state) };
    if !state.rules().is_valid(&state.digits()) {
        return Err(Obstacle::Conflict);
    }
    coach_for(checkpoint)?;
    Ok(unvetted_coach(state, &state.board_to_reason_from(), false))
}

fn unvetted_coach(state: &State, board: &Board, is_unique: bool) -> Coach {
    let mut coach = Coach::new(board, is_unique);
    // Full notes are the player's own record of what has been ruled out.
    if !board.has_full_notes() {
        for cell in Cell::ALL {
            for digit in state.ruled_out[cell.index()] {
                coach.remove(Candidate { cell, digit });
            }
        }
    }
    coach
}

/// `None` unless there is something to solve, in exactly one way.
pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    let Puzzle { rules, clues } = puzzle;
    let is_proper = !rules.is_full(clues) && matches!(rules.solve(clues), Solutions::One(_));
    is_proper.then(|| coach::level_of(puzzle))
}

fn notes_lacking(board: &Board, solution: &Grid) -> CellSet {
    let noted = if board.has_full_notes() { board.blanks() } else { CellSet::EMPTY };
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

impl Hint {
    pub fn of(step: Step, coach: &Coach) -> Hint {
        let (pointer, lesson) = (step.pointer(), step.lesson());
        let is_as_the_digits_say =
            |cell: Cell| coach.candidates(cell) == coach.rules().legal_digits(coach.grid(), cell);
        let is_plain = if step.technique().is_single() {
            lesson.region.iter().all(is_as_the_digits_say)
        } else {
            step.technique().is_direct()
        };
        let candidates = (!is_plain).then(|| Cell::ALL.map(|cell| coach.candidates(cell)));
        Hint { step, pointer, lesson, candidates }
    }

    /// `X-Chain, 5 links: no 3 in r1c2`.
    pub fn in_brief(&self) -> String {
        let links = self.lesson.links().map(|links| words::counted(links, "link", "links"));
        let name = words::commas([self.step.technique().to_string()].into_iter().chain(links));
        format!("{name}: {}", self.step.summary())
    }
}

impl Advice {
    /// The steps that are available now, or why there is none.
    pub fn every_step(state: &State) -> Result<Vec<Hint>, Advice> {
        let coach = coach_for(state).map_err(Advice::Obstacle)?;
        match Vec::from_iter(coach.steps_now().into_iter().map(|step| Hint::of(step, &coach))) {
            steps if !steps.is_empty() => Ok(steps),
            _ if state.is_solved() => Err(Advice::Solved),
            _ => Err(Advice::OutOfSteps),
        }
    }

    pub fn for_state(state: &State) -> Advice {
        match coach_for(state) {
            Ok(_) if state.is_solved() => Advice::Solved,
            Ok(coach) => match coach.next_step() {
                Some(step) => Advice::Hint(Box::new(Hint::of(step, &coach))),
                None => Advice::OutOfSteps,
            },
            Err(obstacle) => Advice::Obstacle(obstacle),
        }
    }
}
