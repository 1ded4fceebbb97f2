//! What is read from one grid of a picture.

use super::error::PictureError;
use crate::board::{Board, Doubt};

/// A picture's grids in reading order: each is a board or the reason for none. One is a board.
pub type Grids = Vec<Result<Reading, PictureError>>;

/// A board as the picture shows it, and how far to trust it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The likeliest reading of every cell.
    pub board: Board,
    /// The cells that a person should look at, in reading order.
    pub doubts: Vec<Doubt>,
    /// All 81 cells as they are in the picture, in reading order.
    pub cells: Vec<Thumbnail>,
    /// What was seen and left out, in lower case.
    pub warnings: Vec<String>,
}

/// One cell, row by row: upright, grey, dark ink on light paper, with the light evened out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail(pub [u8; Thumbnail::SIDE * Thumbnail::SIDE]);

impl Thumbnail {
    /// Its width and height in pixels.
    pub const SIDE: usize = 32;
}
