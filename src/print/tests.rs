use encoding_rs::WINDOWS_1252;
use proptest::prelude::*;

use super::font::{CAP_HEIGHT, Lettering};
use super::layout::{Frame, Layout};
use super::marks::{Mark, Point, Weight};
use super::page::{pages, sections};
use super::puzzle::Numbered;
use super::*;
use crate::board::testing::*;
use crate::board::{Board, Cell, Content, Digit, DigitSet, Rules};
use crate::coach::{Level, level_of, rate};
use crate::generate::generated;

const WITH_ANSWERS: Options = Options {
    per_page: PerPage::Four,
    answers: true,
    paper: Paper::A4,
    heading: None,
    name_line: false,
};

fn puzzle(clues: &str, title: &str) -> Puzzle {
    Puzzle { board: grid(clues).into(), title: Some(title.to_owned()) }
}

fn drawn(puzzles: &[Puzzle], options: Options) -> Vec<Vec<Mark>> {
    let puzzles: Vec<_> = (1..).zip(puzzles).map(|(at, it)| Numbered::new(at, it)).collect();
    pages(&sections(&puzzles, options)).iter().map(|page| page.marks()).collect()
}

fn every_layout() -> impl Iterator<Item = Options<'static>> {
    let on = |paper| PerPage::ALL.map(|per_page| Options { per_page, paper, ..Options::default() });
    Paper::ALL.into_iter().flat_map(on)
}

fn text_of(lettering: &Lettering) -> String {
    WINDOWS_1252.decode_without_bom_handling(lettering.codes()).0.into_owned()
}

/// A piece of text as someone who looks at the page finds it.
struct Seen {
    text: String,
    centre: Point,
    width: f32,
    size: f32,
    is_bold: bool,
}

fn seen(page: &[Mark]) -> impl Iterator<Item = Seen> {
    page.iter().filter_map(|mark| {
        let Mark::Text { start, lettering, style } = mark else { return None };
        let (width, size) = (style.width_of(lettering), style.size);
        let centre = start.moved(width / 2.0, -CAP_HEIGHT * size / 2.0);
        Some(Seen {
            text: text_of(lettering),
            centre,
            width,
            size,
            is_bold: style.weight == Weight::Bold,
        })
    })
}

/// From left to right.
fn caption(page: &[Mark], Frame { corner, side }: Frame) -> Vec<Seen> {
    let is_above = |Point { x, y }| {
        (corner.x..corner.x + side).contains(&x) && (corner.y - 24.0..corner.y).contains(&y)
    };
    let mut parts: Vec<Seen> = seen(page).filter(|it| is_above(it.centre)).collect();
    parts.sort_by(|one, other| one.centre.x.total_cmp(&other.centre.x));
    parts
}

fn board_in(page: &[Mark], Frame { corner, side }: Frame) -> Board {
    let mut board = Board::default();
    for Seen { text, centre, size, is_bold, .. } in seen(page) {
        let [row, column] = [centre.y - corner.y, centre.x - corner.x].map(|it| it * 9.0 / side);
        let Some(cell) = Cell::new(row as usize, column as usize) else { continue };
        if row < 0.0 || column < 0.0 {
            continue;
        }
        let digit = digit(text.parse().unwrap());
        if size < side / 27.0 {
            let third = |place: f32| (place.fract() * 3.0) as usize;
            assert_eq!(third(row) * 3 + third(column), digit.index(), "a note is out of place");
            board.set_notes(cell, board.note_set(cell) | DigitSet::only(digit));
        } else {
            assert!([row, column].iter().all(|it| (it.fract() - 0.5).abs() < 0.01), "off centre");
            board.set_content(cell, if is_bold { Content::Clue } else { Content::Entry }(digit));
        }
    }
    board
}

/// The classic puzzle with a wrong entry, and notes in one cell.
fn game() -> Puzzle {
    let mut game = puzzle(CLASSIC, "Tuesday");
    game.board.set_entry(cell("r1c3"), Some(digit(1)));
    game.board.set_notes(cell("r9c1"), Digit::ALL.into_iter().collect());
    game
}

#[test]
fn every_layout_shows_clues_entries_and_notes_in_reading_order() {
    let fresh = (0..6).map(|index| generated("easy", index).unwrap().to_string());
    let puzzles: Vec<_> = fresh.map(|clues| puzzle(&clues, "")).chain([game()]).collect();
    for options in every_layout() {
        let (pages, layout) =
            (drawn(&puzzles, options), Layout::new(options.paper, options.per_page));
        let count = options.per_page.count();
        assert_eq!(pages.len(), puzzles.len().div_ceil(count));
        for (index, puzzle) in puzzles.iter().enumerate() {
            let (page, frame) = (&pages[index / count], layout.frames[index % count]);
            assert_eq!(board_in(page, frame), puzzle.board, "{options:?}");
            assert_eq!(caption(page, frame)[0].text, (index + 1).to_string());
        }
    }
}

#[test]
fn grids_keep_clear_of_the_edges_and_of_each_other_and_have_room_to_write_in() {
    const MILLIMETRE: f32 = 72.0 / 25.4;
    for Options { paper, per_page, .. } in every_layout() {
        let ((width, height), frames) = (paper.size(), Layout::new(paper, per_page).frames);
        for (index, &Frame { corner: Point { x, y }, side }) in frames.iter().enumerate() {
            let margins = [x, y, width - x - side, height - y - side];
            assert!(margins.iter().all(|&it| it > 15.0 * MILLIMETRE), "{paper} {per_page}");
            assert!(side / 9.0 > 7.0 * MILLIMETRE, "{paper} {per_page}");
            for earlier in &frames[..index] {
                let apart = (x - earlier.corner.x).max(y - earlier.corner.y) - side;
                assert!(apart > 9.0 * MILLIMETRE, "{paper} {per_page}");
            }
        }
    }
}

#[test]
fn answers_have_their_own_pages_and_their_puzzles_numbers_and_bold_clues() {
    let pages = drawn(&[puzzle(NO_SOLUTION, "Stuck"), game()], WITH_ANSWERS);
    let [_, answers] = &pages[..] else { panic!("{} pages", pages.len()) };
    let frames = Layout::new(Paper::A4, PerPage::Six).frames;
    let answer = board_in(answers, frames[0]);
    assert_eq!((*answer.clues(), *answer.digits()), (grid(CLASSIC), grid(SOLVED)));
    let caption: Vec<String> = caption(answers, frames[0]).into_iter().map(|it| it.text).collect();
    assert_eq!(caption, ["2", "Tuesday", "Easy"]);
    assert_eq!(board_in(answers, frames[1]), Board::default());
}

#[test]
fn boards_without_one_solution_get_a_warning_and_no_answer() {
    let blank = ".".repeat(81);
    let mut puzzles = vec![puzzle(BOX_CONFLICT, ""), puzzle(NO_SOLUTION, "")];
    puzzles.extend(vec![puzzle(&blank, ""); 14]);
    let Document { pages, warnings, .. } = document(&puzzles, WITH_ANSWERS);
    assert_eq!(pages, 4);
    let ends = [
        "puzzle 1, whose clues have a conflict",
        "puzzle 2, whose clues have no solution",
        "puzzles 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14 and 2 more, whose clues have several solutions",
    ];
    assert_eq!(warnings, ends.map(|end| format!("there is no level or answer for {end}")));
}

#[test]
fn the_level_is_the_one_that_rating_gives() {
    for level in Level::ALL {
        for clues in (0..12).map(|index| generated(level.name(), index).unwrap()) {
            assert_eq!(level_of(&clues.into()), rate(&clues.into()).level, "{clues}");
        }
    }
}

#[test]
fn only_letters_that_the_font_lacks_are_changed_and_warned_of() {
    let (western, foreign) = ("“Œuvre” — Žofie’s größte, 5 €", "Łódź 数独 e\u{301}");
    assert_eq!(text_of(&Lettering::of(western)), western);
    assert_eq!(text_of(&Lettering::of(foreign)), "Lódz ?? e");
    assert_eq!(["Судоку дня", "???"].map(|title| text_of(&Lettering::of(title))), ["", "???"]);
    let puzzles = [puzzle(CLASSIC, western), puzzle(CLASSIC, foreign)];
    let warnings = document(&puzzles, WITH_ANSWERS).warnings;
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(
        warning.starts_with("the font lacks Ł, ź, U+0301, 数 and 独, in puzzle 2;"),
        "{warning}"
    );
}

#[test]
fn a_long_title_is_cut_between_words_unless_that_wastes_the_room() {
    let cut = |title: &str, room: &str| {
        text_of(&Lettering::of(title).fitted(10.0, Lettering::of(room).width(10.0) + 0.01))
    };
    assert_eq!(cut("Monday morning", "Monday morning"), "Monday morning");
    assert_eq!(cut("Monday morning, before tea", "Monday morning, be…"), "Monday morning…");
    assert_eq!(cut("A Donaudampfschifffahrt", "A Donaudampf…"), "A Donaudampf…");
}

#[test]
fn a_title_cannot_end_its_string_and_draw() {
    let page = drawn(&[puzzle(CLASSIC, ") Tj 0 0 9 9 re f (\\")], WITH_ANSWERS).remove(0);
    let file = pdf::file(&[pdf::Drawing::of(&page, Paper::A4)], Paper::A4);
    let stream = &file[memchr::memmem::find(&file, b"stream\n").unwrap() + 7..];
    let operators = miniz_oxide::inflate::decompress_to_vec_zlib(stream).unwrap();
    assert!(String::from_utf8(operators).unwrap().contains(r"(\) Tj 0 0 9 9 re f \(\\) Tj"));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_title_stays_between_the_number_and_the_level(title in "x(?s:.){0,40}[ -ſ]{0,80}") {
        for options in every_layout() {
            let page = drawn(&[puzzle(CLASSIC, &title)], options).remove(0);
            let parts = caption(&page, Layout::new(options.paper, options.per_page).frames[0]);
            prop_assert_eq!(parts.len(), 3);
            for pair in parts.windows(2) {
                let apart = pair[1].centre.x - pair[0].centre.x;
                prop_assert!(apart > (pair[0].width + pair[1].width) / 2.0 + 3.0);
            }
        }
    }
}

#[test]
fn every_page_has_the_heading_and_each_page_of_puzzles_a_line_to_sign_above_its_grids() {
    let puzzles = vec![puzzle(CLASSIC, "Monday"); 7];
    for plain in every_layout() {
        let options =
            Options { heading: Some("Class 4B"), name_line: true, answers: true, ..plain };
        let pages = drawn(&puzzles, options);
        let (of_puzzles, of_answers) = pages.split_at(7usize.div_ceil(options.per_page.count()));
        let find = |page: &[Mark], text: &str| seen(page).find(|it| it.text == text);
        let frames = Layout::with_name_line(options.paper, options.per_page).frames;
        for page in of_puzzles {
            let (heading, name) = (find(page, "Class 4B").unwrap(), find(page, "Name").unwrap());
            assert!(heading.centre.y + 24.0 < name.centre.y);
            assert!(name.centre.y + 16.0 < find(page, "Monday").unwrap().centre.y);
            assert_eq!(board_in(page, frames[0]), puzzles[0].board);
        }
        assert!(frames.iter().all(|it| it.corner.y + it.side < options.paper.size().1 - 50.0));
        assert_eq!(of_answers.len(), 2);
        for page in of_answers {
            assert!(find(page, "Answers: Class 4B").is_some() && find(page, "Name").is_none());
        }
    }
}

#[test]
fn a_heading_stays_on_the_page_and_is_never_changed_without_a_warning() {
    let (long, endless) = ("Friday puzzles ".repeat(6), "Friday puzzles ".repeat(40));
    let cases = [
        ("Übung (1)\\", "Übung (1)\\", None),
        (&long, long.trim(), None),
        (&endless, "Friday puzzles", Some("too long")),
        ("Łódź", "Lódz", Some("the font lacks Ł and ź, in the heading")),
        ("数独", "SUDOKU", Some("in the heading")),
        (" ", "SUDOKU", None),
    ];
    for (heading, shown, warning) in cases {
        let (puzzles, options) =
            ([puzzle(CLASSIC, "")], Options { heading: Some(heading), ..Options::default() });
        let top = seen(&drawn(&puzzles, options)[0]).next().unwrap();
        assert!(top.text.starts_with(shown) && top.width <= 500.0, "{}", top.text);
        let warnings = document(&puzzles, options).warnings;
        assert_eq!(warnings.len(), usize::from(warning.is_some()), "{warnings:?}");
        assert!(warnings.concat().contains(warning.unwrap_or_default()), "{warnings:?}");
    }
}

/// The marks of a page with one blank board.
fn page_under(rules: Rules) -> Vec<Mark> {
    let puzzle = Puzzle { board: Board::default().under(rules), title: None };
    drawn(&[puzzle], Options::default()).remove(0)
}

#[test]
fn a_cage_has_its_sum_in_its_first_cell_and_dashes_along_just_its_walls() {
    let (rules, page) = (killer(), page_under(killer()));
    let Frame { corner, side } = Layout::new(Paper::A4, PerPage::One).frames[0];
    let within = |cell: Cell, down: f32, right: f32| {
        corner.moved(
            (cell.column() as f32 + right) * side / 9.0,
            (cell.row() as f32 + down) * side / 9.0,
        )
    };
    for cage in rules.cages() {
        let (near, sum) = (within(cage.corner(), 0.18, 0.2), cage.sum().unwrap().to_string());
        let is_there = |at: Point| (at.x - near.x).hypot(at.y - near.y) < 4.0;
        assert!(seen(&page).any(|it| it.text == sum && is_there(it.centre)), "{cage}");
    }
    let is_dashed = |at: Point| {
        let spans = |from: f32, to: f32, at: f32| (from - 0.1..to + 0.1).contains(&at);
        page.iter().any(|mark| match *mark {
            Mark::Dashes { from, to, .. } => spans(from.x, to.x, at.x) && spans(from.y, to.y, at.y),
            _ => false,
        })
    };
    for cell in Cell::ALL {
        let sides =
            [((-1, 0), 0.09, 0.6), ((1, 0), 0.91, 0.6), ((0, -1), 0.6, 0.09), ((0, 1), 0.6, 0.91)];
        for (step, down, right) in sides {
            let beyond = rules.size().cell_by(cell, step).and_then(|it| rules.cage_of(it));
            assert_eq!(
                is_dashed(within(cell, down, right)),
                beyond != rules.cage_of(cell),
                "{cell}"
            );
        }
    }
}

#[test]
fn no_two_kinds_of_puzzle_print_alike_and_a_chess_rule_is_spelt_out() {
    let pages = Vec::from_iter(other_rules().into_iter().chain([Rules::CLASSIC]).map(page_under));
    for (index, page) in pages.iter().enumerate() {
        assert!(!pages[..index].contains(page), "{index}");
    }
    let page = page_under("anti-knight".parse().unwrap());
    assert!(seen(&page).any(|it| it.text == "No digit twice a knight's move apart."));
}

#[test]
fn a_killer_is_answered_by_its_own_rules() {
    let puzzles = [Puzzle { board: Board::default().under(killer()), title: None }];
    assert_eq!(document(&puzzles, WITH_ANSWERS).warnings, [""; 0]);
    let answer = Numbered::new(1, &puzzles[0]).answer().unwrap();
    assert_eq!((answer.rules(), answer.digits()), (&killer(), &grid(SOLVED)));
}
