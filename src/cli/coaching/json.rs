//! Steps as JSON.

use serde::Serialize;

use super::vetting::VettedBoard;
use crate::board::{Board, Candidate};
use crate::coach::Step;

#[derive(Serialize)]
pub struct StepsJson<'a> {
    board: String,
    status: &'static str,
    steps: Vec<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<bool>,
    /// What is wrong with the board, or else why the steps end where they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

impl<'a> StepsJson<'a> {
    pub fn new(
        board: &Board,
        vetted: &'a VettedBoard,
        steps: &[Step],
        ending: Option<&'a str>,
    ) -> Self {
        StepsJson {
            board: board.rules().size().text_of(board.digits()),
            status: vetted.status.name(),
            steps: steps.iter().map(StepJson::of).collect(),
            finished: None,
            message: vetted.warning.as_deref().or(ending),
        }
    }
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    score: f64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    place: Vec<CandidateJson>,
    remove: Vec<CandidateJson>,
}

impl StepJson {
    fn of(step: &Step) -> StepJson {
        let listed = |candidates: &[Candidate]| {
            let json =
                |it: &Candidate| CandidateJson { cell: it.cell.to_string(), digit: it.digit.get() };
            candidates.iter().map(json).collect()
        };
        StepJson {
            technique: step.technique().name(),
            score: step.score().to_f64(),
            text: step.text(),
            eureka: step.lesson().notation,
            place: listed(step.placements()),
            remove: listed(step.removals()),
        }
    }
}

#[derive(Serialize)]
struct CandidateJson {
    cell: String,
    digit: u8,
}
