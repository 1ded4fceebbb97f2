//! What the network makes of one cell.

use super::network;
use crate::board::Digit;
use crate::picture::reading::Thumbnail;
use crate::picture::stats::{best, mean};

/// What may be in a cell, whoever put it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Nothing, or only what was rubbed out.
    Blank,
    Digit(Digit),
    Notes,
}

/// The last three fields are log odds.
#[derive(Clone, Debug)]
pub struct Sight {
    /// The chance of a blank, of each digit, and of notes.
    pub chances: [f32; 11],
    /// That a digit is handwritten, not printed.
    pub by_hand: f32,
    /// That this is no upright cell: it is turned, or cut in the wrong place.
    pub askew: f32,
    /// That a killer's cage runs through it.
    pub caged: f32,
}

impl Sight {
    pub fn of(cell: &Thumbnail) -> Sight {
        let outputs = network::run(cell);
        let highest = outputs[..11].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; 11] = std::array::from_fn(|class| (outputs[class] - highest).exp());
        let total: f32 = odds.iter().sum();
        let chances = odds.map(|odds| odds / total);
        Sight { chances, by_hand: outputs[11], askew: outputs[12], caged: outputs[13] }
    }

    /// A cell that is not plain at once is looked at again, a pixel to each side.
    pub fn on_reflection(cell: &Thumbnail) -> Sight {
        let first = Sight::of(cell);
        if first.confidence() > 0.998 || first.askew > 1.0 {
            return first;
        }
        let others = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| Sight::of(&shifted(cell, step)));
        let average = |part: &dyn Fn(&Sight) -> f32| mean(others.iter().chain([&first]).map(part));
        Sight {
            chances: std::array::from_fn(|class| average(&|sight| sight.chances[class])),
            by_hand: average(&|sight| sight.by_hand),
            ..first
        }
    }

    /// With whatever looked like a digit taken for notes.
    pub fn without_digits(self) -> Sight {
        let mut chances = [0.0; 11];
        (chances[0], chances[10]) = (self.chances[0], 1.0 - self.chances[0]);
        Sight { chances, askew: self.askew.min(0.0), ..self }
    }

    /// The chance of a digit, or of none: notes count as none.
    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        digit.map_or(self.chances[0] + self.chances[10], |digit| self.chances[1 + digit.index()])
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
            None if self.chances[10] > self.chances[0] => Symbol::Notes,
            None => Symbol::Blank,
        }
    }
}

fn shifted(cell: &Thumbnail, (right, down): (isize, isize)) -> Thumbnail {
    const SIDE: usize = Thumbnail::SIDE;
    let moved = |place: usize, step: isize| place.saturating_add_signed(step).min(SIDE - 1);
    Thumbnail(std::array::from_fn(|i| {
        cell.0[moved(i / SIDE, down) * SIDE + moved(i % SIDE, right)]
    }))
}

/// Each digit, and none.
pub fn readings() -> impl Iterator<Item = Option<Digit>> + Clone {
    Digit::ALL.into_iter().map(Some).chain([None])
}
