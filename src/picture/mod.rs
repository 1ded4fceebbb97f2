//! Reading boards from photos and screenshots.
//!
//! `decode` makes pixels, `find` lays a mesh over each grid, `cells` cuts the cells out and shows
//! them to the networks, and `settle` makes a board of what they saw. `pipeline` runs the four in turn.

mod contain;
mod error;
mod kind;
mod reading;

#[cfg(feature = "pictures")]
mod cells;
#[cfg(feature = "pictures")]
mod decode;
#[cfg(feature = "pictures")]
mod find;
#[cfg(feature = "pictures")]
mod geometry;
#[cfg(feature = "pictures")]
mod pipeline;
#[cfg(feature = "pictures")]
mod raster;
#[cfg(feature = "pictures")]
mod regions;
#[cfg(feature = "pictures")]
mod settle;
#[cfg(feature = "pictures")]
mod stats;
#[cfg(test)]
#[cfg(feature = "pictures")]
mod tests;
#[cfg(feature = "pictures")]
pub mod workbench;

pub use contain::panic_is_contained;
pub use error::{IsWanted, PictureError};
pub use kind::{MAX_BYTES, is_picture};
#[cfg(feature = "pictures")]
pub use pipeline::read;
pub use reading::{Reading, Thumbnail};
#[cfg(feature = "pictures")]
pub use settle::revised;

/// Without the reader, every picture is refused.
#[cfg(not(feature = "pictures"))]
pub fn read(_file: &[u8], _is_wanted: IsWanted<'_>) -> Result<reading::Grids, PictureError> {
    Err(PictureError::NoReader)
}

/// Without the reader, the doubts of a saved game stay as they are.
#[cfg(not(feature = "pictures"))]
pub fn revised(
    _cells: &[Thumbnail],
    _board: &crate::board::Board,
    _doubts: &[crate::board::Doubt],
    _answered: crate::board::Cell,
) -> crate::board::CellSet {
    crate::board::CellSet::EMPTY
}
