//! The ways to solve the problem, one to a file.

mod bfs;
mod dfs;
mod greedy;
pub(crate) mod lastkey;
mod reverse;
mod visited;

use gcj_io::{MethodInfo, OutOfReach};

use crate::{ChestNumber, Trove};

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Searches only before spending the last key of a type. See [`solve`](crate::solve).
    #[default]
    LastKey,
    /// Searches depth first, visiting no set of open chests twice. Reaches 20 chests, and more with luck.
    Dfs,
    /// Tests each move by searching back from the finished state. Reaches 20 chests, and more with luck.
    Reverse,
    /// Tests each move by a breadth-first search. O(N²·(N + keys)); reaches 2,000 chests and 4,000 keys.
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
        "depth first over sets of open chests; O(N 2^N); 20 chests, or up to 200 within 2^20 states",
    ),
    MethodInfo::new(
        Method::Reverse,
        "reverse",
        "tests each move by searching back from the end; O(N^2 2^N); 20 chests, or up to 200 within 2^20 states",
    ),
    MethodInfo::new(
        Method::Bfs,
        "bfs",
        "tests each move by reachability; O(N^2 (N+keys)); up to 2000 chests and 4000 keys",
    ),
];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// # Errors
    /// If the trove is beyond this method's reach.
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
        match self {
            Self::Dfs => dfs::search(trove).ok(),
            Self::Reverse => reverse::search(trove).ok(),
            Self::LastKey | Self::Bfs => None,
        }
        .map(|found| found.states)
    }
}
