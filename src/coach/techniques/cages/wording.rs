//! A step from a sum in words, with its arithmetic.

use super::{Finding, Reckoner, Reckoning};
use crate::board::{Balance, Cage};
use crate::coach::sums::{Equation, Source, Sum, Ways};
use crate::coach::techniques::chain::teach_seeing;
use crate::coach::techniques::prelude::*;

/// Of more combinations than this, only those that fit the candidates are listed.
const MOST_LISTED: usize = 6;

impl Proof for Reckoning {
    fn pointer(&self, layout: &Layout) -> Pointer {
        match self.sum.source {
            Source::Cage(cage) => {
                let text = match self.finding {
                    Finding::Last(_) => format!("See what {cage} still lacks."),
                    _ if !self.clashes.is_empty() => {
                        format!("Hold the combinations of {cage} against the cells around it.")
                    }
                    Finding::Absent | Finding::Misfits => format!("List the ways to make {cage}."),
                    _ => format!("Look for a digit that {cage} cannot do without."),
                };
                Pointer { text, region: cage.cells() }
            }
            Source::Balance(index) => {
                let houses = layout.rules().balances()[index].houses.iter().copied();
                let text = format!("Add up the cages of {}.", phrases::houses(houses.clone()));
                Pointer { text, region: cells_in(houses) }
            }
        }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let position = teacher.position;
        let rest = self.sum.rest(position.grid());
        match self.sum.source {
            Source::Cage(cage) => teach_cage(teacher, cage, rest),
            Source::Balance(index) => {
                teach_balance(teacher, &position.rules().balances()[index], self.sum.whole);
                teach_filled(teacher, &self.sum, rest);
            }
        }
        match self.finding {
            Finding::Last(candidate) => teacher.conclude_placing(candidate),
            Finding::Absent => {
                let ways = self.teach_ways(teacher, rest);
                let digits = words::or(teacher.removals.digits());
                let none = match ways.all.len() {
                    1 => "That combination has no",
                    _ => "None of those combinations has",
                };
                teacher.conclude(&format!("{none} {digits}, so"), CandidateSet::EMPTY);
            }
            Finding::Misfits => self.teach_misfits(teacher, rest),
            Finding::Required => {
                let ways = self.teach_ways(teacher, rest);
                teach_required(teacher, &ways);
            }
            Finding::OnlyPlace(candidate @ Candidate { cell, digit }) => {
                let ways = self.teach_ways(teacher, rest);
                let (each, wanted) = (each_of(&ways), words::a_digit(digit));
                let text = format!("{each} has {wanted}, which fits only in {cell}.");
                teacher.say(text, &[(Role::Place, candidate.into())]);
                teacher.conclude_placing(candidate);
            }
        }
    }
}

impl Reckoning {
    /// Lists the combinations, crosses off those that will not do, and returns the others.
    fn teach_ways(&self, teacher: &mut Teacher, rest: Equation) -> Ways {
        let position = teacher.position;
        let held = match self.sum.source {
            Source::Cage(cage) => position.placed_in(cage.cells()).digits(),
            Source::Balance(_) => DigitSet::EMPTY,
        };
        let all = Vec::from_iter(rest.combinations(position.rules().digits() - held));
        let ways = rest.ways(position);
        let shown = |ways: &Ways| [(Role::Pattern, position.among(ways.cells, ways.digits()))];
        let fitting = |ways: &Ways| listed(ways.all.iter().map(|way| way.digits));
        let (count, total) = (words::number(rest.cells().len()), rest.total());
        let digits =
            format!("{count} {} digits", if held.is_empty() { "different" } else { "more" });
        if all.len() > MOST_LISTED && ways.all.len() < all.len() {
            let left = fitting(&ways);
            let text = format!("The candidates make {total} from {digits} only as {left}.");
            teacher.say(text, &shown(&ways));
        } else {
            let all_listed = listed(all.iter().copied());
            teacher.say(format!("{digits} make {total} only as {all_listed}."), &shown(&ways));
            if ways.all.len() < all.len() {
                teacher
                    .say(format!("The candidates allow only {}.", fitting(&ways)), &shown(&ways));
            }
        }
        for (digits, clash) in &self.clashes {
            clash.teach(teacher, *digits);
        }
        let left = Reckoner { sum: &self.sum, clashes: &self.clashes }.without_clashes(&ways);
        if !self.clashes.is_empty() {
            teacher.say(format!("That leaves {}.", fitting(&left)), &shown(&left));
        }
        left
    }

    fn teach_misfits(&self, teacher: &mut Teacher, rest: Equation) {
        let (position, removals) = (teacher.position, teacher.removals);
        let lists_ways = rest.is_like_a_cage(position.rules())
            && (rest.cells().len() > 2 || !self.clashes.is_empty());
        if lists_ways {
            self.teach_ways(teacher, rest);
        }
        for cell in removals.cells() {
            let tried = removals & position.shown_in(CellSet::only(cell));
            let others = Vec::from_iter(tried.iter().map(|candidate| rest.given(candidate)));
            let (digits, terms) = (words::or(tried.digits()), others[0].terms());
            let totals = words::or(others.iter().map(Equation::total));
            teacher.say(
                format!("If {cell} were {digits}, {terms} would have to be {totals}."),
                &[(Role::On, tried), (Role::Pattern, position.shown_in(others[0].cells()))],
            );
        }
        let lead = if lists_ways {
            "No combination can be laid out like that, so"
        } else {
            "The candidates do not allow that, so"
        };
        teacher.conclude(lead, CandidateSet::EMPTY);
    }
}

fn teach_cage(teacher: &mut Teacher, cage: Cage, rest: Equation) {
    let position = teacher.position;
    let (placed, open) = (position.placed_in(cage.cells()), words::and(rest.cells()));
    teacher.light(cage.cells());
    let Some(sum) = cage.sum().filter(|_| !placed.is_empty()) else {
        let text = match rest.cells().len() {
            1 => format!("{cage} has no other cell."),
            _ => format!("{cage} is made of {open}."),
        };
        return teacher.say(text, &[(Role::Pattern, position.shown_in(cage.cells()))]);
    };
    let digits = placed.digits();
    let taken = digits.iter().fold(sum.to_string(), |taken, digit| format!("{taken} - {digit}"));
    let (digits, total) = (words::and(digits), rest.total());
    let text = format!("{cage} has {digits}, which leaves {taken} = {total} for {open}.");
    teacher.say(text, &[(Role::Pattern, placed)]);
}

fn teach_balance(teacher: &mut Teacher, balance: &Balance, whole: Equation) {
    let Balance { ref houses, ref cages, innies, outies, difference } = *balance;
    let position = teacher.position;
    let marks =
        [(Role::Pattern, position.shown_in(innies)), (Role::Extra, position.shown_in(outies))];
    teacher.light(cells_in(houses.iter().copied()) | outies);

    let (count, each) = (houses.len(), position.rules().size().total());
    let (named, full) = (phrases::houses(houses.iter().copied()), count * each);
    let (text, them) = match count {
        1 => (format!("{named} adds up to {full}."), "it"),
        _ => (format!("{named} add up to {count} x {each} = {full}."), "them"),
    };
    teacher.say(text, &marks);

    let sums = Vec::from_iter(cages.iter().filter_map(|cage| cage.sum()));
    let caged: usize = sums.iter().sum();
    let which = match (innies.is_empty(), outies.is_empty()) {
        (_, true) => "wholly inside",
        (true, false) => "over",
        (false, false) => "that count towards",
    };
    let text = match sums.len() {
        1 => format!("The one cage {} {them} has {caged}.", which.replace("count", "counts")),
        _ => {
            let terms = Vec::from_iter(sums.iter().map(usize::to_string)).join(" + ");
            format!("The cages {which} {them} add up to {terms} = {caged}.")
        }
    };
    teacher.say(text, &marks);

    let inside =
        format!("the {} {}", phrases::agree(innies, "innie", "innies"), words::and(innies));
    let outside =
        format!("the {} {}", phrases::agree(outies, "outie", "outies"), words::and(outies));
    let text = if outies.is_empty() {
        format!("That leaves {full} - {caged} = {difference} for {inside}.")
    } else if innies.is_empty() {
        format!("The extra {caged} - {full} = {} sticks out, in {outside}.", -difference)
    } else {
        let terms = whole.terms();
        format!(
            "That misses {inside} and takes in {outside}, so {terms} = {full} - {caged} = {difference}."
        )
    };
    teacher.say(text, &marks);
}

/// Takes the cells that are filled out of a sum of the 45 rule.
fn teach_filled(teacher: &mut Teacher, sum: &Sum, rest: Equation) {
    let placed = teacher.position.placed_in(sum.cells());
    if !placed.is_empty() {
        let named = words::and(placed.iter().map(|it| format!("{} in {}", it.digit, it.cell)));
        teacher.say(format!("With {named}, {rest}."), &[(Role::Pattern, placed)]);
    }
}

fn teach_required(teacher: &mut Teacher, ways: &Ways) {
    let (position, digits) = (teacher.position, teacher.removals.digits());
    let pattern = position.among(ways.cells, digits);
    if let Some(digit) = digits.single() {
        let (each, wanted) = (each_of(ways), words::a_digit(digit));
        let text = format!("{each} has {wanted}, so {}.", phrases::is(pattern[digit], digit));
        teacher.say(text, &[(Role::Pattern, pattern)]);
        return teach_seeing(teacher, digit, pattern[digit], teacher.removals[digit]);
    }
    let text =
        format!("{} has {}, so these cells must hold them.", each_of(ways), words::and(digits));
    teacher.say(text, &[(Role::Pattern, pattern)]);
    for digit in digits.iter().filter(|&digit| pattern[digit] != ways.cells) {
        let text = format!("Among them, {digit} fits only in {}.", words::and(pattern[digit]));
        teacher.say(text, &[(Role::Pattern, CandidateSet::of(digit, pattern[digit]))]);
    }
    teacher.conclude("A cell that sees every place for one of those loses it, so", pattern);
}

fn each_of(ways: &Ways) -> &'static str {
    if ways.all.len() == 1 { "That combination" } else { "Each of those combinations" }
}

/// `1+7, 2+6 or 3+5`.
pub(super) fn listed(combinations: impl IntoIterator<Item = DigitSet>) -> String {
    let terms = |digits: DigitSet| Vec::from_iter(digits.iter().map(|it| it.to_string())).join("+");
    words::or(combinations.into_iter().map(terms))
}

/// `the 15 cage at r1c1`, or `r1c1 + r1c2 = 7 (the 45 rule in row 1)`.
pub fn name_of(sum: &Sum, position: &Position) -> String {
    match sum.source {
        Source::Cage(cage) => cage.to_string(),
        Source::Balance(index) => {
            let houses = phrases::houses(position.rules().balances()[index].houses.iter().copied());
            let (rest, total) = (sum.rest(position.grid()), position.rules().size().total());
            format!("{rest} (the {total} rule for {houses})")
        }
    }
}
