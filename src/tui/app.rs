//! The editor with its screens: which of them gets an input, and when.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::burst;
use super::key::Key;
use super::keymap::Keymap;
use super::layout::{Layout, Needs};
use super::screen::{AnyScreen, Input, Next};
use super::screens::{self, BoardScreen};
use super::theme::{Palette, Theme};
use super::view::View;
use super::widgets::{self, Page};
use crate::editor::{Action, Editor, KeyNames, Request, Scope};
use crate::game::Mode;
use crate::store::Settings;

/// After this long, Esc and Ctrl-C end any wait, whatever was typed before them.
const PATIENCE: Duration = Duration::from_secs(1);

/// What only the terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub enum TerminalTask {
    Clipboard(String),
    Redraw,
    Suspend,
    Quit,
}

pub struct App {
    pub editor: Editor,
    pub window: Size,
    pub palette: Palette,
    keymap: Keymap,
    board: BoardScreen,
    /// What has the keyboard instead of the board.
    over_the_board: Option<Box<dyn AnyScreen>>,
    /// Inputs that have not had their turn, and how long the first has waited for it.
    held: VecDeque<Input>,
    held_for: Duration,
}

impl App {
    /// `settings` may be the fault that keeps them from being used.
    pub fn new(settings: Result<(Settings, Keymap), String>, palette: Palette) -> App {
        let keymap = settings.as_ref().map(|(_, keymap)| keymap.clone()).unwrap_or_default();
        let names = KeyNames::new("press", |action| keymap.label(action));
        App {
            editor: Editor::new(settings.map(|(settings, _)| settings), names),
            window: Size::default(),
            palette,
            keymap,
            board: BoardScreen::default(),
            over_the_board: None,
            held: VecDeque::new(),
            held_for: Duration::ZERO,
        }
    }

    pub fn push(&mut self, input: Input) {
        self.held.push_back(input);
    }

    /// Takes them for two keys, unless together they are one that edits the text being typed.
    pub fn push_esc_and(&mut self, key: Key) {
        let view = view(&self.editor, &self.keymap, self.palette, self.window);
        let is_typing =
            self.over_the_board.as_ref().is_some_and(|it| it.text_cursor(&view).is_some());
        match key {
            Key::Char(symbol @ ('b' | 'f')) if is_typing => self.push(Input::Key(Key::Alt(symbol))),
            Key::Backspace if is_typing => self.push(Input::Key(Key::AltBackspace)),
            _ => self.held.extend([Input::Key(Key::Esc), Input::Key(key)]),
        }
    }

    /// Works through the inputs, up to the next thing that the terminal has to do. `next_request`
    /// carries out the editor's effects, which must happen before the input after them.
    pub fn next_task(
        &mut self,
        mut next_request: impl FnMut(&mut Editor) -> Option<Request>,
    ) -> Option<TerminalTask> {
        loop {
            match next_request(&mut self.editor) {
                Some(Request::Quit) => return Some(TerminalTask::Quit),
                Some(Request::Clipboard(text)) => return Some(TerminalTask::Clipboard(text)),
                Some(request) => self.over_the_board = screens::open(request),
                None if self.editor.is_busy() => {
                    // A job goes on when the program does.
                    let at = self.way_out()?;
                    if self.held[at] == Input::Key(Key::Ctrl('z')) {
                        self.held.remove(at);
                        return Some(TerminalTask::Suspend);
                    }
                    self.interrupt(at);
                }
                None => {
                    self.held_for = Duration::ZERO;
                    let input = self.held.pop_front()?;
                    if let Some(task) = self.handle(input) {
                        return Some(task);
                    }
                }
            }
        }
    }

    /// The place of a held key that is not to wait for the editor any longer.
    fn way_out(&self) -> Option<usize> {
        let is_a_way_out = |input: &Input| {
            matches!(*input, Input::Key(key) if matches!(key, Key::Esc | Key::Ctrl('c' | 'z'))
                || self.keymap.action(key, &[Scope::Anywhere]) == Some(Action::Quit))
        };
        let at = self.held.iter().position(is_a_way_out)?;
        (self.held_for >= PATIENCE || (at == 0 && self.editor.is_interruptible())).then_some(at)
    }

    /// Ends the editor's wait. The keys before the one that says so were meant for what is cancelled.
    fn interrupt(&mut self, at: usize) {
        self.editor.interrupt();
        self.held.drain(..at + usize::from(self.held[at] == Input::Key(Key::Esc)));
    }

    fn handle(&mut self, input: Input) -> Option<TerminalTask> {
        let view = view(&self.editor, &self.keymap, self.palette, self.window);
        let is_on_the_board = self.over_the_board.is_none();
        let screen = self.over_the_board.as_deref_mut().unwrap_or(&mut self.board);
        let input = match input {
            Input::Burst(text) => {
                match burst::as_a_paste(&text, screen.text_cursor(&view).is_some(), &view) {
                    Some(text) => Input::Paste(text),
                    None => {
                        self.held = burst::keys(&text).chain(self.held.drain(..)).collect();
                        return None;
                    }
                }
            }
            Input::Key(Key::Char(symbol)) if is_on_the_board => {
                Input::Key(Key::Char(self.editor.settings().digit_keys.plain(symbol)))
            }
            Input::Key(Key::Ctrl('c')) => return Some(TerminalTask::Quit),
            Input::Key(Key::Ctrl('z')) => return Some(TerminalTask::Suspend),
            Input::Key(key @ Key::Ctrl('l')) if view.action(key).is_none() => {
                return Some(TerminalTask::Redraw);
            }
            Input::Click(_) | Input::Drag(_) if layout(&self.editor, self.window).is_none() => {
                return None;
            }
            Input::Click(position) => {
                widgets::key_at(screen.buttons(&view), view.layout.key_bar, position)
                    .map_or(input, Input::Key)
            }
            input => input,
        };
        let next = screen.handle(input, &view);
        if matches!(next, Next::Close | Next::CloseAnd(_)) {
            self.over_the_board = None;
        }
        match next {
            Next::Stay | Next::Close => {}
            Next::Send(command) | Next::CloseAnd(command) => {
                self.board = BoardScreen::default();
                self.editor.perform(command);
            }
            Next::Complain(why) => self.editor.complain(&why),
        }
        None
    }

    pub fn is_on_the_board(&self) -> bool {
        self.over_the_board.is_none()
    }

    pub fn pass_time(&mut self, time: Duration) {
        if self.is_on_the_board() {
            self.editor.pass_time(time);
        }
        if !self.held.is_empty() {
            self.held_for += time;
        }
    }

    /// How long until something happens without an input. `None` if nothing will.
    pub fn until_next_change(&self) -> Option<Duration> {
        if !self.held.is_empty() {
            return Some(PATIENCE / 4);
        }
        self.editor.until_timer_changes().filter(|_| self.is_on_the_board())
    }

    /// `None` if the window is too small.
    pub fn layout(&self) -> Option<Layout> {
        layout(&self.editor, self.window)
    }

    /// Returns where the terminal's own cursor belongs, for a magnifier to follow.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let view = view(&self.editor, &self.keymap, self.palette, self.window);
        if view.theme.page != Default::default() {
            buffer.set_style(buffer.area, view.theme.page);
        }
        if self.layout().is_some() {
            let screen = self.over_the_board.as_deref().unwrap_or(&self.board);
            widgets::draw_header(&view, buffer);
            widgets::draw_key_bar(screen.buttons(&view), &view, buffer);
            screen.draw(&view, buffer);
        } else {
            let mut page = Page::new(buffer.area.width);
            page.add("Window too small.", view.theme.warning);
            let Size { width, height } = needs(&self.editor).smallest_window();
            page.add(&format!("It needs {width}x{height}."), view.theme.page);
            page.draw(buffer.area, 0, &view.theme, buffer);
        }
        let cursor = self.layout().and_then(|layout| match &self.over_the_board {
            None => Some(layout.grid.centre(self.editor.game().cursor())),
            Some(screen) => {
                screen.text_cursor(&view).or(widgets::selected_row(&view.theme, buffer))
            }
        });
        if view.is_ascii() {
            let game = self.editor.game();
            widgets::make_ascii(buffer, game.rules().has_cages() || game.mode() == Mode::Cages);
        }
        cursor
    }
}

fn layout(editor: &Editor, window: Size) -> Option<Layout> {
    Layout::new(window, needs(editor))
}

fn needs(editor: &Editor) -> Needs {
    Needs {
        size: editor.game().rules().size(),
        notes: editor.needs_room_for_notes(),
        every_line: editor.needs_every_line(),
    }
}

/// Keys work in a window that is too small to draw in, as they would in a usual one.
fn view<'a>(editor: &'a Editor, keymap: &'a Keymap, palette: Palette, window: Size) -> View<'a> {
    let layout = layout(editor, window).unwrap_or_else(Layout::usual);
    View { editor, keymap, palette, theme: Theme::new(editor.settings().theme, palette), layout }
}
