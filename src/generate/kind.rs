//! A kind of puzzle: rules, less the regions and cages that each puzzle has of its own.

use std::fmt;

use crate::board::{Extra, Rules, RulesError, Size};
use crate::coach::Technique;

/// It is displayed by name, as rules are. The default is classic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kind {
    /// The size and the extras.
    pub(super) base: Rules,
    pub(super) has_regions: bool,
    pub(super) has_cages: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadKind {
    #[error("{0}, and here also jigsaw and killer")]
    Name(RulesError),
    #[error("{0}")]
    Misfit(RulesError),
}

impl Kind {
    pub fn of(rules: &Rules) -> Kind {
        Kind {
            base: rules.without_regions().without_cages(),
            has_regions: rules.has_regions(),
            has_cages: rules.has_cages(),
        }
    }

    /// From the names that [`Rules::names`] gives.
    pub fn named(size: Size, names: &[impl AsRef<str>]) -> Result<Kind, BadKind> {
        let (mut kind, mut extras) = (Kind::default(), Vec::new());
        for name in names {
            match name.as_ref().trim().to_lowercase().as_str() {
                "" | "classic" => {}
                "jigsaw" | "irregular" => kind.has_regions = true,
                "killer" => kind.has_cages = true,
                _ => extras.push(name.as_ref().parse::<Extra>().map_err(BadKind::Name)?),
            }
        }
        Ok(Kind {
            base: Rules::of_size(size).with_extras(&extras).map_err(BadKind::Misfit)?,
            ..kind
        })
    }

    /// The kind that a technique is learnt on.
    pub fn for_technique(technique: Technique) -> Kind {
        use Technique::*;
        let name = match technique {
            SeesEveryPlace => "diagonal",
            HiddenWindow => "windoku",
            Leftovers => "jigsaw",
            LastInCage | CageCombinations | RequiredDigit => "killer",
            RuleOf45 | InniesAndOuties | CageClash => "killer",
            _ => "classic",
        };
        Kind::named(Size::Nine, &[name]).expect("each of these names is tested")
    }

    pub fn is_classic(&self) -> bool {
        *self == Kind::default()
    }

    pub fn has_cages(&self) -> bool {
        self.has_cages
    }

    pub(super) fn size(&self) -> Size {
        self.base.size()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = Vec::new();
        if self.is_classic() || !self.base.is_classic() {
            names.push(self.base.to_string());
        }
        names.extend(self.has_regions.then(|| "jigsaw".to_owned()));
        names.extend(self.has_cages.then(|| "killer".to_owned()));
        f.write_str(&names.join(" "))
    }
}
