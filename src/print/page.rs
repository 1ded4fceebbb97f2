//! Puzzles and answers, shared out among pages.

use super::figure::Figure;
use super::font::Lettering;
use super::layout::Layout;
use super::marks::{Ink, Mark, Style};
use super::options::{Options, PerPage};
use super::puzzle::Numbered;

/// Nobody writes in an answer, so they are as small as is easy to read.
const ANSWERS_PER_PAGE: PerPage = PerPage::Six;
const MARGIN_TYPE_SIZE: f32 = 8.5;

/// A run of pages with one heading and one layout.
pub struct Section<'a> {
    heading: &'static str,
    layout: Layout,
    figures: Vec<Figure<'a>>,
}

pub struct Page<'a> {
    section: &'a Section<'a>,
    figures: &'a [Figure<'a>],
    number: usize,
}

pub fn sections<'a>(puzzles: &'a [Numbered<'a>], options: Options) -> [Section<'a>; 2] {
    let as_given = |puzzle: &'a Numbered<'a>| Figure {
        puzzle,
        board: puzzle.board.clone(),
        entry_ink: Ink::Blue,
    };
    let answered = |puzzle: &'a Numbered<'a>| {
        Some(Figure { puzzle, board: puzzle.answer()?, entry_ink: Ink::Grey })
    };
    let section = |heading, per_page, figures| Section {
        heading,
        layout: Layout::new(options.paper, per_page),
        figures,
    };
    let answers = puzzles.iter().filter(|_| options.answers).filter_map(answered);
    [
        section("SUDOKU", options.per_page, puzzles.iter().map(as_given).collect()),
        section("ANSWERS", ANSWERS_PER_PAGE, answers.collect()),
    ]
}

pub fn pages<'a>(sections: &'a [Section<'a>]) -> Vec<Page<'a>> {
    let shares = sections.iter().flat_map(|section| {
        section.figures.chunks(section.layout.frames.len()).map(move |figures| (section, figures))
    });
    shares.zip(1..).map(|((section, figures), number)| Page { section, figures, number }).collect()
}

impl Page<'_> {
    pub fn marks(&self) -> Vec<Mark> {
        let (layout, mut marks) = (&self.section.layout, Vec::new());
        self.draw_heading(&mut marks);
        for (figure, &frame) in self.figures.iter().zip(&layout.frames) {
            figure.draw(frame, layout.caption_size, &mut marks);
        }
        let number = Lettering::of(&self.number.to_string());
        let style = Style::regular(MARGIN_TYPE_SIZE, Ink::Grey);
        marks.push(style.centred_on(layout.page_number_centre, number));
        marks
    }

    /// Spaced capitals between two short rules.
    fn draw_heading(&self, marks: &mut Vec<Mark>) {
        let (centre, heading) = (self.section.layout.heading_centre, self.section.heading);
        let style = Style { tracking: 2.5, ..Style::regular(MARGIN_TYPE_SIZE, Ink::Grey) };
        let heading = Lettering::of(heading);
        let clear = style.width_of(&heading) / 2.0 + 10.0;
        marks.push(style.centred_on(centre, heading));
        for way in [-1.0, 1.0] {
            let from = centre.moved(way * clear, 0.0);
            let to = from.moved(way * 28.0, 0.0);
            marks.push(Mark::Line { from, to, width: 0.4, ink: Ink::Grey });
        }
    }
}
