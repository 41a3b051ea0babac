//! The ways to solve the problem, one to a file or folder.

mod bfs;
mod dfs;
pub(crate) mod lastkey;
mod reverse;

use const_format::formatcp;
use gcj_io::{MethodInfo, OutOfReach};

use crate::{ChestNumber, Trove, visited};

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Searches only before spending the last key of a type. See [`solve`](crate::solve).
    #[default]
    LastKey,
    /// Searches depth first, visiting no set of open chests twice. Takes exponential time.
    Dfs,
    /// Tests each move by searching back from the finished state. Takes exponential time.
    Reverse,
    /// Tests each move by a breadth-first search. O(N²·(N + keys)).
    Bfs,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[
    MethodInfo::new(
        Method::LastKey,
        "lastkey",
        "greedy, searching only when a last key is spent; O(N(N+keys))",
    ),
    MethodInfo::new(
        Method::Dfs,
        "dfs",
        formatcp!("depth first over sets of open chests; O(N 2^N); {}", visited::REACH),
    ),
    MethodInfo::new(
        Method::Reverse,
        "reverse",
        formatcp!("tests each move by searching back from the end; O(N^2 2^N); {}", visited::REACH),
    ),
    MethodInfo::new(
        Method::Bfs,
        "bfs",
        formatcp!("tests each move by reachability; O(N^2 (N+keys)); up to {}", bfs::REACH),
    ),
];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// ```
    /// use treasure::{Method, Trove};
    ///
    /// // One key of type 7 is in hand. Chest 1 is empty, and chest 2 gives that key back.
    /// let trove: Trove = "1 2\n7\n7 0\n7 1 7".parse()?;
    /// assert_eq!(Method::Dfs.solve(&trove), Ok(Some(vec![2, 1])));
    /// # Ok::<(), treasure::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If the trove is beyond this method's reach, which the error states.
    pub fn solve(self, trove: &Trove) -> Result<Option<Vec<ChestNumber>>, OutOfReach> {
        match self {
            Self::LastKey => Ok(lastkey::solve(trove)),
            Self::Dfs => dfs::search(trove).map(|found| found.order),
            Self::Reverse => reverse::search(trove).map(|found| found.order),
            Self::Bfs => bfs::solve(trove),
        }
    }

    /// How many sets of open chests a searching method visits, if it finishes within its budget.
    #[doc(hidden)]
    pub fn states_visited(self, trove: &Trove) -> Option<usize> {
        let found = match self {
            Self::Dfs => dfs::search(trove).ok()?,
            Self::Reverse => reverse::search(trove).ok()?,
            Self::LastKey | Self::Bfs => return None,
        };
        Some(found.states)
    }
}
