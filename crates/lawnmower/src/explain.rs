//! The reason for an answer: the passes that mow the lawn, or a cell that no pass can cut.

use gcj_io::Position;

use crate::case::{UNCUT, tallest};
use crate::{Height, Lawn};

/// Why a lawn can be mown, or cannot. Displays as the first few passes, or as the cell at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// These passes, in any order, produce the lawn.
    Passes(Vec<Pass>),
    /// Any pass that cuts `cell` to its height cuts one of the other two too low.
    Impossible {
        /// The cell that cannot be cut.
        cell: Position,
        /// A taller cell in its row.
        taller_in_row: Position,
        /// A taller cell in its column.
        taller_in_column: Position,
    },
}

/// One crossing of the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    /// Where the mower goes.
    pub line: Line,
    /// What it cuts taller grass down to.
    pub setting: Height,
}

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
}

/// The reason for [`solve`](crate::solve)'s answer. Takes O(NM) time and O(N + M) memory.
///
/// ```
/// use lawnmower::{Explanation, Lawn, Line, Pass};
///
/// let lawn = Lawn::from_rows(&[[100, 100], [9, 9]])?;
/// let pass = Pass { line: Line::Row(1), setting: 9 };
/// assert_eq!(lawnmower::explain(&lawn), Explanation::Passes(vec![pass]));
/// assert_eq!(lawnmower::explain(&lawn).to_string(), "Mow row 2 at 9.");
/// # Ok::<(), lawnmower::Fault>(())
/// ```
pub fn explain(lawn: &Lawn) -> Explanation {
    match Plan::new(lawn) {
        Ok(plan) => Explanation::Passes(plan.row_passes().chain(plan.column_passes()).collect()),
        Err(Obstacle { cell, taller_in_row, taller_in_column }) => {
            Explanation::Impossible { cell, taller_in_row, taller_in_column }
        }
    }
}

/// A cell that is highest in neither its row nor its column.
pub(crate) struct Obstacle {
    pub cell: Position,
    pub taller_in_row: Position,
    pub taller_in_column: Position,
}

impl Obstacle {
    /// Finds the first taller cell in each direction. Both must exist.
    fn at(lawn: &Lawn, cell: Position) -> Self {
        let height = lawn.height(cell.row, cell.column);
        let mut taller_in_row = Position { row: cell.row, column: 0 };
        while lawn.height(cell.row, taller_in_row.column) <= height {
            taller_in_row.column += 1;
        }
        let mut taller_in_column = Position { row: 0, column: cell.column };
        while lawn.height(taller_in_column.row, cell.column) <= height {
            taller_in_column.row += 1;
        }
        Self { cell, taller_in_row, taller_in_column }
    }
}

/// How to mow a lawn. There can be 10^7 passes, so they are made one at a time, from two bytes
/// per column, which is what solving takes too.
pub(crate) struct Plan<'a> {
    lawn: &'a Lawn,
    column_maxima: Vec<Height>,
    /// `UNCUT` for a column that needs no pass.
    column_settings: Vec<Height>,
}

impl<'a> Plan<'a> {
    /// Fails with the first cell, in reading order, that no pass can cut.
    pub fn new(lawn: &'a Lawn) -> Result<Self, Obstacle> {
        let column_maxima = lawn.column_maxima();
        let mut column_settings = vec![UNCUT; lawn.column_count];
        for (row, heights) in lawn.rows().enumerate() {
            let row_maximum = tallest(heights);
            let row_setting = row_setting(heights, &column_maxima);
            for (column, &height) in heights.iter().enumerate() {
                if height < row_maximum && height < column_maxima[column] {
                    return Err(Obstacle::at(lawn, Position { row, column }));
                }
                // A column is mown only for a cell that its row's pass leaves too tall.
                if height < row_setting {
                    column_settings[column] = height;
                }
            }
        }
        Ok(Self { lawn, column_maxima, column_settings })
    }

    pub fn row_passes(&self) -> impl Iterator<Item = Pass> + Clone {
        let passes = self.lawn.rows().enumerate().map(|(row, heights)| Pass {
            line: Line::Row(row),
            setting: row_setting(heights, &self.column_maxima),
        });
        passes.filter(|pass| pass.setting < UNCUT)
    }

    pub fn column_passes(&self) -> impl Iterator<Item = Pass> + Clone {
        let settings = self.column_settings.iter().enumerate();
        let passes =
            settings.map(|(column, &setting)| Pass { line: Line::Column(column), setting });
        passes.filter(|pass| pass.setting < UNCUT)
    }
}

/// A row is mown only for a cell that its column's pass cannot cut. Otherwise it stays `UNCUT`.
fn row_setting(heights: &[Height], column_maxima: &[Height]) -> Height {
    for (column, &height) in heights.iter().enumerate() {
        if height < column_maxima[column] {
            return height;
        }
    }
    UNCUT
}
