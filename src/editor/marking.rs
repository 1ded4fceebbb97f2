//! Selections, paint and lights: what a solver uses to think with.

use super::action::Action;
use super::command::Command;
use super::sitting::{Light, Selection};
use super::state::Editor;
use crate::board::{Cell, CellSet, Digit, words};
use crate::game::Game;

impl Editor {
    /// The selection, or else the cell under the cursor.
    pub(super) fn chosen_cells(&self) -> CellSet {
        self.sitting.selection.map_or(CellSet::only(self.game().cursor()), |it| it.cells)
    }

    /// Whether the command would work on a selection from which every cell has been left out.
    pub(super) fn lacks_cells_for(&self, command: &Command) -> bool {
        use Action::*;
        self.chosen_cells().is_empty()
            && match command {
                Command::Digit(_) | Command::Do(Blank | Backspace) => {
                    self.game().mode().is_solving()
                }
                _ => matches!(command, Command::Do(Erase | Paint | Reveal | SwitchRole)),
            }
    }

    /// A move of the cursor extends a selection that follows it, and ends any other.
    pub(super) fn move_cursor(&mut self, to: Cell) {
        match self.sitting.selection.take_if(|it| !it.follows_the_cursor) {
            None if self.sitting.selection.is_some() => self.select_to(to),
            _ => self.sitting.game.move_to(to),
        }
    }

    pub(super) fn select_to(&mut self, cell: Cell) {
        let start = Selection::of(self.game().cursor());
        self.sitting.selection.get_or_insert(start).cells.insert(cell);
        self.sitting.game.move_to(cell);
    }

    pub(super) fn toggle_selecting(&mut self) {
        self.sitting.selection = match self.sitting.selection {
            Some(Selection { follows_the_cursor: true, .. }) => None,
            _ => {
                Some(Selection { follows_the_cursor: true, ..Selection::of(self.game().cursor()) })
            }
        };
    }

    /// Leaves the cursor's cell out of the selection, or puts it back.
    pub(super) fn toggle_selected_cell(&mut self) {
        let cursor = CellSet::only(self.game().cursor());
        if let Some(Selection { cells, .. }) = &mut self.sitting.selection {
            *cells = if cursor.is_subset(*cells) { *cells - cursor } else { *cells | cursor };
        }
    }

    pub(super) fn toggle_note(&mut self, digit: Digit) {
        let cells = self.chosen_cells();
        self.attempt(|game| game.toggle_note(cells, digit));
    }

    pub(super) fn erase(&mut self) {
        match self.sitting.selection {
            Some(Selection { cells, .. }) => self.attempt(|game| game.erase_in(cells)),
            None => self.attempt(Game::erase),
        };
    }

    pub(super) fn switch_role(&mut self) {
        let switched = match self.sitting.selection {
            Some(Selection { cells, .. }) => self.attempt(|game| game.switch_roles(cells)),
            None => self.attempt(Game::switch_role),
        };
        let Some(cells) = switched else { return };
        let are_clues = cells.is_subset(self.game().board().clues().filled());
        self.say(match (cells.single(), are_clues) {
            (Some(cell), true) => format!("{cell} is a clue now."),
            (Some(cell), false) => format!("{cell} is an entry now."),
            (None, true) => format!("{} digits are clues now.", cells.len()),
            (None, false) => format!("{} digits are entries now.", cells.len()),
        });
    }

    /// While a digit is lit, it is that digit's notes that are painted.
    pub(super) fn paint(&mut self) {
        let cells = self.chosen_cells();
        let note =
            if let Some(Light::Digit(digit)) = self.sitting.light { Some(digit) } else { None };
        // Paint changes nothing that a hint or a check has said.
        let inquiry = std::mem::take(&mut self.sitting.inquiry);
        let focus = self.sitting.focus;
        if let Some(colour) = self.attempt(|game| game.paint(cells, note)) {
            let colour = colour.map_or("bare", |colour| colour.name());
            self.say(format!(
                "{}. {} for the next colour.",
                words::capitalised(colour),
                self.keys.press(Action::Paint)
            ));
        }
        (self.sitting.inquiry, self.sitting.focus) = (inquiry, focus);
    }

    pub(super) fn toggle_light(&mut self, light: Light) {
        self.sitting.light = Some(light).filter(|&light| self.sitting.light != Some(light));
    }
}
