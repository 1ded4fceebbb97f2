//! A half-done drawing of regions or cages, in a step of a saved game.

use serde::{Deserialize, Serialize};

use super::error::{SaveError, cell_named, damaged};
use crate::board::{CellSet, Digit, Size};
use crate::game::Sketch;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedSketch {
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cage: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tens: Option<u8>,
}

impl SavedSketch {
    pub fn of(sketch: &Sketch, size: Size) -> Option<SavedSketch> {
        (*sketch != Sketch::default()).then(|| SavedSketch {
            regions: sketch.regions.map(|map| size.text_of(&map)),
            cage: sketch.stroke.iter().map(|cell| cell.to_string()).collect(),
            tens: sketch.tens.map(Digit::get),
        })
    }

    pub fn to_sketch(&self, size: Size) -> Result<Sketch, SaveError> {
        let misfit = || damaged("its drawing does not fit its board");
        let stroke: CellSet =
            self.cage.iter().map(|it| cell_named(it)).collect::<Result<_, _>>()?;
        if !stroke.is_subset(size.cells()) || stroke.len() > size.side() {
            return Err(misfit());
        }
        let regions = self.regions.as_ref().map(|map| size.grid_from(map).ok_or_else(misfit));
        let tens = self.tens.map(|tens| Digit::new(tens).ok_or_else(misfit));
        Ok(Sketch { regions: regions.transpose()?, stroke, tens: tens.transpose()? })
    }
}
