//! The grid, at any of its sizes: its lines and labels.

use ratatui::buffer::Buffer;

use super::cell::{CellView, put};
use crate::board::{Cell, Digit};
use crate::editor::Scene;
use crate::tui::layout::GridArea;
use crate::tui::theme::Theme;

/// Without a scene, the grid is bare.
pub fn draw_grid(scene: Option<&Scene<'_>>, area: GridArea, theme: &Theme, buffer: &mut Buffer) {
    lines(area, theme, buffer);
    labels(scene.and_then(|scene| scene.cursor), area, theme, buffer);
    let Some(scene) = scene else { return };
    for cell in Cell::ALL {
        let view =
            CellView { scene, cell, area: area.cell(cell), centre: area.centre(cell), theme };
        view.draw(buffer);
        if area.shape.has_room_for_notes() && !area.shape.has_row_lines && cell.row() % 3 != 2 {
            view.underline(buffer);
        }
    }
}

/// What runs along one column or row of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Track {
    Start,
    Thin,
    Thick,
    End,
    Cells,
}

fn tracks(cell: u16, has_thin_lines: bool) -> impl Iterator<Item = Track> {
    (0..9)
        .flat_map(move |index| {
            let line = match index {
                0 => Some(Track::Start),
                3 | 6 => Some(Track::Thick),
                _ => has_thin_lines.then_some(Track::Thin),
            };
            line.into_iter().chain((0..cell).map(|_| Track::Cells))
        })
        .chain([Track::End])
}

fn lines(area: GridArea, theme: &Theme, buffer: &mut Buffer) {
    // By the row's track, then the column's.
    const GLYPHS: [[char; 5]; 5] = [
        ['┏', '━', '┳', '┓', '━'],
        ['┃', '┼', '┃', '┃', '─'],
        ['┣', '━', '╋', '┫', '━'],
        ['┗', '━', '┻', '┛', '━'],
        ['┃', '│', '┃', '┃', ' '],
    ];
    let columns: Vec<Track> = tracks(area.shape.cell.width, area.shape.has_column_lines).collect();
    for (y, row) in (area.corner.y..).zip(tracks(area.shape.cell.height, area.shape.has_row_lines))
    {
        for (x, &column) in (area.corner.x..).zip(&columns) {
            let style = match (row, column) {
                (Track::Cells, Track::Cells) => continue,
                (Track::Thin | Track::Cells, Track::Thin | Track::Cells) => theme.cell_line,
                _ => theme.box_line,
            };
            put(buffer, x, y, GLYPHS[row as usize][column as usize], style);
        }
    }
}

fn labels(cursor: Option<Cell>, area: GridArea, theme: &Theme, buffer: &mut Buffer) {
    let top = area.corner.y - u16::from(area.has_label_line);
    for (index, label) in Digit::ALL.into_iter().enumerate() {
        let centre = area.centre(Cell::at(index * 10));
        let style = |line: fn(Cell) -> usize| {
            if cursor.map(line) == Some(index) { theme.accent } else { theme.faint }
        };
        put(buffer, centre.x, top, label.to_char(), style(Cell::column));
        put(buffer, area.corner.x - 2, centre.y, label.to_char(), style(Cell::row));
    }
}
