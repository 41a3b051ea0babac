//! `cellwise`: each cell must be highest in its row or in its column.
//!
//! It has to be, since the pass that cut it crossed one of them. That is also enough, since the
//! passes that such cells ask for harm no other cell. It needs no memory of its own, and pays by
//! walking a row and a column for every cell.
//!
//! Tested as `stream` is.

use gcj_io::OutOfReach;

use crate::Lawn;

/// What a lawn of 1000×1000 takes: a second or two.
const MAX_STEPS: u64 = 1_000_000_000;

pub(super) fn solve(lawn: &Lawn) -> Result<bool, OutOfReach> {
    if lawn.heights.len() as u64 * lawn.row_count().max(lawn.column_count) as u64 > MAX_STEPS {
        return Err(OutOfReach::new("lawns with N * M * max(N, M) up to 10^9"));
    }
    Ok(lawn.cells().all(|(cell, height)| {
        lawn.row(cell.row).all(|other| other <= height)
            || lawn.column(cell.column).all(|other| other <= height)
    }))
}
