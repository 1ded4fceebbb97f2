//! Runs a command on every board of its inputs: streaming, on all cores, with results in input order.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anstyle::Style;
use anyhow::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::input::{Inputs, Source};
use super::report::{Outcome, Output, Paint};
use crate::format::Record;

/// Batches grow or shrink to take about this long, so results and progress keep coming.
const BATCH_TIME: Duration = Duration::from_millis(100);
const LARGEST_BATCH: usize = 4096;
/// Work that is done sooner than this for each board is not worth handing to other threads.
const TRIVIAL: Duration = Duration::from_nanos(250);

/// One board, with its place among the inputs.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub record: &'a Record,
    /// The file it is from, if any.
    file: Option<&'a str>,
    is_first: bool,
}

impl Item<'_> {
    /// Starts this board's part of a report for people: a gap, and what the board is called.
    pub fn heading(&self, out: &mut Vec<u8>, paint: Paint) -> io::Result<()> {
        if !self.is_first {
            writeln!(out)?;
        }
        let place = match self.file {
            Some(file) => Some(format!("{file}, line {}", self.record.line())),
            None => (!self.is_first).then(|| format!("line {}", self.record.line())),
        };
        let heading = match (self.record.title(), place) {
            (Some(title), Some(place)) => format!("{title} ({place})"),
            (Some(title), None) => title.to_owned(),
            (None, Some(place)) => place,
            (None, None) => return Ok(()),
        };
        writeln!(out, "{}", paint.styled(Style::new().bold(), heading))
    }
}

/// Calls `job` for each board; it appends its result to the buffer. Unreadable boards are reported
/// and passed over.
pub fn each_board<Job>(inputs: &Inputs, job: Job) -> Result<Outcome>
where
    Job: Fn(Item<'_>, &mut Vec<u8>) -> io::Result<Outcome> + Sync,
{
    let mut run = Run {
        job,
        output: Output::new(!inputs.are_typed()),
        threads: Threads::new(inputs.jobs),
        results: Vec::new(),
        batch: Vec::new(),
        batch_size: 8,
        is_trivial: false,
        done: 0,
        worst: Outcome::Yes,
    };
    for source in inputs.sources() {
        match source {
            Ok(source) => run.read(source)?,
            Err(error) => run.reject(format_args!("{error:#}")),
        }
    }
    Ok(run.worst)
}

/// A thread pool that is started only when there is work for it.
pub struct Threads {
    wanted: Option<NonZeroUsize>,
    pool: Option<ThreadPool>,
}

impl Threads {
    pub fn new(wanted: Option<NonZeroUsize>) -> Threads {
        Threads { wanted, pool: None }
    }

    /// `None` if one thread is to do everything.
    pub fn pool(&mut self) -> Result<Option<&ThreadPool>> {
        if self.pool.is_none() && self.wanted != Some(NonZeroUsize::MIN) {
            // Far more threads than cores only cost memory.
            let most = 4 * std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
            let count = self.wanted.map_or(0, |wanted| wanted.get().min(most));
            self.pool = Some(ThreadPoolBuilder::new().num_threads(count).build()?);
        }
        Ok(self.pool.as_ref())
    }
}

struct Run<Job> {
    job: Job,
    output: Output,
    threads: Threads,
    results: Vec<u8>,
    batch: Vec<Record>,
    batch_size: usize,
    is_trivial: bool,
    done: u64,
    worst: Outcome,
}

impl<Job> Run<Job>
where
    Job: Fn(Item<'_>, &mut Vec<u8>) -> io::Result<Outcome> + Sync,
{
    fn read(&mut self, mut source: Source) -> Result<()> {
        let name = source.name;
        let file = source.is_file.then_some(name.as_str());
        while let Some(read) = source.reader.next() {
            match read {
                Ok(record) => {
                    for warning in record.warnings() {
                        self.output.complain(format_args!(
                            "{name}: line {}: warning: {warning}",
                            record.line()
                        ));
                    }
                    self.batch.push(record);
                    // Whoever feeds the pipe may be waiting for this answer before sending more.
                    if self.batch.len() >= self.batch_size || !source.reader.has_buffered() {
                        self.finish_batch(file)?;
                    }
                }
                Err(error) => {
                    self.finish_batch(file)?;
                    self.reject(format_args!("{name}: {error}"));
                }
            }
        }
        self.finish_batch(file)
    }

    fn reject(&mut self, why: impl Display) {
        self.output.complain(why);
        self.worst = Outcome::Unreadable;
    }

    fn finish_batch(&mut self, file: Option<&str>) -> Result<()> {
        let count = self.batch.len();
        if count == 0 {
            return Ok(());
        }
        let pool = if count == 1 || self.is_trivial { None } else { self.threads.pool()? };
        let (job, done) = (&self.job, self.done);
        let work = |records: &[Record], offset: usize, out: &mut Vec<u8>| {
            records.iter().enumerate().try_fold(Outcome::Yes, |worst, (index, record)| {
                let item = Item { record, file, is_first: done == 0 && offset + index == 0 };
                job(item, out).map(|outcome| worst.max(outcome))
            })
        };

        let started = Instant::now();
        match pool {
            None => self.worst = self.worst.max(work(&self.batch, 0, &mut self.results)?),
            Some(pool) => {
                let share = count.div_ceil(32 * pool.current_num_threads());
                let shares = self.batch.par_chunks(share).enumerate().with_max_len(1).map(
                    |(index, records)| {
                        let mut out = Vec::new();
                        work(records, index * share, &mut out).map(|outcome| (outcome, out))
                    },
                );
                for (outcome, out) in pool.install(|| shares.collect::<io::Result<Vec<_>>>())? {
                    self.worst = self.worst.max(outcome);
                    self.results.extend(out);
                }
            }
        }
        let took = started.elapsed();
        self.is_trivial = took < TRIVIAL * count as u32;
        if took > 2 * BATCH_TIME {
            self.batch_size = (self.batch_size / 2).max(8);
        } else if took < BATCH_TIME && count == self.batch_size {
            self.batch_size = (self.batch_size * 2).min(LARGEST_BATCH);
        }

        self.done += count as u64;
        self.batch.clear();
        self.output.write(&self.results, self.done)?;
        self.results.clear();
        Ok(())
    }
}
