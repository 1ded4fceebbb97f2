//! How large and how firmly this page's solver writes. One cell cannot tell a small digit from a
//! large note, or faint pencil from a crease and from what was rubbed out.

use crate::picture::cells::Seen;
use crate::picture::stats::quantile;

/// With fewer plain handwritten digits than this, each cell is left to itself.
const FEWEST: usize = 6;
/// At these shares of the page's height and of its ink, the page says nothing either way.
const NOTE_HEIGHT: f32 = 0.62;
const GHOST_INK: f32 = 0.5;
/// The least chance that so faint a digit was rubbed out: enough to doubt it if it is a mistake.
const GHOST_CHANCE: f32 = 0.12;
/// How far from the middle of its cell a digit may be before that speaks for a note, in cells.
const STRAY: f32 = 0.22;

/// Weighs each cell's mark against the page's handwritten digits.
pub fn judge_by_habits(cells: &mut [Seen]) {
    let is_plain = |seen: &&Seen| seen.sight.by_hand > 0.0 && seen.sight.chance_of_digit() > 0.9;
    let plain = || cells.iter().filter(is_plain);
    if plain().count() < FEWEST {
        return;
    }
    let height = quantile(plain().map(|seen| seen.sight.spot.height), 0.6);
    // On the faint side, for a page that is partly in pen and partly in pencil.
    let ink = quantile(plain().map(|seen| seen.cutout.peak), 0.3).max(1.0);
    for Seen { sight, cutout, .. } in cells {
        let is_printed = sight.by_hand < 0.0 && sight.chance_of_digit() > 0.5;
        // A correction is squeezed into what room is left.
        if is_printed || sight.struck > 0.0 || cutout.lacks_digit {
            continue;
        }
        let size = (sight.spot.height / height / NOTE_HEIGHT).ln();
        let aside = (sight.spot.offset.length() - STRAY).max(0.0);
        sight.favour_digit_over_note((16.0 * size - 30.0 * aside).clamp(-8.0, 6.0));
        let firmness = (cutout.peak / ink / GHOST_INK).ln();
        sight.favour_digit_over_blank((6.0 * firmness).clamp(-5.0, 2.0));
        if firmness < 0.1 {
            sight.allow_for_blank(GHOST_CHANCE);
        }
    }
}
