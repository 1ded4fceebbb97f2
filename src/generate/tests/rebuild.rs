//! Rebuilds the coach's bank of puzzles. The result depends on the code alone.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::*;

const PUZZLES_A_TECHNIQUE: usize = 20;
const MOST_TRIES: u64 = 400_000;
const PUZZLES_OF_OTHER_RULES: usize = 12;

/// Those that are learnt on classic puzzles, or else the others.
fn techniques(are_classic: bool) -> impl Iterator<Item = Technique> {
    let all = Technique::CURRICULUM.iter().copied();
    all.filter(move |&technique| Kind::for_technique(technique).is_classic() == are_classic)
}

/// The solution and the clues of the `index`th puzzle of the search.
fn random_puzzle(index: u64, level: Level) -> (Grid, Grid) {
    let mut dice = Dice::new([index, 0, 0, u64::MAX - 1]);
    let solution = full_grid(&mut dice);
    (solution, dig_classic(solution, level, Symmetry::None, &mut dice))
}

/// Adds clues that take away harder steps but leave the technique in use. A rare technique seldom
/// comes without harder ones, so this finds many times more puzzles than waiting for luck does.
fn softened(mut puzzle: Grid, solution: &Grid, technique: Technique) -> Option<Grid> {
    let harder_steps = |puzzle: &Grid| {
        let steps: Vec<_> = path::of(&(*puzzle).into(), technique).map(|(_, step)| step).collect();
        let is_used = steps.iter().any(|step| step.technique() == technique);
        is_used.then(|| steps.iter().filter(|step| !path::is_within(step, technique)).count())
    };
    let mut left = harder_steps(&puzzle)?;
    for cell in !puzzle.filled() {
        let mut easier = puzzle;
        easier.set(cell, solution.get(cell));
        if left > 0
            && let Some(fewer) = harder_steps(&easier).filter(|&count| count < left)
        {
            (puzzle, left) = (easier, fewer);
        }
    }
    path::peaks_at(&puzzle.into(), technique).then_some(puzzle)
}

fn puzzles_that_need_each() -> HashMap<Technique, Vec<Grid>> {
    let mut found: HashMap<_, _> = techniques(true).map(|it| (it, Vec::new())).collect();
    for index in 0..MOST_TRIES {
        let is_short = |technique: &Technique| found[technique].len() < PUZZLES_A_TECHNIQUE;
        let Some(easiest) = techniques(true).find(is_short) else { break };
        let (solution, puzzle) = random_puzzle(index, Level::of_technique(easiest));
        let used = path::of(&puzzle.into(), easiest).map(|(_, step)| step.technique());
        for technique in used.filter(is_short).collect::<HashSet<_>>() {
            found.entry(technique).or_default().extend(softened(puzzle, &solution, technique));
        }
    }
    found
}

#[test]
#[ignore = "takes minutes, and rewrites a source file"]
fn rebuild_the_bank() {
    let found = puzzles_that_need_each();
    let mut text = "# Written by `cargo test --lib rebuild_the_bank -- --ignored`.\n".to_owned();
    for technique in techniques(true) {
        let puzzles = &found[&technique];
        assert!(!puzzles.is_empty(), "no puzzle for {technique}");
        for it in puzzles {
            writeln!(text, "{} {it}", technique.name()).unwrap();
        }
    }
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/bank/puzzles.txt");
    std::fs::write(file, text).unwrap();
}

#[test]
#[ignore = "rewrites a source file"]
fn rebuild_the_puzzles_of_other_rules() {
    let mut text =
        "# Written by `cargo test --lib rebuild_the_puzzles_of_other_rules -- --ignored`.\n"
            .to_owned();
    for technique in techniques(false) {
        let dice = |seed| Dice::new([seed, 0, technique as u64, u64::MAX]);
        let made = (0..1000).filter_map(|seed| new_for_technique(technique, &mut dice(seed)));
        for puzzle in made.take(PUZZLES_OF_OTHER_RULES) {
            writeln!(text, "{} {}", technique.name(), bank::notation::write(&puzzle)).unwrap();
        }
    }
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/bank/other_rules.txt");
    std::fs::write(file, text).unwrap();
}
