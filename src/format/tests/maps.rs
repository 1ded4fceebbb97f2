//! Small grids, and grids with a map of regions or cages.

use super::*;
use crate::board::testing::{CAGES, REGIONS, jigsaw, killer};
use crate::board::{Grid, Size};

fn lines(cells: &str, pattern: &str) -> String {
    rows(cells, pattern, ".").concat()
}

fn lettered() -> String {
    REGIONS.bytes().map(|label| char::from(label - b'1' + b'A')).collect()
}

fn sums() -> String {
    let sum = |cage: &crate::board::Cage| {
        let label = char::from(CAGES.as_bytes()[cage.cells().first().unwrap().index()]);
        format!("{label}={} ", cage.sum().unwrap())
    };
    killer().cages().iter().map(sum).collect::<String>() + "\n"
}

/// A game of this size with clues, an entry, notes and an empty last row.
fn small_game(size: Size) -> Board {
    let rules = Rules::of_size(size);
    let solution = rules.solve(&Grid::EMPTY).any().unwrap();
    let is_blank = |cell: &Cell| cell.index().is_multiple_of(2) || cell.row() + 1 == size.side();
    let clues = solution.without(rules.cells().iter().filter(is_blank));
    let mut board = Board::from(clues).under(rules);
    board.set_entry(cell("r1c1"), solution.get(cell("r1c1")));
    board.set_notes(cell("r1c3"), DigitSet::from_iter([digit(1), digit(3)]));
    board
}

#[test]
fn small_boards_read_back_from_every_form_alone_and_together() {
    use Size::*;
    for format in Format::ALL {
        for sizes in
            [&[Four][..], &[Six], &[Eight], &[Four; 9], &[Six; 3], &[Eight, Nine, Four, Six]]
        {
            let boards = Vec::from_iter(sizes.iter().map(|&size| small_game(size)));
            let written =
                boards.iter().map(|board| format.write(&Record::new(board.clone(), None)));
            let text = String::from_iter(written);
            let items = with_any_rules(&text);
            assert_eq!(
                items.len(),
                boards.len(),
                "{:?} from\n{text}",
                Vec::from_iter(items.iter().map(summary))
            );
            for (item, board) in items.into_iter().zip(&boards) {
                let record = item.unwrap_or_else(|error| panic!("{error} from\n{text}"));
                let read = record.board();
                assert_eq!(
                    (read.digits(), read.rules()),
                    (board.digits(), board.rules()),
                    "{text}"
                );
                assert!(read == board || format.loses(board).is_some(), "{text}");
            }
        }
    }
}

#[test]
fn small_grids_as_people_write_them() {
    let four = Board::from(Size::Four.grid_from("1..4.2....3.4..1").unwrap())
        .under(Rules::of_size(Size::Four));
    for text in [
        "4\n1 0 0 4\n0 2 0 0\n0 0 3 0\n4 0 0 1\n",
        "Easy\n1 . | . 4\n. 2 | . .\n---------\n. . | 3 .\n4 . | . 1\n",
        "1. .4\n.2 ..\n\n.. 3.\n4. .1\n",
        "1;;;4\n;2;;\n;;3;\n4;;;1\n;;;\n",
        "1,,,4,\n,2,,,\n,,3,,\n4,,,1,\n,,,,\n,,,,\n",
        "| | | | |\n|-|-|-|-|\n|1| | |4|\n| |2| | |\n| | |3| |\n|4| | |1|\n",
        "1..4.2....3.4..1 Easy",
        "[1,0,0,4,0,2,0,0,0,0,3,0,4,0,0,1]",
    ] {
        is_board(text, &four);
    }
    is_faulty("1..4\n.2.\n..3.\n4..1\n", "line 2, column 4: row 2 of this 4×4 board has 3 cells");
    is_faulty("1..4\n.7..\n..3.\n4..1\n", "r2c2 holds 7, but a 4×4 board has only 1-4");
    is_faulty(&"1..4\n".repeat(7), "7 rows do not make whole 4×4 boards");
    let items = with_any_rules("1..4\n.2.\n..3.\n4..1\n\n1..4\n.2..\n..3.\n4..1\n");
    assert!(matches!(&items[..], [Err(_), Ok(last)] if *last.board() == four));

    let band = "1.|..|.6\n".repeat(3);
    let tall = with_any_rules(&format!("{band}--+--+--\n{band}")).remove(0).unwrap();
    assert_eq!(tall.board().rules().region_labels().unwrap()[..12], *"112233112233");
}

#[test]
fn a_map_of_regions_belongs_to_the_grid_beside_it() {
    let from_zero = String::from_iter(REGIONS.bytes().map(|label| char::from(label - 1)));
    let (grid, board) = (lines(CLASSIC, "c c c c c c c c c"), classic_under(jigsaw()));
    for labels in [REGIONS, &from_zero, &lettered()] {
        for text in [
            format!("9\n{grid}\n{}", lines(labels, "c c c c c c c c c")),
            format!("{grid}Irregular\n{}", lines(labels, "ccccccccc")),
            format!("{}\n{grid}", lines(labels, "c,c,c,c,c,c,c,c,c")),
            format!("{CLASSIC}\n{labels}\n"),
            format!("{labels}\n{CLASSIC}\n"),
            format!("{CLASSIC}{labels}\n"),
            format!("{labels} {CLASSIC}\n"),
        ] {
            is_board(&text, &board);
            let thrice = with_any_rules(&[&*text; 3].join("\n"));
            assert_eq!(
                Vec::from_iter(thrice.iter().map(summary)),
                [0; 3].map(|_| summary(&thrice[0])),
                "{text}"
            );
        }
        is_board(
            &format!(r#"{{"puzzle": "{CLASSIC}", "type": "jigsaw", "regions": "{labels}"}}"#),
            &board,
        );
        is_board(&format!("id,puzzle,regions\n7,{CLASSIC},{labels}"), &board);
    }
    is_board(&format!("Monday {CLASSIC} {REGIONS}"), &board);
}

#[test]
fn a_faulty_map_takes_its_grid_with_it_and_no_other() {
    let (grid, map) = (lines(CLASSIC, "ccccccccc"), lines(REGIONS, "ccccccccc"));
    is_faulty(
        &format!("{grid}\n{}", map.replacen('1', "2", 1)),
        "line 11: in this map, the region",
    );
    is_faulty(&format!("{grid}\n{}", &lines(&lettered(), "ccccccccc")[..80]), "8 whole rows");
    let items = with_any_rules(&format!("{}\n{map}\n{grid}", &grid[1..]));
    assert!(matches!(&items[..], [Err(_), Ok(last)] if last.board().rules().is_classic()));
    assert!(only(&map).warnings()[0].contains("no grid for it"));
    let stripes = "123456789".repeat(9);
    assert_eq!(read(format!("{CLASSIC}\n{stripes}")), [CLASSIC, &stripes]);
}

#[test]
fn a_map_of_cages_has_its_sums_below() {
    let (grid, map) = (lines(CLASSIC, "ccccccccc"), lines(CAGES, "ccccccccc"));
    let beside =
        String::from_iter(grid.lines().zip(map.lines()).map(|(a, b)| format!("{a} {b}\n")));
    let named = String::from_iter(killer().cages().iter().map(|cage| {
        let cells = Vec::from_iter(cage.cells().iter().map(|cell| cell.to_string()));
        format!("{}={}\n", cage.sum().unwrap(), cells.join("+"))
    }));
    for text in [
        format!("{beside}{}", sums()),
        format!("{grid}\nCages\n{map}\nSums:\n{}", sums().replace(' ', "\n")),
        format!("{CLASSIC}\n{CAGES}\n{}", sums().replace(' ', ", ")),
        format!("{grid}{named}"),
    ] {
        is_board(&text, &classic_under(killer()));
        assert_eq!(with_any_rules(&text.repeat(2)).iter().flatten().count(), 2, "{text}");
    }
    is_board(&format!("{map}{}", sums()), &Board::default().under(killer()));
    is_faulty(&beside, "no sums");
    is_faulty(
        &format!("{beside}{}", sums().split_once(' ').unwrap().1),
        "cage 'a' of this map has no sum",
    );
    is_faulty(&format!("{beside}Z=4 {}", sums()), "line 10, column 1: the map has no cage 'Z'");
    is_classic(format!("Easy\nHard\nEvil\nMild\n{grid}r1c3=4\n"));
}

#[test]
fn cages_may_be_numbered() {
    let rules = killer();
    let number = |cell| rules.cages().iter().position(|cage| cage.cells().contains(cell)).unwrap();
    let sums =
        rules.cages().iter().enumerate().map(|(at, it)| format!("{at}={} ", it.sum().unwrap()));
    let sums = String::from_iter(sums);
    for (separator, gap) in [(" ", "\n"), (" ", ""), (",", "\n")] {
        let row = |cells: &[Cell]| {
            Vec::from_iter(cells.iter().map(|&cell| number(cell).to_string())).join(separator)
                + "\n"
        };
        let (grid, map) =
            (lines(CLASSIC, "ccccccccc"), String::from_iter(Cell::ALL.chunks(9).map(row)));
        is_board(&format!("{grid}{gap}{map}{gap}{sums}"), &classic_under(rules.clone()));
        is_faulty(&format!("{grid}{gap}{map}"), "no sums");
    }
}

#[test]
fn a_faulty_cage_is_never_left_out() {
    for faulty in ["10=r1c3+r1c", "10=r1c+r1c4", "10=r1c3,r1c4", "1000=r1c3+r1c4", "r1c3+r1c4=1O"] {
        for grid in [format!("{CLASSIC}\n"), lines(CLASSIC, "ccccccccc")] {
            is_faulty(&format!("{grid}{faulty}\n8=r1c1+r1c2\n"), "is not a cage");
            is_faulty(&format!("{grid}8=r1c1+r1c2\n{faulty}\n"), "is not a cage");
        }
    }
}
