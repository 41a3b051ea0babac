//! Code Jam 2013's Fair and Square: how many numbers in a range are palindromes, and squares of
//! palindromes too?
//!
//! ```
//! use fairsquare::{BigUint, Range};
//!
//! let googol = BigUint::from(10u8).pow(100);
//! assert_eq!(fairsquare::solve(&Range::new(&1u8.into(), &googol)?), 41_551);
//!
//! let small = Range::from_text("5", "1000")?;
//! let numbers: Vec<String> = fairsquare::numbers(&small).map(|n| n.to_string()).collect();
//! assert_eq!(numbers, ["9", "121", "484"]);
//! # Ok::<(), fairsquare::Fault>(())
//! ```

mod bound;
mod case;
mod explain;
mod fast;
mod list;
mod methods;
mod read;
mod solver;
#[cfg(feature = "testdata")]
mod testdata;

pub use case::Range;
pub use explain::{Explanation, explain};
pub use gcj_io::{Fault, OutOfReach};
pub use list::{FairSquare, numbers};
pub use methods::Method;
pub use methods::rank::solve;
pub use num_bigint::BigUint;
pub use solver::Solver;
#[cfg(feature = "testdata")]
#[doc(hidden)]
pub use testdata::any_problem;
