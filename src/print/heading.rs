//! The head of a page: its heading, and a line to sign.

use super::font::Lettering;
use super::layout::Layout;
use super::marks::{Ink, Mark, Point, Style};
use crate::format;

pub const MARGIN_TYPE_SIZE: f32 = 8.5;
const OWN_SIZE: f32 = 15.0;
/// A long heading is set smaller, down to this, before it is cut.
const SMALLEST_SIZE: f32 = 9.0;
const NAME_SIZE: f32 = 10.0;

pub enum Heading {
    Standard(&'static str),
    Own(Lettering),
}

impl Heading {
    /// The user's words after `lead`, or the standard heading if none of them can be set.
    pub fn new(standard: &'static str, lead: &str, own: Option<&str>) -> Heading {
        let own = format::clean(own.unwrap_or_default());
        if Lettering::of(&own).codes().is_empty() {
            Heading::Standard(standard)
        } else {
            Heading::Own(Lettering::of(&format!("{lead}{own}")))
        }
    }

    pub fn is_cut(&self, layout: &Layout) -> bool {
        matches!(self, Heading::Own(words) if words.width(SMALLEST_SIZE) > layout.heading_room)
    }

    pub fn draw(&self, layout: &Layout, marks: &mut Vec<Mark>) {
        let (centre, room) = (layout.heading_centre, layout.heading_room);
        match self {
            Heading::Standard(word) => draw_between_rules(word, centre, marks),
            Heading::Own(words) => {
                let size = (room / words.width(1.0)).floor().clamp(SMALLEST_SIZE, OWN_SIZE);
                let style = Style::regular(size, Ink::Black);
                marks.push(style.centred_on(centre, words.fitted(size, room)));
            }
        }
        if let Some((start, end)) = layout.name_line {
            let label = Lettering::of("Name");
            let from = start.moved(label.width(NAME_SIZE) + 6.0, 0.0);
            marks.push(Style::regular(NAME_SIZE, Ink::Black).starting_at(start, label));
            marks.push(Mark::Line { from, to: end, width: 0.5, ink: Ink::Grey });
        }
    }
}

/// Spaced capitals between two short rules.
fn draw_between_rules(word: &str, centre: Point, marks: &mut Vec<Mark>) {
    let style = Style { tracking: 2.5, ..Style::regular(MARGIN_TYPE_SIZE, Ink::Grey) };
    let word = Lettering::of(word);
    let clear = style.width_of(&word) / 2.0 + 10.0;
    marks.push(style.centred_on(centre, word));
    for way in [-1.0, 1.0] {
        let from = centre.moved(way * clear, 0.0);
        let to = from.moved(way * 28.0, 0.0);
        marks.push(Mark::Line { from, to, width: 0.4, ink: Ink::Grey });
    }
}
