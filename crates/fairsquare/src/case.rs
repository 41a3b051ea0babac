//! A range of numbers.

use std::fmt;
use std::str::FromStr;

use gcj_io::Fault;
use num_bigint::BigUint;

use crate::Solver;
use crate::bound::{Bound, to_number};

/// The numbers from A to B, both included, where 1 ≤ A ≤ B ≤ 10^1,000,000. Displays as `A B`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    pub(crate) low: Bound,
    pub(crate) high: Bound,
}

impl Range {
    /// A range from numbers. Converting them to decimal takes more than linear time.
    ///
    /// # Errors
    /// Unless 1 ≤ `low` ≤ `high` ≤ 10^1,000,000.
    pub fn new(low: &BigUint, high: &BigUint) -> Result<Self, Fault> {
        Self::from_bounds(Bound::from_number(low)?, Bound::from_number(high)?)
    }

    /// A range from decimal digits, or powers such as `10^100` or `1e100`, in linear time.
    ///
    /// # Errors
    /// If a bound is not a number, or as for [`Range::new`].
    pub fn from_text(low: &str, high: &str) -> Result<Self, Fault> {
        Self::from_bounds(Bound::parse(low.as_bytes())?, Bound::parse(high.as_bytes())?)
    }

    pub(crate) fn from_bounds(low: Bound, high: Bound) -> Result<Self, Fault> {
        if low > high {
            return Err(Fault::expected("A <= B")
                .found("A > B")
                .hint("the smaller bound comes first"));
        }
        Ok(Self { low, high })
    }

    /// A. Converting it takes time quadratic in its digits.
    pub fn low(&self) -> BigUint {
        to_number(&self.low.digits)
    }

    /// B. Converting it takes time quadratic in its digits.
    pub fn high(&self) -> BigUint {
        to_number(&self.high.digits)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.low, self.high)
    }
}

/// Reads `A B` as the program does, without the number of cases.
///
/// ```
/// let range: fairsquare::Range = "5 10^3".parse()?;
/// assert_eq!(range.to_string(), "5 1000");
/// # Ok::<(), fairsquare::Fault>(())
/// ```
impl FromStr for Range {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        gcj_io::parse_case::<Solver>(text)
    }
}
