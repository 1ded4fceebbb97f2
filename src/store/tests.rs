use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;

use super::save::{Save, Steps};
use super::*;
use crate::board::testing::*;
use crate::game::{Game, HelpUsed, Mode};

const VERSION_1: &str = include_str!("../../tests/data/save-v1.json");

fn classic_with(name: &str, value: u8) -> Game {
    let mut game = Game::new(grid(CLASSIC).into(), None);
    enter(&mut game, name, value);
    game
}

fn enter(game: &mut Game, name: &str, value: u8) {
    game.move_to(cell(name));
    game.type_key(Some(digit(value)));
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
        (game.elapsed, game.help),
        (Duration::from_secs(252), HelpUsed { checks: 1, hints: 2, revealed_cells: 3 })
    );
    assert_eq!(*game.board().clues(), grid(CLASSIC));
    assert_eq!(game.board().digits().get(cell("r1c3")), Some(digit(4)));
    assert_eq!(game.board().note_set(cell("r1c4")).to_string(), "26");
    assert_eq!(game.state().ruled_out[cell("r2c2").index()].to_string(), "2");
    assert_eq!(game.redo(), None);
    assert_eq!(game.board().digits().get(cell("r1c4")), Some(digit(6)));
    while game.undo().is_none() {}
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

#[test]
fn damaged_and_newer_saves_are_kept() {
    for (text, cause) in
        [(&VERSION_1[..200], "damaged"), (r#"{"version": 2, "board": []}"#, "newer")]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("1.json"), text).unwrap();
        let games = Games::new(folder.path().into());
        assert!(games.load(&games.latest().unwrap()).unwrap_err().to_string().contains(cause));
        games.save_change(&classic_with("r1c3", 4), None).unwrap();
        assert_eq!(games.list().0.len(), 1);
        assert!(contents(folder.path()).contains(&text.to_owned()));
    }
}

#[test]
fn the_second_editor_to_change_a_game_gets_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let games = Games::new(folder.path().into());
    let seen = games.save_change(&classic_with("r1c3", 4), None).unwrap();

    let (first, second) = (classic_with("r1c3", 1), classic_with("r1c3", 2));
    assert_eq!(games.save_change(&first, Some(&seen)).unwrap().id(), seen.id());
    games.save_view(&second, &seen).unwrap();
    assert_eq!(games.load(&games.latest().unwrap()).unwrap().game.board(), first.board());
    assert_ne!(games.save_change(&second, Some(&seen)).unwrap().id(), seen.id());

    let boards: Vec<_> = games.list().0.into_iter().map(|game| game.board).collect();
    assert_eq!(boards, [second.board().clone(), first.board().clone()]);
    assert_eq!(games.load(&games.latest().unwrap()).unwrap().game.board(), second.board());
}

#[test]
fn only_an_unfinished_game_of_the_same_puzzle_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let games = Games::new(folder.path().into());
    let mut game = classic_with("r1c3", 4);
    let seen = games.save_change(&game, None).unwrap();
    assert!(games.unfinished(&grid(CLASSIC)).is_some());
    assert!(games.unfinished(game.board().digits()).is_none());
    game.enter_answer(&grid(SOLVED));
    games.save_change(&game, Some(&seen)).unwrap();
    assert!(games.unfinished(&grid(CLASSIC)).is_none());
}

#[test]
fn a_failed_save_is_reported_and_made_up_for_later() {
    let home = tempfile::tempdir().unwrap();
    let in_the_way = home.path().join("games");
    fs::write(&in_the_way, "").unwrap();
    let (games, (tell, news)) = (Games::new(in_the_way.clone()), mpsc::channel());
    let mut saver = Saver::start(games.clone(), move |news| tell.send(news).unwrap());

    saver.save(Slot::default(), classic_with("r1c3", 4));
    assert!(matches!(news.recv().unwrap(), SaveNews::Failing(_)));
    fs::remove_file(in_the_way).unwrap();
    saver.save(Slot::default(), classic_with("r1c4", 6));
    saver.save(Slot::default(), Game::new(grid(SOLVED).into(), None));
    assert!(saver.finish().is_empty());
    assert_eq!(news.recv().unwrap(), SaveNews::Recovered);
    assert_eq!(
        games.list().0.len(),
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
        choices.into_iter().for_each(|choice| crate::game::tests::play(&mut game, choice));
        let read = parse(&serde_json::to_string(&Save::of(&game, 1)).unwrap()).unwrap();
        prop_assert_eq!((read.history(), read.cursor(), read.mode(), read.help), (game.history(), game.cursor(), game.mode(), game.help));
    }
}
