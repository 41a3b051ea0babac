//! `bfs`: count the keys once, then test each move by a breadth-first search.
//!
//! The hunt can finish exactly when each type has as many keys as locks, and every lock's type is
//! reachable from the keys in hand. A move uses up one key and one lock of the same type, so the
//! first condition never changes. docs/treasure.md has the proof.
//!
//! Tested as `lastkey` is.

use const_format::formatcp;
use gcj_io::OutOfReach;

use crate::conditions::{chests_by_lock, short_of_keys, unreachable_chests};
use crate::greedy::smallest_order;
use crate::{ChestNumber, Trove};

/// The slowest cases of this size take several seconds.
const MAX_CHESTS: usize = 2_000;
const MAX_KEYS: usize = 4_000;
pub(super) const REACH: &str = formatcp!("{MAX_CHESTS} chests and {MAX_KEYS} keys");

pub(super) fn solve(trove: &Trove) -> Result<Option<Vec<ChestNumber>>, OutOfReach> {
    if trove.locks.len() > MAX_CHESTS || trove.keys.len() > MAX_KEYS {
        return Err(OutOfReach::new(REACH));
    }
    let trove = trove.with_small_types();
    if short_of_keys(&trove).is_some() {
        return Ok(None);
    }
    let by_lock = chests_by_lock(&trove);
    smallest_order(&trove, |state| Ok(unreachable_chests(state, &by_lock).next().is_none()))
}
