//! Why a picture gave no board.

/// Asked all through a reading, which stops when the answer is no.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// The cause in lower case, with advice where there is any.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    /// Nobody waits for the answer.
    #[error("the reading was cancelled")]
    Cancelled,
    /// The feature `pictures` is off.
    #[cfg(not(feature = "pictures"))]
    #[error("this build has no picture reader; build it with the feature `pictures`")]
    NoReader,
    /// The feature `heic` is off.
    #[cfg(all(feature = "pictures", not(feature = "heic")))]
    #[error("this build does not read HEIC; save the picture as JPEG or PNG")]
    NoHeic,
    /// The file is of some other kind.
    #[cfg(feature = "pictures")]
    #[error("not a JPEG, PNG, WebP, GIF or HEIC picture")]
    UnknownKind,
    /// The file ends before the picture does.
    #[cfg(feature = "pictures")]
    #[error("the picture's file is cut short; copy or download it again")]
    CutShort,
    /// The decoder gave up.
    #[cfg(feature = "pictures")]
    #[error("the picture's file is damaged, or coded in a rare way; save it again as JPEG or PNG")]
    Undecodable,
    /// The header gives a width and a height that are too much.
    #[cfg(feature = "pictures")]
    #[error("the picture is {0}×{1}, which is over 210 megapixels; scale it down")]
    TooLarge(u32, u32),
    /// Nothing in it is like a grid.
    #[cfg(feature = "pictures")]
    #[error("no Sudoku grid in the picture; get all four corners in, close up and in focus")]
    NoGrid,
    /// The grid runs over the edge.
    #[cfg(feature = "pictures")]
    #[error("the grid is cut off by the edge of the picture; get all four corners in")]
    CutOff,
    /// The grid has this many cells one way and the other.
    #[cfg(feature = "pictures")]
    #[error("the grid in the picture looks {0}×{1}, and only 9×9 is read")]
    OtherSize(usize, usize),
    /// Its digits go on past nine cells each way, and its lines do not show how far.
    #[cfg(feature = "pictures")]
    #[error("the grid in the picture looks larger than 9×9, and only 9×9 is read")]
    Larger,
    /// The grid has cages and no digits.
    #[cfg(feature = "pictures")]
    #[error("the grid in the picture has a killer's cages, and only classic Sudoku is read")]
    Cages,
    /// The grid is blank, or too poor to read.
    #[cfg(feature = "pictures")]
    #[error("no digits can be read in the picture's grid; if it has some, go closer, in focus")]
    NoDigits,
}

#[cfg(feature = "pictures")]
pub fn unless_cancelled(is_wanted: IsWanted<'_>) -> Result<(), PictureError> {
    if is_wanted() { Ok(()) } else { Err(PictureError::Cancelled) }
}
