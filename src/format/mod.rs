//! Reading and writing boards.
//!
//! `text` turns bytes into lines, `detect` offers each line to the table in `recognisers`, and
//! `collect` puts together what they find. The notations are in `grids`, `data` and `apps`.

mod apps;
mod collect;
mod data;
mod detect;
mod error;
mod grids;
mod limits;
mod prose;
mod reader;
mod recognisers;
mod record;
mod text;
mod variant;
mod write;

pub(crate) use data::rules::RuleFields;
pub(crate) use data::xml::parse as parse_xml;
pub use error::ReadError;
use error::{Place, Places, bail, error};
pub(crate) use limits::MAX_PASTE_BYTES;
pub(crate) use prose::is_about_unchecked_rules;
pub use reader::Reader;
pub(crate) use reader::{holds_a_board, looks_like_board, nearly_a_board};
use record::Outcome;
pub use record::Record;
pub(crate) use text::clean::{clean, escaped};
use text::clean::{is_number, plain, quoted};
use text::lines::Line;
pub use write::Format;

#[cfg(test)]
mod tests;
