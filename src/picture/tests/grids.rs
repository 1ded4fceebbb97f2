//! Which grids of a page are read, in what order, and which are refused.

use super::studio::{
    BLACK, Easel, REGULAR, WHITE, blank, centre, read_all, read_one, renamed, warped,
};
use crate::board::testing::{CLASSIC, SOLVED, grid};
use crate::board::{Cell, Grid};
use crate::picture::PictureError;
use crate::picture::find::{Borders, Finding, Search};
use crate::picture::geometry::Point;
use crate::picture::raster::Photo;

fn clues(page: &Photo) -> Vec<Grid> {
    read_all(page).unwrap().iter().map(|reading| *reading.board.clues()).collect()
}

#[test]
fn several_grids_come_in_reading_order_whichever_way_up_the_page_is() {
    let puzzles: Vec<Grid> = (0..6).map(|step| renamed(&grid(CLASSIC), step)).collect();
    // A whole cell apart, so that all six lie on one lattice.
    let mut page = blank(588, 868, WHITE);
    for (index, puzzle) in puzzles.iter().enumerate() {
        let [x, y] = [index % 2, index / 2].map(|place| 28.0 + 280.0 * place as f32);
        Easel::new(&mut page, x, y, 28.0).puzzle(puzzle);
    }
    assert_eq!(clues(&page), puzzles);
    assert_eq!(clues(&warped(&page, 868, 588, |p| Point::new(p.y, 868.0 - p.x))), puzzles);
}

#[test]
fn yesterdays_answer_and_a_grid_that_is_cut_off_are_left_out() {
    let mut page = blank(640, 620, WHITE);
    Easel::new(&mut page, 20.0, 20.0, 40.0).puzzle(&grid(CLASSIC));
    Easel::new(&mut page, 405.0, 20.0, 40.0).puzzle(&renamed(&grid(CLASSIC), 1));
    Easel::new(&mut page, 20.0, 405.0, 22.0).puzzle(&grid(SOLVED));
    assert_eq!(clues(&page), [grid(CLASSIC)]);
}

#[test]
fn yesterdays_answer_does_not_stand_in_for_a_puzzle_that_is_cut_off() {
    let mut page = blank(540, 420, WHITE);
    Easel::new(&mut page, 15.0, 20.0, 22.0).puzzle(&grid(SOLVED));
    Easel::new(&mut page, 250.0, 20.0, 40.0).puzzle(&grid(CLASSIC));
    assert_eq!(read_all(&page), Err(PictureError::CutOff));
}

#[test]
fn a_grid_may_touch_the_edges_but_not_lose_a_row_or_a_column() {
    let framed = |x: f32, y: f32, side: usize| {
        let mut page = blank(side, side, WHITE);
        Easel::new(&mut page, x, y, 32.0).puzzle(&grid(CLASSIC));
        page
    };
    assert_eq!(clues(&framed(0.0, 0.0, 288)), [grid(CLASSIC)]);
    for (x, y) in [(-30.0, 40.0), (40.0, -64.0), (110.0, 40.0), (40.0, 170.0)] {
        assert_eq!(read_all(&framed(x, y, 370)), Err(PictureError::CutOff), "at {x}, {y}");
    }
}

#[test]
fn a_strip_of_about_a_cells_width_round_the_grid_is_not_taken_for_cells() {
    for strip in [0.7, 0.85, 1.0, 1.2] {
        let mut page = blank(400, 400, WHITE);
        let mut easel = Easel::new(&mut page, 56.0, 56.0, 32.0);
        easel.puzzle(&grid(CLASSIC));
        let (near, far) = (-strip, 9.0 + strip);
        let corners = [(near, near), (far, near), (far, far), (near, far), (near, near)];
        for ends in corners.windows(2) {
            easel.line(ends[0], ends[1], 0.05, BLACK);
        }
        for at in [0.0, 1.0, 2.0, 3.0] {
            easel.line((at, 9.0), (at, far), 0.025, BLACK);
        }
        let reading = read_one(&page);
        assert_eq!((reading.board, reading.doubts), (grid(CLASSIC).into(), Vec::new()), "{strip}");
    }
}

#[test]
fn other_sizes_are_refused_by_name() {
    for (box_width, box_height) in [(2, 2), (3, 2), (4, 2), (5, 2), (4, 3), (4, 4)] {
        let size = box_width * box_height;
        let mut page = blank(28 * size + 120, 28 * size + 120, WHITE);
        let mut easel = Easel::new(&mut page, 60.0, 60.0, 28.0);
        easel.rule(box_width, box_height, BLACK);
        for (row, column) in (0..size * size).map(|i| (i / size, i % size)) {
            let value = (row * box_width + row / box_height + column) % size + 1;
            if value <= 9 && (row * 5 + column * 3) % 7 < 4 {
                let centre = Point::new(column as f32 + 0.5, row as f32 + 0.5);
                easel.digit(value as u8, centre, 0.5, REGULAR, BLACK);
            }
        }
        assert_eq!(read_all(&page), Err(PictureError::OtherSize(size, size)));
    }
}

#[test]
fn a_blank_grid_is_refused() {
    let mut page = blank(320, 320, WHITE);
    Easel::new(&mut page, 16.0, 16.0, 32.0).puzzle(&Grid::EMPTY);
    assert_eq!(read_all(&page), Err(PictureError::NoDigits));
}

#[test]
fn a_killers_cages_are_refused_or_warned_of() {
    let killer = |digits: &Grid| {
        let mut page = blank(480, 480, WHITE);
        let mut easel = Easel::new(&mut page, 24.0, 24.0, 48.0);
        easel.puzzle(digits);
        for cell in Cell::ALL.into_iter().filter(|cell| cell.column() % 3 == 0) {
            let (x, y) = (cell.column() as f32 + 0.1, cell.row() as f32 + 0.1);
            easel.digit(7, Point::new(x + 0.1, y + 0.13), 0.16, REGULAR, BLACK);
            for dash in (0..20).map(|dash| dash as f32 * 0.14) {
                for side in [0.0, 0.8] {
                    easel.line((x + dash, y + side), (x + dash + 0.06, y + side), 0.02, BLACK);
                }
                for side in [0.0, 2.8].into_iter().filter(|_| dash < 0.8) {
                    easel.line((x + side, y + dash), (x + side, y + dash + 0.06), 0.02, BLACK);
                }
            }
        }
        page
    };
    assert_eq!(read_all(&killer(&Grid::EMPTY)), Err(PictureError::Cages));
    assert!(read_one(&killer(&grid(CLASSIC))).warnings[0].contains("cages"));
}

#[test]
fn a_jigsaws_regions_are_warned_of() {
    let mut page = blank(400, 400, WHITE);
    let mut easel = Easel::new(&mut page, 20.0, 20.0, 40.0);
    easel.digits(&grid(CLASSIC), REGULAR, BLACK);
    for (line, step) in (0..90).map(|i| (i / 9, i % 9)) {
        let is_heavy = line % 9 == 0 || (line + step / 2) % 3 == 0;
        let (at, from, width) = (line as f32, step as f32, if is_heavy { 0.09 } else { 0.025 });
        easel.line((at, from), (at, from + 1.0), width, BLACK);
        easel.line((from, at), (from + 1.0, at), width, BLACK);
    }
    assert!(read_one(&page).warnings[0].contains("regions"));
}

#[test]
fn a_table_of_digits_is_not_a_sudoku() {
    let mut page = blank(400, 400, WHITE);
    let table = Grid::from_values(std::array::from_fn(|i| (i * i % 7 + 1) as u8)).unwrap();
    Easel::new(&mut page, 20.0, 20.0, 40.0).digits(&table, REGULAR, BLACK);
    assert_eq!(read_all(&page), Err(PictureError::NoGrid));
}

#[test]
fn cells_may_be_tall_or_wide() {
    for (width, height) in [(1.0, 1.9), (1.0, 2.4), (2.2, 1.0)] {
        let side = |cell: f32| (30.0 * (9.0 * cell + 2.0)) as usize;
        let mut page = blank(side(width), side(height), WHITE);
        let mut easel = Easel::new(&mut page, 30.0, 30.0, 30.0);
        for line in 0..10 {
            let (at, weight) = (line as f32, if line % 3 == 0 { 0.09 } else { 0.04 });
            easel.line((at * width, 0.0), (at * width, 9.0 * height), weight, BLACK);
            easel.line((0.0, at * height), (9.0 * width, at * height), weight, BLACK);
        }
        for cell in grid(CLASSIC).filled().iter() {
            let middle = Point::new(centre(cell).x * width, centre(cell).y * height);
            easel.digit(grid(CLASSIC).values()[cell.index()], middle, 0.65, REGULAR, BLACK);
        }
        assert_eq!(clues(&page), [grid(CLASSIC)], "{width} by {height}");
    }
}

#[test]
fn digits_may_fill_their_cells() {
    for (height, weight) in [(0.82, REGULAR), (0.7, 0.27)] {
        for (paper, ink) in [(WHITE, BLACK), (BLACK, WHITE)] {
            let mut page = blank(400, 400, paper);
            let mut easel = Easel::new(&mut page, 20.0, 20.0, 40.0);
            easel.rule(3, 3, ink);
            for cell in grid(CLASSIC).filled().iter() {
                let value = grid(CLASSIC).values()[cell.index()];
                easel.digit(value, centre(cell), height, weight, ink);
            }
            assert_eq!(clues(&page), [grid(CLASSIC)], "{height} tall, {weight} thick, {ink:?}");
        }
    }
}

#[test]
fn no_part_of_a_larger_grid_is_read_however_it_is_ruled() {
    for (thin, thick) in [(20, 20), (215, 20), (240, 20), (240, 200)] {
        let mut page = blank(490, 490, WHITE);
        let mut easel = Easel::new(&mut page, 5.0, 5.0, 30.0);
        for line in 0..=16 {
            let (at, colour) = (line as f32, [if line % 4 == 0 { thick } else { thin }; 3]);
            easel.line((at, 0.0), (at, 16.0), 0.035, colour);
            easel.line((0.0, at), (16.0, at), 0.035, colour);
        }
        for index in (0..256).filter(|index| index * index % 23 < 11) {
            let middle = Point::new((index % 16) as f32 + 0.5, (index / 16) as f32 + 0.5);
            easel.digit((index * index * index % 31 % 9 + 1) as u8, middle, 0.55, REGULAR, BLACK);
        }
        assert!(read_all(&page).is_err(), "lines of {thin} and {thick}");
    }
}

#[test]
fn no_part_of_a_larger_grid_is_read_however_few_of_its_digits_clash() {
    for (side, box_rows, one_in) in [(12, 3, 2), (12, 3, 4), (16, 4, 2), (16, 4, 4)] {
        let mut page = blank(36 * (side + 2), 36 * (side + 2), WHITE);
        let (mut easel, end) = (Easel::new(&mut page, 36.0, 36.0, 36.0), side as f32);
        for line in 0..=side {
            let (at, width) =
                (line as f32, |span: usize| if line % span == 0 { 0.06 } else { 0.03 });
            easel.line((at, 0.0), (at, end), width(4), [170; 3]);
            easel.line((0.0, at), (end, at), width(box_rows), [170; 3]);
        }
        for index in (0..side * side).filter(|index| index * index * index % 29 % one_in == 0) {
            let (row, column) = (index / side, index % side);
            let middle = Point::new(column as f32 + 0.5, row as f32 + 0.5);
            match ((row % box_rows * 4 + row / box_rows + column) % side + 1) as u8 {
                value @ ..10 => easel.digit(value, middle, 0.45, REGULAR, BLACK),
                value => {
                    for (digit, x) in [(1, -0.17), (value % 9, 0.17)] {
                        easel.digit(digit, middle + Point::new(x, 0.0), 0.45, REGULAR, BLACK);
                    }
                }
            }
        }
        assert!(read_all(&page).is_err(), "{side} cells a side, one in {one_in} filled");
    }
}

#[test]
fn lines_that_go_on_past_the_border_are_warned_of_only_if_digits_do_too() {
    for has_digits in [false, true] {
        let mut page = blank(480, 480, WHITE);
        let mut easel = Easel::new(&mut page, 96.0, 96.0, 32.0);
        for at in (-2..=11).map(|line| line as f32) {
            easel.line((at, -2.0), (at, 11.0), 0.025, BLACK);
            easel.line((-2.0, at), (11.0, at), 0.025, BLACK);
        }
        easel.puzzle(&grid(CLASSIC));
        for value in (1..=4).filter(|_| has_digits) {
            easel.digit(value, Point::new(9.5, 4.5 + f32::from(value)), 0.5, REGULAR, BLACK);
        }
        let reading = read_one(&page);
        assert_eq!(reading.board.clues(), &grid(CLASSIC));
        assert_eq!(reading.warnings.iter().any(|it| it.contains("larger")), has_digits);
    }
}

#[test]
fn every_grid_of_a_crowded_page_is_found() {
    let mut page = blank(1010, 1010, WHITE);
    let corner = |index: usize| Point::new((index % 6) as f32, (index / 6) as f32) * 166.0;
    for Point { x, y } in (0..36).map(corner) {
        Easel::new(&mut page, x + 14.0, y + 14.0, 16.0).rule(3, 3, BLACK);
    }
    let findings = Search::new(&page.grey(), 1, Borders::Dark).by_lines();
    for middle in (0..36).map(|index| corner(index) + Point::new(86.0, 86.0)) {
        let is_there = |it: &Finding| matches!(it, Finding::Grid(grid) if grid.mesh.outline().contains(middle));
        assert!(findings.iter().any(is_there), "{middle:?}");
    }
}
