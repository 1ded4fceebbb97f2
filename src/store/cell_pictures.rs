//! The small pictures of a photographed board's cells, and the file that keeps them.

use std::sync::Arc;

use crate::board::Cell;
use crate::picture::Thumbnail;

const SIDE: usize = Thumbnail::SIDE;

/// 81 grey squares, one below the other in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellPictures(Arc<[u8]>);

impl CellPictures {
    pub const SIDE: usize = SIDE;

    /// `None` unless there is one for each cell.
    pub fn of(cells: &[Thumbnail]) -> Option<CellPictures> {
        (cells.len() == 81).then(|| CellPictures(cells.iter().flat_map(|cell| cell.0).collect()))
    }

    /// One cell's pixels, row by row, with 0 for black.
    pub fn cell(&self, cell: Cell) -> &[u8] {
        &self.0[cell.index() * SIDE * SIDE..][..SIDE * SIDE]
    }

    /// All 81, as the reader gave them.
    pub fn thumbnails(&self) -> Arc<[Thumbnail]> {
        self.0.as_chunks().0.iter().copied().map(Thumbnail).collect()
    }

    fn header() -> String {
        format!("P5\n{SIDE} {}\n255\n", 81 * SIDE)
    }

    /// As a PGM file, which any picture viewer opens.
    pub(super) fn to_file(&self) -> Vec<u8> {
        [CellPictures::header().as_bytes(), &self.0].concat()
    }

    pub(super) fn from_file(bytes: &[u8]) -> Option<CellPictures> {
        let pixels = bytes.strip_prefix(CellPictures::header().as_bytes())?;
        (pixels.len() == 81 * SIDE * SIDE).then(|| CellPictures(pixels.into()))
    }
}
