//! `ninefold check`: conflicts, status and wrong cells.

mod findings;
mod json;

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::Result;

use super::batch::Batch;
use super::drawing;
use super::input::Inputs;
use super::item::Item;
use super::puzzles::Puzzles;
use super::report::{Outcome, Paint, write_paragraph, write_rules};
use crate::board::{Content, words};
use crate::copy::slips_in_a_line;
use crate::format::Record;
use crate::game::most_telling_cell;
use crate::solve::OtherRules;
pub use findings::Findings;
use findings::Requirement;
use json::Json;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// What every board must be for exit status 0
    #[arg(long, value_enum, value_name = "WHAT", default_value = "solvable")]
    require: Requirement,

    /// Check each board as an answer to this puzzle; with several, the nth to the nth
    #[arg(long, value_name = "PUZZLES", conflicts_with = "require", value_hint = clap::ValueHint::FilePath)]
    puzzle: Option<OsString>,

    /// Also print the right digits
    #[arg(long)]
    reveal: bool,

    /// Print one status word for each board
    #[arg(long, conflicts_with = "json")]
    brief: bool,

    /// Leave out the drawn grid, as for a screen reader
    #[arg(long)]
    plain: bool,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let puzzles = Puzzles::given(args.puzzle.as_deref(), &args.inputs)?;
    let slips_in = |keys: &[Content], index: u64| {
        slips_in_a_line(keys, puzzles.as_ref().and_then(|it| it.for_answer(index).ok()))
    };
    // Beside any other board than its puzzle, a second grid is the key to someone's attempt.
    let answer_beside = |item: Item<'_>| {
        let puzzle = puzzles.as_ref()?.for_answer(item.index).ok()?;
        item.record.stated_answer().filter(|_| *item.record.board().digits() == puzzle.clues)
    };
    let false_key =
        |item: Item<'_>| false_solution(item.record).filter(|_| answer_beside(item).is_none());
    let batch = Batch::new(&args.inputs, args.json).warning_of(&false_key);
    let batch = if puzzles.is_some() { batch.of_answers(&slips_in) } else { batch };
    if args.brief && puzzles.is_none() {
        return batch.run(&|item, out| {
            let (status, passed) = args.require.judge(&item);
            out.extend_from_slice(status.as_bytes());
            out.push(b'\n');
            Ok(passed.into())
        });
    }
    let paint = if args.plain { Paint::NONE } else { Paint::for_stdout() };
    let (outcome, count) = batch.run_and_count(&|item, out| {
        let answer = match answer_beside(item).transpose() {
            Ok(answer) => answer,
            Err(why) => return item.reject(out, &format!("its answer is unreadable: {why}")),
        };
        let item = Item { record: answer.as_ref().unwrap_or(item.record), ..item };
        let findings = match puzzles.as_ref().map(|puzzles| puzzles.for_answer(item.index)) {
            None => Findings::of_a_board(&item, args.require),
            Some(Err(why)) => return item.reject(out, &why),
            Some(Ok(puzzle)) => match Findings::of_an_answer(&item, puzzle) {
                Ok(findings) => findings,
                Err(why) => return item.reject(out, &why),
            },
        };
        if args.brief {
            writeln!(out, "{}", findings.status)?;
        } else if args.json {
            item.write_json(out, Json::of(&findings))?;
        } else {
            describe(out, item, &findings, args, paint)?;
        }
        Ok(findings.passed.into())
    })?;
    puzzles.map_or(Ok(()), |puzzles| puzzles.expect_answers(count))?;
    Ok(outcome)
}

/// What is wrong with the solution that a record's line gives beside its puzzle.
fn false_solution(record: &Record) -> Option<String> {
    let (stated, clues) = (record.stated_solution()?, record.board().clues());
    let rules = record.board().rules();
    let fault = if let Some(cell) = rules.blanks(stated).first() {
        format!("{cell} is blank")
    } else if let Some(cell) = (stated.differences(clues) & clues.filled()).first() {
        format!("it differs from the clue in {cell}")
    } else {
        let conflict = *rules.conflicts(stated).first()?;
        match (conflict.digit(), conflict.house()) {
            (Some(digit), Some(house)) => format!("it repeats {digit} {}", house.as_a_place()),
            _ => format!("it has {}", conflict.summary()),
        }
    };
    Some(format!("the solution that is given with this puzzle is not one: {fault}"))
}

fn describe(
    out: &mut Vec<u8>,
    item: Item<'_>,
    findings: &Findings,
    args: &Args,
    paint: Paint,
) -> io::Result<()> {
    let board = &findings.board;
    item.heading(out, paint)?;
    if !args.plain {
        drawing::draw(out, board, findings.check.cells(), item.state().doubtful_cells(), paint)?;
    }
    write_rules(out, board.rules())?;
    let other_rules = findings.check.other_rules();
    let has_slipped = !findings.check.mendings().is_empty();
    // After a slip or in a jigsaw they are no mistakes, and there are dozens.
    let are_idle = has_slipped || other_rules == Some(&OtherRules::Jigsaw);
    let conflicts = if are_idle { Vec::new() } else { board.rules().conflicts(board.digits()) };
    if !findings.rests_on_doubts() {
        for conflict in &conflicts {
            writeln!(out, "{conflict}")?;
        }
    }
    for sentence in &findings.sentences {
        write_paragraph(out, sentence)?;
    }
    if findings.rests_on_doubts() {
        for conflict in &conflicts {
            writeln!(out, "As it was read: {}", words::uncapitalised(&conflict.to_string()))?;
        }
    } else if !are_idle
        && args.puzzle.is_none()
        && args.require != Requirement::Valid
        && let Some(cell) = most_telling_cell(&item.state())
    {
        let how = "The clues would settle it: give them as --puzzle, or answer in the editor.";
        write_paragraph(out, &format!("Is {cell} printed? {how}"))?;
    }
    match other_rules {
        Some(OtherRules::Stricter(rules)) => {
            let extras = Vec::from_iter(rules.extras().iter().map(|extra| extra.name()));
            writeln!(out, "Add --rules {} to check it so.", extras.join(","))?;
        }
        Some(OtherRules::Jigsaw) => {
            writeln!(out, "Draw its regions in the editor to check it so.")?
        }
        None => {}
    }
    match findings.remedy() {
        // A board must not be broken across lines.
        Some(mended) if has_slipped => writeln!(out, "{mended}"),
        Some(remedy) if args.reveal => write_paragraph(out, &remedy),
        Some(_) => writeln!(out, "Add --reveal for the digits."),
        None => Ok(()),
    }
}
