//! Code Jam 2013's Tic-Tac-Toe-Tomek: has anyone won this 4×4 game, in which a `T` counts for
//! both players?
//!
//! ```
//! use tomek::{Board, Outcome};
//!
//! let board = Board::from_rows(&["XO..", "XO..", "T...", "X..."])?;
//! assert_eq!(tomek::solve(&board), Outcome::XWon);
//! # Ok::<(), tomek::Fault>(())
//! ```

mod case;
mod explain;
mod fast;
mod lines;
mod methods;
mod read;
mod solver;
#[cfg(feature = "testdata")]
mod testdata;

pub use case::{Board, Cell, Outcome};
pub use explain::{Explanation, explain};
pub use gcj_io::{Fault, OutOfReach, Position};
pub use methods::Method;
pub use methods::bitboard::solve;
pub use solver::Solver;
#[cfg(feature = "testdata")]
#[doc(hidden)]
pub use testdata::any_problem;
