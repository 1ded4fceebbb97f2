//! The text above a board: `.sdk` headers, comments and titles.

use super::labels::label;
use crate::format::{Record, data::names, limits::MAX_LINE_KIB};

/// What has been said since the last board.
#[derive(Default)]
pub struct Caption {
    title: Option<(Source, String)>,
    comment: Option<String>,
    level: Option<String>,
}

/// Where a title came from, in rising order of certainty.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Comment,
    Prose,
    Header,
}

pub fn is_comment(text: &str) -> bool {
    matches!(text.trim_start().as_bytes(), [b'#' | b'%', ..] | [b'/', b'/', ..])
}

/// Whether a comment says what it holds: `#DDaily` and `% Daily` do, and `#Daily` does not.
pub fn is_header(text: &str) -> bool {
    match text.as_bytes() {
        [b'%', ..] => true,
        [b'#', b'A'..=b'Z', rest @ ..] => !rest.first().is_some_and(u8::is_ascii_lowercase),
        _ => false,
    }
}

impl Caption {
    pub fn comment(&mut self, text: &str) {
        match text.as_bytes() {
            _ if !is_header(text) => {
                self.guess(Source::Comment, text.trim_start_matches(['#', '/']))
            }
            [b'%', ..] => self.offer(Source::Header, &text[1..]),
            [_, b'D', ..] => self.offer(Source::Header, &text[2..]),
            [_, b'L', ..] => self.level = Some(text[2..].to_owned()),
            [_, b'C', ..] if self.comment.as_ref().map_or(0, String::len) < MAX_LINE_KIB << 10 => {
                self.comment.get_or_insert_default().extend([" ", &text[2..]]);
            }
            _ => {}
        }
    }

    pub fn prose(&mut self, text: &str) {
        self.guess(Source::Prose, text);
    }

    /// Keeps the line as the title if it reads like one, and not like a sentence, a statistic, code
    /// or column labels.
    fn guess(&mut self, source: Source, text: &str) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;:\"*-_─━═\\".contains(c));
        let (key, value) = text.split_once(": ").unzip();
        let is_keyed = key.is_some_and(|key| ["title", "name"].contains(&&*key.to_lowercase()));
        let is_name =
            |key: &str| key.contains(char::is_numeric) || names::puzzle_rank(key).is_some();
        let is_named = is_keyed || key.is_none_or(is_name);
        let text = value.filter(|_| is_keyed).unwrap_or(text);
        let is_banner = text.starts_with('=') && text.ends_with('=');
        let text = if is_banner { text.trim_matches('=') } else { text };
        let labels = text.split([' ', ',', ';', '\t', '|']).filter(|word| label(word).is_some());
        let is_title = is_named
            && text.chars().count() <= 80
            && text.contains(char::is_alphanumeric)
            && !text.ends_with(['.', '=', '>', '('])
            && !["```", "~~~", "sep="].iter().any(|start| text.starts_with(start))
            && !text.contains("://")
            && labels.count() < 8;
        if is_title {
            self.offer(source, text);
        }
    }

    fn offer(&mut self, source: Source, title: &str) {
        if !title.trim().is_empty() && self.title.as_ref().is_none_or(|(old, _)| *old <= source) {
            self.title = Some((source, title.to_owned()));
        }
    }

    /// Above one-line boards, a comment is about the whole collection.
    pub fn forget_comment(&mut self) {
        self.title.take_if(|(source, _)| *source == Source::Comment);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.title.is_none() && self.comment.is_none() && self.level.is_none()
    }

    /// Gives the record this caption. A title of its own stays, unless a header names another.
    pub fn apply(self, record: Record) -> Record {
        let title =
            self.title.filter(|(source, _)| *source == Source::Header || record.title().is_none());
        record
            .titled(title.as_ref().map(|(_, title)| title.as_str()))
            .described(self.comment.as_deref(), self.level.as_deref())
    }
}
