//! Replays forcing arguments as a reader would, from the rules alone.

use super::argument::{Argument, Fact};
use super::*;
use crate::board::Size;
use crate::coach::Level;
use crate::coach::techniques::links::Node;
use crate::coach::techniques::subsets::Kind;
use crate::coach::tests::{generated, path_of};
use crate::generate::{self, Symmetry};

/// What the rules take away once a fact holds.
fn excluded_by(fact: &Fact, position: &Position) -> CandidateSet {
    match *fact {
        Fact::Supposed(it) | Fact::Last(_, it) => Node::at(it.cell, it.digit).rivals(position),
        Fact::Confined(it) => CandidateSet::of(it.digit, it.crossing.cells() - it.house.cells()),
        Fact::Pair(it) if it.kind == Kind::Naked => {
            position.among(position.layout().seen_by_all(it.cells), it.digits)
        }
        Fact::Pair(it) => position.among(it.cells, !it.digits),
        Fact::Summed(ref it) => match it.required {
            Some(digit) => position.seeing(digit, it.left[digit]),
            None => it.left,
        },
        Fact::Refuted(ref side) => side.refutation.supposed.into(),
    }
}

/// Checks that each fact rests on losses that are `given` or already shown, and that all those shown
/// are used, by a later fact or as the `goal`.
fn assert_whole_and_trimmed(
    argument: &Argument,
    position: &Position,
    given: CandidateSet,
    goal: CandidateSet,
) {
    let (mut shown, mut used) = (given, goal);
    for (fact, effects) in argument {
        fact.each_premise(position, |premise| {
            assert!(shown.contains(premise), "{fact:?} skips {premise:?}");
            used.insert(premise);
        });
        if let Fact::Refuted(side) = fact {
            let goal = side.refutation.impasse.cases(position);
            assert_whole_and_trimmed(&side.refutation.argument, position, side.premises, goal);
        }
        assert!(!effects.is_empty() && (*effects - excluded_by(fact, position)).is_empty());
        shown |= *effects;
    }
    assert_eq!(shown, used);
}

#[test]
fn arguments_leave_nothing_out_and_nothing_spare() {
    let mut facts = Vec::new();
    let killers = generate::Kind::named(Size::Six, &["killer"]).unwrap();
    let killer = killers.generate(Level::Hard, Symmetry::None, (9, 0), &mut |_| true).unwrap();
    let classic = (0..4).map(|index| generated(Level::Extreme, index).into());
    for (index, puzzle) in classic.chain([killer.puzzle]).enumerate() {
        let steps = path_of(&puzzle);
        let (coach, _) = steps.iter().max_by_key(|(_, step)| step.score()).unwrap();
        let (position, nothing) = (&coach.position, CandidateSet::EMPTY);
        for power in [Power::OneDigit, Power::Links, Power::Singles, Power::Patterns] {
            for supposed in position.candidates().iter() {
                let mut trial = Trial::run(position, supposed, power);
                if power == Power::Patterns {
                    trial.deepen([Power::Singles, power][index % 2], &mut 300);
                }
                for lost in (*position.candidates() - *trial.left()).iter().step_by(7) {
                    let argument = trial.argument(&trial.needed_to_remove(lost));
                    assert_whole_and_trimmed(&argument, position, nothing, lost.into());
                }
                let Some(impasse) = trial.impasse() else { continue };
                let argument = trial.argument(&trial.needed_for_impasse(impasse));
                assert_whole_and_trimmed(&argument, position, nothing, impasse.cases(position));
                facts.extend(argument.into_iter().map(|(fact, _)| fact));
            }
        }
    }
    assert!(facts.iter().any(|fact| matches!(fact, Fact::Confined(_))));
    assert!(facts.iter().any(|fact| matches!(fact, Fact::Summed(_))));
    assert!(facts.iter().any(|fact| matches!(fact, Fact::Pair(_))));
    assert!(facts.iter().any(|fact| matches!(fact, Fact::Refuted(_))));
}
