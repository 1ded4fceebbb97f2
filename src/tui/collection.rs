//! The boards of one file, paste or argument, read for the editor.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use crate::format::{ReadError, Reader, Record};

/// Read before anything is shown. The rest follow on another thread.
const FIRST_BOARDS: usize = 1_000;
/// About 90 MB of boards. Commands have no such limit.
const MOST_BOARDS: usize = 250_000;

type Boards = Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>;

/// At least one board.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// The file's name, if the boards come from one. The first part of a collection and the whole
    /// of it share this allocation, and know each other by it.
    name: Arc<Option<String>>,
    records: Vec<Record>,
    unreadable: usize,
    first_error: Option<String>,
    extent: Extent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Extent {
    #[default]
    Whole,
    /// More boards are on their way.
    Growing,
    Cut,
}

/// A collection whose first boards have been read.
pub struct Begun {
    pub first: Collection,
    rest: Boards,
}

impl fmt::Debug for Begun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.name.fmt(f)
    }
}

impl Begun {
    /// Fails only if there is no readable board at all.
    pub fn read(
        reader: Reader<impl Read + Send + 'static>,
        name: Option<String>,
    ) -> Result<Begun, String> {
        let first = Collection { name: Arc::new(name), ..Collection::default() };
        let mut begun = Begun { first, rest: Box::new(reader) };
        if begun.read_up_to(FIRST_BOARDS) {
            begun.first.extent = Extent::Growing;
        }
        if begun.first.records.is_empty() {
            return Err(begun.first.first_error.unwrap_or_else(|| "there is no board".to_owned()));
        }
        Ok(begun)
    }

    pub fn finish(mut self) -> Collection {
        let is_cut = self.read_up_to(MOST_BOARDS) && self.rest.next().is_some();
        Collection { extent: if is_cut { Extent::Cut } else { Extent::Whole }, ..self.first }
    }

    /// Returns whether it stopped before the end.
    fn read_up_to(&mut self, count: usize) -> bool {
        let boards = &mut self.first;
        while boards.records.len() < count && boards.unreadable < MOST_BOARDS {
            match self.rest.next() {
                Some(Ok(record)) => boards.records.push(record),
                Some(Err(error)) => {
                    boards.first_error.get_or_insert_with(|| error.to_string());
                    boards.unreadable += 1;
                }
                None => return false,
            }
        }
        true
    }
}

impl From<Collection> for Begun {
    fn from(whole: Collection) -> Begun {
        Begun { first: whole, rest: Box::new(std::iter::empty()) }
    }
}

impl Collection {
    pub fn of(name: &str, records: Vec<Record>) -> Collection {
        Collection { name: Arc::new(Some(name.to_owned())), records, ..Collection::default() }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn is_growing(&self) -> bool {
        self.extent == Extent::Growing
    }

    pub fn is_part_of(&self, whole: &Collection) -> bool {
        Arc::ptr_eq(&self.name, &whole.name)
    }

    /// What was left out, in words. Nothing is said until all has been read.
    pub fn shortfalls(&self) -> impl Iterator<Item = String> + use<> {
        let skipped = self.first_error.as_ref().filter(|_| !self.is_growing()).map(|error| {
            match self.unreadable {
                1 => format!("One board could not be read: {error}."),
                count => format!("{count} boards could not be read, first {error}."),
            }
        });
        let cut = (self.extent == Extent::Cut)
            .then(|| format!("Only the first {} boards are open.", self.records.len()));
        skipped.into_iter().chain(cut)
    }

    /// What the game of one of the boards is called.
    pub fn title(&self, index: usize) -> Option<String> {
        let numbered = |name: &str| {
            if self.records.len() > 1 { format!("{name} #{}", index + 1) } else { name.to_owned() }
        };
        self.records[index].title().map(str::to_owned).or_else(|| self.name().map(numbered))
    }
}
