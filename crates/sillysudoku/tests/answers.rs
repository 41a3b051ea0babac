//! Answers, against TopCoder's examples and a naive search over whole rows.

use std::sync::LazyLock;

use gcj_io::Problem;
use proptest::prelude::*;
use sillysudoku::{Board, Explanation, Solver, count_ways};

/// Every finished grid: all ways to stack four permutations, filtered by the rules.
static GRIDS: LazyLock<Vec<[u8; 16]>> = LazyLock::new(|| {
    let rows = permutations();
    let mut grids = Vec::new();
    for &first in &rows {
        for &second in &rows {
            for &third in &rows {
                for &fourth in &rows {
                    let grid = [first, second, third, fourth].as_flattened().try_into().unwrap();
                    if obeys_the_rules(grid) {
                        grids.push(grid);
                    }
                }
            }
        }
    }
    grids
});

/// The cells of each row, each column and each box.
#[rustfmt::skip]
const UNITS: [[usize; 4]; 12] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15],
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15],
];

/// The 24 orders of the digits, in increasing order.
fn permutations() -> Vec<[u8; 4]> {
    let mut rows = Vec::new();
    for number in 1234..=4321u32 {
        let row = [1000, 100, 10, 1].map(|power| (number / power % 10) as u8);
        if has_each_digit(row) {
            rows.push(row);
        }
    }
    rows
}

fn has_each_digit(cells: [u8; 4]) -> bool {
    (1..=4).all(|digit| cells.contains(&digit))
}

fn obeys_the_rules(grid: [u8; 16]) -> bool {
    UNITS.iter().all(|unit| has_each_digit(unit.map(|cell| grid[cell])))
}

fn clash(cells: [u8; 16], a: usize, b: usize) -> bool {
    let are_equal_clues = a != b && cells[a] != 0 && cells[a] == cells[b];
    are_equal_clues && UNITS.iter().any(|unit| unit.contains(&a) && unit.contains(&b))
}

fn naive_completions(cells: [u8; 16]) -> Vec<[u8; 16]> {
    let fits = |grid: &[u8; 16]| (0..16).all(|cell| cells[cell] == 0 || cells[cell] == grid[cell]);
    GRIDS.iter().copied().filter(fits).collect()
}

/// Checks every method, and the explanation.
fn check(cells: [u8; 16]) {
    let board = Board::new(cells).unwrap();
    let completions = naive_completions(cells);
    for info in Solver::METHODS {
        let ways = info.method.solve(&board);
        assert_eq!(ways, Ok(completions.len() as u32), "{}\n{board}", info.name);
    }
    match sillysudoku::explain(&board) {
        Explanation::Completions(grids) => {
            assert!(!grids.is_empty());
            assert_eq!(grids.iter().map(Board::cells).collect::<Vec<_>>(), completions);
        }
        Explanation::Clash(a, b) => {
            assert!(clash(cells, 4 * a.row + a.column, 4 * b.row + b.column));
        }
        Explanation::DeadEnd => {
            assert!(completions.is_empty());
            for a in 0..16 {
                for b in 0..a {
                    assert!(!clash(cells, a, b));
                }
            }
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn topcoder_examples() {
    for (rows, ways) in [
        (["--21", "--34", "2143", "3412"], 1),
        (["--1-", "--1-", "----", "----"], 0),
        (["1---", "-42-", "-3--", "----"], 3),
        (["1---", "--1-", "-1--", "---1"], 18),
        (["1---", "----", "----", "----"], 72),
        (["----", "----", "----", "----"], 288),
    ] {
        assert_eq!(count_ways(&rows).unwrap(), ways);
    }
}

#[test]
fn refuses_what_is_not_a_board() {
    assert!(count_ways(&["----"; 3]).is_err());
    assert!(count_ways(&["----", "---", "-----", "----"]).is_err());
    assert!(count_ways(&["----", "--5-", "----", "----"]).is_err());
    assert!(count_ways(&["----", "--é", "----", "----"]).is_err());
    assert!(Board::new([5; 16]).is_err());
}

#[test]
fn text_that_is_not_one_board_does_not_parse() {
    for text in ["", "---- ---- ----", "---- ---- ---- ---5", "---- ---- ---- ---- ----"] {
        assert!(text.parse::<Board>().is_err(), "{text:?}");
    }
}

#[test]
fn every_subset_of_the_clues_of_several_grids() {
    for grid in [GRIDS[0], GRIDS[97], GRIDS[194]] {
        for subset in 0..=u16::MAX {
            let mut cells = [0; 16];
            for cell in 0..16 {
                if subset & (1 << cell) != 0 {
                    cells[cell] = grid[cell];
                }
            }
            check(cells);
        }
    }
}

/// The 64 boards that `cells` becomes when a digit is put in one cell.
fn with_one_cell_set(cells: [u8; 16]) -> Vec<[u8; 16]> {
    let mut boards = Vec::new();
    for cell in 0..16 {
        for digit in 1..=4 {
            let mut changed = cells;
            changed[cell] = digit;
            boards.push(changed);
        }
    }
    boards
}

#[test]
fn every_pair_of_clues_whether_they_clash_or_not() {
    for one_clue in with_one_cell_set([0; 16]) {
        for two_clues in with_one_cell_set(one_clue) {
            check(two_clues);
        }
    }
}

#[test]
fn every_full_grid_with_one_cell_changed() {
    for &grid in GRIDS.iter() {
        for changed in with_one_cell_set(grid) {
            check(changed);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn a_board_parses_back_from_its_display(cells in prop::array::uniform16(0..=4u8)) {
        let board = Board::new(cells).unwrap();
        prop_assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }

    #[test]
    fn random_clues(cells in prop::array::uniform16(prop_oneof![3 => Just(0), 1 => 1..=4u8])) {
        check(cells);
    }
}
