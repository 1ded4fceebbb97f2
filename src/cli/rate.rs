//! `ninefold rate`: a puzzle's level, score and hardest technique.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::batch::Batch;
use super::coaching::flaw;
use super::input::Inputs;
use super::report::Outcome;
use crate::coach::{self, Rating, Technique};
use crate::solve::Status;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Serialize)]
struct Json {
    board: String,
    status: &'static str,
    level: Option<&'static str>,
    score: Option<f64>,
    hardest: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// Only the clues are rated: a player's entries and notes do not change the puzzle. A Sukaku's
/// notes are part of it.
pub fn run(args: &Args) -> Result<Outcome> {
    Batch::new(&args.inputs, args.json).run(&|item, out| {
        let puzzle = item.found.map_or(item.record.board(), |found| &found.state.board).puzzle();
        let is_a_sukaku = item.is_a_sukaku();
        let status = if is_a_sukaku { item.status() } else { puzzle.rules.status(&puzzle.clues) };
        let rating = (status == Status::Unique).then(|| {
            if is_a_sukaku { coach::rate_sukaku(item.record.board()) } else { coach::rate(&puzzle) }
        });
        let is_full = status == Status::Solved;
        let message = if is_full {
            Some("It is full, so there is no puzzle to rate.".to_owned())
        } else if is_a_sukaku {
            rating.is_none().then(|| "As a Sukaku, it has not just one solution.".to_owned())
        } else {
            flaw(&puzzle.clone().into(), status)
        };
        if args.json {
            let json = Json {
                board: puzzle.rules.size().text_of(&puzzle.clues),
                status: status.name(),
                level: rating.map(|rating| rating.level.name()),
                score: rating.map(|rating| rating.score.to_f64()),
                hardest: rating.and_then(|rating| rating.hardest).map(Technique::name),
                message,
            };
            item.write_json(out, json)?;
        } else if let Some(rating) = rating {
            writeln!(out, "{:<7} {:>4}  {}", rating.level, rating.score, hardest(rating))?;
        } else {
            writeln!(out, "{status}: not rated. {}", message.unwrap_or_default())?;
        }
        Ok((rating.is_some() || is_full).into())
    })
}

fn hardest(rating: Rating) -> &'static str {
    rating.hardest.map_or("(beyond the coach)", Technique::name)
}
