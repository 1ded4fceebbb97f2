//! `--jobs`: boards, pictures and pages are all worked on by rayon's one global pool.

use std::error::Error;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::thread::available_parallelism;

use anyhow::{Result, bail};
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

/// Starts the pool unless it runs already, and returns the number of its threads.
pub fn start(jobs: Option<NonZeroUsize>) -> Result<usize> {
    // Counting the cores reads files, which is too slow to do for each batch of boards.
    static STARTED: OnceLock<Result<(), ThreadPoolBuildError>> = OnceLock::new();
    // An error without a cause says only that a picture has started the pool.
    if let Err(error) = STARTED.get_or_init(|| pool_for(jobs).build_global())
        && let Some(cause) = error.source()
    {
        bail!("cannot start a thread: {cause}");
    }
    Ok(rayon::current_num_threads())
}

fn pool_for(jobs: Option<NonZeroUsize>) -> ThreadPoolBuilder {
    match jobs {
        None => ThreadPoolBuilder::new(),
        // One thread needs no other.
        Some(NonZeroUsize::MIN) => ThreadPoolBuilder::new().num_threads(1).use_current_thread(),
        // More threads than cores only cost memory.
        Some(jobs) => {
            let cores = available_parallelism().unwrap_or(NonZeroUsize::MIN);
            ThreadPoolBuilder::new().num_threads(jobs.min(cores).get())
        }
    }
}

/// For before a picture may be read, which would start the pool with a thread for each core.
pub fn limit(jobs: Option<NonZeroUsize>) -> Result<()> {
    if jobs.is_some() {
        start(jobs)?;
    }
    Ok(())
}
