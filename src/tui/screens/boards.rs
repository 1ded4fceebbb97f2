//! Choosing one of the samples, or of the boards of a file or a picture.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::editor::{Command, Tone};
use crate::store::Collection;
use crate::tui::key::Key;
use crate::tui::screen::{Binding, Next, Screen, bind, close, movement};
use crate::tui::view::View;
use crate::tui::widgets::{Item, List, Picker};

pub struct Boards {
    boards: Arc<Collection>,
    list: List,
}

impl Boards {
    pub fn new(boards: Arc<Collection>) -> Boards {
        Boards { boards, list: List::default() }
    }

    fn open(&mut self, _: &View<'_>) -> Next {
        Next::CloseAnd(Command::OpenBoard(self.boards.clone(), self.list.selected))
    }

    fn item(&self, index: usize) -> Option<Item> {
        let found = self.boards.get(index)?;
        let grade = found.grade();
        Some((found.title.unwrap_or_else(|| format!("Board {}", index + 1)), grade))
    }
}

impl Screen for Boards {
    fn keys(&self, view: &View<'_>) -> Vec<Binding<Boards>> {
        movement(self, view)
            .into_iter()
            .chain([bind([Key::Enter], "open", Boards::open), close("close")])
            .collect()
    }

    fn click(&mut self, position: Position, view: &View<'_>) -> Next {
        let is_chosen = Picker::new(view).click(&mut self.list, position, self.boards.len());
        if is_chosen { self.open(view) } else { Next::Stay }
    }

    fn scroll(&mut self, lines: isize, _: &View<'_>) -> Next {
        self.list.move_by(lines, self.boards.len());
        Next::Stay
    }

    fn draw(&self, view: &View<'_>, buffer: &mut Buffer) {
        let (picker, name) = (Picker::new(view), self.boards.name().unwrap_or("Boards"));
        let title = if self.boards.is_growing() {
            format!("{name}, still being read")
        } else {
            name.to_owned()
        };
        picker.draw_items(
            self.list,
            &title,
            (self.boards.len(), |index| self.item(index)),
            view,
            buffer,
        );
        let Some(found) = self.boards.get(self.list.selected) else { return };
        let comment = Vec::from_iter(found.comment.map(|comment| Tone::Plain.line(comment)));
        picker.draw_preview(Some(&found.state), &comment, view, buffer);
    }
}
