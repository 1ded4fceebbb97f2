//! Writing a file so that it is always whole, and never losing one that is not.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::format;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// A temporary file's name has at most this many bytes of its target's, so that it is never too long.
const LONGEST_PREFIX: usize = 100;
const RANDOM_LETTERS: usize = 6;

/// Replaces the file in one step, and leaves nothing behind if that fails. A symbolic link stays,
/// and its target is replaced or made.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_and_sync(path, contents, File::sync_all)
}

fn write_and_sync(
    path: &Path,
    contents: &[u8],
    sync: impl Fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    let old = replaceable(path)?;
    let target = past_links(path)?;
    let folder =
        target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let prefix = format!(".{}.", &name[..name.floor_char_boundary(LONGEST_PREFIX)]);
    let mut temporary = tempfile::Builder::new()
        .prefix(&prefix)
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, |path| create_like(path, old.as_ref()))?;
    temporary.as_file_mut().write_all(contents)?;
    match sync(temporary.as_file()) {
        Err(error) if !cannot_sync(&error) => return Err(error),
        _ => {}
    }
    temporary.persist(&target)?;
    // The file is in place, whatever this says. Not every system can open or sync a folder.
    let _ = File::open(folder).and_then(|folder| sync(&folder));
    Ok(())
}

/// The file that is there now, if any. Renaming would put a plain file in the place of a device or
/// a pipe, and ignore a read-only mark.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a plain file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) => Ok(Some(old)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Where the path's symbolic links end, whether or not there is a file.
fn past_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// A new file with the mode and owner of the old one, as far as the file system and our rights allow.
#[cfg(unix)]
fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};

    let Some(old) = old else { return File::create_new(path) };
    // Private from the start, if the old one was.
    let file = File::options().write(true).create_new(true).mode(old.mode() & 0o777).open(path)?;
    let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
    let _ = file.set_permissions(old.permissions());
    Ok(file)
}

#[cfg(not(unix))]
fn create_like(path: &Path, _: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}

/// Whether the file system has no way to sync, as some network shares have not. Nothing was lost.
fn cannot_sync(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
            return true;
        }
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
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
        if parts
            .is_some_and(|(name, random)| random.len() == RANDOM_LETTERS && is_ours(name, random))
        {
            // It does no harm where it is, and the next start tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use rustix::io::Errno;

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o7777
    }

    fn files_in(folder: &Path) -> usize {
        fs::read_dir(folder).unwrap().count()
    }

    #[test]
    fn a_file_keeps_its_mode_or_gets_the_usual_one_through_any_chain_of_links() {
        for links in 0..3 {
            for old_mode in [None, Some(0o600), Some(0o666), Some(0o750)] {
                let folder = tempfile::tempdir().unwrap();
                let path = |name: usize| folder.path().join(name.to_string());
                fs::write(path(9), "usual").unwrap();
                if let Some(mode) = old_mode {
                    fs::write(path(0), "old").unwrap();
                    fs::set_permissions(path(0), fs::Permissions::from_mode(mode)).unwrap();
                }
                for link in 1..=links {
                    symlink((link - 1).to_string(), path(link)).unwrap();
                }
                write_atomically(&path(links), b"new").unwrap();
                assert_eq!(fs::read(path(0)).unwrap(), b"new");
                assert_eq!(mode(&path(0)), old_mode.unwrap_or(mode(&path(9))));
                assert!((1..=links).all(|link| path(link).is_symlink()));
                assert_eq!(files_in(folder.path()), links + 2);
            }
        }
    }

    #[test]
    fn a_link_that_leads_nowhere_is_an_error_and_stays() {
        for target in ["link", "no folder/file"] {
            let folder = tempfile::tempdir().unwrap();
            let link = folder.path().join("link");
            symlink(target, &link).unwrap();
            assert!(write_atomically(&link, b"new").is_err());
            assert!(link.is_symlink() && files_in(folder.path()) == 1);
        }
    }

    #[test]
    fn any_name_that_the_file_system_takes_is_written() {
        let folder = tempfile::tempdir().unwrap();
        for letter in ["a", "é", "世"] {
            for bytes in [99, 102, 247, 250, 255] {
                let path = folder.path().join(letter.repeat(bytes / letter.len()));
                write_atomically(&path, b"new").unwrap();
                assert_eq!(fs::read(path).unwrap(), b"new");
            }
        }
    }

    #[test]
    fn only_a_sync_that_is_tried_and_fails_stops_a_write_and_neither_leaves_a_file() {
        let unsupported =
            [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY];
        for errno in unsupported.into_iter().chain([Errno::IO, Errno::NOSPC]) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("game.json");
            fs::write(&path, "old").unwrap();
            let is_written = write_and_sync(&path, b"new", |_| Err(errno.into())).is_ok();
            assert_eq!(is_written, unsupported.contains(&errno), "{errno}");
            assert_eq!(fs::read(&path).unwrap(), if is_written { b"new" } else { b"old" });
            assert_eq!(files_in(folder.path()), 1);
        }
    }
}
