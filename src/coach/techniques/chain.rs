//! A chain of strong links, each ruling out the start of the next: what it proves, and its words.
//!
//! Turbot fish, W-Wings, alternating chains and almost locked sets are all told this way.

use std::collections::BTreeSet;

use super::eureka;
use super::links::{Bond, Link, Node};
use super::prelude::*;

/// If the first link's `off` is false, the last link's `on` is true: one end or the other holds.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    links: Vec<Link>,
    /// Whether the ends exclude each other, so that the chain can be entered anywhere.
    is_loop: bool,
    names: &'static Names,
}

/// What a technique's lesson calls the parts of its chain.
#[derive(Debug)]
pub(super) struct Names {
    /// For the first few strong links.
    pub links: &'static [&'static str],
    /// For the first weak link.
    pub joint: Option<&'static str>,
    /// For the start and the end, as places of their one digit: `at one tip`.
    pub ends: Option<[&'static str; 2]>,
}

impl Chain {
    /// A chain that draws conclusions from its two ends only. `links` must not be empty.
    pub fn open(links: &[Link], names: &'static Names) -> Chain {
        Chain { links: links.to_vec(), is_loop: false, names }
    }

    /// A chain that is a loop if its ends allow. `links` must not be empty.
    pub fn new(links: Vec<Link>, layout: &Layout, names: &'static Names) -> Chain {
        let mut chain = Chain { links, is_loop: false, names };
        let [start, end] = chain.ends();
        chain.is_loop = start.excludes(end, layout);
        chain
    }

    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    pub fn offer(self, search: &mut Search, effort: Effort) {
        match self.placement() {
            Some(candidate) => search.place(effort, candidate, || self),
            None => search.remove(effort, self.removals(search.position), || self),
        }
    }

    /// The candidate that is proved true, if the chain ends where it starts.
    fn placement(&self) -> Option<Candidate> {
        let [start, end] = self.ends();
        let cell = start.cells.single().filter(|_| start == end)?;
        Some(Candidate { cell, digit: start.digit })
    }

    fn removals(&self, position: &Position) -> CandidateSet {
        let between = self.alternatives().map(|[a, b]| a.rivals(position) & b.rivals(position));
        let locked = self.locked(position).map(|node| position.seeing(node.digit, node.cells));
        between.chain(locked).fold(CandidateSet::EMPTY, |all, some| all | some)
    }

    fn ends(&self) -> [Node; 2] {
        [self.links[0].off, self.links[self.links.len() - 1].on]
    }

    /// The pairs of nodes of which one must be true: the ends, and each weak link of a loop.
    fn alternatives(&self) -> impl Iterator<Item = [Node; 2]> {
        let weak = self.links.windows(2).map(|pair| [pair[0].on, pair[1].off]);
        std::iter::once(self.ends()).chain(weak.filter(|_| self.is_loop))
    }

    /// In a loop each set lacks one of its two linked digits, so it must hold all its others.
    fn locked(&self, position: &Position) -> impl Iterator<Item = Node> {
        self.links.iter().filter(|_| self.is_loop).flat_map(move |link| {
            let cells = if let Bond::Set(cells) = link.bond { cells } else { CellSet::EMPTY };
            let linked = DigitSet::only(link.off.digit) | DigitSet::only(link.on.digit);
            let digits = position.options_of(cells) - linked;
            digits.iter().map(move |digit| Node { digit, cells: position.places(digit) & cells })
        })
    }

    fn teach_links(&self, teacher: &mut Teacher) {
        let [start, _] = self.ends();
        teacher.reach(Role::Off, start.candidates());
        teacher.say(
            format!("Suppose {}.", phrases::is_not(start.cells, start.digit)),
            &[(Role::Off, start.candidates())],
        );
        for (index, link) in self.links.iter().enumerate() {
            if index > 0 {
                let name = self.names.joint.filter(|_| index == 1);
                teach_weak(teacher, self.links[index - 1].on, link.off, &aside(name));
            }
            teach_strong(teacher, link, &aside(self.names.links.get(index).copied()));
        }
    }

    fn teach_loop(&self, teacher: &mut Teacher) {
        let [start, end] = self.ends();
        let side = |node: fn(&Link) -> Node| {
            self.links.iter().fold(CandidateSet::EMPTY, |all, link| all | node(link).candidates())
        };
        let (supposed, result) = (start.claim(), phrases::is_not(end.cells, end.digit));
        teacher.say(
            format!("That closes a loop: if instead {supposed}, then {result}."),
            &[(Role::On, start.candidates()), (Role::Off, end.candidates())],
        );
        teacher.say(
            "The same links then run backwards, and each step above comes out the other way.",
            &[(Role::On, side(|link| link.off)), (Role::Off, side(|link| link.on))],
        );
        let mut left = teacher.removals;
        for [a, b] in self.alternatives() {
            let removals = left & a.rivals(teacher.position) & b.rivals(teacher.position);
            if !removals.is_empty() {
                left = left - removals;
                let text = format!("In both cases {}.", either(a, b));
                teacher.say(text, &[(Role::Pattern, a.candidates() | b.candidates())]);
                teach_either(teacher, [a, b], removals);
            }
        }
        for node in self.locked(teacher.position) {
            let removals = left & node.rivals(teacher.position);
            if !removals.is_empty() {
                left = left - removals;
                let claim = node.claim();
                let text = format!("In both cases {claim}, so {}.", phrases::ruled_out(&removals));
                teacher.say(text, &[(Role::Remove, removals), (Role::Pattern, node.candidates())]);
            }
        }
    }
}

impl Proof for Chain {
    fn pointer(&self, layout: &Layout) -> Pointer {
        let [start, _] = self.ends();
        let mut region =
            self.links.iter().fold(CellSet::EMPTY, |all, link| all | link.bond.cells());
        let bonds: Vec<Bond> = self.links.iter().map(|link| link.bond).collect();
        let is_large = |bond: &Bond| matches!(bond, Bond::Set(cells) if cells.len() > 1);
        let text = match bonds[..] {
            [Bond::House(a), Bond::House(b)] if self.links[1].on.digit == start.digit => {
                format!("Look at where {} fits in {a} and {b}.", start.digit)
            }
            [Bond::Set(a), Bond::House(house), Bond::Set(b)] => {
                format!("See how {house} ties {} together.", words::and(a | b))
            }
            _ if bonds.iter().any(is_large) => {
                let large = bonds.iter().filter(|bond| is_large(bond));
                let houses: BTreeSet<House> =
                    large.filter_map(|set| layout.houses_around(set.cells()).next()).collect();
                region = cells_in(houses.iter().copied());
                format!("Look in {} for cells with just one digit to spare.", words::and(houses))
            }
            _ => {
                let supposed = phrases::is_not(start.cells, start.digit);
                let text = format!("Suppose {supposed}, and follow what that forces.");
                return Pointer { text, region: start.cells };
            }
        };
        Pointer { text, region }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (placed, removed) = (self.placement(), teacher.removals);
        teacher.notate(eureka::write(&self.links, self.is_loop, placed, &removed));
        self.teach_links(teacher);
        if let Some(candidate) = placed {
            let Candidate { cell, digit } = candidate;
            let text = format!("Supposing that {cell} is not {digit} has forced it to be {digit}.");
            teacher.say(text, &[(Role::Place, candidate.into())]);
            teacher.conclude_placing(candidate);
            return;
        }
        let [start, end] = self.ends();
        let by_ends = start.rivals(teacher.position) & end.rivals(teacher.position);
        if self.is_loop && removed != by_ends {
            return self.teach_loop(teacher);
        }
        let text = if start == end {
            format!("Supposing otherwise has forced it, so {}.", start.claim())
        } else if let Some([at_the_start, at_the_end]) = self.names.ends {
            let (digit, first, last) = (start.digit, words::or(start.cells), words::or(end.cells));
            format!("So {digit} is {at_the_start}, {first}, or {at_the_end}, {last}.")
        } else {
            format!("So one of the ends is true: {}, or else {}.", start.claim(), end.claim())
        };
        teacher.say(text, &[(Role::Pattern, start.candidates() | end.candidates())]);
        teach_either(teacher, [start, end], removed);
    }
}

fn aside(name: Option<&str>) -> String {
    name.map(|name| format!(" ({name})")).unwrap_or_default()
}

fn teach_strong(teacher: &mut Teacher, &Link { off, on, bond }: &Link, aside: &str) {
    let mut result = on.claim();
    let mut others = CandidateSet::EMPTY;
    let text = match bond {
        Bond::House(house) => {
            let places = phrases::fits_only(house, on.digit, off.cells | on.cells);
            format!("{places}{aside}, so {result}.")
        }
        Bond::Set(cells) => {
            let digits = teacher.position.options_of(cells);
            let options = phrases::can_only_be(cells, digits);
            if cells.len() == 1 {
                format!("{options}{aside}, so it is {}.", on.digit)
            } else {
                others = teacher.position.among(cells, digits);
                let house = words::and(teacher.position.layout().houses_around(cells).next());
                teacher.say(
                    format!("In {house}, {options}{aside}."),
                    &[(Role::Off, off.candidates()), (Role::Pattern, others)],
                );
                let (size, rest) = (words::number(cells.len()), digits - DigitSet::only(off.digit));
                let (lost, rest) = (off.digit, words::and(rest));
                if on.cells == cells {
                    result = format!("one of them is {}", on.digit);
                }
                format!("Without {lost}, these {size} cells must take {rest}, so {result}.")
            }
        }
    };
    teacher.reach(Role::On, on.candidates());
    teacher.say(
        text,
        &[(Role::On, on.candidates()), (Role::Off, off.candidates()), (Role::Pattern, others)],
    );
}

fn teach_weak(teacher: &mut Teacher, on: Node, off: Node, aside: &str) {
    let result = phrases::is_not(off.cells, off.digit);
    let text = if on.digit == off.digit {
        sight::ruling_out(teacher.position.layout(), on.digit, on.cells, off.cells)
    } else {
        format!("Being {}, {result}.", on.digit)
    };
    let text = format!("{}{aside}.", text.trim_end_matches('.'));
    teacher.reach(Role::Off, off.candidates());
    teacher.say(text, &[(Role::On, on.candidates()), (Role::Off, off.candidates())]);
}

/// That one of two nodes which exclude each other is true.
fn either(a: Node, b: Node) -> String {
    if a.digit == b.digit {
        phrases::is(a.cells | b.cells, a.digit)
    } else {
        format!("{} or {}", a.claim(), b.digit)
    }
}

/// Says why each of `removals` is false, once it is known that one of two nodes is true.
fn teach_either(teacher: &mut Teacher, [a, b]: [Node; 2], removals: CandidateSet) {
    let pattern = a.candidates() | b.candidates();
    if a.digit == b.digit {
        return teach_seeing(teacher, a.digit, a.cells | b.cells, removals[a.digit]);
    }
    if a.cells == b.cells {
        let text = format!("Either way, {}.", phrases::ruled_out(&removals));
        return teacher.say(text, &[(Role::Remove, removals), (Role::Pattern, pattern)]);
    }
    for removal in removals.iter() {
        let Candidate { cell, digit } = removal;
        let (same, other) = if a.digit == digit { (a, b) } else { (b, a) };
        let sight = Sight::among(teacher.position.layout(), same.cells | CellSet::only(cell));
        let text = format!(
            "Either way, {cell} is not {digit}: it is {}, or {sight} that {digit}.",
            other.digit
        );
        teacher.say(text, &[(Role::Remove, removal.into()), (Role::Pattern, pattern)]);
    }
}

/// Says that `cleared` cannot be `digit`, once it is known that one of `holders` is.
pub(super) fn teach_seeing(
    teacher: &mut Teacher,
    digit: Digit,
    holders: CellSet,
    cleared: CellSet,
) {
    // Cells that see the holders in the same way share a sentence.
    let mut groups: Vec<(Vec<(Sight, CellSet)>, CellSet)> = Vec::new();
    for cell in cleared {
        let sights = Sight::from_cell(teacher.position.layout(), cell, holders);
        match groups.iter_mut().find(|(known, _)| *known == sights) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((sights, CellSet::only(cell))),
        }
    }
    let name = |seen: CellSet| {
        if seen == holders && holders.len() > 1 { "them".to_owned() } else { words::and(seen) }
    };
    let joint = if holders.len() > 2 { ", and " } else { " and " };
    for (sights, cells) in groups {
        let sights = Vec::from_iter(sights.into_iter().map(|(sight, seen)| (sight, name(seen))));
        let how = sight::sentence(cells, &sights, joint);
        let text = format!("{how}, so {} not {digit}.", phrases::agree(cells, "it is", "they are"));
        let at = |cells| CandidateSet::of(digit, cells);
        teacher.say(text, &[(Role::Remove, at(cells)), (Role::Pattern, at(holders))]);
    }
}
