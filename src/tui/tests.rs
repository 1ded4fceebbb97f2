//! The editor as a whole: keys in, screens out.

mod asking;
mod copying;
mod drawing;
mod driver;
mod kinds;
mod marking;
mod monkey;
mod next_grid;
mod photos;
mod steps;
mod study;
mod ways;

use std::fmt::Write;

use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use super::Offline;
use super::key::Key;
use super::screen::Input;
use crate::board::testing::*;
use crate::board::{Board, Cell, CellSet};
use crate::editor::{Command, tests::Laggard};
use crate::samples::Sample;
use crate::store::{Settings, Switch, ThemeName};

fn open(board: &str) -> Offline {
    Offline::new(grid(board).into())
}

fn sample(name: &str) -> Offline {
    Offline::new(Sample::named(name).unwrap().record().board().clone())
}

/// `\t` is Tab, `\n` Enter, `\x1b` Esc and `\x08` Backspace. Arrows are Shift and an arrow.
fn key(symbol: char) -> Input {
    Input::Key(match symbol {
        '\t' => Key::Tab,
        '\n' => Key::Enter,
        '\x1b' => Key::Esc,
        '\x08' => Key::Backspace,
        '→' => Key::ShiftRight,
        '↓' => Key::ShiftDown,
        _ => Key::Char(symbol),
    })
}

#[track_caller]
fn assert_says(editor: &Offline, words: &str) {
    assert!(editor.panel().contains(words), "no {words:?} in\n{}", editor.text());
}

#[test]
fn screens() {
    insta::assert_snapshot!("blank", Offline::new(Board::default()).picture());
    insta::assert_snapshot!(
        "conflict",
        open(CLASSIC).themed(ThemeName::Dark).keys("l4l5").picture()
    );
    insta::assert_snapshot!(
        "conflict_mono",
        open(CLASSIC).themed(ThemeName::Mono).keys("ll5").picture()
    );
    insta::assert_snapshot!(
        "check_light",
        sample("swapped").themed(ThemeName::Light).keys("ccc").picture()
    );
    insta::assert_snapshot!("pencilled", open(CLASSIC).keys("Nj").picture());
    insta::assert_snapshot!("pencilled_large", open(CLASSIC).sized(120, 45).keys("N").text());
    insta::assert_snapshot!("narrow", open(BOX_CONFLICT).sized(36, 18).text());
    insta::assert_snapshot!("menu", open(CLASSIC).keys("mj").text());
}

#[test]
fn ascii_borders_leave_nothing_but_ascii() {
    for keys in ["", "N", "m", "s", "?", "tt", "o"] {
        let editor = open(CLASSIC).with_settings(|settings| settings.toggle(Switch::Ascii));
        let text = editor.keys("l").keys(keys).text();
        assert!(text.is_ascii(), "{text}");
    }
}

#[test]
fn a_small_window_says_so_and_recovers() {
    let before = open(CLASSIC).text();
    let editor = open(CLASSIC).sized(20, 5);
    assert!(editor.text().contains("too small"));
    assert_eq!(editor.sized(0, 0).sized(80, 24).text(), before);
}

#[test]
fn the_panel_follows_the_clues_and_keeps_a_wrong_entry_to_itself() {
    let typed = |board: &str| Offline::new(Board::default()).keys(board);
    assert_says(&typed(&CLASSIC[..40]), "several solutions");
    assert_says(&typed(NO_SOLUTION), "no solution");
    assert_says(&typed(CLASSIC), "Tab to start playing");
    assert_says(&typed(SOLVED), "Solved");
    assert_eq!(
        open(CLASSIC).keys("ll1").panel().split("Left").next(),
        open(CLASSIC).keys("ll4").panel().split("Left").next()
    );
}

#[test]
fn the_verdict_and_the_level_give_way_to_what_is_asked_for() {
    assert_says(&open(CLASSIC), "one solution Level: easy (1.2)");
    assert_says(&sample("extreme"), "Level: extreme (");
    for keys in ["t", "c"] {
        assert!(!open(CLASSIC).keys(keys).panel().contains("Level"));
        assert_says(&open(CLASSIC).keys(keys).keys("\x1b"), "Level");
    }
    assert_says(&open(NO_SOLUTION).keys("t"), "no solution");
}

#[test]
fn a_plain_duplicate_gets_its_red_and_no_advice() {
    for keys in ["55", "53  7   3", "534678912672195344"] {
        let editor = blank().keys(keys);
        assert!(!editor.red_cells().is_empty() && !editor.panel().contains("slip"), "{keys}");
    }
}

#[test]
fn help_opens_on_one_screen_and_has_every_action_behind_it() {
    let brief = blank().keys("?");
    assert!(brief.text().contains("Quit") && brief.text().contains("doubtful"));
    assert!(!brief.text().contains("checkpoint"));
    assert!(brief.keys("?").sized(80, 90).text().contains("checkpoint"));
}

#[test]
fn a_note_that_a_digit_rules_out_is_flagged_in_every_theme_and_not_in_red() {
    for theme in ThemeName::ALL {
        let editor = open(CLASSIC).themed(theme).keys("ll-4-5j");
        let area = editor.app.layout().unwrap().grid.cell(cell("r1c3"));
        let struck = area.positions().map(|at| &editor.buffer[at]);
        let struck = struck.filter(|place| place.modifier.contains(Modifier::CROSSED_OUT));
        assert_eq!(struck.map(|place| place.symbol()).collect::<String>(), "⁵");
        assert!(editor.red_cells().is_empty());
    }
}

#[test]
fn check_tells_more_at_each_press_and_marks_stay_until_mended() {
    let editor = open(CLASSIC).keys("ll1l2c");
    assert_says(&editor, "2 entries are wrong");
    assert!(!editor.panel().contains("r1c3") && editor.marked().is_empty());
    let editor = editor.keys("c");
    assert_says(&editor, "r1c3 and r1c4");
    assert!(!editor.panel().contains("should be") && editor.red_cells().is_empty());
    let editor = editor.keys("c");
    assert_says(&editor, "r1c3 should be 4");
    let editor = editor.keys("6");
    assert_eq!(editor.marked(), CellSet::only(cell("r1c3")));
    assert_eq!(&editor.keys("ccF").digits()[..4], "5346");
}

#[test]
fn wrong_entries_are_marked_at_once_only_if_asked_for() {
    let editor = open(CLASSIC).keys("ll1");
    assert!(editor.marked().is_empty());
    let editor = editor.with_settings(|settings| settings.toggle(Switch::MarkMistakes));
    assert_eq!(editor.marked(), CellSet::only(cell("r1c3")));
}

#[test]
fn a_hint_points_then_explains_then_applies() {
    let editor = open(CLASSIC).keys("t");
    assert_says(&editor, "Hint: Hidden single");
    let editor = editor.keys("t");
    assert_says(&editor, "fits only in");
    assert_eq!(editor.digits(), CLASSIC);
    let editor = editor.keys("t");
    assert_eq!(editor.app.editor.game().board().digits().filled().len(), 31);
    assert_eq!(editor.keys("u").digits(), CLASSIC);
}

#[test]
fn every_sentence_of_the_hardest_hints_can_be_read_at_80_by_24() {
    let mut editor = sample("extreme");
    while !editor.app.editor.game().board().is_solved() {
        editor = editor.keys("tt");
        for sentence in editor.app.editor.lesson().unwrap().0.lesson.sentences.clone() {
            editor = editor.keys("J");
            let packed = |text: &str| text.replace(' ', "");
            assert!(
                packed(&editor.panel()).contains(&packed(&sentence.text)),
                "{}\n{}",
                sentence.text,
                editor.text()
            );
            assert!(editor.red_cells().is_empty());
        }
        editor = editor.keys("t");
    }
}

#[test]
fn finishing_shows_the_time_and_the_help_used() {
    let mut editor = open(CLASSIC).keys("tttcp");
    editor.app.pass_time(std::time::Duration::from_secs(500));
    assert!(!editor.text().contains("│ 7 │"), "a pause hides the board");
    let mut editor = editor.keys(" ");
    editor.app.pass_time(std::time::Duration::from_secs(252));
    assert_says(
        &editor.keys("A"),
        "Solved! In 04:12, with 1 hint, 1 check and 50 cells filled for you.",
    );
    assert_says(&open(CLASSIC).keys("a").keys(SOLVED), "Solved! The grid is full");
}

#[test]
fn help_that_changes_the_board_can_be_undone() {
    for (keys, start) in [("v", "534"), ("Sy", SOLVED), ("z", CLASSIC), ("Ry", CLASSIC)] {
        let editor = open(CLASSIC).keys("ll1").keys(keys);
        assert!(editor.digits().starts_with(start), "{keys}");
        assert_eq!(&editor.keys("u").digits()[..4], "531.");
    }
}

#[test]
fn a_pasted_board_loads_and_pasted_prose_does_nothing() {
    let editor = open(CLASSIC).event(Input::Paste("Sure, 12 bars of quiet music".into()));
    assert_says(&editor, "The paste changed nothing");
    assert_eq!(editor.digits(), CLASSIC);

    let editor = editor.event(Input::Paste(SOLVED.replacen("5346", "5864", 1)));
    assert_says(&editor, "your answer to the puzzle before");
    let editor = editor.keys("e");
    assert_eq!(*editor.app.editor.game().board().clues(), grid(CLASSIC));
    assert_says(&editor, "8 in r1c2, where the clue is 3");
    assert_says(&editor, "Wrong: r1c2, r1c3 and r1c4");
}

#[test]
fn a_collection_opens_in_a_picker_and_can_be_stepped_through() {
    let editor = open(SOLVED).event(Input::Paste(format!(
        "{CLASSIC}\n{}\n{NO_SOLUTION}\n{BOX_CONFLICT}",
        &CLASSIC[1..]
    )));
    assert!(editor.text().contains("Board 3") && editor.text().contains("could not be read"));
    let editor = editor.keys("j\n");
    assert_eq!(editor.digits(), NO_SOLUTION);
    let editor = editor.keys("]]");
    assert_says(&editor, "This is the last board");
    assert_eq!(editor.keys("[[").digits(), CLASSIC);
}

#[test]
fn a_long_collection_is_read_on_behind_its_picker() {
    let boards =
        format!("{CLASSIC}\n").repeat(1500) + &format!("{}\n{NO_SOLUTION}\n", &CLASSIC[1..]);
    let editor = open(SOLVED).event(Input::Paste(boards));
    assert!(editor.text().contains("1 of 1501") && editor.text().contains("could not be read"));
    assert_eq!(editor.event(Input::Key(Key::End)).keys("\n").digits(), NO_SOLUTION);
}

#[test]
fn the_mouse_reaches_cells_the_key_bar_and_lists() {
    let editor = open(CLASSIC);
    let area = editor.app.layout().unwrap().grid.cell(cell("r5c2"));
    let editor = editor.event(Input::Click(area.as_position())).keys("2");
    assert_eq!(&editor.digits()[36..38], "42");
    assert_eq!(
        editor
            .click_on("menu")
            .click_on("Solving")
            .click_on("Restart")
            .click_on("restart")
            .digits(),
        CLASSIC
    );
}

#[test]
fn a_generated_puzzle_has_the_level_chosen() {
    assert_says(&open(CLASSIC).keys("gj\n"), "Level: medium");
}

#[test]
fn an_answer_that_changes_clues_is_not_called_solved() {
    let editor = open(CLASSIC).keys("a").keys(&SOLVED.replacen("53", "35", 1)).keys("c");
    assert_says(&editor, "2 entries are wrong");
    for way_out in ["\x1b", "\t", "\x1b\x1buU"] {
        let editor = open(CLASSIC).keys("a").keys(&SOLVED.replacen("53", "35", 1)).keys(way_out);
        assert!(!editor.panel().contains("Solved") && editor.red_cells().contains(cell("r1c1")));
    }
    assert_says(&open(SOLVED).keys("c"), "It is a valid grid");
}

fn blank() -> Offline {
    Offline::new(Board::default())
}

#[test]
fn stray_keys_change_nothing() {
    let start = || open(CLASSIC).keys("Nll4l");
    for stray in [
        Key::Alt('3'),
        Key::Alt('b'),
        Key::AltBackspace,
        Key::Char('S'),
        Key::Char('R'),
        Key::Char('C'),
    ] {
        let editor = start().event(Input::Key(stray));
        assert!(
            editor.panel().contains("does nothing") || editor.text().contains("y / n"),
            "{stray}"
        );
        assert_eq!(
            editor.keys("\x1b").app.editor.game().state(),
            start().app.editor.game().state()
        );
    }
    let editor = start().keys("otwo words").event(Input::Key(Key::AltBackspace)).keys("7");
    assert!(editor.text().contains("> two 7"));
    assert_eq!(&blank().keys("53,-7").digits()[..5], "53..7");
    assert_eq!(*start().keys(",   7 ").app.editor.settings(), Settings::default());
}

#[test]
fn keys_that_need_an_answer_wait_for_it() {
    assert_eq!(&open(CLASSIC).burst("ll1cccF").digits()[..3], "534");
    assert_eq!(
        open(CLASSIC).burst(&"t".repeat(15)).app.editor.game().board().digits().filled().len(),
        35
    );
    let generated = open(CLASSIC).burst("g\nN");
    assert!(
        generated.text().contains("Generated") && generated.app.editor.game().board().has_notes()
    );
}

#[test]
fn a_notice_is_seen_during_a_lesson() {
    let editor = open(CLASSIC).keys("tt").event(Input::Paste("hello".into()));
    assert_says(&editor, "The paste changed nothing");
    assert_says(&editor.keys("J"), "fits only in");
}

#[test]
fn a_grid_without_room_for_notes_never_shows_a_candidate_as_a_digit() {
    let mut editor = sample("hard").sized(70, 24).keys("tt");
    while editor.app.editor.lesson().unwrap().0.candidates.is_none() {
        editor = editor.keys("ttt");
    }
    let (area, digits) =
        (editor.app.layout().unwrap().grid, *editor.app.editor.game().board().digits());
    let shows_digit = |&cell: &Cell| {
        area.cell(cell).positions().any(|at| editor.buffer[at].symbol().parse::<u8>().is_ok())
    };
    assert_eq!(Cell::ALL.into_iter().filter(shows_digit).collect::<CellSet>(), digits.filled());
}

#[test]
fn a_board_pasted_into_the_file_prompt_opens() {
    assert_eq!(open(SOLVED).keys("o").event(Input::Paste(CLASSIC.into())).digits(), CLASSIC);
}

#[test]
fn the_terminals_cursor_follows_the_text_in_a_prompt() {
    let mut editor = open(CLASSIC).keys("wabc");
    let Position { x, y } = editor.app.draw(&mut editor.buffer).unwrap();
    assert_eq!(editor.buffer[(x - 1, y)].symbol(), "c");
}

#[test]
fn suspending_does_not_cancel_what_is_being_read() {
    let (mut editor, mut late) = (blank(), Laggard::default());
    editor.app.push(Input::Paste(CLASSIC.to_owned()));
    editor.app.push(Input::Key(Key::Ctrl('z')));
    let task = editor.app.next_task(|editor| late.next_request(editor));
    assert_eq!(task, Some(super::app::TerminalTask::Suspend));
    while late.reply_once(&mut editor.app.editor) {}
    assert_eq!(editor.digits(), CLASSIC);
}
