//! Writing a file so that it is always whole, and never losing one that is not.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;

use crate::format;

/// Replaces the file in one step. A symbolic link stays, and its target is replaced.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Renaming would put a plain file in the place of a device or a pipe, and ignore a read-only mark.
    match fs::metadata(&target) {
        Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a plain file")),
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(contents)?;
    file.commit()
}

/// Renames a damaged file, so that it is neither met again nor lost. Returns its new path.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = path.with_extension(format!("{}.damaged", now()));
    fs::rename(path, &aside).map(|()| aside)
}

/// Microseconds since 1970.
pub(super) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64
}

/// A path as messages give it.
pub fn shown(path: &Path) -> String {
    format::clean(&path.to_string_lossy())
}

/// Whether the error only says that a file is not there.
pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The error for people: without its number, or the name of a temporary file.
pub fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// An error and its causes in one line, with the system's errors as [`cause`] words them.
pub fn in_words(error: &anyhow::Error) -> String {
    let parts =
        error.chain().map(|part| part.downcast_ref().map_or_else(|| part.to_string(), cause));
    parts.collect::<Vec<_>>().join(": ")
}

/// Removes what [`write_atomically`] leaves in a folder when it is killed: `.NAME.` and six random
/// letters or digits. `is_ours` gets those two parts.
pub(super) fn remove_leftovers(folder: &Path, is_ours: impl Fn(&str, &str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
        if parts.is_some_and(|(name, random)| random.len() == 6 && is_ours(name, random)) {
            // It does no harm where it is, and the next start tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}
