//! What the coach's commands share.

mod json;
mod look;
mod technique_parser;
mod vetting;

pub use json::StepsJson;
pub use look::Look;
pub use technique_parser::TechniqueParser;
pub use vetting::{VettedBoard, flaw};
