//! The order in which to learn the techniques, and where each one's guide is.

use super::lesson::Guide;
use super::techniques::{
    almost_locked, alternating, bug, cages, colouring, fish, forcing, hidden_windows,
    intersections, leftovers, singles, subsets, sue_de_coq, turbots, uniqueness, wings,
};
use super::{Level, Technique};
use Technique::*;

impl Technique {
    /// By level, with each idea before those that build on it. Those for other rules come last.
    pub(crate) const CURRICULUM: &[Technique] = &[
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        XWing,
        Swordfish,
        HiddenTriple,
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        EmptyRectangle,
        XyWing,
        XyzWing,
        FinnedXWing,
        UniqueRectangle,
        UniqueLoop,
        NakedQuad,
        HiddenQuad,
        Jellyfish,
        SimpleColouring,
        WWing,
        FinnedSwordfish,
        FinnedJellyfish,
        BugPlusOne,
        HiddenRectangle,
        XChain,
        AlsXz,
        XyChain,
        Aic,
        SueDeCoq,
        AlsXyWing,
        ForcingChain,
        ForcingNet,
        SeesEveryPlace,
        HiddenWindow,
        Leftovers,
        LastInCage,
        CageCombinations,
        RequiredDigit,
        RuleOf45,
        InniesAndOuties,
        CageClash,
    ];

    /// The part of the curriculum that it is in: its level, or the rules that it is for.
    pub(crate) fn chapter(self) -> &'static str {
        match self {
            SeesEveryPlace | HiddenWindow | Leftovers => "other rules",
            LastInCage | CageCombinations | RequiredDigit | RuleOf45 | InniesAndOuties
            | CageClash => "killer",
            _ => Level::of_technique(self).name(),
        }
    }

    pub(crate) fn next_to_learn(self) -> Option<Technique> {
        Technique::CURRICULUM.iter().copied().skip_while(|&it| it != self).nth(1)
    }

    /// The rule and why it holds, for someone who knows the earlier lessons.
    pub(crate) fn rule(self) -> &'static str {
        self.guide().rule
    }

    pub(crate) fn how_to_spot(self) -> &'static str {
        self.guide().how_to_spot
    }

    pub(super) fn guide(self) -> Guide {
        match self {
            HiddenSingle => singles::HIDDEN_SINGLE,
            NakedSingle => singles::NAKED_SINGLE,
            Pointing => intersections::POINTING,
            Claiming => intersections::CLAIMING,
            NakedPair => subsets::NAKED_PAIR,
            HiddenPair => subsets::HIDDEN_PAIR,
            NakedTriple => subsets::NAKED_TRIPLE,
            HiddenTriple => subsets::HIDDEN_TRIPLE,
            NakedQuad => subsets::NAKED_QUAD,
            HiddenQuad => subsets::HIDDEN_QUAD,
            XWing => fish::X_WING,
            Swordfish => fish::SWORDFISH,
            Jellyfish => fish::JELLYFISH,
            FinnedXWing => fish::FINNED_X_WING,
            FinnedSwordfish => fish::FINNED_SWORDFISH,
            FinnedJellyfish => fish::FINNED_JELLYFISH,
            Skyscraper => turbots::SKYSCRAPER,
            TwoStringKite => turbots::TWO_STRING_KITE,
            TurbotFish => turbots::TURBOT_FISH,
            EmptyRectangle => turbots::EMPTY_RECTANGLE,
            XyWing => wings::XY_WING,
            XyzWing => wings::XYZ_WING,
            WWing => wings::W_WING,
            UniqueRectangle => uniqueness::UNIQUE_RECTANGLE,
            UniqueLoop => uniqueness::UNIQUE_LOOP,
            HiddenRectangle => uniqueness::HIDDEN_RECTANGLE,
            BugPlusOne => bug::BUG_PLUS_ONE,
            SimpleColouring => colouring::SIMPLE_COLOURING,
            XChain => alternating::X_CHAIN,
            XyChain => alternating::XY_CHAIN,
            Aic => alternating::AIC,
            AlsXz => almost_locked::ALS_XZ,
            AlsXyWing => almost_locked::ALS_XY_WING,
            SueDeCoq => sue_de_coq::SUE_DE_COQ,
            ForcingChain => forcing::FORCING_CHAIN,
            ForcingNet => forcing::FORCING_NET,
            SeesEveryPlace => intersections::SEES_EVERY_PLACE,
            HiddenWindow => hidden_windows::HIDDEN_WINDOW,
            Leftovers => leftovers::LAW_OF_LEFTOVERS,
            LastInCage => cages::guides::LAST_IN_CAGE,
            CageCombinations => cages::guides::CAGE_COMBINATIONS,
            RequiredDigit => cages::guides::REQUIRED_DIGIT,
            RuleOf45 => cages::guides::RULE_OF_45,
            InniesAndOuties => cages::guides::INNIES_AND_OUTIES,
            CageClash => cages::guides::CAGE_CLASH,
        }
    }
}
