//! Grouping rows into grids, so that a missing or extra row spoils only its own board.

use std::{collections::BTreeSet, mem::take};

use super::cells::{Field, Mark, NOTHING};
use super::row::{EMPTY_LINE, RULE, Row, Style};
use super::short::{self, Stretch};
use super::spaces::{self, EmptyLines};
use super::{side_by_side, small, table};
use crate::format::Line;

/// How many rows gather before the grids among them that are surely whole are given out.
const BATCH_ROWS: usize = 900;
/// The most that are held back while it is unclear where each of them begins.
pub const MAX_GRIDS: usize = 5000;
const MAX_ROWS: usize = 9 * MAX_GRIDS;
const MAX_GAP: usize = 10 * EMPTY_LINE;

/// The rows read since the last line of anything else.
#[derive(Default)]
pub struct Stack {
    rows: Vec<Row>,
    empty_lines: EmptyLines,
    /// How many of the rows are beyond doubt.
    sure: usize,
    /// How many were left over from the last batch.
    left_over: usize,
    /// The gap since the last row, and whether the last rule was the bottom of HoDoKu's frame.
    gap: usize,
    is_hodokus: bool,
    /// How many of the last rows are equally wide.
    alike: usize,
    /// Whether there are enough short rows together to be a small grid or a list of clues.
    has_short: bool,
}

impl Stack {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The style of a grid that the next line should continue.
    pub fn unfinished(&self) -> Option<Style> {
        let is_whole = match self.small_side().filter(|_| self.has_short) {
            Some(side) => self.alike.is_multiple_of(side),
            None => self.rows.len().is_multiple_of(9) || self.sure.is_multiple_of(9),
        };
        self.rows.last().filter(|_| !is_whole && self.gap <= RULE).map(|row| row.style)
    }

    pub fn last_nine(&self) -> &[Row] {
        &self.rows[self.rows.len().saturating_sub(9)..]
    }

    /// Whether the last rows look like clues, each a row, a column and a digit.
    pub fn is_listing(&self) -> bool {
        self.alike >= 3 && self.rows.last().is_some_and(|row| row.fields.len() == 3)
    }

    /// The width of the last row, if it is that of a small grid.
    fn small_side(&self) -> Option<usize> {
        let width = self.rows.last()?.fields.len();
        short::rows_needed(width).filter(|&rows| rows == width)
    }

    pub fn rule(&mut self, text: &str) {
        self.is_hodokus = text.trim_start().starts_with("'-");
        self.gap = MAX_GAP.min(self.gap + RULE);
    }

    /// Notes an empty line. True if it ends a grid, so that there is no need to wait for more.
    pub fn empty_line(&mut self, line: &Line<'_>) -> bool {
        if self.rows.is_empty() && !self.empty_lines.contains_key(&(line.number - 1)) {
            self.empty_lines.clear();
        }
        self.empty_lines.insert(line.number, line.text.len());
        self.gap = MAX_GAP.min(self.gap + EMPTY_LINE);
        let is_whole = match self.small_side() {
            Some(side) if self.alike == side => small::size_of_rows(&self.rows).is_some(),
            _ => self.sure == 9 && self.rows.len() == 9,
        };
        is_whole && self.gap > widest_gap(&self.rows) + RULE
    }

    /// Whether the grid is drawn as by HoDoKu or Simple Sudoku, which add more of its game.
    pub fn may_go_on(&self) -> bool {
        let has_x = |row: &Row| row.fields.iter().any(|field| field.mark == Mark::Blank('X'));
        let is_framed = |row: &Row| row.style != Style::Text { bars: 0 };
        self.is_hodokus
            || self.rows.iter().any(|row| row.is_packed && (is_framed(row) || has_x(row)))
    }

    /// Adds a row, and returns any grids that it shows to be over.
    pub fn push(&mut self, mut row: Row) -> Vec<Vec<Row>> {
        let kind = |row: &Row| std::mem::discriminant(&row.style);
        let changes_kind = self.rows.last().is_some_and(|last| kind(last) != kind(&row));
        let (width, mut done) = (row.fields.len(), Vec::new());
        if width == 9 && row.doubtful_blank() == Some('-') && self.small_side() == Some(4) {
            // A 4×4 grid is often nine columns wide.
            self.rule("");
            return done;
        } else if changes_kind && self.rows.len().is_multiple_of(9) {
            done = self.finish();
        } else if self.has_short {
            if self.rows.len() >= MAX_ROWS && (self.gap > RULE || !self.is_listing()) {
                done = self.finish();
            }
        } else if self.rows.len() >= (2 * self.left_over).clamp(BATCH_ROWS, MAX_ROWS) {
            let mut rows = tidied(take(&mut self.rows), &take(&mut self.empty_lines), false);
            self.rows = rows.split_off(last_sure_start(&rows));
            self.sure = self.rows.iter().filter(|row| is_sure(row)).count();
            self.left_over = self.rows.len();
            done = grids(rows);
        }
        row.gap = take(&mut self.gap);
        self.sure += usize::from(is_sure(&row));
        let is_alike = self.rows.last().is_some_and(|last| last.fields.len() == width);
        self.alike = if is_alike { self.alike + 1 } else { 1 };
        self.has_short |= short::rows_needed(width).is_some_and(|needed| self.alike >= needed);
        self.rows.push(row);
        done
    }

    /// Every grid held, whole or not.
    pub fn finish(&mut self) -> Vec<Vec<Row>> {
        let Stack { rows, empty_lines, .. } = take(self);
        let mut found = Vec::new();
        for stretch in short::split(rows) {
            match stretch {
                Stretch::Board(rows) => found.push(rows),
                Stretch::Other(rows) => found.extend(grids(tidied(rows, &empty_lines, true))),
            }
        }
        found
    }
}

fn tidied(rows: Vec<Row>, empty_lines: &EmptyLines, is_complete: bool) -> Vec<Row> {
    without_decoration(spaces::with_blanks(rows, empty_lines), is_complete)
}

fn grids(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut grids = Vec::new();
    cut(rows, &mut grids);
    grids.retain(|rows| !table::is_decoration(rows));
    grids.into_iter().flat_map(side_by_side::split).collect()
}

fn is_sure(row: &Row) -> bool {
    !row.is_slight && row.doubtful_blank().is_none()
}

/// Turns the counts, rules and margins that were taken for rows into gaps.
fn without_decoration(mut rows: Vec<Row>, is_complete: bool) -> Vec<Row> {
    // A date or a seed above a grid may have any length but a row's.
    if let [first, below @ ..] = &mut rows[..]
        && below.len() == 9
        && first.fields.len() != below[0].fields.len()
        && first.is_packed
    {
        let is_figure = |field: &Field| matches!(field.mark, Mark::Digit(_) | Mark::Blank('0'));
        first.is_slight |= first.fields.iter().all(is_figure);
    }
    if rows.iter().all(is_sure) || table::needs_short_rows(&rows) {
        return rows;
    }
    let fields = rows.iter().filter(|row| is_sure(row)).flat_map(|row| &row.fields);
    let blanks: BTreeSet<char> = fields.filter_map(Field::blank_symbol).collect();
    let has_visible_blanks = blanks.iter().any(|symbol| !matches!(*symbol, ' ' | NOTHING));
    let are_margins = has_visible_blanks || empty_rows_divide_grids(&rows, is_complete);
    let is_empty_board = rows.len() == 9 && !rows.iter().any(is_sure);

    // A count or a number stands after whole grids, or before them.
    let rows_after = |at: usize| rows[at + 1..].iter().take_while(|row| !row.is_slight).count();
    let heads_grids =
        |at: usize| rows[at].is_slight && matches!(rows_after(at), n @ 9.. if n % 9 == 0);
    let heads_grids: Vec<bool> = (0..rows.len()).map(heads_grids).collect();

    let (mut kept, mut gap) = (Vec::new(), 0);
    for (mut row, heads_grids) in rows.into_iter().zip(heads_grids) {
        let as_gap = match row.doubtful_blank() {
            Some(' ' | NOTHING) => are_margins.then_some(EMPTY_LINE),
            Some(symbol) => (!blanks.contains(&symbol) && !is_empty_board).then_some(RULE),
            None if heads_grids => Some(MAX_GAP),
            None => (row.is_slight && kept.len().is_multiple_of(9)).then_some(MAX_GAP),
        };
        gap = MAX_GAP.min(gap + row.gap + as_gap.unwrap_or(0));
        if as_gap.is_none() {
            row.gap = take(&mut gap);
            kept.push(row);
        }
    }
    kept
}

/// Whether a spreadsheet's empty rows all lie between whole grids, rather than in them.
fn empty_rows_divide_grids(rows: &[Row], is_complete: bool) -> bool {
    let mut stretches: Vec<&[Row]> = rows.chunk_by(|a, b| a.is_empty() == b.is_empty()).collect();
    if !is_complete {
        stretches.pop();
    }
    let could_all_be_rows = rows.len().is_multiple_of(9);
    (is_complete || stretches.len() > 2)
        && stretches.iter().all(|stretch| {
            if stretch[0].is_empty() {
                !could_all_be_rows || stretch.len() <= 3
            } else {
                let below_title = &stretch[usize::from(stretch[0].is_slight)..];
                is_complete && below_title.len().is_multiple_of(9)
                    || table::is_one_grid(below_title)
            }
        })
}

/// The widest gap between the rows. Rules that only mark off bands do not count.
fn widest_gap(rows: &[Row]) -> usize {
    let gaps = || rows.iter().map(|row| row.gap).enumerate().skip(1);
    let widest = gaps().map(|(_, gap)| gap).max().unwrap_or(0);
    if widest == RULE && gaps().all(|(at, gap)| gap == 0 || at % 3 == 0) { 0 } else { widest }
}

/// Where the last grid starts that a gap sets off. With none, the rows wait, up to their limit.
fn last_sure_start(rows: &[Row]) -> usize {
    let widest = widest_gap(rows);
    let starts: Vec<usize> = (1..rows.len()).filter(|&at| rows[at].gap == widest).collect();
    match starts.last() {
        // Gaps that come more often lie between bands or rows too.
        Some(&at) if widest > 0 && 7 * starts.len() <= rows.len() && 2 * at > rows.len() => at,
        _ if rows.len() >= MAX_ROWS => MAX_ROWS,
        _ => 0,
    }
}

/// Cuts at the widest gaps first, and never joins rows across a gap unless they add up.
fn cut(rows: Vec<Row>, grids: &mut Vec<Vec<Row>>) {
    if rows.is_empty() {
        return;
    }
    let mut widest = widest_gap(&rows);
    if widest == 0 && !rows.len().is_multiple_of(9) {
        widest = short::widest_gap(&rows);
    }
    if table::is_one_grid(&rows) || widest == 0 {
        return in_nines(rows, grids);
    }
    let mut short = Vec::new();
    for piece in short::pieces(rows, &|_, row| row.gap < widest) {
        if piece.len() < 9 {
            short.push(piece);
        } else {
            join(take(&mut short), grids);
            cut(piece, grids);
        }
    }
    join(short, grids);
}

/// Makes grids of neighbouring pieces that are each too short: bands, or double-spaced rows.
fn join(pieces: Vec<Vec<Row>>, grids: &mut Vec<Vec<Row>>) {
    let (mut total, mut straddles) = (0, false);
    for piece in &pieces {
        // Grids whose bands have empty lines between them may have less between each other.
        let is_two_bands = (total % 9, piece.len()) == (6, 6);
        straddles |= !is_two_bands && piece.get(9 - total % 9).is_some_and(|next| next.gap == 0);
        total += piece.len();
    }
    if pieces.iter().any(|piece| piece.len() >= 7) && (straddles || total % 9 != 0) {
        grids.extend(pieces);
    } else if straddles {
        grids.push(pieces.concat());
    } else {
        in_nines(pieces.into_iter().flatten().collect(), grids);
    }
}

/// Rows that do not come to whole grids stay together, since any one of them may be the odd one.
fn in_nines(rows: Vec<Row>, grids: &mut Vec<Vec<Row>>) {
    let size = if rows.len().is_multiple_of(9) { 9 } else { rows.len() };
    let mut rows = rows.into_iter();
    while rows.len() > 0 {
        grids.push(rows.by_ref().take(size).collect());
    }
}
