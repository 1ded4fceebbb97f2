//! One game while it is open, and the parts that work on it. Each part owns its state: this file
//! hands them the actions, and `view` gathers what they have to show.

mod asking;
mod cage;
mod checking;
mod drawing;
mod finish;
mod guidance;
mod hinting;
mod marking;
mod moves;
mod next_grid;
mod offers;
mod ruling;
mod status;
mod suggestion;
mod view;
mod watch;

use super::action::Action;
use super::command::Command;
use super::desk::Desk;
use super::request::{Question, Request};
use crate::board::{Cell, Digit};
use crate::coach::Coach;
use crate::game::{Advice, Game, Hint, Mode, Obstacle, Refusal};
use crate::store::{CellPictures, Settings, Switch};
use cage::CageFacts;
use checking::Checking;
use drawing::Drawing;
use finish::Finish;
use guidance::Guidance;
use hinting::Hinting;
pub use marking::Prefix;
use marking::{Light, Marking};
use next_grid::NextGrid;
pub use ruling::{RuleChange, rule_lines};
use status::Status;
use suggestion::Suggestion;
pub use view::Surroundings;

#[derive(Default)]
pub struct Sitting {
    game: Game,
    pictures: Option<CellPictures>,
    /// The game's count of edits when the parts last followed it.
    followed_edits: u64,
    /// Only one of these two is open at a time.
    checking: Checking,
    hinting: Hinting,
    marking: Marking,
    drawing: Drawing,
    cage_facts: CageFacts,
    status: Status,
    suggestion: Suggestion,
    finish: Finish,
    next_grid: NextGrid,
    guidance: Guidance,
    /// The grid keeps the room that notes have taken, until they are undone.
    has_shown_notes: bool,
    /// It keeps the room of a hint's candidates for good.
    has_shown_candidates: bool,
}

/// Each press of the key for a check or a hint tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// How much is wrong, or where to look.
    Nudge,
    /// Which cells, or the reasoning.
    Detail,
    /// The right digits, or the step applied.
    Answer,
}

impl Stage {
    fn next(self) -> Stage {
        if self == Stage::Nudge { Stage::Detail } else { Stage::Answer }
    }
}

impl Sitting {
    pub fn new(mut game: Game, pictures: Option<CellPictures>) -> Sitting {
        game.thumbnails = pictures.as_ref().map(CellPictures::thumbnails);
        Sitting {
            followed_edits: game.edits(),
            checking: Checking::new(pictures.is_some()),
            game,
            pictures,
            ..Sitting::default()
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    pub fn hinting(&self) -> &Hinting {
        &self.hinting
    }

    pub fn marking(&self) -> &Marking {
        &self.marking
    }

    /// Comes before every command. Returns what the key before has said about it.
    pub fn begin_command(&mut self, command: &Command, settings: &Settings) -> Option<Prefix> {
        self.game.cleans_notes = settings.is_on(Switch::CleanNotes);
        self.has_shown_notes |= self.shows_notes();
        self.has_shown_candidates |= self.shows_candidates();
        let prefix = self.marking.take_prefix();
        self.next_grid.observe(command, prefix, &self.game);
        prefix
    }

    /// Comes after every command, so that no part goes on speaking of a board that has changed.
    /// Returns a new game if the last keys turn out to be the start of one.
    pub fn end_command(&mut self, desk: &mut Desk) -> Option<Game> {
        let next = self.next_grid.split_from(&mut self.game);
        if self.followed_edits != self.game.edits() {
            self.followed_edits = self.game.edits();
            self.checking.follow(self.game.state());
            self.hinting.follow(self.game.state());
            self.marking.release_the_cursor();
            self.finish.follow(&mut self.game, desk);
            self.finish.count_a_paper(&self.game, self.pictures.is_some(), desk);
        }
        next
    }

    /// Starts the searches that need no asking. A run of commands needs them only once.
    pub fn catch_up(&mut self, desk: &mut Desk) {
        self.status.look(self.game.board(), desk);
        self.suggestion.look(&self.game, self.status.solutions(self.game.board()), desk);
        self.checking.watch_for_slips(&self.game, desk);
        self.guidance.follow(&self.game, desk);
        // A photo may be solved without a move.
        self.finish.count_a_paper(&self.game, self.pictures.is_some(), desk);
    }

    /// Takes in the results of any jobs that are done.
    pub fn collect(&mut self, desk: &mut Desk) {
        self.status.collect(desk);
        self.suggestion.collect();
        self.checking.collect(&mut self.game);
        self.hinting.collect(&mut self.game, desk);
        self.finish.collect();
    }

    /// Whether a check or a hint is on its way.
    pub fn is_thinking(&self) -> bool {
        self.checking.is_thinking() || self.hinting.is_awaited()
    }

    pub fn is_awaited(&self) -> bool {
        self.checking.is_awaited()
            || self.hinting.is_awaited()
            || self.status.is_awaited()
            || self.suggestion.is_awaited()
            || self.finish.is_awaited()
    }

    /// Whether the verdict on a killer is on its way.
    pub fn is_searching(&self) -> bool {
        self.status.is_awaited() && self.game.rules().has_cages()
    }

    /// The actions that are about this game alone.
    pub fn act(&mut self, action: Action, desk: &mut Desk) -> Result<(), Refusal> {
        let Sitting { game, checking, hinting, marking, status, .. } = self;
        let (mode, is_selecting) = (game.mode(), marking.is_selecting());
        match action {
            _ if mode.is_drawing() && !works_while_drawing(action) => {
                self.drawing.act(action, game, desk)?;
            }
            Action::Rules => ruling::offer(game, desk),
            Action::Draw => {
                if let Some(mode) = drawing::choose_mode(game, desk) {
                    self.begin_drawing(mode);
                }
            }

            Action::Up if hinting.is_listing() => self.move_focus(action, -1, desk),
            Action::Down if hinting.is_listing() => self.move_focus(action, 1, desk),
            Action::NextRow | Action::Hint if hinting.is_listing() && hinting.is_awaited() => {
                desk.retry(action);
            }
            Action::NextRow | Action::Hint if hinting.is_listing() => {
                hinting.explain_chosen_step(game);
            }

            Action::Yes | Action::No if mode == Mode::Review && !checking.is_asking(game) => {
                asking::answer_in_review(action == Action::Yes, game, desk);
            }
            Action::Yes | Action::No => checking.answer(action == Action::Yes, game, desk),
            Action::Backspace | Action::Undo
                if checking.is_asking(game) && game.has_just_told_a_role() =>
            {
                game.undo()?;
                checking.ask_again(game, desk);
            }
            Action::Backspace if checking.is_asking(game) => {
                desk.say("There is no answer to take back.")
            }

            Action::Blank | Action::Backspace if is_selecting && mode.is_solving() => {
                marking.erase(game)?;
            }
            Action::Blank | Action::CopyBlank => self.type_key(|game| game.type_key(None), desk)?,
            Action::Pen => marking.set_prefix(Prefix::Pen),
            Action::Erase => marking.erase(game)?,
            Action::Backspace => game.backspace()?,
            Action::Left => marking.move_cursor(game.cell_by(0, -1), game),
            Action::Down => marking.move_cursor(game.cell_by(1, 0), game),
            Action::Up => marking.move_cursor(game.cell_by(-1, 0), game),
            Action::Right => marking.move_cursor(game.cell_by(0, 1), game),
            Action::SelectLeft => marking.select_to(game.cell_by(0, -1), game),
            Action::SelectDown => marking.select_to(game.cell_by(1, 0), game),
            Action::SelectUp => marking.select_to(game.cell_by(-1, 0), game),
            Action::SelectRight => marking.select_to(game.cell_by(0, 1), game),
            Action::NextRow if is_selecting => marking.toggle_selected(game.cursor()),
            Action::NextRow => game.next_row(),

            Action::SwitchMode if mode.is_solving() => game.set_mode(Mode::Clues),
            Action::SwitchMode => game.set_mode(Mode::Solve),
            Action::Answer => game.toggle_mode(Mode::Answer),
            Action::InsertBlank => game.insert_blank()?,
            Action::PullBack => game.pull_back()?,
            Action::SwitchRole => marking.switch_role(game, desk)?,
            Action::Undo => {
                self.has_shown_notes = false;
                moves::undo(game, desk)?;
            }
            Action::Redo => game.redo()?,
            Action::Guess => moves::guess(game, desk)?,
            Action::Restart => moves::ask_to_restart(game, desk),

            Action::Notes => game.toggle_mode(Mode::Notes),
            Action::QuickNote => {
                game.insist_on_solving()?;
                marking.set_prefix(Prefix::Note);
            }
            Action::FillNotes => moves::fill_notes(game, desk),
            Action::Select => marking.toggle_selecting(game.cursor()),
            Action::Paint => marking.paint(game, desk)?,
            Action::ClearPaint => moves::clear_paint(game, desk),
            Action::Light => marking.set_prefix(Prefix::Light),
            Action::LightPairs => marking.toggle_light(Light::Pairs),
            Action::Combinations => self.cage_facts.toggle_combinations(game, desk),

            Action::Check => {
                hinting.close();
                checking.check(game, desk);
            }
            Action::Fix if hinting.is_open() => checking::say_there_is_no_fix(desk),
            Action::Fix => checking.apply_fix(game, desk),
            Action::Hint => {
                checking.close();
                hinting.hint(game, desk);
            }
            Action::Steps => {
                checking.close();
                hinting.toggle_steps(game, desk);
            }
            Action::Singles => {
                game.insist_on_solving()?;
                checking.close();
                hinting.fill_singles(game, desk);
            }
            Action::ReadOn => self.move_focus(action, 1, desk),
            Action::ReadBack => self.move_focus(action, -1, desk),
            Action::Rewind => moves::rewind(&status.solution(game.board())?, game, desk),
            Action::Reveal => {
                let solution = status.solution(game.board())?;
                moves::reveal(marking.chosen_cells(game), &solution, game, desk);
            }
            Action::SolveAll if game.state().is_solved() => desk.say("It is solved already."),
            Action::SolveAll => {
                status.solution(game.board())?;
                desk.ask(Request::Confirm(Question::Solve));
            }

            // A digit comes as a command of its own, and the rest are not about this game.
            _ => {}
        }
        Ok(())
    }

    pub fn type_digit(
        &mut self,
        digit: Digit,
        prefix: Option<Prefix>,
        settings: &Settings,
        desk: &mut Desk,
    ) -> Result<(), Refusal> {
        let is_for_a_selection = self.marking.is_selecting() && self.game.mode().is_solving();
        if self.game.mode().is_drawing() {
            self.drawing.type_key(Some(digit), &mut self.game, desk)?;
        } else if prefix == Some(Prefix::Light) {
            self.marking.set_light(Some(Light::Digit(digit)));
        } else if prefix == Some(Prefix::Note) || is_for_a_selection {
            self.game.toggle_note(self.marking.chosen_cells(&self.game), digit)?;
        } else if prefix == Some(Prefix::Pen) {
            self.type_key(|game| game.type_in_pen(digit), desk)?;
        } else {
            let edits = self.game.edits();
            self.type_key(|game| game.type_key(Some(digit)), desk)?;
            let is_an_entry = self.game.mode() == Mode::Solve && self.game.edits() != edits;
            if is_an_entry && settings.is_on(Switch::MarkMistakes) {
                self.game.effort.checks += 1;
            }
        }
        Ok(())
    }

    fn type_key(
        &mut self,
        make_move: impl FnOnce(&mut Game) -> Result<(), Refusal>,
        desk: &mut Desk,
    ) -> Result<(), Refusal> {
        self.marking.end_selection();
        self.checking.expect_key(&self.game);
        make_move(&mut self.game)?;
        self.checking.go_on(&self.game, desk);
        Ok(())
    }

    pub fn move_cursor(&mut self, to: Cell, desk: &mut Desk) -> Result<(), Refusal> {
        if self.game.mode().is_drawing() {
            return self.drawing.click(to, &mut self.game, desk);
        }
        self.marking.move_cursor(to, &mut self.game);
        Ok(())
    }

    pub fn select_to(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.game.mode().is_drawing() {
            return drawing::draw_to(cell, &mut self.game);
        }
        self.marking.select_to(cell, &mut self.game);
        Ok(())
    }

    pub fn begin_drawing(&mut self, mode: Mode) {
        self.checking.close();
        self.hinting.close();
        (self.marking, self.drawing) = Default::default();
        self.game.begin_drawing(mode);
    }

    pub fn fill_singles_with(&mut self, coach: Result<Coach, Obstacle>, desk: &mut Desk) {
        self.hinting.fill_singles_with(coach, &mut self.game, desk);
        self.end_command(desk);
    }

    pub fn put_out_the_light(&mut self) {
        self.marking.set_light(None);
    }

    pub fn end_guess(&mut self, is_kept: bool, desk: &mut Desk) {
        moves::end_guess(is_kept, &mut self.game, desk);
    }

    pub fn solve_all(&mut self, desk: &mut Desk) -> Result<(), Refusal> {
        moves::solve_all(&self.status.solution(self.game.board())?, &mut self.game, desk);
        Ok(())
    }

    pub fn restart(&mut self, desk: &mut Desk) {
        moves::restart(&mut self.game, desk);
    }

    pub fn show_hint(&mut self, stage: Stage, hint: Hint) {
        self.checking.close();
        self.hinting.show(stage, Advice::Hint(Box::new(hint)), &mut self.game);
    }

    pub fn give_up_a_question(&mut self) {
        if self.checking.may_soon_ask() {
            self.checking.close();
        }
    }

    pub fn show_the_wrong_cells(&mut self, desk: &mut Desk) {
        self.hinting.close();
        self.checking.start(Stage::Detail, &self.game, desk);
    }

    fn move_focus(&mut self, action: Action, by: isize, desk: &mut Desk) {
        self.checking.watch_for_slips(&self.game, desk);
        if self.checking.is_awaited() || self.hinting.is_awaited() {
            return desk.retry(action);
        }
        let focus =
            if self.hinting.is_open() { self.hinting.focus() } else { self.checking.chosen() };
        self.focus_on(focus.saturating_add_signed(by));
    }

    /// Chooses one of the sentences, steps or fixes that are on show.
    pub fn focus_on(&mut self, index: usize) {
        if self.hinting.is_open() {
            self.hinting.focus_on(index);
        } else {
            self.checking.choose(index, &mut self.game);
        }
    }

    /// Closes a selection, else a check or a hint, else a mode. Returns whether there was any.
    pub fn close_one_thing(&mut self) -> bool {
        if self.marking.end_selection() {
            return true;
        }
        self.checking.unflag();
        let was_open = self.checking.close() || self.hinting.close();
        let is_copied = self.game.caret().is_past_the_end();
        match self.game.mode() {
            Mode::Answer if !was_open || is_copied => self.game.set_mode(Mode::Solve),
            _ if was_open => {}
            Mode::Review => self.game.end_review(),
            Mode::Regions | Mode::Cages => {
                if !self.game.drop_stroke() {
                    self.game.end_drawing();
                }
            }
            _ => {
                self.suggestion.decline(&self.game);
                self.put_out_the_light();
                return false;
            }
        }
        true
    }

    /// Says why a move was not made.
    pub fn explain(&self, refusal: Refusal, follows_a_kept_game: bool, desk: &mut Desk) {
        let is_selecting = self.marking.is_selecting();
        let now = moves::Circumstances { is_selecting, follows_a_kept_game };
        let words = moves::in_words(refusal, &self.game, &now, desk.keys());
        // Someone who copies a drawing has their eyes on the paper.
        if self.game.mode().is_drawing() { desk.warn(&words) } else { desk.say(words) }
    }
}

fn works_while_drawing(action: Action) -> bool {
    use Action::*;
    matches!(action, Undo | Redo | Check | Fix | ReadOn | ReadBack | Rules)
}
