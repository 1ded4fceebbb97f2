//! Doing jobs. It is called on other threads than the editor's, and touches none of its state.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::job::{FileWrite, Job, Origin, Reply, StoreJob};
use super::request::Question;
use super::ticket::Stub;
use crate::board::Grid;
use crate::coach::{self, Level};
use crate::format;
use crate::game::{Advice, Check};
use crate::generate::{Symmetry, generate};
use crate::solve::{self, Solutions, Suspicion};
use crate::store::{self, Boards, Collection, Folders, Input, cause, in_words, write_atomically};

/// Generating for less than this shows no count of tries.
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub fn perform(job: Job, stub: &Stub, reply: &mut dyn FnMut(Reply)) {
    let last = match job {
        Job::Verdict(clues) => return judge(&clues, stub, reply),
        Job::Watch(state) => Reply::Slips(Check::slips(&state, Suspicion::Clear)),
        Job::Check(state) => Reply::Check(Box::new(Check::of(&state))),
        Job::Advise(state) => Reply::Advice(Advice::for_state(&state)),
        Job::Generate(level) => match make_puzzle(level, stub, reply) {
            Some(puzzle) => Reply::Generated(level, puzzle),
            None => return,
        },
        Job::Open(origin) => open(origin, reply),
        Job::ReadRest(remainder) => Reply::Rest(remainder.finish()),
        Job::Complete(purpose, typed) => {
            let paths = store::completions(&typed);
            Reply::Completions(purpose, typed, paths)
        }
        Job::Write(request) => write(request),
    };
    reply(last);
}

fn judge(clues: &Grid, stub: &Stub, reply: &mut dyn FnMut(Reply)) {
    let solutions = solve::solve(clues);
    reply(Reply::Solutions(solutions));
    if matches!(solutions, Solutions::One(_)) && !clues.is_full() {
        coach::rate(clues, &|| stub.is_cancelled()).map(Reply::Rating).into_iter().for_each(reply);
    }
}

fn make_puzzle(level: Level, stub: &Stub, reply: &mut dyn FnMut(Reply)) -> Option<Grid> {
    let mut reported = Instant::now();
    generate(level, Symmetry::Rotational, RandomState::new().hash_one(()), 0, &mut |tries| {
        if reported.elapsed() > PROGRESS_EVERY {
            reported = Instant::now();
            reply(Reply::Progress(format!("Making a puzzle: {level}, {tries} tried…")));
        }
        !stub.is_cancelled()
    })
}

fn open(origin: Origin, reply: &mut dyn FnMut(Reply)) -> Reply {
    let is_pasted_text = matches!(&origin, Origin::Paste(text) if !store::is_dropped(text));
    let (input, typed) = match origin {
        Origin::Path(typed) => (Input::typed_path(&typed), Some(typed)),
        Origin::Paste(text) => (Input::paste(text), None),
        Origin::Input(input) => (Ok(input), None),
    };
    let opened = input.and_then(|input| {
        let name = input.file_name.clone().unwrap_or_else(|| input.name.clone());
        if input.is_a_picture() {
            reply(Reply::Progress(format!("Reading the picture {name}…")));
        }
        let read = Collection::read(input);
        if is_pasted_text { read } else { read.context(name) }
    });
    match opened {
        Ok((boards, remainder)) => Reply::Opened(boards, remainder),
        Err(error) => {
            let lead = if is_pasted_text { "The paste changed nothing:" } else { "Cannot open" };
            Reply::NotOpened { why: format!("{lead} {}", in_words(&error)), typed }
        }
    }
}

fn write(FileWrite { path: typed, text, loses, may_overwrite }: FileWrite) -> Reply {
    let path = store::expanded(&typed);
    if path.is_file() && !may_overwrite {
        let is_collection = match Input::argument(path.as_os_str()).and_then(Input::read) {
            Ok(Boards::Text(reader)) => reader.take(2).flatten().count() == 2,
            _ => false,
        };
        return Reply::NotOverwritten(Question::Overwrite { path: typed, is_collection });
    }
    let name = format::clean(&typed);
    match (write_atomically(&path, text.as_bytes()), loses) {
        (Ok(()), None) => Reply::Written(format!("Wrote {name}.")),
        (Ok(()), Some(lost)) => {
            Reply::Written(format!("Wrote {name}. This format does not keep {lost}; .json does."))
        }
        (Err(error), _) => Reply::Failed(format!("Cannot write {name}: {}", cause(&error))),
    }
}

/// `None` if all went well and there is nothing to tell.
pub fn perform_in_store(job: StoreJob, folders: Option<&Folders>) -> Option<Reply> {
    let games = folders.map(Folders::games);
    let homeless = "there is no home folder";
    let done: Result<Option<Reply>> = match job {
        StoreJob::ListRecent => {
            let (list, faults) = games.map(|games| games.list()).unwrap_or_default();
            Ok(Some(Reply::Recent(list, faults.first().map(in_words))))
        }
        StoreJob::FindUnfinished(clues) => Ok(Some(Reply::Unfinished(
            games.and_then(|games| games.unfinished(&clues)).map(Box::new),
        ))),
        StoreJob::Load(id) => games
            .context(homeless)
            .and_then(|games| games.load(&id))
            .map(|game| Some(Reply::Loaded(Box::new(game)))),
        StoreJob::Delete(id) => {
            games.context(homeless).and_then(|games| games.delete(&id)).map(|()| None)
        }
        StoreJob::SaveSettings { before, after } => {
            let file = folders.map(Folders::settings).context(homeless);
            let saved = file.and_then(|file| file.update(&before, &after).context(file.name()));
            saved.context("the setting is not saved").map(|()| None)
        }
    };
    done.unwrap_or_else(|error| Some(Reply::Failed(in_words(&error))))
}
