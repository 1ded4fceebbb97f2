//! Choosing how hard a new puzzle is to be.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::board::words;
use crate::coach::Level;
use crate::editor::Command;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{List, draw_side_list, side_list_area};

#[derive(Default)]
pub struct Levels(List);

impl Levels {
    fn choose(&mut self, _: &View<'_>) -> Next {
        Next::CloseAnd(Command::Generate(Level::ALL[self.0.selected]))
    }
}

impl Screen for Levels {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Levels>> {
        movement(view)
            .into_iter()
            .chain([bind([Key::Enter], "choose", Levels::choose), close("close")])
            .collect()
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        let count = Level::ALL.len();
        if self.0.click(position, side_list_area(count, view), count) {
            self.choose(view)
        } else {
            Next::Stay
        }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.0.move_by(lines, Level::ALL.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let items = Level::ALL.map(|level| (words::capitalised(level.name()), String::new()));
        let footnote = words::capitalised(Level::ALL[self.0.selected].summary());
        draw_side_list(self.0, "Generate a puzzle", &items, &footnote, view, buffer);
    }
}
