//! The format of a saved game.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::board::{Content, Doubt};
use crate::coach::Technique;
use crate::game::{Check, Colour, Effort, Mode};
use crate::store::save::{Save, Steps};

const VERSION_2: &str = include_str!("../../../tests/data/save-v2.json");

fn parse(text: &str) -> Result<Game, String> {
    Save::<Steps>::parse(text.as_bytes())
        .and_then(|save| save.to_game())
        .map_err(|error| error.to_string())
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
fn a_game_is_saved_with_every_change_of_its_rules_and_only_then_as_version_3() {
    let version_after_saving = |game: &Game| {
        let text = serde_json::to_string(&Save::of(game, 0)).unwrap();
        let loaded = Save::<Steps>::parse(text.as_bytes()).unwrap().to_game().unwrap();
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
