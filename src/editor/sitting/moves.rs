//! The moves that have more to say than the board shows: sweeping help, the checkpoint, and refusals.

use super::drawing;
use crate::board::{CellSet, Grid, words};
use crate::editor::action::{Action, KeyNames};
use crate::editor::command::Command;
use crate::editor::desk::Desk;
use crate::editor::panel::{Line, Tone};
use crate::editor::request::{Choice, Choices, Question, Request};
use crate::game::{Game, Mode, Refusal};

pub fn fill_notes(game: &mut Game, desk: &mut Desk) {
    let done = if game.state().notes_are_candidates() {
        "Every legal note is filled in, those that you had struck too."
    } else {
        "Every legal note is filled in."
    };
    if game.fill_notes() { desk.say_done(done) } else { desk.say("There is nothing to note.") }
}

pub fn clear_paint(game: &mut Game, desk: &mut Desk) {
    if game.clear_paint() {
        desk.say_done("The paint is gone.");
    } else {
        desk.say("Nothing is painted.");
    }
}

pub fn rewind(solution: &Grid, game: &mut Game, desk: &mut Desk) {
    game.effort.checks += 1;
    if game.rewind(solution) {
        desk.say_done("No entry is wrong now.");
    } else {
        desk.say("No entry is wrong.");
    }
}

pub fn reveal(cells: CellSet, solution: &Grid, game: &mut Game, desk: &mut Desk) {
    if game.reveal(cells, solution) {
        desk.say_done("Revealed.");
    } else {
        desk.say("This cell is right already.");
    }
}

pub fn solve_all(solution: &Grid, game: &mut Game, desk: &mut Desk) {
    // Its time would be no one's.
    game.effort.was_finished = true;
    if game.reveal(game.rules().cells(), solution) {
        desk.say_done("This is the solution.");
    }
}

pub fn ask_to_restart(game: &Game, desk: &mut Desk) {
    let written = game.state().written();
    if written.has_entries() || written.has_notes() {
        desk.ask(Request::Confirm(Question::Restart));
    } else {
        desk.say("There are only clues here.");
    }
}

pub fn restart(game: &mut Game, desk: &mut Desk) {
    if game.restart() {
        desk.say_done("Back at the clues.");
    }
}

pub fn undo(game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
    let was_guessing = game.state().checkpoint.is_some();
    game.undo()?;
    if was_guessing && game.state().checkpoint.is_none() && game.has_a_checkpoint() {
        desk.say("You are at the checkpoint. It goes back with you if you undo more.");
    }
    Ok(())
}

/// Sets a checkpoint, or asks what is to become of the one that is set.
pub fn guess(game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
    if game.has_a_checkpoint() {
        let choice = |label: &str, about: &str, is_kept: bool| {
            Choice::new(label, about, Command::EndGuess { is_kept })
        };
        let choices = vec![
            choice("Go back to it", "Entries, notes and paint will be as they were.", false),
            choice(
                "Keep the guess",
                "Its entries become ordinary ones, and the checkpoint goes.",
                true,
            ),
        ];
        desk.ask(Request::Choose(Choices::new("The checkpoint", choices)));
    } else {
        game.insist_on_solving()?;
        game.set_checkpoint();
        desk.say("The checkpoint is set.");
    }
    Ok(())
}

pub fn end_guess(is_kept: bool, game: &mut Game, desk: &mut Desk) {
    if is_kept {
        game.keep_guess();
        desk.say_done("The guess is kept.");
    } else if game.take_back_guess() {
        desk.say_done("Back at the checkpoint, which stays set.");
    } else {
        desk.say("You are at the checkpoint already.");
    }
}

pub fn guess_lines(game: &Game, keys: &KeyNames) -> Vec<Line> {
    if !game.has_a_checkpoint() || game.state().is_solved() {
        return Vec::new();
    }
    let entries = words::counted(game.state().guessed().len(), "entry", "entries");
    vec![
        Tone::Plain.line(format!("{entries} guessed")),
        keys.line(Action::Guess, "go back, or keep"),
    ]
}

/// What the words for a refusal depend on.
pub struct Circumstances {
    pub is_selecting: bool,
    pub follows_a_kept_game: bool,
}

pub fn in_words(refusal: Refusal, game: &Game, now: &Circumstances, keys: &KeyNames) -> String {
    let cell = game.cursor();
    match refusal {
        Refusal::ClueIsLocked => format!(
            "{cell} is a clue. {} to change the clues, or {} if it is your own digit.",
            keys.press(Action::SwitchMode),
            keys.of(Action::SwitchRole)
        ),
        Refusal::NoNotesInAFilledCell if now.is_selecting => {
            "No selected cell is empty, so none takes a note.".to_owned()
        }
        Refusal::NoNotesInAFilledCell => format!("{cell} has a digit. Erase it to write notes."),
        Refusal::NoDigitHere if now.is_selecting => "No selected cell has a digit.".to_owned(),
        Refusal::NoDigitHere => format!("{cell} has no digit."),
        Refusal::NoSuchDigit(size) => {
            format!("A {size} board has only the digits 1 to {}.", size.side())
        }
        Refusal::NoSuchNote => format!(
            "The lit digit is not noted here. {} to put the light out, and paint cells.",
            keys.press(Action::Cancel)
        ),
        Refusal::OnlyWhileCopying => format!(
            "That shifts a copy, so it works only while copying. {} or {} first.",
            keys.press(Action::SwitchMode),
            keys.of(Action::Answer)
        ),
        Refusal::OnlyWhileSolving => {
            format!("That is for solving. {} first.", keys.press(Action::SwitchMode))
        }
        Refusal::NeedsOneSolution => format!(
            "That needs clues with exactly one solution. {} to see what is wrong.",
            keys.press(Action::Check)
        ),
        Refusal::StillSearching => "The solution is still being searched for.".to_owned(),
        Refusal::InAnotherCage(cell) => {
            let cage = game.rules().cage_of(cell).map_or("a cage".to_owned(), |it| it.to_string());
            let way_there = match game.mode() {
                Mode::Cages => format!(" {} to lift the pen.", keys.press(Action::Select)),
                _ => String::new(),
            };
            format!("{cell} is in {cage} already.{way_there}")
        }
        Refusal::NoCageHere(cell) => format!("{cell} is in no cage."),
        Refusal::CageTooLarge => format!("A cage has at most {} cells.", game.rules().side()),
        Refusal::ImpossibleSum { cells, sum } => {
            format!("{}, not {sum}.", drawing::possible_sums(cells, game.rules()))
        }
        Refusal::PastTheLastCell => {
            "That key is past the last cell, and changed nothing.".to_owned()
        }
        Refusal::NothingToUndo if now.follows_a_kept_game => format!(
            "Nothing to undo in this game. {} for the game before.",
            keys.press(Action::Recent)
        ),
        Refusal::NothingToUndo => "Nothing to undo.".to_owned(),
        Refusal::NothingToRedo => "Nothing to redo.".to_owned(),
    }
}
