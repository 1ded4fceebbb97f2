//! Draws pictures, in a typeface of its own that the network has never seen.

use crate::board::{Cell, Grid};
use crate::picture::decode::decode;
use crate::picture::geometry::Point;
use crate::picture::pipeline::read_photo;
use crate::picture::raster::Photo;
use crate::picture::{PictureError, Reading, workbench};

pub type Rgb = [u8; 3];
pub const WHITE: Rgb = [255; 3];
pub const BLACK: Rgb = [20; 3];
pub const BLUE: Rgb = [40, 90, 210];

pub fn blank(width: usize, height: usize, colour: Rgb) -> Photo {
    Photo::from_fn(width, height, |_, _| colour)
}

/// The boards of a file in which every grid can be read.
pub fn read(file: &[u8]) -> Result<Vec<Reading>, PictureError> {
    Ok(workbench::read(file)?.into_iter().map(Result::unwrap).collect())
}

pub fn decoded(file: &[u8]) -> Result<Photo, PictureError> {
    decode(file, &|| true)
}

pub fn read_all(photo: &Photo) -> Result<Vec<Reading>, PictureError> {
    Ok(read_photo(photo, &|| true)?.into_iter().map(Result::unwrap).collect())
}

pub fn read_one(photo: &Photo) -> Reading {
    let [reading] = read_all(photo).unwrap().try_into().unwrap();
    reading
}

/// Each pixel is taken from where `source` says.
pub fn warped(
    photo: &Photo,
    width: usize,
    height: usize,
    source: impl Fn(Point) -> Point,
) -> Photo {
    Photo::from_fn(width, height, |x, y| {
        let colour = photo.sample(source(Point::new(x as f32 + 0.5, y as f32 + 0.5))).to_array();
        [0, 1, 2].map(|channel| colour[channel].round() as u8)
    })
}

/// A puzzle with one solution, like this one but with each digit raised by `step`.
pub fn renamed(grid: &Grid, step: u8) -> Grid {
    let rename = |value: u8| if value == 0 { 0 } else { (value - 1 + step) % 9 + 1 };
    Grid::from_values(grid.values().map(rename)).unwrap()
}

/// A grid's place on a page. All other lengths are in cells.
pub struct Easel<'a> {
    pub page: &'a mut Photo,
    pub corner: Point,
    pub cell: f32,
}

impl<'a> Easel<'a> {
    pub fn new(page: &'a mut Photo, x: f32, y: f32, cell: f32) -> Easel<'a> {
        Easel { page, corner: Point::new(x, y), cell }
    }

    pub fn stroke(&mut self, path: &[Point], width: f32, colour: Rgb) {
        let path: Vec<Point> = path.iter().map(|&point| self.corner + point * self.cell).collect();
        let radius = width * self.cell / 2.0;
        let span = |part: fn(&Point) -> f32, size: usize| {
            let low = path.iter().map(part).fold(f32::MAX, f32::min) - radius - 1.0;
            let high = path.iter().map(part).fold(f32::MIN, f32::max) + radius + 2.0;
            low as usize..(high as usize).min(size)
        };
        let xs = span(|point| point.x, self.page.width);
        for y in span(|point| point.y, self.page.height) {
            for x in xs.clone() {
                let here = Point::new(x as f32 + 0.5, y as f32 + 0.5);
                let distances = path.windows(2).map(|ends| {
                    let along = ends[1] - ends[0];
                    let share = (here - ends[0]).dot(along) / along.dot(along).max(1e-6);
                    (here - ends[0] - along * share.clamp(0.0, 1.0)).length()
                });
                let cover = (radius + 0.5 - distances.fold(f32::MAX, f32::min)).clamp(0.0, 1.0);
                let pixel = &mut self.page.pixels[y * self.page.width + x];
                *pixel = [0, 1, 2].map(|c| {
                    (f32::from(pixel[c]) * (1.0 - cover) + f32::from(colour[c]) * cover).round()
                        as u8
                });
            }
        }
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: Rgb) {
        self.stroke(&[Point::new(from.0, from.1), Point::new(to.0, to.1)], width, colour);
    }

    /// The lines of a grid of any size, with boxes of this width and height.
    pub fn rule(&mut self, box_width: usize, box_height: usize, colour: Rgb) {
        let size = box_width * box_height;
        for line in 0..=size {
            let width = |period: usize| if line % period == 0 { 0.07 } else { 0.025 };
            let (at, end) = (line as f32, size as f32);
            self.line((at, 0.0), (at, end), width(box_width), colour);
            self.line((0.0, at), (end, at), width(box_height), colour);
        }
    }

    pub fn fill(&mut self, cell: Cell, colour: Rgb) {
        let corner = self.corner + Point::new(cell.column() as f32, cell.row() as f32) * self.cell;
        for y in corner.y as usize..(corner.y + self.cell) as usize {
            let start = y * self.page.width + corner.x as usize;
            self.page.pixels[start..][..self.cell as usize].fill(colour);
        }
    }

    pub fn digit(&mut self, value: u8, centre: Point, height: f32, weight: f32, colour: Rgb) {
        let place = |&point: &Point| centre + (point - Point::new(3.0, 5.0)) * (height / 10.0);
        for path in glyph(value) {
            self.stroke(&Vec::from_iter(path.iter().map(place)), weight * height, colour);
        }
    }

    pub fn digits(&mut self, grid: &Grid, weight: f32, colour: Rgb) {
        for cell in grid.filled().iter() {
            self.digit(grid.values()[cell.index()], centre(cell), 0.5, weight, colour);
        }
    }

    /// Black on whatever is there.
    pub fn puzzle(&mut self, grid: &Grid) {
        self.rule(3, 3, BLACK);
        self.digits(grid, REGULAR, BLACK);
    }
}

/// The width of a stroke, as a share of the digit's height.
pub const REGULAR: f32 = 0.12;
pub const BOLD: f32 = 0.19;

pub fn centre(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// Six wide and ten tall.
fn glyph(value: u8) -> Vec<Vec<Point>> {
    let path =
        |points: &[(f32, f32)]| Vec::from_iter(points.iter().map(|&(x, y)| Point::new(x, y)));
    let arc = |x: f32, y: f32, across: f32, down: f32, from: f32, to: f32| {
        let angles = (0..=14).map(|step| (from + (to - from) * step as f32 / 14.0).to_radians());
        Vec::from_iter(
            angles.map(|angle| Point::new(x + across * angle.cos(), y + down * angle.sin())),
        )
    };
    match value {
        1 => vec![path(&[(1.2, 1.8), (3.6, 0.0), (3.6, 10.0)])],
        2 => vec![
            [arc(3.0, 2.8, 2.8, 2.8, 190.0, 395.0), path(&[(0.2, 10.0), (6.0, 10.0)])].concat(),
        ],
        3 => vec![arc(3.0, 2.4, 2.6, 2.4, 195.0, 455.0), arc(3.0, 7.4, 3.0, 2.6, 265.0, 525.0)],
        4 => vec![path(&[(4.6, 10.0), (4.6, 0.0), (0.0, 7.2), (6.4, 7.2)])],
        5 => {
            vec![[path(&[(5.5, 0.0), (1.2, 0.0)]), arc(3.0, 6.8, 3.0, 3.2, 220.0, 520.0)].concat()]
        }
        6 => vec![arc(3.4, 5.0, 3.2, 5.0, 310.0, 160.0), arc(3.2, 6.9, 2.8, 3.1, 0.0, 360.0)],
        7 => vec![path(&[(0.0, 0.0), (6.0, 0.0), (2.0, 10.0)])],
        8 => vec![arc(3.0, 2.3, 2.5, 2.3, 0.0, 360.0), arc(3.0, 7.3, 3.0, 2.7, 0.0, 360.0)],
        _ => {
            let turned =
                |path: Vec<Point>| path.iter().map(|&p| Point::new(6.0, 10.0) - p).collect();
            glyph(6).into_iter().map(turned).collect()
        }
    }
}
