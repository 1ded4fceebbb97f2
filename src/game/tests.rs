use proptest::prelude::*;

use super::*;
use crate::board::Grid;
use crate::board::testing::*;

fn blank() -> Game {
    Game::new(Board::default(), None)
}

fn classic() -> Game {
    Game::new(grid(CLASSIC).into(), None)
}

/// Digits and dots are typed; `/` is Enter and `~` Backspace.
fn type_keys(game: &mut Game, keys: &str) {
    for key in keys.chars() {
        match key {
            '/' => game.next_row(),
            '~' => drop(game.backspace()),
            '>' => drop(game.insert_blank()),
            '<' => drop(game.pull_back()),
            _ => drop(game.type_key(Digit::from_char(key))),
        }
    }
}

fn enter(game: &mut Game, name: &str, keys: &str) {
    game.move_to(cell(name));
    type_keys(game, keys);
}

fn digits(game: &Game) -> String {
    game.board().digits().to_string()
}

#[test]
fn boards_open_in_the_mode_that_they_need() {
    let mode = |text: &str| Game::new(grid(text).into(), None).mode();
    assert_eq!([blank().mode(), mode(SOLVED), mode(BOX_CONFLICT)], [Mode::Clues; 3]);
    assert_eq!([mode(CLASSIC), mode(NO_SOLUTION)], [Mode::Solve; 2]);
}

#[test]
fn any_grid_is_81_keys_with_or_without_enter() {
    let rows: Vec<&str> = (0..9).map(|row| &CLASSIC[row * 9..row * 9 + 9]).collect();
    let trimmed: Vec<&str> = rows.iter().map(|row| row.trim_end_matches('.')).collect();
    for keys in [CLASSIC.to_owned(), rows.join("/") + "/", trimmed.join("/")] {
        let mut game = blank();
        type_keys(&mut game, &keys);
        assert_eq!((*game.board().clues(), game.cursor()), (grid(CLASSIC), cell("r9c9")));
        assert!(game.has_copied_to_the_end());
    }
}

#[test]
fn backspace_takes_keys_back_and_otherwise_erases_in_place() {
    let mut game = blank();
    type_keys(&mut game, "123");
    enter(&mut game, "r1c1", "7.~~");
    assert_eq!((&digits(&game)[..4], game.cursor()), ("123.", cell("r1c1")));
    enter(&mut game, "r1c2", "~");
    assert_eq!((&digits(&game)[..4], game.cursor()), ("1.3.", cell("r1c2")));
}

#[test]
fn a_skipped_or_doubled_key_is_one_key_to_mend() {
    let mut game = blank();
    type_keys(&mut game, &CLASSIC.replacen("..", ".", 1));
    enter(&mut game, "r1c3", ">");
    assert_eq!(digits(&game), CLASSIC);
    assert_eq!(game.insert_blank(), Some(Remark::PushedOff(digit(9))));
    type_keys(&mut game, "<");
    assert_eq!(digits(&game)[..80], CLASSIC[..80]);
}

#[test]
fn pulling_back_recovers_the_clue_that_an_82nd_key_overwrote() {
    let mut game = blank();
    type_keys(&mut game, &format!("{}.{}", &CLASSIC[..21], &CLASSIC[21..80]));
    assert_eq!(game.type_key(Some(digit(9))), Some(Remark::PastTheEnd));
    enter(&mut game, "r3c4", "<");
    assert_eq!(digits(&game), CLASSIC);
}

#[test]
fn clues_are_locked_while_solving_and_entries_outlast_clues_mode() {
    let mut game = classic();
    assert_eq!(
        [game.type_key(Some(digit(1))), game.type_key(None), game.erase()],
        [Some(Remark::ClueIsLocked); 3]
    );
    enter(&mut game, "r1c3", "4");
    game.set_mode(Mode::Clues);
    enter(&mut game, "r1c1", "1");
    assert_eq!((&digits(&game)[..3], &game.board().clues().to_string()[..3]), ("134", "13."));
}

#[test]
fn an_answer_is_81_keys_and_a_changed_clue_is_pointed_out() {
    let mut game = classic();
    game.move_to(cell("r5c5"));
    game.set_mode(Mode::Answer);
    type_keys(&mut game, &SOLVED.replacen("53", "58", 1));
    assert_eq!((digits(&game).as_str(), game.mode()), (SOLVED, Mode::Solve));
    assert_eq!(Vec::from_iter(game.mismatches().clone()), [(cell("r1c2"), Some(digit(8)))]);
    assert_eq!(*game.board().clues(), grid(CLASSIC));
}

#[test]
fn placing_a_digit_cleans_its_peers_notes_in_the_same_step() {
    let mut game = classic();
    game.fill_notes();
    let pencilled = game.board().clone();
    enter(&mut game, "r1c3", "4");
    assert_eq!(game.board().note_set(cell("r2c2")).to_string(), "27");
    game.undo();
    assert_eq!(*game.board(), pencilled);

    game.cleans_notes = false;
    type_keys(&mut game, "4");
    assert_eq!(game.board().note_set(cell("r2c2")).to_string(), "247");
}

#[test]
fn rewind_goes_to_just_before_the_first_mistake_that_still_stands() {
    let mut game = classic();
    enter(&mut game, "r1c3", "14");
    enter(&mut game, "r1c4", "6");
    let sound = game.board().clone();
    enter(&mut game, "r2c2", "2");
    enter(&mut game, "r9c1", "3");
    let spoiled = game.board().clone();
    assert!(game.rewind(&grid(SOLVED)));
    assert_eq!((game.board(), game.cursor()), (&sound, cell("r2c2")));
    assert!(!game.rewind(&grid(SOLVED)));
    game.undo();
    assert_eq!(*game.board(), spoiled);
}

#[test]
fn hints_finish_a_hard_puzzle_for_a_player_without_notes() {
    let board = crate::samples::Sample::named("hard").unwrap().record().board().clone();
    let mut game = Game::new(board, None);
    let mut removals = 0;
    while let Advice::Hint(hint) = Advice::for_state(game.state()) {
        assert!(hint.step.removals().is_empty() || hint.candidates.is_some());
        removals += hint.step.removals().len();
        assert!(game.apply_step(&hint.step), "a hint was repeated");
    }
    assert!(game.board().is_solved() && removals > 0 && !game.board().has_notes());
}

#[test]
fn a_hint_names_a_mistake_before_any_step() {
    let obstacle = |game: &Game| Obstacle::or_coach(game.board()).err();
    let mut game = classic();
    enter(&mut game, "r1c3", "5");
    assert_eq!(obstacle(&game), Some(Obstacle::Conflict));
    type_keys(&mut game, "1");
    assert_eq!(obstacle(&game), Some(Obstacle::WrongEntry));
    type_keys(&mut game, ".");
    game.set_mode(Mode::Notes);
    type_keys(&mut game, "1");
    assert_eq!(obstacle(&game), None);
    game.fill_notes();
    type_keys(&mut game, "4");
    assert_eq!(obstacle(&game), Some(Obstacle::NotesLackTheDigit(CellSet::only(cell("r1c3")))));
    assert_eq!(
        obstacle(&Game::new(grid(NO_SOLUTION).into(), None)),
        Some(Obstacle::CluesHaveNoSolution)
    );
}

#[test]
fn notes_that_fit_none_of_several_solutions_stop_a_hint() {
    let mut board = Board::default();
    Cell::ALL.into_iter().for_each(|cell| board.set_notes(cell, DigitSet::ALL));
    assert!(Obstacle::or_coach(&board).is_ok());
    // Five cells of a row share four digits.
    Cell::ALL[..5].iter().for_each(|&cell| board.set_notes(cell, DigitSet::from_bits(0b1111)));
    assert_eq!(Obstacle::or_coach(&board).err(), Some(Obstacle::NoSolutionFitsTheNotes));
}

/// Any move or change of mode, chosen by a number.
pub fn play(game: &mut Game, choice: u8) {
    match choice % 24 {
        value @ 0..=9 => drop(game.type_key(Digit::new(value))),
        mode @ 10..=13 => game.set_mode(
            [Mode::Clues, Mode::Solve, Mode::Notes, Mode::Answer][usize::from(mode - 10)],
        ),
        14 => type_keys(game, "~"),
        15 => type_keys(game, "/"),
        16 => type_keys(game, ">"),
        17 => type_keys(game, "<"),
        18 => drop(game.fill_notes()),
        19 => drop(game.restart()),
        20 => drop(game.undo()),
        21 => drop(game.reveal(CellSet::only(game.cursor()), &grid(SOLVED))),
        _ => game.move_to(Cell::at(usize::from(choice) % 81)),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn everything_can_be_undone_and_redone(choices in prop::collection::vec(any::<u8>(), 0..80)) {
        let mut game = classic();
        choices.into_iter().for_each(|choice| play(&mut game, choice));
        let (end, mut steps) = (game.state().clone(), 0);
        while game.undo().is_none() {
            steps += 1;
        }
        prop_assert_eq!(game.board(), &Board::from(CLASSIC.parse::<Grid>().unwrap()));
        (0..steps).for_each(|_| assert_eq!(game.redo(), None));
        prop_assert_eq!(game.state(), &end);
    }
}
