//! What differs between two frames.

use ratatui::buffer::{Buffer, Cell, CellWidth};

/// The cells to send, each with its column and row. The frames are of one size.
///
/// [`Buffer::diff`] measures every cell's width, which costs as much as drawing the frame. So it is
/// kept for the frames that need it: those with a change at a character two columns wide.
pub fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let mut changes = Vec::new();
    for (index, (old, new)) in shown.content.iter().zip(&next.content).enumerate() {
        if old != new {
            let to_the_left = &next.content[index.saturating_sub(1)];
            if [old, new, to_the_left].iter().any(|cell| cell.cell_width() > 1) {
                return shown.diff(next);
            }
            let (x, y) = next.pos_of(index);
            changes.push((x, y, new));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::board::testing::seeded;

    fn frame(strokes: &[(u16, u16, &str)]) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 2));
        for &(x, y, text) in strokes {
            match text {
                "" => buffer.set_style(Rect::new(x, y, 1, 1), Style::new().reversed()),
                text => buffer.set_string(x, y, text, Style::new()),
            }
        }
        buffer
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_changes_are_those_that_ratatui_finds(
            strokes in prop::collection::vec(
                (0..8u16, 0..2u16, prop::sample::select(&["", " ", "5", "┃", "数", "✏️"][..])),
                0..8,
            ),
            kept in 0..8usize,
        ) {
            let (some, all) = (frame(&strokes[..kept.min(strokes.len())]), frame(&strokes));
            prop_assert_eq!(changes(&some, &all), some.diff(&all));
            prop_assert_eq!(changes(&all, &some), all.diff(&some));
        }
    }
}
