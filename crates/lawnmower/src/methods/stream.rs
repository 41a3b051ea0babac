//! `stream`: one pass over the rows, keeping two values per column.
//!
//! No pass may go below the tallest cell it crosses, so a cell lower than its row's maximum must
//! have been cut along its column, and so be its column's maximum. That holds for all such cells
//! of a column exactly when it holds for the lowest.
//!
//! ```text
//!                         8 8 8
//!                         8 3 8    the 3 is below its row's maximum, so it needs its column
//!                         8 8 8
//! column_maxima           8 8 8
//! lowest_needing_column   - 3 -    3 < 8, so the answer is NO
//! ```
//!
//! Tested against a search over sequences of passes, on every tiny lawn.

use crate::case::tallest;
use crate::{Height, Lawn};

/// Stands for "no such cell". It is above every real height, so any cell is lower.
const NO_CELL: Height = Height::MAX;

/// Whether some passes produce `lawn`. Takes O(NM) time and O(M) memory.
///
/// ```
/// use lawnmower::Lawn;
///
/// assert!(lawnmower::solve(&Lawn::from_rows(&[[2, 1], [1, 1]])?));
/// assert!(!lawnmower::solve(&Lawn::from_rows(&[[2, 1], [1, 2]])?));
/// # Ok::<(), lawnmower::Fault>(())
/// ```
#[inline(always)]
pub fn solve(lawn: &Lawn) -> bool {
    let mut column_maxima = vec![0; lawn.column_count];
    let mut lowest_needing_column = vec![NO_CELL; lawn.column_count];
    for row in lawn.rows() {
        let row_maximum = tallest(row);
        // With `zip`, and a write for every cell, the compiler can do many columns at once.
        let columns = column_maxima.iter_mut().zip(&mut lowest_needing_column);
        for (&height, (maximum, lowest)) in row.iter().zip(columns) {
            *maximum = height.max(*maximum);
            let needing_column = if height < row_maximum { height } else { NO_CELL };
            *lowest = needing_column.min(*lowest);
        }
    }
    for column in 0..lawn.column_count {
        if lowest_needing_column[column] < column_maxima[column] {
            return false;
        }
    }
    true
}
