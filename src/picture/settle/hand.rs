//! Reading a page as one hand: what looks like the writer's other sixes is likely a six.
//!
//! The solution helps to say which of the *other* cells are sixes. It is never evidence about the
//! cell that is being read, and it does not overrule a cell that is plain, so mistakes stay.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::picture::cells::{LogChances, Sight};
use crate::picture::stats::{best, dot, mean, rank};

/// With fewer digits than this, there is no telling what is usual for the hand.
const FEWEST: usize = 12;
/// With this many, the hand counts in full. With fewer, a digit's other copies are too few to show
/// all the ways in which it is written.
const PLENTY: usize = 50;
/// The log odds that a solver writes the solution's digit rather than some given other.
const RIGHT: f32 = 6.0;
/// The log odds that a whole step of likeness, from none to the same, is worth.
const WEIGHT: f32 = 16.0;
/// The share that a cell's own log odds keep beside that, since the two partly say the same.
const OWN_SHARE: f32 = 0.4;
/// How many of a digit's samples a cell is compared with: a hand may have two ways to write it.
const NEAREST: usize = 2;
/// The likeness that is supposed to a digit of which the page has no other.
const UNSEEN: f32 = 0.35;
/// Less likeness than this is none, so a cell that is like no other is read by its own look.
const UNLIKE: f32 = 0.15;

pub struct Hand {
    samples: Vec<Sample>,
}

struct Sample {
    cell: Cell,
    /// What it most likely is, all things considered.
    digit: Digit,
    /// What it looks like alone.
    which: LogChances,
    /// Less what all the page's digits share, and with a length of 1.
    form: Vec<f32>,
}

impl Hand {
    /// From the `written` ones of 81 cells. `expected` has what is known of the solution.
    pub fn of(sights: &[&Sight], written: CellSet, expected: &Grid) -> Hand {
        let has_a_form = |cell: &Cell| !sights[cell.index()].form.is_empty();
        let written: CellSet = written.iter().filter(has_a_form).collect();
        if written.len() < FEWEST {
            return Hand { samples: Vec::new() };
        }
        let forms = || written.iter().map(|cell| &sights[cell.index()].form);
        let length = forms().map(Vec::len).min().unwrap_or(0);
        let usual: Vec<f32> = (0..length).map(|i| mean(forms().map(|form| form[i]))).collect();
        let sample = |cell: Cell| {
            let sight = sights[cell.index()];
            let which = sight.which_digit();
            let prior = |digit: Digit| if expected.get(cell) == Some(digit) { RIGHT } else { 0.0 };
            let digit = best(Digit::ALL, |&digit| which[digit.index()] + prior(digit))?;
            Some(Sample { cell, digit, which, form: direction(&usual, &sight.form) })
        };
        Hand { samples: written.iter().filter_map(sample).collect() }
    }

    /// Which digit a cell is, by its own look and by the rest. `None` if it is not in this hand.
    pub fn read(&self, cell: Cell) -> Option<LogChances> {
        let own = self.sample(cell)?;
        let trust = self.samples.len().min(PLENTY) as f32 / PLENTY as f32;
        Some(Digit::ALL.map(|digit| {
            let copies = self.samples.iter().filter(|it| it.digit == digit).map(|it| it.cell);
            let likeness = self.likeness(cell, copies.collect(), NEAREST);
            let likeness = likeness.map_or(UNSEEN, |likeness| likeness.max(UNLIKE));
            let alone = own.which[digit.index()];
            (1.0 - trust) * alone + trust * (OWN_SHARE * alone + WEIGHT * likeness)
        }))
    }

    /// From -1 to 1, how like a cell is to so many of the likest among `others`, itself aside.
    pub fn likeness(&self, cell: Cell, others: CellSet, nearest: usize) -> Option<f32> {
        let own = self.sample(cell)?;
        let others = self.samples.iter().filter(|it| others.contains(it.cell) && it.cell != cell);
        let mut cosines: Vec<f32> = others.map(|other| dot(&own.form, &other.form)).collect();
        rank(&mut cosines, |cosine| -cosine);
        cosines.truncate(nearest);
        (!cosines.is_empty()).then(|| mean(cosines))
    }

    fn sample(&self, cell: Cell) -> Option<&Sample> {
        self.samples.iter().find(|sample| sample.cell == cell)
    }
}

fn direction(from: &[f32], to: &[f32]) -> Vec<f32> {
    let step: Vec<f32> = to.iter().zip(from).map(|(to, from)| to - from).collect();
    let length = dot(&step, &step).sqrt().max(1e-6);
    step.iter().map(|part| part / length).collect()
}
