//! Code Jam 2013's Lawnmower: can passes along whole rows and columns, each at one height, cut
//! a lawn of height 100 to this pattern?
//!
//! ```
//! use lawnmower::Lawn;
//!
//! assert!(lawnmower::solve(&Lawn::from_rows(&[[100, 7, 40], [9, 7, 9]])?));
//! assert!(!lawnmower::solve(&Lawn::from_rows(&[[5, 6], [6, 5]])?));
//! # Ok::<(), lawnmower::Fault>(())
//! ```

mod case;
mod describe;
mod explain;
mod fast;
mod methods;
mod read;
mod solver;
#[cfg(feature = "testdata")]
mod testdata;

pub use case::{Height, Lawn};
pub use explain::{Explanation, Line, Pass, explain};
pub use gcj_io::{Fault, OutOfReach, Position};
pub use methods::Method;
pub use methods::stream::solve;
pub use solver::Solver;
#[cfg(feature = "testdata")]
#[doc(hidden)]
pub use testdata::any_problem;
