//! The reason for an answer.

use gcj_io::Position;
use gcj_io::internal::{board, spaced};

use crate::{Board, completions};

const SHOWN_COMPLETIONS: usize = 6;

/// Why a board has the number of completions that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// Every completion, in increasing order. There is at least one.
    Completions(Vec<Board>),
    /// Two equal clues share a row, a column or a box.
    Clash(Position, Position),
    /// No two clues clash, but no finished grid agrees with them all.
    DeadEnd,
}

/// The reason for [`solve`](crate::solve)'s answer. Takes constant time.
pub fn explain(board: &Board) -> Explanation {
    if let Some((a, b)) = (0..16).find_map(|cell| Some((cell, board.clash_with(cell)?))) {
        return Explanation::Clash(board::position(a), board::position(b));
    }
    let grids: Vec<Board> = completions(board).collect();
    if grids.is_empty() { Explanation::DeadEnd } else { Explanation::Completions(grids) }
}

pub(crate) fn describe(board: &Board) -> String {
    match explain(board) {
        Explanation::Completions(grids) => {
            let shown = &grids[..grids.len().min(SHOWN_COMPLETIONS)];
            let heading = match grids.len() {
                1 => "The board, and its only completion:".to_owned(),
                all if all == shown.len() => "The board, and its completions:".to_owned(),
                all => {
                    format!("The board, and the first {} of its {all} completions:", shown.len())
                }
            };
            let row_of =
                |grid: &Board, row: usize| String::from_iter(&grid.symbols()[4 * row..][..4]);
            let line = |row| {
                format!(
                    "\n{}  |  {}",
                    row_of(board, row),
                    spaced(shown.iter().map(|grid| row_of(grid, row) + " "))
                )
            };
            (0..4).map(line).fold(heading, |text, line| text + line.trim_end())
        }
        Explanation::Clash(a, b) => {
            let unit = if a.row == b.row {
                "row"
            } else if a.column == b.column {
                "column"
            } else {
                "box"
            };
            let (picture, digit) =
                (board::draw(board.symbols(), &[a, b]), board.cells[4 * a.row + a.column]);
            format!("{picture}The {digit} at {a} and the {digit} at {b} share a {unit}.")
        }
        Explanation::DeadEnd => {
            "No two clues clash, but none of the 288 finished grids agrees with them all."
                .to_owned()
        }
    }
}
