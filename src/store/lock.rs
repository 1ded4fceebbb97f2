//! Keeping two editors from changing the same files at once.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// Held until it is dropped, or its process ends.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another editor holds on to it for longer than `patience`, as one that was stopped
    /// while saving would.
    pub fn take(path: &Path, patience: Duration) -> io::Result<Option<Lock>> {
        // Windows cannot lock a file that is open only for appending.
        let file =
            File::options().create(true).truncate(false).read(true).write(true).open(path)?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if started.elapsed() >= patience => return Ok(None),
                Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                Err(TryLockError::Error(error)) if !has_no_locks(&error) => return Err(error),
                _ => return Ok(Some(Lock { _file: file })),
            }
        }
    }
}

/// On a file system without locks, going on without one is the best there is.
pub(super) fn has_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOLCK.raw_os_error()) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}
