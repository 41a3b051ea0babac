//! TopCoder's SillySudoku: in how many ways can a 4×4 board be filled, so that every row, column
//! and corner 2×2 box holds each of the digits 1 to 4 once?
//!
//! ```
//! assert_eq!(sillysudoku::count_ways(&["1---", "-42-", "-3--", "----"])?, 3);
//! # Ok::<(), sillysudoku::Fault>(())
//! ```

mod case;
mod explain;
mod fast;
mod methods;
mod read;
mod solver;
#[cfg(feature = "testdata")]
mod testdata;

pub use case::Board;
pub use explain::{Explanation, explain};
pub use gcj_io::{Fault, OutOfReach, Position};
pub use methods::Method;
pub use methods::bitset::{completions, solve};
pub use solver::Solver;
#[cfg(feature = "testdata")]
#[doc(hidden)]
pub use testdata::any_problem;

/// TopCoder's `countWays`: [`solve`] for a board given as to [`Board::from_rows`].
///
/// # Errors
/// Unless there are four rows of four cells.
pub fn count_ways(rows: &[impl AsRef<str>]) -> Result<u32, Fault> {
    let board = Board::from_rows(rows)?;
    Ok(solve(&board))
}
