//! Progress as the bytes of its file.

use serde::{Deserialize, Serialize};

use super::achievements::Progress;
use crate::store::save::SaveError;

const VERSION: u64 = 1;

pub fn parse(bytes: &[u8]) -> Result<Progress, SaveError> {
    /// A newer format may have any shape, so its version is read by itself.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    match serde_json::from_slice::<Head>(bytes)?.version {
        0 => Err(SaveError::Damaged("there is no format 0".to_owned())),
        VERSION => Ok(serde_json::from_slice(bytes)?),
        newer => Err(SaveError::Newer(newer)),
    }
}

pub fn to_bytes(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Whole<'a> {
        version: u64,
        #[serde(flatten)]
        progress: &'a Progress,
    }
    let mut bytes = serde_json::to_vec(&Whole { version: VERSION, progress })?;
    bytes.push(b'\n');
    Ok(bytes)
}
