//! No verdict claims more than is certain.

use proptest::prelude::*;

use super::*;
use crate::board::testing::*;
use crate::board::{Board, Cage, Cell, Content, Digit, Size};
use crate::coach::bank::notation;

/// Half solved and typed without `+`. The pen digits in r1c7, r1c8 and r5c8 are wrong.
const ASTRAY: &str =
    "21845936747638..9.95376.8.4749.1..8.18297.43.3658241798.1...74.6241379585.7.48..1";

/// The classic puzzle with these digits on it, of which some are doubtful.
fn photo(digits: &Grid, doubtful: &[Cell]) -> State {
    let doubt = |&cell: &Cell| Doubt { cell, runner_up: Content::Empty };
    let mut doubts = Vec::from_iter(doubtful.iter().map(doubt));
    doubts.sort_by_key(|doubt| doubt.cell);
    doubts.dedup();
    State { doubts, ..Board::with_entries(&grid(CLASSIC), digits).into() }
}

fn with(base: &str, changes: &[(&str, u8)]) -> Grid {
    let mut changed = grid(base);
    for &(name, value) in changes {
        changed.set(cell(name), Digit::new(value));
    }
    changed
}

#[test]
fn a_paper_that_only_doubts_keep_from_its_solution_is_solved_if() {
    let doubtful = ["r1c3", "r2c2", "r4c7", "r9c1"].map(cell);
    let check = Check::of(&photo(&with(SOLVED, &[("r4c7", 9), ("r9c1", 0)]), &doubtful));
    assert_eq!(check.account()[0], "Solved, if r4c7 is a 4 and r9c1 is a 3.");
    assert_eq!(check.proviso().deciding_cells(), ["r4c7", "r9c1"].map(cell).into_iter().collect());
    assert!(!check.is_certain() && check.cells().is_empty());
}

#[test]
fn sure_mistakes_and_doubtful_cells_are_listed_apart() {
    let paper = with(SOLVED, &[("r1c3", 1), ("r4c7", 9)]);
    let check = Check::of(&photo(&paper, &[cell("r4c7"), cell("r9c1")]));
    let account = [
        "1 entry is wrong, and 1 doubtful cell may be.",
        "Wrong: r1c3.",
        "Doubtful: r4c7 was read as a 9, but may be blank.",
    ];
    assert_eq!(check.account(), account);
    assert!(!check.is_certain());
    assert!(Check::of(&photo(&paper, &[cell("r9c1")])).is_certain());
}

#[test]
fn a_solution_is_not_certain_while_a_digit_is_in_doubt() {
    let mut state = photo(&grid(SOLVED), &[cell("r1c3")]);
    let check = Check::of(&state);
    let words = check.proviso().solved_as_read_in_words().unwrap();
    assert_eq!((words.as_str(), check.is_certain()), ("Solved, if r1c3 was read right.", false));
    state.doubts[0].runner_up = Content::Clue(digit(4));
    assert!(Check::of(&state).is_certain());
}

#[test]
fn a_doubtful_clue_that_the_solution_needs_leaves_no_entry_certainly_wrong() {
    let clues = Vec::from_iter(grid(CLASSIC).filled().iter().take(12));
    let check = Check::of(&photo(&with(SOLVED, &[("r9c1", 4)]), &clues));
    assert!(matches!(check.proviso(), Proviso::Unclear(_)), "{check:?}");
    assert!(check.account().iter().all(|line| !line.starts_with("Wrong:")));
}

/// Nothing but a doubtful clue in r1c1.
fn lone_doubt(rules: Rules, value: u8) -> State {
    let mut board = Board::default().under(rules);
    board.set_clue(Cell::FIRST, Some(digit(value)));
    State { doubts: vec![Doubt { cell: Cell::FIRST, runner_up: Content::Empty }], ..board.into() }
}

#[test]
fn a_board_with_a_solution_is_not_called_wrong_however_long_the_search() {
    let scattered = "abbbbbcdceefgbbhchefffgbcdceeijjhhkcfifijdhdcijjjdddkklifimmnkkljljmnnnnllmmnmnkk:\
        5,44,31,33,27,33,5,23,37,43,41,25,24,34";
    let slow = notation::read(&format!("{} cages={scattered}", Grid::EMPTY)).unwrap().rules;
    for rules in [Rules::CLASSIC, jigsaw(), killer(), slow] {
        let check = Check::of(&lone_doubt(rules, 5));
        assert_eq!(*check.proviso(), Proviso::ReadRight(CellSet::only(Cell::FIRST)));
    }
}

#[test]
fn doubtful_cells_are_not_blamed_where_no_grid_fits_the_rules() {
    let cage = |names| Cage::new(cells(names), Some(3)).unwrap();
    let mut miscopied = killer().cages().to_vec();
    miscopied[0] = miscopied[0].with_sum(Some(9));
    for rules in [
        Rules::of_size(Size::Four).with_labels(b"1112222133443344"),
        Rules::CLASSIC.with_cages(vec![cage("r9c1 r9c2"), cage("r9c3 r9c4")]),
        Rules::CLASSIC.with_cages(miscopied),
    ] {
        let check = Check::of(&lone_doubt(rules.unwrap(), 1));
        assert_eq!(*check.proviso(), Proviso::None);
        assert_eq!(check.headline(), check.as_read().extent());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_misreading_of_a_doubtful_cell_is_held_against_a_right_paper(
        misread in prop::collection::vec((0..81usize, 0..10u8), 1..8),
        blank in prop::collection::vec(0..81usize, 0..3),
    ) {
        let mut state = photo(&grid(SOLVED), &Vec::from_iter(misread.iter().map(|it| Cell::at(it.0))));
        for index in blank.iter().flat_map(|&first| (first..81).step_by(4)) {
            state.board.set_entry(Cell::at(index), None);
        }
        for &(index, value) in &misread {
            let role = if state.board.is_clue(Cell::at(index)) { Content::Clue } else { Content::Entry };
            state.board.set_content(Cell::at(index), Digit::new(value).map_or(Content::Empty, role));
        }
        for check in [Check::of(&state), Check::of_an_answer(&grid(CLASSIC).into(), &state).unwrap()] {
            let check = check.without_slips();
            prop_assert!(check.diagnosis().repairs().is_empty(), "{check:?}");
            prop_assert!(!check.is_certain() || check.as_read().repairs().is_empty());
            let mut mended = state.digits();
            for (cell, digit) in check.proviso().solved_if() {
                mended.set(cell, Some(digit));
            }
            prop_assert!(!blank.is_empty() || Board::from(mended).is_solved());
        }
    }
}

#[test]
fn nothing_is_called_wrong_until_it_is_known_which_digits_are_printed() {
    let mistakes: CellSet = ["r1c7", "r1c8", "r5c8"].map(cell).into_iter().collect();
    let mut state = State::from(Board::from(grid(ASTRAY)));
    let mut questions = 0;
    while let Some(asked) = most_telling_cell(&state) {
        let check = Check::of(&state).without_slips();
        let words = [check.account(), Vec::from_iter(check.diagnosis().remedy())].concat();
        assert!(words.iter().all(|it| !it.starts_with("Wrong:") && !it.starts_with("Fix:")));
        assert!(!check.is_certain());
        state.tell_role(asked, !mistakes.contains(asked));
        questions += 1;
    }
    let check = Check::of(&state);
    assert!(check.is_certain() && questions <= 8, "{questions}");
    assert_eq!(check.cells(), mistakes);
}

#[test]
fn the_questions_end_when_the_printed_digits_themselves_conflict() {
    let mut state = State::from(Board::from(with(SOLVED, &[("r1c3", 5)])));
    for name in ["r1c1", "r1c3"] {
        assert!(most_telling_cell(&state).is_some());
        state.tell_role(cell(name), true);
    }
    assert_eq!(most_telling_cell(&state), None);
    assert!(!Check::of(&state).is_certain());
}

#[test]
fn many_mistakes_of_one_kind_are_named_as_a_pattern() {
    let words = |paper: &Grid| Check::of(&photo(paper, &[])).account()[1].clone();
    let swapped = SOLVED.replace('4', "x").replace('8', "4").replace('x', "8");
    let expected = "Wrong: the 4s and 8s are swapped in 11 cells (";
    assert!(words(&grid(&swapped)).starts_with(expected), "{}", words(&grid(&swapped)));
    let row = with(SOLVED, &[("r1c3", 6), ("r1c4", 8), ("r1c6", 9), ("r1c7", 4)]);
    assert_eq!(words(&row), "Wrong: four cells of row 1 (r1c3, r1c4, r1c6 and r1c7).");
}
