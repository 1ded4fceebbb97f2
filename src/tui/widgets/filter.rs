//! What has been typed to find something in a list.

use crate::format;

/// In characters. A list's title has room for no more.
const LONGEST: usize = 30;

#[derive(Default)]
pub struct Filter(String);

impl Filter {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, symbol: char) {
        if self.0.chars().count() < LONGEST {
            self.0.push(symbol);
        }
    }

    pub fn take_back(&mut self) {
        self.0.pop();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// For the list of this name.
    pub fn title(&self, name: &str) -> String {
        match format::clean(&self.0).as_str() {
            "" => format!("{name} (type to find)"),
            text => format!("{name}: {text}"),
        }
    }
}
