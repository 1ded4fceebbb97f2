//! The lines between the cells. A heavy one ends a box or a region.
//!
//! On a killer, a solid line is the wall of a cage and a dashed one is not. Within a cage there is
//! none, and its sum stands in the wall above its first cell, as a frame's title does.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::cell::put;
use crate::board::{Cell, CellSet, Rules, Shape};
use crate::editor::Outline;
use crate::tui::layout::GridArea;
use crate::tui::theme::Theme;

/// By the weights of the arms up, right, down and left, as the digits of a number in base three.
static CROSSINGS: LazyLock<Vec<char>> = LazyLock::new(|| {
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
        .chars()
        .collect()
});

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Weight {
    #[default]
    None,
    Light,
    Heavy,
}

/// The line between two cells, or between a cell and the outside.
#[derive(Clone, Copy, Default)]
struct Edge {
    weight: Weight,
    is_dashed: bool,
    /// Whether it is a wall of the cursor's cage.
    is_lit: bool,
}

pub struct Lines<'a> {
    outline: &'a Outline,
    area: GridArea,
    theme: &'a Theme,
    /// For each cell, its block and its cage.
    blocks: [Option<usize>; 81],
    cages: [Option<usize>; 81],
}

fn numbered(groups: impl Iterator<Item = CellSet>) -> [Option<usize>; 81] {
    let mut numbers = [None; 81];
    for (number, group) in groups.enumerate() {
        for cell in group {
            numbers[cell.index()] = Some(number);
        }
    }
    numbers
}

impl<'a> Lines<'a> {
    pub fn new(outline: &'a Outline, area: GridArea, theme: &'a Theme) -> Lines<'a> {
        let blocks = numbered(outline.blocks.iter().copied());
        let cages = numbered(outline.cages.iter().flatten().map(|cage| cage.cells()));
        Lines { outline, area, theme, blocks, cages }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let (area, side) = (self.area, self.area.size.side());
        for (row, column) in (0..=side).flat_map(|row| (0..=side).map(move |it| (row, it))) {
            let Position { x, y } = area.crossing(row, column);
            let arms @ [_, right, down, _] = self.arms(row, column);
            let (is_across, is_down) = (area.has_a_line_above(row), area.has_a_line_before(column));
            if is_across && is_down {
                let (symbol, style) = self.crossing(arms);
                put(buffer, x, y, symbol, style);
            }
            if is_across && right.weight != Weight::None {
                let (symbol, style) = (right.symbol(['─', '━', '┈', '╍']), self.style(right));
                for step in 1..=area.shape.cell.width {
                    put(buffer, x + step, y, symbol, style);
                }
            }
            if is_down && down.weight != Weight::None {
                let symbol = down.symbol(['│', '┃', '┊', '╏']);
                for step in 1..=area.shape.cell.height {
                    put(buffer, x, y + step, symbol, self.style(down));
                }
            }
        }
        self.draw_sums(buffer);
    }

    /// Each passes through the crossings between its cells.
    pub fn draw_diagonals(&self, rules: &Rules, buffer: &mut Buffer) {
        let side = self.area.size.side();
        for diagonal in
            rules.houses_shaped(Shape::Diagonal).filter(|_| self.area.shape.has_row_lines)
        {
            let is_falling = diagonal.cells().contains(Cell::FIRST);
            for row in 1..side {
                let at = self.area.crossing(row, if is_falling { row } else { side - row });
                let symbol = if 2 * row == side {
                    '╳'
                } else if is_falling {
                    '╲'
                } else {
                    '╱'
                };
                put(buffer, at.x, at.y, symbol, self.alone(self.theme.house));
            }
        }
    }

    fn draw_sums(&self, buffer: &mut Buffer) {
        let (outline, theme) = (self.outline, self.theme);
        for cage in outline.cages.iter().flatten() {
            let is_in_hand = cage.cells() == outline.in_hand;
            let text = match (cage.sum(), outline.tens) {
                (Some(sum), _) => sum.to_string(),
                (None, Some(tens)) if is_in_hand => format!("{tens}_"),
                (None, _) => continue,
            };
            let (text, style) = match cage.corner() {
                corner if outline.broken.contains(corner) => (text + "!", theme.conflict_in_words),
                _ if is_in_hand => (text, theme.accent),
                _ => (text, theme.sum),
            };
            let at = self.area.crossing(cage.corner().row(), cage.corner().column());
            for (x, symbol) in (at.x + 1..).zip(text.chars()) {
                put(buffer, x, at.y, symbol, self.alone(style));
            }
        }
    }

    /// With nothing left of the line that it is written over.
    fn alone(&self, style: Style) -> Style {
        Style::reset().patch(self.theme.page).patch(style)
    }

    /// Up, right, down and left from the crossing before this row and this column.
    fn arms(&self, row: usize, column: usize) -> [Edge; 4] {
        let cell = |up: usize, left: usize| {
            self.area.size.cell(row.checked_sub(up)?, column.checked_sub(left)?)
        };
        let [north_west, north_east, south_east, south_west] =
            [cell(1, 1), cell(1, 0), cell(0, 0), cell(0, 1)];
        [
            self.edge(north_west, north_east),
            self.edge(north_east, south_east),
            self.edge(south_east, south_west),
            self.edge(south_west, north_west),
        ]
    }

    fn edge(&self, one: Option<Cell>, other: Option<Cell>) -> Edge {
        let is_in_hand =
            |cell: Option<Cell>| cell.is_some_and(|it| self.outline.in_hand.contains(it));
        let is_lit = is_in_hand(one) != is_in_hand(other);
        let (one, other) = match (one, other) {
            (Some(one), Some(other)) => (one.index(), other.index()),
            (None, None) => return Edge::default(),
            _ => return Edge { weight: Weight::Heavy, is_dashed: false, is_lit },
        };
        let is_wall = self.cages[one] != self.cages[other];
        let weight = if self.blocks[one] != self.blocks[other] {
            Weight::Heavy
        } else if is_wall || self.cages[one].is_none() {
            Weight::Light
        } else {
            Weight::None
        };
        Edge { weight, is_dashed: self.outline.cages.is_some() && !is_wall, is_lit }
    }

    /// Only the lines that matter most meet there, so that they run on unbroken.
    fn crossing(&self, arms: [Edge; 4]) -> (char, Style) {
        let rank = |edge: &Edge| match (edge.weight, edge.is_dashed) {
            (Weight::None, _) => 0,
            (_, false) if self.outline.cages.is_some() => 3,
            (weight, _) => weight as usize,
        };
        let first = arms.into_iter().max_by_key(|it| (rank(it), it.is_lit)).unwrap_or_default();
        let shown = |edge: &Edge| if rank(edge) == rank(&first) { edge.weight as usize } else { 0 };
        let index = arms.iter().fold(0, |index, edge| 3 * index + shown(edge));
        let symbol = match CROSSINGS[index] {
            '━' if first.is_dashed => '╍',
            '┃' if first.is_dashed => '╏',
            _ if first.is_dashed && first.weight == Weight::Light => ' ',
            symbol => symbol,
        };
        (symbol, self.style(first))
    }

    fn style(&self, edge: Edge) -> Style {
        match (edge.weight, edge.is_dashed) {
            _ if edge.is_lit => self.theme.accent,
            (_, false) if self.outline.cages.is_some() => self.theme.wall,
            (Weight::Heavy, false) => self.theme.box_line,
            (Weight::Heavy, true) => self.theme.faint,
            _ => self.theme.cell_line,
        }
    }
}

impl Edge {
    /// Of light and heavy, and then the same dashed.
    fn symbol(self, symbols: [char; 4]) -> char {
        symbols[usize::from(self.weight == Weight::Heavy) + 2 * usize::from(self.is_dashed)]
    }
}
