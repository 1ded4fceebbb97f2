use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;

use super::games::Games;
use super::lock::has_no_locks;
use super::save::{Save, Steps};
use super::settings::SettingsFile;
use super::*;
use crate::board::testing::*;
use crate::board::{Board, Content, Doubt};
use crate::coach::Technique;
use crate::game::{Check, Colour, Effort, Game, Mode, State};
use crate::picture::Thumbnail;

const VERSION_2: &str = include_str!("../../tests/data/save-v2.json");
const VERSION_1: &str = include_str!("../../tests/data/save-v1.json");

fn classic_with(name: &str, value: u8) -> Game {
    let mut game = Game::new(Board::from(grid(CLASSIC)), None);
    enter(&mut game, name, value);
    game
}

fn enter(game: &mut Game, name: &str, value: u8) {
    game.move_to(cell(name));
    game.type_key(Some(digit(value))).unwrap();
}

fn parse(text: &str) -> Result<Game, String> {
    Save::<Steps>::parse(text.as_bytes())
        .and_then(|save| save.to_game())
        .map_err(|error| error.to_string())
}

fn contents(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect()
}

/// This file is a promise to everyone who has a game saved: it must open, whole, in every release.
#[test]
fn a_version_1_save_opens_whole() {
    let mut game = parse(VERSION_1).unwrap();
    assert_eq!(
        (game.title.as_deref(), game.mode(), game.cursor()),
        (Some("Classic"), Mode::Notes, cell("r1c4"))
    );
    assert_eq!(
        (game.elapsed, game.effort.clone()),
        (
            Duration::from_secs(252),
            Effort { checks: 1, hints: 2, revealed_elsewhere: 3, ..Effort::default() }
        )
    );
    assert_eq!(*game.board().clues(), grid(CLASSIC));
    assert_eq!(game.board().digits().get(cell("r1c3")), Some(digit(4)));
    assert_eq!(game.board().note_set(cell("r1c4")).to_string(), "26");
    assert_eq!(game.state().ruled_out[cell("r2c2").index()].to_string(), "2");
    assert_eq!(game.redo(), Ok(()));
    assert_eq!(game.board().digits().get(cell("r1c4")), Some(digit(6)));
    while game.undo().is_ok() {}
    assert_eq!(*game.board(), grid(CLASSIC).into());
}

#[test]
fn damage_is_found_before_it_becomes_a_game() {
    for (good, bad) in [
        ("\"entry\": 4", "\"entry\": 14"),
        ("\"entry\": 4", "\"entry\": 1"),
        ("\"entry\": 4", "\"entry\": 4, \"clue\": 4"),
        ("\"notes\": \"26\"", "\"notes\": \"2x\""),
        ("\"position\": 3", "\"position\": 30"),
        ("\"r2c2\"", "\"r0c2\""),
        ("\"mode\": \"notes\"", "\"mode\": \"\""),
        ("\"version\": 1", "\"version\": 0"),
    ] {
        assert!(VERSION_1.contains(good), "{good}");
        assert!(parse(&VERSION_1.replace(good, bad)).unwrap_err().contains("damaged"), "{bad}");
    }
}

/// The same promise, for all that version 2 adds.
#[test]
fn a_version_2_save_opens_whole() {
    let mut game = parse(VERSION_2).unwrap();
    assert_eq!((game.mode(), game.cursor()), (Mode::Answer, cell("r1c4")));
    assert_eq!(&game.state().digits().to_string()[..4], "354.");
    assert_eq!(
        Check::of(game.state()).cells().iter().collect::<Vec<_>>(),
        [cell("r1c1"), cell("r1c2")]
    );
    assert_eq!(game.state().transcript.as_ref().unwrap().tape.to_string(), "+3+5+4");
    assert_eq!(
        game.state().doubts,
        [Doubt { cell: cell("r9c9"), runner_up: Content::Clue(digit(4)) }]
    );
    assert_eq!(game.board().note_set(cell("r2c2")).to_string(), "7");

    let paint = Vec::from_iter(game.state().paint.within(cell("r2c2")));
    assert_eq!(paint, [(None, Colour::Green), (Some(digit(7)), Colour::Violet)]);
    assert_eq!(game.state().guessed().single(), Some(cell("r1c3")));
    assert_eq!(
        (&game.effort.hinted[..], game.effort.was_finished),
        (&[Technique::XWing][..], true)
    );
    assert_eq!(game.effort.mistakes(&grid(SOLVED)).single(), Some(cell("r1c4")));

    let mut erased = game.clone();
    erased.move_to(cell("r1c3"));
    erased.erase().unwrap();
    assert_eq!(
        [cell("r1c3"), cell("r2c2")].map(|it| erased.board().note_set(it).to_string()),
        ["14", "47"]
    );
    game.backspace().unwrap();
    assert_eq!((game.cursor(), game.board().digits().get(cell("r1c3"))), (cell("r1c3"), None));
}

#[test]
fn a_grid_that_version_1_left_typed_to_its_end_takes_no_more_keys() {
    let mut game = parse(
        &VERSION_1.replace("\"notes\",\n  \"cursor\": \"r1c4\"", "\"clues\", \"cursor\": \"r9c9\""),
    )
    .unwrap();
    game.type_key(Some(digit(1))).unwrap();
    assert_eq!((game.mode(), *game.board().clues()), (Mode::Clues, grid(CLASSIC)));
}

#[test]
fn a_save_that_cannot_be_opened_is_kept_and_explained_and_the_one_before_is_resumed() {
    for (text, cause) in [
        (&VERSION_1[..200], "ends too soon"),
        ("[]", "out of place"),
        ("7", "out of place"),
        ("{\"version\": 1}", "missing"),
        ("hello", "stops being JSON"),
        (r#"{"version": 99, "board": []}"#, "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let games = Games::new(folder.path().into());
        games.save_change(&classic_with("r1c3", 4), None, None).unwrap();
        fs::write(folder.path().join("1.json"), text).unwrap();
        fs::write(folder.path().join("latest"), "1.json").unwrap();
        let (loaded, faults) = games.latest();
        assert_eq!(loaded.unwrap().game.board(), classic_with("r1c3", 4).board());
        assert!(
            matches!(&faults[..], [only] if only.contains(cause) && !only.contains("expected")),
            "{faults:?}"
        );
        assert_eq!(games.list(&|| true).0.len(), 1);
        assert!(contents(folder.path()).contains(&text.to_owned()));
    }
}

#[test]
fn what_killed_writes_leave_is_removed_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let kept = [
        ".settings.toml.backup",
        ".settings.toml.202612",
        "1-1.json",
        "1-1.7.damaged",
        "notes.txt",
    ];
    for name in kept.iter().chain(&[
        ".1-1.json.a8Zk0q",
        ".latest.123456",
        ".1-1.pgm.abcdef",
        ".settings.toml.a8Zk0q",
    ]) {
        fs::write(folder.path().join(name), name).unwrap();
    }
    Games::new(folder.path().into()).tidy();
    SettingsFile::new(folder.path().join("settings.toml")).tidy();
    let left: Vec<String> =
        contents(folder.path()).into_iter().filter(|text| !text.is_empty()).collect();
    assert!(
        left.len() == kept.len() && kept.iter().all(|name| left.iter().any(|it| it == name)),
        "{left:?}"
    );
}

#[test]
fn only_a_file_system_without_locks_excuses_a_failed_lock() {
    assert!(has_no_locks(&std::io::ErrorKind::Unsupported.into()));
    assert!(!has_no_locks(&std::io::ErrorKind::PermissionDenied.into()));
}

#[test]
fn system_errors_are_worded_without_their_numbers_at_any_depth() {
    let error = anyhow::Error::from(fs::read("no such file").unwrap_err())
        .context("cannot read")
        .context("game");
    assert!(
        in_words(&error).starts_with("game: cannot read: ")
            && !in_words(&error).contains("os error")
    );
}

#[test]
fn the_pictures_of_a_game_are_written_once_and_deleted_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let games = Games::new(folder.path().into());
    let [light, dark] = [200, 10].map(|grey| CellPictures::of(&vec![Thumbnail([grey; 1024]); 81]));
    let doubts = vec![Doubt { cell: cell("r1c3"), runner_up: Content::Entry(digit(4)) }];
    let mut game = Game::new(State { doubts, ..Board::from(grid(CLASSIC)).into() }, None);
    game.review_next();
    let first = games.save_change(&game, light.as_ref(), None).unwrap();
    games.save_change(&game, dark.as_ref(), Some(&first)).unwrap();

    let loaded = games.latest().0.unwrap();
    assert_eq!(
        (loaded.game.state(), loaded.game.mode(), loaded.pictures),
        (game.state(), Mode::Review, light)
    );
    games.delete(first.id()).unwrap();
    let mut left: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["latest", "lock"]);
}

#[cfg(unix)]
#[test]
fn a_dropped_file_opens_in_the_quoting_of_any_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("My Boards")).unwrap();
    fs::write(folder.path().join("My Boards/it's é.sdk"), CLASSIC).unwrap();
    let root = folder.path().display();
    for text in [
        format!("{root}/My\\ Boards/it\\'s\\ é.sdk "),
        format!("'{root}/My Boards/it'\\''s é.sdk' "),
        format!("file://{root}/My%20Boards/it%27s%20%C3%A9.sdk\r\n"),
        format!("file://localhost{root}/My%20Boards/it's%20é.sdk"),
        format!("\"{root}/My Boards/it's é.sdk\""),
        format!("{root}/My Boards/it's é.sdk"),
    ] {
        for input in [Input::paste(text.clone()), Input::typed_path(&text)] {
            assert_eq!(input.unwrap().file_name.as_deref(), Some("it's é.sdk"), "{text}");
        }
    }
    let fault = |text: String| in_words(&Input::paste(text).err().unwrap());
    assert!(fault(format!("{root}/No\\ such.sdk ")).ends_with("/No such.sdk: no such file"));
    assert!(fault(format!("\"{root}/My Boards/it's é.sdk\" ").repeat(2)).contains("one at a time"));
    assert_eq!(unquoted(r#""C:\My Boards\a.sdk" "#), Path::new(r"C:\My Boards\a.sdk"));
    assert_eq!(unquoted(r"C:\Boards\a.sdk"), Path::new(r"C:\Boards\a.sdk"));
}

#[test]
fn the_later_boards_of_a_long_collection_keep_all_that_the_first_do() {
    let rich = format!(
        r#"{{"title":"Last","clues":"{CLASSIC}","digits":"534{}","notes":{{"r1c4":"26"}}}}"#,
        &CLASSIC[3..]
    );
    let text = format!("{rich}\n{}{rich}\n", format!("{CLASSIC} Plain\n").repeat(2500));
    let (boards, remainder) =
        Collection::read(Input::paste(text).unwrap(), &|| true, &|_, _| {}).unwrap();
    assert!(boards.is_growing() && boards.len() == 1000);
    remainder.unwrap().finish();
    let whole = |index: usize| boards.get(index).map(|found| (found.state, found.title));
    assert_eq!(
        (boards.len(), whole(2501), whole(2000), whole(2502)),
        (2502, whole(0), whole(1), None)
    );
}

#[test]
fn the_second_editor_to_change_a_game_gets_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let games = Games::new(folder.path().into());
    let seen = games.save_change(&classic_with("r1c3", 4), None, None).unwrap();

    let (first, second) = (classic_with("r1c3", 1), classic_with("r1c3", 2));
    assert_eq!(games.save_change(&first, None, Some(&seen)).unwrap().id(), seen.id());
    games.save_view(&second, &seen).unwrap();
    assert_eq!(games.latest().0.unwrap().game.board(), first.board());
    assert_ne!(games.save_change(&second, None, Some(&seen)).unwrap().id(), seen.id());

    let boards: Vec<_> = games.list(&|| true).0.into_iter().map(|game| game.state.board).collect();
    assert_eq!(boards, [second.board().clone(), first.board().clone()]);
    assert_eq!(games.latest().0.unwrap().game.board(), second.board());
}

#[test]
fn only_an_unfinished_game_of_the_same_puzzle_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let games = Games::new(folder.path().into());
    let mut game = classic_with("r1c3", 4);
    let seen = games.save_change(&game, None, None).unwrap();
    assert!(games.unfinished(&grid(CLASSIC).into(), &|| true).is_some());
    assert!(games.unfinished(&(*game.board().digits()).into(), &|| true).is_none());
    game.enter_answer(&grid(SOLVED));
    games.save_change(&game, None, Some(&seen)).unwrap();
    assert!(games.unfinished(&grid(CLASSIC).into(), &|| true).is_none());
}

#[test]
fn a_failed_save_is_reported_and_made_up_for_later() {
    let home = tempfile::tempdir().unwrap();
    let in_the_way = home.path().join("games");
    fs::write(&in_the_way, "").unwrap();
    let (games, (tell, news)) = (Games::new(in_the_way.clone()), mpsc::channel());
    let mut saver = Saver::start(Ok(games.clone()), move |news| tell.send(news).unwrap());

    saver.save(Slot::default(), classic_with("r1c3", 4));
    assert!(matches!(news.recv().unwrap(), SaveNews::Failing(_)));
    fs::remove_file(in_the_way).unwrap();
    saver.save(Slot::default(), classic_with("r1c4", 6));
    saver.save(Slot::default(), Game::new(Board::from(grid(SOLVED)), None));
    assert!(saver.finish().is_empty());
    assert_eq!(news.recv().unwrap(), SaveNews::Recovered);
    assert_eq!(
        games.list(&|| true).0.len(),
        2,
        "both edited games are kept, and not the one only looked at"
    );
}

#[test]
fn a_bad_setting_gets_its_line_and_cause() {
    for (text, message) in [
        ("timer = false\nmouse = 3", "line 2: mouse must be true or false"),
        ("\n\ntimmer = true", "line 3: there is no setting called \"timmer\""),
        ("theme = \"pink\"", "line 1: theme must be \"auto\", \"dark\""),
        ("[keys]\nhint = 5", "line 2: give a key in quotes"),
        ("timer = true\n\n[colours]\nred = 1", "line 3: there is no setting called \"colours\""),
        ("timer = true\ntheme = dark", "line 2: "),
    ] {
        let error = format!("{:#}", Settings::parse(text).unwrap_err());
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn changing_a_setting_keeps_the_rest_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "# mine\ntimer = true # ticks\n\n[keys]\nhint = \"x\"\n").unwrap();
    let file = SettingsFile::new(path.clone());
    let before = file.load().unwrap();
    let mut after = before.clone();
    after.toggle(Switch::Timer);
    after.theme = ThemeName::Mono;
    file.update(&before, &after).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# mine\ntimer = false # ticks\ntheme = \"mono\"\n\n[keys]\nhint = \"x\"\n"
    );

    fs::write(&path, "timer = ").unwrap();
    assert!(file.update(&before, &after).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "timer = ");
}

#[test]
fn the_manuals_example_is_the_defaults() {
    let manual = include_str!("../../docs/settings-and-saves.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let mut settings = Settings::parse(example).unwrap();
    settings.keys.clear();
    assert_eq!(settings, Settings::default());
    assert!(Switch::ALL.iter().all(|switch| example.contains(switch.name())));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_reads_back_whole(choices in prop::collection::vec(any::<u8>(), 0..60)) {
        let mut game = classic_with("r1c3", 4);
        for choice in choices {
            crate::game::tests::play(&mut game, choice);
        }
        let read = parse(&serde_json::to_string(&Save::of(&game, 1)).unwrap()).unwrap();
        prop_assert_eq!((read.history(), read.caret(), read.mode(), &read.effort), (game.history(), game.caret(), game.mode(), &game.effort));
    }
}

#[test]
fn a_rename_outlasts_whatever_another_editor_saves() {
    let home = tempfile::tempdir().unwrap();
    let (games, mut game) = (Games::new(home.path().to_owned()), classic_with("r1c3", 4));
    let seen = games.save_change(&game, None, None).unwrap();
    games.rename(seen.id(), Some("Friday".to_owned())).unwrap();
    let title = || games.load(seen.id()).unwrap().game.title;
    games.save_view(&game, &seen).unwrap();
    assert_eq!(title().as_deref(), Some("Friday"));
    enter(&mut game, "r1c4", 6);
    assert_eq!(games.save_change(&game, None, Some(&seen)).unwrap().id(), seen.id());
    assert_eq!(title().as_deref(), Some("Friday"));
}

#[test]
fn a_damaged_save_takes_its_pictures_aside_with_it() {
    let home = tempfile::tempdir().unwrap();
    let games = Games::new(home.path().to_owned());
    let pictures = CellPictures::of(&vec![Thumbnail([0; Thumbnail::SIDE * Thumbnail::SIDE]); 81]);
    games.save_change(&classic_with("r1c3", 4), pictures.as_ref(), None).unwrap();
    let ending_in = |end: &str| {
        let paths = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path());
        Vec::from_iter(paths.filter(|path| path.to_string_lossy().ends_with(end)))
    };
    fs::write(&ending_in(".json")[0], "{").unwrap();
    assert_eq!(games.list(&|| true).1.len(), 1);
    assert_eq!([".json", ".pgm", ".damaged"].map(|end| ending_in(end).len()), [0, 0, 2]);
}

#[test]
fn a_game_is_saved_with_every_change_of_its_rules_and_only_then_as_version_3() {
    let version_after_saving = |game: &Game| {
        let text = serde_json::to_string(&save::Save::of(game, 0)).unwrap();
        let loaded = save::Save::<save::Steps>::parse(text.as_bytes()).unwrap().to_game().unwrap();
        assert_eq!((loaded.history(), loaded.caret()), (game.history(), game.caret()));
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["version"].as_u64().unwrap()
    };
    let mut game = Game::new(Board::from(grid(CLASSIC)), None);
    assert_eq!(version_after_saving(&game), 2);
    for rules in other_rules() {
        game.move_to(game.rules().size().last_cell());
        assert!(game.set_rules(rules));
        game.set_mode(Mode::Clues);
        for key in [1, 4, 9, 2, 2, 3] {
            let is_too_high = usize::from(key) > game.rules().side();
            assert_eq!(game.type_key(Some(digit(key))).is_err(), is_too_high);
        }
        assert_eq!(version_after_saving(&game), 3);
    }
    while game.undo().is_ok() {
        assert!(game.rules().cells().contains(game.cursor()));
    }
    assert_eq!((game.board(), version_after_saving(&game)), (&Board::from(grid(CLASSIC)), 3));
}

#[test]
fn a_half_done_drawing_is_resumed_and_kept_from_releases_that_would_lose_it() {
    let saved = |game: &Game| serde_json::to_string(&Save::of(game, 0)).unwrap();
    let mut game = classic_with("r1c3", 4);
    assert!(saved(&game).starts_with(r#"{"version":2"#));
    game.begin_drawing(Mode::Regions);
    for number in [1, 1, 2] {
        game.type_key(Some(digit(number))).unwrap();
    }
    game.begin_drawing(Mode::Cages);
    game.extend_cage(cell("r1c2")).unwrap();
    game.type_key(Some(digit(1))).unwrap();
    assert!(saved(&game).starts_with(r#"{"version":3"#));

    let mut resumed = parse(&saved(&game)).unwrap();
    assert_eq!((resumed.history(), resumed.caret()), (game.history(), game.caret()));
    resumed.type_key(Some(digit(2))).unwrap();
    assert_eq!(resumed.rules().cages()[0].to_string(), "the 12 cage at r1c1");
    assert!(resumed.region_map().to_string().starts_with("112."));
    assert!(parse(&saved(&game).replace(r#""tens":1"#, r#""tens":0"#)).is_err());
}

#[test]
fn a_killer_without_clues_continues_only_a_game_with_its_cages() {
    let folder = tempfile::tempdir().unwrap();
    let games = Games::new(folder.path().into());
    let mut game = Game::new(Board::default().under(killer()), None);
    enter(&mut game, "r1c1", 5);
    games.save_change(&game, None, None).unwrap();
    assert!(games.unfinished(&game.board().puzzle(), &|| true).is_some());
    game.remove_cage(cell("r9c9")).unwrap();
    assert!(games.unfinished(&game.board().puzzle(), &|| true).is_none());
}
