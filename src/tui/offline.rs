//! The editor without a terminal, threads or files: for tests and benchmarks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::app::App;
use super::collection::Collection;
use super::event::{Effect, Event};
use super::key::Key;
use super::keymap::Keymap;
use super::theme::Palette;
use super::{jobs, view};
use crate::board::Board;
use crate::format::Record;
use crate::store::Settings;

/// An editor in an 80×24 window that exists only in memory.
pub struct Offline {
    pub(super) app: App,
    pub(super) buffer: Buffer,
}

impl Offline {
    /// Opens a board with the default settings.
    pub fn new(board: Board) -> Offline {
        let mut app = App::new(Settings::default(), Keymap::default(), Palette::default());
        app.window = Size::new(80, 24);
        app.open_collection(Collection::of("Test", vec![Record::new(board, None)]).into());
        let mut editor = Offline { app, buffer: Buffer::default() };
        editor.settle();
        editor
    }

    /// Handles one key and draws the frame that shows it.
    pub fn press(&mut self, symbol: char) {
        self.handle(Event::Key(Key::Char(symbol)));
    }

    pub(super) fn handle(&mut self, event: Event) {
        self.app.handle(event);
        self.settle();
    }

    /// Does the searches on the spot, and nothing that would reach outside.
    pub(super) fn settle(&mut self) {
        self.app.catch_up();
        while let Some(effect) = self.app.next_effect() {
            if let Effect::Start(job) = effect {
                jobs::perform(job, &|| false, &mut |reply| self.app.handle(Event::Reply(reply)));
                self.app.catch_up();
            }
        }
        self.buffer.resize(Rect::from((Default::default(), self.app.window)));
        self.buffer.reset();
        view::draw(&self.app, &mut self.buffer);
    }
}
