//! A list of boards across the window, with a preview of the selected one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use super::grid::draw_grid;
use super::list::{Item, List, add_warnings};
use super::page::{Page, frame};
use crate::editor::{Line, Scene};
use crate::game::State;
use crate::tui::layout::{GridArea, Shape};
use crate::tui::view::View;

/// The small grid with its labels, and a gap before it.
const PREVIEW_WIDTH: u16 = 36;
/// The lines for words where there is no room for a preview.
const WORDS_HEIGHT: u16 = 5;

/// Where its parts go.
pub struct Picker {
    outline: Rect,
    items: Rect,
    preview: Option<GridArea>,
    words: Rect,
}

impl Picker {
    pub fn new(view: &View<'_>) -> Picker {
        let outline = view.layout.centre_box(100, 34);
        let (mut items, inside) =
            (outline.inner(Margin::new(1, 1)), outline.inner(Margin::new(2, 1)));
        if outline.width < PREVIEW_WIDTH + 24 {
            items.height = items.height.saturating_sub(WORDS_HEIGHT);
            let words =
                Rect { y: items.bottom(), height: inside.bottom() - items.bottom(), ..inside };
            return Picker { outline, items, preview: None, words };
        }
        items.width -= PREVIEW_WIDTH + 1;
        let corner = Position::new(items.right() + 5, inside.y);
        let top = (corner.y + Shape::SMALL.size().height).min(inside.bottom());
        Picker {
            outline,
            items,
            preview: Some(GridArea { shape: Shape::SMALL, corner, has_label_line: false }),
            words: Rect::new(corner.x - 2, top, PREVIEW_WIDTH - 2, inside.bottom() - top),
        }
    }

    /// The first click on an item shows it. Returns whether this was the second, which chooses it.
    pub fn click(&self, list: &mut List, position: Position, count: usize) -> bool {
        let before = list.selected;
        list.click(position, self.items, count) && list.selected == before
    }

    pub fn draw_items(
        &self,
        list: List,
        title: &str,
        items: (usize, impl Fn(usize) -> Option<Item>),
        view: &View<'_>,
        buffer: &mut Buffer,
    ) {
        frame(self.outline, &list.title(title, self.items, items.0), &view.theme, buffer);
        list.draw(items, self.items, (&view.theme, view.theme.faint), buffer);
    }

    pub fn draw_preview(
        &self,
        state: Option<&State>,
        words: &[Line],
        view: &View<'_>,
        buffer: &mut Buffer,
    ) {
        if let Some(area) = self.preview {
            draw_grid(state.map(Scene::of).as_ref(), area, &view.theme, buffer);
        }
        let mut page = Page::new(self.words.width);
        add_warnings(view, &mut page);
        for line in words {
            page.add_line(line, &view.theme);
        }
        page.draw(self.words, 0, &view.theme, buffer);
    }
}
