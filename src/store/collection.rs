//! The boards of one input, held in memory so that a player can choose among them.

use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};

use super::input::{Boards, Found, Input, with_its_slip};
use super::pdf::OnPage;
use crate::format::{Format, ReadError, Reader, Record};
use crate::picture::IsWanted;
use crate::samples::Sample;

/// This many boards are read before anything is shown. The rest follow in pages of the same size.
const PAGE: usize = 1_000;
/// Commands have no such limits.
const MOST_BOARDS: usize = 250_000;
const MOST_BYTES: usize = 48 << 20;

/// At least one board.
#[derive(Debug)]
pub struct Collection {
    name: Option<String>,
    first: Vec<Found>,
    rest: OnceLock<Rest>,
}

#[derive(Debug, Default)]
struct Rest {
    /// A line for each board, which takes a twentieth of the room of a [`Found`].
    pages: Vec<String>,
    count: usize,
    unreadable: usize,
    first_error: Option<String>,
    is_cut: bool,
}

/// The part of a long collection that is still to be read.
pub struct Remainder {
    collection: Arc<Collection>,
    records: Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>,
    rest: Rest,
}

impl Collection {
    /// Fails only if there is no readable board at all. The error does not name the input.
    pub fn read(
        input: Input,
        is_wanted: IsWanted<'_>,
        on_page: OnPage<'_>,
    ) -> Result<(Arc<Collection>, Option<Remainder>)> {
        let name = input.file_name.clone();
        let mut records = match input.read_reporting(is_wanted, on_page)? {
            Boards::Text(reader) => reader,
            Boards::Whole(boards) => return Ok((Collection::of_whole(name, boards)?, None)),
        };
        let (mut first, mut rest) = (Vec::new(), Rest::default());
        while first.len() < PAGE
            && let Some(record) = rest.next_readable(&mut records)
        {
            first.push(Found::from(&record));
        }
        if first.is_empty() {
            bail!(rest.why_none());
        }
        if first.len() < PAGE {
            return Ok((Arc::new(Collection { name, first, rest: rest.into() }), None));
        }
        let collection = Arc::new(Collection { name, first, rest: OnceLock::new() });
        Ok((collection.clone(), Some(Remainder { collection, records, rest })))
    }

    pub fn of(name: Option<String>, boards: Vec<Found>) -> Arc<Collection> {
        Arc::new(Collection { name, first: boards, rest: Rest::default().into() })
    }

    fn of_whole(
        name: Option<String>,
        boards: Vec<Result<Found, String>>,
    ) -> Result<Arc<Collection>> {
        let (mut first, mut rest) = (Vec::new(), Rest::default());
        for board in boards {
            match board {
                Ok(found) => first.push(found),
                Err(why) => rest.skip(|| why),
            }
        }
        if first.is_empty() {
            bail!(rest.why_none());
        }
        Ok(Arc::new(Collection { name, first, rest: rest.into() }))
    }

    pub fn of_samples() -> Arc<Collection> {
        let boards = Sample::ALL.iter().map(|sample| Found::from(&sample.record()));
        Collection::of(Some("Samples".to_owned()), boards.collect())
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn len(&self) -> usize {
        self.first.len() + self.rest.get().map_or(0, |rest| rest.count)
    }

    pub fn is_growing(&self) -> bool {
        self.rest.get().is_none()
    }

    pub fn get(&self, index: usize) -> Option<Found> {
        let Some(later) = index.checked_sub(self.first.len()) else {
            return self.first.get(index).cloned();
        };
        unpacked(self.rest.get()?.pages.get(later / PAGE)?.lines().nth(later % PAGE)?)
    }

    /// What the game of a board without a title of its own is called.
    pub fn title_for(&self, index: usize) -> Option<String> {
        let name = self.name()?;
        Some(if self.len() > 1 { format!("{name} #{}", index + 1) } else { name.to_owned() })
    }

    /// What was left out, in words. Nothing is said until all has been read.
    pub fn shortfalls(&self) -> Vec<String> {
        let Some(rest) = self.rest.get() else { return Vec::new() };
        let skipped = rest.first_error.as_ref().map(|error| match rest.unreadable {
            1 => format!("One board could not be read: {error}."),
            count => format!("{count} boards could not be read, first {error}."),
        });
        let cut = rest.is_cut.then(|| format!("Only the first {} boards are open.", self.len()));
        skipped.into_iter().chain(cut).collect()
    }
}

impl Rest {
    fn why_none(self) -> String {
        self.first_error.unwrap_or_else(|| "there is no board".to_owned())
    }

    fn skip(&mut self, why: impl FnOnce() -> String) {
        self.first_error.get_or_insert_with(why);
        self.unreadable += 1;
    }

    fn next_readable(
        &mut self,
        records: impl Iterator<Item = Result<Record, ReadError>>,
    ) -> Option<Record> {
        for record in records.take(MOST_BOARDS - self.unreadable) {
            match record {
                Ok(record) => return Some(record),
                Err(error) => self.skip(|| with_its_slip(&error)),
            }
        }
        self.is_cut = self.unreadable == MOST_BOARDS;
        None
    }
}

impl Remainder {
    /// Reads on to the end or the limit, unless nobody else holds the collection any more.
    pub fn finish(self) -> Arc<Collection> {
        let Remainder { collection, mut records, mut rest } = self;
        let (mut page, mut bytes) = (String::new(), 0);
        while Arc::strong_count(&collection) > 1
            && let Some(record) = rest.next_readable(&mut records)
        {
            if PAGE + rest.count == MOST_BOARDS || bytes + page.len() > MOST_BYTES {
                rest.is_cut = true;
                break;
            }
            page += &packed(&record);
            rest.count += 1;
            if rest.count.is_multiple_of(PAGE) {
                bytes += page.len();
                rest.pages.push(page.clone());
                page.clear();
            }
        }
        rest.pages.push(page);
        collection.rest.get_or_init(|| rest);
        collection
    }
}

/// Fields parted by tabs, which no title, comment, level or warning holds.
fn packed(record: &Record) -> String {
    let board = record.board();
    let is_bare = board.rules().is_classic() && !board.has_entries() && !board.has_notes();
    let format = if is_bare { Format::Line } else { Format::Json };
    let cells = format.write(&Record::new(board.clone(), None));
    let fields = [Some(cells.trim_end()), record.title(), record.comment(), record.level()]
        .map(Option::unwrap_or_default);
    let warnings = record.warnings().iter().map(|warning| warning.replace(['\t', '\n'], " "));
    fields.map(str::to_owned).into_iter().chain(warnings).collect::<Vec<_>>().join("\t") + "\n"
}

fn unpacked(line: &str) -> Option<Found> {
    let mut fields = line.split('\t');
    let record = Reader::new(fields.next()?.as_bytes()).with_any_rules().next()?.ok()?;
    let mut text = || fields.next().filter(|field| !field.is_empty()).map(str::to_owned);
    let (title, comment, level) = (text(), text(), text());
    let warnings = fields.map(str::to_owned).collect();
    Some(Found { comment, level, warnings, ..Found::new(record.board().clone().into(), title) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_or_grids_of_which_none_can_be_read_are_refused_for_the_first_cause() {
        for count in 1..=3 {
            let pages = (1..=count).map(|page| Err(format!("page {page}: no digits"))).collect();
            let refusal = Collection::of_whole(None, pages).err().unwrap();
            assert_eq!(refusal.to_string(), "page 1: no digits");
        }
    }
}
