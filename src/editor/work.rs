//! Doing jobs. It is called on other threads than the editor's, and touches none of its state.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::Context;

use super::job::{Contents, FileWrite, Job, Origin, Reply};
use super::question::Question;
use super::syllabus::Aim;
use super::ticket::Stub;
use crate::board::{Grid, words};
use crate::coach::{self, Level};
use crate::copy::Suspicion;
use crate::format;
use crate::game::{Advice, Check, Exercise, Hint, State, coach_for};
use crate::generate::{Symmetry, for_technique, generate};
use crate::print::{self, Document, Puzzle};
use crate::solve::{self, Solutions};
use crate::store::{self, Boards, Collection, Input, cause, in_words, write_atomically};

/// Generating for less than this shows no count of tries.
const PROGRESS_EVERY: Duration = Duration::from_millis(200);
const MOST_WARNINGS: usize = 2;

pub fn perform(job: Job, stub: &Stub, reply: &mut dyn FnMut(Reply)) {
    let last = match job {
        Job::Verdict(clues) => return judge(&clues, stub, reply),
        Job::Watch(state) => Reply::Slips(Check::slips(&state, Suspicion::Clear)),
        Job::Check(state) => Reply::Check(Box::new(Check::of(&state))),
        Job::Advise(state) => Reply::Advice(Advice::for_state(&state)),
        Job::ListSteps(state) => Reply::Steps(list_steps(&state)),
        Job::Generate(level) => match make_puzzle(level, stub, reply) {
            Some(puzzle) => Reply::Generated(level.to_string(), puzzle),
            None => return,
        },
        Job::Study(technique, aim) => match aim {
            Aim::Example => Reply::Exercise(Box::new(Exercise::example(technique)), aim),
            Aim::Practice => Reply::Exercise(Box::new(Exercise::new(technique, any_seed())), aim),
            Aim::Puzzle => {
                Reply::Generated(technique.to_string(), for_technique(technique, any_seed()))
            }
        },
        Job::Open(origin) => open(origin, stub, reply),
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
    if matches!(solutions, Solutions::One(_)) && !clues.is_full() && !stub.is_cancelled() {
        reply(Reply::Level(coach::level_of(clues)));
    }
}

fn list_steps(state: &State) -> Result<Vec<Hint>, Advice> {
    let coach = coach_for(state).map_err(Advice::Obstacle)?;
    match Vec::from_iter(coach.steps_now().into_iter().map(|step| Hint::of(step, &coach))) {
        steps if !steps.is_empty() => Ok(steps),
        _ if state.is_solved() => Err(Advice::Solved),
        _ => Err(Advice::OutOfSteps),
    }
}

fn any_seed() -> u64 {
    RandomState::new().hash_one(())
}

fn make_puzzle(level: Level, stub: &Stub, reply: &mut dyn FnMut(Reply)) -> Option<Grid> {
    let mut reported = Instant::now();
    generate(level, Symmetry::Rotational, any_seed(), 0, &mut |tries| {
        if reported.elapsed() > PROGRESS_EVERY {
            reported = Instant::now();
            reply(Reply::Status(format!("Making a puzzle: {level}, {tries} tried…")));
        }
        !stub.is_cancelled()
    })
}

fn open(origin: Origin, stub: &Stub, reply: &mut dyn FnMut(Reply)) -> Reply {
    let is_pasted_text = matches!(&origin, Origin::Paste(text) if !store::is_dropped(text));
    let (input, typed) = match origin {
        Origin::Path(typed) => (Input::typed_path(&typed), Some(typed)),
        Origin::Paste(text) => (Input::paste(text), None),
        Origin::Input(input) => (Ok(input), None),
    };
    let opened = input.and_then(|input| {
        let name = input.file_name.clone().unwrap_or_else(|| input.name.clone());
        if input.is_a_picture() {
            reply(Reply::Status(format!("Reading the picture {name}…")));
        }
        let read = Collection::read(input, &|| !stub.is_cancelled());
        if is_pasted_text { read } else { read.context(name) }
    });
    match opened {
        Ok((boards, remainder)) => Reply::Opened { boards, remainder, is_pasted_text },
        Err(error) => {
            let lead = if is_pasted_text { "The paste changed nothing:" } else { "Cannot open" };
            Reply::NotOpened { why: format!("{lead} {}", in_words(&error)), typed }
        }
    }
}

fn write(FileWrite { purpose, path: typed, contents, may_overwrite }: FileWrite) -> Reply {
    let path = store::expanded(&typed);
    if path.is_file() && !may_overwrite {
        let is_collection =
            match Input::argument(path.as_os_str()).and_then(|input| input.read(&|| false)) {
                Ok(Boards::Text(reader)) => reader.take(2).flatten().count() == 2,
                _ => false,
            };
        return Reply::NotOverwritten(Question::Overwrite { purpose, path: typed, is_collection });
    }
    let printed = |puzzles: &[Puzzle], options: print::Options| {
        let Document { bytes, pages, warnings } = print::document(puzzles, options);
        (bytes, format!(" It has {}.", words::counted(pages, "page", "pages")), warnings)
    };
    let (bytes, remark, mut warnings) = match contents {
        Contents::Text(format, record) => {
            let lost = format.loses(record.board());
            let remark = lost.map(|lost| format!(" This format does not keep {lost}; .json does."));
            (format.write(&record).into_bytes(), remark.unwrap_or_default(), Vec::new())
        }
        Contents::Game(puzzle, options) => printed(&[*puzzle], options),
        Contents::Sheets(boards, options) => {
            let found = (0..boards.len()).filter_map(|index| boards.get(index));
            printed(
                &Vec::from_iter(found.map(|it| Puzzle { board: it.state.board, title: it.title })),
                options,
            )
        }
    };
    if let Some(more @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
        warnings.truncate(MOST_WARNINGS);
        warnings.push(format!("And {}", words::counted(more, "more warning", "more warnings")));
    }
    let name = format::clean(&typed);
    match write_atomically(&path, &bytes) {
        Ok(()) => Reply::Written { words: format!("Wrote {name}.{remark}"), warnings },
        Err(error) => Reply::Failed(format!("Cannot write {name}: {}", cause(&error))),
    }
}
