//! Steps under other rules: they are true, they can be told, and their arithmetic is right.

use std::collections::HashSet;

use super::properties::assert_teachable;
use super::*;
use crate::board::testing::{cells, killer, other_rules};
use crate::board::{Cage, CellSet, Size};
use crate::coach::candidates::CandidateSet;

fn made(size: Size, names: &str, level: Level, index: u64) -> Puzzle {
    let kind = Kind::named(size, &Vec::from_iter(names.split(' '))).unwrap();
    kind.generate(level, Symmetry::None, (9, index), &mut |_| true).unwrap().puzzle
}

fn hard_puzzles() -> impl Iterator<Item = Puzzle> {
    let kinds = [
        (Size::Nine, "diagonal windoku"),
        (Size::Nine, "anti-knight"),
        (Size::Nine, "anti-king"),
        (Size::Nine, "jigsaw diagonal"),
        (Size::Nine, "killer"),
        (Size::Eight, ""),
        (Size::Six, ""),
        (Size::Six, "jigsaw killer"),
    ];
    kinds.into_iter().map(|(size, names)| made(size, names, Level::Hard, 0))
}

/// Checks each `12 + 5 - 3 = 14` and `2 x 45 = 90`, and returns how many there are.
fn check_arithmetic(text: &str) -> usize {
    let words = Vec::from_iter(text.split(' ').map(|word| word.trim_end_matches([',', '.'])));
    let number = |at: usize| words[at].parse::<isize>().ok();
    let mut checked = 0;
    for equals in (1..words.len()).filter(|&at| words[at] == "=") {
        let (Some(mut left), Some(_)) = (number(equals + 1), number(equals - 1)) else { continue };
        let mut at = equals - 1;
        while ["+", "-", "x"].contains(&words[at - 1]) {
            let term = number(at).unwrap();
            left = match words[at - 1] {
                "+" => left - term,
                "-" => left + term,
                _ => left / term,
            };
            at -= 2;
        }
        assert_eq!(number(at), Some(left), "{text}");
        checked += 1;
    }
    checked
}

#[test]
fn every_step_of_every_kind_is_true_and_can_be_told() {
    let (mut used, mut sums) = (HashSet::new(), 0);
    for puzzle in hard_puzzles() {
        let (solution, path) = (answer_to(&puzzle), path_of(&puzzle));
        let placed: usize = path.iter().map(|(_, step)| step.placements().len()).sum();
        assert_eq!(placed, puzzle.rules.blanks(&puzzle.clues).len());
        let (hardest, _) = path.iter().max_by_key(|(_, step)| step.score()).unwrap();
        let listed = hardest.all_of(Technique::ALL).into_iter().map(|step| (hardest.clone(), step));
        for (coach, step) in listed.chain(path.iter().cloned()) {
            assert!(agrees(&step, &solution), "{}: {}", puzzle.rules, step.text());
            assert!(!step.technique().needs_uniqueness() || puzzle.rules.is_plain());
            assert!(step.lesson().region.is_subset(puzzle.rules.cells()));
            assert_teachable(&coach, &step);
            sums += check_arithmetic(&step.text());
            used.insert(step.technique());
        }
    }
    assert!(techniques(false).all(|technique| used.contains(&technique)), "{used:?}");
    assert!(used.len() > 30 && sums > 100, "{used:?}, {sums}");
}

#[test]
fn no_step_rules_out_any_of_several_solutions() {
    let mut count = 0;
    for mut puzzle in hard_puzzles() {
        let kept = puzzle.rules.cages().iter().copied().skip(6).collect();
        puzzle.rules = puzzle.rules.with_cages(kept).unwrap();
        for cell in puzzle.clues.filled().iter().take(2) {
            puzzle.clues.set(cell, None);
        }
        let solver = crate::solve::Solver::of(&puzzle.rules);
        let solutions = Vec::from_iter(solver.search(&puzzle.clues).take(50));
        let mut coach = Coach::new(&puzzle.clone().into(), false);
        let usual = Vec::from_iter(Technique::ALL.iter().copied().filter(|it| !it.is_forcing()));
        let mut steps = coach.all_of(&usual);
        steps.extend(std::iter::from_fn(|| coach.easiest_of(&usual).inspect(|it| coach.apply(it))));
        for step in steps {
            assert!(solutions.iter().all(|solution| agrees(&step, solution)), "{}", step.text());
        }
        count += usize::from(solutions.len() > 1);
    }
    assert!(count >= 6);
}

/// Against trying every choice of digits.
#[test]
fn a_sum_rules_out_exactly_the_candidates_that_cannot_meet_it() {
    fn mark_fitting(
        rest: sums::Equation,
        position: &Position,
        chosen: CandidateSet,
        fit: &mut CandidateSet,
    ) {
        let Some(cell) = rest.cells().first() else {
            *fit |= if rest.total() == 0 { chosen } else { CandidateSet::EMPTY };
            return;
        };
        for digit in position.options(cell) {
            if (chosen[digit] & position.layout().peers(cell)).is_empty() {
                let next = Candidate { cell, digit };
                mark_fitting(rest.given(next), position, chosen | next.into(), fit);
            }
        }
    }
    let path = path_of(&Puzzle { rules: killer(), clues: Grid::EMPTY });
    let mut differences = 0;
    for (Coach { position, .. }, _) in path.iter().step_by(25) {
        let rests = position.layout().sums().iter().map(|sum| sum.rest(position.grid()));
        for rest in rests.filter(|rest| (1..=4).contains(&rest.cells().len())) {
            let mut fit = CandidateSet::EMPTY;
            mark_fitting(rest, position, CandidateSet::EMPTY, &mut fit);
            assert_eq!(rest.misfits(position), position.shown_in(rest.cells()) - fit, "{rest}");
            differences += usize::from(rest.is_a_difference());
        }
    }
    assert!(differences > 0);
}

#[test]
fn an_empty_board_has_the_digits_and_cells_of_its_size() {
    for rules in other_rules() {
        let coach = Coach::new(&Board::default().under(rules.clone()), false);
        for cell in Cell::ALL {
            assert_eq!(coach.candidates(cell), rules.legal_digits(&Grid::EMPTY, cell));
        }
        assert!(!coach.is_broken() && !coach.is_finished());
    }
}

#[test]
fn a_cage_without_a_way_is_a_dead_end() {
    let rules = Rules::CLASSIC.with_cages(Vec::from_iter(Cage::new(cells("r1c1 r1c2"), Some(3))));
    let mut board = Board::default().under(rules.unwrap());
    board.set_clue(cell("r1c9"), Some(digit(2)));
    let coach = Coach::new(&board, false);
    assert_eq!(coach.dead_end().unwrap(), "No way is left to make the 3 cage at r1c1.");
    assert!(coach.next_step().is_none());
}

#[test]
fn a_chess_move_and_a_cage_are_named_where_they_are_the_reason() {
    let rules = "anti-knight".parse::<Rules>().unwrap();
    let rules = rules.with_cages(Vec::from_iter(Cage::new(cells("r3c3 r3c4 r4c4"), None)));
    let layout = layout::Layout::of(&rules.unwrap());
    let sights = sight::Sight::from_cell(&layout, cell("r3c3"), cells("r3c9 r4c4 r5c4"));
    let named = |(sight, seen): (_, CellSet)| (sight, crate::board::words::and(seen));
    assert_eq!(
        sight::sentence(cells("r3c3"), &Vec::from_iter(sights.into_iter().map(named)), " and "),
        "r3c3 shares row 3 with r3c9 and the cage at r3c3 with r4c4 \
         and is a knight's move from r5c4"
    );
}

#[test]
fn the_bank_writes_a_puzzle_as_it_reads_it() {
    for puzzle in techniques(false).flat_map(bank::puzzles) {
        assert_eq!(bank::notation::read(&bank::notation::write(&puzzle)), Some(puzzle));
    }
}

#[test]
fn the_examples_in_words() {
    let mut words = String::new();
    for technique in techniques(false) {
        let Specimen { puzzle, step, .. } = Specimen::example(technique);
        assert_eq!(Kind::of(&puzzle.rules), Kind::for_technique(technique));
        writeln!(words, "{technique} ({}): {}", step.score(), step.pointer().text).unwrap();
        for sentence in step.lesson().sentences {
            writeln!(words, "  {}", sentence.text).unwrap();
        }
    }
    insta::assert_snapshot!(words);
}
