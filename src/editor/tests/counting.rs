//! Which games go into the player's progress, and whether as helped.

use super::*;
use crate::board::Cell;
use crate::store::{Folders, KindName, Switch};

/// Keys by their default names. `=` types the solution's digit into every empty cell, and `|` is Tab.
fn commands(keys: &str, editor: &Editor) -> Vec<Command> {
    let action = |key: &str| Action::ALL.iter().find(|it| it.row().keys.contains(&key)).copied();
    match keys {
        "=" => (!editor.game().board().digits().filled())
            .iter()
            .flat_map(|cell| {
                [Command::MoveTo(cell), Command::Digit(grid(SOLVED).get(cell).unwrap())]
            })
            .collect(),
        "|" => vec![Command::Do(Action::SwitchMode)],
        "\n" => vec![Command::Do(Action::NextRow)],
        "^" => vec![Command::MoveTo(Cell::FIRST)],
        _ => vec![match keys.parse() {
            Ok(number) => Command::Digit(digit(number)),
            Err(_) => Command::Do(action(keys).unwrap()),
        }],
    }
}

/// For each game that is recorded, whether it was helped.
fn recorded(mut editor: Editor, keys: &str) -> Vec<bool> {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    for key in keys.chars() {
        for command in commands(&key.to_string(), &editor) {
            editor.perform(command);
            editor.catch_up();
            while let Some(effect) = editor.next_effect() {
                if let Effect::Run(job) = effect {
                    editor.run_on_the_spot(job, Some(&folders));
                }
            }
        }
    }
    let (progress, mut games) = (folders.progress().load().unwrap().0, Vec::new());
    for (level, was_helped) in Level::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let count =
            progress.of_level(&KindName::CLASSIC, level, was_helped).map_or(0, |times| times.games);
        games.extend((0..count).map(|_| was_helped));
    }
    games
}

#[test]
fn a_game_counts_once_however_its_clues_were_typed_checked_or_mended() {
    let short_row = format!("{}\n{}\n{}", &CLASSIC[..18], &CLASSIC[18..26], &CLASSIC[27..]);
    let miscopied = format!("{}3{}cccF", &CLASSIC[..39], &CLASSIC[40..]);
    for copy in [CLASSIC, &format!("{CLASSIC}."), &short_row, &format!("{CLASSIC}cc")] {
        assert_eq!(recorded(opened(CLASSIC), &format!("b{copy}|=uUi")), [false], "{copy}");
    }
    assert!(!recorded(opened(CLASSIC), &format!("b{miscopied}|=")).contains(&true));
    assert_eq!(recorded(opened(CLASSIC), "ll4h|3|="), [false]);
}

#[test]
fn every_look_at_the_solution_is_help() {
    for help in ["c", "t", "T", "v", "lv", "z", "A"] {
        assert_eq!(recorded(opened(CLASSIC), &format!("ll4{help}=")), [true], "{help}");
    }
    let mut editor = opened(CLASSIC);
    let mut settings = Settings::default();
    settings.toggle(Switch::MarkMistakes);
    editor.perform(Command::ChangeSettings(settings));
    assert_eq!(recorded(editor, "="), [true]);
}

#[test]
fn entries_that_were_copied_or_filled_in_at_once_have_no_time() {
    let wrong = SOLVED.replacen('4', "9", 1);
    for keys in
        [format!("a{SOLVED}"), format!("a{wrong}|^ll4"), format!("b{wrong}|^llx4"), "Ai".into()]
    {
        assert_eq!(recorded(opened(CLASSIC), &keys), [false; 0], "{keys}");
    }
    assert_eq!(recorded(opened(CLASSIC), "Au="), [true]);
}
