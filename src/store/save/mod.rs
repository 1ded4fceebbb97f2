//! The format of a saved game. `docs/settings-and-saves.md` describes it.
//!
//! Each version only adds fields to the one before, so the same types read them all.

mod error;
mod head;
mod help;
mod sketch;
mod step;

pub use error::SaveError;
pub use head::{Save, Steps};
