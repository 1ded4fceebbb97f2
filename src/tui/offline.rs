//! The editor's screens without a terminal, threads or stored games: for tests and benchmarks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::app::App;
use super::key::Key;
use super::screen::Input;
use super::theme::Palette;
use crate::board::Board;
use crate::editor::{Command, Editor};
use crate::store::{Collection, Found};

/// An editor in an 80×24 window that exists only in memory.
pub struct Offline {
    pub(super) app: App,
    pub(super) buffer: Buffer,
}

impl Offline {
    /// Opens a board with the default settings.
    pub fn new(board: Board) -> Offline {
        Offline::of(Found::new(board.into(), Some("Test".to_owned())))
    }

    pub(super) fn of(found: Found) -> Offline {
        let mut app = App::new(Ok(Default::default()), Palette::default());
        app.window = Size::new(80, 24);
        app.editor.perform(Command::OpenBoard(Collection::of(None, vec![found]), 0));
        let mut editor = Offline { app, buffer: Buffer::default() };
        editor.settle();
        editor
    }

    /// Handles one key and draws the frame that shows it.
    pub fn press(&mut self, symbol: char) {
        self.app.push(Input::Key(Key::Char(symbol)));
        self.settle();
    }

    pub(super) fn settle(&mut self) {
        while self.app.next_task(Editor::next_request_offline).is_some() {}
        self.buffer.resize(Rect::from((Default::default(), self.app.window)));
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
    }
}
