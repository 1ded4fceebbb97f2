//! A cell's notes in one short line, where regions or cages leave no room for two.

use crate::board::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Note(Digit),
    /// All the digits between the notes on either side.
    Range,
    /// More notes than there is room for.
    More,
}

/// In at most `room` pieces. Those that are `wanted` are the last to be left out.
pub fn packed(notes: DigitSet, wanted: DigitSet, room: usize) -> Vec<Piece> {
    if notes.len() <= room {
        return notes.iter().map(Piece::Note).collect();
    }
    let has_both_neighbours = DigitSet::from_bits(notes.bits() << 1 & notes.bits() >> 1);
    let within = (notes & has_both_neighbours) - wanted;
    // A range that stands for one digit saves nothing.
    let within = within & DigitSet::from_bits(within.bits() << 1 | within.bits() >> 1);
    let piece = |note| if within.contains(note) { Piece::Range } else { Piece::Note(note) };
    let mut pieces = Vec::from_iter(notes.iter().map(piece));
    pieces.dedup();
    if pieces.len() <= room {
        return pieces;
    }
    let shown: DigitSet = (notes & wanted).iter().chain(notes - wanted).take(room - 1).collect();
    shown.iter().map(Piece::Note).chain([Piece::More]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(notes: &str, wanted: &str) -> String {
        let set = |digits: &str| digits.chars().filter_map(Digit::from_char).collect();
        let symbol = |piece| match piece {
            Piece::Note(digit) => Digit::to_char(digit),
            Piece::Range => '-',
            Piece::More => '…',
        };
        packed(set(notes), set(wanted), 5).into_iter().map(symbol).collect()
    }

    #[test]
    fn many_notes_become_a_range_or_are_cut_but_never_lose_a_wanted_one() {
        assert_eq!(shown("12345", ""), "12345");
        assert_eq!(shown("123456789", ""), "1-9");
        assert_eq!(shown("123456789", "5"), "1-5-9");
        assert_eq!(shown("1234579", ""), "1-579");
        assert_eq!(shown("124578", ""), "1245…");
        assert_eq!(shown("124578", "8"), "1248…");
    }
}
