//! The boards of one file, paste or argument, read for the editor.

use std::io::Read;

use crate::format::{ReadError, Reader, Record};

/// About 90 MB of boards. Commands have no such limit.
const MOST_BOARDS: usize = 250_000;

/// At least one board.
#[derive(Clone, Debug)]
pub struct Collection {
    /// The file's name, if the boards come from one.
    name: Option<String>,
    records: Vec<Record>,
    /// What was left out, in words.
    pub shortfall: Option<String>,
}

impl Collection {
    /// Fails only if there is no readable board at all.
    pub fn read(mut reader: Reader<impl Read>, name: Option<String>) -> Result<Collection, String> {
        let mut records = Vec::new();
        let mut first_error: Option<ReadError> = None;
        let mut errors = 0;
        for read in reader.by_ref().take(MOST_BOARDS) {
            match read {
                Ok(record) => records.push(record),
                Err(error) => {
                    first_error.get_or_insert(error);
                    errors += 1;
                }
            }
        }
        if records.is_empty() {
            return Err(first_error
                .map_or_else(|| "there is no board".to_owned(), |error| error.to_string()));
        }
        let skipped = first_error.map(|error| match errors {
            1 => format!("One board could not be read: {error}."),
            _ => format!("{errors} boards could not be read, first {error}."),
        });
        let cut = reader.next().map(|_| format!("Only the first {MOST_BOARDS} boards are open."));
        let shortfall =
            skipped.into_iter().chain(cut).reduce(|first, second| format!("{first} {second}"));
        Ok(Collection { name, records, shortfall })
    }

    pub fn of(name: &str, records: Vec<Record>) -> Collection {
        Collection { name: Some(name.to_owned()), records, shortfall: None }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// What the game of one of the boards is called.
    pub fn title(&self, index: usize) -> Option<String> {
        let numbered = |name: &str| {
            if self.records.len() > 1 { format!("{name} #{}", index + 1) } else { name.to_owned() }
        };
        self.records[index].title().map(str::to_owned).or_else(|| self.name().map(numbered))
    }
}
