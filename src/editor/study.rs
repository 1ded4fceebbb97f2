//! Worked examples and practice. Both take the grid for a while, and leave the game in hand alone.

use super::action::Action;
use super::command::Command;
use super::job::{Job, StoreJob};
use super::line::Tone;
use super::sitting::{Inquiry, Prefix, Sitting, Stage};
use super::state::{Editor, Study, Turn, Wait};
use super::syllabus::Aim;
use super::ticket::Pending;
use crate::board::{Candidate, Digit};
use crate::coach::Technique;
use crate::game::{Advice, Attempt, Exercise, Game, Judgement, Mode};
use crate::store::{Achievement, Outcome, Slot};

impl Editor {
    pub(super) fn open_syllabus(&mut self, aim: Aim) {
        if self.sitting.inquiry.is_awaited() && aim == Aim::Practice {
            return self.wait = Some(Wait::Retry(Action::Lessons));
        }
        let hinted = self.sitting.hint_on_show().map(|hint| hint.step.technique());
        let start = hinted.or(self.study.as_ref().map(|study| study.exercise.technique()));
        let ticket = self.run_in_store(StoreJob::Syllabus(aim, start));
        self.wait_for(ticket, None);
    }

    pub(super) fn study(&mut self, technique: Technique, aim: Aim) {
        let ticket = self.run(Job::Study(technique, aim));
        self.wait_for(ticket, Some(format!("Looking for a position: {technique}…")));
    }

    pub(super) fn begin_study(&mut self, exercise: Exercise, aim: Aim) {
        self.leave_study();
        self.save();
        let (hint, is_example) = (exercise.hint(), aim == Aim::Example);
        let title = format!(
            "{}: {}",
            if is_example { "Example" } else { "Practice" },
            exercise.technique()
        );
        let mut game = Game::new(exercise.board().clone(), Some(title));
        game.set_mode(if hint.step.placements().is_empty() { Mode::Notes } else { Mode::Solve });
        let game_in_hand = self.replace_sitting(Sitting::new(game, Slot::default()));
        let turn = if is_example { Turn::Example } else { Turn::Open };
        if !exercise.is_easiest() {
            self.say("It applies here, although it is not the easiest step.");
        }
        self.study = Some(Box::new(Study { exercise, turn, game_in_hand }));
        if is_example {
            self.show_advice(Stage::Detail, Advice::Hint(Box::new(hint)));
        }
    }

    pub(super) fn leave_study(&mut self) {
        if let Some(study) = self.study.take() {
            self.replace_sitting(study.game_in_hand);
            self.sitting.forget_what_is_awaited();
        }
    }

    /// Returns whether the command means something else here than in a game, and has been dealt with.
    pub(super) fn perform_in_study(&mut self, command: &Command, prefix: Option<Prefix>) -> bool {
        use Action::*;
        let Some(study) = &self.study else { return false };
        let (sitting, is_selecting) = (&self.sitting, self.sitting.selection.is_some());
        let has_nothing_to_close =
            matches!(sitting.inquiry, Inquiry::None) && sitting.light.is_none();
        match *command {
            Command::Digit(_) | Command::Do(Blank) if prefix == Some(Prefix::Light) => {
                return false;
            }
            Command::Digit(digit) => self.try_digit(digit, prefix),
            Command::Do(Cancel | Backspace) if prefix.is_some() => {}
            Command::Do(Cancel)
                if !is_selecting && (has_nothing_to_close || study.turn == Turn::Example) =>
            {
                self.leave_study()
            }
            Command::Do(NextRow) if !is_selecting => {
                self.study(study.exercise.technique(), Aim::Practice)
            }
            Command::Do(Hint) if study.is_done_in(self.game()) => {
                self.say(format!("This one is done. {} for the next.", self.keys.press(NextRow)))
            }
            Command::Do(Hint) if sitting.lesson().is_some() => {
                self.count(Outcome::Helped);
                self.hint();
            }
            Command::Do(Hint) if sitting.hint_on_show().is_none() => {
                self.show_advice(Stage::Nudge, Advice::Hint(Box::new(study.exercise.hint())))
            }
            Command::Do(
                Blank | CopyBlank | Erase | Backspace | Pen | SwitchMode | Answer | InsertBlank
                | PullBack | SwitchRole | Guess | Restart | FillNotes | Check | Fix | Steps
                | Singles | Rewind | Reveal | SolveAll | TakeOffer | NextBoard | PreviousBoard,
            ) => self.say(format!(
                "Here you only strike a note or place a digit. {} to go back to your game.",
                self.keys.press(Cancel)
            )),
            _ => return false,
        }
        true
    }

    /// Only a move that follows from the technique is made.
    fn try_digit(&mut self, digit: Digit, prefix: Option<Prefix>) {
        let (cells, board) = (self.chosen_cells(), self.game().board());
        let strikes = prefix == Some(Prefix::Note)
            || self.sitting.selection.is_some()
            || self.game().mode() == Mode::Notes;
        let cells = if strikes {
            cells & board.cells_noting(digit)
        } else {
            cells - board.digits().filled()
        };
        let (Some(study), false) = (&self.study, cells.is_empty()) else {
            return self.say(match strikes {
                true => format!("There is no note {digit} here to strike."),
                false => "This cell has its digit.".to_owned(),
            });
        };
        let attempt = if strikes { Attempt::Strike } else { Attempt::Place };
        let judgements =
            cells.iter().map(|cell| study.exercise.judge(attempt(Candidate { cell, digit })));
        let worst = judgements.min_by_key(|judgement| match judgement {
            Judgement::Wrong(_) => 0,
            Judgement::TrueButNotByIt(_) => 1,
            Judgement::Follows(_) => 2,
        });
        match worst {
            Some(Judgement::Follows(hint)) => {
                let was_helped = self.game().effort.was_helped();
                self.count(if was_helped { Outcome::Helped } else { Outcome::Alone });
                self.attempt(|game| match strikes {
                    true => game.toggle_note(cells, digit),
                    false => game.type_key(Some(digit)),
                });
                let (technique, summary) = (hint.step.technique(), hint.step.summary());
                self.notices.push(Tone::Good.line(format!("Right. {technique}: {summary}.")));
                self.notices.push(self.key_line(Action::NextRow, "brings the next"));
                self.sitting.inquiry =
                    Inquiry::Hint(Stage::Detail, Pending::Ready(Advice::Hint(hint)));
            }
            Some(Judgement::TrueButNotByIt(why)) => self.say(why),
            Some(Judgement::Wrong(why)) => {
                self.count(Outcome::Missed);
                self.warn(&why);
            }
            None => {}
        }
    }

    /// A position counts once, by the first thing that comes of it.
    fn count(&mut self, outcome: Outcome) {
        if let Some(study) = self.study.as_mut().filter(|study| study.turn == Turn::Open) {
            study.turn = Turn::Counted;
            let achievement = Achievement::Practice(study.exercise.technique(), outcome);
            self.run_in_store(StoreJob::Record(achievement));
        }
    }
}
