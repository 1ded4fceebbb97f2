//! The grid, at any of its sizes: its lines, labels and cells.

use ratatui::buffer::Buffer;

use super::cell::{CellView, put};
use super::lines::Lines;
use crate::board::{Cell, Rules};
use crate::editor::{Outline, Scene};
use crate::tui::layout::GridArea;
use crate::tui::theme::Theme;

/// Without a scene, the grid is bare.
pub fn draw_grid(scene: Option<&Scene<'_>>, area: GridArea, theme: &Theme, buffer: &mut Buffer) {
    draw_unlabelled(scene, area, theme, buffer);
    labels(scene, area, theme, buffer);
}

pub fn draw_unlabelled(
    scene: Option<&Scene<'_>>,
    area: GridArea,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let Some(scene) = scene else {
        return Lines::new(&Outline::of(&Rules::of_size(area.size)), area, theme).draw(buffer);
    };
    let lines = Lines::new(&scene.outline, area, theme);
    lines.draw(buffer);
    lines.draw_diagonals(scene.board.rules(), buffer);
    for cell in area.size.cells() {
        let view =
            CellView { scene, cell, area: area.cell(cell), centre: area.centre(cell), theme };
        view.draw(buffer);
        view.show_houses(area.shape.has_row_lines, buffer);
        if area.shape.has_room_for_notes() && !area.has_a_line_above(cell.row() + 1) {
            view.underline(buffer);
        }
    }
}

fn labels(scene: Option<&Scene<'_>>, area: GridArea, theme: &Theme, buffer: &mut Buffer) {
    let cursor = scene.and_then(|scene| scene.cursor);
    let y = if area.has_label_line {
        area.corner.y - 1
    } else if scene.is_some_and(|scene| scene.outline.cages.is_some()) {
        // The top border has sums in it.
        area.outline().bottom() - 1
    } else {
        area.corner.y
    };
    for (index, label) in area.size.digits().iter().enumerate() {
        let centre = area.centre(Cell::at(index * 10));
        let style = |line: fn(Cell) -> usize| {
            if cursor.map(line) == Some(index) { theme.accent } else { theme.faint }
        };
        put(buffer, centre.x, y, label.to_char(), style(Cell::column));
        put(buffer, area.corner.x - 2, centre.y, label.to_char(), style(Cell::row));
    }
}
