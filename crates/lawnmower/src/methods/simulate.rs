//! `simulate`: mow every row and every column as low as is harmless, and look at the result.
//!
//! A pass may not go below the tallest cell it crosses, and a higher setting only cuts less. The
//! order of passes does not matter. So if these passes fail, all do.
//!
//! Tested as `stream` is.

use crate::Lawn;
use crate::case::UNCUT;

pub(super) fn solve(lawn: &Lawn) -> bool {
    let (row_settings, column_settings) = lawn.maxima();
    let mut grass = vec![UNCUT; lawn.heights.len()];
    for (row, setting) in grass.chunks_mut(lawn.column_count).zip(row_settings) {
        row.iter_mut().for_each(|height| *height = setting.min(*height));
    }
    for (column, setting) in column_settings.into_iter().enumerate() {
        grass[column..]
            .iter_mut()
            .step_by(lawn.column_count)
            .for_each(|height| *height = setting.min(*height));
    }
    grass == lawn.heights
}
