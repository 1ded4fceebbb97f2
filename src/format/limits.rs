//! How much of an input is held at once. Past these, it is refused.

use super::{Outcome, error};

/// The longest paste that the editor takes.
pub const MAX_PASTE_BYTES: usize = MAX_DOCUMENT_MIB << 20;
/// The most in one JSON value, list, XML file or saved game, or between two boards.
pub const MAX_DOCUMENT_MIB: usize = 16;
/// The longest line outside such a document.
pub const MAX_LINE_KIB: usize = 64;
/// The most boards, good or bad, in one document. No more good ones would fit in it.
pub const MAX_BOARDS: usize = 250_000;
/// The deepest nesting of brackets or XML elements.
pub const MAX_DEPTH: usize = 32;

/// Cuts a document's boards off at the limit, with an error that says so. True if it had to.
pub fn cap(outcomes: &mut Vec<Outcome>) -> bool {
    let is_over = outcomes.len() > MAX_BOARDS;
    if is_over {
        let error = error!("the rest of this document is over the limit of {MAX_BOARDS} boards");
        outcomes.splice(MAX_BOARDS.., [Err(error)]);
    }
    is_over
}
