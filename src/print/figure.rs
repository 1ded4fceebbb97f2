//! One grid with its digits, under its number, title and level.

use super::font::{CAP_HEIGHT, Lettering};
use super::layout::Frame;
use super::lines::Lattice;
use super::marks::{Ink, Mark, Point, Style};
use super::puzzle::Numbered;
use super::{cages, lines};
use crate::board::{Board, Cell, Content, Digit, words};
use crate::coach::Level;

/// The sizes of type in a cell and the places of its notes, as shares of its side.
struct Setting {
    digit_size: f32,
    note_size: f32,
    /// From one note's place to the next. Less than a third, to keep notes off the lines.
    note_pitch: f32,
    /// How far below the cell's centre the middle note is.
    note_drop: f32,
}

const OPEN: Setting =
    Setting { digit_size: 0.62, note_size: 0.25, note_pitch: 0.29, note_drop: 0.0 };
/// Within the dashes, and below a sum.
const CAGED: Setting =
    Setting { digit_size: 0.54, note_size: 0.19, note_pitch: 0.2, note_drop: 0.09 };

pub struct Figure<'a> {
    pub puzzle: &'a Numbered<'a>,
    /// The puzzle's own board, or its answer.
    pub board: Board,
    pub entry_ink: Ink,
}

impl Figure<'_> {
    pub fn draw(&self, frame: Frame, caption_size: f32, marks: &mut Vec<Mark>) {
        self.draw_caption(frame, caption_size, marks);
        let rules = self.board.rules();
        let lattice = Lattice::new(frame, rules);
        lines::draw(rules, frame, marks);
        for &cage in rules.cages() {
            cages::draw(cage, lattice, marks);
        }
        for cell in rules.cells() {
            self.draw_cell(cell, lattice, marks);
        }
        self.draw_rules(frame, 0.72 * caption_size, marks);
    }

    /// Under the grid. Its size, regions and cages speak for themselves; other rules are spelt out
    /// if there is room, and otherwise named.
    fn draw_rules(&self, frame: Frame, size: f32, marks: &mut Vec<Mark>) {
        let extras = self.board.rules().extras();
        if extras.is_empty() {
            return;
        }
        let sentence = |text: String| Lettering::of(&(words::capitalised(&text) + "."));
        let summaries = Vec::from_iter(extras.iter().map(|extra| extra.summary()));
        let spelt_out =
            Some(sentence(summaries.join("; "))).filter(|it| it.width(size) <= frame.side);
        let text = spelt_out.unwrap_or_else(|| sentence(words::commas(extras)));
        let start = frame.corner.moved(0.0, frame.side + 1.5 * size);
        marks.push(Style::regular(size, Ink::Grey).starting_at(start, text));
    }

    fn draw_caption(&self, frame: Frame, size: f32, marks: &mut Vec<Mark>) {
        let left = frame.corner.moved(0.0, -0.75 * size);
        let (number, style) =
            (Lettering::of(&self.puzzle.number.to_string()), Style::bold(1.3 * size));
        let title_start = left.moved(number.width(style.size) + 0.7 * size, 0.0);
        marks.push(style.starting_at(left, number));

        let right = left.moved(frame.side, 0.0);
        let title_end = match self.puzzle.level {
            Some(level) => draw_level(level, right, 0.9 * size, marks) - size,
            None => right.x,
        };
        let title = self.puzzle.title.fitted(size, title_end - title_start.x);
        if !title.codes().is_empty() {
            marks.push(Style::regular(size, Ink::Black).starting_at(title_start, title));
        }
    }

    fn draw_cell(&self, cell: Cell, lattice: Lattice, marks: &mut Vec<Mark>) {
        let (side, centre) = (lattice.side, lattice.centre_of(cell));
        let Setting { digit_size, note_size, note_pitch, note_drop } =
            if self.board.rules().has_cages() { CAGED } else { OPEN };
        let mut put = |digit: Digit, style: Style, centre: Point| {
            marks.push(style.centred_on(centre, Lettering::of(&digit.to_string())));
        };
        let entry = |share: f32| Style::regular(share * side, self.entry_ink);
        match self.board.content(cell) {
            Content::Clue(digit) => put(digit, Style::bold(digit_size * side), centre),
            Content::Entry(digit) => put(digit, entry(digit_size), centre),
            Content::Empty => {
                let offset = |place: usize| (place as f32 - 1.0) * note_pitch * side;
                for note in self.board.notes(cell) {
                    let place = centre.moved(offset(note.index() % 3), offset(note.index() / 3));
                    put(note, entry(note_size), place.moved(0.0, note_drop * side));
                }
            }
        }
    }
}

/// The level's name and a row of dots, ending at `end` on the baseline. Returns where they begin.
fn draw_level(level: Level, end: Point, size: f32, marks: &mut Vec<Mark>) -> f32 {
    let (diameter, pitch) = (0.52 * size, 0.72 * size);
    let dots = end.moved(-diameter - pitch * (Level::ALL.len() - 1) as f32, 0.0);
    let name = Lettering::of(&words::capitalised(level.name()));
    let start = dots.moved(-0.55 * size - name.width(size), 0.0);
    marks.push(Style::regular(size, Ink::Grey).starting_at(start, name));
    for (index, step) in Level::ALL.into_iter().enumerate() {
        let centre = dots.moved(diameter / 2.0 + pitch * index as f32, -CAP_HEIGHT * size / 2.0);
        let ink = if step <= level { Ink::Black } else { Ink::Pale };
        marks.push(Mark::Dot { centre, diameter, ink });
    }
    start.x
}
