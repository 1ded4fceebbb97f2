//! From bytes to lines of text that is safe to show.

pub mod clean;
pub mod encoding;
pub mod lines;
