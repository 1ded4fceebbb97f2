//! Runs a command on every board of its inputs: streaming, on all cores, with results in input order.

use std::io;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::input::{Inputs, warnings_of};
use super::item::{Item, OnError, Rejected, Source};
use super::report::{Outcome, Output, Pages};
use super::threads;
use crate::board::Content;
use crate::copy::{Mending, slips_in_a_line};
use crate::format::{self, ReadError, Reader, Record};
use crate::store::{Boards, Found, in_words};

/// Batches grow or shrink to take about this long, so results and progress keep coming.
const BATCH_TIME: Duration = Duration::from_millis(100);
const SMALLEST_BATCH: u64 = 8;
const LARGEST_BATCH: u64 = 4096;
/// Work that is done sooner than this for each board is not worth handing to other threads.
const TRIVIAL: Duration = Duration::from_nanos(300);
/// Looking for a slip takes a thousand times as long as refusing the line, so a run stops trying.
const MOST_SLIPS_SOUGHT: usize = 1000;

/// Finds the slips in a line with the wrong number of cells, given its place among the boards.
type SlipsIn<'a> = &'a dyn Fn(&[Content], u64) -> Vec<Mending>;
/// Hears of a board that cannot be read, and its place among the boards.
type OnRejected<'a> = &'a dyn Fn(&Source<'_>, Rejected<'_>, u64);
type ExtraWarning<'a> = &'a dyn Fn(Item<'_>) -> Option<String>;

/// Writes the result for one board.
type Job<'a> = &'a (dyn Fn(Item<'_>, &mut Vec<u8>) -> io::Result<Outcome> + Sync);

pub struct Batch<'a> {
    inputs: &'a Inputs,
    on_error: OnError,
    extra_warning: ExtraWarning<'a>,
    /// If the boards are answers.
    slips_in: Option<SlipsIn<'a>>,
    on_rejected: OnRejected<'a>,
}

impl<'a> Batch<'a> {
    pub fn new(inputs: &'a Inputs, is_json: bool) -> Batch<'a> {
        let result = if is_json { OnError::Object } else { OnError::Word };
        let on_error = if inputs.with_errors { result } else { OnError::Nothing };
        Batch {
            inputs,
            on_error,
            extra_warning: &|_| None,
            slips_in: None,
            on_rejected: &|_, _, _| {},
        }
    }

    /// Reads a sheet for its answers, whose slips are to be sought against their puzzles.
    pub fn of_answers(self, slips_in: SlipsIn<'a>) -> Batch<'a> {
        Batch { slips_in: Some(slips_in), ..self }
    }

    /// For a command that gives unreadable boards results of its own.
    pub fn handing_errors_to(self, on_rejected: OnRejected<'a>) -> Batch<'a> {
        Batch { on_error: OnError::Nothing, on_rejected, ..self }
    }

    /// Adds a warning of the command's own about records that state a solution.
    pub fn warning_of(self, extra_warning: ExtraWarning<'a>) -> Batch<'a> {
        Batch { extra_warning, ..self }
    }

    /// Calls `job` for each board. Unreadable boards are reported and passed over.
    pub fn run(self, job: Job<'_>) -> Result<Outcome> {
        Ok(self.run_and_count(job)?.0)
    }

    /// Also returns the number of boards, readable or not.
    pub fn run_and_count(self, job: Job<'_>) -> Result<(Outcome, u64)> {
        threads::limit(self.inputs.jobs)?;
        let mut run = Run {
            job,
            batch: &self,
            slips_sought: 0,
            output: Output::new(!self.inputs.are_typed()),
            results: Vec::new(),
            waiting: Vec::new(),
            is_direct: false,
            read: 0,
            written: 0,
            batch_size: SMALLEST_BATCH,
            batch_started: Instant::now(),
            worst: Outcome::Yes,
        };
        for (argument, input) in self.inputs.open() {
            let (name, is_file, may_block) = match &input {
                Ok(input) => (input.name.clone(), input.file_name.is_some(), input.may_block),
                Err(_) => (format::clean(&argument.to_string_lossy()), argument != "-", false),
            };
            let source = Source { name: &name, is_file, on_error: self.on_error };
            let read = input.and_then(|input| {
                let pages = Pages::default();
                let on_page = |page, count| pages.show(page, count);
                input.read_reporting(&|| true, &on_page).context(name.clone())
            });
            match read {
                Ok(Boards::Text(reader)) => run.read(*reader, &source, may_block)?,
                Ok(Boards::Whole(boards)) => {
                    for board in &boards {
                        match board {
                            Ok(found) => run.take_whole(found, &source)?,
                            Err(why) => {
                                run.reject_whole(&source, why, &format!("{name}: {why}"))?
                            }
                        }
                    }
                }
                Err(error) => {
                    let message = in_words(&error);
                    let reason = message.strip_prefix(&format!("{name}: ")).unwrap_or(&message);
                    run.reject_whole(&source, reason, &message)?;
                }
            }
        }
        Ok((run.worst, run.read))
    }
}

struct Run<'a> {
    job: Job<'a>,
    batch: &'a Batch<'a>,
    slips_sought: usize,
    output: Output,
    results: Vec<u8>,
    /// Boards that wait to be shared out among the threads.
    waiting: Vec<Record>,
    /// Whether boards are worked on as they are read, instead of waiting.
    is_direct: bool,
    /// The boards read, and those of them whose results have been written.
    read: u64,
    written: u64,
    batch_size: u64,
    batch_started: Instant,
    worst: Outcome,
}

impl Run<'_> {
    fn read(
        &mut self,
        mut reader: Reader<impl io::Read>,
        source: &Source<'_>,
        may_block: bool,
    ) -> Result<()> {
        if self.batch.slips_in.is_some() {
            reader.expect_answers();
        }
        loop {
            // Matched by reference, since moving a record takes as long as validating it.
            match &reader.next() {
                Some(Ok(record)) => self.take(record, source)?,
                Some(Err(error)) => {
                    self.finish_batch(source)?;
                    self.reject_text(source, error)?;
                }
                None => return self.finish_batch(source),
            }
            // Whoever feeds the pipe may be waiting for this answer before sending more.
            if self.read - self.written >= self.batch_size || (may_block && !reader.has_buffered())
            {
                self.finish_batch(source)?;
            }
        }
    }

    #[inline]
    fn take(&mut self, record: &Record, source: &Source<'_>) -> Result<()> {
        let item = Item { record, found: None, source, index: self.read };
        if !record.warnings().is_empty() || record.stated_solution().is_some() {
            self.warn(
                item,
                record.warnings().iter().cloned().chain((self.batch.extra_warning)(item)),
            );
        }
        if self.read == self.written {
            self.batch_started = Instant::now();
        }
        if self.is_direct {
            self.worst = self.worst.max((self.job)(item, &mut self.results)?);
        } else {
            self.waiting.push(record.clone());
        }
        self.read += 1;
        Ok(())
    }

    /// For a picture or a saved game. There are too few of those to share out.
    fn take_whole(&mut self, found: &Found, source: &Source<'_>) -> Result<()> {
        let record = Record::new(found.state.written(), found.title.as_deref());
        let item = Item { record: &record, found: Some(found), source, index: self.read };
        self.warn(item, warnings_of(found).into_iter());
        self.worst = self.worst.max((self.job)(item, &mut self.results)?);
        self.read += 1;
        self.write()
    }

    #[cold]
    fn warn(&self, item: Item<'_>, warnings: impl Iterator<Item = String>) {
        for warning in warnings {
            self.output.complain(format_args!("{}: warning: {warning}", item.place()));
        }
    }

    #[cold]
    fn reject_text(&mut self, source: &Source<'_>, error: &ReadError) -> Result<()> {
        let keys = error.cells().filter(|_| self.slips_sought < MOST_SLIPS_SOUGHT);
        self.slips_sought += usize::from(keys.is_some());
        let slip = keys.and_then(|keys| {
            let against_its_puzzle = self.batch.slips_in.map(|find| find(keys, self.read));
            let slips = against_its_puzzle.filter(|slips| !slips.is_empty());
            Mending::in_brief(&slips.unwrap_or_else(|| slips_in_a_line(keys, None)))
        });
        let message = match &slip {
            Some(slip) => format!("{}: {error}; {slip}", source.name),
            None => format!("{}: {error}", source.name),
        };
        let rejected = Rejected {
            line: error.line(),
            column: error.column(),
            title: error.title(),
            reason: error.reason(),
            slip: slip.as_deref(),
        };
        self.reject(source, rejected, &message)
    }

    fn reject_whole(&mut self, source: &Source<'_>, reason: &str, message: &str) -> Result<()> {
        self.reject(source, Rejected { reason, ..Rejected::default() }, message)
    }

    fn reject(&mut self, source: &Source<'_>, rejected: Rejected<'_>, message: &str) -> Result<()> {
        self.output.complain(message);
        source.write_error(&mut self.results, rejected)?;
        (self.batch.on_rejected)(source, rejected, self.read);
        self.worst = Outcome::Unreadable;
        self.read += 1;
        self.write()
    }

    fn write(&mut self) -> Result<()> {
        self.written = self.read;
        self.output.write(&self.results, self.written)?;
        self.results.clear();
        Ok(())
    }

    fn finish_batch(&mut self, source: &Source<'_>) -> Result<()> {
        let count = self.read - self.written;
        if count == 0 {
            return Ok(());
        }
        self.work_on_waiting(source)?;
        let took = self.batch_started.elapsed();
        let is_one_thread = self.batch.inputs.jobs == Some(NonZeroUsize::MIN);
        self.is_direct = is_one_thread || took < TRIVIAL * count as u32;
        if took > 2 * BATCH_TIME {
            self.batch_size = (self.batch_size / 2).max(SMALLEST_BATCH);
        } else if took < BATCH_TIME && count == self.batch_size {
            self.batch_size = (self.batch_size * 2).min(LARGEST_BATCH);
        }
        self.write()
    }

    fn work_on_waiting(&mut self, source: &Source<'_>) -> Result<()> {
        let (job, first) = (self.job, self.written);
        let work = |skipped: usize, records: &[Record]| {
            let (mut worst, mut out) = (Outcome::Yes, Vec::new());
            for (record, index) in records.iter().zip(first + skipped as u64..) {
                worst = worst.max(job(Item { record, found: None, source, index }, &mut out)?);
            }
            Ok((worst, out))
        };
        let shares: io::Result<Vec<(Outcome, Vec<u8>)>> = if self.waiting.len() > 1 {
            // Many small shares, since one board can take a thousand times as long as the next.
            let size = self.waiting.len().div_ceil(32 * threads::start(self.batch.inputs.jobs)?);
            let shares = self.waiting.par_chunks(size).enumerate().with_max_len(1);
            shares.map(|(share, records)| work(share * size, records)).collect()
        } else {
            work(0, &self.waiting).map(|only| vec![only])
        };
        for (outcome, out) in shares? {
            self.worst = self.worst.max(outcome);
            self.results.extend(out);
        }
        self.waiting.clear();
        Ok(())
    }
}
