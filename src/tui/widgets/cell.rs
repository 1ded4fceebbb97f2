//! One cell of the grid. Whatever a colour says there, a glyph or a shape says too.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::packed::{Piece, packed};
use crate::board::{Candidate, Cell, Digit, DigitSet, Shape};
use crate::coach::{Mark, Role};
use crate::editor::Scene;
use crate::game::Colour;
use crate::tui::theme::Theme;

/// Notes are small, so that none is taken for an entry.
pub const SMALL_DIGITS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(Position::new(x, y)) {
        cell.set_char(symbol).set_style(style);
    }
}

pub struct CellView<'a> {
    pub scene: &'a Scene<'a>,
    pub cell: Cell,
    pub area: Rect,
    pub centre: Position,
    pub theme: &'a Theme,
}

impl CellView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let CellView { scene, cell, area, theme, .. } = *self;
        let highlight = self.highlight();
        let ground = highlight.unwrap_or(self.ground());
        buffer.set_style(area, ground.remove_modifier(Modifier::UNDERLINED));
        if theme.is_colourless && scene.region.contains(cell) && scene.marks.is_empty() {
            for at in area.positions() {
                put(buffer, at.x, at.y, '.', theme.faint);
            }
        }
        // Laid over the style of whatever is written in the cell.
        let ink = highlight.unwrap_or_default();
        let notes = scene.notes(cell);
        match scene.board.digits().get(cell) {
            Some(digit) => self.digit(digit, ink, buffer),
            None if !notes.is_empty() && area.width > 3 => return self.notes(notes, ink, buffer),
            None => self.blank(notes, ink, buffer),
        }
        self.glyphs(buffer);
    }

    fn highlight(&self) -> Option<Style> {
        let CellView { scene, cell, theme, .. } = *self;
        let digit = scene.board.digits().get(cell);
        if let Some(role) = digit.and_then(|digit| scene.role(Candidate { cell, digit })) {
            return Some(theme.role(role));
        }
        let is_lit = scene.pairs.contains(cell) || (digit.is_some() && digit == scene.lit_digit);
        let loudest_first = [
            (scene.cursor == Some(cell)).then_some(theme.cursor),
            scene.conflicts.contains(cell).then_some(theme.conflict),
            scene.selected.contains(cell).then_some(theme.selection),
            scene.marked.contains(cell).then_some(theme.wrong),
            scene.doubtful.contains(cell).then_some(theme.doubtful),
            scene.paint.get(cell, None).map(|colour| theme.paint(colour)),
            is_lit.then_some(theme.matching),
        ];
        loudest_first.into_iter().flatten().next()
    }

    fn ground(&self) -> Style {
        let CellView { scene, cell, theme, .. } = *self;
        match theme.shade {
            _ if scene.region.contains(cell) => theme.region,
            Some(shade) if self.is_in(Shape::Window) || self.is_in(Shape::Diagonal) => shade,
            _ if scene.lit.contains(cell) => theme.lit,
            _ => Style::new(),
        }
    }

    fn is_in(&self, shape: Shape) -> bool {
        let rules = self.scene.board.rules();
        !rules.extras().is_empty() && rules.houses_of(self.cell).any(|house| house.shape() == shape)
    }

    /// Strokes a diagonal, and hatches a window that has no tint, in the places that nothing else has
    /// taken. Where there are lines between the rows, a diagonal is in their crossings too.
    pub fn show_houses(&self, has_row_lines: bool, buffer: &mut Buffer) {
        let CellView { scene, cell, area, centre, theme } = *self;
        if scene.board.rules().extras().is_empty() {
            return;
        }
        let is_highlighted = self.highlight().is_some() || self.marks().next().is_some();
        let style = if is_highlighted { Style::new() } else { theme.house };
        let mut fill = |at: Position, symbol: char, over: &str| {
            if let Some(place) = buffer.cell_mut(at).filter(|it| it.symbol() == over) {
                place.set_char(symbol).set_style(style);
            }
        };
        let houses = scene.board.rules().houses_of(cell);
        let (left, right, bottom) = (area.left(), area.right() - 1, area.bottom() - 1);
        let diagonals = Vec::from_iter(houses.filter(|it| it.shape() == Shape::Diagonal));
        for diagonal in &diagonals {
            let is_falling = diagonal.cells().contains(Cell::FIRST);
            let (symbol, start, end) =
                if is_falling { ('╲', left, right) } else { ('╱', right, left) };
            fill(centre, if diagonals.len() > 1 { '╳' } else { symbol }, "·");
            if area.height > 1 || !has_row_lines {
                fill(Position::new(start, area.y), symbol, " ");
                fill(Position::new(end, bottom), symbol, " ");
            }
        }
        let is_tinted = theme.shade.is_some() && !scene.region.contains(cell);
        if !is_highlighted && !is_tinted && self.is_in(Shape::Window) {
            // Among the notes it would drown them.
            for at in area.positions().filter(|at| at.x == left || at.x == right) {
                fill(at, '░', " ");
            }
        }
    }

    /// Where there is no room for a line between rows, an underline stands in for it.
    pub fn underline(&self, buffer: &mut Buffer) {
        let y = self.area.bottom() - 1;
        for x in self.area.left()..self.area.right() {
            let Some(place) = buffer.cell_mut((x, y)) else { continue };
            let is_bare = place.symbol() == " " && !place.modifier.contains(Modifier::REVERSED);
            let colour = if is_bare { self.theme.cell_line } else { Style::new() };
            place.set_style(colour.underlined());
        }
    }

    fn digit(&self, digit: Digit, ink: Style, buffer: &mut Buffer) {
        let CellView { scene, cell, centre: Position { x, y }, theme, .. } = *self;
        let own = match cell {
            _ if scene.board.is_clue(cell) => theme.clue,
            _ if scene.is_a_map => theme.house.italic(),
            _ if scene.guessed.contains(cell) => theme.guess,
            _ => theme.entry,
        };
        let conflict = if scene.conflicts.contains(cell) { theme.conflict } else { Style::new() };
        put(buffer, x, y, digit.to_char(), own.patch(ink).patch(conflict));
        if theme.is_colourless && Some(digit) == scene.lit_digit {
            put(buffer, x - 1, y, '(', Style::new());
            put(buffer, x + 1, y, ')', Style::new());
        }
    }

    /// One on each side of the digit.
    fn glyphs(&self, buffer: &mut Buffer) {
        let CellView { scene, cell, centre: Position { x, y }, theme, .. } = *self;
        let cursor =
            |bracket: char| (scene.cursor == Some(cell)).then_some((bracket, Style::new()));
        let guess = scene
            .guessed
            .contains(cell)
            .then(|| ('~', theme.guess.patch(self.highlight().unwrap_or_default())));
        let conflict = theme.conflict.remove_modifier(Modifier::UNDERLINED);
        let conflict = scene.conflicts.contains(cell).then_some(('!', conflict));
        let left = self.suspicion().or(guess).or(cursor('['));
        let right = conflict.or(self.paint_letter()).or(cursor(']'));
        for (x, glyph) in [(x - 1, left), (x + 1, right)] {
            if let Some((symbol, style)) = glyph {
                put(buffer, x, y, symbol, style);
            }
        }
    }

    fn suspicion(&self) -> Option<(char, Style)> {
        let CellView { scene, cell, theme, .. } = *self;
        let doubtful = scene.doubtful.contains(cell).then_some(('?', theme.doubtful));
        doubtful.or(scene.marked.contains(cell).then_some(('*', theme.wrong)))
    }

    /// For paint whose colour cannot be seen: a capital for the cell's, a small letter for a note's.
    fn paint_letter(&self) -> Option<(char, Style)> {
        let CellView { scene, cell, theme, .. } = *self;
        let letter = |colour: Colour| colour.name().chars().next().unwrap_or(' ');
        let is_covered = scene.cursor == Some(cell) || scene.selected.contains(cell);
        let of_the_cell = scene.paint.get(cell, None).filter(|_| theme.names_paint || is_covered);
        let of_the_cell = of_the_cell.map(|it| (letter(it).to_ascii_uppercase(), theme.paint(it)));
        let painted = |note: Digit| scene.paint.get(cell, Some(note)).filter(|_| theme.names_paint);
        let notes = scene.notes(cell);
        let of_a_note = |colour: Colour| (letter(colour), theme.paint(colour));
        let of_the_lit = scene.lit_digit.filter(|&it| notes.contains(it)).and_then(painted);
        (of_the_lit.map(of_a_note))
            .or(of_the_cell)
            .or(notes.iter().find_map(painted).map(of_a_note))
    }

    /// The cell's place in a chain. It is a letter, since a digit would be taken for a note.
    fn chain_letter(&self) -> Option<char> {
        let stop = self.scene.chain.iter().position(|cells| cells.contains(self.cell))?;
        let is_reached = self.marks().next().is_some();
        ('a'..='z').nth(stop).filter(|_| is_reached)
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        let all = self.scene.marks.iter().chain(self.scene.trail);
        all.filter(|mark| mark.candidate.cell == self.cell)
    }

    fn blank(&self, notes: DigitSet, ink: Style, buffer: &mut Buffer) {
        let CellView { scene, cell, centre: Position { x, y }, theme, .. } = *self;
        let emphasis = if scene.lit.contains(cell) { theme.lit_blank } else { Style::new() };
        match self.marks().min_by_key(|mark| mark.role != Role::Place) {
            // A hint about a cell that shows no candidates.
            Some(mark) => {
                let style = theme.role(mark.role).remove_modifier(Modifier::CROSSED_OUT);
                buffer.set_style(self.area, style);
                let symbol = match (mark.role, self.chain_letter()) {
                    (Role::Place, _) => mark.candidate.digit.to_char(),
                    (_, Some(letter)) => letter,
                    (Role::Off | Role::Remove, _) => 'x',
                    // A candidate would be taken for a placed digit.
                    _ => '·',
                };
                put(buffer, x, y, symbol, Style::new());
            }
            // Notes for which there is no room; the panel lists those under the cursor.
            None if !notes.is_empty() => put(buffer, x, y, '…', theme.note.patch(ink)),
            None => put(buffer, x, y, '·', theme.faint.patch(emphasis).patch(ink)),
        }
    }

    /// Each note has its own place: 1-5 above 6-9 in two lines, or three by three. In one line
    /// they stand side by side.
    fn notes(&self, notes: DigitSet, ink: Style, buffer: &mut Buffer) {
        let CellView { scene, cell, area, theme, .. } = *self;
        let marked: DigitSet = self.marks().map(|mark| mark.candidate.digit).collect();
        let stale = scene.stale_notes(cell);
        let note = |digit: Digit| {
            self.note(digit, if stale.contains(digit) { ink.patch(theme.stale_note) } else { ink })
        };
        let in_a_chain = self.chain_letter().map(|letter| (letter, theme.accent.patch(ink)));
        let pair = (theme.is_colourless && scene.pairs.contains(cell)).then_some((':', theme.clue));
        let glyph = self.suspicion().or(in_a_chain).or(self.paint_letter()).or(pair);
        if area.height == 1 {
            let painted = scene.paint.within(cell).filter_map(|(note, _)| note);
            let room = area.width - u16::from(glyph.is_some());
            // Of more marks than there is room for, what the step concludes must be seen.
            let concluded = self.marks().filter(|it| matches!(it.role, Role::Remove | Role::Place));
            let wanted = if marked.len() < room.into() {
                marked | stale | painted.chain(scene.lit_digit).collect()
            } else {
                concluded.map(|mark| mark.candidate.digit).collect()
            };
            let pieces = packed(notes | marked, wanted, room.into());
            let start =
                area.x + ((area.width - pieces.len() as u16) / 2).min(room - pieces.len() as u16);
            for (x, piece) in (start..).zip(pieces) {
                let (symbol, style) = match piece {
                    Piece::Note(digit) => note(digit),
                    Piece::Range => ('⁻', theme.note.patch(ink)),
                    Piece::More => ('…', theme.note.patch(ink)),
                };
                put(buffer, x, area.y, symbol, style);
            }
        } else {
            for digit in notes | marked {
                let index = digit.index() as u16;
                let (x, y) = match area.height {
                    2 => (index % 5, index / 5),
                    _ => (1 + index % 3 * 2, index / 3),
                };
                let (symbol, style) = note(digit);
                put(buffer, area.x + x, area.y + y, symbol, style);
            }
        }
        if let Some((symbol, style)) = glyph {
            put(buffer, area.right() - 1, area.bottom() - 1, symbol, style);
        }
    }

    fn note(&self, digit: Digit, ink: Style) -> (char, Style) {
        let CellView { scene, cell, theme, .. } = *self;
        // The links of a chain that have been passed keep their colours, and are small again.
        let is_talked_about = scene.role(Candidate { cell, digit }).is_some();
        let symbol = if is_talked_about { digit.to_char() } else { SMALL_DIGITS[digit.index()] };
        let style = match self.marks().find(|mark| mark.candidate.digit == digit) {
            Some(mark) => Style::reset().patch(theme.page).patch(theme.role(mark.role)),
            None => self.note_style(digit, ink),
        };
        (symbol, style)
    }

    fn note_style(&self, digit: Digit, ink: Style) -> Style {
        let CellView { scene, cell, theme, .. } = *self;
        let painted = scene.paint.get(cell, Some(digit)).map(|colour| theme.paint(colour));
        match painted.or((scene.lit_digit == Some(digit)).then_some(theme.matching)) {
            Some(style) if theme.is_colourless => theme.note.patch(ink).patch(style).reversed(),
            style => theme.note.patch(ink).patch(style.unwrap_or_default()),
        }
    }
}
