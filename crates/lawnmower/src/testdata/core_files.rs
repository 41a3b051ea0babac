//! The files that Lawnmower always runs.
//! Most of their lawns are [`twins()`], whose answer one cell decides.

use std::ops::RangeInclusive;

use gcj_testkit::testdata::{CoreGenerator, Dice, TestSet};

use super::twins::{Axis, close_twins, twins, twins_among};
use super::{Limits, Rows, families, lawn, mow};
use crate::{Height, Lawn, Solver};

/// The longest side of a small lawn: even a search through all sets of passes can cope.
const SMALL_SIDE: usize = 5;
/// The longest side in the mixed file, which keeps it quick to read.
const MIXED_SIDE: usize = 30;

pub(super) fn files(set: TestSet) -> Vec<CoreGenerator<Solver>> {
    let mut files: Vec<CoreGenerator<Solver>> = vec![
        CoreGenerator {
            name: "smallest",
            about: "one lawn of one cell",
            catches: "a wrong format",
            make: |_, _, _| vec![lawn(&mow(&[1], &[1]))],
        },
        CoreGenerator {
            name: "tiny",
            about: "all very small lawns with few heights",
            catches: "a wrong rule",
            make: tiny,
        },
        CoreGenerator {
            name: "small",
            about: "small lawns with one impossible cell, in each place",
            catches: "a cell that is never checked, or maxima left from the case before",
            make: small,
        },
    ];
    if set.number == 1 {
        files.push(CoreGenerator {
            name: "each-shape",
            about: "every N and M, with the last cell deciding",
            catches: "N and M swapped",
            make: each_shape,
        });
        files.push(CoreGenerator {
            name: "each-cell",
            about: "lawns with one impossible cell, in each place",
            catches: "a cell that is never checked",
            make: each_cell,
        });
    } else {
        files.push(CoreGenerator {
            name: "low-heights",
            about: "each height up to 50, in one impossible cell and in a possible lawn",
            catches: "a height that is skipped",
            make: |dice, limits, _| each_height(dice, 1..=limits.height / 2),
        });
        files.push(CoreGenerator {
            name: "high-heights",
            about: "each height from 51, in one impossible cell and in a possible lawn",
            catches: "a height that is skipped, such as 100",
            make: |dice, limits, _| each_height(dice, limits.height / 2 + 1..=limits.height),
        });
    }
    files.extend([
        CoreGenerator {
            name: "each-row",
            about: "thin lawns with one impossible cell, in each row",
            catches: "a row that is never checked",
            make: each_row,
        },
        CoreGenerator {
            name: "each-column",
            about: "thin lawns with one impossible cell, in each column",
            catches: "a column that is never checked",
            make: |dice, limits, set| each_row(dice, limits, set).iter().map(transposed).collect(),
        },
        CoreGenerator {
            name: "each-pass",
            about: "possible lawns that need each row and each column mown",
            catches: "a row or a column that is never mown",
            make: each_pass,
        },
        CoreGenerator {
            name: "mixed",
            about: "medium-sized lawns of every family",
            catches: "what the other files do not foresee",
            make: mixed,
        },
        CoreGenerator {
            name: "far-corners",
            about: "one impossible corner, far from the taller cells; and the thinnest lawns",
            catches: "looking only at nearby cells",
            make: far_corners,
        },
        CoreGenerator {
            name: "staircases",
            about: "lawns of every height, decided by the lowest or the highest",
            catches: "too few rounds of mowing, or a bound that is taken from the last lawn",
            make: staircases,
        },
        CoreGenerator {
            name: "largest",
            about: "as many lawns as allowed, all of the largest size",
            catches: "a method that is too slow",
            make: largest,
        },
    ]);
    files
}

fn transposed(original: &Lawn) -> Lawn {
    let mut columns = Rows::new();
    for column in 0..original.column_count() {
        columns.push(original.rows().map(|row| row[column]).collect());
    }
    lawn(&columns)
}

/// Every lawn of one shape: the cells are the digits of a counter in base `max_height`.
fn every_lawn(row_count: usize, column_count: usize, max_height: usize) -> Vec<Lawn> {
    let mut lawns = Vec::new();
    for mut counter in 0..max_height.pow((row_count * column_count) as u32) {
        let mut rows = vec![vec![1; column_count]; row_count];
        for height in rows.iter_mut().flatten() {
            *height += (counter % max_height) as Height;
            counter /= max_height;
        }
        lawns.push(lawn(&rows));
    }
    lawns
}

fn tiny(_: &mut Dice, limits: Limits, _: TestSet) -> Vec<Lawn> {
    let mut lawns = [every_lawn(1, 1, 2), every_lawn(1, 2, 2), every_lawn(2, 1, 2)].concat();
    if limits.height == 2 {
        lawns.extend(every_lawn(2, 2, 2));
        lawns.extend(every_lawn(2, 3, 2));
    } else {
        lawns.extend(every_lawn(2, 2, 3));
    }
    lawns
}

/// Adds lawns of every family, with sides up to `side`, until the file is full.
fn fill(dice: &mut Dice, lawns: &mut Vec<Lawn>, side: usize, limits: Limits, set: TestSet) {
    let limits = Limits { side: side.min(limits.side), ..limits };
    while lawns.len() < set.max_cases {
        lawns.push(families::any(dice, limits));
    }
}

fn small(dice: &mut Dice, limits: Limits, set: TestSet) -> Vec<Lawn> {
    let mut lawns = Vec::new();
    for (row_count, column_count) in [(2, 3), (3, 2), (3, 3)] {
        for row in 0..row_count {
            for column in 0..column_count {
                let pair = close_twins(
                    dice,
                    Axis::far(row_count, row),
                    Axis::far(column_count, column),
                    limits,
                );
                lawns.extend([pair.no, pair.yes]);
            }
        }
    }
    // Tall grass and then short, and back, for maxima and minima left from the case before.
    for height in [limits.height, 1, limits.height] {
        lawns.push(lawn(&mow(&[height; SMALL_SIDE], &[height; SMALL_SIDE])));
        lawns.push(lawn(&mow(&[1, height], &[height, 1])));
    }
    fill(dice, &mut lawns, SMALL_SIDE, limits, set);
    lawns
}

fn each_shape(dice: &mut Dice, limits: Limits, _: TestSet) -> Vec<Lawn> {
    let mut lawns = Vec::new();
    for row_count in 1..=limits.side {
        for column_count in 1..=limits.side {
            if row_count == 1 || column_count == 1 {
                let mut rows = vec![vec![limits.height; column_count]; row_count];
                rows[row_count - 1][column_count - 1] = 1;
                lawns.push(lawn(&rows));
            } else {
                let row = Axis::far(row_count, row_count - 1);
                let column = Axis::far(column_count, column_count - 1);
                lawns.push(close_twins(dice, row, column, limits).no);
            }
        }
    }
    lawns
}

fn each_cell(dice: &mut Dice, limits: Limits, _: TestSet) -> Vec<Lawn> {
    let side = limits.side;
    let mut lawns = Vec::new();
    for row in 0..side {
        for column in 0..side {
            lawns.push(close_twins(dice, Axis::far(side, row), Axis::far(side, column), limits).no);
        }
    }
    lawns
}

/// For each height, a culprit just below it and the twin. The lawns have shorter grass too, so the
/// culprit is not the lowest cell of its row or column.
fn each_height(dice: &mut Dice, heights: RangeInclusive<Height>) -> Vec<Lawn> {
    const SIDE: usize = 4;
    let mut lawns = Vec::new();
    for tall in heights.rev() {
        if tall == 1 {
            // Nothing is lower, so this lawn has no culprit.
            lawns.push(lawn(&mow(&[1; SIDE], &[1; SIDE])));
            continue;
        }
        let low = tall - 1;
        let lower = 1 + dice.below(usize::from(low - 1).max(1)) as Height;
        // The twins take over the first and the last line.
        let settings = vec![tall, low, lower, tall];
        let row = Axis::far(SIDE, dice.pick(&[0, SIDE - 1]));
        let column = Axis::far(SIDE, dice.pick(&[0, SIDE - 1]));
        let pair = twins_among(settings.clone(), settings, row, column, low, tall);
        lawns.extend([pair.no, pair.yes]);
    }
    lawns
}

/// Each row holds the culprit in one lawn, and the taller cell in another. While there is room, the
/// distance between the two grows.
fn each_row(dice: &mut Dice, limits: Limits, set: TestSet) -> Vec<Lawn> {
    let len = limits.side;
    let max_distance = (set.max_cases / len).min(len - 1);
    let mut lawns = Vec::new();
    for distance in 1..=max_distance {
        for culprit in 0..len {
            let row = Axis { len, culprit, taller: (culprit + distance) % len };
            let width = dice.between(2..=3);
            let column = Axis::anywhere(dice, width);
            lawns.push(close_twins(dice, row, column, limits).no);
        }
    }
    lawns
}

/// Two rows at a time are tall, and every other row needs its own pass. Then likewise for columns.
fn each_pass(dice: &mut Dice, limits: Limits, _: TestSet) -> Vec<Lawn> {
    let len = limits.side;
    let mut lawns = Vec::new();
    for first in 0..len / 2 {
        let row = Axis { len, culprit: first, taller: first + len / 2 };
        let column = Axis::anywhere(dice, 3);
        lawns.push(close_twins(dice, row, column, limits).yes);
        lawns.push(close_twins(dice, column, row, limits).yes);
    }
    lawns
}

fn mixed(dice: &mut Dice, limits: Limits, set: TestSet) -> Vec<Lawn> {
    let mut lawns = Vec::new();
    fill(dice, &mut lawns, MIXED_SIDE, limits, set);
    lawns
}

fn far_corners(dice: &mut Dice, limits: Limits, _: TestSet) -> Vec<Lawn> {
    let Limits { side, height: top } = limits;
    let mut lawns = Vec::new();
    // Any single row or column is possible.
    let uneven = (0..side).map(|_| dice.between(1..=top.into()) as Height).collect();
    for row in [vec![1; side], vec![top; side], uneven] {
        let one_row = lawn(&vec![row]);
        lawns.extend([transposed(&one_row), one_row]);
    }
    let thin_heights = [(1, 2), (top - 1, top), (1, top)];
    for (row_count, column_count) in [(2, side), (side, 2), (side, side)] {
        // One pair of heights is enough for the square, which is long to read.
        let heights = if row_count == column_count { &[(1, top)][..] } else { &thin_heights };
        for &(low, tall) in heights {
            for row in [0, row_count - 1] {
                for column in [0, column_count - 1] {
                    let pair = twins(
                        Axis::far(row_count, row),
                        Axis::far(column_count, column),
                        low,
                        tall,
                    );
                    lawns.extend([pair.no, pair.yes]);
                }
            }
        }
    }
    lawns
}

/// Settings for the longest side that rise evenly from 1 to the greatest height.
fn rising(limits: Limits) -> Vec<Height> {
    let top = usize::from(limits.height);
    (0..limits.side).map(|line| (1 + line * top / limits.side) as Height).collect()
}

/// A solution that mows or peels one height at a time needs all its rounds for these.
fn staircases(_: &mut Dice, limits: Limits, _: TestSet) -> Vec<Lawn> {
    let Limits { side, height: top } = limits;
    let steps = rising(limits);
    let mut lawns = vec![lawn(&mow(&steps, &steps))];
    let lowest = Axis { len: side, culprit: 0, taller: 1 };
    let highest = Axis { len: side, culprit: side - 1, taller: side - 2 };
    for (axis, low) in [(lowest, 1), (highest, top - 1)] {
        let pair = twins_among(steps.clone(), steps.clone(), axis, axis, low, low + 1);
        lawns.extend([pair.no, pair.yes]);
    }
    for height in [top, 1] {
        lawns.push(lawn(&vec![vec![height; side]; side]));
    }
    // The smallest and lowest lawn comes last, for a solution that takes its bounds from that one.
    lawns.push(lawn(&mow(&[1], &[1])));
    lawns
}

/// Every other lawn is possible, so that no solution can stop early on it.
fn largest(dice: &mut Dice, limits: Limits, set: TestSet) -> Vec<Lawn> {
    let mut lawns = Vec::new();
    for index in 0..set.max_cases {
        let row_settings = dice.shuffled(rising(limits));
        let column_settings = dice.shuffled(rising(limits));
        let row = Axis::anywhere(dice, limits.side);
        let column = Axis::anywhere(dice, limits.side);
        let tall = dice.between(2..=limits.height.into()) as Height;
        let pair = twins_among(row_settings, column_settings, row, column, tall - 1, tall);
        lawns.push(if index % 2 == 0 { pair.yes } else { pair.no });
    }
    lawns
}
