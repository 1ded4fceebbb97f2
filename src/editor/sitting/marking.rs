//! Selections, lights and paint: what a solver uses to think with.

use crate::board::{Cell, CellSet, Digit, words};
use crate::editor::action::{Action, KeyNames};
use crate::editor::command::Command;
use crate::editor::desk::Desk;
use crate::editor::panel::{Line, Tone};
use crate::editor::scene::Scene;
use crate::game::{Game, Refusal};
use crate::store::{Settings, Switch};

#[derive(Default)]
pub struct Marking {
    selection: Option<Selection>,
    /// What to light instead of the digit under the cursor.
    light: Option<Light>,
    prefix: Option<Prefix>,
}

#[derive(Clone, Copy)]
struct Selection {
    cells: CellSet,
    /// Whether the cursor's plain moves add to it.
    follows_the_cursor: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Digit(Digit),
    /// The cells with two notes.
    Pairs,
}

/// What the last key has said about the next digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Pen,
    Note,
    Light,
}

impl Marking {
    pub fn is_selecting(&self) -> bool {
        self.selection.is_some()
    }

    pub fn selected(&self) -> CellSet {
        self.selection.map_or(CellSet::EMPTY, |selection| selection.cells)
    }

    /// The selection, or else the cell under the cursor.
    pub fn chosen_cells(&self, game: &Game) -> CellSet {
        self.selection.map_or(CellSet::only(game.cursor()), |selection| selection.cells)
    }

    /// Whether the command would work on a selection from which every cell has been left out.
    pub fn lacks_cells_for(&self, command: &Command, game: &Game) -> bool {
        use Action::*;
        let works_on_cells = match command {
            Command::Digit(_) | Command::Do(Blank | Backspace) => game.mode().is_solving(),
            _ => matches!(command, Command::Do(Erase | Paint | Reveal | SwitchRole)),
        };
        works_on_cells && self.chosen_cells(game).is_empty()
    }

    /// A move of the cursor extends a selection that follows it, and ends any other.
    pub fn move_cursor(&mut self, to: Cell, game: &mut Game) {
        match &mut self.selection {
            Some(selection) if selection.follows_the_cursor => selection.cells.insert(to),
            _ => self.selection = None,
        }
        game.move_to(to);
    }

    pub fn select_to(&mut self, cell: Cell, game: &mut Game) {
        let start = Selection { cells: CellSet::only(game.cursor()), follows_the_cursor: false };
        self.selection.get_or_insert(start).cells.insert(cell);
        game.move_to(cell);
    }

    pub fn toggle_selecting(&mut self, cursor: Cell) {
        self.selection = match self.selection {
            Some(Selection { follows_the_cursor: true, .. }) => None,
            _ => Some(Selection { cells: CellSet::only(cursor), follows_the_cursor: true }),
        };
    }

    /// Leaves a cell out of the selection, or puts it back.
    pub fn toggle_selected(&mut self, cell: Cell) {
        match &mut self.selection {
            Some(Selection { cells, .. }) if cells.contains(cell) => cells.remove(cell),
            Some(Selection { cells, .. }) => cells.insert(cell),
            None => {}
        }
    }

    /// Once a move has been made on the selection, the cursor is free again.
    pub fn release_the_cursor(&mut self) {
        if let Some(selection) = &mut self.selection {
            selection.follows_the_cursor = false;
        }
    }

    /// Returns whether there was one.
    pub fn end_selection(&mut self) -> bool {
        self.selection.take().is_some()
    }

    pub fn has_a_light(&self) -> bool {
        self.light.is_some()
    }

    pub fn set_light(&mut self, light: Option<Light>) {
        self.light = light;
    }

    pub fn toggle_light(&mut self, light: Light) {
        self.light = if self.light == Some(light) { None } else { Some(light) };
    }

    pub fn awaits_a_digit(&self) -> bool {
        self.prefix.is_some()
    }

    pub fn set_prefix(&mut self, prefix: Prefix) {
        self.prefix = Some(prefix);
    }

    pub fn take_prefix(&mut self) -> Option<Prefix> {
        self.prefix.take()
    }

    pub fn erase(&self, game: &mut Game) -> Result<(), Refusal> {
        match self.selection {
            Some(selection) => game.erase_in(selection.cells),
            None => game.erase(),
        }
    }

    pub fn switch_role(&self, game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
        let cells = match self.selection {
            Some(selection) => game.switch_roles(selection.cells)?,
            None => game.switch_role()?,
        };
        let are_clues = cells.is_subset(game.board().clues().filled());
        desk.say(match (cells.single(), are_clues) {
            (Some(cell), true) => format!("{cell} is a clue now."),
            (Some(cell), false) => format!("{cell} is an entry now."),
            (None, true) => format!("{} digits are clues now.", cells.len()),
            (None, false) => format!("{} digits are entries now.", cells.len()),
        });
        Ok(())
    }

    /// While a digit is lit, it is that digit's notes that are painted.
    pub fn paint(&self, game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
        let note = if let Some(Light::Digit(digit)) = self.light { Some(digit) } else { None };
        let colour = game.paint(self.chosen_cells(game), note)?;
        let name = words::capitalised(colour.map_or("bare", |colour| colour.name()));
        desk.say(format!("{name}. {} for the next colour.", desk.keys().press(Action::Paint)));
        Ok(())
    }

    /// Lights what the player has asked for, or else what goes with the cursor.
    pub fn light<'a>(&self, mut scene: Scene<'a>, cursor: Cell, settings: &Settings) -> Scene<'a> {
        if settings.is_on(Switch::HighlightHouses) && !self.is_selecting() {
            scene.lit = scene.board.rules().peers(cursor);
        }
        match self.light {
            Some(Light::Digit(digit)) => scene.lit_digit = Some(digit),
            Some(Light::Pairs) => {
                let has_two = |cell: &Cell| scene.board.note_set(*cell).len() == 2;
                scene.pairs = Cell::ALL.into_iter().filter(has_two).collect();
            }
            None if settings.is_on(Switch::HighlightDigits) => {
                scene.lit_digit = scene.board.digits().get(cursor);
            }
            None => {}
        }
        scene
    }

    pub fn prefix_lines(&self) -> Vec<Line> {
        let text = match self.prefix {
            Some(Prefix::Pen) => "The next digit is in pen.",
            Some(Prefix::Note) => "The next digit is a note.",
            Some(Prefix::Light) => "Light which digit? 0 is none.",
            None => return Vec::new(),
        };
        vec![Tone::Heading.line(text)]
    }

    /// One for each tool that is in use.
    pub fn paragraphs(&self, game: &Game, keys: &KeyNames) -> Vec<Vec<Line>> {
        let mut paragraphs = Vec::new();
        if let Some(selection) = self.selection {
            let cells = words::counted(selection.cells.len(), "cell", "cells");
            let mut lines = vec![Tone::Plain.line(format!("{cells} selected"))];
            if game.mode().is_solving() {
                lines.push(keys.line(Action::Digit, "toggle a note"));
            }
            if selection.follows_the_cursor {
                lines.push(keys.line(Action::NextRow, "skips a cell"));
            }
            paragraphs.push(lines);
        }
        paragraphs.extend(self.light.map(|light| match light {
            Light::Digit(digit) => vec![
                Tone::Plain.line(format!("{digit} is lit")),
                keys.line(Action::Paint, "paints its notes"),
            ],
            Light::Pairs if !game.board().has_notes() => vec![
                Tone::Plain.line("No cell has two notes to light."),
                keys.line(Action::FillNotes, "fills in the notes"),
            ],
            Light::Pairs => vec![Tone::Plain.line("Cells with two notes are lit")],
        }));
        paragraphs
    }
}
