//! What stands in for the reader in a build without the feature `pictures`.

use super::error::PictureError;
use super::reading::Reading;

/// Refuses every picture.
pub fn read(_file: &[u8]) -> Result<Vec<Reading>, PictureError> {
    Err(PictureError::NoReader)
}
