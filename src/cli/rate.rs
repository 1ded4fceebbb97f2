//! `ninefold rate`: a puzzle's level, score and hardest technique.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::batch::each_board;
use super::coaching::flaw;
use super::input::Inputs;
use super::report::{Outcome, json_line};
use crate::coach::{self, Rating, Score, Technique};
use crate::solve::{self, Status};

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

/// Only the clues are rated: a player's entries and notes do not change the puzzle.
pub fn run(args: &Args) -> Result<Outcome> {
    each_board(&args.inputs, |item, out| {
        let clues = item.record.board().clues();
        let status = solve::status(clues);
        let is_proper = matches!(status, Status::Unique | Status::Solved);
        let rating = is_proper.then(|| coach::rate(clues, &|| false)).flatten();
        let message = flaw(clues, status);
        if args.json {
            let json = Json {
                board: clues.to_string(),
                status: status.name(),
                level: rating.map(|rating| rating.level.name()),
                score: rating.map(|rating| rating.score.to_f64()),
                hardest: rating.and_then(|rating| rating.hardest).map(Technique::name),
                message,
            };
            json_line(out, &json)?;
        } else if let Some(rating) = rating {
            writeln!(out, "{:<7} {:>4}  {}", rating.level, rating.score, hardest(rating))?;
        } else {
            writeln!(out, "{status}: not rated. {}", message.unwrap_or_default())?;
        }
        Ok(rating.is_some().into())
    })
}

fn hardest(rating: Rating) -> &'static str {
    match rating.hardest {
        Some(technique) => technique.name(),
        None if rating.score == Score::TOP => "(beyond the coach)",
        None => "(already solved)",
    }
}
