//! Puts a reading together.

use super::doubts::{Misgivings, doubts, expected};
use super::habits::judge_by_habits;
use super::hand::Hand;
use super::handwriting::{are_written, by_print};
use super::repair::repair;
use super::styles::by_style;
use crate::board::words::counted;
use crate::board::{Board, Cell, CellSet, Content, Grid};
use crate::picture::cells::{Seen, Sheet, Sight, Symbol, read_notes};
use crate::picture::find::Ruling;
use crate::picture::geometry::Point;
use crate::picture::reading::Reading;
use crate::picture::stats::{median, quantile};
use crate::solve::{FEWEST_CLUES, count_solutions};

/// Log odds of handwriting under which a digit is surely printed.
const SURELY_PRINTED: f32 = -2.0;

pub fn settle(mut sheet: Sheet, ruling: Ruling) -> Reading {
    judge_by_habits(&mut sheet.cells);
    let cells = &sheet.cells[..];
    let (mut digits, mut noted) =
        (digits(cells), those(cells, |seen| seen.sight.symbol() == Symbol::Notes));
    let mut roles = by_print(cells, &digits);
    // A flat scan looks like a screenshot, and has handwriting.
    let entries = digits.filled() & !roles.clues;
    let is_screenshot =
        sheet.is_screenshot() && !are_written(cells, &digits, entries - repainted(cells, &digits));
    if is_screenshot && 5 * entries.len() < digits.filled().len().max(1) && !noted.is_empty() {
        noted |= lone_notes(cells, &digits);
        digits = digits.within(!noted);
        roles.clues &= !noted;
    }
    if is_screenshot || roles.clues == digits.filled() {
        roles = by_style(cells, &digits, is_screenshot).unwrap_or(roles);
    }
    let mut board = Board::default();
    for cell in Cell::ALL {
        let role = if roles.clues.contains(cell) { Content::Clue } else { Content::Entry };
        board.set_content(cell, digits.get(cell).map_or(Content::Empty, role));
    }

    let mut warnings = Vec::from_iter(variant(&sheet, ruling, &board).map(String::from));
    let mut repaired = CellSet::EMPTY;
    // A variant need not have one solution by the classic rules.
    if warnings.is_empty() {
        let printed = those(cells, |seen| seen.sight.by_hand < SURELY_PRINTED);
        let sure_clues = roles.clues - roles.unsure;
        let open = (printed - noted) & (sure_clues | !digits.filled());
        for (cell, digit) in repair(cells, &digits, roles.clues, open) {
            board.set_content(cell, digit.map_or(Content::Empty, Content::Clue));
            repaired.insert(cell);
        }
    }
    warnings.extend(add_notes(cells, noted, is_screenshot, &mut board));
    if !is_screenshot {
        read_as_one_hand(&mut sheet.cells, &mut board);
    }
    let doubts = doubts(&sheet.cells, &board, &Misgivings { roles: roles.unsure, repaired });
    let cells = sheet.cells.into_iter().map(|seen| seen.cutout.thumbnail).collect();
    Reading { board, doubts, cells, warnings }
}

/// Reads each handwritten digit again, beside the others.
fn read_as_one_hand(cells: &mut [Seen], board: &mut Board) {
    let entries = board.entries();
    let likely_written = board.digits().filled() & those(cells, |seen| seen.sight.by_hand > 0.0);
    let maybe_written = entries & those(cells, |seen| seen.sight.by_hand > SURELY_PRINTED);
    let written = likely_written | maybe_written;
    let sights: Vec<&Sight> = cells.iter().map(|seen| &seen.sight).collect();
    // A clue always agrees with the solution that it helped to make.
    let hand = Hand::of(&sights, written, &expected(board).within(entries));
    for cell in written.iter() {
        let sight = &mut cells[cell.index()].sight;
        let Some(which) = hand.read(cell) else { continue };
        sight.set_which_digit(which);
        let role = if entries.contains(cell) { Content::Entry } else { Content::Clue };
        board.set_content(cell, sight.digit().map_or(Content::Empty, role));
    }
}

/// Whether digits without lines are a Sudoku, and all of it, rather than a calendar or a table.
pub fn is_like_a_puzzle(sheet: &Sheet, ruling: Ruling) -> bool {
    let digits = digits(&sheet.cells);
    let least = if ruling == Ruling::Absent { 8 } else { 7 };
    let spans = |line: fn(Cell) -> usize| {
        let lines = || digits.filled().iter().map(line);
        lines().max().zip(lines().min()).is_some_and(|(last, first)| last - first >= least)
    };
    sheet.plain_digits() >= FEWEST_CLUES
        && digits.conflicts().len() <= 6
        && spans(Cell::row)
        && spans(Cell::column)
}

/// Whether its print breaks the rules more often than a misprint or a misreading would.
pub fn is_misprinted(sheet: &Sheet) -> bool {
    printed_digits(&sheet.cells).conflicts().len() >= 3
}

/// Whether its print, or all its digits, have one solution.
pub fn is_proper(sheet: &Sheet) -> bool {
    let readings = [printed_digits(&sheet.cells), digits(&sheet.cells)];
    readings.iter().any(|clues| count_solutions(clues, 2) == 1)
}

fn printed_digits(cells: &[Seen]) -> Grid {
    digits(cells).within(those(cells, |seen| seen.sight.by_hand < 0.0))
}

fn digits(cells: &[Seen]) -> Grid {
    let mut digits = Grid::EMPTY;
    for (cell, seen) in Cell::ALL.into_iter().zip(cells) {
        digits.set(cell, seen.sight.digit());
    }
    digits
}

fn those(cells: &[Seen], test: impl Fn(&Seen) -> bool) -> CellSet {
    Cell::ALL.into_iter().filter(|cell| test(&cells[cell.index()])).collect()
}

/// The digits that are light among dark ones, or dark among light: a highlight, and never a pen.
fn repainted(cells: &[Seen], digits: &Grid) -> CellSet {
    let dark = digits.filled() & those(cells, |seen| seen.look.is_dark());
    std::cmp::min_by_key(dark, digits.filled() - dark, |cells| cells.len())
}

/// Digits that are far smaller than the rest of a screen's, or out of line with them. A cell seen
/// alone cannot tell one large note from a small digit.
fn lone_notes(cells: &[Seen], digits: &Grid) -> CellSet {
    let looks = || digits.filled().iter().map(|cell| &cells[cell.index()].look);
    let height = quantile(looks().map(|look| look.height), 0.6);
    let centre =
        Point::new(median(looks().map(|l| l.centre.x)), median(looks().map(|l| l.centre.y)));
    let is_note = |Seen { look, .. }: &Seen| {
        look.height < 0.62 * height
            || look.height < 0.95 * height && (look.centre - centre).length() > 10.0
    };
    digits.filled() & those(cells, is_note)
}

fn variant(sheet: &Sheet, ruling: Ruling, board: &Board) -> Option<&'static str> {
    Some(match ruling {
        _ if sheet.has_cages() => "the grid seems to have a killer's cages, which are left out",
        Ruling::Irregular => {
            "the grid seems to have regions of other shapes, which are read as boxes"
        }
        Ruling::Embedded => "the grid seems to be part of a larger one, and the rest is left out",
        _ if board.clues().filled().len() < FEWEST_CLUES => {
            "the grid has too few clues for a classic Sudoku; any cages or other marks are left out"
        }
        Ruling::Full | Ruling::Sparse | Ruling::Absent => return None,
    })
}

/// Adds a screen's notes, and says so if any are left out.
fn add_notes(
    cells: &[Seen],
    noted: CellSet,
    is_screenshot: bool,
    board: &mut Board,
) -> Option<String> {
    // A smudge or the other side's print may look a little like notes, but never quite.
    if !is_screenshot && noted.iter().all(|cell| cells[cell.index()].sight.chance_of_notes() < 0.95)
    {
        return None;
    }
    let mut left_out = 0;
    for cell in noted.iter() {
        match is_screenshot.then(|| read_notes(&cells[cell.index()].cutout)).flatten() {
            Some(notes) => board.set_notes(cell, notes),
            None => left_out += 1,
        }
    }
    (left_out > 0)
        .then(|| format!("the notes in {} are left out", counted(left_out, "cell", "cells")))
}
