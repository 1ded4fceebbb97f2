//! Making other people's text safe to show, and plain enough to read cells from.

use std::borrow::Cow;

/// The text as one line that is safe for a terminal: control, direction and invisible characters
/// are dropped, and each run of white space becomes one space.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for word in without_escapes(text.into()).split_whitespace() {
        let mut visible = word.chars().filter(|&c| !c.is_control() && !is_invisible(c)).peekable();
        if visible.peek().is_some() && !cleaned.is_empty() {
            cleaned.push(' ');
        }
        cleaned.extend(visible);
    }
    cleaned
}

/// The text with its control, direction and invisible characters spelled out, as in `\u{1b}`.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_control() || is_invisible(symbol) {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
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
pub fn shortened(mut text: String, limit: usize) -> String {
    let mut ends = text.char_indices().map(|(at, _)| at).skip(limit - 1);
    if let (Some(end), Some(_)) = (ends.next(), ends.next()) {
        text.truncate(end);
        text.push('…');
    }
    text
}

/// A piece of the input, made safe and short enough for a message.
pub fn quoted(text: &str) -> String {
    let shown = clean(text.split_at(text.floor_char_boundary(200)).0);
    match text.chars().next() {
        Some(' ') if shown.is_empty() => "a space".to_owned(),
        Some(first) if shown.is_empty() => format!("U+{:04X}", u32::from(first)),
        _ => format!("'{}'", shortened(shown, 30)),
    }
}

/// The text without a terminal's colour and cursor codes.
pub fn without_escapes(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\x1b') { anstream::adapter::strip_str(&text).collect() } else { text }
}

/// What web pages and forums leave around a board.
const MARKUP: [&str; 9] =
    ["<br>", "<br/>", "<br />", "<pre>", "</pre>", "<code>", "</code>", "[code]", "[/code]"];

/// The text as it would have been typed in ASCII, before a word processor, an input method or a
/// web page got to it. As far as possible, characters keep their columns.
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_ordinary = |byte: u8| matches!(byte, b' '..=b'~' | b'\t' | b'\n') & (byte != b'&');
    let mut text = Cow::Borrowed(text);
    if !text.bytes().fold(true, |all, byte| all & is_ordinary(byte)) {
        let spelled_out = text.replace("&nbsp;", " ").replace("&quot;", "\"").replace('…', "...");
        let mut plain = String::with_capacity(text.len());
        for symbol in spelled_out.chars() {
            // Joiners spell words and emoji in a title, but are nothing beside a cell.
            let is_joiner = matches!(symbol, '\u{200c}' | '\u{200d}' | '\u{fe0f}' | '\u{20e3}');
            let is_spelling = plain.ends_with(|last: char| !last.is_ascii());
            plain.extend(plain_symbol(symbol).filter(|_| !is_joiner || is_spelling));
        }
        text = plain.into();
    }
    if text.contains('\\') {
        // Markdown escapes brackets.
        text = text.replace("\\[", " [").replace("\\]", " ]").into();
    }
    if memchr::memchr2(b'<', b'[', text.as_bytes()).is_some() {
        for tag in MARKUP {
            if text.contains(tag) {
                text = text.replace(tag, &" ".repeat(tag.len())).into();
            }
        }
    }
    text
}

fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '\t' | '\n' => symbol,
        '\0' | '\x1a' => return None,
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0)?,
        '٠'..='٩' | '۰'..='۹' => char::from_digit(u32::from(symbol) & 0xf, 10)?,
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '‐'..='―' | '−' => '-',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '⬜' | '⬛' => '.',
        '、' => ',',
        _ if is_invisible(symbol) => return None,
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

/// Whether the text is one or more ASCII digits.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
