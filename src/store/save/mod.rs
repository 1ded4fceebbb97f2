//! The format of a saved game. `docs/settings-and-saves.md` describes it.
//!
//! Version 2 only adds fields to version 1, so the same types read both.

mod error;
mod head;
mod help;
mod step;

pub use error::SaveError;
pub use head::{Save, Steps};
