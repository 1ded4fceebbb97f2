//! Where everything goes. Drawing and clicks both ask here.

use ratatui::layout::{Position, Rect, Size};

use crate::board::Cell;

/// The smallest window: the smallest grid, with two lines of panel under it.
pub const SMALLEST: Size = Size::new(34, 17);
const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 48;
/// Row labels, and a space.
const LABELS: u16 = 2;

/// One size of grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub cell: Size,
    /// Whether lines part the columns within a box, and the rows.
    pub has_column_lines: bool,
    pub has_row_lines: bool,
}

impl Shape {
    const LARGE: Shape = Shape::new(7, 3, true, true);
    const LARGE_OPEN: Shape = Shape::new(7, 3, true, false);
    const PENCIL_LINED: Shape = Shape::new(5, 2, true, true);
    const PENCIL: Shape = Shape::new(5, 2, true, false);
    const USUAL: Shape = Shape::new(3, 1, true, true);
    pub const SMALL: Shape = Shape::new(3, 1, false, false);

    const fn new(width: u16, height: u16, has_column_lines: bool, has_row_lines: bool) -> Shape {
        Shape { cell: Size::new(width, height), has_column_lines, has_row_lines }
    }

    pub fn has_room_for_notes(self) -> bool {
        self.cell.height > 1
    }

    /// The distance from the left border to the line before this column, or from the top one to
    /// the line before this row.
    fn offset(index: u16, cell: u16, has_lines: bool) -> u16 {
        index * cell + if has_lines { index } else { index / 3 }
    }

    /// With its borders, without its labels.
    pub fn size(self) -> Size {
        Size::new(
            Shape::offset(9, self.cell.width, self.has_column_lines) + 1,
            Shape::offset(9, self.cell.height, self.has_row_lines) + 1,
        )
    }
}

/// A grid at its place on the screen.
#[derive(Clone, Copy, Debug)]
pub struct GridArea {
    pub shape: Shape,
    /// The top left corner of the border.
    pub corner: Position,
    /// Column labels have a line of their own if there is room, else they sit in the border.
    pub has_label_line: bool,
}

impl GridArea {
    pub fn cell(&self, cell: Cell) -> Rect {
        let Shape { cell: size, has_column_lines, has_row_lines } = self.shape;
        Rect::new(
            self.corner.x + 1 + Shape::offset(cell.column() as u16, size.width, has_column_lines),
            self.corner.y + 1 + Shape::offset(cell.row() as u16, size.height, has_row_lines),
            size.width,
            size.height,
        )
    }

    /// Where a cell's digit stands.
    pub fn centre(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        Position::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
    }

    /// A click on a line counts for the cell after it.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let with_lines =
            |area: Rect| Rect::new(area.x - 1, area.y - 1, area.width + 1, area.height + 1);
        let within = |grow: fn(Rect) -> Rect| {
            Cell::ALL.into_iter().find(|&cell| grow(self.cell(cell)).contains(position))
        };
        within(|area| area).or_else(|| within(with_lines))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub header: Rect,
    /// All between the header and the key bar.
    pub body: Rect,
    pub grid: GridArea,
    pub panel: Rect,
    pub key_bar: Rect,
}

impl Layout {
    /// `None` if the window is too small.
    pub fn new(window: Size, wants_notes: bool) -> Option<Layout> {
        // A wide window needs no lines under the grid, since the panel goes beside it.
        if window.width < SMALLEST.width || window.height < SMALLEST.height - 2 {
            return None;
        }
        let body = Rect::new(0, 1, window.width, window.height - 2);
        let key_bar = Rect::new(1, body.bottom(), window.width - 2, 1);
        let shapes = [
            Shape::LARGE,
            Shape::LARGE_OPEN,
            Shape::PENCIL_LINED,
            Shape::PENCIL,
            Shape::USUAL,
            Shape::SMALL,
        ];
        let mut wanted = shapes.into_iter().filter(|shape| wants_notes || shape.cell.height != 2);
        let (grid, panel) =
            wanted.find_map(|shape| beside(shape, body).or_else(|| beneath(shape, body)))?;

        // 80×24 less a multiplexer's status line: notes still fit if the header keeps to the panel's side.
        let with_header = Rect::new(0, 0, window.width, window.height - 1);
        if wants_notes
            && !grid.shape.has_room_for_notes()
            && let Some((grid, panel)) = beside(Shape::PENCIL, with_header)
        {
            let (header, panel) = (Rect { height: 1, ..panel }, panel.intersection(body));
            return Some(Layout { header, body, grid, panel, key_bar });
        }

        // In a large window the bars stay near the grid.
        let left = grid.corner.x.saturating_sub(LABELS).max(1);
        let right = panel.right().max(grid.corner.x + grid.shape.size().width);
        let header = Rect::new(left, 0, right - left, 1);
        let key_bar = if window.width > 100 {
            key_bar.intersection(Rect { x: left, ..key_bar })
        } else {
            key_bar
        };
        Some(Layout { header, body, grid, panel, key_bar })
    }

    pub fn usual() -> Layout {
        Layout::new(Size::new(80, 24), false).expect("a test lays out every window")
    }

    /// A box at the right, which leaves as much of the grid in sight as it can.
    pub fn side_box(&self, lines: usize) -> Rect {
        let beside = self.body.width.saturating_sub(self.panel.x.saturating_sub(3));
        let width = beside.clamp(40, 42).min(self.body.width);
        let height = (lines as u16 + 2).min(self.body.height);
        let x = self.panel.x.saturating_sub(2).min(self.body.width - width);
        Rect::new(
            x,
            self.grid.corner.y.saturating_sub(1).clamp(1, self.body.bottom() - height),
            width,
            height,
        )
    }

    /// A box in the middle, as large as asked if there is room.
    pub fn centre_box(&self, width: u16, height: u16) -> Rect {
        let (width, height) = (width.min(self.body.width), height.min(self.body.height));
        Rect::new(
            (self.body.width - width) / 2,
            self.body.y + (self.body.height - height) / 2,
            width,
            height,
        )
    }
}

fn beside(shape: Shape, body: Rect) -> Option<(GridArea, Rect)> {
    let size = shape.size();
    // Large cells are only worth it if the panel stays comfortable.
    let narrowest = if shape.cell.height == 3 { 28 } else { NARROWEST_PANEL };
    let spare_width = body.width.checked_sub(LABELS + size.width + 2 + narrowest)?;
    let spare_height = body.height.checked_sub(size.height)?;

    let (margin, gap) = (spare_width.min(1), if spare_width >= 8 { 3 } else { 2 });
    let room = body.width - LABELS - size.width - gap - margin - u16::from(spare_width > 1);
    let width = room.min(WIDEST_PANEL);
    let corner =
        Position::new(margin + (room - width) / 2 + LABELS, body.y + spare_height.div_ceil(2));
    let height = if size.height < 19 { body.bottom() - corner.y } else { size.height };
    let panel = Rect::new(corner.x + size.width + gap, corner.y, width, height);
    Some((GridArea { shape, corner, has_label_line: spare_height > 0 }, panel))
}

fn beneath(shape: Shape, body: Rect) -> Option<(GridArea, Rect)> {
    let size = shape.size();
    let spare_width = body.width.checked_sub(LABELS + size.width)?;
    let shortest = if shape == Shape::SMALL { 2 } else { 7 };
    let has_label_line = body.height.checked_sub(size.height + shortest)? > 4;
    let corner = Position::new(spare_width / 2 + LABELS, body.y + u16::from(has_label_line));
    let top = corner.y + size.height;
    Some((
        GridArea { shape, corner, has_label_line },
        Rect::new(1, top, body.width - 2, body.bottom() - top),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_fits_in_every_window_that_is_large_enough() {
        for (width, height) in (0..170).flat_map(|width| (0..60).map(move |height| (width, height)))
        {
            for wants_notes in [false, true] {
                let Some(layout) = Layout::new(Size::new(width, height), wants_notes) else {
                    assert!(width < SMALLEST.width || height < SMALLEST.height);
                    continue;
                };
                let grid = Rect::from((layout.grid.corner, layout.grid.shape.size()));
                assert!(
                    grid.right() <= width
                        && ![layout.header, layout.key_bar].iter().any(|bar| bar.intersects(grid))
                );
                for area in [
                    layout.panel,
                    layout.side_box(40),
                    layout.side_box(3),
                    layout.centre_box(200, 200),
                ] {
                    assert_eq!(layout.body.intersection(area), area, "{width}x{height}");
                }
                assert!(!grid.intersects(layout.panel));
            }
        }
    }

    #[test]
    fn notes_fit_under_a_status_line() {
        assert!(Layout::new(Size::new(80, 23), true).unwrap().grid.shape.has_room_for_notes());
    }

    #[test]
    fn a_click_on_a_cell_finds_it() {
        let layout = Layout::new(Size::new(80, 24), true).unwrap();
        assert!(layout.grid.shape.has_room_for_notes());
        for cell in Cell::ALL {
            assert!(
                layout
                    .grid
                    .cell(cell)
                    .positions()
                    .all(|position| layout.grid.cell_at(position) == Some(cell))
            );
        }
    }
}
