//! Every way to lay the keys over the grid with some number of slips, as far as it stays cheap.
//!
//! The keys are laid in reading order. What a laid key costs never falls again, so a way that has
//! taken a wrong turn is given up within a few keys.

use super::costs::{self, Cost};
use super::slip::{Slip, SlipKind};
use super::tape::Tape;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, Rules, Size};

/// The keys that one search may lay: some milliseconds.
const MOST_VISITS: usize = 250_000;

/// What the keys are held against.
#[derive(Clone, Copy)]
pub enum Yardstick {
    /// What is known of each cell of a puzzle, and which of them are clues.
    Known(Grid, CellSet),
    /// Only that no digit is repeated.
    Rules,
}

/// One way to lay all the keys.
#[derive(Clone, Debug)]
pub struct Alignment {
    pub slips: Vec<Slip>,
    /// For the slips, and for keys and cells that are left over.
    pub key_cost: Cost,
    /// For what does not fit the yardstick.
    pub misfit: Cost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Key(Option<Digit>),
    Enter,
}

/// The keys up to an Enter, or up to the last.
#[derive(Clone, Copy)]
struct Line {
    /// The position after its last cell.
    end: usize,
    /// Its keys less its cells. A slip that evens this out is known to be there, and is not counted.
    excess: isize,
}

#[derive(Clone, Copy)]
struct Progress {
    token: usize,
    position: usize,
    line: Line,
    slips_left: usize,
    key_cost: Cost,
    misfit: Cost,
    held: [DigitSet; House::MOST],
    blanks_on_clues: u8,
    has_spare_blanks: bool,
    is_after_a_blank: bool,
}

pub struct Aligner {
    size: Size,
    /// For each position, its cell and the indices of that cell's houses.
    places: Vec<(Cell, Vec<usize>)>,
    tokens: Vec<Token>,
    /// For the first token of each line that Enter ends, that line as if it began at position 0.
    lines: Vec<Option<Line>>,
    yardstick: Yardstick,
    /// Whether the number of keys is known, as it is not for a board from a file.
    is_counted: bool,
    is_trimmed: bool,
    bound: Cost,
    visits_left: usize,
    slips: Vec<Slip>,
    found: Vec<Alignment>,
}

impl Aligner {
    pub fn new(rules: &Rules, tape: &Tape, yardstick: Yardstick, is_counted: bool) -> Aligner {
        let (mut tokens, mut lines) = (Vec::new(), Vec::new());
        for rows in tape.rows().split_inclusive(|row| row.is_ended) {
            let start = tokens.len();
            tokens.extend(rows.iter().flat_map(|row| &row.keys).map(|key| Token::Key(key.digit())));
            if rows.last().is_some_and(|row| row.is_ended) {
                let (keys, end) = (tokens.len() - start, rules.side() * rows.len());
                lines.resize(start, None);
                lines.push(Some(Line { end, excess: keys as isize - end as isize }));
                tokens.push(Token::Enter);
            }
        }
        let place = |cell| (cell, rules.houses_of(cell).map(House::index).collect());
        Aligner {
            size: rules.size(),
            places: rules.cells().iter().map(place).collect(),
            tokens,
            lines,
            yardstick,
            is_counted,
            is_trimmed: tape.is_trimmed(),
            bound: 0,
            visits_left: 0,
            slips: Vec::new(),
            found: Vec::new(),
        }
    }

    /// The keys as they lie.
    pub fn as_typed(&mut self) -> Alignment {
        (self.bound, self.visits_left) = (Cost::MAX, usize::MAX);
        let mut at = self.start(0);
        while self.advance(&mut at) {}
        self.ending(&at)
    }

    /// Every way with just this many counted slips that costs less than `bound`. `None` if there
    /// are too many to go through.
    pub fn with_slips(&mut self, count: usize, bound: Cost) -> Option<Vec<Alignment>> {
        (self.bound, self.visits_left) = (bound, MOST_VISITS);
        self.go_on(self.start(count));
        let found = std::mem::take(&mut self.found);
        (self.visits_left > 0).then_some(found)
    }

    fn start(&self, slips_left: usize) -> Progress {
        Progress {
            token: 0,
            position: 0,
            line: self.line_from(0, 0),
            slips_left,
            key_cost: 0,
            misfit: 0,
            held: [DigitSet::EMPTY; House::MOST],
            blanks_on_clues: 0,
            has_spare_blanks: false,
            is_after_a_blank: false,
        }
    }

    fn line_from(&self, token: usize, position: usize) -> Line {
        match self.lines.get(token).copied().flatten() {
            Some(line) => Line { end: position + line.end, ..line },
            None => Line { end: usize::MAX / 2, excess: 0 },
        }
    }

    fn go_on(&mut self, mut at: Progress) {
        loop {
            let owed = at.slips_left as Cost * costs::SLIP;
            if at.key_cost + at.misfit + owed >= self.bound || self.visits_left == 0 {
                return;
            }
            self.visits_left -= 1;
            if at.slips_left > 0 || at.line.excess != 0 {
                self.try_slips(&at);
            }
            if !self.advance(&mut at) {
                break;
            }
        }
        let ending = self.ending(&at);
        if at.slips_left == 0 && !self.slips.is_empty() && ending.cost() < self.bound {
            self.found.push(ending);
        }
    }

    fn ending(&self, at: &Progress) -> Alignment {
        let unfinished =
            if self.is_counted && at.position < self.places.len() { costs::UNFINISHED } else { 0 };
        Alignment {
            slips: self.slips.clone(),
            key_cost: at.key_cost + unfinished,
            misfit: at.misfit,
        }
    }

    /// Lays the next key where it falls. False at the end of the keys.
    fn advance(&self, at: &mut Progress) -> bool {
        match self.tokens.get(at.token) {
            None => return false,
            Some(Token::Enter) => {
                let short = at.line.end.min(self.places.len()).saturating_sub(at.position) as Cost;
                at.key_cost += if self.is_trimmed { 0 } else { short * costs::SLIP };
                at.position = at.line.end;
                at.line = self.line_from(at.token + 1, at.position);
                (at.has_spare_blanks, at.is_after_a_blank) = (false, false);
            }
            Some(&Token::Key(key)) if at.position < at.line.end.min(self.places.len()) => {
                self.lay(key, at);
                at.position += 1;
                at.is_after_a_blank = key.is_none();
            }
            Some(Token::Key(Some(_))) => at.key_cost += costs::STRAY_KEY,
            Some(Token::Key(None)) => {
                let is_news = self.is_counted && !std::mem::replace(&mut at.has_spare_blanks, true);
                at.key_cost += if is_news { costs::SPARE_BLANKS } else { 0 };
            }
        }
        at.token += 1;
        true
    }

    fn lay(&self, key: Option<Digit>, at: &mut Progress) {
        let (cell, ref houses) = self.places[at.position];
        match (&self.yardstick, key) {
            (Yardstick::Known(digits, _), Some(_)) => {
                let is_wrong = digits.get(cell).is_some() && digits.get(cell) != key;
                at.misfit += if is_wrong { costs::WRONG_DIGIT } else { 0 };
            }
            (Yardstick::Known(_, clues), None) => {
                if self.is_counted && clues.contains(cell) && at.blanks_on_clues < 2 {
                    at.blanks_on_clues += 1;
                    at.misfit += costs::BLANK_ON_A_CLUE;
                }
            }
            (Yardstick::Rules, Some(digit)) => {
                for &house in houses {
                    let held = &mut at.held[house];
                    at.misfit += if held.contains(digit) { costs::REPEAT } else { 0 };
                    held.insert(digit);
                }
            }
            (Yardstick::Rules, None) => {}
        }
    }

    fn try_slips(&mut self, at: &Progress) {
        let Some(&Token::Key(key)) = self.tokens.get(at.token) else {
            return self.try_doubled_enter(at);
        };
        let end = at.line.end.min(self.places.len());
        if at.position >= end {
            return;
        }
        let blanks =
            self.tokens[at.token..].iter().take_while(|&&it| it == Token::Key(None)).count();
        // Anywhere in a run of blanks gives the same grid, so only its start is tried.
        if !at.is_after_a_blank {
            let gap = Progress { position: at.position + 1, ..*at };
            self.slip(SlipKind::MissingKey, at.position, (at.position + blanks).min(end - 1), gap);
            let is_doubled = self.tokens.get(at.token + 1) == Some(&Token::Key(key));
            let kind = if is_doubled { SlipKind::DoubledKey } else { SlipKind::StrayKey };
            let last = (at.position + blanks.saturating_sub(2)).min(end - 1);
            self.slip(kind, at.position, last, Progress { token: at.token + 1, ..*at });
        }
        if at.position.is_multiple_of(self.size.side()) {
            self.try_row_slips(at);
        }
    }

    fn try_doubled_enter(&mut self, at: &Progress) {
        let is_bare = at.token < self.tokens.len()
            && self.tokens[..at.token].last().is_none_or(|&before| before == Token::Enter);
        if is_bare && at.position < self.places.len() {
            let (token, first) = (at.token + 1, at.position);
            let after = Progress { token, line: self.line_from(token, first), ..*at };
            self.slip(SlipKind::DoubledEnter, first, first + self.size.side() - 1, after);
        }
    }

    fn try_row_slips(&mut self, at: &Progress) {
        let side = self.size.side();
        let (first, last) = (at.position, at.position + side - 1);
        if last + 1 < self.places.len() {
            let line = Line { end: at.line.end + side, ..at.line };
            let gap = Progress { position: first + side, line, is_after_a_blank: false, ..*at };
            self.slip(SlipKind::MissingRow, first, last, gap);
        }
        let row = self.row_from(at.token);
        let is_ended = self.tokens.get(at.token + row.len()) == Some(&Token::Enter);
        let token = at.token + row.len() + usize::from(is_ended);
        let again = self.row_from(token);
        let differences = row.iter().zip(again).filter(|(one, other)| one != other).count();
        let digits = row.iter().filter(|&&it| it != Token::Key(None)).count();
        // One key of the two copies may differ, where that leaves enough to know the row by.
        let is_doubled = row.len() == again.len() && differences <= usize::from(digits > 4);
        if is_doubled && (!is_ended || at.line.end == first + side) {
            let shorter = Line { end: at.line.end - side, ..at.line };
            let line = if is_ended { self.line_from(token, first) } else { shorter };
            self.slip(SlipKind::DoubledRow, first, last, Progress { token, line, ..*at });
        }
    }

    /// The next row's keys, or as many as come before an Enter.
    fn row_from(&self, token: usize) -> &[Token] {
        let rest = self.tokens.get(token..).unwrap_or_default();
        &rest[..rest.iter().take(self.size.side()).take_while(|&&it| it != Token::Enter).count()]
    }

    fn slip(&mut self, kind: SlipKind, first: usize, last: usize, mut after: Progress) {
        let (cost, keys) = match kind {
            SlipKind::MissingKey => (costs::SLIP, 1),
            SlipKind::DoubledKey => (costs::SLIP, -1),
            SlipKind::StrayKey => (costs::STRAY_KEY, -1),
            _ => (costs::SLIP, 0),
        };
        let evens_out = keys * after.line.excess < 0 && (keys < 0 || !self.is_trimmed);
        let Some(slips_left) = after.slips_left.checked_sub(usize::from(!evens_out)) else {
            return;
        };
        after.line.excess += if evens_out { keys } else { 0 };
        self.slips.push(Slip {
            kind,
            first: self.places[first].0,
            last: self.places[last].0,
            size: self.size,
        });
        self.go_on(Progress { slips_left, key_cost: after.key_cost + cost, ..after });
        self.slips.pop();
    }
}

impl Alignment {
    pub fn cost(&self) -> Cost {
        self.key_cost + self.misfit
    }
}
