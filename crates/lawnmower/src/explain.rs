//! The reason for an answer.

use gcj_io::Position;
use gcj_io::internal::first_few;

use crate::case::UNCUT;
use crate::{Height, Lawn};

/// A larger lawn is described, not drawn.
const MAX_DRAWN_SIDE: usize = 12;
const MAX_LISTED_PASSES: usize = 8;

/// Why a lawn can be mown, or cannot.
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
pub fn explain(lawn: &Lawn) -> Explanation {
    let (row_maxima, column_maxima) = lawn.maxima();
    let is_impossible = |&(cell, height): &(Position, Height)| {
        height < row_maxima[cell.row].min(column_maxima[cell.column])
    };
    if let Some((cell, height)) = lawn.cells().find(is_impossible) {
        let column = lawn.row(cell.row).take_while(|&other| other <= height).count();
        let row = lawn.column(cell.column).take_while(|&other| other <= height).count();
        let (taller_in_row, taller_in_column) =
            (Position { column, ..cell }, Position { row, ..cell });
        return Explanation::Impossible { cell, taller_in_row, taller_in_column };
    }
    // Mow a row only for a cell that its column cannot cut, and a column only for a cell left over.
    let mut row_settings = vec![UNCUT; lawn.row_count()];
    let mut column_settings = vec![UNCUT; lawn.column_count];
    for (cell, height) in lawn.cells().filter(|&(cell, height)| height < column_maxima[cell.column])
    {
        row_settings[cell.row] = height;
    }
    for (cell, height) in lawn.cells().filter(|&(cell, height)| height < row_settings[cell.row]) {
        column_settings[cell.column] = height;
    }
    let lines =
        (0..lawn.row_count()).map(Line::Row).chain((0..lawn.column_count).map(Line::Column));
    let passes = lines
        .zip(row_settings.into_iter().chain(column_settings))
        .map(|(line, setting)| Pass { line, setting });
    Explanation::Passes(passes.filter(|pass| pass.setting < UNCUT).collect())
}

pub(crate) fn describe(lawn: &Lawn) -> String {
    match explain(lawn) {
        Explanation::Passes(passes) if passes.is_empty() => {
            "All the grass stays at 100, so no pass is needed.".to_owned()
        }
        Explanation::Passes(passes) => {
            let (mut rows, mut columns) = (Vec::new(), Vec::new());
            for &Pass { line, setting } in &passes {
                match line {
                    Line::Row(row) => rows.push((row, setting)),
                    Line::Column(column) => columns.push((column, setting)),
                }
            }
            let mut text = draw(lawn, |_| "  ");
            for (kind, passes) in
                [("row", rows), ("column", columns)].iter().filter(|(_, passes)| !passes.is_empty())
            {
                let named = passes
                    .iter()
                    .map(|(index, setting)| format!("{kind} {} at {setting}", index + 1));
                let rest = if passes.len() > MAX_LISTED_PASSES {
                    ", each at its tallest cell's height"
                } else {
                    ""
                };
                text += &format!("Mow {}{rest}.\n", first_few(named, MAX_LISTED_PASSES));
            }
            text
        }
        Explanation::Impossible { cell, taller_in_row, taller_in_column } => {
            let name = |cell: Position| {
                format!("{} at {cell}", lawn.heights[cell.row * lawn.column_count + cell.column])
            };
            let picture = draw(lawn, |other| match other {
                _ if other == cell => "[]",
                _ if other == taller_in_row || other == taller_in_column => "()",
                _ => "  ",
            });
            format!(
                "{picture}No pass can leave the {}:\nalong its row it would cut the {},\nand along its column the {}.",
                name(cell),
                name(taller_in_row),
                name(taller_in_column)
            )
        }
    }
}

/// Draws a small lawn, with a pair of `brackets` around each height.
fn draw(lawn: &Lawn, brackets: impl Fn(Position) -> &'static str) -> String {
    if lawn.row_count().max(lawn.column_count) > MAX_DRAWN_SIDE {
        return String::new();
    }
    let width = 2 + lawn.heights.iter().map(|height| height.to_string().len()).fold(0, usize::max);
    let drawn = |(cell, height): (Position, Height)| {
        let (open, close) = brackets(cell).split_at(1);
        let line_end = if cell.column + 1 == lawn.column_count { "\n" } else { "" };
        format!("{:>width$}{line_end}", format!("{open}{height}{close}"))
    };
    lawn.cells().map(drawn).collect()
}
