mod other_rules;
mod rebuild;

use super::*;

fn puzzle(level: Level, symmetry: Symmetry, seed: u64, index: u64) -> Grid {
    generate(level, symmetry, seed, index, &mut |tries| tries < 5000).unwrap()
}

#[test]
fn puzzles_are_proper_symmetric_and_of_their_level() {
    for level in Level::ALL {
        for symmetry in Symmetry::ALL {
            let puzzle = puzzle(level, symmetry, 1, 0);
            assert_eq!(count_solutions(&puzzle, 2), 1);
            assert_eq!(coach::rate(&puzzle.into()).level, level);
            let clues = puzzle.filled();
            assert!(clues.iter().all(|cell| clues.contains(symmetry.partner(cell, Size::Nine))));
            assert!(clues.len() >= clues_to_keep(level, &Rules::CLASSIC));
        }
    }
}

#[test]
fn a_seed_and_an_index_name_one_puzzle_for_good() {
    let easy = |seed, index| puzzle(Level::Easy, Symmetry::Rotational, seed, index);
    assert_eq!(
        easy(1, 0).to_string(),
        ".9.1...87..7..3.5.5137.8..63..8.4.9.7.......3.5.9.6..28..5.2934.3.4..6..96...7.1."
    );
    assert_ne!(easy(1, 0), easy(1, 1));
    assert_ne!(easy(1, 1), easy(2, 0));
}

#[test]
fn a_puzzle_for_a_technique_uses_it_and_nothing_harder() {
    for &technique in Technique::ALL {
        let puzzle = for_technique(technique, 1);
        assert_eq!(puzzle.rules.count_solutions(&puzzle.clues, 2), 1);
        let mut coach = coach::Coach::new(&puzzle.clone().into(), true);
        let (mut own, mut others) = (None, None);
        while let Some(step) = coach.next_step() {
            let hardest = if step.technique() == technique { &mut own } else { &mut others };
            *hardest = Some(step.score()).max(*hardest);
            coach.apply(&step);
        }
        assert!(own > others && coach.is_finished(), "{technique}: {puzzle:?}");
    }
}

#[test]
fn it_stops_when_told_to() {
    let mut asked = Vec::new();
    let made = generate(Level::Extreme, Symmetry::Mirror, 1, 0, &mut |tries| {
        asked.push(tries);
        tries < 2
    });
    assert_eq!((made, asked), (None, vec![0, 1, 2]));
}
