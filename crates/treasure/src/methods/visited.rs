//! The memory and the budget of the two searches over sets of open chests.

use std::collections::HashSet;

use gcj_io::OutOfReach;

use crate::case::CONTEST_CHESTS;
use crate::{ChestNumber, Trove};

/// Up to here a search may run to its end, which is never far.
const ALWAYS_REACHED_CHESTS: usize = 20;
const MAX_STATES: usize = 1 << ALWAYS_REACHED_CHESTS;

/// One bit per chest.
pub(super) type ChestSet = [u64; (CONTEST_CHESTS as usize).div_ceil(64)];

pub(super) struct Found {
    pub order: Option<Vec<ChestNumber>>,
    pub states: usize,
}

pub(super) struct Visited {
    sets: HashSet<ChestSet>,
    /// Including those forgotten.
    pub count: usize,
    budget: usize,
}

impl Visited {
    /// Refusing more chests than the contest's also bounds the depth of the searches' recursion.
    pub fn new(trove: &Trove) -> Result<Self, OutOfReach> {
        let budget = match trove.locks.len() {
            ..=ALWAYS_REACHED_CHESTS => usize::MAX,
            chests if chests <= CONTEST_CHESTS as usize => MAX_STATES,
            _ => return Err(out_of_reach()),
        };
        Ok(Self { sets: HashSet::new(), count: 0, budget })
    }

    /// Records a set, and tells whether it is new.
    pub fn insert(&mut self, set: ChestSet) -> Result<bool, OutOfReach> {
        let is_new = self.sets.insert(set);
        self.count += usize::from(is_new);
        if self.count > self.budget { Err(out_of_reach()) } else { Ok(is_new) }
    }

    pub fn forget(&mut self) {
        self.sets.clear();
    }
}

/// `set` with one more chest.
pub(super) fn with(mut set: ChestSet, chest: usize) -> ChestSet {
    set[chest / 64] |= 1 << (chest % 64);
    set
}

fn out_of_reach() -> OutOfReach {
    OutOfReach::new(format_args!(
        "{ALWAYS_REACHED_CHESTS} chests, or up to {CONTEST_CHESTS} within {MAX_STATES} states"
    ))
}
