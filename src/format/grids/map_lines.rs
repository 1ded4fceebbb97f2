//! The lines of a map whose labels are letters, and the lines that give cages their sums.

use std::mem;

use super::cells::{is_bar, is_cell_symbol};
use super::maps::{self, Cages, Regions};
use crate::board::{Cage, Cell, CellSet, Size};
use crate::format::collect::Collector;
use crate::format::{Line, Place, Places, ReadError, error, is_number, quoted};

/// Fewer rows than this, of equally many letters, are words.
const FEWEST_ROWS_OF_A_MAP: usize = 3;

/// The rows of letters so far. Until they look like a map they are titles too.
#[derive(Default)]
pub struct Letters {
    line: usize,
    side: usize,
    labels: Vec<u8>,
}

impl Letters {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    fn rows(&self) -> usize {
        self.labels.len().checked_div(self.side).unwrap_or(0)
    }

    fn are_like_a_map(&self) -> bool {
        // Sixteen letters may repeat that much by chance.
        let share = if self.side == 4 { 2 } else { 4 };
        self.rows() > 1 && share * maps::likeness(self.side, &self.labels) >= self.labels.len()
    }

    /// A title may be as long as a row, but has no label in common with the first.
    fn lead_to(&self, row: &[u8]) -> bool {
        let is_title = self.rows() == 1 && !self.labels.iter().zip(row).any(|(a, b)| a == b);
        self.side == row.len() && !is_title
    }
}

pub fn take(collector: &mut Collector, line: &Line<'_>) -> bool {
    let text = &*line.text;
    // A map of numbers is only known for one when its rows are over.
    if text.contains('=') && Cages::in_rows(collector.last_rows()).is_some() {
        collector.end_stack();
    }
    if collector.maps.awaits_sums()
        && let Some(sums) = sums(line.number, text)
    {
        collector.letters = Letters::default();
        collector.maps.sums(&sums);
        collector.note_a_map();
        return true;
    } else if !text.contains(|symbol: char| symbol.is_ascii_alphabetic()) {
        if text.contains(|symbol: char| symbol.is_ascii_digit()) {
            end(collector);
        }
        return false;
    } else if let Some(cage) = named_cage(text) {
        collector.end_grids();
        match cage {
            Ok(cage) => collector.maps.add_cage(line.number, cage, &mut collector.ready),
            Err(error) => collector.maps.spoil(error.on_line(line.number)),
        }
        collector.note_a_map();
        return true;
    }
    let Some((cells, labels)) = row(text, &collector.letters) else {
        end(collector);
        return false;
    };
    if !collector.letters.lead_to(&labels) {
        end(collector);
        collector.letters.line = line.number;
    }
    let is_grid_row = cells.is_some_and(|cells| collector.grid_row(&Line::new(line.number, cells)));
    // All of a map may be on one line.
    let whole = Size::with_cell_count(labels.len());
    collector.letters.side = whole.map_or(labels.len(), Size::side);
    collector.letters.labels.extend(labels);
    let is_map = collector.letters.are_like_a_map();
    if collector.letters.rows() == collector.letters.side {
        let letters = mem::take(&mut collector.letters);
        if is_map {
            whole_map(collector, letters);
        }
    }
    is_map || is_grid_row
}

/// Ends a map that lacks some of its rows.
pub fn end(collector: &mut Collector) {
    if collector.letters.is_empty() {
        return;
    }
    let letters = mem::take(&mut collector.letters);
    let (rows, side) = (letters.rows(), letters.side);
    if rows >= FEWEST_ROWS_OF_A_MAP && letters.are_like_a_map() {
        collector.end_grids();
        let error = error!("this map has {rows} whole rows instead of {side}");
        collector.maps.spoil(error.on_line(letters.line));
        collector.note_a_map();
    }
}

fn whole_map(collector: &mut Collector, Letters { line, side, labels }: Letters) {
    let size = Size::with_side(side).unwrap_or_default();
    collector.end_grids();
    if maps::are_regions(size, &labels) {
        let alone =
            Err(error!("this is a map of regions, but there is no grid for it").on_line(line));
        collector.maps.regions(Regions { line, labels, alone }, &mut collector.ready);
    } else {
        collector.maps.cage_map(Cages::of(line, size, &labels), &mut collector.ready);
    }
    collector.note_a_map();
}

/// A line's labels, and the row of cells that may stand before them.
fn row<'a>(text: &'a str, above: &Letters) -> Option<(Option<&'a str>, Vec<u8>)> {
    let is_gap = |symbol: char| " \t,;".contains(symbol) || is_bar(symbol);
    let labels = |text: &str| {
        let mut groups = text.split(is_gap).filter(|group| !group.is_empty());
        let first = groups.next()?;
        let letters = text.chars().filter(|&symbol| !is_gap(symbol));
        let letter = |symbol: char| symbol.is_ascii_alphabetic().then_some(symbol as u8);
        let labels: Vec<u8> = letters.map(letter).collect::<Option<_>>()?;
        Size::with_side(labels.len()).or(Size::with_cell_count(labels.len()))?;
        // One letter throughout is more likely a row of blanks.
        let is_varied = labels.iter().any(|label| *label != labels[0]);
        let is_even = groups.all(|group| group.len() == first.len());
        (is_even && (is_varied || above.lead_to(&labels))).then_some(labels)
    };
    let beside_cells = || {
        let (cells, rest) = text.trim_end().rsplit_once([' ', '\t'])?;
        let labels = labels(rest).filter(|it| it.len() == cells.trim().len() && it.len() <= 9)?;
        // "2024 June" is a title.
        let is_likely = above.lead_to(&labels)
            || labels.len() == 9
            || labels.windows(2).any(|it| it[0] == it[1]);
        (is_likely && cells.trim().chars().all(is_cell_symbol)).then_some((Some(cells), labels))
    };
    labels(text).map(|labels| (None, labels)).or_else(beside_cells)
}

/// `a=12 b=17`, or `a: 12, b: 17`.
fn sums(number: usize, text: &str) -> Option<Vec<(Place, u8, usize)>> {
    let words = text.split([' ', '\t', ',', ';', '=', ':']).filter(|word| !word.is_empty());
    let (words, mut places) = (Vec::from_iter(words), Places::new(text, Place::start_of(number)));
    let sum = |pair: &[&str]| {
        let label = match *pair[0].as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => letter,
            _ => maps::numbered(pair[0])?,
        };
        Some((places.of(pair[0]), label, pair.get(1)?.parse::<u8>().ok()?.into()))
    };
    words.chunks(2).map(sum).collect::<Option<Vec<_>>>().filter(|sums| !sums.is_empty())
}

/// `15=r1c1+r1c2`, either way round. `None` unless it is meant so: `r1c1=5` and `r1c1+r1c2=r1c3`
/// are steps in a solver's log.
fn named_cage(text: &str) -> Option<Result<Cage, ReadError>> {
    let (left, right) = text.split_once('=')?;
    let (left, right) = (left.trim(), right.trim());
    let (sum, names) = if is_number(left) {
        (left, right)
    } else if left.contains('+') && right.starts_with(char::is_numeric) && !right.contains(' ') {
        (right, left)
    } else {
        return None;
    };
    names.split(['+', ',', ' ']).find_map(Cell::from_name)?;
    let cells = names.split('+').map(|name| Cell::from_name(name.trim()));
    let cage = cells.collect::<Option<CellSet>>().zip(sum.parse::<u8>().ok());
    let cage = cage.and_then(|(cells, sum)| Cage::new(cells, Some(sum.into())));
    Some(cage.ok_or_else(|| error!("{} is not a cage such as 15=r1c1+r1c2", quoted(text))))
}
