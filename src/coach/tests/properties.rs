//! What holds of every step, on generated and on arbitrary boards.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::board::Digit;
use crate::board::testing::seeded;
use crate::solve::count_solutions;

fn puzzles() -> impl Strategy<Value = Grid> {
    let levels = select(&[Level::Hard, Level::Expert, Level::Extreme][..]);
    (levels, 0..1000u64).prop_map(|(level, index)| generated(level, index))
}

/// The positions of a puzzle in which singles have run out.
fn stalls(clues: &Grid) -> impl Iterator<Item = (Coach, Step)> {
    path(clues).into_iter().filter(|(_, step)| !step.technique().is_single())
}

/// Checks that a step changes something, and that its lesson shows just what it concludes.
pub(super) fn assert_teachable(coach: &Coach, step: &Step) {
    let mut changed = step.placements().iter().chain(step.removals()).peekable();
    assert!(changed.peek().is_some());
    assert!(changed.all(|it| coach.candidates(it.cell).contains(it.digit)), "{step:?}");
    let (pointer, lesson) = (step.pointer(), step.lesson());
    assert!(!pointer.region.is_empty());
    for (role, concluded) in [(Role::Place, step.placements()), (Role::Remove, step.removals())] {
        let marks = lesson.marks.iter().filter(|mark| mark.role == role);
        let mut marked: Vec<Candidate> = marks.map(|mark| mark.candidate).collect();
        marked.sort();
        assert_eq!(marked, concluded, "{}", step.text());
    }
    assert!(lesson.sentences.iter().all(|sentence| !sentence.marks.is_empty()), "{}", step.text());
    let is_a_loop = lesson.notation.as_ref().is_some_and(|line| line.contains("loop"));
    assert!(is_a_loop || !step.text().contains("run backwards"), "{}", step.text());
    for text in lesson.sentences.iter().map(|sentence| &sentence.text).chain([&pointer.text]) {
        assert!(text.is_ascii() && text.ends_with('.'), "{text}");
        assert!(![" .", " ,", "  "].iter().any(|gap| text.contains(gap)), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn generated_puzzles_are_finished_by_true_steps(clues in puzzles()) {
        let (solution, steps) = (solution_of(&clues), path(&clues));
        for (coach, step) in &steps {
            prop_assert!(agrees(step, &solution), "{}", step.text());
            assert_teachable(coach, step);
        }
        let placed: usize = steps.iter().map(|(_, step)| step.placements().len()).sum();
        prop_assert_eq!(placed + clues.filled().len(), 81);
    }

    #[test]
    fn every_listed_step_is_true_and_none_is_easier_than_the_hint(clues in puzzles()) {
        let solution = solution_of(&clues);
        for (coach, hint) in stalls(&clues).step_by(4) {
            let steps = coach.all_of(Technique::ALL);
            for step in &steps {
                prop_assert!(agrees(step, &solution), "{}", step.text());
                prop_assert!(step.technique().is_forcing() || step.score() >= hint.score());
                assert_teachable(&coach, step);
            }
            let mut proved = HashSet::<Candidate>::new();
            for chain in steps.iter().filter(|step| step.technique().is_open_ended()) {
                let known = proved.len();
                proved.extend(chain.placements().iter().chain(chain.removals()));
                prop_assert!(proved.len() > known, "adds nothing: {}", chain.text());
            }
        }
    }

    #[test]
    fn the_steps_now_start_with_the_hint_and_show_a_spread(clues in puzzles()) {
        for (coach, hint) in path(&clues).into_iter().take(1).chain(stalls(&clues).step_by(5)) {
            let steps = coach.steps_now();
            prop_assert_eq!(steps[0].text(), hint.text());
            prop_assert!(steps.len() <= shortlist::LONGEST);
            prop_assert!(steps[1..].is_sorted_by_key(Step::score));
            prop_assert_eq!(steps.iter().map(conclusion).collect::<HashSet<_>>().len(), steps.len());
            let is_forcing = hint.technique().is_forcing();
            prop_assert!(steps.iter().all(|step| step.technique().is_forcing() == is_forcing));
            // However many singles there are, the hardest technique with news of its own is there.
            let mut all = coach.all_of(Technique::ALL);
            all.retain(|step| !step.technique().is_forcing());
            let mut known = HashSet::new();
            if let Some(last) = all.iter().filter(|step| known.insert(conclusion(step))).last() {
                prop_assert!(steps.iter().any(|step| step.technique() == last.technique()));
            }
        }
    }

    #[test]
    fn steps_stay_true_when_a_player_has_crossed_out_more(
        clues in puzzles(),
        crossed in prop::collection::vec((0..81usize, 0..9usize), 100..400),
    ) {
        let solution = solution_of(&clues);
        let mut coach = coach_for(&clues);
        let crossed = crossed.into_iter().map(|(cell, digit)| (Cell::at(cell), Digit::at(digit)));
        for (cell, digit) in crossed.filter(|&(cell, digit)| solution.get(cell) != Some(digit)) {
            coach.remove(Candidate { cell, digit });
        }
        for step in coach.all_of(Technique::ALL) {
            prop_assert!(agrees(&step, &solution), "{}", step.text());
            assert_teachable(&coach, &step);
        }
    }

    #[test]
    fn no_step_rules_out_any_of_several_solutions(mut clues in puzzles(), dropped: Index) {
        let filled: Vec<Cell> = clues.filled().iter().collect();
        clues.set(*dropped.get(&filled), None);
        prop_assert_eq!(count_solutions(&clues, 2), 2);
        let is_possible = |cell, digit| {
            let mut tried = clues;
            tried.set(cell, Some(digit));
            count_solutions(&tried, 1) == 1
        };
        let mut coach = Coach::new(&Board::from(clues), false);
        let mut steps = coach.all_of(Technique::ALL);
        steps.extend(std::iter::from_fn(|| coach.next_step().inspect(|step| coach.apply(step))));
        for step in steps {
            let rivals = step.placements().iter().flat_map(|placed| {
                (!DigitSet::only(placed.digit)).iter().map(|digit| Candidate { digit, ..*placed })
            });
            for Candidate { cell, digit } in rivals.chain(step.removals().iter().copied()) {
                prop_assert!(!is_possible(cell, digit), "{}", step.text());
            }
        }
        prop_assert!(!coach.grid().is_full());
    }

    /// The notes are random, and the promise of one solution is false.
    #[test]
    fn any_board_gives_teachable_steps_or_none(
        digits in prop::collection::vec((0..81usize, 0..9usize), 0..12),
        notes in prop::collection::vec(prop::bits::u16::sampled(2..6, 0..9), 81),
    ) {
        let mut board = Board::default();
        for (cell, digit) in digits {
            board.set_clue(Cell::at(cell), Some(Digit::at(digit)));
        }
        for (cell, notes) in Cell::ALL.into_iter().zip(notes) {
            // A digit of some solution keeps most boards from being broken at once.
            let likely = grid(SOLVED).get(cell).map(DigitSet::only).unwrap();
            board.set_notes(cell, DigitSet::from_bits(notes) | likely);
        }
        let mut coach = Coach::new(&board, true);
        for step in &coach.all_of(Technique::ALL) {
            assert_teachable(&coach, step);
        }
        for _ in 0..10 {
            let Some(step) = coach.next_step() else { break };
            assert_teachable(&coach, &step);
            coach.apply(&step);
        }
    }
}
