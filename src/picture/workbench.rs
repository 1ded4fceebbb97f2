//! The reader's stages, for training, measuring and benchmarks.

use super::decode::decode;
pub use super::error::PictureError;
use super::find::{Borders, Finding, Search, scales};
use super::geometry::{Mesh, Point};
pub use super::reading::{Grids, Reading, Thumbnail};
use super::stats::best;

/// The 100 crossings of a grid's lines in reading order, as x and y in pixels.
pub type Crossings = [[f32; 2]; 100];

/// The whole reader.
pub fn read(file: &[u8]) -> Result<Grids, PictureError> {
    super::read(file, &|| true)
}

/// The largest ruled grid, found without the network, so that no weights depend on older ones.
pub fn find(file: &[u8]) -> Result<Crossings, PictureError> {
    let grey = decode(file, &|| true)?.grey();
    let search = |scale| Some(Search::new(&grey.shrunk(scale)?, scale, Borders::Dark));
    let searches = scales(&grey).into_iter().take(2).filter_map(search);
    let grids = searches.flat_map(|search| search.by_lines()).filter_map(|finding| match finding {
        Finding::Grid(grid) if grid.ruling.is_plain() => Some(grid),
        _ => None,
    });
    let mesh =
        best(grids, |grid| grid.fit * grid.mesh.pitch().sqrt()).ok_or(PictureError::NoGrid)?.mesh;
    Ok(std::array::from_fn(|index| mesh.point(index % 10, index / 10)).map(|p| [p.x, p.y]))
}

/// The 81 cells between these crossings, as the network sees them.
pub fn cut(file: &[u8], crossings: &Crossings) -> Result<Vec<Thumbnail>, PictureError> {
    let mesh = Mesh::from_fn(9, 9, |column, row| {
        let [x, y] = crossings[10 * row + column];
        Point::new(x, y)
    });
    Ok(super::cells::cut(&decode(file, &|| true)?, &mesh)
        .into_iter()
        .map(|cell| cell.thumbnail)
        .collect())
}
