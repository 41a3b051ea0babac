//! `paint`: mark the cells that equal their row's maximum, then those that equal their column's.
//!
//! The marked cells are those that some harmless pass leaves at the right height, so the lawn can
//! be mown exactly when all are marked. This is `cellwise` with each maximum found once.
//!
//! Tested as `stream` is.

use crate::Lawn;

pub(super) fn solve(lawn: &Lawn) -> bool {
    let mut is_marked = vec![false; lawn.heights.len()];
    for (row, tallest) in lawn.row_maxima().into_iter().enumerate() {
        for column in 0..lawn.column_count {
            if lawn.height(row, column) == tallest {
                is_marked[row * lawn.column_count + column] = true;
            }
        }
    }
    for (column, tallest) in lawn.column_maxima().into_iter().enumerate() {
        for row in 0..lawn.row_count() {
            if lawn.height(row, column) == tallest {
                is_marked[row * lawn.column_count + column] = true;
            }
        }
    }
    !is_marked.contains(&false)
}
