use proptest::prelude::*;

use super::*;
use crate::board::testing::*;
use crate::board::{Digit, House};

fn with(digits: &[(&str, u8)]) -> Grid {
    let mut grid = Grid::EMPTY;
    for &(name, value) in digits {
        grid.set(cell(name), Digit::new(value));
    }
    grid
}

fn said(rules: &Rules, digits: &[(&str, u8)]) -> Vec<String> {
    rules.conflicts(&with(digits)).iter().map(ToString::to_string).collect()
}

fn caged(names: &str, sum: Option<usize>) -> Result<Rules, RulesError> {
    Rules::CLASSIC.with_cages(vec![Cage::new(cells(names), sum).unwrap()])
}

#[test]
fn classic_rules_have_the_classic_houses_and_peers_however_they_are_made() {
    assert_eq!(Rules::CLASSIC.houses(), House::ALL);
    assert!(Cell::ALL.into_iter().all(|cell| Rules::CLASSIC.peers(cell) == cell.peers()));
    let boxes = Cell::ALL.map(|cell| 8 - cell.block());
    assert!(Rules::CLASSIC.with_labels(&boxes).unwrap().is_classic());
    assert!(killer().without_cages().is_classic() && jigsaw().without_regions().is_classic());
}

#[test]
fn each_rule_has_its_conflict_in_words() {
    let named = |list: &str| list.parse::<Rules>().unwrap();
    let cage = caged("r3c3 r3c4 r4c4", Some(12)).unwrap();
    for (rules, digits, expected) in [
        (
            named("X"),
            &[("r1c9", 5), ("r9c1", 5)][..],
            "Two 5s on the diagonal from r1c9: r1c9, r9c1",
        ),
        (named("Hyper Sudoku"), &[("r2c2", 5), ("r4c4", 5)], "Two 5s in window 1: r2c2, r4c4"),
        (
            named("AntiKnight"),
            &[("r3c3", 5), ("r4c5", 5)],
            "Two 5s a knight's move apart: r3c3, r4c5",
        ),
        (named("anti-knight"), &[("r1c1", 5), ("r2c3", 5)], "Two 5s in box 1: r1c1, r2c3"),
        (named("anti-king"), &[("r3c4", 5), ("r4c3", 5)], "Two 5s a king's move apart: r3c4, r4c3"),
        (Rules::of_size(Size::Six), &[("r3c4", 5), ("r4c6", 5)], "Two 5s in box 4: r3c4, r4c6"),
        (cage.clone(), &[("r3c3", 5), ("r4c4", 5)], "Two 5s in the 12 cage at r3c3: r3c3, r4c4"),
        (
            cage.clone(),
            &[("r3c3", 5), ("r4c4", 8)],
            "A sum of 13 in the 12 cage at r3c3: r3c3, r4c4",
        ),
        (
            cage,
            &[("r3c3", 1), ("r3c4", 2), ("r4c4", 8)],
            "A sum of only 11 in the 12 cage at r3c3: r3c3, r3c4, r4c4",
        ),
    ] {
        assert_eq!(said(&rules, digits), [expected]);
    }
}

#[test]
fn rules_that_make_no_sense_are_refused_with_the_cause() {
    let six = Rules::of_size(Size::Six);
    let twice = [("r1c1 r1c2", 3), ("r1c2 r1c3", 4)]
        .map(|(at, sum)| Cage::new(cells(at), Some(sum)).unwrap());
    for (rules, cause) in [
        ("diagonal, thermo".parse(), "\"thermo\" is not a known rule"),
        (six.with_extras(&[Extra::Windoku]), "windoku is for 9×9 only, not 6×6"),
        (six.with_labels(REGIONS.as_bytes()), "a label to 81 cells, but a 6×6 board has 36"),
        (
            Rules::CLASSIC.with_labels(REGIONS.replacen('2', "1", 1).as_bytes()),
            "r1c1 has 10 cells instead of 9",
        ),
        (
            six.with_cages(Vec::from_iter(Cage::new(cells("r6c6 r6c7"), None))),
            "is outside the 6×6 board",
        ),
        (Rules::CLASSIC.with_cages(twice.into()), "r1c2 is in two cages"),
        (
            caged("r1c1 r1c2", Some(18)),
            "the 18 cage at r1c1 is impossible: with 2 cells, a sum is 3 to 17",
        ),
    ] {
        let error = rules.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn what_is_implied_holds_in_a_solution() {
    for rules in other_rules() {
        let solution = rules.solve(&Grid::EMPTY).any().unwrap();
        let digits = |cells: CellSet| {
            let mut digits = Vec::from_iter(cells.iter().filter_map(|cell| solution.get(cell)));
            digits.sort_unstable();
            digits
        };
        let sum = |cells| digits(cells).iter().map(|it| isize::from(it.get())).sum::<isize>();
        assert!(rules.hidden_houses().iter().all(|it| digits(it.cells()) == Digit::ALL));
        assert!(
            rules.leftovers().iter().all(|it| digits(it.of_the_lines) == digits(it.of_the_regions))
        );
        assert!(rules.balances().iter().all(|it| sum(it.innies) - sum(it.outies) == it.difference));
        assert_eq!(rules.leftovers().is_empty(), !rules.has_regions());
        assert_eq!(rules.balances().is_empty(), !rules.has_cages());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_grid_is_valid_exactly_when_it_has_no_conflict_to_show(
        rules in prop::sample::select(other_rules()),
        digits in prop::collection::vec((0..81usize, 0..9usize), 0..9),
    ) {
        let mut grid = Grid::EMPTY;
        for (position, digit) in digits {
            let cell = rules.size().cell_at(position % rules.size().cell_count()).unwrap();
            grid.set(cell, Some(Digit::at(digit % rules.side())));
        }
        let has_a_twin = |cell: Cell| rules.peers(cell).iter().any(|it| grid.get(it) == grid.get(cell));
        let twins: CellSet = grid.filled().iter().filter(|&cell| has_a_twin(cell)).collect();
        let conflicts = rules.conflicts(&grid);
        let repeats = conflicts.iter().filter(|it| it.digit().is_some());
        prop_assert_eq!(repeats.flat_map(AnyConflict::cells).collect::<CellSet>(), twins);
        prop_assert_eq!(rules.is_valid(&grid), conflicts.is_empty());
    }
}
