//! A position drawn with its candidates, so that a step can be checked against it.

use std::io;

use anstyle::{AnsiColor, Style};

use super::report::Paint;
use super::walls::{self, FRAME, Label};
use crate::board::{Candidate, Cell};
use crate::coach::{Coach, Mark, Role};

/// Draws the grid. A marked cell has a sign before it, so that the marks show without colour too.
pub fn draw(out: &mut Vec<u8>, coach: &Coach, marks: &[Mark], paint: Paint) -> io::Result<()> {
    let label = |cell: Cell| Label {
        text: format!("{}{} ", sign(cell, marks), contents(coach, cell, marks, paint)),
        width: 2 + coach.grid().get(cell).map_or(coach.candidates(cell).len(), |_| 3),
    };
    walls::draw(out, coach.rules(), &label, paint)?;

    let signs = [('*', "* in the pattern"), ('-', "- loses a candidate"), ('+', "+ gets a digit")];
    let is_used = |wanted| marks.iter().any(|mark| sign(mark.candidate.cell, marks) == wanted);
    let used = signs.into_iter().filter(|&(sign, _)| is_used(sign)).map(|(_, meaning)| meaning);
    let legend: Vec<&str> = ["[ ] filled"].into_iter().chain(used).collect();
    walls::write_legend(out, &legend, paint)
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
