//! The parts that screens are drawn from.

mod bars;
mod cell;
mod chapters;
mod close_up;
mod field;
mod filter;
mod grid;
mod lesson;
mod lines;
mod list;
mod packed;
mod page;
mod panel;
mod picker;
mod steps;

pub use bars::{draw_header, draw_key_bar, key_at};
pub use chapters::Chapters;
pub use field::Field;
pub use filter::Filter;
pub use grid::draw_grid;
pub use lesson::sentence_overflow;
pub use list::{Item, List, add_warnings, draw_side_list, selected_row, side_list_area};
pub use page::{Page, fitted, frame, make_ascii};
pub use panel::{draw_board, panel_scroll_end};
pub use picker::Picker;
pub use steps::step_at;
