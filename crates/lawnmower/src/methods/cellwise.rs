//! `cellwise`: each cell must be highest in its row or in its column.
//!
//! It has to be, since the pass that cut it crossed one of them. That is also enough, since the
//! passes that such cells ask for harm no other cell. It needs no memory of its own, and pays by
//! walking a row and a column for every cell.
//!
//! Tested as `stream` is.

use const_format::formatcp;
use gcj_io::OutOfReach;

use crate::Lawn;

/// The most steps, as a power of ten. A lawn of 1000×1000 takes that many, in a second or two.
const MAX_STEPS_EXPONENT: u32 = 9;
pub(super) const REACH: &str =
    formatcp!("lawns with N * M * max(N, M) up to 10^{MAX_STEPS_EXPONENT}");

pub(super) fn solve(lawn: &Lawn) -> Result<bool, OutOfReach> {
    let row_count = lawn.row_count();
    let steps = lawn.heights.len() as u64 * row_count.max(lawn.column_count) as u64;
    if steps > 10u64.pow(MAX_STEPS_EXPONENT) {
        return Err(OutOfReach::new(REACH));
    }
    for heights in lawn.rows() {
        for (column, &height) in heights.iter().enumerate() {
            let is_highest_in_row = heights.iter().all(|&other| other <= height);
            if is_highest_in_row {
                continue;
            }
            let is_highest_in_column = lawn.rows().all(|other_row| other_row[column] <= height);
            if !is_highest_in_column {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
