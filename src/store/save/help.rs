//! What a save holds of the help that a game has taken, and of its mistakes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::{SaveError, cell_named};
use crate::board::{Cell, CellSet, Digit};
use crate::coach::Technique;
use crate::game::Effort;

#[derive(Serialize, Deserialize)]
pub struct Help {
    checks: u32,
    hints: u32,
    revealed_cells: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revealed: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    techniques: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tried: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    finished: bool,
}

impl Help {
    pub fn of(effort: &Effort) -> Help {
        let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let tried = Cell::ALL.into_iter().zip(effort.tried).filter(|(_, it)| !it.is_empty());
        Help {
            checks: count(effort.checks),
            hints: count(effort.hints),
            revealed_cells: count(effort.revealed_cells()),
            revealed: effort.revealed.iter().map(|cell| cell.to_string()).collect(),
            techniques: effort.hinted.iter().map(|it| it.name().to_owned()).collect(),
            tried: tried.map(|(cell, digits)| (cell.to_string(), digits.to_string())).collect(),
            finished: effort.was_finished,
        }
    }

    pub fn to_effort(&self) -> Result<Effort, SaveError> {
        // A later release may know more techniques, which is no reason to refuse its game.
        let known = |name: &String| Technique::ALL.iter().copied().find(|it| it.name() == name);
        let revealed: CellSet =
            self.revealed.iter().map(|name| cell_named(name)).collect::<Result<_, _>>()?;
        let mut effort = Effort {
            checks: self.checks as usize,
            hints: self.hints as usize,
            revealed,
            revealed_elsewhere: (self.revealed_cells as usize).saturating_sub(revealed.len()),
            hinted: self.techniques.iter().filter_map(known).collect(),
            was_finished: self.finished,
            ..Effort::default()
        };
        for (name, digits) in &self.tried {
            effort.tried[cell_named(name)?.index()] =
                digits.chars().filter_map(Digit::from_char).collect();
        }
        Ok(effort)
    }
}
