//! Answers, against TopCoder's examples and a naive search over whole rows.

use std::sync::LazyLock;

use gcj_io::Problem;
use proptest::prelude::*;
use sillysudoku::{Board, Explanation, Solver, count_ways};

/// Every finished grid: all ways to stack four permutations, filtered by the rules.
static GRIDS: LazyLock<Vec<[u8; 16]>> = LazyLock::new(|| {
    let has_each_digit = |cells: [u8; 4]| (1..=4).all(|digit| cells.contains(&digit));
    let rows = (0..=255u8).map(|code| [6, 4, 2, 0].map(|shift| (code >> shift & 3) + 1));
    let rows: Vec<[u8; 4]> = rows.filter(|&row| has_each_digit(row)).collect();
    let stack = |code: usize| {
        std::array::from_fn(|cell| rows[code / 24usize.pow(3 - cell as u32 / 4) % 24][cell % 4])
    };
    let is_valid = |grid: &[u8; 16]| {
        let columns = [0, 1, 2, 3].map(|top| [top, top + 4, top + 8, top + 12]);
        let boxes = [0, 2, 8, 10].map(|corner| [corner, corner + 1, corner + 4, corner + 5]);
        columns.iter().chain(&boxes).all(|unit| has_each_digit(unit.map(|cell| grid[cell])))
    };
    (0..24usize.pow(4)).map(stack).filter(is_valid).collect()
});

fn naive_completions(cells: [u8; 16]) -> Vec<[u8; 16]> {
    let fits = |grid: &[u8; 16]| (0..16).all(|cell| cells[cell] == 0 || cells[cell] == grid[cell]);
    GRIDS.iter().copied().filter(fits).collect()
}

fn check(cells: [u8; 16]) {
    let (board, completions) = (Board::new(cells).unwrap(), naive_completions(cells));
    for info in Solver::METHODS {
        assert_eq!(
            info.method.solve(&board),
            Ok(completions.len() as u32),
            "{}\n{board}",
            info.name
        );
    }
    let clash = |a: usize, b: usize| {
        let share_unit = a / 4 == b / 4 || a % 4 == b % 4 || a & 0b1010 == b & 0b1010;
        a != b && cells[a] != 0 && cells[a] == cells[b] && share_unit
    };
    match sillysudoku::explain(&board) {
        Explanation::Completions(grids) => {
            assert!(!grids.is_empty() && grids.iter().map(Board::cells).eq(completions))
        }
        Explanation::Clash(a, b) => assert!(clash(4 * a.row + a.column, 4 * b.row + b.column)),
        Explanation::DeadEnd => {
            assert!(completions.is_empty() && (0..256).all(|pair| !clash(pair / 16, pair % 16)))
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
fn every_subset_of_the_clues_of_several_grids() {
    for grid in GRIDS.iter().step_by(97) {
        for shown in 0..=u16::MAX {
            check(std::array::from_fn(|cell| if shown >> cell & 1 == 1 { grid[cell] } else { 0 }));
        }
    }
}

#[test]
fn every_pair_of_clues_whether_they_clash_or_not() {
    for code in 0..64 * 64 {
        let mut cells = [0; 16];
        for clue in [code / 64, code % 64] {
            cells[clue / 4] = clue as u8 % 4 + 1;
        }
        check(cells);
    }
}

#[test]
fn every_full_grid_with_one_cell_changed() {
    for grid in GRIDS.iter() {
        for change in 0..64 {
            let mut cells = *grid;
            cells[change / 4] = change as u8 % 4 + 1;
            check(cells);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn random_clues(cells in prop::array::uniform16(prop_oneof![3 => Just(0), 1 => 1..=4u8])) {
        check(cells);
    }
}
