//! The reason for an answer: the completions, or why there is none.

use std::fmt;

use gcj_io::Position;
use gcj_io::board;

use crate::case::SIDE;
use crate::methods::bitset::GRID_COUNT;
use crate::{Board, completions};

const SHOWN_COMPLETIONS: usize = 6;

/// Why a board has the number of completions that it has. Displays as a sentence, and under it
/// the first few completions side by side.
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
///
/// ```
/// use sillysudoku::{Explanation, explain};
///
/// let board = "--21 --34 2143 3412".parse()?;
/// let completion = "4321 1234 2143 3412".parse()?;
/// assert_eq!(explain(&board), Explanation::Completions(vec![completion]));
/// assert_eq!(explain(&board).to_string(), "Its only completion:\n4321\n1234\n2143\n3412");
/// # Ok::<(), sillysudoku::Fault>(())
/// ```
pub fn explain(board: &Board) -> Explanation {
    if let Some((a, b)) = board.first_clash() {
        return Explanation::Clash(board::position(a), board::position(b));
    }
    let grids: Vec<Board> = completions(board).collect();
    if grids.is_empty() { Explanation::DeadEnd } else { Explanation::Completions(grids) }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Completions(grids) => {
                let mut heading = name_completions(grids.len());
                heading[..1].make_ascii_uppercase();
                write!(f, "{heading}:{}", draw_side_by_side(None, grids))
            }
            Self::Clash(a, b) => {
                write!(f, "The equal clues at {a} and at {b} share a {}.", shared_unit(*a, *b))
            }
            Self::DeadEnd => write!(
                f,
                "No two clues clash, but none of the {GRID_COUNT} finished grids agrees with them all."
            ),
        }
    }
}

/// The text of `--explain`, which also shows the board.
pub(crate) fn describe(board: &Board) -> String {
    let explanation = explain(board);
    match &explanation {
        Explanation::Completions(grids) => {
            let picture = draw_side_by_side(Some(board), grids);
            format!("The board, and {}:{picture}", name_completions(grids.len()))
        }
        Explanation::Clash(a, b) => {
            board::draw(board.symbols(), &[*a, *b]) + &explanation.to_string()
        }
        Explanation::DeadEnd => explanation.to_string(),
    }
}

fn name_completions(count: usize) -> String {
    if count == 1 {
        "its only completion".to_owned()
    } else if count <= SHOWN_COMPLETIONS {
        "its completions".to_owned()
    } else {
        format!("the first {SHOWN_COMPLETIONS} of its {count} completions")
    }
}

/// Draws the first few grids, after the board if there is one. Each row starts a new line.
fn draw_side_by_side(board: Option<&Board>, grids: &[Board]) -> String {
    let mut text = String::new();
    for row in 0..SIDE {
        text.push('\n');
        if let Some(board) = board {
            text.extend(board.row_symbols(row));
            text += "  |  ";
        }
        for (index, grid) in grids.iter().take(SHOWN_COMPLETIONS).enumerate() {
            if index > 0 {
                text += "  ";
            }
            text.extend(grid.row_symbols(row));
        }
    }
    text
}

fn shared_unit(a: Position, b: Position) -> &'static str {
    if a.row == b.row {
        "row"
    } else if a.column == b.column {
        "column"
    } else {
        "box"
    }
}
