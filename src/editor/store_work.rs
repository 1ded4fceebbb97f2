//! Doing the jobs on stored games, progress and settings, away from the editor's thread.

use anyhow::{Context, Result};

use super::job::{Reply, StoreJob};
use super::recent::{level_of, with_levels};
use super::syllabus::{Syllabus, standing};
use crate::store::{Achievement, Folders, Progress, ProgressFile, in_words};

pub fn perform(job: StoreJob, folders: Option<&Folders>, reply: &mut dyn FnMut(Reply)) {
    let last = attempt(job, folders, &mut |why| reply(Reply::Trouble(why)));
    last.unwrap_or_else(|error| Some(Reply::Failed(in_words(&error)))).into_iter().for_each(reply);
}

/// `None` if all went well and there is nothing to tell.
fn attempt(
    job: StoreJob,
    folders: Option<&Folders>,
    warn: &mut dyn FnMut(String),
) -> Result<Option<Reply>> {
    let games = folders.map(Folders::games);
    // Play goes on, whatever is wrong with the file.
    let mut progress = |work: &dyn Fn(ProgressFile) -> Result<(Progress, Option<String>)>| {
        let done = folders.map_or_else(|| Ok(Default::default()), |it| work(it.progress()));
        let (progress, fault) =
            done.unwrap_or_else(|error| (Progress::default(), Some(in_words(&error))));
        fault.into_iter().for_each(&mut *warn);
        progress
    };
    Ok(match job {
        StoreJob::ListRecent => {
            let (list, faults) = games.map(|games| games.list()).unwrap_or_default();
            faults.first().map(in_words).into_iter().for_each(warn);
            Some(Reply::Recent(with_levels(list)))
        }
        StoreJob::FindUnfinished(clues) => {
            Some(Reply::Unfinished(games.and_then(|games| games.unfinished(&clues)).map(Box::new)))
        }
        StoreJob::Load(id) => {
            Some(Reply::Loaded(Box::new(games.context(Folders::MISSING)?.load(&id)?)))
        }
        StoreJob::Delete(id) => games.context(Folders::MISSING)?.delete(&id).map(|()| None)?,
        StoreJob::Rename(id, title) => {
            games.context(Folders::MISSING)?.rename(&id, title).map(|()| None)?
        }
        StoreJob::Syllabus(aim, in_hand) => Some(Reply::Syllabus(Syllabus {
            progress: progress(&|file| file.load()),
            aim,
            in_hand,
        })),
        StoreJob::Record(achievement) => {
            progress(&|file| file.record(&achievement));
            None
        }
        StoreJob::RecordGame { clues, time, was_helped } => {
            Some(Reply::Recorded(level_of(&clues).and_then(|level| {
                let game = Achievement::Game { level, time, was_helped };
                standing(&progress(&|file| file.record(&game)), level, time, was_helped)
            })))
        }
        StoreJob::SaveSettings { before, after } => {
            let file = folders.map(Folders::settings).context(Folders::MISSING);
            let saved = file.and_then(|file| file.update(&before, &after).context(file.name()));
            saved.context("the setting is not saved").map(|()| None)?
        }
    })
}
