//! A board drawn in text, for the commands' reports.

use std::io;

use anstyle::{AnsiColor, Style};

use super::report::Paint;
use super::walls::{self, FRAME, Label};
use crate::board::{Board, Cell, CellSet};

const CONFLICT: Style = AnsiColor::Red.on_default().bold();
const MARKED: Style = AnsiColor::Magenta.on_default().bold();
const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
const ENTRY: Style = AnsiColor::Cyan.on_default();

/// Draws the board with labels. A conflict gets `!` after its digit, a `marked` cell `*` before it,
/// and a `doubtful` one `?` wherever there is room.
pub fn draw(
    out: &mut Vec<u8>,
    board: &Board,
    marked: CellSet,
    doubtful: CellSet,
    paint: Paint,
) -> io::Result<()> {
    let conflicts = board.rules().conflicting_cells(board.digits());
    // A sum stands in the wall above its cell, and needs the room.
    let margin = if board.rules().has_walls() { " " } else { "" };
    let label = |cell: Cell| {
        let digit = board.digits().get(cell);
        let symbol = digit.map_or('·', |digit| digit.to_char());
        let (is_marked, is_conflict) = (marked.contains(cell), conflicts.contains(cell));
        let is_doubtful = doubtful.contains(cell);
        let style = match digit {
            _ if is_conflict => CONFLICT,
            _ if is_marked => MARKED,
            _ if is_doubtful => DOUBTFUL,
            None => FRAME,
            Some(_) if board.is_clue(cell) => Style::new(),
            Some(_) => ENTRY,
        };
        let before = if is_marked {
            paint.styled(MARKED, '*')
        } else if is_doubtful && is_conflict {
            paint.styled(DOUBTFUL, '?')
        } else {
            " ".to_owned()
        };
        let after = if is_conflict {
            '!'
        } else if is_doubtful {
            '?'
        } else {
            ' '
        };
        let symbol = paint.styled(style, format_args!("{symbol}{after}"));
        Label { text: format!("{before}{symbol}{margin}"), width: 3 + margin.len() }
    };
    walls::draw(out, board.rules(), &label, paint)?;

    let legend = [(conflicts, "! conflict"), (marked, "* named below"), (doubtful, "? doubtful")];
    let legend: Vec<&str> =
        legend.iter().filter(|(cells, _)| !cells.is_empty()).map(|&(_, words)| words).collect();
    walls::write_legend(out, &legend, paint)
}
