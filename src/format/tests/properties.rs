use std::io::Read;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::board::Digit;
use crate::board::testing::seeded;

/// Any clues, entries and notes, from nearly empty to full; conflicts are welcome.
pub fn boards() -> impl Strategy<Value = Board> {
    let cells = vec((0..100u8, 1..=9u8, any::<u16>()), 81);
    (0..=100u8, select(&[0, 20][..]), select(&[0, 20, 100][..]), cells).prop_map(
        |(clues, entries, noted, cells)| {
            let mut board = Board::default();
            for (cell, (roll, value, bits)) in Cell::ALL.into_iter().zip(cells) {
                if roll < clues {
                    board.set_clue(cell, Digit::new(value));
                } else if roll < clues + entries {
                    board.set_entry(cell, Digit::new(value));
                } else if roll < clues + entries + noted {
                    board.set_notes(cell, DigitSet::from_bits(bits));
                }
            }
            board
        },
    )
}

fn formats() -> impl Strategy<Value = Format> {
    select(&Format::ALL[..])
}

/// Reads at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

fn is_safe(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() || c == '\u{202e}')
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_written_reads_back(
        format in formats(),
        boards in vec((boards(), proptest::option::of("\\PC{0,20}|[\\[{\"#%=,:0-9 ]{9}")), 1..4),
    ) {
        let written: Vec<Record> = boards.into_iter().map(|(board, title)| Record::new(board, title.as_deref())).collect();
        let text: String = written.iter().map(|record| format.write(record)).collect();
        let read: Vec<Record> = Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
        prop_assert_eq!(read.len(), written.len(), "{}", text);
        for (read, written) in read.iter().zip(&written) {
            prop_assert_eq!(read.board().digits(), written.board().digits());
            if format.loses(written.board()).is_none() {
                let mut expected = written.board().clone();
                if format == Format::Hodoku && !expected.has_notes() {
                    expected = with_candidates(expected);
                }
                prop_assert_eq!(read.board(), &expected);
            }
            if matches!(format, Format::Grid | Format::Sdk | Format::Json) {
                prop_assert_eq!(read.title(), written.title());
            }
        }
    }

    #[test]
    fn the_size_of_reads_makes_no_difference(format in formats(), size in 1..200usize, is_wide: bool) {
        let text = format.write(&Record::new(game(), Some("Thé 🫖"))).replace('\n', "\r\n").repeat(3);
        let bytes: Vec<u8> = if is_wide {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.clone().into()
        };
        let trickled: Vec<_> = Reader::new(Trickle(&bytes, size)).collect();
        prop_assert_eq!(format!("{trickled:?}"), format!("{:?}", Reader::new(text.as_bytes()).collect::<Vec<_>>()));
    }

    #[test]
    fn arbitrary_bytes_get_an_answer(bytes in vec(any::<u8>(), 0..300)) {
        let items = read(bytes);
        prop_assert!(!items.is_empty() && items.iter().all(|item| is_safe(item)));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn mutated_files_get_an_answer(
        format in formats(),
        edits in vec((any::<Index>(), 0..12usize, "[ -~\t\n\r\u{1b}é│\u{202e}]{0,3}"), 1..6),
    ) {
        let mut bytes = format.write(&Record::new(game(), Some("Classic"))).repeat(2).into_bytes();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        let items = read(bytes);
        prop_assert!(!items.is_empty() && items.iter().all(|item| is_safe(item)));
    }

    /// A character lost or added anywhere leaves the digits as they were, or is pointed out.
    #[test]
    fn one_slip_is_never_read_silently(
        format in formats(),
        at: Index,
        added in proptest::option::of(proptest::char::range(' ', '~')),
    ) {
        let mut text = format.write(&only(CLASSIC));
        let at = at.index(text.len());
        match added {
            // In a spreadsheet, these are just another board.
            Some('1'..='9') | None if format == Format::Csv => return Ok(()),
            Some(symbol) => text.insert(at, symbol),
            None => drop(text.remove(at)),
        }
        for record in Reader::new(text.as_bytes()).flatten() {
            let is_same = record.board().digits().to_string() == CLASSIC;
            prop_assert!(is_same || !record.warnings().is_empty(), "{}", text);
        }
    }
}
