//! What the networks make of one cell.

use std::ops::Range;

use super::network::{self, Outputs};
use crate::board::Digit;
use crate::picture::geometry::Point;
use crate::picture::reading::Thumbnail;
use crate::picture::stats::{best, softmax};

/// What may be in a cell, whoever put it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Nothing, or only what was rubbed out.
    Blank,
    Digit(Digit),
    Notes,
}

/// Of the digits 1 to 9, up to a constant.
pub type LogChances = [f32; 9];

const BLANK: usize = 0;
const DIGITS: Range<usize> = 1..10;
const NOTES: usize = 10;

/// The fields that are single numbers are log odds.
#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// The chance of a blank, of each digit, and of notes.
    pub chances: [f32; 11],
    /// That a digit is handwritten, not printed.
    pub by_hand: f32,
    /// That this is no upright cell: it is turned, or cut in the wrong place.
    pub askew: f32,
    /// That a killer's cage runs through it.
    pub caged: f32,
    /// That a digit was crossed out or written over.
    pub struck: f32,
    /// That its notes, if it has any, are just one.
    pub lone: f32,
    pub spot: Spot,
    /// Numbers that are alike for digits that were written alike. Only a close-up has any.
    pub form: Vec<f32>,
}

/// Where the digit that counts is, or a lone note. Lengths are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    /// From the middle of the cell.
    pub offset: Point,
    pub height: f32,
}

/// What the network for handwriting makes of a digit that is centred and enlarged.
pub struct CloseUp {
    pub which: LogChances,
    pub form: Vec<f32>,
}

impl CloseUp {
    pub fn of(digit: &Thumbnail) -> CloseUp {
        let Outputs { answers, form } = network::HANDS.run(digit);
        let chances: [f32; 9] = softmax(std::array::from_fn(|index| answers[DIGITS][index]));
        CloseUp { which: chances.map(log_chance), form }
    }
}

fn log_chance(chance: f32) -> f32 {
    chance.max(1e-9).ln()
}

impl Sight {
    /// In the order of `training/network.py`.
    pub fn of(cell: &Thumbnail) -> Sight {
        let answers = network::CELLS.run(cell).answers;
        let [x, y, height] = [16, 17, 18].map(|index| answers[index] / 10.0);
        Sight {
            chances: softmax(std::array::from_fn(|class| answers[class])),
            by_hand: answers[11],
            askew: answers[12],
            caged: answers[13],
            struck: answers[14],
            lone: answers[15],
            spot: Spot { offset: Point::new(x, y), height: height.max(0.1) },
            form: Vec::new(),
        }
    }

    /// Which digit it is, if it is one.
    pub fn which_digit(&self) -> LogChances {
        let total = self.chance_of_digit().max(f32::MIN_POSITIVE);
        Digit::ALL.map(|digit| log_chance(self.chance(Some(digit)) / total))
    }

    /// Leaves the chance that it is a digit at all as it was.
    pub fn set_which_digit(&mut self, which: LogChances) {
        let total = self.chance_of_digit();
        self.chances[DIGITS].copy_from_slice(&softmax(which).map(|share| share * total));
    }

    pub fn chance_of_digit(&self) -> f32 {
        self.chances[DIGITS].iter().sum()
    }

    pub fn chance_of_notes(&self) -> f32 {
        self.chances[NOTES]
    }

    pub fn chance_of_lone_note(&self) -> f32 {
        self.chances[NOTES] / (1.0 + (-self.lone).exp())
    }

    /// Adds to the log odds of a digit against a lone note.
    pub fn favour_digit_over_note(&mut self, evidence: f32) {
        self.chances[NOTES] -= self.favour_digit(self.chance_of_lone_note(), evidence);
    }

    /// Adds to the log odds of a digit against a blank.
    pub fn favour_digit_over_blank(&mut self, evidence: f32) {
        self.chances[BLANK] -= self.favour_digit(self.chances[BLANK], evidence);
    }

    /// Gives a blank at least this chance.
    pub fn allow_for_blank(&mut self, chance: f32) {
        let (digit, blank) = (self.chance_of_digit(), self.chances[BLANK]);
        if blank < chance && digit > chance {
            let factor = 1.0 - (chance - blank) / digit;
            for chance in &mut self.chances[DIGITS] {
                *chance *= factor;
            }
            self.chances[BLANK] = chance;
        }
    }

    /// Returns how much of its chance the rival loses.
    fn favour_digit(&mut self, rival: f32, evidence: f32) -> f32 {
        let before = self.chance_of_digit();
        let factor = evidence.exp() * (before + rival) / (evidence.exp() * before + rival);
        if !factor.is_finite() {
            return 0.0;
        }
        for chance in &mut self.chances[DIGITS] {
            *chance *= factor;
        }
        before * (factor - 1.0)
    }

    /// With whatever looked like a digit taken for notes.
    pub fn without_digits(self) -> Sight {
        let mut chances = [0.0; 11];
        (chances[BLANK], chances[NOTES]) = (self.chances[BLANK], 1.0 - self.chances[BLANK]);
        Sight { chances, askew: self.askew.min(0.0), ..self }
    }

    /// The chance of a digit, or of none: notes count as none.
    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        let none = self.chances[BLANK] + self.chances[NOTES];
        digit.map_or(none, |digit| self.chances[DIGITS][digit.index()])
    }

    /// The likeliest digit, or none.
    pub fn digit(&self) -> Option<Digit> {
        best(readings(), |&digit| self.chance(digit)).flatten()
    }

    /// The likeliest reading but this one.
    pub fn other_than(&self, digit: Option<Digit>) -> Option<Digit> {
        best(readings().filter(|&other| other != digit), |&other| self.chance(other)).flatten()
    }

    /// The chance that [`digit`](Self::digit) is right.
    pub fn confidence(&self) -> f32 {
        self.chance(self.digit())
    }

    pub fn symbol(&self) -> Symbol {
        match self.digit() {
            Some(digit) => Symbol::Digit(digit),
            None if self.chances[NOTES] > self.chances[BLANK] => Symbol::Notes,
            None => Symbol::Blank,
        }
    }
}

/// Each digit, and none.
pub fn readings() -> impl Iterator<Item = Option<Digit>> + Clone {
    Digit::ALL.into_iter().map(Some).chain([None])
}
