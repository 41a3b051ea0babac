//! The memory and the budget of the two searches over sets of open chests.

use std::collections::HashSet;

use const_format::formatcp;
use gcj_io::OutOfReach;

use crate::case::CONTEST_CHESTS;
use crate::{ChestNumber, Trove};

/// Up to here a search may run to its end. With more chests, it may visit as many states as
/// this many chests have.
const ALWAYS_REACHED_CHESTS: usize = 20;
const MAX_STATES: usize = 1 << ALWAYS_REACHED_CHESTS;
pub(crate) const REACH: &str = formatcp!(
    "{ALWAYS_REACHED_CHESTS} chests, or up to {CONTEST_CHESTS} within 2^{ALWAYS_REACHED_CHESTS} states"
);

const WORD_BITS: usize = u64::BITS as usize;

/// One bit per chest.
pub(crate) type ChestSet = [u64; (CONTEST_CHESTS as usize).div_ceil(WORD_BITS)];

/// A search's answer, and how many states it visited.
pub(crate) struct Found {
    pub order: Option<Vec<ChestNumber>>,
    pub states: usize,
}

pub(crate) struct Visited {
    sets: HashSet<ChestSet>,
    /// Including those forgotten.
    pub count: usize,
    budget: usize,
}

impl Visited {
    /// Refusing more chests than the contest's also bounds the depth of the searches' recursion.
    pub fn new(trove: &Trove) -> Result<Self, OutOfReach> {
        let chests = trove.locks.len();
        if chests > CONTEST_CHESTS as usize {
            return Err(OutOfReach::new(REACH));
        }
        let budget = if chests <= ALWAYS_REACHED_CHESTS { usize::MAX } else { MAX_STATES };
        Ok(Self { sets: HashSet::new(), count: 0, budget })
    }

    /// Records a set, and tells whether it is new.
    pub fn insert(&mut self, set: ChestSet) -> Result<bool, OutOfReach> {
        let is_new = self.sets.insert(set);
        if is_new {
            self.count += 1;
        }
        if self.count > self.budget { Err(OutOfReach::new(REACH)) } else { Ok(is_new) }
    }

    pub fn forget(&mut self) {
        self.sets.clear();
    }
}

/// `set` with one more chest.
pub(crate) fn with(mut set: ChestSet, chest: usize) -> ChestSet {
    set[chest / WORD_BITS] |= 1 << (chest % WORD_BITS);
    set
}
