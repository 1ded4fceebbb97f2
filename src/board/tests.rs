use proptest::prelude::*;

use super::testing::*;
use super::*;

fn rows(text: &str) -> Vec<Vec<char>> {
    text.chars().collect::<Vec<_>>().chunks(9).map(<[char]>::to_vec).collect()
}

/// The rules spelled out with loops: each conflict as (house, digit, cell indices).
fn naive_conflicts(values: &[u8]) -> Vec<(String, u8, Vec<usize>)> {
    let mut found = Vec::new();
    for kind in ["row", "column", "box"] {
        let house_of = |i: usize| match kind {
            "row" => i / 9,
            "column" => i % 9,
            _ => i / 27 * 3 + i % 9 / 3,
        };
        for house in 0..9 {
            for digit in 1..=9 {
                let cells: Vec<_> =
                    (0..81).filter(|&i| house_of(i) == house && values[i] == digit).collect();
                if cells.len() > 1 {
                    found.push((format!("{kind} {}", house + 1), digit, cells));
                }
            }
        }
    }
    found
}

/// The rule as a person applies it, cell by cell.
fn is_plainly_valid(grid: &Grid) -> bool {
    let mut seen_in = [DigitSet::EMPTY; House::ALL.len()];
    for cell in Cell::ALL {
        let Some(digit) = grid.get(cell) else { continue };
        for house in cell.houses() {
            if seen_in[house.index()].contains(digit) {
                return false;
            }
            seen_in[house.index()].insert(digit);
        }
    }
    true
}

#[test]
fn any_digit_twice_is_invalid_just_where_the_two_cells_are_peers() {
    for digit in Digit::ALL {
        for one in Cell::ALL {
            for other in Cell::ALL {
                let mut grid = Grid::EMPTY;
                grid.set(one, Some(digit));
                grid.set(other, Some(digit));
                assert_eq!(grid.is_valid(), !one.peers().contains(other), "{grid}");
            }
        }
        assert!(!grid(&digit.to_string().repeat(81)).is_valid());
    }
}

#[test]
fn peers_share_a_row_a_column_or_a_box() {
    for a in Cell::ALL {
        assert_eq!(a.peers().len(), 20);
        for b in a.peers() {
            assert!(a.row() == b.row() || a.column() == b.column() || a.block() == b.block());
        }
    }
}

#[test]
fn a_valid_board_need_not_be_solvable() {
    assert!(is_valid_sudoku(&rows(NO_SOLUTION)));
}

#[test]
fn box_conflicts_are_named() {
    let words: Vec<_> = grid(BOX_CONFLICT).conflicts().iter().map(Conflict::to_string).collect();
    assert_eq!(words, ["Two 3s in box 2: r2c4, r3c6", "Two 1s in box 3: r1c8, r3c9"]);
    assert!(!is_valid_sudoku(&rows(BOX_CONFLICT)));
}

#[test]
fn nine_of_a_digit_in_every_house_are_counted() {
    let conflicts = grid(&"9".repeat(81)).conflicts();
    assert_eq!(conflicts.len(), 27);
    assert!(conflicts.iter().all(|conflict| conflict.cells().count() == 9));
}

#[test]
fn other_characters_and_shapes_are_not_valid() {
    for symbol in ["0", " ", "x", "５", "٣"] {
        assert!(!is_valid_sudoku(&rows(&CLASSIC.replacen('.', symbol, 1))), "{symbol}");
    }
    let mut ragged = rows(&".".repeat(81));
    ragged[0].pop();
    ragged[1].push('.');
    assert!(!is_valid_sudoku(&ragged));
    for cells in [0, 72, 80, 90] {
        assert!(!is_valid_sudoku(&rows(&".".repeat(cells))));
    }
}

#[test]
fn a_cell_holds_a_clue_an_entry_or_notes() {
    let mut board = Board::from(grid(CLASSIC));
    board.set_entry(cell("r1c1"), None);
    board.set_notes(cell("r1c1"), DigitSet::ALL);
    assert_eq!(board, Board::from(grid(CLASSIC)));

    board.set_notes(cell("r1c3"), DigitSet::ALL);
    board.set_entry(cell("r1c3"), Some(digit(4)));
    assert!(board.has_entries() && !board.has_notes());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_plain_the_fast_and_a_naive_validator_agree(
        kept in 0..=100u8,
        rolls in prop::collection::vec(0..100u8, 81),
        typos in prop::collection::vec((0..81usize, 1..=9u8), 0..6),
    ) {
        let mut values = *grid(SOLVED).values();
        for (value, roll) in values.iter_mut().zip(rolls) {
            *value *= u8::from(roll < kept);
        }
        for (index, value) in typos {
            values[index] = value;
        }
        let grid = Grid::from_values(values).unwrap();
        let found: Vec<_> = grid
            .conflicts()
            .iter()
            .map(|c| (c.house().to_string(), c.digit().get(), c.cells().map(Cell::index).collect()))
            .collect();
        prop_assert_eq!(&found, &naive_conflicts(&values));
        prop_assert_eq!(grid.is_valid(), found.is_empty());
        prop_assert_eq!(grid.is_valid(), is_plainly_valid(&grid));
        prop_assert_eq!(is_valid_sudoku(&rows(&grid.to_string())), found.is_empty());
    }
}
