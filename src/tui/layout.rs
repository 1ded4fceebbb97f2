//! Where everything goes. Drawing and clicks both ask here.

use ratatui::layout::{Position, Rect, Size};

use crate::board::{self, Cell};

/// The smallest window: the smallest grid, with two lines of panel under it.
const SMALLEST: Size = Size::new(34, 17);
const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 48;
/// Row labels, and a space.
const LABELS: u16 = 2;

/// What the board asks of its grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub size: board::Size,
    pub notes: bool,
    /// Regions and cages may end between any two cells.
    pub every_line: bool,
}

impl Needs {
    /// Largest first.
    fn shapes(self) -> impl Iterator<Item = Shape> {
        let shapes = [
            Shape::LARGE,
            Shape::LARGE_OPEN,
            Shape::PENCIL_LINED,
            Shape::PENCIL,
            Shape::PACKED,
            Shape::USUAL,
            Shape::SMALL,
        ];
        shapes.into_iter().filter(move |&shape| match shape {
            _ if self.every_line && !shape.has_row_lines => false,
            Shape::PACKED => self.notes && self.every_line,
            Shape::PENCIL_LINED | Shape::PENCIL => self.notes,
            _ => true,
        })
    }

    fn smallest_shape(self) -> Shape {
        if self.every_line { Shape::USUAL } else { Shape::SMALL }
    }

    pub fn smallest_window(self) -> Size {
        let grid = self.smallest_shape().size(self.size);
        Size::new(SMALLEST.width.max(LABELS + grid.width), SMALLEST.height.max(grid.height + 4))
    }
}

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
    /// Notes stand side by side in one line.
    const PACKED: Shape = Shape::new(5, 1, true, true);
    pub const USUAL: Shape = Shape::new(3, 1, true, true);
    pub const SMALL: Shape = Shape::new(3, 1, false, false);

    const fn new(width: u16, height: u16, has_column_lines: bool, has_row_lines: bool) -> Shape {
        Shape { cell: Size::new(width, height), has_column_lines, has_row_lines }
    }

    pub fn has_room_for_notes(self) -> bool {
        self.cell.width > 3
    }

    /// The distance from the top left corner to the lines before this row and this column.
    fn offset(self, size: board::Size, row: usize, column: usize) -> Size {
        let (box_rows, box_columns) = size.box_shape();
        let along = |index: usize, cell: u16, has_lines: bool, in_a_box: usize| {
            let lines = if has_lines { index } else { index / in_a_box };
            index as u16 * cell + lines as u16
        };
        Size::new(
            along(column, self.cell.width, self.has_column_lines, box_columns),
            along(row, self.cell.height, self.has_row_lines, box_rows),
        )
    }

    /// With its borders, without its labels.
    pub fn size(self, size: board::Size) -> Size {
        let Size { width, height } = self.offset(size, size.side(), size.side());
        Size::new(width + 1, height + 1)
    }
}

/// A grid at its place on the screen.
#[derive(Clone, Copy, Debug)]
pub struct GridArea {
    pub shape: Shape,
    pub size: board::Size,
    /// The top left corner of the border.
    pub corner: Position,
    /// Column labels have a line of their own if there is room, else they sit in the border.
    pub has_label_line: bool,
}

impl GridArea {
    /// With its borders.
    pub fn outline(&self) -> Rect {
        Rect::from((self.corner, self.shape.size(self.size)))
    }

    /// Where the lines before this row and this column meet, if there are such.
    pub fn crossing(&self, row: usize, column: usize) -> Position {
        let Size { width, height } = self.shape.offset(self.size, row, column);
        Position::new(self.corner.x + width, self.corner.y + height)
    }

    pub fn has_a_line_above(&self, row: usize) -> bool {
        self.shape.has_row_lines || row.is_multiple_of(self.size.box_shape().0)
    }

    pub fn has_a_line_before(&self, column: usize) -> bool {
        self.shape.has_column_lines || column.is_multiple_of(self.size.box_shape().1)
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let Position { x, y } = self.crossing(cell.row(), cell.column());
        Rect::from((Position::new(x + 1, y + 1), self.shape.cell))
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
            self.size.cells().iter().find(|&cell| grow(self.cell(cell)).contains(position))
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
    pub fn new(window: Size, needs: Needs) -> Option<Layout> {
        // A wide window needs no lines under the grid, since the panel goes beside it.
        if window.width < SMALLEST.width || window.height < SMALLEST.height - 2 {
            return None;
        }
        let body = Rect::new(0, 1, window.width, window.height - 2);
        let key_bar = Rect::new(1, body.bottom(), window.width - 2, 1);
        let place = |shape| beside(shape, needs, body).or_else(|| beneath(shape, needs, body));
        let (grid, panel) = needs.shapes().find_map(place)?;

        // 80×24 less a multiplexer's status line: notes still fit if the header keeps to the panel's side.
        let with_header = Rect::new(0, 0, window.width, window.height - 1);
        if needs.notes
            && !needs.every_line
            && !grid.shape.has_room_for_notes()
            && let Some((grid, panel)) = beside(Shape::PENCIL, needs, with_header)
        {
            let (header, panel) = (Rect { height: 1, ..panel }, panel.intersection(body));
            return Some(Layout { header, body, grid, panel, key_bar });
        }

        // In a large window the bars stay near the grid.
        let left = grid.corner.x.saturating_sub(LABELS).max(1);
        let right = panel.right().max(grid.outline().right());
        let header = Rect::new(left, 0, right - left, 1);
        let key_bar = if window.width > 100 {
            key_bar.intersection(Rect { x: left, ..key_bar })
        } else {
            key_bar
        };
        Some(Layout { header, body, grid, panel, key_bar })
    }

    pub fn usual() -> Layout {
        Layout::new(Size::new(80, 24), Needs::default()).expect("a test lays out every window")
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

fn beside(shape: Shape, needs: Needs, body: Rect) -> Option<(GridArea, Rect)> {
    let size = shape.size(needs.size);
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
    Some((GridArea { shape, size: needs.size, corner, has_label_line: spare_height > 0 }, panel))
}

fn beneath(shape: Shape, needs: Needs, body: Rect) -> Option<(GridArea, Rect)> {
    let size = shape.size(needs.size);
    let spare_width = body.width.checked_sub(LABELS + size.width)?;
    let shortest = if shape == needs.smallest_shape() { 2 } else { 7 };
    let has_label_line = body.height.checked_sub(size.height + shortest)? > 4;
    let corner = Position::new(spare_width / 2 + LABELS, body.y + u16::from(has_label_line));
    let top = corner.y + size.height;
    Some((
        GridArea { shape, size: needs.size, corner, has_label_line },
        Rect::new(1, top, body.width - 2, body.bottom() - top),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTES: Needs = Needs { size: board::Size::Nine, notes: true, every_line: false };

    fn every_need() -> impl Iterator<Item = Needs> {
        let both = [(false, false), (false, true), (true, false), (true, true)];
        let of_size = move |size| both.map(|(notes, every_line)| Needs { size, notes, every_line });
        board::Size::ALL.into_iter().flat_map(of_size)
    }

    #[test]
    fn everything_fits_in_every_window_that_is_large_enough() {
        for (width, height) in (0..170).flat_map(|width| (0..60).map(move |height| (width, height)))
        {
            for needs in every_need() {
                let Some(layout) = Layout::new(Size::new(width, height), needs) else {
                    let smallest = needs.smallest_window();
                    assert!(width < smallest.width || height < smallest.height);
                    continue;
                };
                let grid = layout.grid.outline();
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
        for needs in every_need().filter(|needs| needs.notes) {
            let layout = Layout::new(Size::new(80, 23), needs).unwrap();
            assert!(layout.grid.shape.has_room_for_notes(), "{needs:?}");
        }
    }

    #[test]
    fn a_click_on_a_cell_finds_it() {
        let layout = Layout::new(Size::new(80, 24), NOTES).unwrap();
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
