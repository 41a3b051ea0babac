//! `simulate`: mow every row and every column as low as is harmless, and look at the result.
//!
//! A pass may not go below the tallest cell it crosses, and a higher setting only cuts less. The
//! order of passes does not matter. So if these passes fail, all do.
//!
//! Tested as `stream` is.

use crate::Lawn;
use crate::case::UNCUT;

pub(super) fn solve(lawn: &Lawn) -> bool {
    let mut grass = vec![UNCUT; lawn.heights.len()];
    for (row, setting) in lawn.row_maxima().into_iter().enumerate() {
        for column in 0..lawn.column_count {
            let cell = row * lawn.column_count + column;
            grass[cell] = grass[cell].min(setting);
        }
    }
    for (column, setting) in lawn.column_maxima().into_iter().enumerate() {
        for row in 0..lawn.row_count() {
            let cell = row * lawn.column_count + column;
            grass[cell] = grass[cell].min(setting);
        }
    }
    grass == lawn.heights
}
