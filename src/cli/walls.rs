//! The lines of a drawn grid: its boxes, or else a wall wherever two regions or two cages meet, with
//! each cage's sum in its wall.

use std::io::{self, Write};

use anstyle::Style;

use super::report::Paint;
use crate::board::{Cell, Rules, Size};

pub const FRAME: Style = Style::new().dimmed();

/// What stands in a cell. Its colours take no room, so it says how wide it is.
pub struct Label {
    pub text: String,
    pub width: usize,
}

impl Label {
    fn padded(&self, width: usize) -> String {
        format!("{}{}", self.text, " ".repeat(width - self.width))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    None,
    Cage,
    /// Between two boxes or regions.
    Block,
    /// The same, where a cage goes on through it.
    Crossed,
}

impl Wall {
    /// There is no cell beyond the edge.
    fn between(rules: &Rules, a: Option<Cell>, b: Option<Cell>) -> Wall {
        let [first, second] = [a, b].map(|cell| cell.and_then(|cell| rules.cage_of(cell)));
        let [ours, theirs] = [a, b].map(|cell| cell.and_then(|cell| rules.block_of(cell)));
        match (ours == theirs, first == second) {
            (true, true) => Wall::None,
            (true, false) => Wall::Cage,
            (false, true) if first.is_some() => Wall::Crossed,
            (false, _) => Wall::Block,
        }
    }

    /// Lying, and standing.
    fn symbols(self) -> [&'static str; 2] {
        match self {
            Wall::None => [" ", " "],
            Wall::Cage => ["─", "│"],
            Wall::Block => ["━", "┃"],
            Wall::Crossed => ["╍", "╏"],
        }
    }
}

pub fn draw(
    out: &mut Vec<u8>,
    rules: &Rules,
    label: &dyn Fn(Cell) -> Label,
    paint: Paint,
) -> io::Result<()> {
    if rules.has_walls() {
        draw_walls(out, rules, label, paint)
    } else {
        draw_boxes(out, rules.size(), label, paint)
    }
}

/// What the signs in a grid mean, if it has any.
pub fn write_legend(out: &mut Vec<u8>, meanings: &[&str], paint: Paint) -> io::Result<()> {
    if meanings.is_empty() {
        return Ok(());
    }
    writeln!(out, "    {}", paint.styled(FRAME, meanings.join("   ")))
}

/// Room for each column's widest label.
fn column_widths(size: Size, label: &dyn Fn(Cell) -> Label) -> Vec<usize> {
    let mut widths = vec![3; size.side()];
    for cell in size.cells() {
        widths[cell.column()] = widths[cell.column()].max(label(cell).width);
    }
    widths
}

fn draw_boxes(
    out: &mut Vec<u8>,
    size: Size,
    label: &dyn Fn(Cell) -> Label,
    paint: Paint,
) -> io::Result<()> {
    let (widths, (height, across)) = (column_widths(size, label), size.box_shape());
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

fn draw_walls(
    out: &mut Vec<u8>,
    rules: &Rules,
    label: &dyn Fn(Cell) -> Label,
    paint: Paint,
) -> io::Result<()> {
    let (side, widths) = (rules.side(), column_widths(rules.size(), label));
    // Counted from 1, so that there is a row and a column before the first.
    let cell =
        |row: usize, column: usize| rules.size().cell(row.checked_sub(1)?, column.checked_sub(1)?);
    let above = |row, column| Wall::between(rules, cell(row - 1, column), cell(row, column));
    let before = |row, column| Wall::between(rules, cell(row, column - 1), cell(row, column));
    let corner = |row, column| {
        joint([
            before(row - 1, column),
            before(row, column),
            above(row, column - 1),
            above(row, column),
        ])
    };
    let frame = |text: &str| paint.styled(FRAME, text);

    let numbers = (1..).zip(&widths).map(|(column, width)| format!("  {column:<0$}", width - 1));
    writeln!(out, "  {}", frame(numbers.collect::<String>().trim_end()))?;
    for row in 1..=side + 1 {
        write!(out, "  ")?;
        for (column, width) in (1..).zip(&widths) {
            let cage = rules.cages().iter().find(|it| Some(it.corner()) == cell(row, column));
            let sum = cage.and_then(|it| it.sum()).map(|it| it.to_string()).unwrap_or_default();
            let wall = above(row, column).symbols()[0].repeat(width - sum.len());
            write!(out, "{}{sum}{}", paint.styled(FRAME, corner(row, column)), frame(&wall))?;
        }
        writeln!(out, "{}", paint.styled(FRAME, corner(row, side + 1)))?;
        if row <= side {
            write!(out, "{}", frame(&format!("{row} ")))?;
            for (column, &width) in (1..).zip(&widths) {
                let text = cell(row, column).map(|it| label(it).padded(width)).unwrap_or_default();
                write!(out, "{}{text}", frame(before(row, column).symbols()[1]))?;
            }
            writeln!(out, "{}", frame(before(row, side + 1).symbols()[1]))?;
        }
    }
    Ok(())
}

/// Where the walls up, down, left and right meet. Heavy walls go through light ones.
fn joint(arms: [Wall; 4]) -> char {
    const LIGHT: &str = " ╶╴─╷┌┐┬╵└┘┴│├┤┼";
    const HEAVY: &str = " ╺╸━╻┏┓┳╹┗┛┻┃┣┫╋";
    let pattern = |is_drawn: fn(Wall) -> bool| {
        arms.into_iter().fold(0, |bits, arm| bits << 1 | usize::from(is_drawn(arm)))
    };
    let symbol = match pattern(|arm| matches!(arm, Wall::Block | Wall::Crossed)) {
        0 => LIGHT.chars().nth(pattern(|arm| arm == Wall::Cage)),
        heavy => HEAVY.chars().nth(heavy),
    };
    symbol.unwrap_or(' ')
}
