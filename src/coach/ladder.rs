//! The order in which techniques are tried.

use super::position::Position;
use super::search::{Goal, Search};
use super::techniques::{
    almost_locked, alternating, bug, cages, colouring, fish, forcing, hidden_windows,
    intersections, leftovers, singles, subsets, sue_de_coq, turbots, uniqueness, wings,
};
use super::{Score, Step, Technique};
use Technique::*;

/// The techniques that a search finds, the lowest score in tenths that it gives, and the search.
type Rung = (&'static [Technique], u8, fn(&mut Search, Score));

/// By rising score. A search is handed its rung's score, and may add to it for a longer proof.
const LADDER: &[Rung] = &[
    (&[HiddenSingle], 10, singles::hidden),
    (&[LastInCage], 11, cages::last_cell),
    (&[RuleOf45], 20, cages::rule_of_45),
    (&[NakedSingle], singles::NAKED.0, singles::naked),
    (&[CageCombinations], 24, cages::combinations),
    (&[RequiredDigit], 25, cages::required_digits),
    (&[HiddenWindow], 25, hidden_windows::find),
    (&[Pointing], 26, intersections::pointing),
    (&[Claiming], 28, intersections::claiming),
    (&[SeesEveryPlace], 29, intersections::sees_every_place),
    (&[NakedPair], 30, subsets::naked::<2>),
    (&[InniesAndOuties], 30, cages::innies_and_outies::<2>),
    (&[Leftovers], 31, leftovers::find),
    (&[XWing], 32, fish::basic::<2>),
    (&[CageClash], 32, cages::clashes),
    (&[HiddenPair], 34, subsets::hidden::<2>),
    (&[InniesAndOuties], 35, cages::innies_and_outies::<3>),
    (&[NakedTriple], 36, subsets::naked::<3>),
    (&[Swordfish], 38, fish::basic::<3>),
    (&[HiddenTriple], 40, subsets::hidden::<3>),
    (turbots::SHAPES, 40, turbots::find),
    (&[XyWing], 42, wings::xy),
    (&[InniesAndOuties], 42, cages::innies_and_outies::<4>),
    (&[FinnedXWing], 43, fish::finned::<2>),
    (&[XyzWing], 44, wings::xyz),
    (&[UniqueRectangle], 45, uniqueness::rectangles),
    (&[UniqueLoop], 46, uniqueness::loops),
    (&[NakedQuad], 50, subsets::naked::<4>),
    (&[InniesAndOuties], 50, cages::innies_and_outies::<5>),
    (&[Jellyfish], 52, fish::basic::<4>),
    (&[HiddenQuad], 54, subsets::hidden::<4>),
    (&[SimpleColouring], 54, colouring::find),
    (&[XChain], 54, alternating::x_chains),
    (&[WWing], 55, wings::w),
    (&[FinnedSwordfish], 55, fish::finned::<3>),
    (&[AlsXz], 55, almost_locked::xz),
    (&[BugPlusOne], 56, bug::find),
    (&[HiddenRectangle], 57, uniqueness::hidden_rectangles),
    (&[FinnedJellyfish], 59, fish::finned::<4>),
    (&[InniesAndOuties], 60, cages::innies_and_outies::<6>),
    (&[XyChain], 65, alternating::xy_chains),
    (&[InniesAndOuties], 66, cages::innies_and_outies::<7>),
    (&[Aic], 70, alternating::mixed_chains::<false>),
    (&[Aic], 73, alternating::mixed_chains::<true>),
    (&[SueDeCoq], 75, sue_de_coq::find),
    (&[AlsXyWing], 78, almost_locked::xy_wing),
];

/// Each is tried only if nothing before it applies, whatever the scores.
const LAST_RESORTS: &[Rung] = &[
    (&[ForcingNet], 75, forcing::on_one_digit),
    (&[ForcingChain], 80, forcing::chains),
    (&[ForcingNet], 85, forcing::nets),
    (&[ForcingNet], 90, forcing::nets_with_patterns),
];

/// The very last resorts. A board with several solutions always gets this far, and would spend
/// their whole budget for nothing, so they need the promise of one solution. Among cages they take
/// minutes, for arguments of many hundreds of statements, and are left out.
const SIDE_TRIALS: &[Rung] = &[
    (&[ForcingNet], 95, forcing::nested_nets),
    (&[ForcingNet], 100, forcing::nested_nets_with_patterns),
];

/// Tries each allowed technique until no later one could be easier than what has been found.
/// The rungs above `highest` are left out, though a long proof may still score more.
pub(super) fn climb(
    highest: Score,
    position: &Position,
    goal: Goal,
    unique: bool,
    allowed: &dyn Fn(Technique) -> bool,
) -> Vec<Step> {
    let may_swap = unique && position.layout().is_plain();
    let allowed = |it: Technique| allowed(it) && (may_swap || !it.needs_uniqueness());
    let mut search = Search::new(position, goal, &allowed);
    let attempt = |search: &mut Search, &(techniques, tenths, find): &Rung| {
        if Score(tenths) <= highest && techniques.iter().any(|&technique| search.credit(technique))
        {
            find(search, Score(tenths));
        }
    };
    for rung in LADDER {
        if search.best_score().is_some_and(|best| best <= Score(rung.1)) {
            break;
        }
        attempt(&mut search, rung);
    }
    let has_side_trials = unique && !position.rules().has_cages();
    for rung in LAST_RESORTS.iter().chain(if has_side_trials { SIDE_TRIALS } else { &[] }) {
        // A list has room for both chains and nets, but only for the simplest kind of net.
        if !search.has_found(|found| goal == Goal::Easiest || rung.0.contains(&found)) {
            attempt(&mut search, rung);
        }
    }
    search.into_steps()
}

/// Every step by one technique, with nets of every kind short of side trials.
pub(super) fn instances(position: &Position, technique: Technique) -> Vec<Step> {
    let allowed = |it| it == technique;
    let mut search = Search::new(position, Goal::All, &allowed);
    for &(_, tenths, find) in rungs_of(technique) {
        search.credit(technique);
        find(&mut search, Score(tenths));
    }
    search.into_steps()
}

impl Technique {
    /// That of its simplest form: no step by it scores less.
    pub(crate) fn lowest_score(self) -> Score {
        rungs_of(self).next().map_or(Score::TOP, |rung| Score(rung.1))
    }
}

/// The score that the technique's last search starts from.
pub(super) fn highest_rung(technique: Technique) -> Score {
    rungs_of(technique).last().map_or(Score::TOP, |rung| Score(rung.1))
}

fn rungs_of(technique: Technique) -> impl Iterator<Item = &'static Rung> {
    LADDER.iter().chain(LAST_RESORTS).filter(move |rung| rung.0.contains(&technique))
}
