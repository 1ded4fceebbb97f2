//! One grid with its digits, under its number, title and level.

use super::font::{CAP_HEIGHT, Lettering};
use super::layout::Frame;
use super::marks::{Ink, Mark, Point, Style};
use super::puzzle::Numbered;
use crate::board::{Board, Cell, Content, Digit, words};
use crate::coach::Level;

/// The sizes of type in a grid, as shares of a cell's side.
const DIGIT_SIZE: f32 = 0.62;
const NOTE_SIZE: f32 = 0.25;
/// From one note's place to the next. Less than a third, to keep notes off the heavy lines.
const NOTE_PITCH: f32 = 0.29;

pub struct Figure<'a> {
    pub puzzle: &'a Numbered<'a>,
    /// The puzzle's own board, or its answer.
    pub board: Board,
    pub entry_ink: Ink,
}

impl Figure<'_> {
    pub fn draw(&self, frame: Frame, caption_size: f32, marks: &mut Vec<Mark>) {
        self.draw_caption(frame, caption_size, marks);
        draw_lines(frame, marks);
        for cell in Cell::ALL {
            self.draw_cell(cell, frame, marks);
        }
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

    fn draw_cell(&self, cell: Cell, frame: Frame, marks: &mut Vec<Mark>) {
        let side = frame.side / 9.0;
        let middle = |index: usize| (index as f32 + 0.5) * side;
        let centre = frame.corner.moved(middle(cell.column()), middle(cell.row()));
        let mut put = |digit: Digit, style: Style, centre: Point| {
            marks.push(style.centred_on(centre, Lettering::of(&digit.to_string())));
        };
        let entry = |share: f32| Style::regular(share * side, self.entry_ink);
        match self.board.content(cell) {
            Content::Clue(digit) => put(digit, Style::bold(DIGIT_SIZE * side), centre),
            Content::Entry(digit) => put(digit, entry(DIGIT_SIZE), centre),
            Content::Empty => {
                let offset = |place: usize| (place as f32 - 1.0) * NOTE_PITCH * side;
                for note in self.board.notes(cell) {
                    let place = centre.moved(offset(note.index() % 3), offset(note.index() / 3));
                    put(note, entry(NOTE_SIZE), place);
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

fn draw_lines(Frame { corner, side }: Frame, marks: &mut Vec<Mark>) {
    // Weights grow more slowly than the grid, or a large one would look clumsy.
    let heavy = 0.9 + side / 300.0;
    // The heavy lines come last, to cover the ends of the light ones.
    let kinds: [(&[u8], f32, Ink); 3] = [
        (&[1, 2, 4, 5, 7, 8], 0.3 * heavy, Ink::Grey),
        (&[3, 6], heavy, Ink::Black),
        (&[0, 9], 1.25 * heavy, Ink::Black),
    ];
    for (places, width, ink) in kinds {
        for offset in places.iter().map(|&place| f32::from(place) * side / 9.0) {
            let (top, left) = (corner.moved(offset, 0.0), corner.moved(0.0, offset));
            marks.push(Mark::Line { from: top, to: top.moved(0.0, side), width, ink });
            marks.push(Mark::Line { from: left, to: left.moved(side, 0.0), width, ink });
        }
    }
}
