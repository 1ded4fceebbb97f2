//! The folder of saved games, and the thread that writes to it.

use std::sync::mpsc;

use super::*;
use crate::board::{Content, Doubt};
use crate::game::{Mode, State};
use crate::picture::Thumbnail;
use crate::store::games::Games;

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
