//! Boards for the unit tests and for the tests of the binary, which include this file by its path.

pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const NO_SOLUTION: &str =
    ".876543212........3........4........5........6........7........8........9........";
pub const BOX_CONFLICT: &str =
    "....5..1..4.3..........3..18......2...2.7.....15...........2....2.9.......4......";
/// A jigsaw's regions, which `SOLVED` fits.
pub const REGIONS: &str =
    "111222333111223333141222233441555556444555666444566666777788999777888899778889999";
/// A letter for each cage of a killer whose only solution, without any clue, is `SOLVED`.
pub const CAGES: &str =
    "aabbccddefgbhhijeefgkhlijmmnnkkkijjmnooopppqmrrsttpuqvwxsstyuzvwwAsByzzCDDAAAyEEC";
