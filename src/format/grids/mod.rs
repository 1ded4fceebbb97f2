//! Boards as people lay them out. `text_row` and `sheet` find the rows, `stack` groups them,
//! `table` removes labels and margins, and `assemble` makes the board.

pub mod asides;
pub mod assemble;
pub mod caption;
pub mod cells;
pub mod frame;
pub mod labels;
pub mod line;
pub mod pending;
pub mod row;
pub mod sheet;
pub mod side_by_side;
pub mod small;
pub mod spaces;
pub mod stack;
pub mod sukaku;
pub mod table;
pub mod text_row;
