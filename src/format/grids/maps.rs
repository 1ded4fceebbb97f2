//! A map of regions or of cages that comes with a grid. A board is held back while one may follow.

use std::collections::VecDeque;

use super::cells::Field;
use super::row::Row;
use super::small;
use crate::board::{Board, Cage, CellSet, Grid, Rules, Size};
use crate::format::apps::setting::groups;
use crate::format::{Outcome, Place, ReadError, Record, bail, error};

pub type Ready = VecDeque<Outcome>;

#[derive(Default)]
pub struct Maps {
    held: Option<Outcome>,
    /// A map of regions whose grid is yet to come.
    early: Option<Regions>,
    /// The cages of the held board, while some of them lack their sums.
    cages: Option<Cages>,
    /// Known once a grid has had a map. From then on, every board waits for one.
    maps_come_first: Option<bool>,
    has_had_a_board: bool,
}

pub struct Regions {
    pub line: usize,
    pub labels: Vec<u8>,
    /// What it is if it has no grid.
    pub alone: Outcome,
}

pub struct Cages {
    line: usize,
    size: Size,
    labelled: Vec<(u8, CellSet, Option<usize>)>,
}

impl Cages {
    pub fn of(line: usize, size: Size, labels: &[u8]) -> Cages {
        let labelled = groups(size, labels).into_iter().map(|(label, cells)| (label, cells, None));
        Cages { line, size, labelled: labelled.collect() }
    }

    /// Rows of numbers are a map of cages if they have patches of far more than nine.
    pub fn in_rows(rows: &[Row]) -> Option<Cages> {
        let label = |field: &Field| match field.number() {
            Some(number) => Some(number as u8),
            None => numbered(&field.text),
        };
        let is_whole = rows.len() == 9 && rows.iter().all(|row| row.fields.len() == 9);
        let fields = rows.iter().flat_map(|row| &row.fields);
        if !is_whole || fields.clone().all(|field| field.text.is_empty()) {
            return None;
        }
        let labels: Vec<u8> = fields.map(label).collect::<Option<_>>()?;
        let cages = Cages::of(rows[0].line, Size::Nine, &labels);
        let are_cages = cages.labelled.iter().all(|(_, cells, _)| cells.len() <= 9);
        (are_cages && cages.labelled.len() > 12 && 4 * likeness(9, &labels) >= 81).then_some(cages)
    }
}

/// A cage's label is a letter, or a number below the first letter's code.
pub fn numbered(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&number| number < b'A')
}

fn name_of(label: u8) -> String {
    if label < b'A' { label.to_string() } else { format!("'{}'", char::from(label)) }
}

/// How many pairs of cells that share an edge have the same label.
pub fn likeness(side: usize, labels: &[u8]) -> usize {
    let across = labels.chunks(side).flat_map(|row| row.windows(2)).filter(|it| it[0] == it[1]);
    across.count() + labels.iter().zip(labels.iter().skip(side)).filter(|(a, b)| a == b).count()
}

/// Whether these are meant as regions, though one may be a cell out. Stripes are a validator's test.
pub fn are_regions(size: Size, labels: &[u8]) -> bool {
    let side = size.side();
    let is_region = |count: usize| side.abs_diff(count) <= side / 4;
    // Most boards fail here: a solution repeats nothing in a row, and a puzzle repeats its blank.
    let mut pairs = labels[..2 * side].chunks(side).flat_map(|row| row.windows(2));
    let Some(pair) = pairs.find(|pair| pair[0] == pair[1]) else { return false };
    let count = memchr::memchr_iter(pair[0], labels).count();
    if !is_region(count) || 2 * likeness(side, labels) < labels.len() {
        return false;
    }
    let mut counts = [0; 256];
    for &label in labels {
        counts[usize::from(label)] += 1;
    }
    let is_striped = labels[side..] == labels[..labels.len() - side]
        || labels.chunks(side).all(|row| row.iter().all(|&label| label == row[0]));
    counts.into_iter().filter(|&count| is_region(count)).count() == side && !is_striped
}

/// The labels of a map that has been read as a grid. One that counts from 0 has a region of blanks.
fn labels_in(size: Size, grid: &Grid) -> Option<Vec<u8>> {
    let labels = || Vec::from_iter(size.cells().iter().map(|cell| grid.values()[cell.index()]));
    (!grid.is_valid()).then(labels).filter(|labels| are_regions(size, labels))
}

fn with_labels(record: Record, line: usize, labels: &[u8]) -> Outcome {
    let rules = record.board().rules().with_labels(labels);
    Ok(record.under(rules.map_err(|why| error!("in this map, {why}").on_line(line))?))
}

/// A line of cells and of labels, in either order, with one character or none between them.
pub fn beside_its_cells(start: Place, text: &str) -> Option<Outcome> {
    let both = text.trim();
    let size = Size::with_cell_count(both.len() / 2)?;
    let (first, second) = (both.get(..both.len() / 2)?, both.get(both.len().div_ceil(2)..)?);
    let is_map = |labels: &str| {
        are_regions(size, labels.as_bytes()) && labels.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    let (cells, labels) = [(first, second), (second, first)].into_iter().find(|it| is_map(it.1))?;
    let record = small::of_size(start.within(text, cells), size, cells);
    Some(record.and_then(|record| with_labels(record, start.line, labels.as_bytes())))
}

/// A full grid after a puzzle on its line has been taken for its solution.
fn with_its_own_map(mut record: Record) -> Outcome {
    let (size, line) = (record.board().rules().size(), record.line());
    let Some(labels) = record.stated_solution().and_then(|grid| labels_in(size, grid)) else {
        return Ok(record);
    };
    record.forget_solution();
    with_labels(record, line, &labels)
}

impl Maps {
    pub fn is_idle(&self) -> bool {
        self.held.is_none() && self.early.is_none() && self.maps_come_first.is_none()
    }

    pub fn awaits_sums(&self) -> bool {
        self.cages.is_some()
    }

    /// Takes the next board, which may itself be a map.
    pub fn pass(&mut self, outcome: Outcome, may_wait: bool, ready: &mut Ready) {
        if let Ok(record) = &outcome
            && let Some(labels) = self.map_in(record.board())
        {
            let doubt = "this looks like a map of regions, but there is no grid for it".to_owned();
            let (line, alone) = (record.line(), outcome.map(|record| record.with_warning(doubt)));
            return self.regions(Regions { line, labels, alone }, ready);
        }
        self.release(ready);
        let mut outcome = outcome.and_then(with_its_own_map);
        if let Some(Regions { line, labels, .. }) = self.early.take() {
            outcome = outcome.and_then(|record| with_labels(record, line, &labels));
            self.maps_come_first = Some(true);
        }
        self.has_had_a_board = true;
        if may_wait || self.maps_come_first.is_some() {
            self.held = Some(outcome);
        } else {
            ready.push_back(outcome);
        }
    }

    /// A map of the usual boxes is more likely a test of a validator, unless there are other maps.
    fn map_in(&self, board: &Board) -> Option<Vec<u8>> {
        let size = board.rules().size();
        let labels = labels_in(size, board.digits())?;
        let are_boxes = Rules::of_size(size).with_labels(&labels).is_ok_and(|it| !it.has_regions());
        let states_rules = !board.rules().is_plain();
        (!states_rules && (!are_boxes || self.maps_come_first.is_some())).then_some(labels)
    }

    pub fn regions(&mut self, map: Regions, ready: &mut Ready) {
        let lacks_regions =
            |held: &mut Outcome| !held.as_ref().is_ok_and(|it| it.board().rules().has_regions());
        if self.maps_come_first.unwrap_or(!self.has_had_a_board) {
            self.finish(ready);
            self.early = Some(map);
        } else if let Some(held) = self.held.take_if(lacks_regions) {
            self.held = Some(held.and_then(|record| with_labels(record, map.line, &map.labels)));
            self.maps_come_first = Some(false);
        } else {
            self.release(ready);
            ready.push_back(map.alone);
        }
    }

    /// Starts a killer without clues, unless the board that is held may be the one.
    fn expect_cages(&mut self, line: usize, size: Size, is_whole_map: bool, ready: &mut Ready) {
        let has_cages = matches!(&self.held, Some(Ok(held)) if held.board().rules().has_cages());
        if self.held.is_none() || self.cages.is_some() || (has_cages && is_whole_map) {
            let blank = Board::default().under(Rules::of_size(size));
            self.pass(Ok(Record::at(line, blank)), true, ready);
        }
        self.maps_come_first.get_or_insert(false);
    }

    pub fn cage_map(&mut self, cages: Cages, ready: &mut Ready) {
        self.expect_cages(cages.line, cages.size, true, ready);
        self.cages = Some(cages);
    }

    /// Takes some of the sums of the last map's cages.
    pub fn sums(&mut self, sums: &[(Place, u8, usize)]) {
        let Some(mut map) = self.cages.take() else { return };
        for &(place, label, sum) in sums {
            let name = name_of(label);
            match map.labelled.iter_mut().find(|cage| cage.0 == label) {
                Some((.., unknown @ None)) => *unknown = Some(sum),
                Some(_) => return self.spoil(error!(place, "cage {name} has two sums")),
                None => return self.spoil(error!(place, "the map has no cage {name}")),
            }
        }
        if map.labelled.iter().any(|(.., sum)| sum.is_none()) {
            self.cages = Some(map);
            return;
        }
        self.change(map.line, |rules| {
            if rules.size() != map.size {
                bail!("this map is {}, but the grid before it is {}", map.size, rules.size());
            }
            let cages = map.labelled.iter().filter_map(|&(_, cells, sum)| Cage::new(cells, sum));
            Ok(rules.with_cages(cages.collect())?)
        });
    }

    pub fn add_cage(&mut self, line: usize, cage: Cage, ready: &mut Ready) {
        self.expect_cages(line, Size::Nine, false, ready);
        self.change(line, |rules| Ok(rules.with_cages([rules.cages(), &[cage]].concat())?));
    }

    fn change(&mut self, line: usize, change: impl FnOnce(&Rules) -> Result<Rules, ReadError>) {
        self.held = self.held.take().map(|held| {
            let record = held?;
            let rules = change(record.board().rules()).map_err(|error| error.on_line(line))?;
            Ok(record.under(rules))
        });
    }

    /// The board whose map is faulty must not pass for a classic one.
    pub fn spoil(&mut self, error: ReadError) {
        if !matches!(self.held, Some(Err(_))) {
            self.held = Some(Err(error));
        }
    }

    /// Gives out the board that is held.
    pub fn release(&mut self, ready: &mut Ready) {
        if let Some(Cages { line, labelled, .. }) = self.cages.take() {
            let lacking = Vec::from_iter(labelled.iter().filter(|(.., sum)| sum.is_none()));
            let error = if lacking.len() == labelled.len() {
                error!("this map has no regions of equal size, and no sums such as a=12 b=7")
            } else {
                error!("cage {} of this map has no sum", name_of(lacking[0].0))
            };
            self.spoil(error.on_line(line));
        }
        ready.extend(self.held.take());
    }

    pub fn finish(&mut self, ready: &mut Ready) {
        self.release(ready);
        ready.extend(self.early.take().map(|map| map.alone));
    }
}
