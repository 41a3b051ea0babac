//! `lastkey`: always open the smallest chest that is safe, and search only when one might not be.
//!
//! All chests can be opened exactly when each type has as many keys as locks, and every lock's
//! type is reachable from the keys in hand through unopened chests. No move changes the first
//! condition. A move can break the second only by spending the last key of a type that has another
//! unopened chest. One search backwards from that type settles it: if another held type reaches
//! it, any of its chests is safe; if not, the safe ones are those with a key that leads back, and
//! that stays so until one of them is opened. So there is at most one search per chest.
//!
//! An impossible case needs no test of its own: only real moves are made, so it gets stuck.
//!
//! Tested against trying every order, on every small case and on random larger ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::lists::{END, Lists};
use crate::search::Search;
use crate::{Chest, ChestNumber, KeyType, Trove};

/// A chest's place in the input, from 0.
type ChestIndex = u32;

/// The lexicographically smallest order that opens every chest, if there is one.
/// Takes O(N·(N + keys)) time at worst, and O(N + keys) memory.
pub fn solve(trove: &Trove) -> Option<Vec<ChestNumber>> {
    let trove = trove.with_small_types();
    let mut hunt = Hunt::new(&trove);
    let mut order = Vec::with_capacity(trove.locks.len());
    while let Some(Reverse(chest)) = hunt.candidates.pop() {
        let safe_chest = hunt.smallest_safe_chest(chest);
        if safe_chest == chest {
            hunt.open(chest);
            order.push(chest + 1);
        } else {
            hunt.candidates.push(Reverse(safe_chest));
        }
    }
    (order.len() == trove.locks.len()).then_some(order)
}

struct Hunt<'a> {
    trove: &'a Trove,
    /// How many keys of each type are in hand.
    held: Vec<u32>,
    unopened: Lists,
    /// One chest of each held type: its smallest that is not known to be unsafe.
    candidates: BinaryHeap<Reverse<ChestIndex>>,
    search: Search,
}

impl<'a> Hunt<'a> {
    fn new(trove: &'a Trove) -> Self {
        let type_limit = trove.type_limit();
        let mut hunt = Self {
            trove,
            held: vec![0; type_limit],
            unopened: Lists::new(type_limit, &trove.locks, 0..trove.locks.len() as ChestIndex),
            candidates: BinaryHeap::with_capacity(type_limit),
            search: Search::new(trove, type_limit),
        };
        trove.hand().iter().for_each(|&key| hunt.take(key));
        hunt
    }

    /// The smallest chest of `candidate`'s type that is safe to open, if the case is possible.
    fn smallest_safe_chest(&mut self, candidate: ChestIndex) -> ChestIndex {
        let lock = self.trove.locks[candidate as usize];
        let mut node = self.unopened.node(self.unopened.first(lock));
        // A candidate that is not its type's smallest chest was chosen by an earlier search.
        if self.held[lock as usize] > 1 || node.next == END || node.value != candidate {
            return candidate;
        }
        // A held type without a candidate has no chests left, so it leads nowhere.
        let held = (!self.candidates.is_empty()).then_some(&self.held[..]);
        let mut sweep = self.search.start(lock);
        // Some chest is safe, so the last needs no test.
        while node.next != END
            && !sweep.comes_back(self.trove.chest(node.value as usize).keys, held)
        {
            node = self.unopened.node(node.next);
        }
        node.value
    }

    fn open(&mut self, chest: ChestIndex) {
        let Chest { lock, keys } = self.trove.chest(chest as usize);
        self.unopened.remove(chest as usize);
        self.held[lock as usize] -= 1;
        if self.held[lock as usize] > 0 {
            self.nominate(lock);
        }
        let first_key = (self.trove.ends[chest as usize] - self.trove.ends[0]) as usize;
        for (&key, place) in keys.iter().zip(first_key..) {
            self.search.remove_key(place);
            self.take(key);
        }
    }

    fn take(&mut self, key: KeyType) {
        self.held[key as usize] += 1;
        if self.held[key as usize] == 1 {
            self.nominate(key);
        }
    }

    fn nominate(&mut self, lock: KeyType) {
        let smallest = self.unopened.first(lock);
        if smallest != END {
            self.candidates.push(Reverse(self.unopened.node(smallest).value));
        }
    }
}
