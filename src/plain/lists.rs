//! What the editor is waiting to be told: one of a list, a path, a digit, or yes or no.

use std::sync::Arc;

use super::order::{first_word, nearest_first};
use crate::board::{Digit, words};
use crate::coach::Technique;
use crate::editor::{Action, Aim, Command, Origin, Purpose, Question, RecentGame, Syllabus, clock};
use crate::format;
use crate::game::Hint;
use crate::store::{Collection, GameId, Settings, Switch};

/// How many items are read at a time. Any number can be chosen, read or not.
const MOST_LISTED: usize = 30;
const MOST_STEPS_LISTED: usize = 5;
/// Of a longer one, the rest go by their numbers alone.
const MOST_NAMED: usize = 1000;

pub enum Asked {
    /// Each with its label, and the command that choosing it comes to.
    List(Vec<(String, Command)>),
    Steps(Vec<String>),
    Boards(Arc<Collection>),
    Recent(Vec<RecentGame>),
    Syllabus(Syllabus),
    Path(Purpose),
    Confirm(Question),
    Delete(GameId),
    /// The digit that a line lacks at its end.
    Digit {
        line: String,
        question: String,
    },
}

/// What an answer comes to.
pub enum Taken {
    Commands(Vec<Command>),
    /// A whole line, now that it has its digit.
    Line(String),
    Cancelled,
    /// Some words, and another question.
    Further(Vec<String>, Asked),
    /// The line is no answer to this.
    Not(Asked),
}

impl Asked {
    pub fn steps(steps: &[Hint]) -> Asked {
        Asked::Steps(steps.iter().map(Hint::in_brief).collect())
    }

    /// The others are about looks.
    pub fn settings(settings: &Settings) -> Asked {
        let item = |switch: Switch| {
            let (state, mut changed) =
                (if settings.is_on(switch) { "on" } else { "off" }, settings.clone());
            changed.toggle(switch);
            (format!("{}: {state}", switch.description()), Command::ChangeSettings(changed))
        };
        Asked::List([Switch::CleanNotes, Switch::MarkMistakes].map(item).into())
    }

    fn count(&self) -> usize {
        match self {
            Asked::List(items) => items.len(),
            Asked::Steps(steps) => steps.len(),
            Asked::Boards(boards) => boards.len(),
            Asked::Recent(games) => games.len(),
            Asked::Syllabus(_) => Technique::CURRICULUM.len(),
            Asked::Path(_) | Asked::Confirm(_) | Asked::Delete(_) | Asked::Digit { .. } => 0,
        }
    }

    fn label(&self, index: usize) -> Option<String> {
        Some(match self {
            Asked::List(items) => items.get(index)?.0.replace('…', ""),
            Asked::Steps(steps) => steps.get(index)?.clone(),
            Asked::Boards(boards) => {
                let found = boards.get(index)?;
                words::commas(found.title.clone().into_iter().chain([found.grade()]))
            }
            Asked::Recent(games) => {
                let game = games.get(index)?;
                let (time, day) = (clock(game.summary.elapsed), game.day().in_full());
                let level = Some(game.grade()).filter(|grade| !grade.is_empty());
                let facts =
                    [game.outcome(), format!("played for {time}"), format!("changed on {day}")];
                words::commas(game.summary.title.clone().into_iter().chain(level).chain(facts))
            }
            Asked::Syllabus(syllabus) => {
                let technique = *Technique::CURRICULUM.get(index)?;
                let tally = syllabus.progress.of_technique(technique);
                format!("{technique}, {}: {tally}", technique.chapter())
            }
            Asked::Path(_) | Asked::Confirm(_) | Asked::Delete(_) | Asked::Digit { .. } => {
                return None;
            }
        })
    }

    /// The start of a label, by which its item can be chosen.
    fn name(&self, index: usize) -> Option<String> {
        Some(self.label(index)?.split([',', ':']).next()?.to_owned())
    }

    /// The items of one of its pages, counted from 0, and then the question.
    pub fn lines(&self, page: usize) -> Vec<String> {
        let most = if let Asked::Steps(_) = self { MOST_STEPS_LISTED } else { MOST_LISTED };
        let (start, end) = (page * most, (page + 1) * most);
        let items = (start..end).map_while(|at| Some(format!("{}. {}.", at + 1, self.label(at)?)));
        let mut lines = Vec::from_iter(items);
        if end < self.count() {
            lines.push(format!("Type more for the other {}.", self.count() - end));
        } else if lines.is_empty() && page > 0 {
            lines.push("That is all.".to_owned());
        }
        lines.push(self.question());
        lines
    }

    pub fn question(&self) -> String {
        match self {
            Asked::Path(_) => "Type the file's name, or an empty line to cancel.".to_owned(),
            Asked::Confirm(question) => format!("{} Type yes or no.", question.text()),
            Asked::Delete(_) => "Delete it for good? Type yes or no.".to_owned(),
            Asked::Digit { question, .. } => format!("{question} Type 1 to 9, or cancel."),
            Asked::Recent(_) => "Type a number to go on; or find and some words; or delete and a \
                                 number; or rename, a number and a name; or cancel."
                .to_owned(),
            Asked::Syllabus(syllabus) if let Some(last) = syllabus.progress.last_lesson() => {
                format!("You left off at {last}. Type a number, a name, or cancel.")
            }
            _ => format!("Type a number from 1 to {}, a name, or cancel.", self.count()),
        }
    }

    /// Why a line is no answer, with the choice that it is nearest to.
    pub fn objection(&self, line: &str) -> String {
        let shown: String = format::clean(line).chars().take(40).collect();
        let names = (0..self.count().min(MOST_NAMED)).filter_map(|index| self.name(index));
        match nearest_first(line, names.collect()).first() {
            None => format!("\"{shown}\" does not answer the question."),
            Some(_) if line.parse::<usize>().is_ok() => format!("The list has no {shown}."),
            Some(name) => format!("\"{shown}\" is not among them. The nearest is {name}."),
        }
    }

    fn index_of(&self, answer: &str) -> Option<usize> {
        let simple = |text: &str| text.to_lowercase().replace([' ', '-'], "").replace('×', "x");
        let is_named =
            |&index: &usize| self.name(index).is_some_and(|it| simple(&it) == simple(answer));
        match answer.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&index| index < self.count()),
            Err(_) => (0..self.count().min(MOST_NAMED)).find(is_named),
        }
    }

    pub fn take(self, answer: &str) -> Taken {
        let only = |command: Command| Taken::Commands(vec![command]);
        let (word, rest) = first_word(answer);
        let (number, name) = first_word(rest);
        let (word, index, other) =
            (word.to_lowercase(), self.index_of(answer), self.index_of(number));
        let (is_yes, is_no) = (matches!(&*word, "yes" | "y"), matches!(&*word, "no" | "n"));
        match (self, index, other) {
            _ if answer.eq_ignore_ascii_case("cancel") => Taken::Cancelled,
            (Asked::Path(_), ..) if answer.is_empty() => Taken::Cancelled,
            (Asked::Digit { line, .. }, ..)
                if answer.parse().ok().and_then(Digit::new).is_some() =>
            {
                Taken::Line(format!("{line} {answer}"))
            }
            (Asked::Path(Purpose::Open), ..) => {
                only(Command::Open(Origin::Path(answer.to_owned())))
            }
            (Asked::Path(purpose), ..) => only(Command::Write(purpose, answer.to_owned())),
            (Asked::Confirm(Question::Solve | Question::Restart), ..) if is_no => Taken::Cancelled,
            (Asked::Confirm(question), ..) if is_yes || is_no => {
                only(Command::Answer(question, is_yes))
            }
            (Asked::Delete(id), ..) if is_yes => only(Command::Delete(id)),
            (Asked::Delete(_), ..) if is_no => Taken::Cancelled,
            (Asked::List(mut items), Some(index), _) => only(items.remove(index).1),
            (Asked::Steps(_), Some(index), _) => {
                Taken::Commands(vec![Command::Focus(index), Command::Do(Action::NextRow)])
            }
            (Asked::Boards(boards), Some(index), _) => only(Command::OpenBoard(boards, index)),
            (Asked::Recent(mut games), Some(index), _) => {
                only(Command::Resume(games.remove(index).summary.id))
            }
            (Asked::Recent(mut games), ..) if word == "find" => {
                if !games.iter().any(|game| game.matches(rest)) {
                    let words = vec!["No game has that in it.".to_owned()];
                    return Taken::Further(words, Asked::Recent(games));
                }
                games.retain(|game| game.matches(rest));
                Taken::Further(Vec::new(), Asked::Recent(games))
            }
            (Asked::Recent(mut games), _, Some(index)) if word == "delete" => {
                let game = games.remove(index);
                let name = format!("{}, {}.", game.name(), game.progress());
                Taken::Further(vec![name], Asked::Delete(game.summary.id))
            }
            (Asked::Recent(mut games), _, Some(index)) if word == "rename" => {
                let title = Some(format::clean(name)).filter(|title| !title.is_empty());
                only(Command::Rename(games.remove(index).summary.id, title))
            }
            (Asked::Syllabus(syllabus), Some(index), _) => {
                match (Technique::CURRICULUM[index], syllabus.aim) {
                    (technique, Aim::Puzzle) => only(Command::Study(technique, Aim::Puzzle)),
                    (technique, _) => lesson(technique),
                }
            }
            (asked, ..) => Taken::Not(asked),
        }
    }
}

pub fn lesson(technique: Technique) -> Taken {
    let words = [
        format!("{technique}."),
        technique.rule().to_owned(),
        format!("How to spot it: {}", technique.how_to_spot()),
    ];
    let aims = [("Example", Aim::Example), ("Practise", Aim::Practice), ("Puzzle", Aim::Puzzle)];
    let items = aims.map(|(label, aim)| (label.to_owned(), Command::Study(technique, aim)));
    Taken::Further(words.into(), Asked::List(items.into()))
}
