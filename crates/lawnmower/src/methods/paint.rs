//! `paint`: mark the cells that equal their row's maximum, then those that equal their column's.
//!
//! The marked cells are those that some harmless pass leaves at the right height, so the lawn can
//! be mown exactly when all are marked. This is `cellwise` with each maximum found once.
//!
//! Tested as `stream` is.

use crate::Lawn;

pub(super) fn solve(lawn: &Lawn) -> bool {
    let (row_maxima, column_maxima) = lawn.maxima();
    let mut is_marked = vec![false; lawn.heights.len()];
    for (row, tallest) in row_maxima.into_iter().enumerate() {
        for (column, height) in lawn.row(row).enumerate() {
            is_marked[row * lawn.column_count + column] |= height == tallest;
        }
    }
    for (column, tallest) in column_maxima.into_iter().enumerate() {
        for (row, height) in lawn.column(column).enumerate() {
            is_marked[row * lawn.column_count + column] |= height == tallest;
        }
    }
    !is_marked.contains(&false)
}
