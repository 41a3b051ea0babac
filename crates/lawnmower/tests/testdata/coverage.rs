//! What Lawnmower's core covers, found by looking at every cell.

use std::collections::HashSet;

use gcj_testkit::testdata::checks::{SEEDS, core_cases};

use crate::PROBLEM;

type Rows = Vec<Vec<usize>>;

/// Each set's number, longest side and greatest height.
const SETS: [(usize, usize, usize); 2] = [(1, 10, 2), (2, 100, 100)];

fn parse(case: &str) -> Rows {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    case.lines().skip(1).map(numbers).collect()
}

/// A cell with taller ones in both its row and its column.
struct Culprit {
    row: usize,
    column: usize,
    height: usize,
    /// The distances to the nearest taller cell in its column, and in its row.
    distances: (usize, usize),
}

fn culprits(rows: &Rows) -> Vec<Culprit> {
    let mut culprits = Vec::new();
    let row_maxima: Vec<usize> = rows.iter().map(|row| *row.iter().max().unwrap()).collect();
    for column in 0..rows[0].len() {
        let column_max = rows.iter().map(|row| row[column]).max().unwrap();
        for (row, heights) in rows.iter().enumerate() {
            let height = heights[column];
            if height < column_max && height < row_maxima[row] {
                let taller_rows = (0..rows.len()).filter(|&other| rows[other][column] > height);
                let taller_columns = (0..heights.len()).filter(|&other| heights[other] > height);
                let distances = (
                    taller_rows.map(|other| other.abs_diff(row)).min().unwrap(),
                    taller_columns.map(|other| other.abs_diff(column)).min().unwrap(),
                );
                culprits.push(Culprit { row, column, height, distances });
            }
        }
    }
    culprits
}

#[test]
fn each_row_column_corner_and_height_decides_an_answer() {
    for (set, side, top) in SETS {
        for seed in SEEDS {
            let mut sole_culprits = Vec::new();
            let mut possible_shapes = HashSet::new();
            let mut possible_maxima = HashSet::new();
            for case in core_cases(PROBLEM, set, seed) {
                let rows = parse(&case);
                let found = culprits(&rows);
                if found.is_empty() {
                    possible_shapes.insert((rows.len(), rows[0].len()));
                    possible_maxima.insert(*rows.iter().flatten().max().unwrap());
                } else if found.len() == 1 {
                    sole_culprits.extend(found);
                }
            }
            for line in 0..side {
                assert!(sole_culprits.iter().any(|cell| cell.row == line), "row {line}");
                assert!(sole_culprits.iter().any(|cell| cell.column == line), "column {line}");
            }
            for height in 1..top {
                assert!(sole_culprits.iter().any(|cell| cell.height == height), "height {height}");
            }
            assert_eq!(possible_maxima, (1..=top).collect());
            let last = side - 1;
            for corner in [(0, 0), (0, last), (last, 0), (last, last)] {
                let is_far = |cell: &Culprit| {
                    (cell.row, cell.column) == corner && cell.distances == (last, last)
                };
                assert!(sole_culprits.iter().any(is_far), "corner {corner:?}");
            }
            for shape in [(1, 1), (1, side), (side, 1), (2, side), (side, 2), (side, side)] {
                assert!(possible_shapes.contains(&shape), "shape {shape:?}");
            }
        }
    }
}
