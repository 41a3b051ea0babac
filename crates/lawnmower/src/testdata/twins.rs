//! Pairs of lawns that differ in one cell, and in their answer.
//!
//! A *culprit* is a cell with a taller one in its row and a taller one in its column, so no pass
//! can have cut it. The first lawn has exactly one, so a solution that overlooks that cell, or
//! either taller one, says YES. Its *twin* has the culprit raised, and is possible:
//!
//! ```text
//! 1 1 2      2 1 2
//! 1 1 1      1 1 1
//! 2 1 2  NO  2 1 2  YES
//! ```

use gcj_testkit::testdata::Dice;

use super::{Limits, lawn, mow};
use crate::{Height, Lawn};

/// Where a culprit lies along one side of the lawn.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub len: usize,
    pub culprit: usize,
    /// The only other line with taller cells.
    pub taller: usize,
}

impl Axis {
    /// The taller line is as far from the culprit as can be.
    pub fn far(len: usize, culprit: usize) -> Self {
        let taller = if culprit < len / 2 { len - 1 } else { 0 };
        Self { len, culprit, taller }
    }

    pub fn anywhere(dice: &mut Dice, len: usize) -> Self {
        let lines = dice.shuffled(0..len);
        Self { len, culprit: lines[0], taller: lines[1] }
    }
}

pub(super) struct Twins {
    pub no: Lawn,
    pub yes: Lawn,
}

/// The two lawns of the picture above, with `low` for 1 and `tall` for 2.
pub(super) fn twins(row: Axis, column: Axis, low: Height, tall: Height) -> Twins {
    twins_among(vec![low; row.len], vec![low; column.len], row, column, low, tall)
}

/// Twins whose other lines are mown at the given settings. Lowering a cell can make no other cell
/// a culprit, so there is still only one.
pub(super) fn twins_among(
    mut row_settings: Vec<Height>,
    mut column_settings: Vec<Height>,
    row: Axis,
    column: Axis,
    low: Height,
    tall: Height,
) -> Twins {
    row_settings[row.culprit] = tall;
    row_settings[row.taller] = tall;
    column_settings[column.culprit] = tall;
    column_settings[column.taller] = tall;
    let mut rows = mow(&row_settings, &column_settings);
    let yes = lawn(&rows);
    rows[row.culprit][column.culprit] = low;
    Twins { no: lawn(&rows), yes }
}

/// Twins of any two neighbouring heights.
pub(super) fn close_twins(dice: &mut Dice, row: Axis, column: Axis, limits: Limits) -> Twins {
    let low = 1 + dice.below(usize::from(limits.height) - 1) as Height;
    twins(row, column, low, low + 1)
}
