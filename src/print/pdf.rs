//! Marks as PDF.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::marks::{Ink, Mark, Point, Style, Weight};
use super::options::Paper;

/// A page says the same few things over and over, so the quickest effort does well.
const COMPRESSION: u8 = 1;

/// One page's marks, as the compressed operators that draw them.
pub struct Drawing(Vec<u8>);

impl Drawing {
    pub fn of(marks: &[Mark], paper: Paper) -> Drawing {
        let mut pen = Pen { content: Content::new(), page_height: paper.size().1 };
        for mark in marks {
            pen.draw(mark);
        }
        Drawing(compress_to_vec_zlib(&pen.content.finish(), COMPRESSION))
    }
}

/// The whole file. It has no date, so the same pages always give the same bytes.
pub fn file(drawings: &[Drawing], paper: Paper) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree) = (next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree).lang(TextStr("en"));
    pdf.document_info(next.bump()).title(TextStr("Sudoku")).producer(TextStr("ninefold"));

    let fonts = [Weight::Regular, Weight::Bold].map(|weight| (font_name(weight), next.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let (width, height) = paper.size();
    let add_page = |Drawing(operators): &Drawing| {
        let (id, contents) = (next.bump(), next.bump());
        pdf.stream(contents, operators).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(fonts);
        id
    };
    let pages: Vec<Ref> = drawings.iter().map(add_page).collect();
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.finish()
}

fn font_name(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"Helvetica"),
        Weight::Bold => Name(b"Helvetica-Bold"),
    }
}

struct Pen {
    content: Content,
    page_height: f32,
}

impl Pen {
    fn draw(&mut self, mark: &Mark) {
        match *mark {
            Mark::Line { from, to, width, ink } => {
                self.take(ink);
                self.stroke(from, to, width, LineCapStyle::ProjectingSquareCap);
            }
            Mark::Dashes { from, to, width, pitch } => {
                // Dashes and gaps are equally long; the square ends make the dashes look longer.
                let length = (to.x - from.x).hypot(to.y - from.y);
                let dash = length / (2.0 * (length / pitch - 0.5).round().max(0.0) + 1.0);
                self.take(Ink::Black);
                self.content.set_dash_pattern([dash], 0.0);
                self.stroke(from, to, width, LineCapStyle::ProjectingSquareCap);
                self.content.set_dash_pattern([], 0.0);
            }
            Mark::Square { corner, side, ink } => {
                self.take(ink);
                let (x, y) = self.place(corner.moved(0.0, side));
                self.content.rect(x, y, rounded(side), rounded(side)).fill_nonzero();
            }
            Mark::Dot { centre, diameter, ink } => {
                self.take(ink);
                // A short line with round ends. Some readers draw nothing for one of no length.
                self.stroke(centre, centre.moved(0.02, 0.0), diameter, LineCapStyle::RoundCap);
            }
            Mark::Text { start, ref lettering, style: Style { weight, size, ink, tracking } } => {
                self.take(ink);
                let (x, y) = self.place(start);
                let text = self.content.begin_text().set_font(font_name(weight), rounded(size));
                text.set_char_spacing(tracking).next_line(x, y);
                text.show(Str(lettering.codes())).end_text();
            }
        }
    }

    /// Greys are given as greys, so that a printer uses no coloured ink for them.
    fn take(&mut self, ink: Ink) {
        let content = &mut self.content;
        match ink {
            Ink::Black => content.set_fill_gray(0.0).set_stroke_gray(0.0),
            Ink::Grey => content.set_fill_gray(0.3).set_stroke_gray(0.3),
            Ink::Pale => content.set_fill_gray(0.8).set_stroke_gray(0.8),
            Ink::Shade => content.set_fill_gray(0.87).set_stroke_gray(0.87),
            Ink::Blue => content.set_fill_rgb(0.1, 0.25, 0.65).set_stroke_rgb(0.1, 0.25, 0.65),
        };
    }

    fn stroke(&mut self, from: Point, to: Point, width: f32, cap: LineCapStyle) {
        let (from, to) = (self.place(from), self.place(to));
        self.content.set_line_width(rounded(width)).set_line_cap(cap);
        self.content.move_to(from.0, from.1).line_to(to.0, to.1).stroke();
    }

    /// PDF measures from the bottom of the page.
    fn place(&self, point: Point) -> (f32, f32) {
        (rounded(point.x), rounded(self.page_height - point.y))
    }
}

/// No printer shows less than a hundredth of a point, and more figures only swell the file.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
