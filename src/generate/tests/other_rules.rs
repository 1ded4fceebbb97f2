//! Puzzles of every other kind.

use super::*;

fn kind(side: usize, names: &str) -> Kind {
    Kind::named(Size::with_side(side).unwrap(), &Vec::from_iter(names.split(' '))).unwrap()
}

fn made(kind: &Kind, level: Level, index: u64) -> Result<Generated, NoPuzzle> {
    kind.generate(level, Symmetry::Rotational, (1, index), &mut |_| true)
}

#[test]
fn puzzles_are_proper_and_of_their_kind_and_level() {
    let nine = ["diagonal", "windoku", "anti-knight", "anti-king", "jigsaw", "killer"];
    let mixed = [kind(8, ""), kind(6, "jigsaw"), kind(6, "diagonal killer")];
    for kind in nine.map(|name| kind(9, name)).into_iter().chain(mixed) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let Generated { puzzle, level: reached } = made(&kind, level, 0).unwrap();
            assert_eq!((Kind::of(&puzzle.rules), reached), (kind.clone(), level));
            assert_eq!(kind.to_string(), puzzle.rules.to_string());
            assert_eq!(puzzle.rules.count_solutions(&puzzle.clues, 2), 1, "{kind}");
            assert_eq!(coach::rate(&puzzle).level, level, "{kind}");
            let (clues, size) = (puzzle.clues.filled(), kind.size());
            assert!(clues.iter().all(|it| clues.contains(Symmetry::Rotational.partner(it, size))));
        }
    }
}

#[test]
fn regions_are_in_one_piece_and_few_are_boxes() {
    let plain = [4, 6, 8, 9].map(|side| (side, "jigsaw"));
    for (side, names) in
        plain.into_iter().chain([(9, "jigsaw anti-knight"), (6, "jigsaw diagonal")])
    {
        for index in 0..2 {
            let rules = made(&kind(side, names), Level::Easy, index).unwrap().puzzle.rules;
            let boxes = rules.without_regions();
            let is_a_box = |cells| boxes.blocks().iter().any(|block| block.cells() == cells);
            let regions = rules.blocks().iter().map(|region| region.cells());
            assert!(regions.clone().all(CellSet::is_connected));
            assert!(regions.filter(|&region| is_a_box(region)).count() <= side / 4);
        }
    }
}

#[test]
fn cages_cover_the_grid_in_one_piece_each_and_need_few_clues() {
    for index in 0..5 {
        let Puzzle { rules, clues } =
            made(&kind(9, "killer"), Level::Medium, index).unwrap().puzzle;
        assert_eq!(rules.excess_of_sums(), Some(0));
        assert!(rules.cages().iter().all(|cage| cage.cells().is_connected()));
        assert!(clues.filled().len() <= 8, "{clues}");
    }
}

#[test]
fn a_seed_and_an_index_name_one_puzzle() {
    let easy = |index| made(&kind(6, "jigsaw killer"), Level::Easy, index).unwrap();
    assert_eq!(easy(0), easy(0));
    assert_ne!(easy(0), easy(1));
}

#[test]
fn what_cannot_be_had_ends_in_the_nearest_level_or_in_a_refusal() {
    assert_eq!(made(&kind(4, ""), Level::Expert, 0).unwrap().level, Level::Easy);
    let impossible = kind(4, "anti-king");
    assert_eq!(made(&impossible, Level::Easy, 0), Err(NoPuzzle::Impossible(impossible.clone())));
    let refusal = |size, name| Kind::named(size, &[name]).unwrap_err().to_string();
    assert!(refusal(Size::Six, "windoku").contains("9×9 only"));
    assert!(refusal(Size::Nine, "thermo").contains("killer"));
}

#[test]
fn it_stops_when_told_to() {
    let mut asked = 0;
    let made = kind(9, "killer").generate(Level::Extreme, Symmetry::None, (1, 0), &mut |_| {
        asked += 1;
        asked < 2
    });
    assert_eq!((made, asked), (Err(NoPuzzle::Stopped), 3));
}
