//! The boards in `assets/`, built into the binary.

use crate::format::{Reader, Record};

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub name: &'static str,
    text: &'static str,
}

impl Sample {
    pub const ALL: &[Sample] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));

    pub fn named(name: &str) -> Option<Sample> {
        Sample::ALL.iter().copied().find(|sample| sample.name == name)
    }

    pub fn text(self) -> &'static str {
        self.text
    }

    pub fn record(self) -> Record {
        Reader::new(self.text.as_bytes()).find_map(Result::ok).expect("a test reads every sample")
    }
}
