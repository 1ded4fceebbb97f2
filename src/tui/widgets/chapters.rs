//! A list whose items stand under headings. Only the items can be selected.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::list::{Item, List};
use super::page::fitted;
use crate::tui::theme::Theme;

pub struct Chapters {
    rows: Vec<Row>,
    /// Its place is among the rows.
    list: List,
}

enum Row {
    Heading(String),
    /// With its place among the items.
    Item(usize, Item),
}

impl Chapters {
    /// Each item comes with its heading, which is shown wherever it changes.
    pub fn new(items: Vec<(String, Item)>, selected: usize) -> Chapters {
        let (mut rows, mut list, mut last_heading) = (Vec::new(), List::default(), None);
        for (index, (heading, item)) in items.into_iter().enumerate() {
            if last_heading.replace(heading.clone()).as_ref() != Some(&heading) {
                rows.push(Row::Heading(heading));
            }
            if index == selected {
                list.selected = rows.len();
            }
            rows.push(Row::Item(index, item));
        }
        Chapters { rows, list }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn item_at(&self, position: Position, area: Rect) -> Option<usize> {
        match self.rows[self.list.item_at(position, area, self.rows.len())?] {
            Row::Heading(_) => None,
            Row::Item(index, _) => Some(index),
        }
    }

    pub fn draw(&self, area: Rect, theme: &Theme, buffer: &mut Buffer) {
        let in_sight = self.rows.iter().enumerate();
        let in_sight = in_sight.skip(self.list.first_in_sight(area, self.rows.len()));
        for (line, (index, row)) in area.rows().zip(in_sight) {
            match row {
                Row::Heading(heading) => {
                    buffer.set_string(
                        line.x,
                        line.y,
                        fitted(heading, line.width.into()),
                        theme.clue,
                    );
                }
                Row::Item(_, item) => {
                    self.list.draw_item(index, item, line, (theme, theme.faint), buffer)
                }
            }
        }
    }
}
