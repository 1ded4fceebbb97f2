//! A short list that the editor wants one item of: a level, what becomes of a guess, and the like.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::editor::Choices;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{List, draw_side_list, side_list_area};

pub struct Choose {
    choices: Choices,
    list: List,
}

impl Choose {
    pub fn new(choices: Choices) -> Choose {
        Choose { list: List { selected: choices.selected }, choices }
    }

    fn choose(&mut self, _: &View<'_>) -> Next {
        Next::CloseAnd(self.choices.items.remove(self.list.selected).command)
    }
}

impl Screen for Choose {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Choose>> {
        let own = [bind([Key::Enter], "choose", Choose::choose), close("close")];
        movement(self, view).into_iter().chain(own).collect()
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        let count = self.choices.items.len();
        let is_chosen = self.list.click(position, side_list_area(count, view), count);
        if is_chosen { self.choose(view) } else { Next::Stay }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.list.move_by(lines, self.choices.items.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let Choices { title, items, .. } = &self.choices;
        let rows =
            Vec::from_iter(items.iter().map(|item| (item.label.clone(), item.value.to_owned())));
        draw_side_list(self.list, title, &rows, &items[self.list.selected].about, view, buffer);
    }
}
