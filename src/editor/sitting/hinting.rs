//! Hints: where to look, then why, then the step itself. Also the list of steps, and the singles.

use super::Stage;
use crate::board::{CellSet, words};
use crate::coach::Coach;
use crate::editor::action::{Action, KeyNames};
use crate::editor::desk::{Desk, Outcome};
use crate::editor::jobs::{Lane, Pending};
use crate::editor::panel::{Line, Tone};
use crate::editor::scene::Scene;
use crate::editor::tips::Tip;
use crate::game::{Advice, Game, Hint, Obstacle, State, coach_for_singles};
use crate::solve::{self, Solutions};

#[derive(Default)]
pub struct Hinting {
    open: Option<Box<Open>>,
}

/// Help that has been asked for. It closes when the board is no longer the one that it is about.
struct Open {
    about: State,
    help: Help,
    /// The chosen step of a list, or the sentence of a hint's reasoning, counted from 1.
    focus: usize,
    names_the_lesson: bool,
}

enum Help {
    Hint(Stage, Pending<Advice>),
    /// If there is none, it becomes a hint that says why.
    Steps(Pending<Result<Vec<Hint>, Advice>>),
}

impl Hinting {
    fn begin(&mut self, help: Help, game: &Game) {
        let about = game.state().clone();
        self.open = Some(Box::new(Open { about, help, focus: 0, names_the_lesson: false }));
    }

    fn help(&self) -> Option<&Help> {
        self.open.as_ref().map(|open| &open.help)
    }

    fn advice(&self) -> Option<(Stage, &Advice)> {
        let Help::Hint(stage, advice) = self.help()? else { return None };
        Some((*stage, advice.ready()?))
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_listing(&self) -> bool {
        matches!(self.help(), Some(Help::Steps(_)))
    }

    pub fn is_awaited(&self) -> bool {
        match self.help() {
            Some(Help::Hint(_, advice)) => advice.is_awaited(),
            Some(Help::Steps(steps)) => steps.is_awaited(),
            None => false,
        }
    }

    /// Returns whether something was open.
    pub fn close(&mut self) -> bool {
        self.open.take().is_some()
    }

    pub fn follow(&mut self, state: &State) {
        self.open.take_if(|open| !open.about.is_the_same_but_for_paint(state));
    }

    /// Starts a hint, or goes on to its next stage.
    pub fn hint(&mut self, game: &mut Game, desk: &mut Desk) {
        if let Some((hint, _)) = self.lesson() {
            return apply(hint, game, desk);
        }
        match self.open.as_deref_mut().map(|open| &mut open.help) {
            Some(Help::Hint(_, advice)) if advice.is_awaited() => desk.retry(Action::Hint),
            Some(Help::Hint(stage, _)) => *stage = stage.next(),
            _ => {
                let state = game.state().clone();
                let advice = desk.start(Lane::Free, move |_| Advice::for_state(&state));
                self.begin(Help::Hint(Stage::Nudge, advice), game);
            }
        }
    }

    /// Shows advice that is at hand, and counts it as help.
    pub fn show(&mut self, stage: Stage, advice: Advice, game: &mut Game) {
        game.effort.count_advice(&advice);
        self.begin(Help::Hint(stage, advice.into()), game);
    }

    pub fn toggle_steps(&mut self, game: &Game, desk: &mut Desk) {
        if self.is_listing() {
            self.close();
        } else {
            let state = game.state().clone();
            let steps = desk.start(Lane::Free, move |_| Advice::every_step(&state));
            self.begin(Help::Steps(steps), game);
        }
    }

    /// Goes on from the list to the chosen step's reasoning. The list has been counted as this hint.
    pub fn explain_chosen_step(&mut self, game: &mut Game) {
        if let Some(hint) = self.on_show().cloned() {
            game.effort.note_hint(hint.step.technique());
            self.begin(Help::Hint(Stage::Detail, Advice::Hint(Box::new(hint)).into()), game);
        }
    }

    pub fn collect(&mut self, game: &mut Game, desk: &mut Desk) {
        let Some(open) = self.open.as_deref_mut() else { return };
        match &mut open.help {
            Help::Hint(_, pending) => {
                if pending.collect()
                    && let Some(advice) = pending.ready()
                {
                    game.effort.count_advice(advice);
                    open.names_the_lesson =
                        matches!(advice, Advice::Hint(_)) && desk.spend_tip(Tip::Lesson);
                }
            }
            Help::Steps(pending) => {
                if !pending.collect() {
                    return;
                }
                if let Some(Err(advice)) = pending.ready() {
                    let advice = advice.clone();
                    self.show(Stage::Nudge, advice, game);
                } else {
                    game.effort.hints += 1;
                }
            }
        }
    }

    pub fn fill_singles(&mut self, game: &mut Game, desk: &mut Desk) {
        if let Some(coach) = solve::if_quick(|| coach_for_singles(game.state())) {
            return self.fill_singles_with(coach, game, desk);
        }
        let state = game.state().clone();
        desk.wait_showing("Searching…".to_owned(), move |_| {
            Ok(Outcome::Coach(Box::new(coach_for_singles(&state))))
        });
    }

    pub fn fill_singles_with(
        &mut self,
        coach: Result<Coach, Obstacle>,
        game: &mut Game,
        desk: &mut Desk,
    ) {
        let mut coach = match coach {
            Ok(coach) => coach,
            Err(obstacle) => return self.show(Stage::Nudge, Advice::Obstacle(obstacle), game),
        };
        match (game.fill_singles(&mut coach), coach.dead_end()) {
            (0, _) if game.state().is_solved() => desk.say("It is solved already."),
            (0, Some(dead_end)) => desk.warn(&dead_end),
            (0, None) => {
                let hint = desk.keys().press(Action::Hint);
                desk.say(format!("There is no single. {hint} for a hint."));
            }
            (count, dead_end) => {
                desk.say_done(&format!(
                    "Filled in {}.",
                    words::counted(count, "single", "singles")
                ));
                if let Some(dead_end) = dead_end {
                    desk.warn(&format!("They lead to a dead end. {dead_end}"));
                }
            }
        }
    }

    /// The hint whose reasoning is on show, and the sentence that has been reached.
    pub fn lesson(&self) -> Option<(&Hint, Option<usize>)> {
        let (Stage::Detail, Advice::Hint(hint)) = self.advice()? else { return None };
        Some((hint, self.focus().checked_sub(1)))
    }

    /// The steps that are listed, and the chosen one's place among them.
    pub fn steps(&self) -> Option<(&[Hint], usize)> {
        let Help::Steps(steps) = self.help()? else { return None };
        Some((steps.ready()?.as_ref().ok()?, self.focus()))
    }

    /// The hint that is on the grid in any way.
    pub fn on_show(&self) -> Option<&Hint> {
        match self.advice() {
            Some((_, Advice::Hint(hint))) => Some(hint),
            _ => self.steps().and_then(|(steps, chosen)| steps.get(chosen)),
        }
    }

    pub fn focus(&self) -> usize {
        self.open.as_ref().map_or(0, |open| open.focus)
    }

    pub fn last_focus(&self) -> usize {
        match (self.lesson(), self.steps()) {
            (Some((hint, _)), _) => hint.lesson.sentences.len(),
            (_, Some((steps, _))) => steps.len() - 1,
            _ => 0,
        }
    }

    pub fn focus_on(&mut self, index: usize) {
        let last = self.last_focus();
        if let Some(open) = &mut self.open {
            open.focus = index.min(last);
        }
    }

    /// The cells whose notes stand in the way of a hint, once the player has asked which.
    pub fn marked(&self) -> CellSet {
        match self.advice() {
            Some((
                Stage::Detail | Stage::Answer,
                Advice::Obstacle(Obstacle::NotesLackTheDigit(cells)),
            )) => *cells,
            _ => CellSet::EMPTY,
        }
    }

    /// Draws as much of the hint as has been asked for.
    pub fn draw_on<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        match (self.on_show(), self.advice()) {
            (Some(hint), Some((Stage::Nudge, _))) => Scene { region: hint.pointer.region, ..scene },
            (Some(hint), _) => scene.teaching(hint, self.lesson().and_then(|(_, it)| it)),
            (None, _) => scene,
        }
    }

    /// `solutions` are those of the clues, if they are known. A front end lists steps in its own way.
    pub fn lines(&self, game: &Game, solutions: Option<Solutions>, keys: &KeyNames) -> Vec<Line> {
        if self.is_awaited() {
            return vec![Tone::Faint.line("Thinking…")];
        }
        let Some((stage, advice)) = self.advice() else { return Vec::new() };
        let has_several_solutions = matches!(solutions, Some(Solutions::Several(..)));
        let (text, (action, what)) = match advice {
            Advice::Hint(hint) => {
                let mut lines = hint_lines(stage, hint, keys);
                if self.open.as_ref().is_some_and(|open| open.names_the_lesson) {
                    lines.push(keys.line(Action::Lessons, "has the rule"));
                }
                return lines;
            }
            Advice::Solved => {
                let text = "There is nothing left to do.";
                return vec![Tone::Heading.line("Hint"), Tone::Plain.line(text)];
            }
            Advice::OutOfSteps if has_several_solutions => (
                "Logic stops here: the clues have several solutions.".to_owned(),
                (Action::Check, "tells more"),
            ),
            Advice::OutOfSteps => (
                "The next step is beyond the coach: none of its techniques applies.".to_owned(),
                (Action::Reveal, "reveals the cell under the cursor"),
            ),
            Advice::Obstacle(obstacle) => obstacle_words(stage, *obstacle, game),
        };
        vec![Tone::Heading.line("Hint"), Tone::Plain.line(text), keys.line(action, what)]
    }
}

fn apply(Hint { step, .. }: &Hint, game: &mut Game, desk: &mut Desk) {
    let lead = if step.placements().is_empty() { "Ruled out: " } else { "" };
    if game.apply_step(step) {
        desk.say_done(&format!("{lead}{}.", step.summary()));
    }
}

fn hint_lines(stage: Stage, hint: &Hint, keys: &KeyNames) -> Vec<Line> {
    let (text, next) = match stage {
        Stage::Nudge => (hint.pointer.text.clone(), "shows why"),
        // A notice has taken the place of its reasoning.
        _ => (words::sentence_case(&hint.step.summary()) + ".", "applies it"),
    };
    vec![
        Tone::Heading.line(format!("Hint: {}", hint.step.technique())),
        Tone::Plain.line(text),
        keys.line(Action::Hint, next),
    ]
}

/// What stands in the way, and the key that leads on.
fn obstacle_words(
    stage: Stage,
    obstacle: Obstacle,
    game: &Game,
) -> (String, (Action, &'static str)) {
    match obstacle {
        Obstacle::NotesLackTheDigit(cells) if stage == Stage::Nudge => {
            let cells = words::counted(cells.len(), "cell", "cells");
            let text = format!("The right digit is missing from the notes of {cells}.");
            (text, (Action::Hint, "shows where"))
        }
        Obstacle::Doubts => (obstacle.sentence(), (Action::Check, "names it")),
        Obstacle::NotesLackTheDigit(_) | Obstacle::NoSolutionFitsTheNotes => {
            (obstacle.sentence(), (Action::FillNotes, "fills in every legal note"))
        }
        _ => {
            // Among notes, the panel names a dead end anyway.
            let dead_end = game.state().dead_ends().first().filter(|_| !game.board().has_notes());
            let sign = dead_end.map(|cell| format!("No candidate is left in {cell}. "));
            (sign.unwrap_or_default() + &obstacle.sentence(), (Action::Check, "finds it"))
        }
    }
}
