//! X-chains, XY-chains and alternating chains: one breadth-first search, over more or fewer links.

use std::ops::Range;

use super::chain::{Chain, Names};
use super::links::{self, Bond, Link, Node};
use super::prelude::*;

/// What a chain on one digit scores once it has more than four strong links.
const LONG_X_CHAIN: Score = Score(65);

pub fn x_chains(search: &mut Search, score: Score) {
    let graph = Graph::new(search.position, Links { houses: true, groups: true, cells: false });
    graph.explore(search, &|shape| shape.one_digit_effort(score));
}

/// The effort of an open X-chain with this many strong links, none of them grouped.
pub(super) fn one_digit_effort(score: Score, links: usize) -> Effort {
    Shape { links, grouped: 0, is_loop: false }.one_digit_effort(score)
}

pub fn xy_chains(search: &mut Search, score: Score) {
    let graph = Graph::new(search.position, Links { houses: false, groups: false, cells: true });
    graph.explore(search, &|shape| shape.effort(score, 1));
}

pub fn mixed_chains<const GROUPS: bool>(search: &mut Search, score: Score) {
    let graph = Graph::new(search.position, Links { houses: true, groups: GROUPS, cells: true });
    graph.explore(search, &|shape| shape.effort(score, 0));
}

/// Which strong links a chain may use.
#[derive(Clone, Copy)]
struct Links {
    houses: bool,
    groups: bool,
    cells: bool,
}

/// What a chain's score depends on.
#[derive(Clone, Copy)]
struct Shape {
    links: usize,
    grouped: usize,
    is_loop: bool,
}

impl Shape {
    /// As Sukaku Explainer counts them: an open chain starts and ends with what it removes.
    fn statements(self) -> usize {
        2 * self.links + if self.is_loop { 0 } else { 2 }
    }

    /// Sukaku Explainer counts up to four strong links on one digit as a pattern, not a chain.
    fn one_digit_effort(self, score: Score) -> Effort {
        match self.links {
            ..=3 => score.plus(self.grouped).effort(self.statements()),
            4 => score.plus(4 + self.grouped.min(3)).effort(self.statements()),
            _ => self.effort(LONG_X_CHAIN, 1),
        }
    }

    /// `score` for a loop and `if_open` tenths more otherwise, plus the bonus for length.
    fn effort(self, score: Score, if_open: usize) -> Effort {
        score.plus(if self.is_loop { 0 } else { if_open }).lengthened(self.statements())
    }
}

struct Vertex {
    node: Node,
    /// The other places for the node's digit that it rules out.
    sees: CellSet,
    strong: Range<usize>,
    weak: Range<usize>,
}

#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    bond: Bond,
}

/// The nodes that have a strong link, with the links between them.
struct Graph {
    vertices: Vec<Vertex>,
    strong: Vec<Edge>,
    weak: Vec<usize>,
}

const NONE: usize = usize::MAX;

impl Graph {
    fn new(position: &Position, allowed: Links) -> Graph {
        let mut graph = Graph { vertices: Vec::new(), strong: Vec::new(), weak: Vec::new() };
        let pairs = if allowed.cells { position.pairs() } else { CellSet::EMPTY };
        let mut of_digit: [Range<usize>; 9] = Default::default();
        let mut in_cell = [[NONE; 9]; 81];
        for digit in Digit::ALL {
            let first = graph.vertices.len();
            for cell in pairs & position.places(digit) {
                graph.vertex(position, Node::at(cell, digit), graph.vertices.len());
            }
            if allowed.houses {
                links::each_in_houses(position, digit, allowed.groups, |link| {
                    let ends = [link.off, link.on].map(|node| graph.vertex(position, node, first));
                    graph.join(ends, link.bond);
                });
            }
            of_digit[digit.index()] = first..graph.vertices.len();
            for index in first..graph.vertices.len() {
                if let Some(cell) = graph.vertices[index].node.cells.single() {
                    in_cell[cell.index()][digit.index()] = index;
                }
            }
        }
        let at = |cell: Cell| {
            let all = position.options(cell).iter().map(move |digit| (cell, digit));
            all.map(|(cell, digit)| in_cell[cell.index()][digit.index()]).filter(|&it| it != NONE)
        };
        for cell in pairs {
            let mut both = at(cell);
            if let (Some(a), Some(b)) = (both.next(), both.next()) {
                graph.join([a, b], Bond::Set(CellSet::only(cell)));
            }
        }
        graph.strong.sort_by_key(|edge| edge.from);
        let mut next_strong = 0;
        for index in 0..graph.vertices.len() {
            let Graph { vertices, strong, weak } = &mut graph;
            let Vertex { node, sees, .. } = vertices[index];
            let (first_weak, alike) = (weak.len(), of_digit[node.digit.index()].clone());
            weak.extend(alike.filter(|&other| vertices[other].node.cells.is_subset(sees)));
            if let Some(cell) = node.cells.single().filter(|_| allowed.houses && allowed.cells) {
                weak.extend(at(cell).filter(|&other| other != index));
            }
            let count = strong[next_strong..].iter().take_while(|edge| edge.from == index).count();
            vertices[index].weak = first_weak..weak.len();
            vertices[index].strong = next_strong..next_strong + count;
            next_strong += count;
        }
        graph
    }

    /// The index of the node's vertex, which is added unless it is there from `first` on.
    fn vertex(&mut self, position: &Position, node: Node, first: usize) -> usize {
        let known = self.vertices[first..].iter().position(|it| it.node.cells == node.cells);
        known.map(|offset| first + offset).unwrap_or_else(|| {
            let sees = position.places(node.digit) & position.layout().seen_by_all(node.cells);
            self.vertices.push(Vertex { node, sees, strong: 0..0, weak: 0..0 });
            self.vertices.len() - 1
        })
    }

    fn join(&mut self, [a, b]: [usize; 2], bond: Bond) {
        self.strong.extend([Edge { from: a, to: b, bond }, Edge { from: b, to: a, bond }]);
    }

    /// Supposes each node false in turn, and offers the shortest chain to each node that this
    /// makes true.
    fn explore(&self, search: &mut Search, effort: &dyn Fn(Shape) -> Effort) {
        let mut paths = Paths::new(self.vertices.len());
        let (mut offs, mut ons) = (Vec::new(), Vec::new());
        for start in 0..self.vertices.len() {
            paths.off[start] = (start, NONE);
            offs.clear();
            offs.push(start);
            for links in 1.. {
                if offs.is_empty()
                    || !search.admits(effort(Shape { links, grouped: 0, is_loop: true }))
                {
                    break;
                }
                for edge in offs.drain(..).flat_map(|off| self.vertices[off].strong.clone()) {
                    let on = self.strong[edge].to;
                    if paths.on[on].0 != start {
                        paths.on[on] = (start, edge);
                        ons.push(on);
                    }
                }
                for on in ons.drain(..) {
                    // A chain reads the same from either end, so one direction is enough.
                    if links > 1 && on >= start && self.may_conclude(start, on) {
                        self.offer(search, &paths, on, effort);
                    }
                    for &off in &self.weak[self.vertices[on].weak.clone()] {
                        if paths.off[off].0 != start && on != start {
                            paths.off[off] = (start, on);
                            offs.push(off);
                        }
                    }
                }
            }
        }
    }

    /// Whether two nodes have a rival in common, or close a loop.
    #[inline]
    fn may_conclude(&self, start: usize, end: usize) -> bool {
        let (a, b) = (&self.vertices[start], &self.vertices[end]);
        if a.node.digit == b.node.digit {
            return !(a.sees & b.sees).is_empty() || b.node.cells.is_subset(a.sees);
        }
        let displaces =
            |a: &Vertex, b: &Vertex| a.node.cells.is_subset(b.sees) && !a.node.is_group();
        a.node.cells == b.node.cells && !a.node.is_group() || displaces(a, b) || displaces(b, a)
    }

    fn offer(
        &self,
        search: &mut Search,
        paths: &Paths,
        end: usize,
        effort: &dyn Fn(Shape) -> Effort,
    ) {
        let mut links = Vec::with_capacity(8);
        let mut on = end;
        while on != NONE {
            let Edge { from, to, bond } = self.strong[paths.on[on].1];
            links.push(Link { off: self.vertices[from].node, on: self.vertices[to].node, bond });
            on = paths.off[from].1;
        }
        links.reverse();
        if crosses_itself(&links) {
            return;
        }
        let (count, grouped) = (links.len(), links.iter().filter(|link| link.is_grouped()).count());
        let chain = Chain::new(links, search.position.layout(), &LINKS);
        let effort = effort(Shape { links: count, grouped, is_loop: chain.is_loop() });
        chain.offer(search, effort);
    }
}

/// How the search reached each vertex. The first of each pair is the start that it was reached
/// from, which saves clearing the tables between starts.
struct Paths {
    /// The strong edge that made the vertex true.
    on: Vec<(usize, usize)>,
    /// The vertex that made it false, or [`NONE`] for the start.
    off: Vec<(usize, usize)>,
}

impl Paths {
    fn new(vertices: usize) -> Paths {
        Paths { on: vec![(NONE, NONE); vertices], off: vec![(NONE, NONE); vertices] }
    }
}

/// Whether a candidate comes up twice, other than at the two ends. Such a chain is sound, but it
/// calls one thing both true and false, and a shorter chain lies inside it.
fn crosses_itself(links: &[Link]) -> bool {
    let mut met = CandidateSet::EMPTY;
    let mut nodes = links.iter().flat_map(|link| [link.off, link.on]);
    if links.first().map(|link| link.off) == links.last().map(|link| link.on) {
        nodes.next();
    }
    nodes.any(|Node { digit, cells }| {
        let again = !(met[digit] & cells).is_empty();
        met[digit] |= cells;
        again
    })
}

const LINKS: Names = Names { links: &["a strong link"], joint: Some("a weak link"), ends: None };

pub const X_CHAIN: Guide = Guide {
    rule: "A chain is a turbot fish that goes on for longer. Suppose one place for a digit is \
        false. A strong link makes its other end true; that makes a place which it sees false, \
        which is called a weak link; another strong link makes the next one true, and so on. Stop \
        on a true place: either it or the first place is the digit, so strike the digit from every \
        cell that sees both. If the two ends see each other, the chain is a loop, and the same \
        holds for the two ends of each weak link.",
    how_to_spot: "For one digit, mark all the strong links. Join them end to end wherever two ends \
        see each other, and after each strong link look for a note that sees both it and your \
        start. Cells where a line crosses a box may count as one place.",
    example: "7..8..4..5.9.1..7.........3.1..8492..6..2...74.....6..1...9......45..1..8...4.73.",
};

pub const XY_CHAIN: Guide = Guide {
    rule: "A cell with two candidates is a strong link too: if it is not one, it is the other. \
        Suppose such a cell is not 1, say, so that it takes its other digit. That forces a second \
        two-candidate cell which sees it, that one forces a third, and so on. If you reach a cell \
        that is forced to be 1, then either it or the first cell is 1. Strike 1 from every cell \
        that sees both. An XY-Wing is such a chain of three cells.",
    how_to_spot: "Try it when many cells have two notes. Pick two that share a digit, and that \
        both see another note of it. Start at one with its other digit, and look for a way to the \
        second through cells with two notes.",
    example: ".....93....9..527...3..26.8.8.....26..27.1...4.6.28....78.5....12............4.1.",
};

pub const AIC: Guide = Guide {
    rule: "An alternating inference chain mixes the links of X-Chains and XY-Chains. From a false \
        candidate, go to one that must then be true: the other place in a house, or the other \
        digit of a cell. From a true one, go to one that must then be false: the same digit in a \
        cell that it sees, or another digit in its own cell. Start on false and stop on true, and \
        at least one of the two ends is true. Strike every candidate that clashes with both. If \
        the chain makes its own start true, write that digit in.",
    how_to_spot: "Start where strong links are thick, and change digit inside a cell whenever one \
        digit runs out. At each true candidate, compare it with the start. With the same digit, \
        look at the cells that see both. With different digits in cells that see each other, each \
        cell loses the other's digit.",
    example: "9..8....2..13..4..5...2....2..7..14.....52.3...7..1...7....38..458.....3.6.29....",
};
