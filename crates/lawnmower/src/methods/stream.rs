//! `stream`: one pass over the rows, keeping two values per column.
//!
//! No pass may go below the tallest cell it crosses, so a cell lower than its row's maximum must
//! have been cut along its column, and so be its column's maximum. That holds for all such cells
//! of a column exactly when it holds for the lowest.
//!
//! Tested against a search over sequences of passes, on every tiny lawn.

use crate::{Height, Lawn};

/// Whether some passes produce `lawn`. Takes O(NM) time and O(M) memory.
#[inline(always)]
pub fn solve(lawn: &Lawn) -> bool {
    let mut tallest = vec![Height::MIN; lawn.column_count];
    let mut lowest_needing_column = vec![Height::MAX; lawn.column_count];
    for row in lawn.rows() {
        let row_tallest = row.iter().copied().fold(Height::MIN, Height::max);
        for ((&height, tallest), lowest) in
            row.iter().zip(&mut tallest).zip(&mut lowest_needing_column)
        {
            *tallest = height.max(*tallest);
            *lowest = (*lowest).min(if height < row_tallest { height } else { Height::MAX });
        }
    }
    lowest_needing_column.iter().zip(&tallest).all(|(lowest, tallest)| lowest >= tallest)
}
