//! Practice: a position in which to find one technique, and a verdict on each attempt.

use super::advice::Hint;
use crate::board::{Board, Candidate, Cell, House, Rules};
use crate::coach::{Coach, Dice, Specimen, Step, Technique, bank};

/// What the player does to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Place(Candidate),
    Strike(Candidate),
}

/// The strings are whole sentences for the player. Nothing here knows the solution, so a guess
/// learns nothing of it, and a lucky one counts no more than any other.
#[derive(Clone, Debug)]
pub enum Judgement {
    /// With the instance of the technique that shows it.
    Follows(Box<Hint>),
    Missed(String),
    /// A digit where a note is to be struck, or the other way round.
    NotTheTask(String),
}

/// A position, with all that is needed to judge an attempt at once.
#[derive(Clone, Debug)]
pub struct Exercise {
    specimen: Specimen,
    board: Board,
    /// Every step by the technique, easiest first.
    instances: Vec<Step>,
}

impl Exercise {
    /// The same seed gives the same position.
    pub fn new(technique: Technique, seed: u64) -> Exercise {
        Exercise::of(bank::draw(technique, &mut Dice::new([seed, technique as u64, 0, 0])))
    }

    /// The position of the technique's worked example.
    pub fn example(technique: Technique) -> Exercise {
        Exercise::of(Specimen::example(technique))
    }

    fn of(specimen: Specimen) -> Exercise {
        let coach = &specimen.coach;
        let mut board = Board::from(specimen.puzzle.clone());
        for cell in Cell::ALL {
            board.set_entry(cell, coach.grid().get(cell));
            board.set_notes(cell, coach.candidates(cell));
        }
        Exercise { instances: specimen.instances(), specimen, board }
    }

    pub fn technique(&self) -> Technique {
        self.specimen.step.technique()
    }

    /// The clues, the entries so far, and exactly the candidates as notes.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the technique is the easiest step here. It is in every exercise; in a worked
    /// example it may merely apply.
    pub fn is_easiest(&self) -> bool {
        self.specimen.is_easiest
    }

    /// The easiest instance of the technique.
    pub fn hint(&self) -> Hint {
        Hint::of(self.specimen.step.clone(), self.coach())
    }

    pub fn judge(&self, attempt: Attempt) -> Judgement {
        if let Some(step) = self.instances.iter().find(|step| self.shows(step, attempt)) {
            return Judgement::Follows(Box::new(Hint::of(step.clone(), self.coach())));
        }
        let technique = self.technique();
        match attempt {
            Attempt::Strike(_) if technique.is_direct() => {
                Judgement::NotTheTask("The task is to write a digit.".to_owned())
            }
            Attempt::Place(_) if self.instances.iter().all(|it| it.placements().is_empty()) => {
                Judgement::NotTheTask("The task is to strike a note.".to_owned())
            }
            // The search for chains is bounded, so there may be one that the coach does not find.
            Attempt::Strike(Candidate { cell, digit }) => Judgement::Missed(format!(
                "This pattern does not rule out {digit} in {cell}: the coach finds no {technique} step that does."
            )),
            Attempt::Place(placed) => Judgement::Missed(self.why_not(placed)),
        }
    }

    fn coach(&self) -> &Coach {
        &self.specimen.coach
    }

    fn is_noted(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.board.note_set(cell).contains(digit)
    }

    fn shows(&self, step: &Step, attempt: Attempt) -> bool {
        match attempt {
            Attempt::Place(placed) => step.placements().contains(&placed),
            Attempt::Strike(struck) => {
                // Many solvers end a chain or a BUG+1 by striking the rivals of what it proves.
                // With a single or a subtraction, writing the digit is the whole skill.
                let displaces =
                    |&placed: &Candidate| are_rivals(self.board.rules(), placed, struck);
                step.removals().contains(&struck)
                    || !step.technique().is_direct()
                        && self.is_noted(struck)
                        && step.placements().iter().any(displaces)
            }
        }
    }

    /// Why a digit does not go in a cell, as far as the board shows.
    fn why_not(&self, placed: Candidate) -> String {
        let (Candidate { cell, digit }, digits) = (placed, self.board.digits());
        let rules = self.board.rules();
        let holder =
            |house: House| Some((house, (house.cells() & digits.cells_with(digit)).first()?));
        if let Some(held) = digits.get(cell) {
            format!("{cell} already holds {held}.")
        } else if let Some((house, peer)) = rules.houses_of(cell).find_map(holder) {
            format!("{cell} cannot be {digit}: {house} already has its {digit}, in {peer}.")
        } else if let Some(peer) = (rules.peers(cell) & digits.cells_with(digit)).first() {
            format!("{cell} cannot be {digit}: it sees the {digit} in {peer}.")
        } else if !self.is_noted(placed) {
            format!("{cell} cannot be {digit}: an earlier step struck that note.")
        } else {
            format!("The coach finds no {} step that puts {digit} in {cell}.", self.technique())
        }
    }
}

/// Whether two candidates cannot both be true.
fn are_rivals(rules: &Rules, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { rules.peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::Digit;
    use crate::board::testing::{cell, digit, seeded};
    use crate::solve::Solutions;

    fn at(name: &str, value: u8) -> Candidate {
        Candidate { cell: cell(name), digit: digit(value) }
    }

    fn verdict(exercise: &Exercise, attempt: Attempt) -> String {
        match exercise.judge(attempt) {
            Judgement::Follows(hint) => format!("Follows: {}", hint.step.summary()),
            Judgement::NotTheTask(why) => why,
            Judgement::Missed(why) => format!("Missed: {why}"),
        }
    }

    /// Tries all that a player could do, against a coach and a solver that see only the board.
    fn assert_fair(exercise: &Exercise, technique: Technique) {
        let coach = Coach::new(exercise.board(), true);
        let rules = exercise.board().rules();
        let Solutions::One(solution) = rules.solve(exercise.board().clues()) else { panic!() };
        assert!(Cell::ALL.iter().all(|&it| coach.candidates(it) == exercise.board().note_set(it)));
        assert_eq!(exercise.is_easiest(), coach.next_step().unwrap().technique() == technique);
        assert_eq!(
            (exercise.technique(), exercise.hint().step.technique()),
            (technique, technique)
        );
        let attempts_of = |step: &Step| {
            let placed = step.placements().iter().copied().map(Attempt::Place);
            placed.chain(step.removals().iter().copied().map(Attempt::Strike)).collect::<Vec<_>>()
        };
        let found: Vec<_> = coach.all_of(&[technique]).iter().flat_map(attempts_of).collect();
        assert!(!found.is_empty());
        for (cell, digit) in Cell::ALL.into_iter().flat_map(|it| Digit::ALL.map(|d| (it, d))) {
            let (tried, is_digit) = (Candidate { cell, digit }, solution.get(cell) == Some(digit));
            for (attempt, is_true) in
                [(Attempt::Place(tried), is_digit), (Attempt::Strike(tried), !is_digit)]
            {
                let is_fair = match exercise.judge(attempt) {
                    Judgement::Follows(hint) => {
                        let is_shown = attempts_of(&hint.step).contains(&attempt)
                            || hint
                                .step
                                .placements()
                                .iter()
                                .any(|&it| are_rivals(rules, it, tried));
                        is_true && is_shown && hint.step.technique() == technique
                    }
                    Judgement::NotTheTask(_) => !found.contains(&attempt),
                    Judgement::Missed(why) => {
                        !found.contains(&attempt) && why.contains(&cell.to_string())
                    }
                };
                assert!(is_fair, "{technique}, {attempt:?}: {}", verdict(exercise, attempt));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(3))]

        #[test]
        fn every_instance_is_accepted_and_nothing_false(seed: u64) {
            for &technique in Technique::ALL {
                let exercise = Exercise::new(technique, seed);
                assert_fair(&exercise, technique);
                prop_assert!(exercise.is_easiest());
            }
        }
    }

    #[test]
    fn every_worked_example_is_a_fair_exercise() {
        for &technique in Technique::ALL {
            let example = Exercise::example(technique);
            assert_fair(&example, technique);
            // The plain Sue de Coq is always an ALS-XZ too, which scores less.
            assert_eq!(example.is_easiest(), technique != Technique::SueDeCoq, "{technique}");
        }
    }

    #[test]
    fn a_seed_names_one_position() {
        let board = |seed| Exercise::new(Technique::HiddenQuad, seed).board().clone();
        assert_eq!(board(1), board(1));
        assert_ne!(board(1), board(2));
    }

    #[test]
    fn a_verdict_gives_its_reason_and_no_digit_away() {
        use Attempt::{Place, Strike};
        use Technique::{BugPlusOne, HiddenSingle, Skyscraper};
        let not_by_a_skyscraper = |note| {
            format!(
                "Missed: This pattern does not rule out {note}: the coach finds no Skyscraper step that does."
            )
        };
        for (technique, attempt, expected) in [
            (Skyscraper, Strike(at("r3c4", 3)), "Follows: no 3 in r3c4, r7c6"),
            // The first is true, and the second is not.
            (Skyscraper, Strike(at("r7c3", 4)), &not_by_a_skyscraper("4 in r7c3")),
            (Skyscraper, Strike(at("r3c4", 4)), &not_by_a_skyscraper("4 in r3c4")),
            (Skyscraper, Place(at("r3c4", 4)), "The task is to strike a note."),
            (Skyscraper, Place(at("r3c4", 3)), "The task is to strike a note."),
            (BugPlusOne, Strike(at("r6c5", 6)), "Follows: r6c5 is 9"),
            (HiddenSingle, Place(at("r7c8", 2)), "Follows: r7c8 is 2"),
            (HiddenSingle, Strike(at("r7c7", 4)), "The task is to write a digit."),
        ] {
            assert_eq!(verdict(&Exercise::example(technique), attempt), expected);
        }
    }
}
