//! The ways to solve the problem, one to a file.

mod cellwise;
mod paint;
mod simulate;
pub(crate) mod stream;

use const_format::formatcp;
use gcj_io::OutOfReach;

use crate::Lawn;

gcj_io::methods! {
    /// Makes one pass, keeping two values per column. See [`solve`](crate::solve).
    Stream {
        name: "stream",
        summary: "one pass with two values per column",
        complexity: "O(NM)",
        quick_size: 10_000_000,
    }
    /// Mows each row and column at its maximum, and compares.
    Simulate {
        name: "simulate",
        summary: "mows each row and column at its maximum, and compares",
        complexity: "O(NM)",
        quick_size: 10_000_000,
    }
    /// Checks that each cell is highest in its row or its column. It refuses a very large lawn.
    Cellwise {
        name: "cellwise",
        summary: formatcp!("each cell must be highest in its row or column; {}", cellwise::REACH),
        complexity: "O(NM max(N,M))",
        quick_size: 100_000,
    }
    /// Marks the cells that equal their row's or column's maximum.
    Paint {
        name: "paint",
        summary: "marks the cells equal to their row's or column's maximum",
        complexity: "O(NM)",
        quick_size: 10_000_000,
    }
}

gcj_io::assert_default_method!(stream, crate::solve);

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// ```
    /// use lawnmower::{Lawn, Method};
    ///
    /// let lawn = Lawn::from_rows(&[[2, 1], [1, 1]])?;
    /// assert_eq!(Method::Simulate.solve(&lawn), Ok(true));
    /// # Ok::<(), lawnmower::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If the lawn is beyond this method's reach.
    pub fn solve(self, lawn: &Lawn) -> Result<bool, OutOfReach> {
        match self {
            Self::Stream => Ok(stream::solve(lawn)),
            Self::Simulate => Ok(simulate::solve(lawn)),
            Self::Cellwise => cellwise::solve(lawn),
            Self::Paint => Ok(paint::solve(lawn)),
        }
    }
}
