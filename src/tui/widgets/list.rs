//! A list with one item selected, and the box beside the grid that short ones stand in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::grid::draw_grid;
use super::page::{Page, fitted, frame};
use crate::editor::Tone;
use crate::tui::theme::Theme;
use crate::tui::view::View;

/// Under a side list: a gap, and words about the selected item.
const FOOTNOTE_HEIGHT: usize = 5;

/// An item's words at the left and at the right.
pub type Item = (String, String);

#[derive(Clone, Copy, Default)]
pub struct List {
    pub selected: usize,
}

impl List {
    pub fn move_by(&mut self, lines: isize, count: usize) {
        self.selected = self.selected.saturating_add_signed(lines).min(count.saturating_sub(1));
    }

    pub(super) fn first_in_sight(self, area: Rect, count: usize) -> usize {
        let height = usize::from(area.height);
        self.selected.saturating_sub(height / 2).min(count.saturating_sub(height))
    }

    pub fn item_at(self, position: Position, area: Rect, count: usize) -> Option<usize> {
        let index = area
            .contains(position)
            .then(|| self.first_in_sight(area, count) + usize::from(position.y - area.y));
        index.filter(|&index| index < count)
    }

    /// Selects the item that was clicked. Returns whether there is one.
    pub fn click(&mut self, position: Position, area: Rect, count: usize) -> bool {
        self.item_at(position, area, count).map(|index| self.selected = index).is_some()
    }

    /// With the selected item's place, if not all are in sight.
    pub fn title(self, title: &str, area: Rect, count: usize) -> String {
        if count > area.height.into() {
            format!("{title} · {} of {count}", self.selected + 1)
        } else {
            title.to_owned()
        }
    }

    pub fn draw(
        self,
        (count, item): (usize, impl Fn(usize) -> Option<Item>),
        area: Rect,
        looks: (&Theme, Style),
        buffer: &mut Buffer,
    ) {
        for (line, index) in area.rows().zip(self.first_in_sight(area, count)..) {
            let Some(item) = item(index) else { break };
            self.draw_item(index, &item, line, looks, buffer);
        }
    }

    pub(super) fn draw_item(
        self,
        index: usize,
        (name, value): &Item,
        line: Rect,
        (theme, value_style): (&Theme, Style),
        buffer: &mut Buffer,
    ) {
        let (pointer, name_style, value_style) = if index == self.selected {
            ('▸', theme.selected, theme.selected)
        } else {
            (' ', Style::new(), value_style)
        };
        let room = usize::from(line.width).saturating_sub(value.chars().count() + 3);
        let name = format!("{pointer}{} ", fitted(name, room));
        let (x, _) = buffer.set_stringn(line.x, line.y, name, line.width.into(), name_style);
        buffer.set_stringn(x, line.y, format!("{value} "), (line.right() - x).into(), value_style);
    }
}

/// The editor's warnings, which a list would otherwise hide.
pub fn add_warnings(view: &View<'_>, page: &mut Page) {
    let warnings = view.editor.notices().iter().filter(|notice| notice.tone == Tone::Warning);
    for warning in warnings {
        page.add_line(warning, &view.theme);
    }
}

fn outline(count: usize, view: &View<'_>) -> Rect {
    view.layout.side_box(count + FOOTNOTE_HEIGHT)
}

/// Where the items of a side list are.
pub fn side_list_area(count: usize, view: &View<'_>) -> Rect {
    let inside = outline(count, view).inner(Margin::new(1, 1));
    Rect { height: (count as u16).min(inside.height.saturating_sub(2)), ..inside }
}

/// The grid, and beside it a list above some words about it.
pub fn draw_side_list(
    list: List,
    title: &str,
    items: &[Item],
    footnote: &str,
    view: &View<'_>,
    buffer: &mut Buffer,
) {
    let (theme, count) = (&view.theme, items.len());
    let (outline, area) = (outline(count, view), side_list_area(count, view));
    draw_grid(Some(&view.editor.scene()), view.layout.grid, theme, buffer);
    frame(outline, &list.title(title, area, count), theme, buffer);
    list.draw((count, |index| items.get(index).cloned()), area, (theme, theme.accent), buffer);

    let inside = outline.inner(Margin::new(2, 1));
    let mut page = Page::new(inside.width);
    add_warnings(view, &mut page);
    if page.lines.is_empty() {
        page.add(footnote, theme.faint);
    }
    let top = (area.bottom() + 1).min(inside.bottom());
    page.draw(Rect { y: top, height: inside.bottom() - top, ..inside }, 0, theme, buffer);
}

/// Where a list that has been drawn has its selected item.
pub fn selected_row(theme: &Theme, buffer: &Buffer) -> Option<Position> {
    let is_selected = |cell: &ratatui::buffer::Cell| {
        cell.symbol() == "▸" && cell.style() == cell.style().patch(theme.selected)
    };
    buffer.content.iter().position(is_selected).map(|index| buffer.pos_of(index).into())
}
