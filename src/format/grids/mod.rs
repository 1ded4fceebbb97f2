//! Boards as people lay them out. `text_row` and `sheet` find the rows, `stack` groups them,
//! `table` removes labels and margins, and `assemble` makes the board. `short` picks out the rows of
//! `small` boards and of lists of `clues`, and `maps` gives a grid the regions or cages beside it.

pub mod asides;
pub mod assemble;
pub mod caption;
pub mod cells;
pub mod clues;
pub mod frame;
pub mod labels;
pub mod line;
pub mod map_lines;
pub mod maps;
pub mod pending;
pub mod row;
pub mod sheet;
pub mod short;
pub mod side_by_side;
pub mod small;
pub mod spaces;
pub mod stack;
pub mod sukaku;
pub mod table;
pub mod text_row;
