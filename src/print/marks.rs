//! What a page is made of. Lengths are in points.

use super::font::{CAP_HEIGHT, Lettering};

/// Measured from the top left corner of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn moved(self, right: f32, down: f32) -> Point {
        Point { x: self.x + right, y: self.y + down }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    Grey,
    Pale,
    /// Behind digits, and light enough to write on.
    Shade,
    /// A pen's, and dark enough for a printer without colour.
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub weight: Weight,
    pub size: f32,
    pub ink: Ink,
    /// Extra space between letters.
    pub tracking: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// With square ends, so that lines make clean corners.
    Line {
        from: Point,
        to: Point,
        width: f32,
        ink: Ink,
    },
    /// A dashed line that begins and ends with a dash, so that two make a corner.
    Dashes {
        from: Point,
        to: Point,
        width: f32,
        /// About the length of a dash with its gap.
        pitch: f32,
    },
    /// A filled square.
    Square {
        corner: Point,
        side: f32,
        ink: Ink,
    },
    Dot {
        centre: Point,
        diameter: f32,
        ink: Ink,
    },
    /// `start` is the left end of its baseline.
    Text {
        start: Point,
        lettering: Lettering,
        style: Style,
    },
}

impl Style {
    pub fn regular(size: f32, ink: Ink) -> Style {
        Style { weight: Weight::Regular, size, ink, tracking: 0.0 }
    }

    pub fn bold(size: f32) -> Style {
        Style { weight: Weight::Bold, ..Style::regular(size, Ink::Black) }
    }

    pub fn width_of(self, lettering: &Lettering) -> f32 {
        let gaps = lettering.codes().len().saturating_sub(1);
        lettering.width(self.size) + self.tracking * gaps as f32
    }

    pub fn starting_at(self, start: Point, lettering: Lettering) -> Mark {
        Mark::Text { start, lettering, style: self }
    }

    /// For digits and capitals, which all have one height.
    pub fn centred_on(self, centre: Point, lettering: Lettering) -> Mark {
        let (width, height) = (self.width_of(&lettering), CAP_HEIGHT * self.size);
        self.starting_at(centre.moved(-width / 2.0, height / 2.0), lettering)
    }
}
