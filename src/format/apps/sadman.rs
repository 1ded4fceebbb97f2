//! The sections of SadMan's `.sdk`. Its grids are ordinary ones, and its `#` lines a caption.

use crate::board::{Board, Cell};
use crate::format::collect::Collector;
use crate::format::grids::{cells::digit_set, pending::Part};
use crate::format::{Line, Place, ReadError, bail, error, quoted};

/// Takes a section's name, or a line of a section that is no grid.
pub fn section(collector: &mut Collector, Line { number, text, .. }: &Line<'_>) -> bool {
    if let Some(part) = named(text.trim(), *number, &collector.game.part) {
        if part == Part::Puzzle {
            collector.end_grids()
        } else {
            collector.end_stack()
        }
        let game = &mut collector.game;
        game.end_part();
        if game.held.is_empty() && matches!(part, Part::State(_) | Part::PencilMarks(..)) {
            game.held.push(Err(error!("this section has no [Puzzle] before it").on_line(*number)));
        }
        game.part = part;
        return true;
    }
    let side = collector.game.side();
    match &mut collector.game.part {
        Part::PencilMarks(_, rows) if *rows < side && text.contains(',') => {
            let cells = &Cell::ALL[9 * *rows..][..side];
            *rows += 1;
            collector.game.update(|board| pencil_row(board, cells, Place::start_of(*number), text));
        }
        Part::Ignored(rows) if *rows < side && !text.starts_with(['#', '%']) && text.len() < 81 => {
            *rows += 1
        }
        _ => return false,
    }
    true
}

/// Outside a game in sections, an unknown name is a title.
fn named(text: &str, number: usize, current: &Part) -> Option<Part> {
    let has_sections = !matches!(current, Part::Grids | Part::Views | Part::Moves(_));
    Some(match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
        "puzzle" => Part::Puzzle,
        "state" => Part::State(number),
        "pencilmarks" => Part::PencilMarks(number, 0),
        "colours" | "colors" => Part::Ignored(0),
        name if has_sections && name.bytes().all(|b| b.is_ascii_alphabetic()) => Part::Ignored(0),
        _ => return None,
    })
}

fn pencil_row(board: &mut Board, row: &[Cell], start: Place, text: &str) -> Result<(), ReadError> {
    let count = text.split(',').count();
    if count != row.len() {
        bail!(start, "{count} lists of pencil marks instead of {}", row.len());
    }
    for (list, &cell) in text.split(',').map(str::trim).zip(row) {
        match digit_set(list).filter(|notes| notes.is_subset(board.rules().digits())) {
            Some(notes) => board.set_notes(cell, notes),
            None if list.is_empty() => {}
            None => bail!(start.within(text, list), "{} is not a list of notes", quoted(list)),
        }
    }
    Ok(())
}
