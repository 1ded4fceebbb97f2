//! What `check --json` says of one board.

use serde::Serialize;

use super::findings::Findings;
use crate::board::{Cell, CellSet, Digit};
use crate::copy::{Mending, Slip};
use crate::solve::{Diagnosis, OtherRules, Repair};

#[derive(Serialize)]
pub struct Json {
    board: String,
    status: &'static str,
    certain: bool,
    solved_if: Vec<JsonReading>,
    conflicts: Vec<JsonConflict>,
    repairs: Vec<Vec<JsonChange>>,
    slips: Vec<Vec<JsonSlip>>,
    solutions: Option<usize>,
    undetermined: Vec<String>,
    contradiction: Vec<String>,
    too_much_wrong: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums: Vec<JsonSum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_rules: Option<Vec<&'static str>>,
}

#[derive(Serialize)]
struct JsonReading {
    cell: String,
    is: u8,
}

#[derive(Serialize)]
struct JsonConflict {
    digit: Option<u8>,
    house: Option<String>,
    cells: Vec<String>,
    /// For a conflict that is in no house.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
}

#[derive(Serialize)]
struct JsonSum {
    cells: Vec<String>,
    is: Option<usize>,
    should_be: usize,
}

#[derive(Serialize)]
struct JsonChange {
    cell: String,
    is: Option<u8>,
    should_be: Option<u8>,
}

#[derive(Serialize)]
struct JsonSlip {
    kind: &'static str,
    first: String,
    last: String,
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

fn changes(repair: &Repair) -> Vec<JsonChange> {
    let changes = repair.changes().iter().map(|change| JsonChange {
        cell: change.cell.to_string(),
        is: change.is.map(Digit::get),
        should_be: change.should_be.map(Digit::get),
    });
    changes.collect()
}

fn slips(mending: &Mending) -> Vec<JsonSlip> {
    let json = |slip: &Slip| JsonSlip {
        kind: slip.kind.name(),
        first: slip.first.to_string(),
        last: slip.last.to_string(),
    };
    mending.slips.iter().map(json).collect()
}

impl Json {
    pub fn of(findings: &Findings) -> Json {
        let (rules, grid) = (findings.board.rules(), findings.board.digits());
        let conflicts = rules.conflicts(grid).into_iter().map(|conflict| JsonConflict {
            digit: conflict.digit().map(Digit::get),
            house: conflict.house().map(|house| house.to_string()),
            cells: names(conflict.cells()),
            why: conflict.house().is_none().then(|| conflict.summary()),
        });
        // A slip takes the place of a guess at wrong cells, but not of a comparison with the solution.
        let (mendings, diagnosis) = (findings.check.mendings(), findings.check.as_read());
        let stands = mendings.is_empty() || matches!(diagnosis, Diagnosis::WrongEntries(_));
        let diagnosis = if stands { diagnosis } else { &Diagnosis::Sound };
        let open = if let Diagnosis::Ambiguous(open) = diagnosis { Some(open) } else { None };
        let solved_if = findings.check.proviso().solved_if().into_iter();
        Json {
            board: rules.size().text_of(grid),
            status: findings.status,
            certain: findings.check.is_certain(),
            solved_if: solved_if
                .map(|(cell, digit)| JsonReading { cell: cell.to_string(), is: digit.get() })
                .collect(),
            conflicts: conflicts.collect(),
            repairs: diagnosis.repairs().iter().map(changes).collect(),
            slips: mendings.iter().map(slips).collect(),
            solutions: open.map(|open| open.count),
            undetermined: names(open.map_or(CellSet::EMPTY, |open| open.undetermined)),
            contradiction: names(if let Diagnosis::Contradiction(found) = diagnosis {
                found.cells
            } else {
                CellSet::EMPTY
            }),
            too_much_wrong: *diagnosis == Diagnosis::TooMuchWrong,
            sums: (diagnosis.sum_repairs().iter())
                .map(|it| JsonSum {
                    cells: names(it.cage.cells()),
                    is: it.cage.sum(),
                    should_be: it.should_be,
                })
                .collect(),
            likely_rules: findings.check.other_rules().map(|other| match other {
                OtherRules::Stricter(rules) => rules.names(),
                OtherRules::Jigsaw => vec!["jigsaw"],
            }),
        }
    }
}
