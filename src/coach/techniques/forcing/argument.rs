//! A forcing argument, cut down to what its conclusion needs, and its words.

use crate::coach::techniques::intersections::Confined;
use crate::coach::techniques::prelude::*;
use crate::coach::techniques::subsets::{Kind, Subset};

/// Candidates of which exactly one is true: those of a cell, or of a digit in a house.
#[derive(Clone, Copy, Debug)]
pub(super) enum Split {
    Cell(Cell),
    House(House, Digit),
}

impl Split {
    #[inline]
    pub fn each_case(self, position: &Position, mut visit: impl FnMut(Candidate)) {
        match self {
            Split::Cell(cell) => {
                position.options(cell).iter().for_each(|digit| visit(Candidate { cell, digit }));
            }
            Split::House(house, digit) => slots::each(position.slots(house, digit))
                .for_each(|slot| visit(Candidate { cell: slots::members(house)[slot], digit })),
        }
    }

    fn cases(self, position: &Position) -> CandidateSet {
        let mut cases = CandidateSet::EMPTY;
        self.each_case(position, |case| cases.insert(case));
        cases
    }

    fn region(self) -> CellSet {
        match self {
            Split::Cell(cell) => CellSet::only(cell),
            Split::House(house, _) => house.cells(),
        }
    }
}

/// Something that holds under a supposition.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fact {
    Supposed(Candidate),
    /// The only case left.
    Last(Split, Candidate),
    Confined(Confined),
    Pair(Subset),
}

impl Fact {
    #[inline]
    pub fn placed(&self) -> Option<Candidate> {
        match *self {
            Fact::Supposed(candidate) | Fact::Last(_, candidate) => Some(candidate),
            Fact::Confined(_) | Fact::Pair(_) => None,
        }
    }

    /// Visits the candidates of `position` that had to go before this held.
    #[inline]
    pub fn each_premise(&self, position: &Position, mut visit: impl FnMut(Candidate)) {
        let premises = match *self {
            Fact::Supposed(_) => return,
            Fact::Last(split, last) => {
                return split.each_case(position, |case| {
                    if case != last {
                        visit(case);
                    }
                });
            }
            Fact::Confined(Confined { digit, house, crossing }) => {
                position.among(house.cells() - crossing.cells(), DigitSet::only(digit))
            }
            Fact::Pair(Subset { kind: Kind::Naked, cells, digits, .. }) => {
                position.among(cells, !digits)
            }
            Fact::Pair(Subset { kind: Kind::Hidden, house, cells, digits }) => {
                position.among(house.cells() - cells, digits)
            }
        };
        premises.iter().for_each(visit);
    }
}

/// Facts in order, from the supposition on, each with those of its removals that matter later.
#[derive(Debug)]
pub(super) struct Argument {
    pub facts: Vec<(Fact, CandidateSet)>,
}

impl Argument {
    /// Says every fact, the supposition after `opening`.
    fn teach(&self, teacher: &mut Teacher, opening: &str) {
        let position = teacher.position;
        for &(fact, effects) in &self.facts {
            let mut premises = CandidateSet::EMPTY;
            fact.each_premise(position, |lost| premises.insert(lost));
            let outcome = match fact {
                Fact::Supposed(supposed) => {
                    let text = format!("{opening} {} is {}.", supposed.cell, supposed.digit);
                    teacher.say(text, &[(Role::On, supposed.into())]);
                    continue;
                }
                Fact::Last(Split::Cell(_), last) => format!("it is {}", last.digit),
                Fact::Last(Split::House(house, digit), last) => {
                    format!("the {digit} of {house} goes in {}", last.cell)
                }
                Fact::Confined(Confined { digit, house, crossing }) => {
                    format!("the {digit} of {house} lies in {crossing}")
                }
                Fact::Pair(Subset { house, cells, digits, .. }) => {
                    format!("the {} of {house} go in {}", words::and(digits), words::and(cells))
                }
            };
            let pattern = match fact {
                Fact::Confined(it) => position.among(it.house.cells(), DigitSet::only(it.digit)),
                Fact::Pair(it) => position.among(it.cells, it.digits),
                _ => CandidateSet::EMPTY,
            };
            let on = fact.placed().map_or(CandidateSet::EMPTY, CandidateSet::from);
            self.teach_inference(
                teacher,
                premises,
                &outcome,
                [(Role::On, on), (Role::Pattern, pattern - premises)],
            );
            if fact.placed().is_none() {
                let text = format!("Then {}.", phrases::ruled_out(&effects));
                teacher.say(text, &[(Role::Off, effects), (Role::Pattern, pattern - premises)]);
            }
        }
    }

    /// Says how the `premises` were lost, and what comes of that.
    fn teach_inference(
        &self,
        teacher: &mut Teacher,
        premises: CandidateSet,
        outcome: &str,
        [first, second]: [(Role, CandidateSet); 2],
    ) {
        let (losses, causes) = self.losses(premises);
        let text = match premises.is_empty() {
            true => format!("{outcome}."),
            false => format!("{losses}, so {outcome}."),
        };
        teacher.say(text, &[first, second, (Role::Off, premises), (Role::On, causes)]);
    }

    /// `r1c7 loses 5 to r1c1 and 8 to r2c7`, and the placements that this names.
    fn losses(&self, lost: CandidateSet) -> (String, CandidateSet) {
        let mut parts = Vec::new();
        let mut causes = CandidateSet::EMPTY;
        let mut subject = CellSet::EMPTY;
        for (fact, effects) in &self.facts {
            let mut lost = *effects & lost;
            let Some(Candidate { cell, digit }) = fact.placed().filter(|_| !lost.is_empty()) else {
                parts.extend((!lost.is_empty()).then(|| phrases::ruled_out(&lost)));
                subject = if lost.is_empty() { subject } else { CellSet::EMPTY };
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
            parts.push(match std::mem::replace(&mut subject, seen) == seen {
                true => format!("{digit} to {cell}"),
                false => {
                    let loses = phrases::agree(seen, "loses", "lose");
                    format!("{} {loses} {digit} to {cell}", words::and(seen))
                }
            });
        }
        let is_one_clause = lost.cells().len() == 1;
        (
            if is_one_clause { words::and(parts) } else { phrases::clauses(parts.into_iter()) },
            causes,
        )
    }
}

/// A supposition that leaves a cell with no digit, or a digit with no place.
#[derive(Debug)]
pub(super) struct Refutation {
    pub supposed: Candidate,
    pub argument: Argument,
    pub impasse: Split,
}

impl Proof for Refutation {
    fn pointer(&self) -> Pointer {
        let Candidate { cell, digit } = self.supposed;
        let text = format!("Suppose {cell} is {digit}, and follow what that forces.");
        Pointer { text, region: CellSet::only(cell) }
    }

    fn teach(&self, teacher: &mut Teacher) {
        self.argument.teach(teacher, "Suppose");
        let outcome = match self.impasse {
            Split::Cell(_) => "it has no digit left".to_owned(),
            Split::House(house, digit) => format!("{house} has no place left for {digit}"),
        };
        let nothing = [(Role::Pattern, CandidateSet::EMPTY); 2];
        teacher.light(self.impasse.region());
        self.argument.teach_inference(
            teacher,
            self.impasse.cases(teacher.position),
            &outcome,
            nothing,
        );
        teacher.conclude("That cannot be, so", CandidateSet::EMPTY);
    }
}

/// An argument for each case of a split, all ruling out one candidate.
#[derive(Debug)]
pub(super) struct Cases {
    pub split: Split,
    pub arguments: Vec<Argument>,
    pub target: Candidate,
}

impl Proof for Cases {
    fn pointer(&self) -> Pointer {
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
        let Candidate { cell, digit } = self.target;
        for (number, argument) in (1..).zip(&self.arguments) {
            argument.teach(teacher, &format!("Case {number}: suppose"));
            let Some(last) = argument.facts.last().and_then(|(fact, _)| fact.placed()) else {
                continue;
            };
            let text = match last.cell == cell {
                true => format!("Being {}, {cell} is not {digit}.", last.digit),
                false => {
                    let house = phrases::shared_house([cell, last.cell].into_iter().collect());
                    format!("{house} then has its {digit}, so {cell} is not {digit}.")
                }
            };
            teacher.say(text, &[(Role::On, last.into()), (Role::Off, self.target.into())]);
        }
        teacher.conclude("So in every case,", cases);
    }
}
