//! Writing a file so that it is always whole.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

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

/// The error for people: without its number, or the name of a temporary file.
pub fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}
