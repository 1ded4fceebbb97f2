//! The small pictures of a photographed board's cells, and the file that keeps them.

use std::sync::Arc;

use crate::board::Cell;
use crate::picture::Thumbnail;

const SIDE: usize = Thumbnail::SIDE;

/// 81 grey squares, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellPictures(Arc<[Thumbnail]>);

impl CellPictures {
    pub const SIDE: usize = SIDE;

    /// `None` unless there is one for each cell.
    pub fn of(cells: &[Thumbnail]) -> Option<CellPictures> {
        (cells.len() == 81).then(|| CellPictures(cells.into()))
    }

    /// One cell's pixels, row by row, with 0 for black.
    pub fn cell(&self, cell: Cell) -> &[u8] {
        &self.0[cell.index()].0
    }

    /// All 81, as the reader gave them.
    pub fn thumbnails(&self) -> Arc<[Thumbnail]> {
        self.0.clone()
    }

    fn header() -> String {
        format!("P5\n{SIDE} {}\n255\n", 81 * SIDE)
    }

    /// One below the other in a PGM file, which any picture viewer opens.
    pub(super) fn to_file(&self) -> Vec<u8> {
        let mut file = CellPictures::header().into_bytes();
        for cell in self.0.iter() {
            file.extend_from_slice(&cell.0);
        }
        file
    }

    pub(super) fn from_file(bytes: &[u8]) -> Option<CellPictures> {
        let pixels = bytes.strip_prefix(CellPictures::header().as_bytes())?;
        let (cells, []) = pixels.as_chunks() else { return None };
        (cells.len() == 81).then(|| CellPictures(cells.iter().copied().map(Thumbnail).collect()))
    }
}
