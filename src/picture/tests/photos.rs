//! Print and handwriting, on the sample photo and on changed copies of it.

use std::sync::LazyLock;

use super::studio::{Easel, decoded, read, read_one, warped};
use crate::board::testing::{CLASSIC, SOLVED, cell, digit, grid};
use crate::board::{Cell, CellSet, Content, Doubt, Grid};
use crate::picture::geometry::{Point, Quad};
use crate::picture::raster::Photo;
use crate::picture::stats::best;
use crate::picture::{Thumbnail, revised, workbench};

const SAMPLE: &[u8] = include_bytes!("../../../assets/photo.jpg");
const SIDE: usize = 510;

/// At half its size.
static PHOTO: LazyLock<Photo> =
    LazyLock::new(|| warped(&decoded(SAMPLE).unwrap(), SIDE, SIDE, |point| point * 2.0));

static CELLS: LazyLock<[Quad; 81]> = LazyLock::new(|| {
    let points = workbench::find(SAMPLE).unwrap().map(|[x, y]| Point::new(x, y) * 0.5);
    Cell::ALL.map(|cell| Quad([0, 1, 11, 10].map(|i| points[10 * cell.row() + cell.column() + i])))
});

/// The solution, with two mistakes.
fn written() -> Grid {
    let (mut digits, solution) = (grid(SOLVED), grid(SOLVED));
    digits.set(cell("r5c2"), solution.get(cell("r5c3")));
    digits.set(cell("r5c3"), solution.get(cell("r5c2")));
    digits
}

fn assert_read(photo: &Photo, what: &str) {
    let board = read_one(photo).board;
    assert_eq!((*board.clues(), *board.digits()), (grid(CLASSIC), written()), "{what}");
}

/// With one cell showing what another shows.
fn copied(from: Cell, to: Cell) -> Photo {
    let (from, to) = (CELLS[from.index()], CELLS[to.index()]);
    let shift = from.centre() - to.centre();
    let shift = Point::new(shift.x.round(), shift.y.round());
    warped(&PHOTO, SIDE, SIDE, |point| if to.contains(point) { point + shift } else { point })
}

#[test]
fn the_sample_is_read_with_its_mistakes_and_no_doubt_of_a_usual_digit() {
    let [reading] = read(SAMPLE).unwrap().try_into().unwrap();
    assert_eq!((*reading.board.clues(), *reading.board.digits()), (grid(CLASSIC), written()));
    // The writer bars every other 7, and flags some 1s.
    let unbarred = Doubt { cell: cell("r5c7"), runner_up: Content::Entry(digit(1)) };
    assert!(reading.doubts.iter().all(|doubt| *doubt == unbarred), "{:?}", reading.doubts);
    assert_eq!(reading.warnings, [""; 0]);
}

#[test]
fn any_turn_is_read_upright() {
    let middle = Point::new(0.5, 0.5) * SIDE as f32;
    for degrees in [25.0_f32, 90.0, 135.0, 180.0, 260.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turned = warped(&PHOTO, 620, 620, |point| {
            let Point { x, y } = point - Point::new(310.0, 310.0);
            middle + Point::new(x * cos - y * sin, x * sin + y * cos)
        });
        assert_read(&turned, &format!("{degrees}°"));
    }
}

#[test]
fn slant_curl_and_shadow_do_not_matter() {
    let slanted = |p: Point| Point::new(255.0 + (p.x - 255.0) * (1.3 - p.y / 1400.0), p.y);
    assert_read(&warped(&PHOTO, SIDE, SIDE, slanted), "slanted");
    let curled = |p: Point| Point::new(p.x, p.y + 16.0 * (p.x / 90.0).sin());
    assert_read(&warped(&PHOTO, SIDE, SIDE, curled), "curled");
    let light = |x: usize, y: usize| ((x as f32 + y as f32 / 2.0 - 350.0) / 20.0).clamp(0.35, 1.0);
    let shaded = |x, y| PHOTO.get(x, y).map(|channel| (f32::from(channel) * light(x, y)) as u8);
    assert_read(&Photo::from_fn(SIDE, SIDE, shaded), "shaded");
}

#[test]
fn a_wrong_digit_is_read_as_it_is_in_pen_or_in_print() {
    for (from, to) in [("r1c3", "r1c4"), ("r9c1", "r9c2"), ("r3c5", "r4c4"), ("r1c1", "r1c2")] {
        let (from, to) = (cell(from), cell(to));
        let board = read_one(&copied(from, to)).board;
        assert_eq!(board.content(to), board.content(from));
        assert_eq!(Vec::from_iter(board.digits().differences(&written()).iter()), [to]);
    }
}

#[test]
fn two_digits_on_top_of_each_other_are_doubtful() {
    let to = cell("r1c4");
    let [one, other] = ["r1c3", "r1c9"].map(|from| copied(cell(from), to));
    let darker = |x, y| [0, 1, 2].map(|c| one.get(x, y)[c].min(other.get(x, y)[c]));
    let reading = read_one(&Photo::from_fn(SIDE, SIDE, darker));
    let doubt = reading.doubts.iter().find(|doubt| doubt.cell == to).unwrap();
    assert_ne!(doubt.runner_up, reading.board.content(to));
    assert!(!matches!(doubt.runner_up, Content::Clue(_)));
}

#[test]
fn thumbnails_are_upright_and_dark_on_light_whatever_the_picture() {
    let far_corner = Point::new(1.0, 1.0) * SIDE as f32;
    let odd = warped(&PHOTO, SIDE, SIDE, |point| far_corner - point).map(|pixel| pixel.map(|c| !c));
    let (plain, odd) = (read_one(&PHOTO).cells, read_one(&odd).cells);
    assert_eq!((plain.len(), odd.len()), (81, 81));
    for (Thumbnail(plain), Thumbnail(odd)) in plain.iter().zip(&odd) {
        let difference: usize =
            plain.iter().zip(odd).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(difference < 12 * plain.len());
        assert!(plain.iter().filter(|&&pixel| pixel > 200).count() > plain.len() / 2);
    }
}

/// Every fourth entry.
fn some_entries() -> impl Iterator<Item = Cell> {
    (!grid(CLASSIC).filled()).iter().step_by(4)
}

#[test]
fn a_digit_that_is_crossed_out_is_gone_or_doubtful() {
    let zigzag = (0..9).map(|i| (0.25 + 0.5 * (i % 2) as f32, 0.22 + 0.07 * i as f32)).collect();
    let strikes: [Vec<Vec<(f32, f32)>>; 3] = [
        vec![zigzag],
        vec![vec![(0.2, 0.2), (0.8, 0.8)], vec![(0.8, 0.2), (0.2, 0.8)]],
        vec![vec![(0.1, 0.7), (0.8, 0.15)], vec![(0.2, 0.85), (0.9, 0.3)]],
    ];
    for strokes in strikes {
        let mut photo = PHOTO.clone();
        let mut easel = Easel::new(&mut photo, 0.0, 0.0, 1.0);
        for cell in some_entries() {
            for stroke in &strokes {
                let path = stroke.iter().map(|&(x, y)| CELLS[cell.index()].at(x, y));
                easel.stroke(&Vec::from_iter(path), 1.8, [30, 40, 130]);
            }
        }
        let reading = read_one(&photo);
        for cell in some_entries() {
            let is_doubtful = reading.doubts.iter().any(|doubt| doubt.cell == cell);
            assert!(is_doubtful || reading.board.content(cell) == Content::Empty, "{cell}");
        }
    }
}

#[test]
fn a_crease_through_blank_cells_is_no_digit() {
    for (column, lean) in [(2, 0.0), (5, 0.03), (6, -0.04)] {
        let blanks = || (!grid(CLASSIC).filled()).iter().filter(|cell| cell.column() == column);
        let (mut photo, mut expected) = (PHOTO.clone(), written());
        for cell in blanks() {
            photo = scaled(&photo, cell, 0.0);
            expected.set(cell, None);
        }
        let middle = CELLS[36 + column].centre();
        let creased = Photo::from_fn(SIDE, SIDE, |x, y| {
            let distance = x as f32 - middle.x + lean * (y as f32 - middle.y);
            let light = 1.0 - 0.25 * (-distance * distance / 2.0).exp();
            photo.get(x, y).map(|channel| (f32::from(channel) * light) as u8)
        });
        assert_eq!(read_one(&creased).board.digits(), &expected, "column {column}");
    }
}

/// With what is written in a cell made smaller, down to nothing.
fn scaled(photo: &Photo, cell: Cell, scale: f32) -> Photo {
    let inside = CELLS[cell.index()].part(Point::new(0.08, 0.08), Point::new(0.92, 0.92));
    let corners = [(0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)].map(|(x, y)| inside.at(x, y));
    let paper = best(corners, |&corner| photo.sample(corner).reduce_add()).unwrap();
    warped(photo, SIDE, SIDE, |point| {
        let source = inside.centre() + (point - inside.centre()) * scale.max(1e-3).recip();
        match (inside.contains(point), scale > 0.0 && inside.contains(source)) {
            (false, _) => point,
            (true, true) => source,
            (true, false) => paper,
        }
    })
}

#[test]
fn an_answer_revises_the_doubts_about_cells_that_are_written_alike_and_no_others() {
    let [reading] = read(SAMPLE).unwrap().try_into().unwrap();
    let (answered, twin, other) = (cell("r1c3"), cell("r1c4"), cell("r1c6"));
    let mut cells = reading.cells;
    cells[twin.index()] = cells[answered.index()].clone();
    let mut board = reading.board;
    let doubts = [twin, other].map(|cell| {
        board.set_entry(cell, Some(digit(9)));
        Doubt { cell, runner_up: Content::Entry(digit(4)) }
    });
    assert_eq!(revised(&cells, &board, &doubts, answered), CellSet::only(twin));
}
