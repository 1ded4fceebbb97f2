//! Reading and writing boards.

mod error;
mod reader;
mod record;
mod text;
mod write;

pub use error::ReadError;
pub use reader::Reader;
pub use record::Record;
pub(crate) use text::clean;
pub use write::Format;

/// The longest paste that the editor takes.
pub(crate) const MAX_PASTE_BYTES: usize = 16 << 20;
