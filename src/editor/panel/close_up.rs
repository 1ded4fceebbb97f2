//! The cell under the cursor as the photo has it, so that a misreading is not blamed on the player.

use crate::board::words;
use crate::editor::line::{Lead, Line, Tone};
use crate::editor::state::Editor;
use crate::game::Mode;

pub struct CloseUp<'a> {
    /// A square of [`CellPictures::SIDE`](crate::store::CellPictures::SIDE) grey pixels each way.
    /// `None` if the game's pictures have been lost.
    pub pixels: Option<&'a [u8]>,
    pub caption: Vec<Line>,
}

impl Editor {
    pub(super) fn close_up(&self) -> Option<CloseUp<'_>> {
        let (game, pictures) = (self.game(), self.sitting.slot.pictures.as_ref());
        let (state, cell) = (game.state(), game.cursor());
        let is_blamed =
            || (state.digits().conflicting_cells() | self.marked_cells()).contains(cell);
        let doubt = state.doubt(cell);
        if doubt.is_none() && game.mode() != Mode::Review && !(pictures.is_some() && is_blamed()) {
            return None;
        }
        let mut caption = vec![Tone::Heading.line(format!("{cell} in the picture"))];
        let first = game.history().moments().next().map_or(state, |moment| &moment.state);
        let (read, now) = (first.written().content(cell), state.written().content(cell));
        caption.push(Tone::Plain.line(read.to_string()).after(Lead::Label("Read as")));
        caption.extend(doubt.map(|doubt| {
            Tone::Plain.line(doubt.runner_up.to_string()).after(Lead::Label("Or else"))
        }));
        caption.extend(
            (now != read).then(|| Tone::Plain.line(now.to_string()).after(Lead::Label("Now"))),
        );
        if game.mode() == Mode::Review {
            caption.push(
                Tone::Faint.line(format!(
                    "{} left",
                    words::counted(state.doubts.len(), "doubt", "doubts")
                )),
            );
        }
        Some(CloseUp { pixels: pictures.map(|pictures| pictures.cell(cell)), caption })
    }
}
