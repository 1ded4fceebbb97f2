//! The board hidden, and the clock stopped.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use crate::editor::{Action, Command};
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Page, draw_grid};

pub struct Pause;

impl Screen for Pause {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Pause>> {
        vec![
            bind(view.key(Action::Pause), "go on", |_, _| Next::Close),
            bind(view.key(Action::Quit), "quit", |_, _| Next::Send(Command::Do(Action::Quit))),
        ]
    }

    fn other_key(&mut self, _: Key, _: &View<'_>) -> Next {
        Next::Close
    }

    fn click(&mut self, _: Position, _: &View<'_>) -> Next {
        Next::Close
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        draw_grid(None, view.layout.grid, &view.theme, buffer);
        let mut page = Page::new(view.layout.panel.width);
        page.add("Paused", view.theme.accent);
        page.add("Press any key to go on.", Style::new());
        page.draw(view.layout.panel, 0, &view.theme, buffer);
    }
}
