//! Marks, kept so that those near a place are quick to find: a page of text has thousands.

use super::marks::Mark;
use crate::picture::geometry::Point;
use crate::picture::stats::rank;

pub struct Field {
    /// From the top down.
    marks: Vec<Mark>,
}

impl Field {
    pub fn new(mut marks: Vec<Mark>) -> Field {
        rank(&mut marks, |mark| mark.centre.y);
        Field { marks }
    }

    /// Those that are at most `reach` from a place, both across and down.
    pub fn near(&self, place: Point, reach: Point) -> impl Iterator<Item = &Mark> {
        let first = self.marks.partition_point(|mark| mark.centre.y < place.y - reach.y);
        let band = self.marks[first..].iter().take_while(move |m| m.centre.y <= place.y + reach.y);
        band.filter(move |mark| (mark.centre.x - place.x).abs() <= reach.x)
    }

    pub fn retain(&mut self, keep: impl Fn(&Mark) -> bool) {
        self.marks.retain(keep);
    }
}
