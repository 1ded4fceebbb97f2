//! Puzzles and answers, shared out among pages.

use super::figure::Figure;
use super::font::Lettering;
use super::heading::{Heading, MARGIN_TYPE_SIZE};
use super::layout::Layout;
use super::marks::{Ink, Mark, Style};
use super::options::{Options, PerPage};
use super::puzzle::Numbered;

/// Nobody writes in an answer, so they are as small as is easy to read.
const ANSWERS_PER_PAGE: PerPage = PerPage::Six;

/// A run of pages with one heading and one layout.
pub struct Section<'a> {
    heading: Heading,
    layout: Layout,
    figures: Vec<Figure<'a>>,
}

pub struct Page<'a> {
    section: &'a Section<'a>,
    figures: &'a [Figure<'a>],
    number: usize,
}

pub fn sections<'a>(puzzles: &'a [Numbered<'a>], options: Options<'_>) -> [Section<'a>; 2] {
    let as_given = |puzzle: &'a Numbered<'a>| Figure {
        puzzle,
        board: puzzle.board.clone(),
        entry_ink: Ink::Blue,
    };
    let answered = |puzzle: &'a Numbered<'a>| {
        Some(Figure { puzzle, board: puzzle.answer()?, entry_ink: Ink::Grey })
    };
    let Options { paper, per_page, heading, .. } = options;
    let layout = if options.name_line { Layout::with_name_line } else { Layout::new };
    [
        Section {
            heading: Heading::new("SUDOKU", "", heading),
            layout: layout(paper, per_page),
            figures: puzzles.iter().map(as_given).collect(),
        },
        Section {
            heading: Heading::new("ANSWERS", "Answers: ", heading),
            layout: Layout::new(paper, ANSWERS_PER_PAGE),
            figures: puzzles.iter().filter(|_| options.answers).filter_map(answered).collect(),
        },
    ]
}

impl Section<'_> {
    pub fn cuts_its_heading(&self) -> bool {
        !self.figures.is_empty() && self.heading.is_cut(&self.layout)
    }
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
        self.section.heading.draw(layout, &mut marks);
        for (figure, &frame) in self.figures.iter().zip(&layout.frames) {
            figure.draw(frame, layout.caption_size, &mut marks);
        }
        let number = Lettering::of(&self.number.to_string());
        let style = Style::regular(MARGIN_TYPE_SIZE, Ink::Grey);
        marks.push(style.centred_on(layout.page_number_centre, number));
        marks
    }
}
