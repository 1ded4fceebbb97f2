//! The names of the tips that the player has had, one a line.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

const FILE: &str = "tips.txt";

pub struct TipsFile {
    folder: PathBuf,
}

impl TipsFile {
    pub(super) fn new(folder: PathBuf) -> TipsFile {
        TipsFile { folder }
    }

    /// Trouble with the file only means that a tip is given again.
    pub fn load(&self) -> BTreeSet<String> {
        let text = fs::read_to_string(self.folder.join(FILE)).unwrap_or_default();
        text.lines().map(str::to_owned).collect()
    }

    pub fn add(&self, name: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = File::options().create(true).append(true).open(self.folder.join(FILE))?;
        file.write_all(format!("{name}\n").as_bytes())
    }
}
