//! The folders where downloads, photos and screenshots arrive, and the newest puzzle in them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::files::shown;
use super::input::{Boards, Input};
use super::paths::expanded;

/// Files with these endings are taken as they are.
const ENDINGS: [&str; 16] = [
    "jpg",
    "jpeg",
    "jfif",
    "png",
    "webp",
    "gif",
    "heic",
    "heif",
    "pdf",
    "sdk",
    "sdm",
    "sdx",
    "ss",
    "hodoku",
    "fpuzzles",
    "opensudoku",
];
/// Most files with these hold something else, so they are taken only if they begin with a board.
const COMMON_ENDINGS: [&str; 8] = ["txt", "csv", "tsv", "json", "xml", "xlsx", "ods", "leetcode"];
/// How many of those are looked into, and how many faults may come before the board.
const MOST_LOOKED_INTO: usize = 50;
const MOST_FAULTS: usize = 3;

/// What desktops call the folder that they make in Pictures.
const SCREENSHOTS: [&str; 8] = [
    "Screenshots",
    "Bildschirmfotos",
    "Captures d’écran",
    "Captures d'écran",
    "Capturas de pantalla",
    "Capturas de tela",
    "Schermate",
    "Snímky obrazovky",
];

pub struct Arrivals {
    folders: Vec<PathBuf>,
}

pub struct Arrival {
    path: PathBuf,
    changed: SystemTime,
}

impl Arrivals {
    /// The system's folders, the current one, and those of the settings.
    pub fn of_user(more: &[String]) -> Arrivals {
        let mut folders = of_the_system();
        folders.push(PathBuf::from("."));
        folders.extend(more.iter().map(|folder| expanded(folder)));
        Arrivals { folders }
    }

    /// It does not look into the folders within them.
    pub fn newest(&self) -> Result<Arrival> {
        let entries = self.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files = Vec::from_iter(entries.filter_map(|entry| Arrival::at(entry.path())));
        files.sort_by_key(|file| Reverse(file.changed));
        let mut looked_into = 0;
        let is_a_puzzle = |file: &Arrival| {
            looked_into += 1;
            ends_in(&file.path, &ENDINGS)
                || (looked_into <= MOST_LOOKED_INTO && file.begins_with_a_board())
        };
        files.into_iter().find(is_a_puzzle).context(
            "there is no picture, PDF or puzzle in Downloads, Pictures, Screenshots, Desktop or \
             this folder; the setting `folders` adds others",
        )
    }
}

impl Arrival {
    fn at(path: PathBuf) -> Option<Arrival> {
        let is_hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
        if is_hidden || !(ends_in(&path, &ENDINGS) || ends_in(&path, &COMMON_ENDINGS)) {
            return None;
        }
        // A browser keeps the name of a download with an empty file.
        let file = fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() > 0)?;
        Some(Arrival { path, changed: file.modified().ok()? })
    }

    fn begins_with_a_board(&self) -> bool {
        match self.open().and_then(Input::read) {
            Ok(Boards::Text(reader)) => reader.take(MOST_FAULTS + 1).any(|board| board.is_ok()),
            Ok(Boards::Whole(_)) => true,
            Err(_) => false,
        }
    }

    pub fn open(&self) -> Result<Input> {
        Input::argument(self.path.as_os_str())
    }

    /// Its path, from `~` if it is in the home folder.
    pub fn name(&self) -> String {
        match self.path.strip_prefix(expanded("~")) {
            Ok(rest) => shown(&Path::new("~").join(rest)),
            Err(_) => shown(&self.path),
        }
    }

    pub fn age(&self) -> Duration {
        self.changed.elapsed().unwrap_or_default()
    }
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|it| endings.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}

#[cfg(windows)]
fn of_the_system() -> Vec<PathBuf> {
    use known_folders::KnownFolder::{Desktop, Downloads, Pictures, Screenshots};
    use known_folders::get_known_folder_path as path_of;

    let pictures = path_of(Pictures);
    let within = pictures.iter().flat_map(|pictures| SCREENSHOTS.map(|name| pictures.join(name)));
    [Downloads, Pictures, Screenshots, Desktop]
        .into_iter()
        .filter_map(path_of)
        .chain(within)
        .collect()
}

#[cfg(not(windows))]
fn of_the_system() -> Vec<PathBuf> {
    use etcetera::base_strategy::{BaseStrategy, Xdg};

    let Ok(base) = Xdg::new() else { return Vec::new() };
    let names = fs::read_to_string(base.config_dir().join("user-dirs.dirs")).unwrap_or_default();
    named_in(&names, base.home_dir())
}

/// `names` has lines like `XDG_DOWNLOAD_DIR="$HOME/Téléchargements"`.
#[cfg(not(windows))]
fn named_in(names: &str, home: &Path) -> Vec<PathBuf> {
    let folder = |kind: &str, usual: &str| {
        let start = format!("XDG_{kind}_DIR=");
        let value = names.lines().rev().find_map(|line| line.trim().strip_prefix(&start));
        let path = value.and_then(|value| shlex::split(value)?.pop());
        let path = Path::new(path.as_deref().unwrap_or(usual));
        home.join(path.strip_prefix("$HOME").unwrap_or(path))
    };
    let pictures = folder("PICTURES", "Pictures");
    let mut folders = Vec::from(SCREENSHOTS.map(|name| pictures.join(name)));
    folders.extend([
        pictures,
        folder("DOWNLOAD", "Downloads"),
        folder("DESKTOP", "Desktop"),
        folder("SCREENSHOTS", "Screenshots"),
    ]);
    // That is how the file says that there is no such folder.
    folders.retain(|folder| folder != home);
    folders
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;
    use crate::board::testing::CLASSIC;

    #[test]
    fn the_newest_puzzle_is_taken_from_the_systems_own_folders_and_no_others() {
        let home = tempfile::tempdir().unwrap();
        let names = "XDG_DOWNLOAD_DIR=\"$HOME/Mes reçus\"\nXDG_DESKTOP_DIR=\"$HOME/\"\n";
        let arrivals = Arrivals { folders: named_in(names, home.path()) };
        assert!(arrivals.newest().is_err());
        let files = [
            ("Pictures/Screenshots/a.PNG", "picture", "a.PNG"),
            ("Mes reçus/b.txt", CLASSIC, "b.txt"),
            ("Mes reçus/shopping.txt", "milk", "b.txt"),
            ("Mes reçus/unfinished.jpg", "", "b.txt"),
            ("Mes reçus/.hidden.jpg", "picture", "b.txt"),
            ("Mes reçus/deeper/c.sdk", CLASSIC, "b.txt"),
            ("Downloads/d.sdk", CLASSIC, "b.txt"),
            ("e.sdk", CLASSIC, "b.txt"),
            ("Pictures/f.pdf", "pages", "f.pdf"),
        ];
        for ((name, contents, newest), day) in files.into_iter().zip(1..) {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, contents).unwrap();
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400);
            fs::File::open(path).unwrap().set_modified(time).unwrap();
            assert!(arrivals.newest().unwrap().path.ends_with(newest), "after {name}");
        }
    }
}
