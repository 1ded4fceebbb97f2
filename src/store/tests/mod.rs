mod files;
mod games;
mod inputs;
mod saves;
mod settings;

use std::fs;
use std::path::Path;

use super::*;
use crate::board::Board;
use crate::board::testing::*;
use crate::game::Game;

const VERSION_1: &str = include_str!("../../../tests/data/save-v1.json");

fn classic_with(name: &str, value: u8) -> Game {
    let mut game = Game::new(Board::from(grid(CLASSIC)), None);
    enter(&mut game, name, value);
    game
}

fn enter(game: &mut Game, name: &str, value: u8) {
    game.move_to(cell(name));
    game.type_key(Some(digit(value))).unwrap();
}

fn contents(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect()
}
