//! Rules in JSON: the fields `rules`, `regions` and `cages`, which files, results and saves share.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::names;
use crate::board::{Cage, Cell, CellSet, Extra, Rules, Size};
use crate::format::{Outcome, ReadError, Record, bail, error, prose, quoted, variant};

/// Enough for a label a line, deeply indented.
const MOST_BYTES_OF_A_MAP: usize = 4096;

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
    #[serde(default, deserialize_with = "whole_number")]
    #[serde(alias = "total", alias = "value", alias = "target")]
    sum: Option<usize>,
    cells: Vec<String>,
}

/// Spreadsheets and data frames write 15 as `15.0` or `"15"`.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    let Some(value) = Option::<Value>::deserialize(deserializer)? else { return Ok(None) };
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    text.trim().trim_end_matches(".0").parse().map(Some).map_err(serde::de::Error::custom)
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
                name if variant::names_no_rule(name) => {}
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

/// Gives a board the rules in its row. Each field comes with the name of its column.
pub fn with_columns(mut record: Record, fields: &[(&str, String)]) -> Outcome {
    // The regions come first, since "jigsaw" is refused without them.
    for (_, field) in fields.iter().filter(|(name, _)| names::REGIONS.contains(name)) {
        record = with_regions_in(record, field)?;
    }
    for (name, field) in fields {
        if variant::KEYS.contains(name) {
            record = with_rules_named(record, name, field)?;
        } else if *name == "cages" && field.len() > "null".len() {
            record = variant::as_kind(record, "killer")?;
        }
    }
    Ok(record)
}

/// A data set's `variant` may be a level or a batch too, so an unknown name is only warned of.
fn with_rules_named(mut record: Record, column: &str, field: &str) -> Outcome {
    const UNSET: [&str; 7] = ["-", "0", "[]", "false", "na", "nan", "null"];
    let is_prose = prose::is_prose(field);
    if is_prose && !matches!(column, "type" | "kind") {
        record = record.with_prose(field)?;
    }
    for name in field.split([',', '+']).map(str::trim) {
        if let Some(kind) = variant::named_in(name) {
            record = variant::as_kind(record, kind)?;
        } else if !is_prose && !UNSET.contains(&name.to_lowercase().as_str()) {
            record = match variant::extras_in_field(column, || vec![name.to_owned()]) {
                Ok(extras) => record.with_extras(&extras)?,
                Err(_) => record.with_warning(format!("{} is not a known rule", quoted(name))),
            };
        }
    }
    Ok(record)
}

/// Gives a board the regions of a field beside it, if that has a label for each cell.
pub fn with_regions_in(record: Record, field: &str) -> Outcome {
    let (rules, count) = (record.board().rules(), record.board().rules().size().cell_count());
    let field = field[..field.floor_char_boundary(MOST_BYTES_OF_A_MAP)].replace("\\n", " ");
    let words = field.split(|symbol: char| !symbol.is_alphanumeric()).filter(|it| !it.is_empty());
    let mut labels = Vec::from_iter(words.take(2 * count + 1));
    if labels.len() < count {
        labels = labels.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
    }
    let kinds = BTreeSet::from_iter(labels.iter().copied()).len();
    if labels.len() < count - rules.side() {
        // It is about something else, such as where in the world the puzzle is from.
        Ok(record)
    } else if labels.len() <= count + rules.side() && kinds <= rules.side() + 1 {
        let rules = rules.with_labels(&labels)?;
        Ok(record.under(rules))
    } else {
        let doubt = format!("its regions are not a label for each cell; it is read as {rules}");
        Ok(record.with_warning(doubt))
    }
}

/// The rules that fields state for the boards beside them.
#[derive(Default)]
pub struct Beside {
    pub extras: Vec<Extra>,
    pub regions: Option<String>,
    pub prose: Vec<String>,
}

impl Beside {
    /// What cannot be understood of the prose is said once, with the first board.
    pub fn apply(mut self, boards: Vec<Outcome>, line: usize) -> Vec<Outcome> {
        self.extras.extend(self.prose.iter().flat_map(|text| prose::extras(text)));
        self.extras.sort_unstable();
        self.extras.dedup();
        let mut ruled = |mut record: Record| {
            if !self.extras.is_empty() {
                record = record.with_extras(&self.extras)?;
            }
            if let Some(regions) = &self.regions {
                record = with_regions_in(record, regions)?;
            }
            self.prose.drain(..).try_fold(record, |record, text| record.with_prose(&text))
        };
        let outcomes = boards.into_iter().map(|outcome| outcome.and_then(&mut ruled));
        outcomes.map(|outcome| outcome.map_err(|error| error.on_line(line))).collect()
    }
}
