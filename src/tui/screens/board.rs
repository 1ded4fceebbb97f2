//! The grid and its panel. Its keys are the key table's.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::editor::{Action, Command, Scope};
use crate::game::Mode;
use crate::store::DigitKeys;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{draw_board, panel_scroll_end, sentence_overflow, step_at};

#[derive(Default)]
pub struct BoardScreen {
    /// The first line of the panel that is in sight.
    scroll: usize,
}

/// The actions worth a place in the key bar now, and their words.
fn in_the_bar(view: &View<'_>) -> &'static [(Action, &'static str)] {
    use Action::*;
    match view.editor.game().mode() {
        _ if view.editor.is_interruptible() => &[(Cancel, "cancel")],
        _ if view.editor.shows_an_example() => {
            &[(ReadOn, "read on"), (NextRow, "practise"), (Lessons, "lesson"), (Cancel, "leave")]
        }
        _ if view.editor.is_done_with_a_position() => {
            &[(NextRow, "next"), (Lessons, "lesson"), (Cancel, "close")]
        }
        _ if view.editor.is_studying() && view.editor.lesson().is_some() => {
            &[(ReadOn, "read on"), (Hint, "apply"), (NextRow, "next"), (Cancel, "close")]
        }
        _ if view.editor.is_studying() => {
            &[(NextRow, "next"), (Hint, "hint"), (Lessons, "lesson"), (Cancel, "leave")]
        }
        _ if view.editor.lesson().is_some() => &[
            (Hint, "apply"),
            (ReadOn, "read on"),
            (ReadBack, "back"),
            (Lessons, "lesson"),
            (Cancel, "close"),
        ],
        _ if view.editor.steps().is_some() => {
            &[(Up, "up"), (Down, "down"), (NextRow, "explain"), (Cancel, "close")]
        }
        Mode::Review => &[(Yes, "yes"), (No, "no"), (Check, "check"), (Cancel, "later")],
        Mode::Regions | Mode::Cages => {
            &[(SwitchMode, "done"), (Backspace, "take back"), (Erase, "erase"), (Check, "check")]
        }
        _ if view.editor.scopes().contains(&Scope::Asking) => {
            &[(Yes, "printed"), (No, "in pen"), (Check, "check"), (Cancel, "close")]
        }
        _ if view.editor.is_the_welcome() => &[
            (Generate, "new puzzle"),
            (Open, "open"),
            (Newest, "newest photo"),
            (Recent, "recent"),
        ],
        _ if view.editor.game().state().is_solved() => {
            &[(Generate, "new puzzle"), (NewBoard, "blank"), (Undo, "undo"), (Lessons, "learn")]
        }
        Mode::Clues => {
            &[(Check, "check"), (Undo, "undo"), (SwitchMode, "play"), (NewBoard, "blank")]
        }
        Mode::Solve => &[
            (Notes, "notes"),
            (FillNotes, "all notes"),
            (Check, "check"),
            (Hint, "hint"),
            (Undo, "undo"),
            (Lessons, "learn"),
        ],
        Mode::Notes => &[
            (Notes, "digits"),
            (FillNotes, "all notes"),
            (Check, "check"),
            (Hint, "hint"),
            (Undo, "undo"),
        ],
        Mode::Answer => &[(Backspace, "take back"), (Check, "check"), (Cancel, "stop")],
    }
}

/// Whether it is in the place of one on some keyboard, and the player has named none.
fn may_be_a_digit(letter: char, view: &View<'_>) -> bool {
    view.editor.settings().digit_keys.row().is_empty()
        && DigitKeys::layouts_with(letter).next().is_some()
}

impl BoardScreen {
    fn act(&mut self, action: Action, view: &View<'_>) -> Next {
        match action {
            Action::ReadOn => self.scroll(1, view),
            Action::ReadBack => self.scroll(-1, view),
            _ => Next::Send(Command::Do(action)),
        }
    }
}

impl Screen for BoardScreen {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<BoardScreen>> {
        let always = [(Action::Menu, "menu"), (Action::Help, "help"), (Action::Quit, "quit")];
        let binding = |&(action, word): &(Action, &'static str)| {
            bind(view.key(action), word, move |screen: &mut BoardScreen, view| {
                screen.act(action, view)
            })
        };
        in_the_bar(view).iter().chain(&always).map(binding).collect()
    }

    fn other_key(&mut self, key: Key, view: &View<'_>) -> Next {
        match (key.digit(), view.action(key), key) {
            (Some(digit), ..) => Next::Send(Command::Digit(digit)),
            (_, Some(action), _) => self.act(action, view),
            (.., Key::Char(letter)) if letter.is_uppercase() => {
                Next::Complain(format!("{key} does nothing. Is Caps Lock on?"))
            }
            (.., Key::Char(letter)) if may_be_a_digit(letter, view) => {
                Next::Send(Command::OfferDigitKeys(letter))
            }
            _ => Next::Complain(format!("{key} does nothing.")),
        }
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        let step = step_at(position, view).map(Command::Focus);
        let cell = view.layout.grid.cell_at(position).map(Command::MoveTo);
        step.or(cell).map_or(Next::Stay, Next::Send)
    }

    fn drag(&mut self, position: Position, view: &View<'_>) -> Next {
        let cell = view.layout.grid.cell_at(position);
        let cell = cell.filter(|&cell| cell != view.editor.game().cursor());
        cell.map_or(Next::Stay, |cell| Next::Send(Command::SelectTo(cell)))
    }

    fn scroll(&mut self, lines: isize, view: &View<'_>) -> Next {
        let within_a_sentence = self.scroll.checked_add_signed(lines.signum());
        if let Some(scroll) = within_a_sentence.filter(|&it| it <= sentence_overflow(view)) {
            self.scroll = scroll;
            return Next::Stay;
        }
        if view.editor.has_focus() {
            return Next::Send(Command::Do(if lines > 0 {
                Action::ReadOn
            } else {
                Action::ReadBack
            }));
        }
        self.scroll = self.scroll.saturating_add_signed(lines).min(panel_scroll_end(view));
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        draw_board(view, self.scroll, buffer);
    }
}
