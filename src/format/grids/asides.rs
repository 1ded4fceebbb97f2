//! What stands beside, above or below a grid's rows, and looks too much like cells.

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

/// The length of a reply's `>`, of a label such as `Row 1:`, or of a name before a whole board.
pub fn heading_length(text: &str) -> usize {
    let quote = text.len() - text.trim_start_matches(['>', ' ']).len();
    match text[quote..].split_once([':', ')', '=']) {
        Some((name, rest)) if rest.len() >= 9 && label(name.trim()).is_some() => {
            quote + name.len() + 1
        }
        Some((name, rest)) if rest.len() > 80 && name.contains(char::is_alphabetic) => {
            quote + name.len() + 1
        }
        _ => quote,
    }
}

/// Nine cells without the words, or the arrow, that follow them.
pub fn without_remark(text: &str, mid_grid: bool) -> &str {
    let is_gap = |symbol: char| symbol.is_whitespace() || is_bar(symbol);
    let symbols = text.char_indices().filter(|&(_, symbol)| !is_gap(symbol));
    let Some((last, _)) = symbols.take_while(|&(_, c)| is_cell_symbol(c)).nth(8) else {
        return text;
    };
    let remark = text[last + 1..].trim_start_matches(is_gap);
    let row = &text[..text.len() - remark.len()];
    // Above a grid, a number and its unit are likelier than a row and a remark.
    let is_row = || {
        let digits = digit_set(&row.replace(|symbol| !matches!(symbol, '1'..='9'), ""));
        let is_decimal = row.matches(['.', '-']).count() == 1 && !row.trim().contains(is_gap);
        mid_grid && row.contains(['.', '0'])
            || digits.is_some_and(|set| mid_grid || set.len() > 1 && !is_decimal)
    };
    if row.ends_with(is_gap) && is_remark(remark) && is_row() { row } else { text }
}

pub fn is_remark(text: &str) -> bool {
    let mut start = text.trim_start_matches([' ', '-', '=', '>', ':', '#', '/', '*']).chars();
    let is_word = start.next().is_some_and(|first| first.is_alphabetic() && !is_cell_symbol(first));
    text.starts_with(['(', '[', '←'])
        || text.starts_with("<-")
        || (is_word && start.next().is_some_and(char::is_alphabetic))
}

/// A date, or ratings such as `3.4/1.2/1.2`, which have as many symbols as a row.
pub fn is_figure(text: &str) -> bool {
    let words = || text.split([' ', '\t', ',', ';', '"', '(', ')', 'T']).filter(|w| !w.is_empty());
    let is_short = |part: &str| is_number(part) && part.len() <= 2;
    let is_rating =
        |part: &str| part.split_once('.').is_some_and(|(a, b)| is_short(a) && is_short(b));
    let mut ratings = words().flat_map(|word| word.split_terminator('/')).filter(|r| !r.is_empty());
    let are_ratings = ratings.all(is_rating)
        && text.contains('.')
        && (text.contains('/') || words().count() == 2);
    let word = words().next().unwrap_or_default();
    // Nine symbols with no zero may well be a row.
    let earliest = if word.len() == 10 { 1900 } else { 2000 };
    let is_year = |part: &str| part.parse().is_ok_and(|year: u16| (earliest..2100).contains(&year));
    let parts: Vec<&str> = word.split(['-', '.', '/']).take(4).collect();
    let [first, month, last] = parts[..] else { return are_ratings };
    let has_day =
        is_short(first) && (is_short(last) || is_year(last)) || is_year(first) && is_short(last);
    are_ratings || ((8..=10).contains(&word.len()) && is_short(month) && has_day)
}
