//! Getting boards: reading a file or a paste, completing a path, and generating a puzzle.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use crate::board::{Board, Puzzle, Rules, words};
use crate::coach::{Level, Technique};
use crate::copy::Stroke;
use crate::editor::command::{Aim, Command, Origin};
use crate::editor::desk::{Desk, Outcome};
use crate::editor::jobs::{Lane, Worker};
use crate::editor::request::{Choice, Choices, PathRequest, Purpose, Request};
use crate::format;
use crate::game::Game;
use crate::generate::{self, Generated, Kind, Symmetry};
use crate::store::{self, Collection, Input, in_words};

/// Generating for less than this shows no count of tries.
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub fn read(origin: Origin, worker: &Worker<'_>) -> Result<Outcome> {
    if let Origin::Paste(text) = &origin
        && !store::is_dropped(text)
        && let Some(keys) = format::nearly_a_board(text)
    {
        let strokes = Vec::from_iter(keys.iter().copied().map(Stroke::Key));
        let game = Outcome::NewGame(Box::new(Game::typed(Rules::CLASSIC, &strokes)));
        let why = format!("That line has {} cells, so it is taken as typed.", keys.len());
        return Ok(Outcome::Saying(why, Box::new(game)));
    }
    let is_pasted_text = matches!(&origin, Origin::Paste(text) if !store::is_dropped(text));
    let input = match origin {
        Origin::Path(typed) => Input::typed_path(&typed),
        Origin::Paste(text) => Input::paste(text),
        Origin::Input(input) => Ok(input),
    };
    let opened = input.and_then(|input| {
        let name = input.file_name.clone().unwrap_or_else(|| input.name.clone());
        if input.is_a_picture() {
            worker.report(format!("Reading the picture {name}…"));
        }
        let on_page =
            |page, count| worker.report(format!("Reading {name}, page {page} of {count}…"));
        let read = Collection::read(input, &|| worker.is_wanted(), &on_page);
        if is_pasted_text { read } else { read.context(name) }
    });
    let lead = if is_pasted_text { "The paste changed nothing:" } else { "Cannot open" };
    let (boards, remainder) = opened.map_err(|error| anyhow!("{lead} {}", in_words(&error)))?;
    Ok(Outcome::Boards { boards, remainder, is_pasted_text })
}

/// Asks for the path again, with as much of it as the files that begin so have in common.
pub fn complete(purpose: Purpose, typed: String, desk: &mut Desk) {
    desk.wait_for(Lane::Free, move |_| {
        let paths = store::completions(&typed);
        let mut request = PathRequest::new(purpose, typed);
        match &paths[..] {
            [] if request.typed.is_empty() => request.complaint = Some("Type the name of a file."),
            [] => request.complaint = Some("No file begins like that."),
            [only] => request.typed.clone_from(only),
            // The paths are in order, so what these two share, all share.
            [first, .., last] => {
                let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
                request.typed = shared.map(|(symbol, _)| symbol).collect();
                request.choices = paths;
            }
        }
        if purpose == Purpose::Open {
            store::newest_first(&mut request.choices);
        }
        Ok(Outcome::Request(Request::Path(request)))
    });
}

/// The puzzle will be of the same kind as the board that has these rules.
pub fn offer_levels(rules: &Rules, desk: &mut Desk) {
    let kind = Kind::of(rules);
    let mut choices = Vec::from(Level::ALL.map(|level| {
        let about = if kind.has_cages() { level.summary_with_cages() } else { level.summary() };
        let named = if kind.is_classic() { String::new() } else { format!("{kind}: ") };
        let about = words::capitalised(&(named + about));
        Choice::new(words::capitalised(level.name()), about, Command::Generate(level))
    }));
    let about = "A puzzle that needs the technique that you choose";
    choices.push(Choice::new("By technique…", about, Command::Syllabus(Aim::Puzzle)));
    desk.ask(Request::Choose(Choices::new("Generate a puzzle", choices)));
}

pub fn generate(rules: &Rules, level: Level, desk: &mut Desk) {
    let kind = Kind::of(rules);
    desk.wait_showing(format!("Making a puzzle: {level}…"), move |worker| {
        let mut reported = Instant::now();
        let mut keep_going = |tries| {
            if reported.elapsed() > PROGRESS_EVERY {
                reported = Instant::now();
                worker.report(format!("Making a puzzle: {level}, {tries} tried…"));
            }
            worker.is_wanted()
        };
        let Generated { puzzle, level: reached } =
            kind.generate(level, Symmetry::Rotational, (any_seed(), 0), &mut keep_going)?;
        let nearest = if reached == level { String::new() } else { format!(" (none was {level})") };
        Ok(generated(puzzle, &format!("{reached}{nearest}")))
    });
}

pub fn generate_for(technique: Technique, desk: &mut Desk) {
    desk.wait_showing(format!("Looking for a position: {technique}…"), move |_| {
        Ok(generated(generate::for_technique(technique, any_seed()), &technique.to_string()))
    });
}

fn generated(puzzle: Puzzle, kind: &str) -> Outcome {
    let mut game = Game::new(Board::from(puzzle), Some(format!("Generated, {kind}")));
    game.count_as_edited();
    Outcome::NewGame(Box::new(game))
}

pub fn any_seed() -> u64 {
    RandomState::new().hash_one(())
}
