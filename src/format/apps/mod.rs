//! The files and links of particular programs, one file for each.

pub mod exchange;
pub mod fpuzzles;
pub mod gnome;
pub mod hodoku;
pub mod killer_strings;
pub mod ksudoku;
pub mod link;
pub mod opensudoku;
pub mod packed;
pub mod puzz_link;
pub mod sadman;
pub mod setting;
pub mod simple_sudoku;
pub mod solo;
pub mod sudoku_coach;
pub mod sudokupad;
pub mod sudokuwiki;
