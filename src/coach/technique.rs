//! The techniques' names.

use std::fmt;

use crate::board::words;

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $doc:literal,)*) => {
        /// A kind of deduction. It is displayed as a title: `X-Wing`, `Hidden single`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)*
        }

        impl Technique {
            pub(crate) const ALL: &[Technique] = &[$(Technique::$variant),*];

            /// The name that the command line and JSON use: `x-wing`, `hidden-single`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Technique::$variant => $name,)*
                }
            }
        }

        impl fmt::Display for Technique {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Technique::$variant => $title,)*
                })
            }
        }
    };
}

techniques! {
    HiddenSingle "hidden-single" "Hidden single" "A digit with one place left in a house.",
    NakedSingle "naked-single" "Naked single" "A cell with one candidate left.",
    Pointing "pointing" "Pointing" "In a box, a digit is confined to one line.",
    Claiming "claiming" "Claiming" "In a line, a digit is confined to one box.",
    NakedPair "naked-pair" "Naked pair" "Two cells of a house with two candidates between them.",
    NakedTriple "naked-triple" "Naked triple" "Three cells of a house with three candidates.",
    NakedQuad "naked-quad" "Naked quad" "Four cells of a house with four candidates.",
    HiddenPair "hidden-pair" "Hidden pair" "Two digits confined to two cells of a house.",
    HiddenTriple "hidden-triple" "Hidden triple" "Three digits confined to three cells of a house.",
    HiddenQuad "hidden-quad" "Hidden quad" "Four digits confined to four cells of a house.",
    XWing "x-wing" "X-Wing" "In two lines, a digit is confined to two crossing lines.",
    Swordfish "swordfish" "Swordfish" "An X-Wing of three lines.",
    Jellyfish "jellyfish" "Jellyfish" "An X-Wing of four lines.",
    FinnedXWing "finned-x-wing" "Finned X-Wing" "An X-Wing with spare places in one box.",
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" "A Swordfish with spare places in one box.",
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" "A Jellyfish with spare places in one box.",
    Skyscraper "skyscraper" "Skyscraper" "Two parallel lines, each with two places for a digit.",
    TwoStringKite "two-string-kite" "Two-string kite" "A row and a column that meet in a box.",
    TurbotFish "turbot-fish" "Turbot fish" "Any other two houses with two places for a digit.",
    EmptyRectangle "empty-rectangle" "Empty rectangle" "In a box, a digit is confined to a cross.",
    SimpleColouring "simple-colouring" "Simple colouring" "A digit's places take two colours.",
    XyWing "xy-wing" "XY-Wing" "A two-candidate cell that forces a digit into one of two others.",
    XyzWing "xyz-wing" "XYZ-Wing" "An XY-Wing whose middle cell may be that digit too.",
    WWing "w-wing" "W-Wing" "Two like cells that cannot both take one of their two digits.",
    UniqueRectangle "unique-rectangle" "Unique rectangle" "Four cells whose digits must not swap.",
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" "A unique rectangle among other candidates.",
    UniqueLoop "unique-loop" "Unique loop" "A unique rectangle of six or more cells.",
    BugPlusOne "bug-plus-one" "BUG+1" "The one candidate that keeps the solution unique.",
    XChain "x-chain" "X-Chain" "A chain on one digit.",
    XyChain "xy-chain" "XY-Chain" "A chain of two-candidate cells.",
    Aic "aic" "Alternating chain" "Any chain or loop of alternating links, with groups of cells.",
    SueDeCoq "sue-de-coq" "Sue de Coq" "Cells of a line and a box that use up their digits.",
    AlsXz "als-xz" "ALS-XZ" "Two linked sets of cells, each with one digit to spare.",
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" "Three linked sets of cells, each with one digit to spare.",
    ForcingChain "forcing-chain" "Forcing chain" "Every case leads, link by link, to one result.",
    ForcingNet "forcing-net" "Forcing net" "A forcing argument whose deductions combine.",
    SeesEveryPlace "sees-every-place" "Sees every place" "A cell sees all of a house's places for a digit.",
    HiddenWindow "hidden-window" "Hidden window" "One of the five houses that a windoku does not draw.",
    Leftovers "law-of-leftovers" "Law of leftovers" "Where lines and regions differ, the digits are the same.",
    LastInCage "last-in-cage" "Last in cage" "The one empty cell of a cage.",
    CageCombinations "cage-combinations" "Cage combinations" "Only some sets of digits make a cage's sum.",
    RequiredDigit "required-digit" "Required digit" "A digit that every combination of a cage has.",
    RuleOf45 "45-rule" "45 rule" "Houses less their cages leave the digit of one cell.",
    InniesAndOuties "innies-and-outies" "Innies and outies" "Houses less their cages leave a sum of a few cells.",
    CageClash "cage-clash" "Cage clash" "A combination that would spoil a house, a cell or a cage.",
}

impl Technique {
    /// The technique with this name or title, whatever its letter case, spaces and hyphens. The
    /// error gives the nearest names.
    pub(crate) fn named(text: &str) -> Result<Technique, String> {
        const SUGGESTIONS: usize = 3;
        let wanted = bare(text);
        let spellings =
            |technique: Technique| [bare(technique.name()), bare(&technique.to_string())];
        if let Some(&found) = Technique::ALL.iter().find(|&&it| spellings(it).contains(&wanted)) {
            return Ok(found);
        }
        // A part of a name, such as "kite", is nearer than any misspelling.
        let distance = |known: String| {
            (!known.contains(&wanted), strsim::damerau_levenshtein(&known, &wanted))
        };
        let mut nearest = Technique::ALL.to_vec();
        nearest.sort_by_cached_key(|&it| spellings(it).map(distance).into_iter().min());
        let names = words::and(nearest.iter().take(SUGGESTIONS).map(|it| it.name()));
        Err(format!("no technique is called {text:?}; the nearest are {names}"))
    }

    pub(crate) fn is_single(self) -> bool {
        matches!(self, Technique::HiddenSingle | Technique::NakedSingle)
    }

    /// Whether it gives a cell's digit outright, as a single or by subtraction.
    pub(crate) fn is_direct(self) -> bool {
        self.is_single() || matches!(self, Technique::LastInCage | Technique::RuleOf45)
    }

    /// Whether it is a last resort, which a list of every step leaves out unless asked.
    pub(crate) fn is_forcing(self) -> bool {
        matches!(self, Technique::ForcingChain | Technique::ForcingNet)
    }

    /// Whether it holds only of a puzzle with exactly one solution, and with no rule that a swap
    /// of two digits could break.
    pub(super) fn needs_uniqueness(self) -> bool {
        use Technique::*;
        matches!(self, UniqueRectangle | HiddenRectangle | UniqueLoop | BugPlusOne)
    }

    /// Whether one conclusion has so many proofs that only the shortest is worth listing.
    pub(super) fn is_open_ended(self) -> bool {
        use Technique::*;
        matches!(self, XChain | XyChain | Aic | AlsXz | AlsXyWing) || self.is_forcing()
    }
}

fn bare(name: &str) -> String {
    name.to_lowercase().replace(|it: char| it.is_whitespace() || it == '-' || it == '_', "")
}
