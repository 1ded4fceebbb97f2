//! Rules in JSON: the fields `rules`, `regions` and `cages`, which files, results and saves share.

use serde::{Deserialize, Serialize};

use crate::board::{Cage, Cell, CellSet, Extra, Rules, Size};
use crate::format::{ReadError, bail, error, quoted, variant};

/// A classic board has none of them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleFields {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) rules: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) cages: Vec<CageFields>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CageFields {
    sum: Option<usize>,
    cells: Vec<String>,
}

impl From<&Rules> for RuleFields {
    fn from(rules: &Rules) -> RuleFields {
        let fields = |cage: &Cage| CageFields {
            sum: cage.sum(),
            cells: cage.cells().iter().map(|cell| cell.to_string()).collect(),
        };
        RuleFields {
            rules: rules.names().into_iter().map(str::to_owned).collect(),
            regions: rules.region_labels(),
            cages: rules.cages().iter().map(fields).collect(),
        }
    }
}

impl RuleFields {
    /// Regions and cages count whether or not `rules` names them.
    pub fn to_rules(&self, size: Size) -> Result<Rules, ReadError> {
        let mut extras = Vec::new();
        for name in &self.rules {
            match name.trim().to_lowercase().as_str() {
                "" | "classic" | "standard" | "normal" => {}
                "jigsaw" | "irregular" if self.regions.is_some() => {}
                "jigsaw" | "irregular" => bail!("it is a jigsaw, but has no \"regions\""),
                "killer" if !self.cages.is_empty() => {}
                "killer" => bail!("it is a killer, but has no \"cages\""),
                _ => extras.push(name.parse::<Extra>().map_err(|_| variant::refuse_rule(name))?),
            }
        }
        let cages = self.cages.iter().map(CageFields::to_cage).collect::<Result<_, _>>()?;
        let rules = Rules::of_size(size).with_extras(&extras)?.with_cages(cages)?;
        let Some(regions) = &self.regions else { return Ok(rules) };
        Ok(rules.with_labels(&Vec::from_iter(regions.chars().filter(|it| !it.is_whitespace())))?)
    }
}

impl CageFields {
    fn to_cage(&self) -> Result<Cage, ReadError> {
        let mut cells = CellSet::EMPTY;
        for name in &self.cells {
            match Cell::from_name(name.trim()) {
                Some(cell) if cells.contains(cell) => bail!("a cage has {cell} twice"),
                Some(cell) => cells.insert(cell),
                None => bail!("{} in a cage is not a cell such as r1c4", quoted(name)),
            }
        }
        // Some programs write a sum of 0 for none.
        Cage::new(cells, self.sum.filter(|&sum| sum > 0))
            .ok_or_else(|| error!("a cage has no cells"))
    }
}
