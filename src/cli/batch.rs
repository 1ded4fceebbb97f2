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
const SMALLEST_BATCH: u64 = 8;
const LARGEST_BATCH: u64 = 4096;
/// Work that is done sooner than this for each board is not worth handing to other threads.
const TRIVIAL: Duration = Duration::from_nanos(300);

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
        waiting: Vec::new(),
        is_direct: false,
        read: 0,
        written: 0,
        batch_size: SMALLEST_BATCH,
        batch_started: Instant::now(),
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

    fn is_one(&self) -> bool {
        self.wanted == Some(NonZeroUsize::MIN)
    }

    /// `None` if one thread is to do everything.
    pub fn pool(&mut self) -> Result<Option<&ThreadPool>> {
        if self.pool.is_none() && !self.is_one() {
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

impl<Job> Run<Job>
where
    Job: Fn(Item<'_>, &mut Vec<u8>) -> io::Result<Outcome> + Sync,
{
    fn read(&mut self, Source { name, is_file, may_block, mut reader }: Source) -> Result<()> {
        let file = is_file.then_some(name.as_str());
        loop {
            // Matched by reference, since moving a record takes as long as validating it.
            match &reader.next() {
                Some(Ok(record)) => self.take(record, &name, file)?,
                Some(Err(error)) => {
                    self.finish_batch(file)?;
                    self.reject(format_args!("{name}: {error}"));
                }
                None => return self.finish_batch(file),
            }
            // Whoever feeds the pipe may be waiting for this answer before sending more.
            if self.read - self.written >= self.batch_size || (may_block && !reader.has_buffered())
            {
                self.finish_batch(file)?;
            }
        }
    }

    #[inline]
    fn take(&mut self, record: &Record, source: &str, file: Option<&str>) -> Result<()> {
        for warning in record.warnings() {
            self.output
                .complain(format_args!("{source}: line {}: warning: {warning}", record.line()));
        }
        if self.read == self.written {
            self.batch_started = Instant::now();
        }
        if self.is_direct {
            let item = Item { record, file, is_first: self.read == 0 };
            self.worst = self.worst.max((self.job)(item, &mut self.results)?);
        } else {
            self.waiting.push(record.clone());
        }
        self.read += 1;
        Ok(())
    }

    fn reject(&mut self, why: impl Display) {
        self.output.complain(why);
        self.worst = Outcome::Unreadable;
    }

    fn finish_batch(&mut self, file: Option<&str>) -> Result<()> {
        let count = self.read - self.written;
        if count == 0 {
            return Ok(());
        }
        self.work_on_waiting(file)?;
        let took = self.batch_started.elapsed();
        self.is_direct = self.threads.is_one() || took < TRIVIAL * count as u32;
        if took > 2 * BATCH_TIME {
            self.batch_size = (self.batch_size / 2).max(SMALLEST_BATCH);
        } else if took < BATCH_TIME && count == self.batch_size {
            self.batch_size = (self.batch_size * 2).min(LARGEST_BATCH);
        }

        self.written = self.read;
        self.output.write(&self.results, self.written)?;
        self.results.clear();
        Ok(())
    }

    fn work_on_waiting(&mut self, file: Option<&str>) -> Result<()> {
        let (job, is_first_batch) = (&self.job, self.written == 0);
        let work = |(share, records): (usize, &[Record])| {
            let (mut worst, mut out) = (Outcome::Yes, Vec::new());
            for (index, record) in records.iter().enumerate() {
                let is_first = is_first_batch && share == 0 && index == 0;
                worst = worst.max(job(Item { record, file, is_first }, &mut out)?);
            }
            Ok((worst, out))
        };
        let pool = if self.waiting.len() > 1 { self.threads.pool()? } else { None };
        let shares: io::Result<Vec<(Outcome, Vec<u8>)>> = match pool {
            None => work((0, &self.waiting)).map(|only| vec![only]),
            Some(pool) => {
                // Many small shares, since one board can take a thousand times as long as the next.
                let size = self.waiting.len().div_ceil(32 * pool.current_num_threads());
                pool.install(|| {
                    self.waiting.par_chunks(size).enumerate().with_max_len(1).map(work).collect()
                })
            }
        };
        for (outcome, out) in shares? {
            self.worst = self.worst.max(outcome);
            self.results.extend(out);
        }
        self.waiting.clear();
        Ok(())
    }
}
