//! A list of boards across the window, with a preview of the selected one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use super::grid::{draw_grid, draw_unlabelled};
use super::list::{Item, List, add_warnings};
use super::page::{Page, frame};
use crate::board::Size;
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
    /// For the selected board, and under it some words.
    details: Rect,
    has_a_preview: bool,
}

impl Picker {
    pub fn new(view: &View<'_>) -> Picker {
        let outline = view.layout.centre_box(100, 34);
        let (mut items, inside) =
            (outline.inner(Margin::new(1, 1)), outline.inner(Margin::new(2, 1)));
        if outline.width < PREVIEW_WIDTH + 24 {
            items.height = items.height.saturating_sub(WORDS_HEIGHT);
            let details =
                Rect { y: items.bottom(), height: inside.bottom() - items.bottom(), ..inside };
            return Picker { outline, items, details, has_a_preview: false };
        }
        items.width -= PREVIEW_WIDTH + 1;
        let details = Rect::new(items.right() + 3, inside.y, PREVIEW_WIDTH - 2, inside.height);
        Picker { outline, items, details, has_a_preview: true }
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
        let mut page = Page::new(self.details.width);
        add_warnings(view, &mut page);
        let top = if self.has_a_preview {
            self.draw_board(state, page.height() as u16, view, buffer)
        } else {
            self.details.y
        };
        for line in words {
            page.add_line(line, &view.theme);
        }
        let top = top.min(self.details.bottom());
        let below = Rect { y: top, height: self.details.bottom() - top, ..self.details };
        page.scrolled_by(if below.height > 2 { "↓" } else { "" }.to_owned()).draw(
            below,
            0,
            &view.theme,
            buffer,
        );
    }

    /// Leaves so many lines for warnings. Returns the line below the board.
    fn draw_board(
        &self,
        state: Option<&State>,
        spare: u16,
        view: &View<'_>,
        buffer: &mut Buffer,
    ) -> u16 {
        let scene = state.map(Scene::of);
        let size = state.map_or(Size::Nine, |state| state.rules().size());
        let corner = Position::new(self.details.x + 2, self.details.y);
        let mut area = GridArea { shape: Shape::SMALL, size, corner, has_label_line: false };
        if state.is_some_and(|state| state.rules().has_walls()) {
            // Every line is needed, and takes the room of the labels.
            let extent = Shape::USUAL.size(size);
            if extent.height + spare.max(1) > self.details.height {
                return self.details.y;
            }
            area.shape = Shape::USUAL;
            area.corner.x = corner.x.min(self.details.right() - extent.width);
            draw_unlabelled(scene.as_ref(), area, &view.theme, buffer);
        } else {
            draw_grid(scene.as_ref(), area, &view.theme, buffer);
        }
        area.outline().bottom()
    }
}
