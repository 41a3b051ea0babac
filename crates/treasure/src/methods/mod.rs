//! The ways to solve the problem, one to a file or folder.

mod bfs;
mod dfs;
pub(crate) mod lastkey;
mod reverse;

use const_format::formatcp;
use gcj_io::OutOfReach;

use crate::{ChestNumber, Trove, visited};

gcj_io::methods! {
    /// Searches only before spending the last key of a type. See [`solve`](crate::solve).
    LastKey {
        name: "lastkey",
        summary: "greedy, searching only when a last key is spent",
        complexity: "O(N(N+keys))",
        quick_size: 4_000,
    }
    /// Searches depth first, visiting no set of open chests twice. Takes exponential time.
    Dfs {
        name: "dfs",
        summary: formatcp!("depth first over sets of open chests; {}", visited::REACH),
        complexity: "O(N 2^N)",
        quick_size: 20,
    }
    /// Tests each move by searching back from the finished state. Takes exponential time.
    Reverse {
        name: "reverse",
        summary: formatcp!("tests each move by searching back from the end; {}", visited::REACH),
        complexity: "O(N^2 2^N)",
        quick_size: 20,
    }
    /// Tests each move by a breadth-first search.
    Bfs {
        name: "bfs",
        summary: formatcp!("tests each move by reachability; up to {}", bfs::REACH),
        complexity: "O(N^2 (N+keys))",
        quick_size: 1_000,
    }
}

gcj_io::assert_default_method!(lastkey, crate::solve);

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
            _ => return None,
        };
        Some(found.states)
    }
}
