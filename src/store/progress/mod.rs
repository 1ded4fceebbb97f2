//! What the player has finished and practised. `docs/progress.md` describes its file.

mod achievements;
mod file;
mod papers;
#[cfg(test)]
mod tests;

pub use achievements::{Achievement, KindName, Outcome, Progress, Tally, Times};
pub use file::ProgressFile;
pub use papers::{Paper, Papers};
