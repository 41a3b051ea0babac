//! Answers, against a search over real sequences of passes.

use std::collections::HashSet;

use gcj_io::Problem;
use lawnmower::{Explanation, Height, Lawn, Line, Method, Position, Solver};
use proptest::prelude::*;

type Rows = Vec<Vec<Height>>;

/// Mows row `line`, or column `line - rows.len()`.
fn mow(rows: &mut Rows, line: usize, setting: Height) {
    let row_count = rows.len();
    for (r, row) in rows.iter_mut().enumerate() {
        for (c, height) in row.iter_mut().enumerate() {
            if line == r || line == row_count + c {
                *height = setting.min(*height);
            }
        }
    }
}

/// Every lawn that some sequence of passes at these settings leaves.
fn every_mown_lawn(rows: usize, columns: usize, settings: &[Height]) -> HashSet<Rows> {
    let mut unexplored = vec![vec![vec![100; columns]; rows]];
    let mut seen: HashSet<Rows> = unexplored.iter().cloned().collect();
    while let Some(lawn) = unexplored.pop() {
        for line in 0..rows + columns {
            for &setting in settings {
                let mut next = lawn.clone();
                mow(&mut next, line, setting);
                if seen.insert(next.clone()) {
                    unexplored.push(next);
                }
            }
        }
    }
    seen
}

fn check(rows: &Rows, can_be_mown: bool) {
    let lawn = Lawn::from_rows(rows).unwrap();
    for info in Solver::METHODS {
        assert_eq!(info.method.solve(&lawn), Ok(can_be_mown), "{}\n{lawn}", info.name);
    }
    match lawnmower::explain(&lawn) {
        Explanation::Passes(passes) => {
            let mut grass = vec![vec![100; rows[0].len()]; rows.len()];
            for pass in passes {
                match pass.line {
                    Line::Row(row) => mow(&mut grass, row, pass.setting),
                    Line::Column(column) => mow(&mut grass, rows.len() + column, pass.setting),
                }
            }
            assert_eq!(grass, *rows);
        }
        Explanation::Impossible { cell, taller_in_row, taller_in_column } => {
            let height = |cell: Position| rows[cell.row][cell.column];
            assert!(taller_in_row.row == cell.row && height(taller_in_row) > height(cell));
            assert!(
                taller_in_column.column == cell.column && height(taller_in_column) > height(cell)
            );
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn cellwise_refuses_what_would_take_minutes() {
    assert!(Method::Cellwise.solve(&Lawn::from_rows(&[vec![1; 100_000]]).unwrap()).is_err());
}

/// The lawn whose cells are the digits of `code`, in base `heights.len()`.
fn numbered_lawn(mut code: usize, rows: usize, columns: usize, heights: &[Height]) -> Rows {
    let mut lawn = vec![vec![0; columns]; rows];
    for row in &mut lawn {
        for height in row {
            *height = heights[code % heights.len()];
            code /= heights.len();
        }
    }
    lawn
}

fn check_every_lawn(max_cells: usize, heights: &[Height]) {
    const MAX_SIDE: usize = 6;
    for rows in 1..=MAX_SIDE {
        for columns in 1..=MAX_SIDE.min(max_cells / rows) {
            let mown = every_mown_lawn(rows, columns, heights);
            for code in 0..heights.len().pow((rows * columns) as u32) {
                let lawn = numbered_lawn(code, rows, columns, heights);
                check(&lawn, mown.contains(&lawn));
            }
        }
    }
}

#[test]
fn every_tiny_lawn() {
    check_every_lawn(12, &[1, 2]);
    check_every_lawn(6, &[0, 1, 100]);
    check_every_lawn(4, &[1, 2, 3, 99, 100]);
}

#[test]
#[ignore = "takes several seconds"]
fn every_small_lawn() {
    check_every_lawn(16, &[1, 2]);
    check_every_lawn(9, &[0, 1, 100]);
    check_every_lawn(6, &[1, 2, 3, 99, 100]);
}

#[test]
fn a_long_explanation_lists_eight_passes_and_counts_the_rest() {
    let text = Solver::explain(&Lawn::from_rows(&[vec![5; 1000]]).unwrap());
    assert!(text.starts_with("Mow column 1 at 5, column 2 at 5, "), "{text}");
    assert!(text.ends_with("column 8 at 5 and 992 more, each at its tallest cell's height.\n"));
}

#[test]
fn refuses_what_is_not_a_lawn() {
    assert!(Lawn::from_rows(&[[0; 0]; 1]).is_err());
    assert!(Lawn::from_rows(&[[1; 1]; 0]).is_err());
    assert!(Lawn::from_rows(&[vec![1, 2], vec![1]]).is_err());
    assert!(Lawn::from_rows(&[[101]]).is_err());
}

/// Makes every pass, at every setting, that cuts no cell too low.
fn harmless_passes_suffice(wanted: &Rows) -> bool {
    let (rows, columns) = (wanted.len(), wanted[0].len());
    let mut lawn = vec![vec![100; columns]; rows];
    for line in 0..rows + columns {
        let crossed: Vec<Height> = if line < rows {
            wanted[line].clone()
        } else {
            wanted.iter().map(|row| row[line - rows]).collect()
        };
        let lowest_harmless =
            (0..=100).find(|setting| crossed.iter().all(|height| height <= setting));
        mow(&mut lawn, line, lowest_harmless.unwrap());
    }
    lawn == *wanted
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn mown_lawns_with_one_cell_changed(
        across in prop::collection::vec(0..=100u8, 1..12),
        down in prop::collection::vec(0..=100u8, 1..110),
        (row, column, height) in (any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..=100u8),
    ) {
        let mut rows: Rows = across.iter().map(|&a| down.iter().map(|&d| a.min(d)).collect()).collect();
        check(&rows, true);
        rows[row.index(across.len())][column.index(down.len())] = height;
        check(&rows, harmless_passes_suffice(&rows));
    }

    #[test]
    fn a_displayed_lawn_parses_back(heights in prop::collection::vec(0..=100u8, 8..60), columns in 1..=8usize) {
        let rows: Vec<&[Height]> = heights.chunks_exact(columns).collect();
        let lawn = Lawn::from_rows(&rows).unwrap();
        prop_assert_eq!(lawn.to_string().parse::<Lawn>().unwrap(), lawn);
    }
}
