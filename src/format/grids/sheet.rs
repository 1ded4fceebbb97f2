//! One line of a spreadsheet saved as CSV or TSV.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cells::{self, Field, Mark, is_bar};
use super::row::{Row, Style};
use super::{asides, labels::label};
use crate::format::{Place, Places};

pub const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// Splits lines into fields. It keeps its parser, which is slow to build, and that one's separator.
#[derive(Default)]
pub struct Splitter {
    parser: Option<Box<(u8, csv_core::Reader)>>,
    unescaped: Vec<u8>,
}

impl Splitter {
    /// Calls `each` with every field's byte offset and text.
    pub fn split(&mut self, line: &str, separator: u8, mut each: impl FnMut(usize, &str)) {
        self.parser.take_if(|parser| parser.0 != separator);
        let new = || Box::new((separator, ReaderBuilder::new().delimiter(separator).build()));
        let parser = &mut self.parser.get_or_insert_with(new).1;
        parser.reset();
        self.unescaped.resize(line.len() + 1, 0);
        let (mut start, mut read, mut written) = (0, 0, 0);
        loop {
            let (result, taken, given) =
                parser.read_field(&line.as_bytes()[read..], &mut self.unescaped[written..]);
            (read, written) = (read + taken, written + given);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    each(start, str::from_utf8(&self.unescaped[..written]).unwrap_or_default());
                    (start, written) = (read, 0);
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return,
            }
        }
    }

    /// The line as a spreadsheet row, if it is one. `above` is the style of an unfinished grid.
    pub fn row(&mut self, number: usize, text: &str, above: Option<Style>) -> Option<Row> {
        if !matches!(above, Some(Style::Sheet { .. })) {
            memchr::memchr3(b',', b';', b'\t', text.as_bytes())?;
        }
        let count = |separator: &u8| memchr::memchr_iter(*separator, text.as_bytes()).count();
        // Beside enough semicolons or tabs, commas are decimal commas.
        let separator = [b'\t', b';'].into_iter().find(|separator| count(separator) >= 7);
        let separator = separator.or_else(|| SEPARATORS.into_iter().max_by_key(count))?;
        let style = Style::Sheet { separator };
        // Editors trim the tabs at the end of a line.
        let least = if above == Some(style) && separator == b'\t' { 0 } else { 3 };
        if count(&separator) < least || text.contains(is_bar) {
            return None;
        }

        let statement = text.trim_end_matches(' ').strip_suffix(';');
        let text = statement.filter(|_| separator == b',').unwrap_or(text);
        let text = without_remark(text, separator);
        let mut places = Places::new(text, Place::start_of(number));
        let mut fields = Vec::with_capacity(9);
        self.split(text, separator, |at, field| fields.push(Field::value(places.at(at), field)));
        cells::adopt_blank(&mut fields);
        let is_cell = |field: &&Field| field.is_cell() || field.text.parse::<f64>().is_ok();
        let filled = fields.iter().filter(|field| !field.is_nothing()).count();
        let cells = fields.iter().filter(|field| !field.is_nothing()).filter(is_cell).count();
        let is_wordy = |field: &Field| {
            field.mark == Mark::Other && field.text.len() > 1 && label(&field.text).is_none()
        };
        // A title, or a name and its value, padded to the width of the table.
        let is_heading =
            filled <= 2 && fields.iter().find(|f| !f.is_nothing()).is_some_and(is_wordy);
        let is_inner_stray = above == Some(style) && fields[0].is_cell();
        let is_indented_text = fields.len() < 8 && fields.iter().any(|field| field.text.len() > 2);
        let is_row = (!is_heading || is_inner_stray) && filled - cells <= 2.max(cells / 2);
        (is_row && !is_indented_text).then(|| {
            let is_slight = fields.len() < 7 && filled == fields.len();
            Row { is_slight, ..Row::new(number, fields, style) }
        })
    }
}

/// The line without a remark that follows the ninth cell in the same field.
fn without_remark(text: &str, separator: u8) -> &str {
    let ninth =
        memchr::memchr_iter(separator, text.as_bytes()).nth(7).map_or("", |at| &text[at + 1..]);
    let (cell, remark) = ninth.trim_start().split_once(' ').unwrap_or_default();
    let is_remark = cell.len() == 1 && asides::is_remark(remark.trim_start());
    if is_remark { &text[..text.len() - remark.len()] } else { text }
}
