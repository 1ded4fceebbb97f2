//! A board drawn in text, for the commands' reports.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::report::Paint;
use super::walls::{self, Label};
use crate::board::{Board, Cell, CellSet, Size};

const CONFLICT: Style = AnsiColor::Red.on_default().bold();
const MARKED: Style = AnsiColor::Magenta.on_default().bold();
const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
const ENTRY: Style = AnsiColor::Cyan.on_default();
const FRAME: Style = Style::new().dimmed();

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
    let text = |cell: Cell| {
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
        format!("{before}{}", paint.styled(style, format_args!("{symbol}{after}")))
    };
    if walls::are_needed(board.rules()) {
        walls::draw(out, board.rules(), |cell| Label { text: text(cell), width: 3 }, paint)?;
    } else {
        draw_boxes(out, board.rules().size(), text, paint)?;
    }

    let legend = [(conflicts, "! conflict"), (marked, "* named below"), (doubtful, "? doubtful")];
    let legend: Vec<&str> =
        legend.iter().filter(|(cells, _)| !cells.is_empty()).map(|&(_, words)| words).collect();
    if legend.is_empty() {
        Ok(())
    } else {
        writeln!(out, "    {}", paint.styled(FRAME, legend.join("   ")))
    }
}

/// Each cell's text is three columns wide.
fn draw_boxes(
    out: &mut Vec<u8>,
    size: Size,
    text: impl Fn(Cell) -> String,
    paint: Paint,
) -> io::Result<()> {
    let (side, (height, width)) = (size.side(), size.box_shape());
    let frame = |text: &str| paint.styled(FRAME, text);
    let rule = |left: char, joint: &str, right: char| {
        frame(&format!("  {left}{}{right}", vec!["───".repeat(width); side / width].join(joint)))
    };
    let number = |column: usize| {
        format!("{}{:>3}", if column.is_multiple_of(width) { " " } else { "" }, column + 1)
    };
    writeln!(out, "{}", frame(&format!(" {}", (0..side).map(number).collect::<String>())))?;
    writeln!(out, "{}", rule('╭', "┬", '╮'))?;
    for (row, cells) in Cell::ALL.chunks(9).take(side).enumerate() {
        if row > 0 && row.is_multiple_of(height) {
            writeln!(out, "{}", rule('├', "┼", '┤'))?;
        }
        write!(out, "{}", frame(&format!("{} │", row + 1)))?;
        for in_a_box in cells[..side].chunks(width) {
            write!(
                out,
                "{}{}",
                in_a_box.iter().copied().map(&text).collect::<String>(),
                frame("│")
            )?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", rule('╰', "┴", '╯'))
}
