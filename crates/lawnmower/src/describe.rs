//! The reason for an answer, in the words that `--explain` prints.

use std::fmt;

use gcj_io::Position;
use gcj_io::text::first_few;

use crate::case::{UNCUT, tallest};
use crate::explain::{Obstacle, Plan};
use crate::{Explanation, Lawn, Line, Pass};

/// A larger lawn is described, not drawn.
const MAX_DRAWN_SIDE: usize = 12;
const MAX_LISTED_PASSES: usize = 8;

pub(crate) fn describe(lawn: &Lawn) -> String {
    match Plan::new(lawn) {
        Ok(plan) => describe_plan(lawn, &plan),
        Err(obstacle) => describe_obstacle(lawn, &obstacle),
    }
}

/// This is the text of `--explain` without what only the lawn can tell: its picture and its heights.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Passes(ref passes) if passes.is_empty() => nothing_to_mow(),
            Self::Passes(ref passes) => list_passes(passes.iter().copied()),
            Self::Impossible { cell, taller_in_row, taller_in_column } => {
                let obstacle = Obstacle { cell, taller_in_row, taller_in_column };
                state_obstacle(&obstacle, |at| {
                    if at == cell {
                        format!("height at {at}")
                    } else {
                        format!("taller cell at {at}")
                    }
                })
            }
        };
        f.write_str(text.trim_end())
    }
}

fn describe_plan(lawn: &Lawn, plan: &Plan) -> String {
    let rows = list_passes(plan.row_passes());
    let columns = list_passes(plan.column_passes());
    if rows.is_empty() && columns.is_empty() {
        return nothing_to_mow();
    }
    draw(lawn, None) + &rows + &columns
}

fn nothing_to_mow() -> String {
    format!("All the grass stays at {UNCUT}, so no pass is needed.")
}

/// A line such as "Mow row 2 at 9, row 3 at 7.", or nothing if there is no pass.
fn list_passes(passes: impl Iterator<Item = Pass> + Clone) -> String {
    let count = passes.clone().count();
    if count == 0 {
        return String::new();
    }
    let listed = first_few(passes.map(name_pass), MAX_LISTED_PASSES);
    if count > MAX_LISTED_PASSES {
        format!("Mow {listed}, each at its tallest cell's height.\n")
    } else {
        format!("Mow {listed}.\n")
    }
}

/// Not a `String`, so that a pass that is only counted is never formatted.
fn name_pass(pass: Pass) -> impl fmt::Display {
    fmt::from_fn(move |f| match pass.line {
        Line::Row(row) => write!(f, "row {} at {}", row + 1, pass.setting),
        Line::Column(column) => write!(f, "column {} at {}", column + 1, pass.setting),
    })
}

fn describe_obstacle(lawn: &Lawn, obstacle: &Obstacle) -> String {
    let name = |cell: Position| format!("{} at {cell}", lawn.height(cell.row, cell.column));
    let mut text = draw(lawn, Some(obstacle));
    if !text.is_empty() {
        text += "[ ] marks the cell that cannot be mown, and ( ) the taller cells in its way.\n";
    }
    text + &state_obstacle(obstacle, name)
}

fn state_obstacle(obstacle: &Obstacle, name: impl Fn(Position) -> String) -> String {
    let mut text = format!("No pass can leave the {}:\n", name(obstacle.cell));
    text += &format!("along its row it would cut the {},\n", name(obstacle.taller_in_row));
    text += &format!("and along its column the {}.", name(obstacle.taller_in_column));
    text
}

/// Draws a small lawn, with brackets around the cells of an obstacle.
fn draw(lawn: &Lawn, obstacle: Option<&Obstacle>) -> String {
    let mut picture = String::new();
    if lawn.row_count().max(lawn.column_count) > MAX_DRAWN_SIDE {
        return picture;
    }
    let width = format!("[{}]", tallest(&lawn.heights)).len();
    for (row, heights) in lawn.rows().enumerate() {
        for (column, height) in heights.iter().enumerate() {
            let cell = Position { row, column };
            let mut drawn = format!(" {height} ");
            if let Some(obstacle) = obstacle {
                if cell == obstacle.cell {
                    drawn = format!("[{height}]");
                } else if cell == obstacle.taller_in_row || cell == obstacle.taller_in_column {
                    drawn = format!("({height})");
                }
            }
            picture += &format!("{drawn:>width$}");
        }
        picture.push('\n');
    }
    picture
}
