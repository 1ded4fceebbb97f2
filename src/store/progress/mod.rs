//! What the player has finished and practised. `docs/progress.md` describes its file.

mod achievements;
mod file;
#[cfg(test)]
mod tests;

pub use achievements::{Achievement, Kind, Outcome, Progress, Tally, Times};
pub use file::ProgressFile;
