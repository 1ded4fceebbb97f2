//! Boards inside general notations: lists, JSON, XML and data sets.

pub mod answers;
pub mod dataset;
pub mod document;
pub mod json;
pub mod lists;
pub mod lossless;
pub mod names;
pub mod rules;
pub mod tree;
pub mod tree_cells;
pub mod xml;
