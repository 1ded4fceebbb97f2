//! A puzzle on one line, for the bank and the worked examples: its clues, and then a word for each
//! rule. That is a name, `regions=` with a label for each cell, or `cages=` with such labels, a
//! colon, and the sums in the order in which the labels first appear.

use crate::board::{Cage, Cell, CellSet, Puzzle, Rules};

pub(crate) fn read(line: &str) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let mut puzzle = Puzzle { clues: words.next()?.parse().ok()?, rules: Rules::CLASSIC };
    for word in words {
        let rules = match word.split_once('=') {
            Some(("regions", labels)) => puzzle.rules.with_labels(labels.as_bytes()),
            Some(("cages", cages)) => puzzle.rules.with_cages(read_cages(cages)?),
            _ => puzzle.rules.with_extras(&[word.parse().ok()?]),
        };
        puzzle.rules = rules.ok()?;
    }
    Some(puzzle)
}

fn read_cages(text: &str) -> Option<Vec<Cage>> {
    let (labels, sums) = text.split_once(':')?;
    let label = |cell: Cell| labels.as_bytes().get(cell.index());
    let mut left = CellSet::ALL;
    let cage = |sum: &str| {
        let first = left.first()?;
        let cells = left.iter().filter(|&cell| label(cell) == label(first)).collect();
        left -= cells;
        Cage::new(cells, Some(sum.parse().ok()?))
    };
    sums.split(',').map(cage).collect()
}

/// For a 9×9 puzzle whose cages, if any, cover the grid and have sums.
#[cfg(test)]
pub(crate) fn write(Puzzle { rules, clues }: &Puzzle) -> String {
    let mut words = vec![clues.to_string()];
    words.extend(rules.extras().iter().map(ToString::to_string));
    words.extend(rules.region_labels().map(|labels| format!("regions={labels}")));
    if rules.has_cages() {
        let labelled = || rules.cages().iter().zip(('a'..='z').chain('A'..='Z'));
        let label = |cell| labelled().find(|(cage, _)| cage.cells().contains(cell)).unwrap().1;
        let sums = Vec::from_iter(rules.cages().iter().map(|it| it.sum().unwrap().to_string()));
        words.push(format!("cages={}:{}", String::from_iter(Cell::ALL.map(label)), sums.join(",")));
    }
    words.join(" ")
}
