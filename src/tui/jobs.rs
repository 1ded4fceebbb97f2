//! Searches and file work, each of which ends in a [`Reply`].

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use super::collection::Begun;
use super::event::{FileWrite, Job, Overwrite, Reply};
use crate::coach;
use crate::format::{self, Reader};
use crate::game::Advice;
use crate::generate::{Symmetry, generate};
use crate::solve::{self, Diagnosis, Solutions};
use crate::store::{cause, write_atomically};

/// Generating for less than this shows no count of tries.
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub fn perform(job: Job, is_cancelled: &dyn Fn() -> bool, reply: &mut dyn FnMut(Reply)) {
    match job {
        Job::Verdict(clues) => {
            let solutions = solve::solve(&clues);
            reply(Reply::Solutions(Box::new((clues, solutions))));
            if matches!(solutions, Solutions::One(_)) && !clues.is_full() {
                coach::rate(&clues, is_cancelled)
                    .into_iter()
                    .for_each(|rating| reply(Reply::Rating(clues, rating)));
            }
        }
        Job::Diagnose(board) => {
            let diagnosis = Diagnosis::of(&board);
            reply(Reply::Diagnosis(Box::new((*board, diagnosis))));
        }
        Job::Advise(state) => {
            let advice = Advice::for_state(&state);
            reply(Reply::Advice(Box::new((*state, advice))));
        }
        Job::Generate(level) => {
            let mut reported = Instant::now();
            let puzzle = generate(
                level,
                Symmetry::Rotational,
                RandomState::new().hash_one(()),
                0,
                &mut |tries| {
                    if reported.elapsed() > PROGRESS_EVERY {
                        reported = Instant::now();
                        reply(Reply::Generating { tries });
                    }
                    !is_cancelled()
                },
            );
            puzzle.into_iter().for_each(|puzzle| reply(Reply::Generated(level, puzzle)));
        }
        Job::ReadRest(begun) => reply(Reply::Rest(begun.finish())),
        Job::Open(typed) => {
            let opened = open(&expanded(&typed));
            reply(Reply::Opened(typed, opened));
        }
    }
}

fn open(path: &Path) -> Result<Begun, String> {
    let name = file_name(path);
    let file = File::open(path).map_err(|error| format!("{name}: {}", cause(&error)))?;
    if path.is_dir() {
        return Err(format!("{name}: this is a folder, not a file"));
    }
    Begun::read(Reader::new(file), Some(name.clone())).map_err(|error| format!("{name}: {error}"))
}

pub fn file_name(path: &Path) -> String {
    format::clean(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// No shell stands between the prompt and us, so `~` is ours to expand.
fn expanded(typed: &str) -> PathBuf {
    match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    }
}

/// The paths that begin with `typed`, in order. Folders end in a separator.
pub fn complete(typed: &str) -> Reply {
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(expanded(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let mut paths: Vec<String> = entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let is_offered =
                name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
            is_offered.then(|| {
                format!(
                    "{folder}{name}{}",
                    if entry.path().is_dir() { path::MAIN_SEPARATOR_STR } else { "" }
                )
            })
        })
        .collect();
    paths.sort();
    Reply::Completions(paths)
}

pub fn write(request: FileWrite) -> Reply {
    let path = expanded(&request.path);
    if path.is_file() && !request.may_overwrite {
        let is_collection =
            File::open(&path).is_ok_and(|file| Reader::new(file).take(2).flatten().count() == 2);
        return Reply::NotOverwritten(Overwrite { request, is_collection });
    }
    let name = format::clean(&request.path);
    Reply::Written(match (write_atomically(&path, request.text.as_bytes()), request.loses) {
        (Ok(()), None) => Ok(format!("Wrote {name}.")),
        (Ok(()), Some(lost)) => {
            Ok(format!("Wrote {name}. This format does not keep {lost}; .json keeps everything."))
        }
        (Err(error), _) => Err(format!("Cannot write {name}: {}.", cause(&error))),
    })
}
