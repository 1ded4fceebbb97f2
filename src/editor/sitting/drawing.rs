//! The two modes for drawing: what the keys and the mouse do there, and what there is to see.

use super::cage;
use crate::board::{Board, Cage, Cell, CellSet, Digit, Grid, Rules, words};
use crate::editor::action::{Action, KeyNames};
use crate::editor::command::Command;
use crate::editor::desk::Desk;
use crate::editor::outline::Outline;
use crate::editor::panel::{Line, Tone};
use crate::editor::request::{Choice, Choices, Request};
use crate::editor::scene::Scene;
use crate::game::{Game, Mode, Refusal};

/// After a skipped key, every region below is wrong.
const MOST_FAULTS: usize = 3;

#[derive(Default)]
pub struct Drawing {
    /// Whether the arrows only move, although the cursor is in no cage.
    is_pen_lifted: bool,
}

/// Which of the two the board calls for. If that is open, it asks.
pub fn choose_mode(game: &Game, desk: &mut Desk) -> Option<Mode> {
    match (game.rules().has_regions(), game.rules().has_cages()) {
        _ if game.state().sketch.regions.is_some() => Some(Mode::Regions),
        (true, false) => Some(Mode::Regions),
        (false, true) => Some(Mode::Cages),
        _ => {
            let items = vec![
                Choice::new("Cages", "A killer's, with their sums.", Command::Draw(Mode::Cages)),
                Choice::new("Regions", "A jigsaw's, for the boxes.", Command::Draw(Mode::Regions)),
            ];
            desk.ask(Request::Choose(Choices::new("Draw", items)));
            None
        }
    }
}

impl Drawing {
    pub fn act(&mut self, action: Action, game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
        use Action::*;
        let is_of_cages = game.mode() == Mode::Cages;
        match action {
            Left => self.step((0, -1), game)?,
            Down => self.step((1, 0), game)?,
            Up => self.step((-1, 0), game)?,
            Right => self.step((0, 1), game)?,
            SelectLeft => draw_by((0, -1), game)?,
            SelectDown => draw_by((1, 0), game)?,
            SelectUp => draw_by((-1, 0), game)?,
            SelectRight => draw_by((0, 1), game)?,
            Blank | CopyBlank => self.type_key(None, game, desk)?,
            Backspace if game.has_just_drawn() => {
                self.is_pen_lifted = false;
                game.undo()?;
            }
            Backspace | Erase if is_of_cages => self.erase_cage(game, desk)?,
            Backspace | Erase => game.number_cells(CellSet::only(game.cursor()), None),
            NextRow if is_of_cages => self.end_cage(game, desk)?,
            NextRow => expect_a_new_row(game, desk),
            Select if is_of_cages => {
                self.is_pen_lifted = self.is_pen_down(game);
                game.drop_stroke();
            }
            SwitchMode | Draw => game.end_drawing(),
            _ => return Err(Refusal::OnlyWhileSolving),
        }
        Ok(())
    }

    pub fn type_key(
        &mut self,
        key: Option<Digit>,
        game: &mut Game,
        desk: &mut Desk,
    ) -> Result<(), Refusal> {
        if game.mode() == Mode::Regions {
            game.type_key(key)?;
            if !game.mode().is_drawing() {
                desk.say("Those are the usual boxes.");
            }
        } else if let Some(cage) = game.type_sum(key)? {
            self.is_pen_lifted = false;
            // The paper has the sum in a cage's first cell, so it may well be typed first.
            if let Some(cell) = cage.cells().single() {
                desk.say(format!("{cell} is a cage by itself. A sum comes after its cells."));
            }
            warn_of_pieces(cage, desk);
        }
        Ok(())
    }

    /// A click outside the cage that is being drawn ends it, so that the sums can all come later.
    pub fn click(&mut self, cell: Cell, game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
        if game.mode() == Mode::Cages && !game.state().sketch.stroke.contains(cell) {
            self.end_cage(game, desk)?;
        }
        game.move_to(cell);
        Ok(())
    }

    fn is_pen_down(&self, game: &Game) -> bool {
        let is_free = !self.is_pen_lifted && game.uncaged_cells().contains(game.cursor());
        game.mode() == Mode::Cages && (is_free || !game.state().sketch.stroke.is_empty())
    }

    fn step(&mut self, by: (isize, isize), game: &mut Game) -> Result<(), Refusal> {
        if self.is_pen_down(game) {
            return draw_by(by, game);
        }
        self.is_pen_lifted = true;
        game.move_to(game.cell_by(by.0, by.1));
        Ok(())
    }

    fn end_cage(&mut self, game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
        self.is_pen_lifted = false;
        if let Some(cage) = game.end_cage()? {
            warn_of_pieces(cage, desk);
        }
        Ok(())
    }

    fn erase_cage(&mut self, game: &mut Game, desk: &mut Desk) -> Result<(), Refusal> {
        if !game.drop_stroke() {
            let cage = game.remove_cage(game.cursor())?;
            desk.say_done(&format!("Took out {cage}."));
        }
        self.is_pen_lifted = false;
        Ok(())
    }

    pub fn scene(&self, game: &Game) -> Scene<'static> {
        let cursor = Some(game.cursor());
        if game.mode() == Mode::Regions {
            return Scene { cursor, ..map_scene(game) };
        }
        let (mut scene, sketch) = (Scene::of(game.state()), &game.state().sketch);
        let in_hand = match game.rules().cage_of(game.cursor()) {
            None if !self.is_pen_down(game) => CellSet::EMPTY,
            _ => game.cage_in_hand(),
        };
        let mut cages = game.rules().cages().to_vec();
        if self.is_pen_down(game) {
            cages.retain(|cage| (cage.cells() & in_hand).is_empty());
            cages.extend(Cage::new(in_hand, None));
        }
        scene.outline = Outline { cages: Some(cages), in_hand, tens: sketch.tens, ..scene.outline };
        Scene { cursor, selected: sketch.stroke, ..scene }
    }

    /// The keys that matter now. `is_proper` says that the puzzle has one solution.
    pub fn guidance(&self, game: &Game, is_proper: bool, keys: &KeyNames) -> Vec<Line> {
        let done =
            |what: &str| Tone::Heading.line(format!("{} {what}.", keys.press(Action::SwitchMode)));
        let sketch = &game.state().sketch;
        let mut lines = Vec::new();
        if is_proper && *sketch == Default::default() {
            lines.push(done(if game.board().is_full() {
                "for the verdict"
            } else {
                "to start playing"
            }));
        } else if game.mode() == Mode::Regions
            && sketch.regions.is_none()
            && game.rules().has_regions()
        {
            lines.push(done("to go on to the digits"));
        } else if cage::wrong_total(game).is_some() {
            lines.push(keys.line(Action::Check, "looks for the miscopied sum"));
        }
        if game.mode() == Mode::Regions {
            let last = game.rules().side();
            let how = format!("Give each region a number, 1 to {last}, and type them row by row.");
            lines.push(Tone::Plain.line(how));
            lines.push(Tone::Faint.line("Or drag the mouse over each region."));
        } else if self.is_pen_down(game) {
            lines.extend([
                Tone::Plain.line("Go over a cage with the arrows or the mouse, then type its sum."),
                keys.line(Action::NextRow, "ends a cage without a sum"),
                keys.line(Action::Select, "lifts the pen, to go elsewhere"),
            ]);
        } else if game.uncaged_cells().contains(game.cursor()) {
            lines.push(keys.line(Action::Select, "puts the pen down, to draw a cage"));
        } else {
            lines.push(Tone::Plain.line("Type a sum to change this cage's."));
            lines.push(keys.line(Action::Erase, "takes the cage out"));
        }
        lines
    }
}

/// The pen stops at the edge of the board.
fn draw_by(step: (isize, isize), game: &mut Game) -> Result<(), Refusal> {
    game.rules().size().cell_by(game.cursor(), step).map_or(Ok(()), |to| draw_to(to, game))
}

pub fn draw_to(cell: Cell, game: &mut Game) -> Result<(), Refusal> {
    if game.mode() == Mode::Cages {
        return game.extend_cage(cell);
    }
    game.extend_region(cell);
    Ok(())
}

fn warn_of_pieces(cage: Cage, desk: &mut Desk) {
    if !cage.cells().is_connected() {
        desk.warn(&format!("{cage} is in pieces"));
    }
}

/// Enter after each row shows a skipped or doubled key at once.
fn expect_a_new_row(game: &Game, desk: &mut Desk) {
    let cell = game.cursor();
    if cell.column() > 0 && !game.caret().is_past_the_end() {
        desk.warn(&format!("The row does not end here: the next key is for {cell}"));
    }
}

fn map_scene(game: &Game) -> Scene<'static> {
    let (map, rules) = (game.region_map(), game.rules());
    let blocks = rules.digits().iter().map(|number| map.cells_with(number)).collect();
    Scene {
        board: Board::with_entries(&Grid::EMPTY, &map).under(Rules::of_size(rules.size())),
        is_a_map: true,
        outline: Outline { blocks, ..Outline::default() },
        marked: game.region_faults().iter().flat_map(|fault| fault.cells()).collect(),
        ..Scene::default()
    }
}

/// How far the drawing has come, and what is wrong with it.
pub fn progress(game: &Game) -> Vec<Line> {
    let (rules, sketch) = (game.rules(), &game.state().sketch);
    let all = rules.size().cell_count();
    if game.mode() == Mode::Regions {
        let done = game.region_map().filled().len();
        let mut lines = vec![Tone::Faint.line(format!("{done} of {all} cells in regions"))];
        let faults = game.region_faults();
        lines.extend(faults.iter().take(MOST_FAULTS).map(|it| Tone::Warning.line(it.to_string())));
        return lines;
    }
    let done = all - game.uncaged_cells().len();
    let total: usize = rules.cages().iter().filter_map(|cage| cage.sum()).sum();
    let sums = format!("{total} of {}", rules.side() * rules.size().total());
    let mut lines = vec![Tone::Faint.line(format!("{done} of {all} cells in cages"))];
    lines.push(cage::wrong_total(game).unwrap_or(Line::fact("Sums", sums)));
    if let count @ 1.. = rules.cages().iter().filter(|cage| cage.sum().is_none()).count() {
        lines.push(Tone::Plain.line(words::counted(count, "cage has", "cages have") + " no sum."));
    }
    let (cells, tens) = (sketch.stroke.len(), sketch.tens.map(|it| usize::from(it.get())));
    let most = rules.size().sums_of(cells).map_or(0, |sums| *sums.end());
    if tens.is_some_and(|tens| 10 * tens > most) {
        lines.push(Tone::Warning.line(possible_sums(cells, rules) + "."));
    }
    lines
}

/// `2 cells make 3 to 17`.
pub fn possible_sums(cells: usize, rules: &Rules) -> String {
    let (least, most) = rules.size().sums_of(cells).map_or((0, 0), |sums| sums.into_inner());
    let make = words::counted(cells, "cell makes", "cells make");
    if least == most { format!("{make} {most}") } else { format!("{make} {least} to {most}") }
}

/// Outside the mode, the board has its old boxes, which must not pass for the new regions.
pub fn reminder(game: &Game, keys: &KeyNames) -> Vec<Line> {
    if game.state().sketch.regions.is_none() {
        return Vec::new();
    }
    vec![
        Tone::Warning.line("The half-drawn regions do not count yet."),
        keys.line(Action::Draw, "goes on with them"),
    ]
}
