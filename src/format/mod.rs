//! Reading and writing boards.
//!
//! `input` turns bytes into lines, and `detect` hands each line to the notation that claims it.
//! Whatever is laid out in rows goes through one grid reader: `row`, `sheet` and `lists` find the
//! rows, `stack` groups them, `table` removes labels and margins, and `cells` makes the board.

mod caption;
mod cells;
mod dataset;
mod detect;
mod document;
mod error;
mod frame;
mod game;
mod gnome;
mod hodoku;
mod input;
mod json;
mod ksudoku;
mod line;
mod link;
mod lists;
mod opensudoku;
mod reader;
mod record;
mod row;
mod sheet;
mod sniff;
mod solo;
mod stack;
mod table;
mod text;
mod variant;
mod write;
mod xml;

pub use error::ReadError;
pub use reader::Reader;
pub(crate) use reader::looks_like_board;
pub use record::Record;
pub(crate) use text::clean;
pub use write::Format;

/// The longest paste that the editor takes.
pub(crate) const MAX_PASTE_BYTES: usize = MAX_DOCUMENT_BYTES;
/// The most that is held in memory at once: one JSON value, list, XML file or saved game.
const MAX_DOCUMENT_BYTES: usize = 16 << 20;
/// The longest line outside such a document.
const MAX_LINE_BYTES: usize = 64 << 10;
/// The most boards, good or bad, in one document. No more good ones would fit in it.
const MAX_DOCUMENT_BOARDS: usize = 250_000;
/// The deepest nesting of brackets or XML elements.
const MAX_DEPTH: usize = 32;

/// One board, or why it could not be read.
type Outcome = Result<Record, ReadError>;

/// Cuts a document's boards off at the limit, with an error that says so. True if it had to.
fn cap(outcomes: &mut Vec<Outcome>) -> bool {
    let is_over = outcomes.len() > MAX_DOCUMENT_BOARDS;
    if is_over {
        outcomes.truncate(MAX_DOCUMENT_BOARDS);
        let cause =
            format!("the rest of this document is over the limit of {MAX_DOCUMENT_BOARDS} boards");
        outcomes.push(Err(ReadError::new(cause)));
    }
    is_over
}

#[cfg(test)]
mod tests;
