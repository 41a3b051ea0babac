//! Code Jam 2013's Treasure: each chest takes one key, which is used up, and may hold more. What
//! is the lexicographically smallest order that opens them all?
//!
//! ```
//! use treasure::{Chest, Trove};
//!
//! let chests = [
//!     Chest { lock: 7, keys: &[] },
//!     Chest { lock: 7, keys: &[9] },
//!     Chest { lock: 9, keys: &[7] },
//! ];
//! assert_eq!(treasure::solve(&Trove::new(&[7], chests)?), Some(vec![2, 3, 1]));
//! assert_eq!(treasure::solve(&Trove::new(&[8], chests)?), None);
//! # Ok::<(), treasure::Fault>(())
//! ```

mod case;
mod conditions;
mod describe;
mod explain;
mod fast;
mod greedy;
mod methods;
mod read;
mod solver;
mod state;
#[cfg(feature = "testdata")]
mod testdata;
mod visited;

pub use case::{Chest, ChestNumber, KeyType, Trove};
pub use explain::{Explanation, Step, Wait, explain};
pub use gcj_io::{Fault, OutOfReach};
pub use methods::Method;
pub use methods::lastkey::solve;
pub use solver::Solver;
#[cfg(feature = "testdata")]
#[doc(hidden)]
pub use testdata::any_problem;
