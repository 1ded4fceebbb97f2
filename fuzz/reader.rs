//! Any bytes get an answer that is safe to print, and any board that is read can be written and
//! read back.

use ninefold::{Format, Reader, Record};

fn assert_printable(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'), "{text:?}");
    assert!(text.len() < 1000, "{text:?}");
}

fn read_back(format: Format, record: &Record) -> Record {
    let text = format.write(record);
    let mut records: Vec<_> = Reader::new(text.as_bytes()).with_any_rules().collect();
    assert!(matches!(records[..], [Ok(_)]), "{records:?} from {text}");
    records.remove(0).unwrap()
}

pub fn check(bytes: &[u8]) {
    let items: Vec<_> = Reader::new(bytes).with_any_rules().collect();
    assert!(!items.is_empty());
    for item in &items {
        match item {
            Err(error) => assert_printable(&error.to_string()),
            Ok(record) => {
                assert_printable(record.title().unwrap_or_default());
                record.warnings().iter().for_each(|warning| assert_printable(warning));
            }
        }
    }

    // One form an input keeps the runs short.
    let Some(record) = items.iter().flatten().next() else { return };
    let lossy = [Format::Line, Format::Grid, Format::Csv, Format::Leetcode, Format::Hodoku];
    match lossy.get(bytes.len() % 8) {
        Some(&format) => {
            assert_eq!(read_back(format, record).board().digits(), record.board().digits());
        }
        None => {
            let whole = [Format::Json, Format::Fpuzzles, Format::Sdk];
            let choices = if record.board().rules().is_classic() { 3 } else { 2 };
            let again = read_back(whole[bytes.len() % 8 % choices], record);
            assert_eq!((again.board(), again.title()), (record.board(), record.title()));
        }
    }
}
