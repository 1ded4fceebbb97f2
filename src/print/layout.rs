//! Where the grids stand on a page. Lengths are in points.

use super::marks::Point;
use super::options::{Paper, PerPage};

/// At the sides: 17 mm, which leaves room for a hole punch.
const MARGIN: f32 = 48.0;
/// Above the first caption and below the last grid. The heading and the page number are in these.
const HEAD: f32 = 62.0;
const FOOT: f32 = 56.0;
/// What a line to sign adds to the head: room for a child's handwriting.
const NAME_LINE: f32 = 34.0;
const NAME_LINE_LENGTH: f32 = 280.0;
const BETWEEN_COLUMNS: f32 = 28.0;
/// Larger cells are no easier to write in, and the grid is harder to take in.
const LARGEST_SIDE: f32 = 468.0;

/// The square of one grid, with room above it for a caption.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corner: Point,
    pub side: f32,
}

pub struct Layout {
    /// In reading order.
    pub frames: Vec<Frame>,
    pub caption_size: f32,
    pub heading_centre: Point,
    pub heading_room: f32,
    /// The two ends of a line to sign.
    pub name_line: Option<(Point, Point)>,
    pub page_number_centre: Point,
}

impl Layout {
    pub fn new(paper: Paper, per_page: PerPage) -> Layout {
        Layout::below(HEAD, paper, per_page)
    }

    pub fn with_name_line(paper: Paper, per_page: PerPage) -> Layout {
        let start = Point { x: MARGIN, y: HEAD + NAME_LINE - 10.0 };
        let name_line = Some((start, start.moved(NAME_LINE_LENGTH, 0.0)));
        Layout { name_line, ..Layout::below(HEAD + NAME_LINE, paper, per_page) }
    }

    fn below(head: f32, paper: Paper, per_page: PerPage) -> Layout {
        let (width, height) = paper.size();
        let (columns, rows) = per_page.columns_and_rows();
        let caption_size = match per_page {
            PerPage::One => 14.0,
            PerPage::Two => 11.5,
            PerPage::Four => 10.0,
            PerPage::Six => 9.0,
        };
        let caption = 2.0 * caption_size;
        let across = Run { count: columns, room: width - 2.0 * MARGIN, gap: BETWEEN_COLUMNS };
        // A caption must be plainly nearer to its own grid than to the one above.
        let down = Run { count: rows, room: height - head - FOOT, gap: 1.1 * caption };
        let side = across.largest().min(down.largest() - caption).min(LARGEST_SIDE);
        let frame = |index: usize| {
            let x = MARGIN + across.start(index % columns, side);
            let y = head + down.start(index / columns, side + caption) + caption;
            Frame { corner: Point { x, y }, side }
        };
        Layout {
            frames: (0..per_page.count()).map(frame).collect(),
            caption_size,
            heading_centre: Point { x: width / 2.0, y: 42.0 },
            heading_room: width - 2.0 * MARGIN,
            name_line: None,
            page_number_centre: Point { x: width / 2.0, y: height - 36.0 },
        }
    }
}

/// Things of one length in a line, with at least `gap` between them.
struct Run {
    count: usize,
    room: f32,
    gap: f32,
}

impl Run {
    fn largest(&self) -> f32 {
        (self.room + self.gap) / self.count as f32 - self.gap
    }

    /// Spare room is shared equally among the gaps and the two ends.
    fn start(&self, index: usize, length: f32) -> f32 {
        let share = (self.largest() - length) * self.count as f32 / (self.count + 1) as f32;
        share + index as f32 * (length + self.gap + share)
    }
}
