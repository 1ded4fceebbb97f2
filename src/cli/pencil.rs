//! A position drawn with its candidates, so that a step can be checked against it.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::report::Paint;
use super::walls::{self, Label};
use crate::board::{Candidate, Cell, Size};
use crate::coach::{Coach, Mark, Role};

const FRAME: Style = Style::new().dimmed();

/// Draws the grid. A marked cell has a sign before it, so that the marks show without colour too.
pub fn draw(out: &mut Vec<u8>, coach: &Coach, marks: &[Mark], paint: Paint) -> io::Result<()> {
    let label = |cell: Cell| Label {
        text: format!("{}{}", sign(cell, marks), contents(coach, cell, marks, paint)),
        width: 1 + coach.grid().get(cell).map_or(coach.candidates(cell).len(), |_| 3),
    };
    if walls::are_needed(coach.rules()) {
        walls::draw(out, coach.rules(), label, paint)?;
    } else {
        draw_boxes(out, coach.rules().size(), label, paint)?;
    }

    let signs = [('*', "* in the pattern"), ('-', "- loses a candidate"), ('+', "+ gets a digit")];
    let is_used = |wanted| marks.iter().any(|mark| sign(mark.candidate.cell, marks) == wanted);
    let used = signs.into_iter().filter(|&(sign, _)| is_used(sign)).map(|(_, meaning)| meaning);
    let legend: Vec<&str> = ["[ ] filled"].into_iter().chain(used).collect();
    writeln!(out, "    {}", paint.styled(FRAME, legend.join("   ")))
}

fn draw_boxes(
    out: &mut Vec<u8>,
    size: Size,
    label: impl Fn(Cell) -> Label,
    paint: Paint,
) -> io::Result<()> {
    let (widths, (height, across)) = (walls::column_widths(size, &label), size.box_shape());
    let rule = |[left, middle, right]: [&str; 3]| {
        let spans = widths.chunks(across).map(|stack| "─".repeat(stack.iter().sum()));
        paint.styled(
            FRAME,
            format_args!("  {left}{}{right}", spans.collect::<Vec<_>>().join(middle)),
        )
    };
    let numbers = widths.iter().enumerate().map(|(column, width)| {
        let gap = if column % across == 0 { " " } else { "" };
        format!("{gap}{:<width$}", format!(" {}", column + 1))
    });
    writeln!(out, "  {}", paint.styled(FRAME, numbers.collect::<String>().trim_end()))?;
    writeln!(out, "{}", rule(["╭", "┬", "╮"]))?;
    for (row, cells) in Cell::ALL.chunks(9).take(size.side()).enumerate() {
        if row > 0 && row % height == 0 {
            writeln!(out, "{}", rule(["├", "┼", "┤"]))?;
        }
        write!(out, "{}", paint.styled(FRAME, format_args!("{} │", row + 1)))?;
        for (&cell, &width) in cells.iter().zip(&widths) {
            write!(out, "{}", label(cell).padded(width))?;
            if (cell.column() + 1) % across == 0 {
                write!(out, "{}", paint.styled(FRAME, '│'))?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", rule(["╰", "┴", "╯"]))
}

fn sign(cell: Cell, marks: &[Mark]) -> char {
    let roles = || marks.iter().filter(|mark| mark.candidate.cell == cell).map(|mark| mark.role);
    match roles().next() {
        None => ' ',
        _ if roles().any(|role| role == Role::Place) => '+',
        _ if roles().any(|role| role == Role::Remove) => '-',
        _ => '*',
    }
}

fn contents(coach: &Coach, cell: Cell, marks: &[Mark], paint: Paint) -> String {
    let role = |digit| {
        marks.iter().find(|mark| mark.candidate == Candidate { cell, digit }).map(|mark| mark.role)
    };
    match coach.grid().get(cell) {
        Some(digit) => paint.styled(role(digit).map_or(FRAME, style), format_args!("[{digit}]")),
        None => {
            let styled = |digit| paint.styled(role(digit).map(style).unwrap_or_default(), digit);
            coach.candidates(cell).iter().map(styled).collect()
        }
    }
}

/// Red is kept for conflicts.
fn style(role: Role) -> Style {
    match role {
        Role::Pattern | Role::On => AnsiColor::Cyan.on_default().bold(),
        Role::Extra | Role::Off => AnsiColor::Yellow.on_default().bold(),
        Role::Remove => AnsiColor::Magenta.on_default().bold().strikethrough(),
        Role::Place => AnsiColor::Green.on_default().bold().underline(),
    }
}
