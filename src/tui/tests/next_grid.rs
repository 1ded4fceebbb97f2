//! Typing the next grid straight into a finished game.

use super::*;
use crate::game::Game;
use crate::store::Found;

/// A wrong grid that has little in common with [`SOLVED`].
fn next_paper() -> String {
    let mut paper: Vec<char> = SOLVED.chars().rev().collect();
    paper[40] = paper[41];
    paper.into_iter().collect()
}

fn finished_games() -> Vec<Offline> {
    let mut photo = Board::from(grid(CLASSIC));
    for cell in Cell::ALL {
        photo.set_entry(cell, grid(SOLVED).get(cell));
    }
    vec![
        open(CLASSIC).keys("a").keys(SOLVED),
        open(CLASSIC).keys("a").keys(SOLVED).keys("\x1b"),
        open(CLASSIC).keys("ll4A"),
        open(CLASSIC).keys("ll4An"),
        blank().keys(SOLVED),
        blank().keys(&SOLVED.replacen('4', "9", 1)).keys("jlll4c"),
        open(SOLVED),
        Offline::of(Found::new(photo.into(), None)),
    ]
}

fn resumed(editor: &Offline) -> Offline {
    let game = editor.app.editor.game();
    let mut next_day = blank();
    let game = Game::restored(game.history().clone(), game.caret(), game.mode());
    crate::editor::tests::open_game(&mut next_day.app.editor, game);
    next_day.settle();
    next_day
}

#[test]
fn a_grid_that_is_typed_into_any_finished_game_is_checked_as_itself() {
    let half: String = next_paper()
        .chars()
        .enumerate()
        .map(|(at, it)| if at % 2 == 0 { ' ' } else { it })
        .collect();
    let in_rows: String =
        (0..9).map(|row| next_paper()[9 * row..][..9].to_owned() + "\n").collect();
    let corrected = format!("1\x08{}", next_paper());
    for keys in [next_paper(), half, in_rows, corrected] {
        let expected = blank().keys(&keys).digits();
        for (index, game) in finished_games().into_iter().enumerate() {
            assert_eq!(game.digits(), SOLVED, "game {index}");
            for editor in [resumed(&game), game] {
                let editor = editor.keys(&keys).keys("c");
                assert_eq!(editor.digits(), expected, "game {index}");
                assert!(!editor.panel().contains("Solved") && !editor.panel().contains("is right"));
            }
        }
    }
}

#[test]
fn a_wrong_paper_that_was_left_finished_gives_way_too() {
    let wrong = SOLVED.replacen('4', "9", 1);
    for game in
        [open(CLASSIC).keys("a").keys(&wrong), blank().keys(&wrong).keys("\t"), photos::photo()]
    {
        assert_eq!(resumed(&game).keys(&next_paper()).digits(), next_paper());
        assert_eq!(game.keys("c").keys(&next_paper()).digits(), next_paper());
    }
}

#[test]
fn mending_a_wrong_paper_that_was_left_finished_stays_with_its_game() {
    let wrong = open(CLASSIC).keys("a").keys(&SOLVED.replacen('4', "9", 1)).keys("\x1bjlll");
    for keys in ["ccn0123", "n0123", "cc12356"] {
        let editor = resumed(&wrong).keys(keys);
        assert_eq!(*editor.app.editor.game().board().clues(), grid(CLASSIC), "{keys}");
    }
}

#[test]
fn corrections_stay_with_their_game() {
    let wrong = SOLVED.replacen('4', "9", 1);
    let tried_in_turn = open(CLASSIC).keys("a").keys(&wrong).keys("\x1bjlll123567894");
    let row_again = blank().keys(&wrong).keys("jl").keys(&SOLVED[..18]);
    let changed_and_back = open(CLASSIC).keys("ll4A14");
    for editor in [tried_in_turn, row_again, changed_and_back] {
        assert_eq!(editor.digits(), SOLVED);
    }
}
