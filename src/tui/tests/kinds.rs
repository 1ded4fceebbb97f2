//! Boards under other rules: how they look, and what the panel says of them.

use super::*;
use crate::board::{Grid, Rules};
use crate::solve::OtherRules;

fn under(rules: Rules) -> Offline {
    Offline::new(Board::default().under(rules))
}

/// Clues that have one solution with the diagonals, and several without.
fn diagonal_puzzle() -> Board {
    let rules: Rules = "diagonal".parse().unwrap();
    let mut clues = rules.solve(&Grid::EMPTY).any().unwrap();
    for cell in (0..81).map(|index| Cell::at(index * 31 % 81)) {
        let kept = clues;
        clues.set(cell, None);
        if rules.count_solutions(&clues, 2) > 1 {
            clues = kept;
        } else if Rules::CLASSIC.count_solutions(&clues, 2) > 1 {
            break;
        }
    }
    assert_eq!(OtherRules::suggested_by(&clues.into()), Some(OtherRules::Stricter(rules.clone())));
    Board::from(clues).under(rules)
}

#[test]
fn screens() {
    insta::assert_snapshot!("killer", under(killer()).keys("5l4jj1l").text());
    let crossed = jigsaw().with_extras("diagonal,windoku".parse::<Rules>().unwrap().extras());
    insta::assert_snapshot!("jigsaw", under(crossed.unwrap()).keys("53..7").text());
}

#[test]
fn in_ascii_and_without_colour_no_two_kinds_look_alike_and_the_panel_names_each() {
    let mut seen = Vec::new();
    for rules in other_rules() {
        let editor = under(rules.clone()).themed(ThemeName::Mono);
        let editor = editor.with_settings(|settings| settings.toggle(Switch::Ascii));
        assert_says(&editor, &format!("Rules: {rules}").replace('×', "x"));
        let grid = editor.app.layout().unwrap().grid.outline();
        let drawn: String = grid.positions().map(|at| editor.buffer[at].symbol()).collect();
        let is_unseen = rules.extras().iter().any(|extra| extra.leap().is_some());
        assert!(is_unseen || !seen.contains(&drawn), "{rules}");
        seen.push(drawn);
        assert!(editor.keys("N").text().is_ascii(), "{rules}");
    }
}

#[test]
fn every_sum_stands_above_its_cage_with_and_without_notes() {
    for (width, height, keys) in [(80, 24, ""), (80, 24, "N"), (61, 21, ""), (120, 45, "N")] {
        let editor = under(killer()).sized(width, height).keys(keys);
        for cage in killer().cages() {
            let area = editor.app.layout().unwrap().grid.cell(cage.corner());
            let wall = (area.left()..area.right()).map(|x| editor.buffer[(x, area.y - 1)].symbol());
            let sum: String = wall.filter(|it| it.parse::<u8>().is_ok()).collect();
            assert_eq!(sum.parse().ok(), cage.sum(), "{}", editor.text());
        }
    }
    assert_eq!(under(killer()).keys("n135l").drawn("r1c1"), "¹³⁵");
}

#[test]
fn a_conflict_with_any_rule_is_red_and_in_words() {
    for (rules, keys, red, words) in [
        ("diagonal".parse().unwrap(), "\t5hk5", "r1c1 r9c9", "Two 5s on the diagonal"),
        ("anti-knight".parse().unwrap(), "\tll5llj5", "r1c3 r2c5", "a knight's move apart"),
        (jigsaw(), "\tjjl5hj5", "r3c2 r4c1", "Two 5s in region 4"),
        (killer(), "5l2", "r1c1 r1c2", "A sum of only 7 in the 8 cage"),
    ] {
        let editor = under(rules).keys(keys);
        assert_eq!(editor.red_cells(), cells(red));
        assert_says(&editor, words);
    }
}

#[test]
fn the_panel_has_the_cursors_cage_and_on_request_what_fits() {
    let editor = under(killer());
    assert_says(&editor, "Cage: 8 in 2 cells");
    assert!(!editor.panel().contains("Fits"));
    let editor = editor.keys("=");
    assert_says(&editor, "Fits: 17, 26, 35");
    let editor = editor.keys("j6k");
    assert_says(&editor, "Fits: 17, 35");
    assert_says(&editor.keys("5"), "Left: 3 in 1 cell Fits: 3");
}

#[test]
fn no_key_waits_for_a_killers_verdict() {
    let (mut editor, mut late) = (blank(), Laggard::default());
    for symbol in "D\nl8l10\t5".chars() {
        editor.app.push(key(symbol));
        editor.app.editor.catch_up();
        while editor.app.next_task(|editor| late.next_request(editor)).is_some() {}
    }
    editor.settle();
    assert!(editor.digits().starts_with('5'));
    assert_says(&editor, "Cages: searching…");
    while late.reply_once(&mut editor.app.editor) {}
    editor.settle();
    assert_says(&editor, "Cages: several solutions");
}

#[test]
fn other_rules_are_offered_once_the_copy_is_finished() {
    let puzzle = diagonal_puzzle();
    let mut editor = blank();
    for symbol in puzzle.clues().to_string().chars() {
        assert!(!editor.panel().contains("diagonal"), "{}", editor.text());
        editor = editor.keys(&symbol.to_string());
    }
    assert_says(&editor, "just one as a diagonal puzzle");
    assert_eq!(editor.keys("e").app.editor.game().board(), &puzzle);
    let hurried = blank().burst(&format!("{}e", puzzle.clues()));
    assert_eq!(hurried.app.editor.game().board(), &puzzle);
}

#[test]
fn a_board_whose_rules_are_in_doubt_is_not_called_solved() {
    let puzzle = diagonal_puzzle();
    let solution = puzzle.rules().solve(puzzle.clues()).any().unwrap();
    let answered = || Offline::new(Board::with_entries(puzzle.clues(), &solution));
    assert!(!answered().panel().contains("Solved"));
    assert_says(&answered().keys("e"), "Solved");
    assert_says(&answered().keys("\x1b"), "Solved");
}

#[test]
fn a_grid_that_breaks_only_its_boxes_is_offered_as_a_jigsaw() {
    let shifted = (0..81).map(|index| ((index / 9 + index) % 9 + 1).to_string());
    let editor = open(&shifted.collect::<String>());
    assert_says(&editor, "it may be a jigsaw");
    assert!(!editor.panel().contains("s in box "));
    assert_says(&editor.keys("e"), "Give each region a number");
}

#[test]
fn the_next_grid_keeps_the_size() {
    let small = || blank().keys("Xjjjjjjjjj\n\x1b1234341221434321");
    assert_says(&small(), "Solved");
    assert_says(&small().keys("2143"), "4 of 16 filled");
}

#[test]
fn rules_that_are_only_in_words_stay_in_the_panel() {
    let editor = blank().event(Input::Paste(format!(
        r#"{{"puzzle": "{CLASSIC}", "rules": "Green cells are all odd."}}"#
    )));
    assert_says(&editor.keys("ll4jj"), "Green cells");
}

#[test]
fn hints_and_singles_go_by_the_boards_own_rules() {
    let mut editor = under(killer());
    assert_says(&editor, "Level:");
    for _ in 0..12 {
        editor = editor.keys("tt");
        // One line of notes has room for those that the step is about.
        let removals = editor.app.editor.lesson().unwrap().0.step.removals();
        let count_in = |cell| removals.iter().filter(|it| it.cell == cell).count();
        for removal in removals.iter().filter(|it| count_in(it.cell) < 5) {
            let drawn = editor.drawn(&removal.cell.to_string());
            assert!(drawn.contains(removal.digit.to_char()), "{}", editor.text());
        }
        editor = editor.keys("t");
    }
    let editor = editor.keys("A");
    let digits = editor.app.editor.game().board().digits();
    assert!(!digits.filled().is_empty());
    assert!((digits.differences(&grid(SOLVED)) & digits.filled()).is_empty());
}
