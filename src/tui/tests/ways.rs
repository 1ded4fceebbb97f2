//! Pastes that arrive as keys, and other keyboards.

use super::*;

fn at_once(editor: Offline, text: &str) -> Offline {
    editor.event(Input::Burst(text.to_owned()))
}

fn rows(board: &str, between: &str) -> String {
    let row = |at: usize| Vec::from_iter(board[at..at + 9].chars().map(String::from)).join(between);
    (0..81).step_by(9).map(|at| row(at) + "\n").collect()
}

#[test]
fn a_path_a_link_or_prose_that_comes_as_keys_runs_no_command() {
    for text in [
        "'/no such/quiz 1.jpg' ",
        "/no\\ such/quiz.jpg ",
        "\"C:\\No such\\quiz 1.jpg\"",
        "& 'C:\\No such\\quiz 1.jpg'",
        "https://puzzles.example/today?x=12",
        "but this is not 1 puzzle at all",
    ] {
        let editor = at_once(open(CLASSIC).keys("ll"), text);
        let said = editor.panel();
        assert!(said.contains("Cannot open") || said.contains("changed nothing"), "{text}: {said}");
        assert_eq!(editor.digits(), CLASSIC, "{text}");
    }
}

#[test]
fn a_board_that_comes_as_keys_opens_in_any_mode() {
    let texts = [
        CLASSIC.to_owned(),
        CLASSIC.replace('.', "x"),
        rows(CLASSIC, ""),
        rows(CLASSIC, " "),
        rows(CLASSIC, "|"),
        rows(CLASSIC, "\t"),
        format!("Grid 01\n{}", rows(CLASSIC, "")),
        format!(r#"{{"clues": "{CLASSIC}"}}"#),
    ];
    for text in texts {
        for editor in [blank(), blank().keys("12"), sample("hard"), sample("hard").keys("n")] {
            assert_eq!(at_once(editor, &text).digits(), CLASSIC, "{text}");
        }
    }
}

#[test]
fn fast_typing_stays_typing() {
    let cases: [(fn() -> Offline, String); 6] = [
        (blank, CLASSIC.to_owned()),
        (blank, rows(SOLVED, "")),
        (blank, "1234341221434321".to_owned()),
        (|| open(CLASSIC), format!("a{SOLVED}\tc")),
        (|| open(CLASSIC).keys("a"), SOLVED.to_owned()),
        (|| open(CLASSIC).keys("w"), "/tmp/a name of many words".to_owned()),
    ];
    for (start, text) in cases {
        let (fast, slow) = (at_once(start(), &text), start().keys(&text));
        assert_eq!(fast.text(), slow.text(), "{text}");
        assert_eq!(fast.app.editor.game().history(), slow.app.editor.game().history());
    }
}

#[test]
fn other_scripts_digits_are_digits_but_not_in_a_name() {
    assert_eq!(&blank().keys("５０٣۰۷。９").digits()[..7], "5.3.7.9");
    assert!(blank().keys("w٣").text().contains("> ٣"));
}

#[test]
fn an_accented_letter_offers_its_top_row_which_then_goes_before_other_meanings() {
    assert_eq!(&blank().keys("é\n&é-àç").digits()[..5], "126.9");
    assert_eq!(at_once(blank().keys("é\n"), &CLASSIC.replace('.', "-")).digits(), CLASSIC);
    assert_eq!(&blank().keys("ř\n+ěé5").digits()[..4], "12.5");
    assert_eq!(&blank().keys("é\x1b-5").digits()[..2], ".5");
}

#[test]
fn a_key_that_does_nothing_says_so() {
    for key in [Key::Char('d'), Key::Char('ß'), Key::Ctrl('t'), Key::Function(7), Key::Home] {
        assert_says(&blank().event(Input::Key(key)), &format!("{key} does nothing."));
    }
}
