//! Sue de Coq: cells of a line and a box that are as many as the digits they can hold.

use super::prelude::*;

pub fn find(search: &mut Search, score: Score) {
    let position = search.position;
    let open = position.candidates().cells();
    let layout = position.layout();
    let mut groups = [const { Vec::new() }; House::MOST];
    for &house in layout.houses() {
        groups[house.index()] = Group::all_in(position, house);
    }
    for block in layout.areas() {
        for line in layout.crossings(block).iter().map(|it| it.house).filter(|&it| is_line(it)) {
            let crossing = block.cells() & line.cells() & open;
            let pairs = crossing.iter().map(|cell| crossing - CellSet::only(cell));
            for cells in pairs.chain([crossing]).filter(|cells| cells.len() >= 2) {
                let core = Group::new(cells, position.options_of(cells));
                if core.spare < 2 {
                    continue;
                }
                let helps = |group: &&Group| {
                    slots::count((group.digits & core.digits).bits()) > group.spare
                        && (group.cells & core.cells).is_empty()
                };
                for &in_line in groups[line.index()].iter().filter(helps) {
                    for &in_block in groups[block.index()].iter().filter(helps) {
                        let found = SueDeCoq { core, arms: [(line, in_line), (block, in_block)] };
                        if found.is_tight() {
                            let size = (core.cells | in_line.cells | in_block.cells).len();
                            search
                                .remove(score.lengthened(size), found.removals(position), || found);
                        }
                    }
                }
            }
        }
    }
}

/// Some cells of one house, and their candidates.
#[derive(Clone, Copy, Debug)]
struct Group {
    cells: CellSet,
    digits: DigitSet,
    /// How many more digits than cells there are.
    spare: usize,
}

impl Group {
    fn new(cells: CellSet, digits: DigitSet) -> Group {
        Group { cells, digits, spare: digits.len().saturating_sub(cells.len()) }
    }

    /// The groups that could be an arm: the core has at most three cells to make up for the spare
    /// digits of two arms.
    fn all_in(position: &Position, house: House) -> Vec<Group> {
        let mut all = Vec::new();
        let most = slots::count(position.missing(house).bits()).saturating_sub(3).min(5);
        slots::each_union(&position.options_in(house), |at, digits| {
            let size = slots::count(at);
            if size <= most && (size + 1..=size + 2).contains(&slots::count(digits)) {
                let (cells, spare) =
                    (position.layout().cells(house, at), slots::count(digits) - size);
                all.push(Group { cells, digits: DigitSet::from_bits(digits), spare });
            }
        });
        all
    }
}

#[derive(Clone, Copy, Debug)]
struct SueDeCoq {
    /// Cells where the line and the box cross.
    core: Group,
    /// More cells of the line, and more of the box.
    arms: [(House, Group); 2],
}

impl SueDeCoq {
    /// The digits that only the core has.
    fn core_only(&self) -> DigitSet {
        self.core.digits - self.arms[0].1.digits - self.arms[1].1.digits
    }

    /// Whether the cells need every digit that they can hold: each arm's, and the core's own.
    fn is_tight(&self) -> bool {
        let [(_, a), (_, b)] = self.arms;
        (a.digits & b.digits & self.core.digits).is_empty()
            && (a.cells & b.cells).is_empty()
            && self.core_only().len() + a.spare + b.spare == self.core.cells.len()
    }

    fn removals(&self, position: &Position) -> CandidateSet {
        let [a, b] = self.arms.map(|(house, arm)| {
            position
                .among(house.cells() - arm.cells - self.core.cells, arm.digits | self.core_only())
        });
        a | b
    }
}

impl Proof for SueDeCoq {
    fn pointer(&self, _: &Layout) -> Pointer {
        let [(line, _), (block, _)] = self.arms;
        let text = format!("Count cells and digits around where {line} crosses {block}.");
        Pointer { text, region: line.cells() | block.cells() }
    }

    fn teach(&self, teacher: &mut Teacher) {
        let (position, core) = (teacher.position, self.core);
        let [(line, in_line), (block, in_block)] = self.arms;
        let all = core.cells | in_line.cells | in_block.cells;
        let marks = |cells: CellSet, digits| {
            let [middle, arms] = [cells & core.cells, cells - core.cells];
            [
                (Role::Pattern, position.among(middle, digits)),
                (Role::Extra, position.among(arms, digits)),
            ]
        };
        teacher.light(line.cells() | block.cells());
        let options = phrases::can_only_be(core.cells, core.digits);
        teacher.say(
            format!("Where {line} crosses {block}, {options}."),
            &marks(core.cells, core.digits),
        );
        for (house, arm) in self.arms {
            let options = phrases::can_only_be(arm.cells, arm.digits);
            teacher.say(format!("In {house}, {options}."), &marks(arm.cells, arm.digits));
        }
        for (house, arm) in self.arms {
            let digits = words::and(arm.digits);
            let text = format!("Together, those in {house} can use {digits} only once each.");
            teacher.say(text, &marks(core.cells | arm.cells, arm.digits));
        }
        if !self.core_only().is_empty() {
            let digits = words::and(self.core_only());
            let text = format!("Only the crossing can use {digits}, and not twice.");
            teacher.say(text, &marks(core.cells, self.core_only()));
        }
        let size = words::number(all.len());
        let text = format!("That is just {size} digits for {size} cells, so each one is used.");
        teacher.say(text, &marks(all, DigitSet::ALL));
        teacher.conclude("So", CandidateSet::EMPTY);
    }
}

pub const SUE_DE_COQ: Guide = Guide {
    rule: "Take two cells where a line crosses a box, with four candidates between them, say 1, 2, \
        3 and 4. Suppose another cell of the line can only be 1 or 2, and another cell of the box \
        only 3 or 4. No digit can come twice among these four cells, so all four digits are used: \
        1 and 2 in the line, 3 and 4 in the box. Strike 1 and 2 from the rest of the line, and 3 \
        and 4 from the rest of the box. Larger groups work alike, whenever the cells are as many \
        as the digits and none can repeat.",
    how_to_spot: "Look where a line crosses a box for two cells with four digits, or three with \
        five. Then look for a cell with two of those digits along the line, and a cell with two \
        different ones in the box. Those small forms are ALS-XZ loops as well. Where nothing \
        easier will do, expect six digits in the crossing, and two cells with three of them on \
        each side.",
    example: "8...5.2477.5.2...8.24...5965...62.712..971.53..78.5.629725....4481.93.256532....9",
};
