//! From what is seen in each cell to a board, its doubts and its warnings.

mod assemble;
mod backgrounds;
mod doubts;
mod groups;
mod habits;
mod halves;
mod hand;
mod handwriting;
mod repair;
mod revise;
mod role;
mod sortings;
mod styles;
#[cfg(test)]
mod tests;

pub use assemble::{is_like_a_puzzle, is_misprinted, is_proper, settle};
pub use revise::revised;
