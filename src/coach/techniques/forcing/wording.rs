//! Forcing arguments in words: one sentence a fact, naming everything that it rests on.

use super::argument::{Argument, Cases, Fact, Refutation, Split, Summed};
use crate::coach::techniques::cages;
use crate::coach::techniques::intersections::Confined;
use crate::coach::techniques::prelude::*;
use crate::coach::techniques::subsets::Subset;

impl Proof for Refutation {
    fn pointer(&self, _: &Layout) -> Pointer {
        let Candidate { cell, digit } = self.supposed;
        let text = format!("Suppose {cell} is {digit}, and follow what that forces.");
        Pointer { text, region: CellSet::only(cell) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let telling = Telling { own: &self.argument, outer: &[] };
        telling.teach(teacher, "Suppose");
        telling.teach_impasse(teacher, self.impasse);
        teacher.conclude("That cannot be, so", CandidateSet::EMPTY);
    }
}

impl Proof for Cases {
    fn pointer(&self, _: &Layout) -> Pointer {
        let each = match self.split {
            Split::Cell(cell) => format!("digit that fits in {cell}"),
            Split::House(house, digit) => format!("place for {digit} in {house}"),
        };
        let text = format!("Try each {each}, and see what they all rule out.");
        Pointer { text, region: self.split.region() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let cases = self.split.cases(teacher.position);
        let choices = match self.split {
            Split::Cell(_) => phrases::can_only_be(cases.cells(), cases.digits()),
            Split::House(house, digit) => phrases::fits_only(house, digit, cases.cells()),
        };
        teacher.light(self.split.region());
        teacher.say(format!("{choices}."), &[(Role::Pattern, cases)]);
        for (number, argument) in (1..).zip(&self.arguments) {
            teacher.branch(|teacher| teach_case(teacher, number, argument, self.target));
        }
        teacher.conclude("So in every case,", cases);
    }
}

fn teach_case(teacher: &mut Teacher, number: usize, argument: &Argument, target: Candidate) {
    let Candidate { cell, digit } = target;
    Telling { own: argument, outer: &[] }.teach(teacher, &format!("Case {number}: suppose"));
    let Some(last) = argument.last().and_then(|(fact, _)| fact.placed()) else { return };
    let text = if last.cell == cell {
        format!("Being {}, {cell} is not {digit}.", last.digit)
    } else {
        let [on, off] = [last.cell, cell].map(CellSet::only);
        sight::ruling_out(teacher.position.layout(), digit, on, off)
    };
    teacher.say(text, &[(Role::On, last.into()), (Role::Off, target.into())]);
}

/// What is said of a sum, and the candidates that this is about.
fn outcome_of(
    &Summed { sum, left, required }: &Summed,
    position: &Position,
) -> (String, CandidateSet) {
    let name = cages::name_of(&sum, position);
    match required {
        Some(digit) => {
            let (wanted, places) = (words::a_digit(digit), words::or(left[digit]));
            (format!("{name} needs {wanted}, in {places}"), CandidateSet::of(digit, left[digit]))
        }
        None => (format!("there are fewer ways to make {name}"), left),
    }
}

/// An argument, and for a side trial the facts that were known when it began.
struct Telling<'a> {
    own: &'a [(Fact, CandidateSet)],
    outer: &'a [(Fact, CandidateSet)],
}

impl Telling<'_> {
    /// Says every fact, the supposition after `opening`.
    fn teach(&self, teacher: &mut Teacher, opening: &str) {
        let position = teacher.position;
        for (index, (fact, effects)) in self.own.iter().enumerate() {
            if let Some(placed) = fact.placed() {
                teacher.reach(Role::On, placed.into());
            }
            let (outcome, shown) = match *fact {
                Fact::Supposed(supposed) => {
                    let text = format!("{opening} {} is {}.", supposed.cell, supposed.digit);
                    teacher.say(text, &[(Role::On, supposed.into())]);
                    continue;
                }
                Fact::Refuted(ref side) => {
                    let telling =
                        Telling { own: &side.refutation.argument, outer: &self.own[..index] };
                    teacher.branch(|teacher| {
                        telling.teach(teacher, "Side trial: suppose also that");
                        telling.teach_impasse(teacher, side.refutation.impasse);
                    });
                    let text =
                        format!("That ends the side trial: {}.", phrases::ruled_out(effects));
                    teacher.say(text, &[(Role::Off, *effects)]);
                    continue;
                }
                Fact::Last(Split::Cell(_), last) => (format!("it is {}", last.digit), last.into()),
                Fact::Last(Split::House(house, digit), last) => {
                    (format!("the {digit} of {house} goes in {}", last.cell), last.into())
                }
                Fact::Confined(Confined { digit, house, crossing }) => (
                    format!("the {digit} of {house} lies in {crossing}"),
                    CandidateSet::of(digit, position.places_in(house, digit) & crossing.cells()),
                ),
                Fact::Summed(ref summed) => outcome_of(summed, position),
                Fact::Pair(Subset { house, cells, digits, .. }) => (
                    format!("the {} of {house} go in {}", words::and(digits), words::and(cells)),
                    position.among(cells, digits),
                ),
            };
            let mut premises = CandidateSet::EMPTY;
            fact.each_premise(position, |lost| premises.insert(lost));
            let role = if fact.placed().is_some() { Role::On } else { Role::Pattern };
            self.teach_inference(teacher, premises, &outcome, (role, shown));
            if fact.placed().is_none() {
                let text = format!("Then {}.", phrases::ruled_out(effects));
                teacher.say(text, &[(Role::Off, *effects), (role, shown)]);
            }
        }
    }

    fn teach_impasse(&self, teacher: &mut Teacher, impasse: Split) {
        let outcome = match impasse {
            Split::Cell(_) => "it has no digit left".to_owned(),
            Split::House(house, digit) => format!("{house} has no place left for {digit}"),
        };
        let lost = impasse.cases(teacher.position);
        teacher.light(impasse.region());
        self.teach_inference(teacher, lost, &outcome, (Role::Off, lost));
    }

    /// Says how the `premises` were lost, and what comes of that.
    fn teach_inference(
        &self,
        teacher: &mut Teacher,
        premises: CandidateSet,
        outcome: &str,
        shown: (Role, CandidateSet),
    ) {
        let (losses, causes) = self.losses(premises);
        let text = if premises.is_empty() {
            format!("{outcome}.")
        } else {
            format!("{losses}, so {outcome}.")
        };
        teacher.say(text, &[shown, (Role::Off, premises), (Role::On, causes)]);
    }

    /// `r1c7 loses 5 to r1c1 and 8 to r2c7`, and the placements that this names.
    fn losses(&self, lost: CandidateSet) -> (String, CandidateSet) {
        let mut parts = Vec::new();
        let mut causes = CandidateSet::EMPTY;
        let mut subject = CellSet::EMPTY;
        for (fact, effects) in self.outer.iter().chain(self.own) {
            let mut lost = *effects & lost;
            if lost.is_empty() {
                continue;
            }
            let Some(Candidate { cell, digit }) = fact.placed() else {
                parts.push(phrases::ruled_out(&lost));
                subject = CellSet::EMPTY;
                continue;
            };
            causes.insert(Candidate { cell, digit });
            let seen = std::mem::take(&mut lost[digit]);
            if !lost.is_empty() {
                parts.push(format!("{cell} is {digit}, not {}", words::or(lost.digits())));
                subject = CellSet::EMPTY;
            }
            if seen.is_empty() {
                continue;
            }
            parts.push(if std::mem::replace(&mut subject, seen) == seen {
                format!("{digit} to {cell}")
            } else {
                let loses = phrases::agree(seen, "loses", "lose");
                format!("{} {loses} {digit} to {cell}", words::and(seen))
            });
        }
        let is_one_clause = lost.cells().len() == 1;
        (
            if is_one_clause { words::and(parts) } else { phrases::clauses(parts.into_iter()) },
            causes,
        )
    }
}
