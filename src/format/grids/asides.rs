//! What stands beside, above or below a grid's rows, and looks too much like cells.

use std::borrow::Cow;

use super::cells::{digit_set, is_bar, is_cell_symbol};
use super::labels::label;
use crate::format::is_number;

/// The line up to a remark, or to what joins it to the next line of a program or of LaTeX.
pub fn without_comment(text: &str) -> &str {
    let starts_remark = |&at: &usize| {
        text[at..].starts_with("//") || (at > 0 && text.as_bytes()[at - 1..].starts_with(b" # "))
    };
    let end = memchr::memchr2_iter(b'#', b'/', text.as_bytes()).find(starts_remark);
    let text = &text[..end.unwrap_or(text.len())];
    match text.trim_end().as_bytes() {
        [start @ .., b'|', b'.'] if start.trim_ascii().starts_with(b"|") => &text[..=start.len()],
        [.., b'"' | b'\'' | b',' | b'+' | b'\\' | b';'] if text.contains(['"', '\'']) => {
            let string =
                text.trim_end_matches([' ', ',', '+', '\\', ';']).trim_end_matches(['"', '\'']);
            string.strip_suffix("\\n").unwrap_or(string)
        }
        _ => text,
    }
}

/// The cells with spaces for Markdown's bold, if they are a row or a board without it.
pub fn without_bold(text: &str) -> Cow<'_, str> {
    if !text.contains("**") {
        return text.into();
    }
    let bare = text.replace("**", "  ");
    let count = bare.chars().filter(|&symbol| is_cell_symbol(symbol)).count();
    let is_paired = text.matches("**").count().is_multiple_of(2) && !bare.contains('*');
    if is_paired && matches!(count, 9 | 81) { bare.into() } else { text.into() }
}

/// The row with `?` for the words that programs print for a missing number.
pub fn without_blank_words(text: &str) -> Cow<'_, str> {
    let is_blank = |word: &str| matches!(word, "undefined" | "NaN" | "nan");
    let has_letters = memchr::memchr2(b'n', b'N', text.as_bytes()).is_some();
    if !has_letters || text.split_whitespace().count() < 9 {
        return text.into();
    }
    let shown = |word: &str| match word.len() {
        width if is_blank(word) => format!("{:width$}", '?'),
        _ => word.to_owned(),
    };
    Vec::from_iter(text.split(' ').map(shown)).join(" ").into()
}

/// The length of a reply's `>`, of a label such as `Row 1:`, or of a name before a whole board.
pub fn heading_length(text: &str) -> usize {
    let quote = text.len() - text.trim_start_matches(['>', ' ']).len();
    let (name, rest) = text[quote..].split_once([':', ')', '=']).unwrap_or_default();
    let is_label = rest.len() >= 9 && label(name.trim()).is_some();
    let is_name = rest.len() > 80 && name.contains(char::is_alphabetic);
    if is_label || is_name { quote + name.len() + 1 } else { quote }
}

/// Nine cells without the words, or the arrow, that follow them.
pub fn without_remark(text: &str, mid_grid: bool) -> &str {
    let is_gap = |symbol: char| symbol.is_whitespace() || is_bar(symbol);
    let symbols = text.char_indices().filter(|&(_, symbol)| !is_gap(symbol));
    let ninth = symbols.take_while(|&(_, symbol)| is_cell_symbol(symbol)).nth(8);
    let remark = ninth.map_or("", |(at, _)| text[at + 1..].trim_start_matches(is_gap));
    let row = &text[..text.len() - remark.len()];
    if !is_remark(remark) || !row.ends_with(is_gap) {
        return text;
    }
    // Above a grid, it may as well be a number and its unit; a rule may have a word after it.
    let digits = digit_set(&row.replace(|symbol| !matches!(symbol, '1'..='9'), ""));
    let is_decimal =
        row.trim().split_once(['.', '-']).is_some_and(|(a, b)| is_number(a) && is_number(b));
    let is_sparse = row.matches('.').count() >= 8 && row.trim().contains(|c| c != '.');
    let is_row = is_sparse || digits.is_some_and(|digits| digits.len() > 1 && !is_decimal);
    if is_row || mid_grid && row.contains(|c| !"-*+| ".contains(c)) { row } else { text }
}

pub fn is_remark(text: &str) -> bool {
    let mut start = text.trim_start_matches([' ', '-', '=', '>', ':', ';', '#', '/', '*']).chars();
    let is_word = start.next().is_some_and(|first| first.is_alphabetic() && !is_cell_symbol(first));
    text.starts_with(['(', '[', '←'])
        || text.starts_with("<-")
        || (is_word && start.next().is_some_and(char::is_alphabetic))
}

/// A date, or ratings such as `3.4/1.2/1.2`, which have as many symbols as a row.
pub fn is_figure(text: &str) -> bool {
    let words = || text.split([' ', '\t', ',', ';', '"', '(', ')']).filter(|word| !word.is_empty());
    let is_rating =
        |part: &str| part.split_once('.').is_some_and(|(a, b)| is_tens(a) && is_tens(b));
    let parts = words().flat_map(|word| word.split('/')).filter(|part| !part.is_empty());
    let ratings = parts.map(|part| is_rating(part).then_some(1)).sum::<Option<usize>>();
    // Three with only spaces between them are a row's three boxes.
    ratings.is_some_and(|count| count == 2 || count > 2 && text.contains('/'))
        || words().next().and_then(|word| word.split('T').next()).is_some_and(is_date)
}

fn is_date(word: &str) -> bool {
    // Nine symbols with no zero may well be a row.
    let earliest = if word.len() == 10 { 1900 } else { 2000 };
    let is_year = |part: &str| part.parse().is_ok_and(|year: u16| (earliest..2100).contains(&year));
    let parts = (8..=10).contains(&word.len()).then(|| Vec::from_iter(word.split(['-', '.', '/'])));
    let Some(&[first, month, last]) = parts.as_deref() else { return false };
    is_tens(month) && [first, last].into_iter().all(|part| is_tens(part) || is_year(part))
}

/// Whether the text is a number of one or two digits.
fn is_tens(text: &str) -> bool {
    is_number(text) && text.len() <= 2
}
