mod other_rules;

use proptest::prelude::*;

use super::*;
use crate::board::testing::*;
use crate::board::{Board, Cell, CellSet, Digit, Grid, Rules};

/// Plain backtracking, for boards with few solutions.
fn naive_count(mut grid: Grid) -> u64 {
    let Some(cell) =
        (!grid.filled()).iter().min_by_key(|&cell| Rules::CLASSIC.legal_digits(&grid, cell).len())
    else {
        return u64::from(grid.is_valid());
    };
    let digits = Rules::CLASSIC.legal_digits(&grid, cell);
    let with = |digit| {
        grid.set(cell, Some(digit));
        naive_count(grid)
    };
    digits.iter().map(with).sum()
}

fn is_solvable(grid: &Grid) -> bool {
    count_solutions(grid, 1) == 1
}

fn changed(text: &str, changes: &[(&str, u8)]) -> Grid {
    let mut grid = grid(text);
    for &(name, value) in changes {
        grid.set(cell(name), Digit::new(value));
    }
    grid
}

fn diagnose(grid: Grid) -> Diagnosis {
    Diagnosis::of(&Board::from(grid))
}

/// Turns the digit of each of these cells into a different one.
fn mistyped(mut grid: Grid, typos: &[(Cell, usize)]) -> Grid {
    for &(cell, shift) in typos {
        grid.set(cell, grid.get(cell).map(|digit| Digit::at((digit.index() + shift) % 9)));
    }
    grid
}

fn typos(
    text: &str,
    count: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Vec<(Cell, usize)>> + use<> {
    let cells = prop::sample::subsequence(grid(text).filled().iter().collect::<Vec<_>>(), count);
    (cells, prop::collection::vec(1..9usize, 81))
        .prop_map(|(cells, shifts)| cells.into_iter().zip(shifts).collect())
}

#[test]
fn every_status_is_told_apart() {
    assert_eq!(status(&grid(BOX_CONFLICT)), Status::Invalid);
    assert_eq!(status(&grid(NO_SOLUTION)), Status::Unsolvable);
    assert_eq!(status(&Grid::EMPTY), Status::Multiple);
    assert_eq!(status(&grid(CLASSIC)), Status::Unique);
    assert_eq!(status(&grid(SOLVED)), Status::Solved);
    assert_eq!(solve(&grid(CLASSIC)), Solutions::One(grid(SOLVED)));
    assert_eq!(count_solutions(&Grid::EMPTY, 0), 0);
    assert_eq!(count_solutions(&Grid::EMPTY, 5000), 5000);
}

#[test]
fn sparse_boards_that_lose_a_plain_search_get_their_status() {
    let dead_end =
        ".9....2434.2.....9.8..3...7.................6.5......2.............5........1.8..";
    assert_eq!(status(&grid(dead_end)), Status::Unsolvable);
    let open = "....74.......1..........4........5........9.......16...1..2..8......3..28....51..";
    assert_eq!(count_solutions(&grid(open), 2000), 2000);
}

#[test]
fn a_swap_is_called_a_swap() {
    let diagnosis = diagnose(changed(SOLVED, &[("r1c3", 6), ("r1c4", 4)]));
    assert_eq!(diagnosis.extent().unwrap(), "At least 2 digits are wrong.");
    assert_eq!(diagnosis.whereabouts().unwrap(), "Likeliest: r1c3 and r1c4 are swapped.");
}

#[test]
fn every_tie_is_listed() {
    // r4c6, r4c9, r5c6 and r5c9 hold 1 and 3 either way round; this swaps only the upper pair.
    let diagnosis = diagnose(changed(SOLVED, &[("r4c6", 3), ("r4c9", 1)]));
    assert_eq!(
        diagnosis.whereabouts().unwrap(),
        "Likeliest, one of 2: r4c6 and r4c9 are swapped; or r5c6 and r5c9 are swapped."
    );
}

#[test]
fn a_hopeless_grid_is_given_up() {
    assert_eq!(diagnose(grid(&"123456789".repeat(9))), Diagnosis::TooMuchWrong);
    assert_eq!(diagnose(grid(&"5".repeat(81))), Diagnosis::TooMuchWrong);
}

#[test]
fn an_almost_full_answer_is_repaired_like_a_full_one() {
    let diagnosis = diagnose(changed(SOLVED, &[("r1c1", 0), ("r5c5", 9), ("r9c9", 1)]));
    assert_eq!(
        diagnosis.remedy().unwrap(),
        "Likeliest fix: r5c5 should be 5, not 9; r9c9 should be 9, not 1."
    );
    let diagnosis = diagnose(changed(SOLVED, &[("r1c1", 0), ("r9c9", 1)]));
    assert_eq!(diagnosis.remedy().unwrap(), "Likeliest fix: r9c9 should be 9, not 1.");
}

#[test]
fn wrong_entries_are_found_though_they_break_no_rule() {
    let mut board = Board::from(grid(CLASSIC));
    board.set_entry(cell("r1c4"), Some(digit(6)));
    assert_eq!(Diagnosis::of(&board), Diagnosis::Sound);
    board.set_entry(cell("r1c3"), Some(digit(1)));
    let diagnosis = Diagnosis::of(&board);
    assert_eq!(diagnosis.extent().unwrap(), "1 entry is wrong.");
    assert_eq!(diagnosis.whereabouts().unwrap(), "Wrong: r1c3.");
    assert_eq!(diagnosis.remedy().unwrap(), "Fix: r1c3 should be 4, not 1.");
}

#[test]
fn a_clue_in_the_next_cell_is_moved_back_first() {
    let moved = diagnose(changed(CLASSIC, &[("r2c1", 0), ("r2c2", 6)]));
    assert_eq!(moved.repairs()[0].instructions(), "move the 6 from r2c2 to r2c1");
}

#[test]
fn a_half_typed_board_gets_its_smallest_contradiction() {
    let diagnosis = diagnose(grid(NO_SOLUTION));
    let Diagnosis::Contradiction(contradiction) = &diagnosis else { panic!("{diagnosis:?}") };
    let kept = |cells: CellSet| {
        let mut part = Grid::EMPTY;
        for cell in cells {
            part.set(cell, grid(NO_SOLUTION).get(cell));
        }
        part
    };
    assert!(!is_solvable(&kept(contradiction.cells)));
    let clues: Vec<Cell> = grid(NO_SOLUTION).filled().iter().collect();
    for choice in (0..1u32 << clues.len())
        .filter(|bits| bits.count_ones() as usize == contradiction.cells.len() - 1)
    {
        let cells =
            clues.iter().enumerate().filter(|(n, _)| choice >> n & 1 == 1).map(|(_, &cell)| cell);
        assert!(is_solvable(&kept(cells.collect())));
    }
}

#[test]
fn several_solutions_show_where_they_differ() {
    let diagnosis =
        diagnose(changed(SOLVED, &[("r4c6", 0), ("r4c9", 0), ("r5c6", 0), ("r5c9", 0)]));
    assert_eq!(
        diagnosis.whereabouts().unwrap(),
        "The solutions differ in r4c6, r4c9, r5c6 and r5c9."
    );
}

#[test]
fn a_missed_clue_is_guessed_from_the_pattern() {
    let words = diagnose(changed(CLASSIC, &[("r3c8", 0)])).whereabouts().unwrap();
    assert!(words.ends_with("A clue in r3c8 would make the pattern symmetric."), "{words}");
}

#[test]
fn two_missed_clues_are_named_and_every_open_cell_is_marked() {
    let puzzle = changed(CLASSIC, &[("r3c8", 0), ("r1c1", 0)]);
    let diagnosis = diagnose(puzzle);
    let count = count_solutions(&puzzle, 1000);
    assert!(diagnosis.extent().unwrap().starts_with(&format!("There are {count} solutions")));
    assert!(
        diagnosis
            .whereabouts()
            .unwrap()
            .ends_with("Clues in r1c1 and r3c8 would make the pattern symmetric.")
    );
    let fitting = |cell: Cell| {
        Digit::ALL.into_iter().filter(move |&digit| {
            let mut tried = puzzle;
            tried.set(cell, Some(digit));
            is_solvable(&tried)
        })
    };
    let open = (!puzzle.filled()).iter().filter(|&cell| fitting(cell).count() > 1);
    assert_eq!(diagnosis.cells(), open.collect());
}

#[test]
fn what_all_ties_share_is_said_once() {
    let diagnosis = diagnose(changed(SOLVED, &[("r1c1", 9), ("r4c6", 3), ("r4c9", 1)]));
    assert_eq!(
        diagnosis.whereabouts().unwrap(),
        "Likeliest: r1c1, and one of 2 more: r4c6 and r4c9 are swapped; or r5c6 and r5c9 are swapped."
    );
    assert_eq!(diagnosis.remedy().unwrap().matches("r1c1").count(), 1);
}

#[test]
fn a_half_solved_grid_without_roles_has_wrong_digits_and_no_wrong_clue() {
    let mut half = grid(CLASSIC);
    for cell in Cell::ALL.into_iter().step_by(2) {
        half.set(cell, grid(SOLVED).get(cell));
    }
    let diagnosis = diagnose(changed(&half.to_string(), &[("r1c3", 1), ("r9c1", 2)]));
    assert_eq!(diagnosis.extent().unwrap(), "At least 2 digits are wrong.");
    assert!(diagnosis.repairs().iter().any(|repair| repair.applied_to(&half) == half));
}

#[test]
fn entries_vouch_for_the_clue_that_they_were_made_for() {
    for wrong in grid(CLASSIC).filled() {
        let board = Board::with_entries(&mistyped(grid(CLASSIC), &[(wrong, 3)]), &grid(SOLVED));
        if let Diagnosis::MistypedClue(repairs) = Diagnosis::of(&board) {
            assert_eq!(repairs[0].wrong_cells().single(), Some(wrong));
        }
    }
}

#[test]
fn many_conflicts_are_not_put_down_to_two_digits() {
    let diagnosis = diagnose(grid(&format!("{}{}", "1122".repeat(5), ".".repeat(61))));
    assert!(diagnosis.extent().unwrap().ends_with("Start from the conflicts."));
    assert_eq!(diagnosis.whereabouts(), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_agree_with_plain_backtracking(
        blanks in prop::sample::subsequence(Cell::ALL.to_vec(), 30..=50),
        typos in typos(SOLVED, 0..=1),
    ) {
        let mut board = mistyped(grid(SOLVED), &typos);
        for &cell in &blanks {
            board.set(cell, None);
        }
        let expected = if board.is_valid() { naive_count(board) } else { 0 };
        prop_assert_eq!(count_solutions(&board, u64::MAX), expected);
    }

    #[test]
    fn up_to_six_wrong_cells_are_repaired_in_the_fewest_changes(typos in typos(SOLVED, 1..=6)) {
        let board = mistyped(grid(SOLVED), &typos);
        let diagnosis = diagnose(board);
        let size = diagnosis.repairs()[0].changes().len();
        let mended: Vec<Grid> = diagnosis.repairs().iter().map(|repair| repair.applied_to(&board)).collect();
        prop_assert!(mended.iter().all(|m| status(m) == Status::Solved && m.differences(&board).len() == size));
        prop_assert!(size < typos.len() || mended.contains(&grid(SOLVED)));
    }

    #[test]
    fn a_mistyped_clue_is_among_the_suspects(typos in typos(CLASSIC, 1..=1)) {
        let board = mistyped(grid(CLASSIC), &typos);
        prop_assume!(!is_solvable(&board));
        let mended: Vec<Grid> = diagnose(board).repairs().iter().map(|repair| repair.applied_to(&board)).collect();
        prop_assert!(mended.contains(&grid(CLASSIC)));
        prop_assert!(mended.iter().all(|puzzle| status(puzzle) == Status::Unique));
    }
}
