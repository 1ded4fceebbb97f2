//! The order in which techniques are tried.

use super::position::Position;
use super::search::{Goal, Search};
use super::techniques::{
    almost_locked, alternating, bug, colouring, fish, forcing, intersections, singles, subsets,
    sue_de_coq, turbots, uniqueness, wings,
};
use super::{Score, Step, Technique};

/// A technique, the lowest score in tenths that this search for it gives, and the search.
type Rung = (Technique, u8, fn(&mut Search, Score));

use Technique::*;

/// By rising score. A search is handed its rung's score, and may add to it for a longer proof.
const LADDER: &[Rung] = &[
    (HiddenSingle, 10, singles::hidden),
    (NakedSingle, singles::NAKED.0, singles::naked),
    (Pointing, 26, intersections::pointing),
    (Claiming, 28, intersections::claiming),
    (NakedPair, 30, subsets::naked::<2>),
    (XWing, 32, fish::basic::<2>),
    (HiddenPair, 34, subsets::hidden::<2>),
    (NakedTriple, 36, subsets::naked::<3>),
    (Swordfish, 38, fish::basic::<3>),
    (HiddenTriple, 40, subsets::hidden::<3>),
    (Skyscraper, 40, turbots::find),
    (TwoStringKite, 41, turbots::find),
    (XyWing, 42, wings::xy),
    (TurbotFish, 42, turbots::find),
    (EmptyRectangle, 43, turbots::find),
    (FinnedXWing, 43, fish::finned::<2>),
    (XyzWing, 44, wings::xyz),
    (UniqueRectangle, 45, uniqueness::rectangles),
    (UniqueLoop, 46, uniqueness::loops),
    (NakedQuad, 50, subsets::naked::<4>),
    (Jellyfish, 52, fish::basic::<4>),
    (HiddenQuad, 54, subsets::hidden::<4>),
    (SimpleColouring, 54, colouring::find),
    (XChain, 54, alternating::x_chains),
    (WWing, 55, wings::w),
    (FinnedSwordfish, 55, fish::finned::<3>),
    (AlsXz, 55, almost_locked::xz),
    (BugPlusOne, 56, bug::find),
    (HiddenRectangle, 57, uniqueness::hidden_rectangles),
    (FinnedJellyfish, 59, fish::finned::<4>),
    (XyChain, 65, alternating::xy_chains),
    (Aic, 70, alternating::mixed_chains::<false>),
    (Aic, 73, alternating::mixed_chains::<true>),
    (SueDeCoq, 75, sue_de_coq::find),
    (AlsXyWing, 78, almost_locked::xy_wing),
];

/// Each is tried only if nothing before it applies, whatever the scores.
const LAST_RESORTS: &[Rung] = &[
    (ForcingNet, 75, forcing::on_one_digit),
    (ForcingChain, 80, forcing::chains),
    (ForcingNet, 85, forcing::nets),
    (ForcingNet, 90, forcing::nets_with_patterns),
];

/// Tries each allowed technique until no later one could be easier than what has been found.
pub(super) fn climb(
    position: &Position,
    goal: Goal,
    allowed: impl Fn(Technique) -> bool,
) -> Vec<Step> {
    let mut search = Search::new(position, goal);
    for &(technique, tenths, find) in LADDER {
        if search.best_score().is_some_and(|best| best <= Score(tenths)) {
            break;
        }
        if allowed(technique) {
            search.technique = technique;
            find(&mut search, Score(tenths));
        }
    }
    for &(technique, tenths, find) in LAST_RESORTS {
        // A list has room for both chains and nets, but only for the simplest kind of net.
        let is_needless = |found| goal == Goal::Easiest || found == technique;
        if allowed(technique) && !search.last_found().is_some_and(is_needless) {
            search.technique = technique;
            find(&mut search, Score(tenths));
        }
    }
    search.into_steps()
}
