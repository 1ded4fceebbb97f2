//! Practice: a position in which to find one technique, and a verdict on each attempt.

use super::advice::Hint;
use crate::board::{Board, Candidate, Cell, Grid, House, Rules};
use crate::coach::{Coach, Dice, Specimen, Step, Technique, bank};
use crate::solve::Solutions;

/// What the player does to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Place(Candidate),
    Strike(Candidate),
}

/// The strings are whole sentences for the player.
#[derive(Clone, Debug)]
pub enum Judgement {
    /// With the instance of the technique that shows it.
    Follows(Box<Hint>),
    TrueButNotByIt(String),
    Wrong(String),
}

/// A position, with all that is needed to judge an attempt at once.
#[derive(Clone, Debug)]
pub struct Exercise {
    specimen: Specimen,
    board: Board,
    solution: Grid,
    /// Every step by the technique, easiest first.
    instances: Vec<Step>,
    /// The steps of all other techniques short of forcing, which explain the other attempts.
    others: Vec<Step>,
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
        let Solutions::One(solution) = board.rules().solve(board.clues()) else {
            unreachable!("a specimen is taken from a proper puzzle")
        };
        let mut techniques = Technique::ALL.to_vec();
        techniques.retain(|&it| it != specimen.step.technique() && !it.is_forcing());
        let (instances, others) = (specimen.instances(), coach.all_of(&techniques));
        Exercise { specimen, board, solution, instances, others }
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
        let is_digit = |Candidate { cell, digit }| self.solution.get(cell) == Some(digit);
        match attempt {
            Attempt::Place(placed) if !is_digit(placed) => Judgement::Wrong(self.why_not(placed)),
            Attempt::Strike(struck) if is_digit(struck) => Judgement::Wrong(self.why_keep(struck)),
            _ => match self.instances.iter().find(|step| self.shows(step, attempt)) {
                Some(step) => Judgement::Follows(Box::new(Hint::of(step.clone(), self.coach()))),
                None => Judgement::TrueButNotByIt(self.why_not_by_it(attempt)),
            },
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

    /// The easiest technique that shows a true attempt.
    fn shown_by(&self, attempt: Attempt) -> Option<Technique> {
        let steps = self.instances.iter().chain(&self.others);
        let showing = steps.filter(|step| self.shows(step, attempt));
        showing.min_by_key(|step| step.score()).map(Step::technique)
    }

    /// Why a digit is wrong in a cell: the plainest reason there is.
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
        } else if let Some(dead_end) = self.coach().dead_end_after(placed) {
            format!("If {cell} were {digit}, singles would lead to a dead end. {dead_end}")
        } else if let Some(technique) = self.shown_by(Attempt::Strike(placed)) {
            format!("{cell} cannot be {digit}: a step here rules it out ({technique}).")
        } else {
            format!("{cell} cannot be {digit}: the puzzle would have no solution.")
        }
    }

    fn why_keep(&self, struck: Candidate) -> String {
        let Candidate { cell, digit } = struck;
        if self.is_noted(struck) {
            format!("{digit} is the digit of {cell}, so its note must stay.")
        } else {
            format!("{cell} already holds {digit}.")
        }
    }

    fn why_not_by_it(&self, attempt: Attempt) -> String {
        let technique = self.technique();
        let (claim, is_placing) = match attempt {
            Attempt::Place(it) if !self.is_noted(it) => {
                return format!("{} already holds {}.", it.cell, it.digit);
            }
            Attempt::Strike(it) if !self.is_noted(it) => {
                return format!("{} has no note {} to strike.", it.cell, it.digit);
            }
            Attempt::Place(it) => (format!("{} is indeed {}", it.cell, it.digit), true),
            Attempt::Strike(it) => (format!("{} is indeed not {}", it.cell, it.digit), false),
        };
        if technique.is_direct() && !is_placing {
            format!("{claim}, but the task is to write a digit.")
        } else if is_placing && self.instances.iter().all(|step| step.placements().is_empty()) {
            format!("{claim}, but the task is to strike a note.")
        } else if let Some(other) = self.shown_by(attempt) {
            format!("{claim}, but by another technique: {other}.")
        } else {
            format!("{claim}, but the coach finds no {technique} step that shows it.")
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

    fn at(name: &str, value: u8) -> Candidate {
        Candidate { cell: cell(name), digit: digit(value) }
    }

    fn verdict(exercise: &Exercise, attempt: Attempt) -> String {
        match exercise.judge(attempt) {
            Judgement::Follows(hint) => format!("Follows: {}", hint.step.summary()),
            Judgement::TrueButNotByIt(why) => format!("True: {why}"),
            Judgement::Wrong(why) => format!("Wrong: {why}"),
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
                    Judgement::TrueButNotByIt(_) => is_true && !found.contains(&attempt),
                    Judgement::Wrong(why) => !is_true && why.contains(&cell.to_string()),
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
    fn each_verdict_gives_its_reason() {
        use Attempt::{Place, Strike};
        use Technique::{BugPlusOne, HiddenSingle, Skyscraper};
        for (technique, attempt, expected) in [
            (Skyscraper, Strike(at("r3c4", 3)), "Follows: no 3 in r3c4, r7c6"),
            (
                Skyscraper,
                Strike(at("r7c3", 4)),
                "True: r7c3 is indeed not 4, but by another technique: W-Wing.",
            ),
            (Skyscraper, Strike(at("r1c3", 5)), "True: r1c3 has no note 5 to strike."),
            (
                Skyscraper,
                Strike(at("r3c4", 4)),
                "Wrong: 4 is the digit of r3c4, so its note must stay.",
            ),
            (
                Skyscraper,
                Place(at("r3c4", 4)),
                "True: r3c4 is indeed 4, but the task is to strike a note.",
            ),
            (
                Skyscraper,
                Place(at("r3c4", 3)),
                "Wrong: If r3c4 were 3, singles would lead to a dead end. \
                 No place is left for 3 in column 1.",
            ),
            (
                Skyscraper,
                Place(at("r3c4", 1)),
                "Wrong: r3c4 cannot be 1: row 3 already has its 1, in r3c3.",
            ),
            (Skyscraper, Place(at("r1c1", 1)), "Wrong: r1c1 already holds 8."),
            (BugPlusOne, Strike(at("r6c5", 6)), "Follows: r6c5 is 9"),
            (HiddenSingle, Place(at("r7c8", 2)), "Follows: r7c8 is 2"),
            (
                HiddenSingle,
                Strike(at("r7c7", 4)),
                "True: r7c7 is indeed not 4, but the task is to write a digit.",
            ),
        ] {
            assert_eq!(verdict(&Exercise::example(technique), attempt), expected);
        }
    }
}
