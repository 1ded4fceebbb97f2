//! The solver for classic boards, which works on all nine boxes at once.

mod candidates;
mod lanes;
mod learning;
mod pigeonholes;
mod propagate;
mod search;

pub use candidates::Candidates;
pub use search::Search;
