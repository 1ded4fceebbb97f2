//! The grid, at any of its sizes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::coach::Role;
use crate::editor::Scene;
use crate::tui::layout::GridArea;
use crate::tui::theme::Theme;

/// Without a scene, the grid is bare.
pub fn draw_grid(scene: Option<&Scene<'_>>, area: GridArea, theme: &Theme, buffer: &mut Buffer) {
    lines(area, theme, buffer);
    labels(scene.and_then(|scene| scene.cursor), area, theme, buffer);
    let Some(scene) = scene else { return };
    for cell in Cell::ALL {
        let view = CellView { scene, cell, area: area.cell(cell), theme };
        view.draw(buffer);
        if area.shape.has_room_for_notes() && !area.shape.has_row_lines && cell.row() % 3 != 2 {
            view.underline(buffer);
        }
    }
}

fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(Position::new(x, y)) {
        cell.set_char(symbol).set_style(style);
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
        let centre = centre(area.cell(Cell::at(index * 10)));
        let style = |line: fn(Cell) -> usize| {
            if cursor.map(line) == Some(index) { theme.accent } else { theme.faint }
        };
        put(buffer, centre.x, top, label.to_char(), style(Cell::column));
        put(buffer, area.corner.x - 2, centre.y, label.to_char(), style(Cell::row));
    }
}

fn centre(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
}

struct CellView<'a> {
    scene: &'a Scene<'a>,
    cell: Cell,
    area: Rect,
    theme: &'a Theme,
}

impl CellView<'_> {
    fn draw(&self, buffer: &mut Buffer) {
        let CellView { scene, cell, area, theme } = *self;
        let board = &scene.board;
        let digit = board.digits().get(cell);
        let (is_cursor, is_conflict) = (scene.cursor == Some(cell), scene.conflicts.contains(cell));
        let (is_marked, is_doubtful) = (scene.marked.contains(cell), scene.doubtful.contains(cell));

        let highlight = match digit {
            _ if is_cursor => Some(theme.cursor),
            _ if is_conflict => Some(theme.conflict),
            _ if is_marked => Some(theme.wrong),
            _ if is_doubtful => Some(theme.doubtful),
            Some(_) if digit == scene.lit_digit => Some(theme.matching),
            _ => None,
        };
        let role = digit
            .and_then(|digit| scene.role(Candidate { cell, digit }))
            .map(|role| theme.role(role));
        let highlight = role.or(highlight);
        buffer.set_style(
            area,
            highlight.unwrap_or(self.ground()).remove_modifier(Modifier::UNDERLINED),
        );
        // Laid over the style of whatever is written in the cell.
        let ink = highlight.unwrap_or_default();

        let Position { x, y } = centre(area);
        let notes = scene.notes(cell);
        match digit {
            Some(digit) => {
                let own = if board.is_clue(cell) { theme.clue } else { theme.entry };
                let conflict = if is_conflict { theme.conflict } else { Style::new() };
                put(buffer, x, y, digit.to_char(), own.patch(ink).patch(conflict));
            }
            None if !notes.is_empty() && area.height > 1 => return self.notes(notes, ink, buffer),
            None => self.blank(notes, ink, buffer),
        }

        // The same in glyphs, for a screen without colours.
        if theme.is_colourless && digit.is_some() && digit == scene.lit_digit {
            put(buffer, x - 1, y, '(', Style::new());
            put(buffer, x + 1, y, ')', Style::new());
        }
        if is_marked {
            put(buffer, x - 1, y, '*', theme.wrong);
        } else if is_doubtful {
            put(buffer, x - 1, y, '?', theme.doubtful);
        } else if is_cursor {
            put(buffer, x - 1, y, '[', Style::new());
        }
        if is_conflict {
            put(buffer, x + 1, y, '!', theme.conflict.remove_modifier(Modifier::UNDERLINED));
        } else if is_cursor {
            put(buffer, x + 1, y, ']', Style::new());
        }
    }

    fn ground(&self) -> Style {
        match self.cell {
            cell if self.scene.region.contains(cell) => self.theme.region,
            cell if self.scene.lit.contains(cell) => self.theme.lit,
            _ => Style::new(),
        }
    }

    /// Where there is no room for a line between rows, an underline stands in for it.
    fn underline(&self, buffer: &mut Buffer) {
        let y = self.area.bottom() - 1;
        for x in self.area.left()..self.area.right() {
            let Some(place) = buffer.cell_mut((x, y)) else { continue };
            let is_bare = place.symbol() == " " && !place.modifier.contains(Modifier::REVERSED);
            let colour = if is_bare { self.theme.cell_line } else { Style::new() };
            place.set_style(colour.underlined());
        }
    }

    fn blank(&self, notes: DigitSet, ink: Style, buffer: &mut Buffer) {
        let CellView { scene, cell, theme, .. } = *self;
        let Position { x, y } = centre(self.area);
        let mark = scene
            .marks
            .iter()
            .filter(|mark| mark.candidate.cell == cell)
            .max_by_key(|mark| mark.role == Role::Place);
        let emphasis = match cell {
            _ if scene.region.contains(cell) => theme.region_blank,
            _ if scene.lit.contains(cell) => theme.lit_blank,
            _ => Style::new(),
        };
        match mark {
            // A hint about a cell that shows no candidates.
            Some(mark) => {
                buffer.set_style(
                    self.area,
                    theme.role(mark.role).remove_modifier(Modifier::CROSSED_OUT),
                );
                let symbol = match mark.role {
                    Role::Place => mark.candidate.digit.to_char(),
                    Role::Off | Role::Remove => 'x',
                    // A candidate would be taken for a placed digit.
                    _ => '·',
                };
                put(buffer, x, y, symbol, Style::new());
            }
            // Notes for which there is no room; the panel lists those under the cursor.
            None if !notes.is_empty() => put(buffer, x, y, '…', theme.note.patch(ink)),
            None => put(buffer, x, y, '·', theme.faint.patch(emphasis).patch(ink)),
        }
    }

    /// Each note has its own place: 1-5 above 6-9 in two lines, or three by three.
    fn notes(&self, notes: DigitSet, ink: Style, buffer: &mut Buffer) {
        let CellView { scene, cell, area, theme, .. } = *self;
        let marked: DigitSet = scene
            .marks
            .iter()
            .filter(|mark| mark.candidate.cell == cell)
            .map(|mark| mark.candidate.digit)
            .collect();
        for digit in notes | marked {
            let index = digit.index() as u16;
            let (x, y) = if area.height == 2 {
                (index % 5, index / 5)
            } else {
                (1 + index % 3 * 2, index / 3)
            };
            let style = match scene.role(Candidate { cell, digit }) {
                Some(role) => Style::reset().patch(theme.page).patch(theme.role(role)),
                None if scene.lit_digit == Some(digit) => {
                    let lit = theme.note.patch(ink).patch(theme.matching);
                    if theme.is_colourless { lit.reversed() } else { lit }
                }
                None => theme.note.patch(ink),
            };
            put(buffer, area.x + x, area.y + y, digit.to_char(), style);
        }
        if scene.marked.contains(cell) {
            put(buffer, area.right() - 1, area.bottom() - 1, '*', theme.wrong);
        } else if scene.doubtful.contains(cell) {
            put(buffer, area.right() - 1, area.bottom() - 1, '?', theme.doubtful);
        }
    }
}
