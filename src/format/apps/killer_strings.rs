//! The one-line killers of forums and newsletters: Perfect Sudoku's, SumoCue's and KrazyDad's.

use super::setting::{self, Setting};
use crate::board::{Board, Cell, Digit, Extra, Size};
use crate::format::{Outcome, Place, ReadError, bail, error, quoted};

pub fn read(start: Place, text: &str) -> Option<Outcome> {
    let from = |mark: &str| text.contains(mark).then(|| text.find(mark))?.map(|at| &text[at..]);
    let outcome = if let Some(code) = from("SumoCueV1") {
        sumo_cue(start.line, &code["SumoCueV1".len()..])
    } else if text.contains(":k:") {
        perfect_sudoku(start.line, from("3x3:")?)
    } else {
        krazydad(start.line, text.trim().strip_prefix('K')?)?
    };
    Some(outcome.map_err(|error| error.on_line(start.line)))
}

fn expect_81(count: usize) -> Result<(), ReadError> {
    if count == 81 { Ok(()) } else { Err(error!("this killer has {count} cells instead of 81")) }
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, and for each cell its cage's sum × 256 + its cage's id.
fn perfect_sudoku(line: usize, text: &str) -> Outcome {
    let (mut parts, mut setting) = (text.split(':').skip(1), Setting::of(Size::Nine));
    match (parts.next(), parts.next()) {
        (Some(""), Some("k")) => {}
        (Some("d"), Some("k")) => setting.extras.push(Extra::Diagonal),
        _ => bail!("a killer like this starts with '3x3::k:' or '3x3:d:k:'"),
    }
    // Forums put spaces into long words.
    let numbers = parts.map_while(|part| part.replace(' ', "").parse::<usize>().ok());
    let numbers = Vec::from_iter(numbers);
    expect_81(numbers.len())?;
    for (number, cells) in setting::groups(Size::Nine, &numbers) {
        let is_in_doubt = |&other: &usize| other >= 256 && other != number;
        if number < 256 {
            continue;
        } else if numbers.iter().any(|other| is_in_doubt(other) && other % 256 == number % 256) {
            bail!("the cells of cage {} do not agree on its sum", number % 256);
        }
        setting.add_cage(cells, Some(number / 256));
    }
    setting.record(line, Board::default())
}

/// For each cell, `=` and a new cage's sum, or `+` and the index of an earlier cell of its cage. In a
/// jigsaw, `J` and its region follow.
fn sumo_cue(line: usize, text: &str) -> Outcome {
    let (text, mut setting) = (text.split(' ').next().unwrap_or(text), Setting::of(Size::Nine));
    let entries = text.strip_prefix('D').inspect(|_| setting.extras.push(Extra::Diagonal));
    let entries = entries.unwrap_or(text);
    let starts = Vec::from_iter(entries.match_indices(['=', '+']));
    expect_81(starts.len())?;
    if starts[0].0 > 0 {
        bail!("{} after SumoCueV1 is not a known rule", quoted(&entries[..starts[0].0]));
    }
    let (mut firsts, mut sums, mut regions) = (Vec::new(), [0; 81], Vec::new());
    let bodies = entries.split(['=', '+']).skip(1);
    for ((cell, (_, sign)), body) in Cell::ALL.into_iter().zip(starts).zip(bodies) {
        let (number, region) = body.split_once('J').unzip();
        regions.extend(region);
        match (sign, number.unwrap_or(body).parse::<usize>()) {
            ("=", Ok(sum)) => {
                firsts.push(cell.index());
                sums[cell.index()] = sum;
            }
            ("+", Ok(earlier)) if earlier < cell.index() => firsts.push(firsts[earlier]),
            _ => bail!("{cell} is {}, which is no cage", quoted(&format!("{sign}{body}"))),
        }
    }
    if !regions.is_empty() {
        setting.label_regions(&regions)?;
    }
    // Without any larger cage, those of one cell are the clues of a plain jigsaw.
    let (cages, mut board) = (setting::groups(Size::Nine, &firsts), Board::default());
    for &(first, cells) in cages.iter().filter(|(first, _)| sums[*first] > 0) {
        match u8::try_from(sums[first]).ok().and_then(Digit::new) {
            Some(digit) if cages.len() == 81 => board.set_clue(Cell::ALL[first], Some(digit)),
            _ => setting.add_cage(cells, Some(sums[first])),
        }
    }
    setting.record(line, board)
}

/// A letter for each cell's cage, and then the sums in the order `A`-`Z`, `a`-`z`.
fn krazydad(line: usize, text: &str) -> Option<Outcome> {
    let (labels, sums) = text.split_at_checked(81)?;
    if !labels.bytes().all(|label| label.is_ascii_alphabetic()) || !sums.contains(',') {
        return None;
    }
    let sums = sums.split([',', ' ']).filter(|sum| !sum.is_empty()).map(|sum| sum.parse().ok());
    let sums: Vec<usize> = sums.collect::<Option<_>>()?;
    let cages = setting::groups(Size::Nine, labels.as_bytes());
    if cages.len() != sums.len() {
        return Some(Err(error!("this killer has {} cages, but {} sums", cages.len(), sums.len())));
    }
    let in_order = (b'A'..=b'z').filter_map(|label| cages.iter().find(|cage| cage.0 == label));
    let mut setting = Setting::of(Size::Nine);
    for (&(_, cells), sum) in in_order.zip(sums) {
        setting.add_cage(cells, Some(sum));
    }
    Some(setting.record(line, Board::default()))
}
