//! The picture reader's stages, for `training/`. It answers each line of standard input with one
//! line of JSON.
//!
//! | Line | Answer |
//! |---|---|
//! | `{"find": FILE}` | the 100 crossings of the largest grid |
//! | `{"cut": FILE, "crossings": [[x, y], …]}` | the 81 cells, each in hexadecimal |
//! | `{"read": FILE}` | the boards, with their doubts and warnings |
//!
//! The answer to a picture that is refused is `{"error": CAUSE}`.

use std::fs;
use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use data_encoding::HEXLOWER;
use ninefold::Cell;
use ninefold::internals::workbench::{self, Crossings, Reading};
use serde_json::{Value, json};

fn main() -> Result<()> {
    for line in io::stdin().lines() {
        let answer = answer(&serde_json::from_str(&line?)?);
        let answer = answer.unwrap_or_else(|error| json!({"error": format!("{error:#}")}));
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

fn answer(request: &Value) -> Result<Value> {
    let file = |path: &str| fs::read(path).with_context(|| format!("cannot open {path}"));
    if let Some(path) = request["find"].as_str() {
        Ok(json!(workbench::find(&file(path)?)?[..]))
    } else if let Some(path) = request["cut"].as_str() {
        let points: Vec<[f32; 2]> = serde_json::from_value(request["crossings"].clone())?;
        let crossings: Crossings = points.try_into().ok().context("not 100 crossings")?;
        let cells = workbench::cut(&file(path)?, &crossings)?;
        Ok(cells.iter().map(|cell| HEXLOWER.encode(&cell.0)).collect())
    } else if let Some(path) = request["read"].as_str() {
        Ok(workbench::read(&file(path)?)?.iter().flatten().map(described).collect())
    } else {
        bail!("ask to find, cut or read")
    }
}

fn described(Reading { board, doubts, warnings, .. }: &Reading) -> Value {
    let notes = Cell::ALL.map(|cell| board.notes(cell).map(|d| d.to_string()).collect::<String>());
    let index = |cell: Cell| 9 * cell.row() + cell.column();
    json!({
        "clues": board.clues().to_string(),
        "digits": board.digits().to_string(),
        "notes": notes[..],
        "doubtful": Vec::from_iter(doubts.iter().map(|doubt| index(doubt.cell))),
        "warnings": warnings,
    })
}
