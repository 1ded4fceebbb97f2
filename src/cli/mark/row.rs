//! What the sheet says of one answer.

use std::borrow::Cow;

use super::key::Key;
use crate::board::{CellSet, Puzzle, words};
use crate::cli::check::Findings;
use crate::cli::item::{Item, Rejected, Source};
use crate::copy::Mending;
use crate::game::{Check, State};
use crate::solve::{Diagnosis, Repair};

/// A line names no more wrong cells than this.
const MOST_NAMED: usize = 6;

pub struct Row {
    pub file: Option<String>,
    pub line: Option<usize>,
    pub title: Option<String>,
    /// Or why there is none.
    pub mark: Result<Mark, String>,
}

pub struct Mark {
    pub puzzle: Puzzle,
    /// The status and the wrong cells as the answer was read.
    pub status: &'static str,
    pub wrong: CellSet,
    pub blank: usize,
    pub is_certain: bool,
    /// The mistakes that no doubtful cell and no slip explains. `None` if those may explain all.
    pub mistakes: Option<CellSet>,
    pub note: Option<String>,
}

impl Row {
    pub fn of(item: &Item<'_>, mark: Result<Mark, String>) -> Row {
        let (file, title) = (item.source.file(), item.record.title());
        Row {
            file: file.map(str::to_owned),
            line: item.line(),
            title: title.map(str::to_owned),
            mark,
        }
    }

    pub fn unreadable(source: &Source<'_>, rejected: Rejected<'_>) -> Row {
        let Rejected { line, title, reason, slip, .. } = rejected;
        let why = slip.map_or_else(|| reason.to_owned(), |slip| format!("{reason}; {slip}"));
        let file = source.file().map(str::to_owned);
        Row { file, line, title: title.map(str::to_owned), mark: Err(why) }
    }

    /// Its title, or else where it is.
    pub fn name(&self) -> Cow<'_, str> {
        match (&self.title, &self.file, self.line) {
            (Some(name), ..) | (None, Some(name), None) => name.into(),
            (None, Some(file), Some(line)) => format!("{file}, line {line}").into(),
            (None, None, line) => format!("line {}", line.unwrap_or(1)).into(),
        }
    }

    /// For a person, who is not told that an answer is wrong unless it is.
    pub fn verdict(&self) -> &'static str {
        match &self.mark {
            Ok(Mark { mistakes: None, .. }) => "unsure",
            Ok(mark) => mark.status,
            Err(_) => "error",
        }
    }
}

impl Mark {
    pub fn of(item: &Item<'_>, key: &Key) -> Result<Mark, String> {
        if let Some(answer) = item.record.stated_answer() {
            let record = answer?;
            let puzzle = key.with_its_rules(item.record.board().puzzle(), record.board().digits());
            return Mark::against(&Item { record: &record, ..*item }, puzzle);
        }
        let state = item.state();
        let puzzle = match item.record.stated_puzzle() {
            Some(Ok(Puzzle { rules, clues })) => {
                // `--rules` has reached only the answer.
                let rules =
                    rules.with_extras(state.rules().extras()).map_err(|why| why.to_string())?;
                key.with_its_rules(Puzzle { rules, clues: *clues }, &state.digits())
            }
            Some(Err(why)) if !key.is_given() => {
                return Err(format!("its puzzle is unreadable: {why}"));
            }
            _ => match own_clues(&state).filter(|_| !key.is_given()) {
                Some(clues) => clues,
                None => key.puzzle_for(&state, !item.is_a_picture())?,
            },
        };
        Mark::against(item, puzzle)
    }

    fn against(item: &Item<'_>, puzzle: Puzzle) -> Result<Mark, String> {
        let Findings { board, status, check, sentences, .. } =
            Findings::of_an_answer(item, &puzzle)?;
        let puzzle = Puzzle { rules: board.rules().clone(), ..puzzle };
        let has_slipped = !check.mendings().is_empty();
        let is_unsure = has_slipped
            || check.other_rules().is_some()
            || check.proviso().may_explain_everything();
        let wrong = wrong_cells(check.as_read());
        let note = if has_slipped {
            note_on_slips(&check, &puzzle)
        } else if !check.is_certain() {
            sentences.into_iter().next()
        } else {
            (1..=MOST_NAMED).contains(&wrong.len()).then(|| words::commas(wrong))
        };
        Ok(Mark {
            puzzle,
            status,
            wrong,
            blank: board.blanks().len(),
            is_certain: check.is_certain(),
            mistakes: (!is_unsure).then(|| wrong_cells(check.diagnosis())),
            note,
        })
    }

    pub fn is_solved(&self) -> bool {
        self.status == "solved"
    }
}

/// A photo or a saved game tells print from pen, so it can be its own puzzle.
fn own_clues(state: &State) -> Option<Puzzle> {
    let (rules, clues) =
        (state.rules().clone(), state.board.clues().without(state.doubtful_cells()));
    (state.board.has_entries() && rules.count_solutions(&clues, 2) == 1)
        .then_some(Puzzle { rules, clues })
}

fn wrong_cells(diagnosis: &Diagnosis) -> CellSet {
    diagnosis.repairs().first().map_or(CellSet::EMPTY, Repair::wrong_cells)
}

fn note_on_slips(check: &Check, puzzle: &Puzzle) -> Option<String> {
    let slips = words::capitalised(&Mending::in_brief(check.mendings())?);
    let [only] = check.mendings() else { return Some(format!("{slips}.")) };
    let mended = only.tape.digits();
    let wrong = wrong_cells(&Diagnosis::of_an_answer(puzzle, &mended)?).len();
    Some(match (wrong, puzzle.rules.blanks(&mended).len()) {
        (0, 0) => format!("{slips}. Mended, it is solved."),
        (wrong, blank) => format!("{slips}. Mended, it has {wrong} wrong and {blank} blank."),
    })
}
