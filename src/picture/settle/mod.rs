//! From what is seen in each cell to a board, its doubts and its warnings.

mod assemble;
mod backgrounds;
mod doubts;
mod groups;
mod halves;
mod handwriting;
mod repair;
mod role;
mod sortings;
mod styles;
#[cfg(test)]
mod tests;

pub use assemble::{is_like_a_puzzle, settle};
