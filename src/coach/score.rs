//! How hard a step is.

use std::fmt;

/// A difficulty on Sukaku Explainer's scale, in tenths. It is displayed as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) u8);

impl Score {
    /// The score of a puzzle that the coach cannot finish. Every step scores less.
    pub const TOP: Score = Score(120);

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub(super) fn plus(self, tenths: usize) -> Score {
        Score(self.0 + tenths as u8)
    }

    /// This score, for a proof of this length.
    pub(super) fn effort(self, length: usize) -> Effort {
        Effort { score: self, length }
    }

    /// This score with Sukaku Explainer's bonus for a long proof: a tenth for each of 4, 6, 8, 12,
    /// 16, 24… that its number of statements, less two, exceeds.
    pub(super) fn lengthened(self, statements: usize) -> Effort {
        const MARKS: [usize; 16] =
            [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768];
        self.plus(MARKS.iter().take_while(|&&mark| statements > mark + 2).count())
            .effort(statements)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// What a step asks of its reader. Among equal scores, the shorter proof is the easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub score: Score,
    pub length: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_proofs_score_more() {
        let scores =
            [6, 7, 8, 10, 14, 15].map(|length| Score(70).lengthened(length).score.to_string());
        assert_eq!(scores, ["7.0", "7.1", "7.1", "7.2", "7.3", "7.4"]);
    }
}
