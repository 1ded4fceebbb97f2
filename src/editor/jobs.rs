//! Work that may take longer than a frame.
//!
//! A job is a closure, written beside the feature that wants it. Its result comes to whoever holds
//! the [`Pending`]; dropping that cancels the job, so no result can be late.

use std::sync::{Arc, Mutex, Weak};

use anyhow::{Context, Result};

use crate::solve;
use crate::store::{Folders, Progress, ProgressFile, SaveNews, in_words};

/// Where a job runs, and after what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// At once, on a thread of its own.
    Free,
    /// Likewise, but only when every save before it has been written.
    AfterSaves,
    /// In turn with the saves. It is done even if nobody waits for it.
    WithSaves,
}

/// What reaches the editor from other threads.
pub enum News {
    /// Some [`Pending`] may have its result.
    Done,
    /// How a long job is getting on, in words.
    Status(Interest, String),
    Warning(String),
    Saving(SaveNews),
}

/// Whether anybody still holds a job's [`Pending`].
#[derive(Clone)]
pub struct Interest(Weak<()>);

impl Interest {
    pub fn lasts(&self) -> bool {
        self.0.strong_count() > 0
    }
}

pub struct Job {
    lane: Lane,
    interest: Interest,
    work: Box<dyn FnOnce(&Worker<'_>) + Send>,
}

impl Job {
    pub fn new<T: Send + 'static>(
        lane: Lane,
        work: impl FnOnce(&Worker<'_>) -> T + Send + 'static,
    ) -> (Job, Pending<T>) {
        let (holder, tray) = (Arc::new(()), Arc::new(Mutex::new(None)));
        let interest = Interest(Arc::downgrade(&holder));
        let pending = Pending(Progression::Awaited { tray: tray.clone(), _holder: holder });
        let work = Box::new(move |worker: &Worker<'_>| {
            let result = work(worker);
            if let Ok(mut tray) = tray.lock() {
                *tray = Some(result);
            }
        });
        (Job { lane, interest, work }, pending)
    }

    pub fn lane(&self) -> Lane {
        self.lane
    }

    pub fn run(self, folders: Option<&Folders>, tell: &(dyn Fn(News) + Sync)) {
        let (lane, interest) = (self.lane, self.interest.clone());
        let is_wanted = move || lane == Lane::WithSaves || interest.lasts();
        if !is_wanted() {
            return;
        }
        let worker = Worker { folders, tell, interest: self.interest };
        // Whatever comes of a search that was given up, nobody is there to take it.
        solve::while_wanted(is_wanted, || (self.work)(&worker));
        tell(News::Done);
    }
}

/// What a job has to hand while it runs.
pub struct Worker<'a> {
    folders: Option<&'a Folders>,
    tell: &'a (dyn Fn(News) + Sync),
    interest: Interest,
}

impl Worker<'_> {
    /// A long job asks this now and then, and stops if it is not.
    pub fn is_wanted(&self) -> bool {
        self.interest.lasts()
    }

    pub fn report(&self, status: String) {
        (self.tell)(News::Status(self.interest.clone(), status));
    }

    /// For trouble that the player must hear of, whatever has happened since.
    pub fn warn(&self, cause: String) {
        (self.tell)(News::Warning(cause));
    }

    pub fn folders(&self) -> Result<&Folders> {
        self.folders.context(Folders::MISSING)
    }

    /// Reads or changes the player's progress. Play goes on, whatever is wrong with the file.
    pub fn progress(
        &self,
        work: impl FnOnce(ProgressFile) -> Result<(Progress, Option<String>)>,
    ) -> Progress {
        let Some(folders) = self.folders else { return Progress::default() };
        let (progress, fault) = work(folders.progress())
            .unwrap_or_else(|error| (Progress::default(), Some(in_words(&error))));
        if let Some(fault) = fault {
            self.warn(fault);
        }
        progress
    }
}

/// The result of a job, which may still be on its way.
pub struct Pending<T>(Progression<T>);

enum Progression<T> {
    Awaited { tray: Arc<Mutex<Option<T>>>, _holder: Arc<()> },
    Ready(T),
}

impl<T> Pending<T> {
    /// Takes the result in, if it has come. Returns whether it is new.
    pub fn collect(&mut self) -> bool {
        let Progression::Awaited { tray, .. } = &self.0 else { return false };
        let Some(result) = tray.lock().ok().and_then(|mut tray| tray.take()) else { return false };
        self.0 = Progression::Ready(result);
        true
    }

    pub fn is_awaited(&self) -> bool {
        self.ready().is_none()
    }

    pub fn ready(&self) -> Option<&T> {
        match &self.0 {
            Progression::Ready(result) => Some(result),
            Progression::Awaited { .. } => None,
        }
    }

    pub fn into_ready(self) -> Option<T> {
        match self.0 {
            Progression::Ready(result) => Some(result),
            Progression::Awaited { .. } => None,
        }
    }
}

impl<T> From<T> for Pending<T> {
    fn from(result: T) -> Pending<T> {
        Pending(Progression::Ready(result))
    }
}

impl<T: Default> Default for Pending<T> {
    fn default() -> Pending<T> {
        T::default().into()
    }
}
