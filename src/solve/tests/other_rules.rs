//! Solving and diagnosing under other rules than the classic ones.

use std::collections::HashSet;

use super::*;
use crate::board::{Cage, Extra, Rules, Size};

fn plain_count(rules: &Rules, mut grid: Grid) -> u64 {
    let fewest =
        rules.blanks(&grid).iter().min_by_key(|&cell| rules.legal_digits(&grid, cell).len());
    let Some(cell) = fewest.filter(|_| rules.is_valid(&grid)) else {
        return u64::from(rules.is_valid(&grid));
    };
    let digits = rules.legal_digits(&grid, cell);
    let with = |digit| {
        grid.set(cell, Some(digit));
        plain_count(rules, grid)
    };
    digits.iter().map(with).sum()
}

/// Takes digits out of a solution for as long as it is the only one.
fn puzzle_of(rules: &Rules) -> (Grid, Grid) {
    let solver = Solver::of(rules);
    let solution = solver.search(&Grid::EMPTY).solutions().any().unwrap();
    let fewer = |clues: Grid, step: usize| {
        let tried = clues.without([Cell::at(step * 31 % 81)]);
        if solver.search(&tried).count_up_to(2) == 1 { tried } else { clues }
    };
    ((0..70).fold(solution, fewer), solution)
}

fn with_sum_changed(rules: &Rules, index: usize, by: isize) -> Option<Rules> {
    let mut cages = rules.cages().to_vec();
    cages[index] = cages[index].with_sum(cages[index].sum()?.checked_add_signed(by));
    rules.with_cages(cages).ok()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counting_agrees_with_plain_backtracking(
        rules in prop::sample::select(other_rules()),
        erased in prop::collection::vec(0..81usize, 0..75),
        wrong in prop::option::weighted(0.3, (0..81usize, 0..9usize)),
    ) {
        let solution = rules.solve(&Grid::EMPTY).any().unwrap();
        let mut grid = solution.without(erased.into_iter().map(Cell::at));
        if let Some((cell, digit)) = wrong {
            grid.set(Cell::at(cell), Some(Digit::at(digit)));
        }
        prop_assert_eq!(rules.count_solutions(&grid, u64::MAX), plain_count(&rules, grid));
    }
}

#[test]
fn empty_boards_have_their_known_numbers_of_solutions_each_once() {
    let four = Rules::of_size(Size::Four);
    let diagonal = |size| Rules::of_size(size).with_extras(&[Extra::Diagonal]).unwrap();
    let chess = "anti-knight, anti-king, diagonal, windoku".parse().unwrap();
    for (rules, count) in
        [(four, 288), (diagonal(Size::Four), 48), (diagonal(Size::Six), 8640), (chess, 0)]
    {
        let all = Vec::from_iter(Solver::of(&rules).search(&Grid::EMPTY));
        assert!(all.iter().all(|it| rules.is_valid(it) && rules.is_full(it)));
        assert_eq!((all.len(), HashSet::<Grid>::from_iter(all).len()), (count, count), "{rules}");
    }
}

#[test]
fn a_wrong_entry_is_found_under_any_rules() {
    for rules in other_rules() {
        let (clues, solution) = puzzle_of(&rules);
        let cell = rules.blanks(&clues).first().unwrap();
        let mut answer = solution;
        answer.set(cell, (rules.digits().iter()).find(|&it| Some(it) != solution.get(cell)));
        let diagnosis = Diagnosis::of(&Board::with_entries(&clues, &answer).under(rules.clone()));
        assert_eq!(
            diagnosis,
            Diagnosis::WrongEntries(Repair::between(&answer, &solution)),
            "{rules}"
        );
        let without_roles = Diagnosis::of(&Board::from(answer).under(rules.clone()));
        assert_eq!(without_roles.cells(), CellSet::only(cell), "{rules}");
        assert_eq!(without_roles.is_certain(), rules == killer());
    }
}

#[test]
fn a_miscopied_sum_is_named_whether_or_not_the_cages_cover_the_grid() {
    let all_but_one = killer().with_cages(killer().cages()[1..].to_vec()).unwrap();
    for (rules, index) in [(killer(), 3), (killer(), 11), (killer(), 20), (all_but_one, 7)] {
        let miscopied =
            with_sum_changed(&rules, index, 1).or(with_sum_changed(&rules, index, -1)).unwrap();
        let diagnosis = Diagnosis::of(&Board::default().under(miscopied));
        assert!(
            diagnosis.sum_repairs().iter().any(|it| it.rules == rules),
            "{index}: {diagnosis:?}"
        );
    }
}

#[test]
fn rules_that_no_grid_fits_are_blamed_and_not_the_clues() {
    // The first region is the first row, but for one cell: that cell and the one below must be equal.
    let regions = Rules::of_size(Size::Four).with_labels(b"1112222133443344").unwrap();
    let cage = |names, sum| Cage::new(cells(names), Some(sum)).unwrap();
    let cages =
        Rules::CLASSIC.with_cages(vec![cage("r1c1 r1c2", 3), cage("r1c3 r1c4", 3)]).unwrap();
    for (rules, blamed) in [(regions, "regions"), (cages, "cages")] {
        assert_eq!(rules.status(&Grid::EMPTY), Status::Unsolvable);
        let said = Diagnosis::of(&Board::default().under(rules)).extent().unwrap();
        assert_eq!(said, format!("No grid fits these {blamed}, whatever the clues."));
    }
}

#[test]
fn a_lone_digit_that_its_cage_cannot_hold_contradicts_the_cages_whatever_its_role() {
    let cage = Cage::new(cells("r1c1 r1c2"), Some(17));
    let rules = Rules::CLASSIC.with_cages(Vec::from_iter(cage)).unwrap();
    let mut digits = Grid::EMPTY;
    digits.set(Cell::FIRST, Some(digit(1)));
    for clues in [digits, Grid::EMPTY] {
        let diagnosis = Diagnosis::of(&Board::with_entries(&clues, &digits).under(rules.clone()));
        assert_eq!(diagnosis.extent().unwrap(), "One digit contradicts the cages.");
    }
}

#[test]
fn a_puzzle_that_does_not_state_its_rules_has_them_suggested() {
    for rules in Extra::ALL.map(|extra| Rules::CLASSIC.with_extras(&[extra]).unwrap()) {
        let suggested = OtherRules::suggested_by(&puzzle_of(&rules).0.into());
        assert_eq!(suggested, Some(OtherRules::Stricter(rules)));
    }
    let solver = Solver::of(&jigsaw());
    let answer = solver.search(&Grid::EMPTY).next().unwrap();
    assert_eq!(OtherRules::suggested_by(&answer.into()), Some(OtherRules::Jigsaw));
    for classic in [
        grid(CLASSIC),
        changed(CLASSIC, &[("r3c8", 0), ("r9c9", 0)]),
        changed(SOLVED, &[("r1c1", 9)]),
    ] {
        assert_eq!(OtherRules::suggested_by(&classic.into()), None);
    }
}

#[test]
fn a_long_search_is_given_up_when_it_is_not_wanted() {
    let endless = || Rules::of_size(Size::Eight).count_solutions(&Grid::EMPTY, u64::MAX);
    assert_eq!((if_quick(endless), while_wanted(|| false, endless)), (None, None));
    assert_eq!(
        while_wanted(|| true, || killer().solve(&Grid::EMPTY)),
        Some(Solutions::One(grid(SOLVED)))
    );
}

#[test]
fn the_nearest_grids_of_a_killer_with_several_solutions_are_truly_the_nearest() {
    let plain = Rules::of_size(Size::Four);
    let cage = |names: [&str; 2], sum| Cage::new(names.map(cell).into_iter().collect(), Some(sum));
    let cages = [cage(["r1c1", "r1c2"], 3), cage(["r3c3", "r4c3"], 6)];
    let rules = plain.with_cages(cages.into_iter().flatten().collect()).unwrap();
    let every_grid =
        Budget::of(&plain, usize::MAX).solutions_under(&plain, &Grid::EMPTY, 300).unwrap();
    for (mut paper, spoilt) in every_grid.iter().copied().zip(plain.cells().iter().cycle()) {
        paper.set(spoilt, Some(digit(1)));
        let distance = |grid: &Grid| grid.differences(&paper).len();
        let solutions = every_grid.iter().copied().filter(|grid| rules.is_valid(grid));
        let least = solutions.clone().map(|grid| distance(&grid)).min().unwrap();
        let nearest =
            Vec::from_iter(solutions.filter(|grid| distance(grid) == least && least <= 12));
        let found = crate::solve::nearest::nearest_solutions(&rules, &paper, CellSet::EMPTY);
        assert!(
            found.len() == nearest.len() && nearest.iter().all(|it| found.contains(it)),
            "{paper}"
        );
    }
}
