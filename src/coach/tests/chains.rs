//! A chain's notation is read back and held against the position, and its marks against that.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::board::{CellSet, Digit, House};

/// Candidates of one digit, of which one is said to be true.
type Node = BTreeSet<Candidate>;

/// `r79c5,r1c13`.
fn cells(text: &str) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for (rows, columns) in text.split(',').map(|it| it[1..].split_once('c').unwrap()) {
        for row in rows.chars() {
            for column in columns.chars() {
                cells.insert(cell(&format!("r{row}c{column}")));
            }
        }
    }
    cells
}

fn node(digit: &str, cells: CellSet) -> Node {
    let digit = Digit::new(digit.parse().unwrap()).unwrap();
    cells.iter().map(|cell| Candidate { cell, digit }).collect()
}

/// Reads a strong link, and checks that its two nodes cannot both be false.
fn strong_link(coach: &Coach, text: &str) -> [Node; 2] {
    let term = |text: &'_ str| {
        let (digits, at) = text.strip_prefix('(').unwrap().split_once(')').unwrap();
        (digits.to_owned(), cells(at))
    };
    let present = |digit: &str, cells| -> Node {
        let mut node = node(digit, cells);
        node.retain(|it| coach.candidates(it.cell).contains(it.digit));
        node
    };
    if let Some((off, on)) = text.split_once(" = ") {
        let [(digit, off), (same, on)] = [off, on].map(term);
        let is_all = |house: House| present(&digit, house.cells()) == node(&digit, off | on);
        assert!(digit == same && House::ALL.into_iter().any(is_all), "{text}");
        return [node(&digit, off), node(&digit, on)];
    }
    let (digits, set) = term(text);
    let options: DigitSet = set.iter().flat_map(|cell| coach.candidates(cell)).collect();
    assert!(House::ALL.into_iter().any(|house| set.is_subset(house.cells())), "{text}");
    assert_eq!(options.len(), set.len() + 1, "{text}");
    let (off, on) = digits.split_once('=').unwrap();
    let nodes = [present(off, set), present(on, set)];
    assert!(off != on && nodes.iter().all(|node| !node.is_empty()), "{text}");
    nodes
}

fn clash(a: &Candidate, b: &Candidate) -> bool {
    if a.digit == b.digit { a.cell.peers().contains(b.cell) } else { a.cell == b.cell }
}

fn is_weak(a: &Node, b: &Node) -> bool {
    a.iter().all(|a| b.iter().all(|b| clash(a, b)))
}

/// Checks every link and the conclusion, and returns the nodes in order.
fn read_back(coach: &Coach, step: &Step, line: &str) -> Vec<Node> {
    let (chain, conclusion) = line.split_once(" => ").unwrap();
    let open = chain.strip_suffix(" - loop");
    let links: Vec<&str> = open.unwrap_or(chain).split(" - ").collect();
    let nodes: Vec<Node> = links.iter().flat_map(|link| strong_link(coach, link)).collect();
    let ends = [nodes[0].clone(), nodes[nodes.len() - 1].clone()];
    let joints = nodes[1..].chunks_exact(2);
    assert!(joints.clone().all(|pair| is_weak(&pair[0], &pair[1])), "{line}");
    assert!(open.is_none() || is_weak(&ends[0], &ends[1]), "{line}");
    if let Some((at, digit)) = conclusion.split_once('=') {
        let placed = node(digit, cells(at));
        assert!(placed.iter().eq(step.placements()) && ends.iter().all(|end| *end == placed));
        return nodes;
    }
    let parts = conclusion.split(", ").map(|part| part.split_once("<>").unwrap());
    let removed: Node = parts.flat_map(|(at, digit)| node(digit, cells(at))).collect();
    assert!(removed.iter().eq(step.removals()), "{line}");
    for gone in &removed {
        let ends_it = |pair: &[Node]| pair.iter().flatten().all(|it| clash(it, gone));
        // In a loop, a set keeps every digit other than its two linked ones.
        let locks_it = |link: &&str| {
            let (digits, at) = link.split_once(')').unwrap();
            let holds = |cell: &Cell| coach.candidates(*cell).contains(gone.digit);
            digits.contains('=') && !digits.contains(gone.digit.to_char()) && {
                let places: CellSet = cells(at).iter().filter(holds).collect();
                !places.is_empty() && places.is_subset(gone.cell.peers())
            }
        };
        let by_loop = || joints.clone().any(ends_it) || links.iter().any(locks_it);
        assert!(ends_it(&ends) || open.is_some() && by_loop(), "{gone:?} in {line}");
    }
    nodes
}

fn numbered<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> BTreeSet<(u8, Candidate)> {
    marks.into_iter().filter_map(|mark| Some((mark.order?, mark.candidate))).collect()
}

#[test]
fn the_notation_holds_in_the_position_and_the_marks_follow_its_order() {
    let mut notated = HashSet::new();
    for (coach, step) in many_steps() {
        let lesson = step.lesson();
        let Some(line) = &lesson.notation else { continue };
        notated.insert(step.technique());
        let mut met = HashSet::new();
        let nodes = (1..).zip(read_back(&coach, &step, line));
        let places = nodes.flat_map(|(order, node)| node.into_iter().map(move |it| (order, it)));
        let expected: BTreeSet<_> = places.filter(|&(_, it)| met.insert(it)).collect();
        assert_eq!(numbered(&lesson.marks), expected, "{line}");
        let mut told = BTreeSet::new();
        for sentence in &lesson.sentences {
            told.extend(numbered(&sentence.marks));
            assert_eq!(numbered(sentence.marks.iter().chain(&sentence.trail)), told, "{line}");
        }
    }
    use Technique::*;
    let turbots = [Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle];
    let others = [WWing, XChain, XyChain, Aic, AlsXz, AlsXyWing];
    assert_eq!(notated, turbots.into_iter().chain(others).collect());
}

#[test]
fn each_case_of_a_forcing_step_has_a_trail_of_its_own_and_patterns_have_none() {
    for (_, step) in many_steps() {
        let lesson = step.lesson();
        let is_chain = lesson.notation.is_some() || step.technique().is_forcing();
        assert_eq!(!numbered(&lesson.marks).is_empty(), is_chain, "{}", step.text());
        for sentence in &lesson.sentences {
            let is_case = sentence.text.starts_with("Case");
            assert!(sentence.trail.is_empty() || is_chain && !is_case, "{}", sentence.text);
            assert!(!is_case || sentence.marks[0].order == Some(1), "{}", sentence.text);
        }
    }
}

/// Here the ends of a turbot fish also rule out one of its own cells, which is left to pointing.
#[test]
fn a_chain_that_removes_less_than_its_ends_do_is_not_told_as_a_loop() {
    let clues =
        grid("....9...57..8..6.2......4....86.....256...8.4.9.........27.6....3...4..8.173...2.");
    let coach = coach_for(&clues);
    let steps = coach.all_of(&[Technique::TurbotFish]);
    assert!(steps.iter().any(|step| conclusion(step) == "r3c1-6"));
    for step in &steps {
        properties::assert_teachable(&coach, step);
    }
}
