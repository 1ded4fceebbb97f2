use proptest::prelude::*;

use super::*;
use crate::board::testing::*;
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Grid};

fn blank() -> Game {
    Game::new(Board::default(), None)
}

fn classic() -> Game {
    Game::new(Board::from(grid(CLASSIC)), None)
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
    game.state().digits().to_string()
}

#[test]
fn boards_open_in_the_mode_that_they_need() {
    let mode = |text: &str| Game::new(Board::from(grid(text)), None).mode();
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
        assert!(game.caret().is_past_the_end());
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

/// A game that is ready for a copy of [`SOLVED`], in each of the two modes that take one.
fn ready_to_copy() -> [Game; 2] {
    let mut answer = classic();
    answer.set_mode(Mode::Answer);
    [blank(), answer]
}

fn rows(keys: &str) -> Vec<String> {
    (0..9).map(|row| keys[row * 9..row * 9 + 9].to_owned()).collect()
}

#[test]
fn a_skipped_or_doubled_key_is_mended_by_hand_in_either_mode() {
    for mut game in ready_to_copy() {
        type_keys(&mut game, &format!("{}{}", &SOLVED[..21], &SOLVED[22..60]));
        enter(&mut game, "r3c4", ">");
        type_keys(&mut game, &format!("{}{}", &SOLVED[21..22], &SOLVED[60..]));
        assert_eq!(digits(&game), SOLVED, "the cursor goes back to where the copy stopped");
    }
    for mut game in ready_to_copy() {
        type_keys(&mut game, &format!("{}{}", &SOLVED[..22], &SOLVED[21..]));
        enter(&mut game, "r3c4", "<");
        assert!(game.state().is_solved(), "the 82nd key comes back");
    }
}

#[test]
fn keys_past_the_end_overwrite_nothing_and_can_be_taken_back() {
    for mut game in ready_to_copy() {
        type_keys(&mut game, &format!("{SOLVED}{}", "123/".repeat(90)));
        assert_eq!(digits(&game), SOLVED);
        while game.caret().is_past_the_end() {
            type_keys(&mut game, "~");
        }
        assert_eq!(game.state().transcript.as_ref().unwrap().tape.reach(), 80);
    }
}

#[test]
fn enter_keeps_a_slip_within_its_row_and_mending_it_is_one_step() {
    for (row, column) in (0..9).flat_map(|row| [(row, 0), (row, 4), (row, 8)]) {
        for (mut game, is_doubled) in
            ready_to_copy().into_iter().flat_map(|it| [(it.clone(), true), (it, false)])
        {
            let mut rows = rows(SOLVED);
            let key = rows[row].remove(column);
            rows[row].insert_str(column, &key.to_string().repeat(2 * usize::from(is_doubled)));
            type_keys(&mut game, &(rows.join("/") + "/"));
            let spoiled = game.state().clone();
            assert!(
                spoiled.digits().differences(&grid(SOLVED)).iter().all(|cell| cell.row() == row)
            );
            let uneven: Vec<_> = spoiled.transcript.as_ref().unwrap().tape.uneven_rows().collect();
            assert_eq!(uneven, [(row, rows[row].len())]);

            if let Some(mending) = Check::of(&spoiled).mendings().first() {
                game.mend(mending);
                let mut undone = game.clone();
                assert_eq!((undone.undo(), undone.state()), (Ok(()), &spoiled));
                type_keys(&mut game, &key.to_string().repeat(usize::from(!is_doubled)));
                assert_eq!(digits(&game), SOLVED);
            } else {
                assert!(
                    column == 8 && !is_doubled,
                    "only a row's last key leaves nothing to shift"
                );
            }
        }
    }
}

#[test]
fn enter_can_also_just_pass_over_the_blanks_that_end_a_row() {
    let mut game = blank();
    type_keys(&mut game, "53..7/6..195/.98....6/8...6...34/");
    assert_eq!(digits(&game)[..45], format!("{}4........", &CLASSIC[..36]));
}

#[test]
fn a_row_that_was_too_long_gives_back_what_it_overwrote() {
    let mut game = classic();
    game.set_mode(Mode::Clues);
    type_keys(&mut game, "553..7....~./");
    assert_eq!(digits(&game)[9..], CLASSIC[9..]);
}

#[test]
fn pen_digits_are_entries_and_a_role_can_be_changed_afterwards() {
    let mut game = blank();
    type_keys(&mut game, "53");
    game.type_in_pen(digit(4)).unwrap();
    type_keys(&mut game, "6");
    assert_eq!(game.switch_role(), Ok(CellSet::only(cell("r1c4"))), "the key just typed is meant");
    assert_eq!((&digits(&game)[..5], &game.board().clues().to_string()[..5]), ("5346.", "53..."));
    game.move_to(cell("r1c3"));
    game.switch_role().unwrap();
    assert!(game.board().is_clue(cell("r1c3")));
    game.move_to(cell("r9c9"));
    assert_eq!(game.switch_role(), Err(Refusal::NoDigitHere));
}

#[test]
fn clues_are_locked_while_solving_and_entries_outlast_clues_mode() {
    let mut game = classic();
    assert_eq!(
        [game.type_key(Some(digit(1))), game.type_key(None), game.erase()],
        [Err(Refusal::ClueIsLocked); 3]
    );
    enter(&mut game, "r1c3", "4");
    game.set_mode(Mode::Clues);
    enter(&mut game, "r1c1", "1");
    assert_eq!((&digits(&game)[..3], &game.board().clues().to_string()[..3]), ("134", "13."));
}

#[test]
fn an_answer_that_differs_from_a_clue_is_wrong_until_that_is_put_right() {
    let mut copied = classic();
    copied.move_to(cell("r5c5"));
    copied.set_mode(Mode::Answer);
    type_keys(&mut copied, &SOLVED.replacen("53", "58", 1));
    copied.set_mode(Mode::Solve);
    assert_eq!(*copied.board().clues(), grid(CLASSIC));
    assert!(!copied.state().is_solved());
    assert_eq!(Check::of(copied.state()).cells().single(), Some(cell("r1c2")));
    assert!(coach_for(copied.state()).is_err());

    let ways: [fn(&mut Game); 5] = [
        |game| enter(game, "r1c2", "3"),
        |game| enter(game, "r1c2", "."),
        |game| assert!(game.rewind(&grid(SOLVED))),
        |game| assert!(game.reveal(CellSet::ALL, &grid(SOLVED))),
        |game| {
            let diagnosis = Check::of(game.state()).diagnosis().clone();
            game.apply_repair(&diagnosis, &diagnosis.repairs()[0]);
        },
    ];
    for put_right in ways {
        let mut game = copied.clone();
        put_right(&mut game);
        assert!(game.state().is_solved() && *game.board().clues() == grid(CLASSIC));
        game.undo().unwrap();
        assert_eq!(game.state(), copied.state());
    }
}

#[test]
fn rewinding_a_copied_answer_takes_out_only_the_wrong_entries() {
    let mut game = classic();
    game.set_mode(Mode::Answer);
    type_keys(&mut game, &SOLVED.replacen("534", "531", 1));
    game.set_mode(Mode::Solve);
    assert!(game.rewind(&grid(SOLVED)));
    assert_eq!(digits(&game), SOLVED.replacen("534", "53.", 1));
}

#[test]
fn notes_filled_in_around_a_wrong_entry_come_back_when_it_goes() {
    let (mut game, mut direct) = (classic(), classic());
    enter(&mut game, "r1c3", "2");
    game.fill_notes();
    type_keys(&mut game, ".");
    direct.fill_notes();
    assert_eq!(game.board(), direct.board());
}

#[test]
fn placing_a_digit_cleans_its_peers_notes_in_the_same_step() {
    let mut game = classic();
    game.fill_notes();
    let pencilled = game.board().clone();
    enter(&mut game, "r1c3", "4");
    assert_eq!(game.board().note_set(cell("r2c2")).to_string(), "27");
    game.undo().unwrap();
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
    game.undo().unwrap();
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
    let obstacle = |game: &Game| coach_for(game.state()).err();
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
        obstacle(&Game::new(Board::from(grid(NO_SOLUTION)), None)),
        Some(Obstacle::CluesHaveNoSolution)
    );
}

#[test]
fn notes_that_fit_none_of_several_solutions_stop_a_hint() {
    let mut board = Board::default();
    for cell in Cell::ALL {
        board.set_notes(cell, DigitSet::ALL);
    }
    assert!(coach_for(&board.clone().into()).is_ok());
    // Five cells of a row share four digits.
    for &cell in &Cell::ALL[..5] {
        board.set_notes(cell, DigitSet::from_bits(0b1111));
    }
    assert_eq!(coach_for(&board.into()).err(), Some(Obstacle::NoSolutionFitsTheNotes));
}

/// Any move or change of mode, chosen by a number.
pub fn play(game: &mut Game, choice: u8) {
    match choice % 37 {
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
        22 => drop(game.type_in_pen(digit(choice % 9 + 1))),
        23 => drop(game.switch_role()),
        24 => type_keys(game, &SOLVED[..usize::from(choice) / 4]),
        25 => drop(game.redo()),
        26 => {
            if let Some(mending) = Check::of(game.state()).mendings().first() {
                game.mend(mending);
            }
        }
        27 => drop(game.paint(game.cursor().peers(), Digit::new(choice % 10))),
        28 => game.set_checkpoint(),
        29 => drop(game.take_back_guess()),
        30 => game.keep_guess(),
        31 => drop(game.toggle_note(game.cursor().peers(), digit(choice % 9 + 1))),
        32 => drop(game.erase_in(game.cursor().peers())),
        33 => drop(game.rewind(&grid(SOLVED))),
        _ => game.move_to(Cell::at(usize::from(choice) % 81)),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Strikes, and digits right or wrong, in any order. Without the digits, just the strikes are left.
    #[test]
    fn digits_that_come_and_go_cost_no_notes_and_bring_back_none_that_was_struck(
        moves in prop::collection::vec((0..27usize, 1..=9u8, any::<bool>()), 0..40),
    ) {
        let (mut game, mut direct) = (classic(), classic());
        game.fill_notes();
        direct.fill_notes();
        direct.set_mode(Mode::Notes);
        for (index, value, is_a_strike) in moves {
            let (cell, key) = (Cell::at(index), value.to_string());
            let is_a_strike = is_a_strike && game.board().note_set(cell).contains(digit(value));
            game.set_mode(if is_a_strike { Mode::Notes } else { Mode::Solve });
            enter(&mut game, &cell.to_string(), &key);
            if is_a_strike {
                enter(&mut direct, &cell.to_string(), &key);
            }
        }
        for cell in game.board().digits().differences(&grid(CLASSIC)) {
            enter(&mut game, &cell.to_string(), ".");
        }
        prop_assert_eq!(game.board(), direct.board());
    }

    #[test]
    fn everything_can_be_undone_and_redone(choices in prop::collection::vec(any::<u8>(), 0..80)) {
        let mut game = classic();
        for choice in choices {
            play(&mut game, choice);
        }
        let (end, mut steps) = (game.state().clone(), 0);
        while game.undo().is_ok() {
            steps += 1;
        }
        prop_assert_eq!(game.board(), &Board::from(CLASSIC.parse::<Grid>().unwrap()));
        for _ in 0..steps {
            assert_eq!(game.redo(), Ok(()));
        }
        prop_assert_eq!(game.state(), &end);
    }
}

#[test]
fn emptying_some_cells_notes_leaves_the_others_their_strikes() {
    let ways: [fn(&mut Game); 3] = [
        |game| enter(game, "r1c4", "."),
        |game| enter(game, "r1c4", "26"),
        |game| game.erase_in(CellSet::only(cell("r1c4")) | CellSet::only(cell("r9c1"))).unwrap(),
    ];
    for empty in ways {
        let mut game = classic();
        game.fill_notes();
        game.set_mode(Mode::Notes);
        enter(&mut game, "r1c3", "1");
        empty(&mut game);
        enter(&mut game, "r2c2", "2");
        let coach = coach_for(game.state()).unwrap();
        let candidates = ["r1c3", "r1c4", "r2c2"].map(|it| coach.candidates(cell(it)).to_string());
        assert_eq!(candidates, ["24", "26", "47"]);
    }
}
