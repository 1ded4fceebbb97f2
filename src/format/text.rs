//! Making other people's text safe to show, and plain enough to read cells from.

/// The text as one line that is safe for a terminal: control, direction and invisible characters
/// are dropped, and each run of white space becomes one space.
pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let mut visible = word.chars().filter(|&c| !c.is_control() && !is_invisible(c)).peekable();
        if visible.peek().is_some() && !cleaned.is_empty() {
            cleaned.push(' ');
        }
        cleaned.extend(visible);
    }
    cleaned
}

/// Soft hyphens, zero-width spaces, direction marks, byte-order marks and tags. The zero-width
/// joiners are not among them, since Persian, Indic scripts and emoji are spelled with those.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
        | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

/// At most `limit` characters, the last of them an ellipsis if any were cut.
pub(super) fn shortened(mut text: String, limit: usize) -> String {
    let mut ends = text.char_indices().map(|(at, _)| at).skip(limit - 1);
    if let (Some(end), Some(_)) = (ends.next(), ends.next()) {
        text.truncate(end);
        text.push('…');
    }
    text
}
