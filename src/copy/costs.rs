//! How unlikely each part of an explanation is. The smallest sum wins.
//!
//! A slip costs a little more than a wrong digit, so it must account for two of them, or for one
//! and the number of keys. Two slips then cost more than a swap, which they could also explain.

pub type Cost = u32;

pub const WRONG_DIGIT: Cost = 12;
/// A digit repeated in one house. A wrong digit makes three of these at most.
pub const REPEAT: Cost = WRONG_DIGIT / 3;
/// A key or a row, left out or typed twice.
pub const SLIP: Cost = 15;
/// A key that belongs nowhere and repeats nothing.
pub const STRAY_KEY: Cost = 21;
/// By columns, by boxes, with two rows swapped or without the clues: it must account for three digits.
pub const OTHER_ORDER: Cost = 2 * WRONG_DIGIT;
/// Blanks after the last cell of a row or of the grid, however many.
pub const SPARE_BLANKS: Cost = 9;
/// A copy that stops before the last cell.
pub const UNFINISHED: Cost = 6;
/// A blank typed on a clue. Some people pass over every clue that way, so only two are counted.
pub const BLANK_ON_A_CLUE: Cost = 6;
/// A puzzle that has lost a clue to the slip, and so has a few solutions.
pub const LOST_CLUE: Cost = 6;
pub const ASYMMETRY: Cost = 6;

/// Explanations closer than this to the best one are offered beside it.
pub const NEAR_TIE: Cost = 6;
/// No explanation that costs more is worth looking for.
pub const HOPELESS: Cost = 140;
