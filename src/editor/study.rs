//! Worked examples and practice. Each has a sitting of its own, and leaves the open game alone.

use super::action::{Action, KeyNames};
use super::command::{Aim, Command};
use super::desk::{Desk, Outcome};
use super::jobs::Lane;
use super::library::opening;
use super::panel::{Line, Panel, Tone};
use super::sitting::{Prefix, Sitting, Stage, rule_lines};
use super::syllabus::Syllabus;
use crate::board::{Candidate, Digit, words};
use crate::coach::Technique;
use crate::game::{Attempt, Exercise, Game, Judgement, Mode};
use crate::store::{self, Achievement};

/// So many found alone in a row, and it is time for the next technique.
const MASTERY: usize = 3;

pub struct Study {
    exercise: Exercise,
    turn: Turn,
    sitting: Sitting,
    /// How many positions of this technique have been found alone, one after the other.
    run: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// It is shown, and counts for nothing.
    Example,
    Open,
    Counted,
}

/// What a study has made of a command.
pub enum Handling {
    Done,
    /// It means the same here as in a game.
    AsUsual,
    Leave,
}

/// Starts the search for something to study the technique on.
pub fn prepare(technique: Technique, aim: Aim, desk: &mut Desk) {
    if aim == Aim::Puzzle {
        return opening::generate_for(technique, desk);
    }
    desk.wait_showing(format!("Looking for a position: {technique}…"), move |worker| {
        let aim = match aim {
            Aim::Learning => aim.given(worker.progress(|file| file.load()).of_technique(technique)),
            settled => settled,
        };
        let exercise = match aim {
            Aim::Example => Exercise::example(technique),
            _ => Exercise::new(technique, opening::any_seed()),
        };
        Ok(Outcome::Exercise(Box::new(exercise), aim))
    });
}

impl Study {
    pub fn begin(exercise: Exercise, aim: Aim, before: Option<&Study>, desk: &mut Desk) -> Study {
        let before = before.filter(|before| before.technique() == exercise.technique());
        if before.is_none() {
            Syllabus::leave_at(exercise.technique(), desk);
        }
        // To pass a position over ends the run too.
        let run = before.filter(|before| before.turn != Turn::Open).map_or(0, |before| before.run);
        let (turn, kind) = match aim {
            Aim::Example => (Turn::Example, "Example"),
            _ => (Turn::Open, "Practice"),
        };
        let (hint, title) = (exercise.hint(), format!("{kind}: {}", exercise.technique()));
        let mut game = Game::new(exercise.board().clone(), Some(title));
        game.set_mode(if hint.step.placements().is_empty() { Mode::Notes } else { Mode::Solve });
        // It must not count as a game, even if its last cell is filled.
        game.effort.was_finished = true;
        let mut sitting = Sitting::new(game, None);
        if turn == Turn::Example {
            sitting.show_hint(Stage::Detail, hint);
        }
        if !exercise.is_easiest() {
            desk.say("It applies here, although it is not the easiest step.");
        }
        Study { exercise, turn, sitting, run }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn sitting_mut(&mut self) -> &mut Sitting {
        &mut self.sitting
    }

    pub fn technique(&self) -> Technique {
        self.exercise.technique()
    }

    /// The technique to go on to, once this one has been mastered.
    fn next_to_learn(&self) -> Option<Technique> {
        self.technique().next_to_learn().filter(|_| self.run >= MASTERY)
    }

    pub fn is_an_example(&self) -> bool {
        self.turn == Turn::Example
    }

    /// Whether a step has been made.
    pub fn is_done(&self) -> bool {
        self.sitting.game().board() != self.exercise.board()
    }

    pub fn handle(
        &mut self,
        command: &Command,
        prefix: Option<Prefix>,
        desk: &mut Desk,
    ) -> Handling {
        use Action::*;
        let is_selecting = self.sitting.marking().is_selecting();
        let has_more_to_close = self.turn != Turn::Example
            && (self.sitting.hinting().is_open() || self.sitting.marking().has_a_light());
        match *command {
            Command::Digit(_) | Command::Do(Blank) if prefix == Some(Prefix::Light) => {
                return Handling::AsUsual;
            }
            Command::Digit(digit) => self.try_digit(digit, prefix, desk),
            Command::Do(Cancel | Backspace) if prefix.is_some() => {}
            Command::Do(Cancel) if !is_selecting && !has_more_to_close => return Handling::Leave,
            Command::Do(NextRow) if !is_selecting => prepare(self.technique(), Aim::Practice, desk),
            // It leads to practice in the list of lessons too.
            Command::Do(SwitchMode) if self.is_an_example() => {
                prepare(self.technique(), Aim::Practice, desk);
            }
            Command::Do(TakeOffer) if let Some(next) = self.next_to_learn() => {
                prepare(next, Aim::Learning, desk);
            }
            Command::Do(Hint) if self.is_done() => {
                desk.say(format!("This one is done. {} for the next.", desk.keys().press(NextRow)));
            }
            Command::Do(Hint) if self.sitting.hinting().lesson().is_some() => {
                self.count(store::Outcome::Helped, desk);
                return Handling::AsUsual;
            }
            Command::Do(Hint) if !self.sitting.hinting().is_open() => {
                self.sitting.show_hint(Stage::Nudge, self.exercise.hint());
            }
            Command::Do(
                Blank | CopyBlank | Erase | Backspace | Pen | SwitchMode | Answer | InsertBlank
                | PullBack | SwitchRole | Guess | Restart | FillNotes | Check | Fix | Steps
                | Singles | Rewind | Reveal | SolveAll | TakeOffer | NextBoard | PreviousBoard
                | Rules | Draw,
            )
            | Command::AddCage(..)
            | Command::RemoveCage(_) => desk.say(format!(
                "Here you only strike a note or place a digit. {} to go back to your game.",
                desk.keys().press(Cancel)
            )),
            _ => return Handling::AsUsual,
        }
        Handling::Done
    }

    /// Only a move that follows from the technique is made.
    fn try_digit(&mut self, digit: Digit, prefix: Option<Prefix>, desk: &mut Desk) {
        let (game, marking) = (self.sitting.game(), self.sitting.marking());
        let strikes =
            prefix == Some(Prefix::Note) || marking.is_selecting() || game.mode() == Mode::Notes;
        let (attempt, open_cells): (fn(Candidate) -> Attempt, _) = if strikes {
            (Attempt::Strike, game.board().cells_noting(digit))
        } else {
            (Attempt::Place, game.board().blanks())
        };
        let cells = marking.chosen_cells(game) & open_cells;
        let judgements =
            cells.iter().map(|cell| self.exercise.judge(attempt(Candidate { cell, digit })));
        let worst = judgements.min_by_key(|judgement| match judgement {
            Judgement::Missed(_) => 0,
            Judgement::NotTheTask(_) => 1,
            Judgement::Follows(_) => 2,
        });
        match worst {
            None if strikes => desk.say(format!("There is no note {digit} here to strike.")),
            None => desk.say("This cell has its digit."),
            Some(Judgement::NotTheTask(why)) => desk.say(why),
            Some(Judgement::Missed(why)) => {
                self.count(store::Outcome::Missed, desk);
                desk.warn(&why);
            }
            Some(Judgement::Follows(hint)) => {
                let was_helped = game.effort.was_helped();
                let outcome =
                    if was_helped { store::Outcome::Helped } else { store::Outcome::Alone };
                self.count(outcome, desk);
                let game = self.sitting.game_mut();
                let made = if strikes {
                    game.toggle_note(cells, digit)
                } else {
                    game.type_key(Some(digit))
                };
                assert!(made.is_ok(), "only cells that are open to the move were judged");
                let (technique, summary) = (hint.step.technique(), hint.step.summary());
                desk.show(Tone::Good.line(format!("Right. {technique}: {summary}.")));
                desk.show(desk.keys().line(Action::NextRow, "brings the next"));
                if let Some(next) = self.next_to_learn() {
                    let run = words::number(self.run);
                    desk.say(format!("That is {run} in a row. The next to learn is {next}."));
                    desk.show(desk.keys().line(Action::TakeOffer, "goes on to it"));
                }
                self.sitting.show_hint(Stage::Detail, *hint);
            }
        }
    }

    /// A position counts once, by the first thing that comes of it.
    fn count(&mut self, outcome: store::Outcome, desk: &mut Desk) {
        if self.turn == Turn::Open {
            self.turn = Turn::Counted;
            self.run = if outcome == store::Outcome::Alone { self.run + 1 } else { 0 };
            let achievement = Achievement::Practice(self.technique(), outcome);
            desk.start(Lane::WithSaves, move |worker| {
                worker.progress(|file| file.record(&achievement));
            });
        }
    }

    /// The task stands there only while nothing else is said.
    pub fn panel(&self, mut news: Vec<Vec<Line>>, keys: &KeyNames) -> Panel<'_> {
        let (game, hinting, marking) =
            (self.sitting.game(), self.sitting.hinting(), self.sitting.marking());
        if hinting.is_open() && self.is_done() {
            news.push(vec![keys.line(Action::ReadOn, "shows why")]);
        } else {
            news.push(hinting.lines(game, None, keys));
        }
        news.push(marking.prefix_lines());
        let standing = if news.iter().all(Vec::is_empty) { self.task(keys) } else { Vec::new() };
        let guidance = marking.paragraphs(game, keys);
        let standing = vec![rule_lines(game.rules()), standing, self.sitting.cage_lines(keys)];
        Panel { standing, news, guidance, ..Panel::default() }
    }

    fn task(&self, keys: &KeyNames) -> Vec<Line> {
        let heading = Tone::Heading.line(self.technique().to_string());
        if self.is_done() {
            return vec![heading, keys.line(Action::NextRow, "brings a new position")];
        }
        let task = match self.sitting.game().mode() {
            Mode::Notes => "Find one here, and strike a note that it rules out.",
            _ => "Find one here, and place its digit.",
        };
        vec![heading, Tone::Plain.line(task), keys.line(Action::Lessons, "has the rule")]
    }
}
