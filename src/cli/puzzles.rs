//! The puzzles of `--puzzle`, and which of them each answer is to.

use std::ffi::OsStr;

use anyhow::{Context, Result, bail};

use super::input::{Inputs, open_argument, warnings_of};
use super::report::complain;
use super::threads;
use crate::board::{Board, Puzzle, Rules, words};
use crate::store::{Boards, Found, with_its_slip};

pub const NO_SOLUTION: &str =
    "has no solution, so no answer can be right; check the puzzle alone to see why";

pub struct Puzzles {
    name: String,
    /// One that cannot be read keeps its place, so that the later ones meet their own answers.
    clues: Vec<Result<Puzzle, String>>,
}

impl Puzzles {
    /// Those that `--puzzle` names, if it is given. They get the same `--rules` as the answers.
    pub fn given(argument: Option<&OsStr>, answers: &Inputs) -> Result<Option<Puzzles>> {
        threads::limit(answers.jobs)?;
        argument.map(|argument| Puzzles::read(argument, &answers.rules)).transpose()
    }

    fn read(argument: &OsStr, added: &Rules) -> Result<Puzzles> {
        let input = open_argument(argument)?.adding(added.clone());
        let name = input.name.clone();
        let kept = |board: &Board, warnings: &[String]| {
            for warning in warnings {
                complain(format_args!("{name}: warning: {warning}"));
            }
            board.puzzle()
        };
        let clues: Vec<Result<Puzzle, String>> = match input.read().with_context(|| name.clone())? {
            Boards::Text(reader) => reader
                .map(|read| {
                    read.map(|it| kept(it.board(), it.warnings()))
                        .map_err(|error| with_its_slip(&error))
                })
                .collect(),
            Boards::Whole(boards) => {
                let clues = |it: Found| kept(&it.state.board, &warnings_of(&it));
                boards.into_iter().map(|read| read.map(clues)).collect()
            }
        };
        match &clues[..] {
            [Err(error)] => bail!("{name}: {error}"),
            [Ok(only)] if only.rules.count_solutions(&only.clues, 1) == 0 => {
                bail!("{name}: the puzzle {NO_SOLUTION}")
            }
            _ => Ok(Puzzles { name, clues }),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each with its number, counted from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Result<Puzzle, String>)> {
        (1..).zip(&self.clues)
    }

    /// A single puzzle serves every answer.
    pub fn for_answer(&self, index: u64) -> Result<&Puzzle, String> {
        match (&self.clues[..], self.clues.get(index as usize)) {
            ([Ok(only)], _) | (_, Some(Ok(only))) => Ok(only),
            (_, Some(Err(error))) => {
                Err(format!("its puzzle cannot be read: {}: {error}", self.name))
            }
            (all, None) => Err(format!(
                "this is answer {}, but {} has {} puzzles",
                index + 1,
                self.name,
                all.len()
            )),
        }
    }

    /// Fails if some of several puzzles have had no answer.
    pub fn expect_answers(&self, answers: u64) -> Result<()> {
        match self.clues.len() {
            puzzles if puzzles > 1 && answers < puzzles as u64 => {
                let answers = words::counted(answers as usize, "answer", "answers");
                bail!("{}: there are {puzzles} puzzles, but only {answers}", self.name)
            }
            _ => Ok(()),
        }
    }
}

/// Whether `fewer` may be `more` with some of it left unsaid.
pub fn is_within(fewer: &Rules, more: &Rules) -> bool {
    let is_bare = fewer.without_extras() == Rules::of_size(more.size());
    fewer == more || (is_bare && fewer.extras().iter().all(|it| more.extras().contains(it)))
}
