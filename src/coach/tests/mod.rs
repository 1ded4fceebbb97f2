//! Examples of every technique, and properties of every step.

mod chains;
mod lessons;
mod other_rules;
mod pointers;
mod properties;

use std::fmt::Write;

use super::*;
use crate::board::Puzzle;
use crate::board::testing::{BOX_CONFLICT, CLASSIC, NO_SOLUTION, SOLVED, cell, digit, grid};
use crate::generate::{Kind, Symmetry, generate};
use crate::solve::Solutions;

/// A grid that can only go on by a unique rectangle or something harder.
const RECTANGLE: &str =
    "2946537187634815..815927643937148256482569371651372984376.1......9.3..67..8796.3.";

pub(super) fn coach_for(clues: &Grid) -> Coach {
    Coach::new(&Board::from(*clues), true)
}

pub(super) fn generated(level: Level, index: u64) -> Grid {
    generate(level, Symmetry::None, 9, index, &mut |tries| tries < 5000).unwrap()
}

/// Each position on the way through a puzzle, with the step taken from it.
pub(super) fn path(clues: &Grid) -> Vec<(Coach, Step)> {
    path_of(&(*clues).into())
}

pub(super) fn path_of(puzzle: &Puzzle) -> Vec<(Coach, Step)> {
    let mut coach = Coach::new(&puzzle.clone().into(), true);
    let advance = || {
        let (before, step) = (coach.clone(), coach.next_step()?);
        coach.apply(&step);
        Some((before, step))
    };
    std::iter::from_fn(advance).collect()
}

fn solution_of(clues: &Grid) -> Grid {
    answer_to(&(*clues).into())
}

fn answer_to(Puzzle { rules, clues }: &Puzzle) -> Grid {
    let Solutions::One(solution) = rules.solve(clues) else { panic!("{clues} is not proper") };
    solution
}

/// The techniques that a classic puzzle can need, or else the others.
fn techniques(are_classic: bool) -> impl Iterator<Item = Technique> {
    let all = Technique::ALL.iter().copied();
    all.filter(move |&technique| Kind::for_technique(technique).is_classic() == are_classic)
}

fn agrees(step: &Step, solution: &Grid) -> bool {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    step.placements().iter().all(is_true) && !step.removals().iter().any(is_true)
}

fn conclusion(step: &Step) -> String {
    let placed = step.placements().iter().map(|it| format!("{}={}", it.cell, it.digit));
    let removed = step.removals().iter().map(|it| format!("{}-{}", it.cell, it.digit));
    placed.chain(removed).collect::<Vec<_>>().join(" ")
}

fn examples() -> impl Iterator<Item = (Technique, Grid, &'static str)> {
    include_str!("examples.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (name, rest) = line.split_once(' ').unwrap();
        let (clues, expected) = rest.split_once(' ').unwrap();
        (Technique::named(name).unwrap(), grid(clues), expected)
    })
}

/// The first hint by this technique. If others always come first, its easiest step at the start.
fn example_step(technique: Technique, clues: &Grid) -> Step {
    let hint = path(clues).into_iter().map(|(_, step)| step).find(|it| it.technique() == technique);
    hint.or_else(|| coach_for(clues).easiest_of(&[technique])).unwrap()
}

/// Every example's step, and all the others of its position.
fn many_steps() -> impl Iterator<Item = (Coach, Step)> {
    examples().flat_map(|(technique, clues, _)| {
        let found = path(&clues).into_iter().find(|(_, step)| step.technique() == technique);
        let coach = found.map_or_else(|| coach_for(&clues), |(coach, _)| coach);
        let steps = [coach.all_of(&[technique]), coach.steps_now()].concat();
        steps.into_iter().map(move |step| (coach.clone(), step))
    })
}

#[test]
fn every_technique_finds_its_examples() {
    for (technique, clues, expected) in examples() {
        let step = example_step(technique, &clues);
        assert_eq!((step.technique(), conclusion(&step).as_str()), (technique, expected));
        assert!(agrees(&step, &solution_of(&clues)), "{technique} in {clues}");
    }
    for technique in techniques(true) {
        assert!(examples().any(|example| example.0 == technique), "no example of {technique}");
    }
}

#[test]
fn the_examples_in_words() {
    let mut words = String::new();
    for (technique, clues, _) in examples() {
        let step = example_step(technique, &clues);
        writeln!(words, "{technique} ({}): {}", step.score(), step.pointer().text).unwrap();
        let lesson = step.lesson();
        for text in lesson.sentences.into_iter().map(|it| it.text).chain(lesson.notation) {
            writeln!(words, "  {text}").unwrap();
        }
        writeln!(words, "  In short: {}", step.summary()).unwrap();
    }
    insta::assert_snapshot!(words);
}

#[test]
fn a_two_cell_empty_rectangle_is_also_a_turbot_fish() {
    let clues =
        grid("85.17.26.247896153.61.2578.516738942732649815498251376.8.51.62762..87591175962438");
    for technique in [Technique::TurbotFish, Technique::EmptyRectangle] {
        assert_eq!(conclusion(&coach_for(&clues).easiest_of(&[technique]).unwrap()), "r8c3-3");
    }
}

#[test]
fn a_hidden_rectangle_may_have_two_plain_corners() {
    let clues =
        grid("465712...287943165193865742718634529924157386356289471.4...8.1..7......4.3.4..25.");
    let coach = coach_for(&clues);
    let steps = coach.all_of(&[Technique::HiddenRectangle]);
    let is_plain = |step: &Step| coach.candidates(step.removals()[0].cell).len() == 2;
    assert!(steps.iter().any(is_plain));
}

#[test]
fn full_and_broken_grids_have_no_step() {
    for text in [SOLVED, BOX_CONFLICT, NO_SOLUTION] {
        let coach = coach_for(&grid(text));
        assert!(coach.next_step().is_none() && coach.all_of(Technique::ALL).is_empty());
        assert!(coach.steps_now().is_empty());
    }
}

#[test]
fn a_dead_end_is_named() {
    let without = |gone: &[(&str, u8)]| {
        let mut coach = coach_for(&grid(CLASSIC));
        for &(at, it) in gone {
            coach.remove(Candidate { cell: cell(at), digit: digit(it) });
        }
        coach.dead_end()
    };
    assert_eq!(without(&[]), None);
    assert_eq!(without(&[("r5c5", 5)]).unwrap(), "No candidate is left in r5c5.");
    assert_eq!(without(&[("r1c6", 8)]).unwrap(), "No place is left for 8 in column 6.");
}

#[test]
fn uniqueness_is_used_only_when_promised() {
    let board = Board::from(grid(RECTANGLE));
    let relies = |unique| {
        let steps = Coach::new(&board, unique).all_of(Technique::ALL);
        steps.iter().any(|step| step.technique().needs_uniqueness())
    };
    assert_eq!((relies(true), relies(false)), (true, false));
}

#[test]
fn notes_are_the_candidates_only_when_every_cell_has_some() {
    let mut board = Board::from(grid(CLASSIC));
    let noted = cell("r1c3");
    // The 5 is not legal there.
    board.set_notes(noted, [digit(4), digit(5)].into_iter().collect());
    assert_eq!(Coach::new(&board, true).candidates(noted).to_string(), "124");
    for other in Cell::ALL.into_iter().filter(|&other| other != noted) {
        board.set_notes(other, DigitSet::ALL);
    }
    assert_eq!(Coach::new(&board, true).candidates(noted).to_string(), "4");
}

#[test]
fn a_step_from_another_board_never_breaks_a_rule() {
    let mut coach = coach_for(&generated(Level::Easy, 0));
    for (_, step) in &path(&grid(CLASSIC)) {
        coach.apply(step);
    }
    assert!(coach.grid().is_valid());
}

#[test]
fn the_rating_is_that_of_the_first_hardest_step() {
    for (level, index) in Level::ALL.into_iter().flat_map(|level| (0..6).map(move |n| (level, n))) {
        let clues = generated(level, index);
        let steps = path(&clues);
        let (_, hardest) = steps.iter().rev().max_by_key(|(_, step)| step.score()).unwrap();
        let expected = Rating { level, score: hardest.score(), hardest: Some(hardest.technique()) };
        assert_eq!(rate(&clues.into()), expected);
    }
}

#[test]
fn rating_ends_when_full_or_stuck() {
    assert_eq!(
        rate(&grid(SOLVED).into()),
        Rating { level: Level::Easy, score: Score(0), hardest: None }
    );
    assert_eq!(
        rate(&Grid::EMPTY.into()),
        Rating { level: Level::Extreme, score: Score::TOP, hardest: None }
    );
}

#[test]
fn the_manual_names_every_technique_and_level() {
    let manual = include_str!("../../../docs/techniques.md");
    let names = Technique::ALL.iter().map(|it| it.name()).chain(Level::ALL.map(Level::name));
    for name in names {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
