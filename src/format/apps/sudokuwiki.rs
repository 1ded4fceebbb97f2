//! SudokuWiki's `?bd=`: 81 cells; two characters a cell in base 32; a killer's colours and sums; or
//! a header such as `S9B` and a number for each cell in base 36.

use super::link::Link;
use super::setting::{self, Setting};
use crate::board::{Board, Cell, CellSet, Digit, DigitSet, Extra, Rules, Size};
use crate::format::grids::{assemble::lone_candidates, line};
use crate::format::{Outcome, Place, ReadError, Record, bail, is_number, variant};

pub fn read(link: &Link<'_>) -> Option<Outcome> {
    let is_bare_code = |part: &&str| match part.as_bytes() {
        [b'A'..=b'Z', b'9' | b'8' | b'6', b'B', cells @ ..] => cells.len() > 80,
        // This form has no mark of its own, so it must add up.
        _ => {
            part.contains(char::is_alphabetic) && base_32(link.start, part, Rules::CLASSIC).is_ok()
        }
    };
    let code = link.parameter("bd=").or_else(|| link.parts().find(is_bare_code))?;
    let (start, is_wiki) = (link.place_of(code), link.page.contains("sudokuwiki"));
    let sums = link.parts().skip_while(|part| *part != code).nth(1);
    Some(match (code.as_bytes(), sums.filter(|_| link.page.contains("killer"))) {
        _ if is_wiki && link.page.contains("colour") => Err(variant::refuse("colour")),
        (&[kind @ b'A'..=b'Z', side @ b'1'..=b'9', b'B', ..], _) => {
            variant::size(usize::from(side - b'0'))
                .and_then(|size| base_36(start.right(3), kind, size, &code[3..]))
        }
        (_, Some(sums)) => killer(start, code, sums),
        _ => cells(start, code, link.parameter("jigmap=")),
    })
}

fn cells(start: Place, code: &str, labels: Option<&str>) -> Outcome {
    let rules =
        labels.map_or(Ok(Rules::CLASSIC), |it| Rules::CLASSIC.with_labels(it.as_bytes()))?;
    match code.len() {
        120.. => base_32(start, code, rules),
        _ if labels.is_some() => Ok(line::run(start, code)?.under(rules)),
        _ => line::run(start, code),
    }
}

/// A digit for each cell's colour, and then two for the sum that is written in it.
fn killer(start: Place, colours: &str, sums: &str) -> Outcome {
    if !is_number(colours) || !is_number(sums) {
        return Err(variant::refuse("killer"));
    }
    let sums = numbers(start.right(colours.len() + 1), Size::Nine, sums, 2, 10)?;
    let colours = numbers(start, Size::Nine, colours, 1, 10)?;
    let mut setting = Setting::of(Size::Nine);
    add_cages(&mut setting, &colours, &sums)?;
    setting.record(start.line, Board::default())
}

/// Colours are used again, so a cage is a patch of one.
fn add_cages(setting: &mut Setting, colours: &[usize], sums: &[usize]) -> Result<(), ReadError> {
    let size = setting.size;
    for (colour, cells) in setting::groups(size, colours) {
        for cage in CellSet::pieces(cells) {
            let sum = setting::sum_in(size, cage, sums)?;
            if colour > 0 || sum.is_some() {
                setting.add_cage(cage, sum);
            }
        }
    }
    Ok(())
}

/// The low ten bits are what the cell holds. Above them are its sum, colour and region.
fn base_36(start: Place, kind: u8, size: Size, code: &str) -> Outcome {
    let (width, extra) = match kind {
        b'S' => (2, None),
        b'X' => (2, Some(Extra::Diagonal)),
        b'W' => (2, Some(Extra::Windoku)),
        b'J' => (3, None),
        b'L' => (4, None),
        b'M' => (5, None),
        b'K' | b'D' => return Err(variant::refuse("KenKen")),
        b'T' | b'B' | b'U' | b'V' => return Err(variant::refuse("Str8ts")),
        _ => return Err(variant::refuse_rule(&format!("{}{}B", char::from(kind), size.side()))),
    };
    let codes = numbers(start, size, code, width, 36)?;
    let mut board = Board::default();
    for (cell, &code) in size.cells().iter().zip(&codes) {
        let side = size.side();
        match if width == 2 { code } else { code % 1024 } {
            clue if clue <= side => board.set_clue(cell, Digit::new(clue as u8)),
            entry @ 10..=18 if entry - 9 <= side => {
                board.set_entry(cell, Digit::new(entry as u8 - 9))
            }
            notes @ 19..=529 => board.set_notes(cell, DigitSet::from_bits(notes as u16 - 18)),
            _ => return Err(damaged_at(start.right(width * size.position_of(cell)), cell)),
        }
    }
    let bits = |from: u32, count: u32| -> Vec<usize> {
        codes.iter().map(|code| code >> from & ((1 << count) - 1)).collect()
    };
    let mut setting = Setting::of(size);
    setting.extras.extend(extra);
    if matches!(kind, b'L' | b'M') {
        add_cages(&mut setting, &bits(16, 3), &bits(10, 6))?;
    }
    if matches!(kind, b'J' | b'M') {
        setting.label_regions(&bits(if kind == b'J' { 10 } else { 19 }, 7))?;
    }
    setting.record(start.line, board)
}

/// A bit for each candidate, above one that marks a clue. An entry is like a lone candidate.
fn base_32(start: Place, pairs: &str, rules: Rules) -> Outcome {
    let (mut board, mut singles) = (Board::default().under(rules), Vec::new());
    for (cell, code) in Cell::ALL.into_iter().zip(numbers(start, Size::Nine, pairs, 2, 32)?) {
        match DigitSet::from_bits(code as u16 >> 1) {
            notes if code % 2 == 1 && notes.len() != 1 => {
                return Err(damaged_at(start.right(2 * cell.index()), cell));
            }
            notes if code % 2 == 1 => board.set_clue(cell, notes.single()),
            notes if notes.len() == 1 => singles.extend(notes.iter().map(|digit| (cell, digit))),
            notes => board.set_notes(cell, notes),
        }
    }
    let unplaced = lone_candidates(&board, &singles);
    for (cell, digit) in singles {
        board.set_entry(cell, Some(digit).filter(|_| !unplaced.contains(cell)));
        board.set_notes(cell, DigitSet::only(digit));
    }
    Ok(Record::at(start.line, board))
}

/// Each cell's number, written as `width` digits in this radix.
fn numbers(
    start: Place,
    size: Size,
    code: &str,
    width: usize,
    radix: u32,
) -> Result<Vec<usize>, ReadError> {
    let (length, wanted) = (code.chars().count(), width * size.cell_count());
    if length != wanted {
        bail!(start, "this link has {length} characters of cells instead of {wanted}");
    }
    let number = |(cell, at): (Cell, usize)| {
        let digits = code.get(at..at + width).filter(|digits| !digits.starts_with('+'));
        let number = digits.and_then(|digits| usize::from_str_radix(digits, radix).ok());
        number.ok_or_else(|| damaged_at(start.right(at), cell))
    };
    size.cells().iter().zip((0..).step_by(width)).map(number).collect()
}

fn damaged_at(place: Place, cell: Cell) -> ReadError {
    place.error(format!("this link is damaged at {cell}"))
}
