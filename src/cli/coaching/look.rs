//! Steps as text for people.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;

use crate::board::{Board, CellSet};
use crate::cli::item::Item;
use crate::cli::report::{Paint, WIDTH, write_rules};
use crate::cli::{drawing, pencil};
use crate::coach::{Coach, Mark, Step};
use crate::game::Hint;

/// How steps are shown: with grids and colours, or in words alone for a screen reader.
#[derive(Clone, Copy)]
pub enum Look {
    Drawn(Paint),
    Plain,
}

impl Look {
    pub fn new(is_plain: bool) -> Look {
        if is_plain { Look::Plain } else { Look::Drawn(Paint::for_stdout()) }
    }

    fn paint(self) -> Paint {
        if let Look::Drawn(paint) = self { paint } else { Paint::NONE }
    }

    pub fn bold(self, text: impl Display) -> String {
        self.paint().styled(Style::new().bold(), text)
    }

    pub fn heading(self, out: &mut Vec<u8>, item: &Item<'_>) -> io::Result<()> {
        item.heading(out, self.paint())?;
        write_rules(out, item.record.board().rules())
    }

    pub fn digits(self, out: &mut Vec<u8>, board: &Board, marked: CellSet) -> io::Result<()> {
        let Look::Drawn(paint) = self else { return Ok(()) };
        drawing::draw(out, board, marked, CellSet::EMPTY, paint)
    }

    pub fn candidates(self, out: &mut Vec<u8>, coach: &Coach, marks: &[Mark]) -> io::Result<()> {
        let Look::Drawn(paint) = self else { return Ok(()) };
        pencil::draw(out, coach, marks, paint)
    }

    /// Draws a hint's pattern, among the candidates if it needs them.
    pub fn pattern(
        self,
        out: &mut Vec<u8>,
        board: &Board,
        coach: &Coach,
        hint: &Hint,
    ) -> io::Result<()> {
        let marks = &hint.lesson.marks;
        match hint.candidates {
            Some(_) => self.candidates(out, coach, marks),
            None => self.digits(out, board, marks.iter().map(|it| it.candidate.cell).collect()),
        }
    }

    /// Writes a step's title and score after `label`, then its reasoning, one sentence a line.
    pub fn step(self, out: &mut Vec<u8>, label: &str, step: &Step) -> io::Result<()> {
        let indent = " ".repeat(label.len().max(2));
        let wrapping =
            textwrap::Options::new(WIDTH).initial_indent(&indent).subsequent_indent(&indent);
        writeln!(out, "{label}{} ({})", self.bold(step.technique()), step.score())?;
        let lesson = step.lesson();
        for sentence in lesson.sentences {
            writeln!(out, "{}", textwrap::fill(&sentence.text, &wrapping))?;
        }
        // Never wrapped, so that it can be copied whole.
        if let Some(line) = lesson.notation {
            writeln!(out, "{indent}Eureka: {line}")?;
        }
        Ok(())
    }
}
