use proptest::prelude::*;

use super::*;
use crate::board::testing::*;
use crate::board::{Cell, Grid, Rules, Size};

/// The keys as someone would type them: `/` is Enter, after a row of any length.
fn tape(keys: &str) -> Tape {
    let rows: Vec<String> = if keys.contains('/') {
        keys.split_inclusive('/').map(str::to_owned).collect()
    } else {
        keys.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row).into()).collect()
    };
    Tape::parse(Size::Nine, &rows.join(" ")).unwrap()
}

fn found(keys: &str, puzzle: Option<&str>, suspicion: Suspicion) -> Vec<Mending> {
    let (tape, puzzle) = (tape(keys), puzzle.map(grid));
    find_slips(
        Typing { rules: &Rules::CLASSIC, tape: &tape, puzzle: puzzle.as_ref(), is_counted: true },
        suspicion,
    )
}

fn said(keys: &str, puzzle: Option<&str>) -> String {
    let (lead, alternatives) = Mending::describe(&found(keys, puzzle, Suspicion::Likely));
    format!("{lead} {}", alternatives.join("; ")).trim().to_owned()
}

fn without(keys: &str, at: usize, count: usize) -> String {
    format!("{}{}", &keys[..at], &keys[at + count..])
}

fn doubling(keys: &str, at: usize, count: usize) -> String {
    format!("{}{}", &keys[..at + count], &keys[at..])
}

/// The solution with two mistakes, in r2c5 and r7c2.
fn paper() -> String {
    format!("{}3{}2{}", &SOLVED[..13], &SOLVED[14..55], &SOLVED[56..])
}

#[test]
fn each_kind_of_slip_is_named_among_two_mistakes_with_or_without_the_puzzle() {
    for puzzle in [None, Some(CLASSIC)] {
        assert_eq!(said(&without(&paper(), 21, 1), puzzle), "A key seems to be missing at r3c4.");
        assert_eq!(said(&doubling(&paper(), 40, 1), puzzle), "A key seems to be doubled at r5c5.");
        assert_eq!(said(&doubling(&paper(), 27, 9), puzzle), "Row 4 seems to be doubled.");
        let stray = format!("{}1{}", &paper()[..30], &paper()[30..]);
        assert_eq!(said(&stray, puzzle), "There seems to be a key too many at r4c4.");
        assert_eq!(
            said(&without(&doubling(&paper(), 66, 1), 21, 1), puzzle),
            "A key seems to be missing at r3c4. A key seems to be doubled at r8c4."
        );
        assert_eq!(said(&paper(), puzzle), "");
    }
}

#[test]
fn only_clues_can_tell_which_row_of_a_band_is_missing() {
    assert_eq!(said(&without(SOLVED, 27, 9), Some(CLASSIC)), "Row 4 seems to be missing.");
    for row in 0..9 {
        let mut rows: Vec<usize> = found(&without(SOLVED, 9 * row, 9), None, Suspicion::Likely)
            .iter()
            .map(|mending| mending.slips[0].first.row())
            .collect();
        rows.sort();
        assert_eq!(rows, Vec::from_iter(row / 3 * 3..row / 3 * 3 + 3));
    }
    assert!(said(&without(SOLVED, 27, 9), None).ends_with("tell where: row 4; row 5; row 6"));
}

#[test]
fn a_blank_too_few_or_too_many_in_a_puzzle_is_placed_within_its_run() {
    assert_eq!(
        said(&without(CLASSIC, 22, 1), None),
        "A key seems to be missing between r3c4 and r3c7."
    );
    assert_eq!(
        said(&doubling(CLASSIC, 22, 1), None),
        "A key seems to be doubled between r3c4 and r3c7."
    );
}

#[test]
fn against_a_puzzle_a_slip_is_clear_within_a_few_keys() {
    for at in 0..70 {
        for keys in
            [without(SOLVED, at, 1), doubling(SOLVED, at, 1), without(SOLVED, at / 9 * 9, 9)]
        {
            assert!(
                !found(&keys[..(at + 6).min(keys.len())], Some(CLASSIC), Suspicion::Clear)
                    .is_empty(),
                "{keys}"
            );
        }
    }
}

#[test]
fn no_part_of_a_flawless_copy_interrupts_the_typist() {
    let swapped = SOLVED.replacen("46", "64", 1);
    for (keys, puzzle) in
        [(&*paper(), None), (&paper(), Some(CLASSIC)), (&swapped, None), (CLASSIC, None)]
    {
        for typed in 1..=81 {
            assert_eq!(found(&keys[..typed], puzzle, Suspicion::Clear), [], "{}", &keys[..typed]);
        }
    }
}

#[test]
fn any_number_of_rows_ended_by_enter_are_mended_each_on_its_own() {
    let mut rows: Vec<String> = (0..9).map(|row| SOLVED[9 * row..9 * row + 9].to_owned()).collect();
    (rows[1], rows[4], rows[7]) =
        (doubling(&rows[1], 2, 1), without(&rows[4], 3, 1), doubling(&rows[7], 0, 1));
    for puzzle in [None, Some(CLASSIC)] {
        let best = &found(&(rows.join("/") + "/"), puzzle, Suspicion::Clear)[0];
        assert_eq!(best.tape.digits().differences(&grid(SOLVED)), best.gaps());
        assert_eq!(best.gaps().single(), Some(cell("r5c4")));
    }
}

#[test]
fn a_hopeless_grid_is_not_explained_by_slips() {
    for keys in ["123456789".repeat(9), "5".repeat(81)] {
        assert_eq!((said(&keys, None), said(&keys, Some(CLASSIC))), Default::default());
    }
}

/// Each other order: what is said of it, and the cells of the paper that its keys are for.
fn other_orders() -> Vec<(String, Vec<Vec<usize>>)> {
    let lines = |cell: fn(usize, usize) -> usize| -> Vec<Vec<usize>> {
        (0..9).map(|line| (0..9).map(|at| cell(line, at)).collect()).collect()
    };
    let rows = lines(|row, at| 9 * row + at);
    let mut pen_only = rows.clone();
    for row in &mut pen_only {
        row.retain(|&at| CLASSIC.as_bytes()[at] == b'.');
    }
    let typed = |how: &str| format!("The answer seems to be typed {how}.");
    let mut orders = vec![
        (typed("by columns"), lines(|column, at| 9 * at + column)),
        (typed("by boxes"), lines(|it, at| it / 3 * 27 + it % 3 * 3 + at / 3 * 9 + at % 3)),
        (typed("without the clues"), pen_only),
    ];
    for (upper, lower) in [(0, 1), (3, 4), (2, 6), (0, 8), (7, 8)] {
        let mut swapped = rows.clone();
        swapped.swap(upper, lower);
        orders.push((format!("Rows {} and {} seem to be swapped.", upper + 1, lower + 1), swapped));
    }
    orders
}

fn keys_for(paper: &str, lines: &[Vec<usize>], end_of_line: &str) -> String {
    let line = |cells: &Vec<usize>| String::from_iter(cells.iter().map(|&at| &paper[at..=at]));
    lines.iter().map(|cells| line(cells) + end_of_line).collect()
}

#[test]
fn each_other_order_is_named_and_mended_on_a_full_or_half_solved_paper_with_or_without_enter() {
    let half = |(at, key)| if at % 2 == 0 && &CLASSIC[at..=at] == "." { '.' } else { key };
    let full = format!("{}1{}5{}", &SOLVED[..3], &SOLVED[4..29], &SOLVED[30..]);
    for paper in [full.clone(), full.char_indices().map(half).collect()] {
        for (words, lines) in other_orders() {
            for end_of_line in ["", "/"] {
                let keys = keys_for(&paper, &lines, end_of_line);
                assert_eq!(said(&keys, Some(CLASSIC)), words, "{keys}");
                let best = &found(&keys, Some(CLASSIC), Suspicion::Clear)[0];
                assert_eq!((best.tape.digits(), best.gaps().len()), (grid(&paper), 0), "{keys}");
            }
        }
    }
}

#[test]
fn an_unfinished_copy_in_another_order_leaves_just_the_rest_to_be_typed() {
    for (words, lines) in &other_orders()[..3] {
        let keys = keys_for(SOLVED, lines, "");
        for typed in 12..keys.len() {
            let mendings = found(&keys[..typed], Some(CLASSIC), Suspicion::Clear);
            let rest = lines.iter().flatten().skip(typed).map(|&at| Cell::at(at));
            assert_eq!(mendings[0].gaps(), rest.collect(), "{}", &keys[..typed]);
            assert_eq!(mendings[0].tape.digits().differences(&grid(SOLVED)), mendings[0].gaps());
            let (lead, _) = Mending::describe(&mendings[..1]);
            assert!(lead.starts_with(words), "{lead}");
            assert_eq!(lead.contains("Finish it that way"), words.contains("typed by"));
        }
    }
}

#[test]
fn a_grid_holds_its_puzzles_clues_in_any_order_and_another_puzzles_in_none() {
    for (_, lines) in other_orders().iter().filter(|(words, _)| !words.contains("clues")) {
        let answer = grid(&keys_for(SOLVED, lines, ""));
        assert_eq!(fewest_miscopied_clues(Size::Nine, &grid(CLASSIC), &answer), 0);
        assert!(fewest_miscopied_clues(Size::Nine, &grid(NO_SOLUTION), &answer) > 8);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_row_is_missed_in_the_last_band_only_if_the_other_bands_fit(
        row in 0..9usize,
        spoiled in prop::sample::subsequence(Vec::from_iter(0..72usize), 0..=12),
    ) {
        let mut keys = without(SOLVED, 9 * row, 9).into_bytes();
        for &at in &spoiled {
            keys[at] = b'1' + (keys[at] - b'0') % 9;
        }
        let keys = String::from_utf8(keys).unwrap();
        let is_last_row = |mending: &Mending| mending.slips[0].first == cell("r9c1");
        let names_last_row = found(&keys, None, Suspicion::Likely).iter().any(is_last_row);
        if row < 3 {
            prop_assert!(!names_last_row, "{keys}");
        } else if row >= 6 && spoiled.len() <= 2 {
            prop_assert!(names_last_row, "{keys}");
        }
    }

    #[test]
    fn a_tape_stays_well_formed_whatever_is_done_to_it(
        edits in prop::collection::vec((0..6u8, 0..100usize), 0..40),
    ) {
        let mut tape = tape(&CLASSIC[..50]);
        for (edit, position) in edits {
            let cell = Cell::at(position % 81);
            match edit {
                0 => tape.set(position, crate::board::Content::Entry(digit(5))),
                1 => tape.insert(cell),
                2 => tape.remove(cell),
                3 => tape.insert_row(cell.row()),
                4 => tape.remove_row(cell.row()),
                _ => tape.end_row(position / 9, &[]),
            }
            prop_assert_eq!(&Tape::parse(Size::Nine, &tape.to_string()), &Some(tape.clone()));
        }
        for puzzle in [None, Some(&grid(CLASSIC))] {
            for mending in find_slips(Typing { rules: &Rules::CLASSIC, tape: &tape, puzzle, is_counted: true }, Suspicion::Likely) {
                prop_assert!(mending.tape != tape && mending.tape.digits() != Grid::EMPTY);
            }
        }
    }
}

#[test]
fn a_slip_is_found_and_mended_at_every_size_and_under_any_rules() {
    for rules in other_rules() {
        let (size, side) = (rules.size(), rules.side());
        let solution = rules.solve(&Grid::EMPTY).any().unwrap();
        let clues = solution.without(rules.cells().iter().step_by(5));
        let keys = size.text_of(&solution);
        for (typed, kind) in [
            (doubling(&keys, side + 1, 1), "doubled-key"),
            (doubling(&keys, side, side), "doubled-row"),
        ] {
            let rows = Vec::from_iter(typed.as_bytes().chunks(side).map(String::from_utf8_lossy));
            let tape = &Tape::parse(size, &rows.join(" ")).unwrap();
            let typing = Typing { rules: &rules, tape, puzzle: Some(&clues), is_counted: true };
            let mending = &find_slips(typing, Suspicion::Likely)[0];
            assert_eq!(
                (mending.slips[0].kind.name(), mending.tape.digits()),
                (kind, solution),
                "{rules}"
            );
        }
    }
}
