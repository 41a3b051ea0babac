//! `lastkey`: always open the smallest safe chest, and search only when a last key is spent.
//!
//! The words are those of docs/treasure.md, which has the proofs. Each key inside an unopened chest
//! is an *arrow* from the chest's lock to the key's type. A type is *held* if a key of it is in
//! hand. A chest is *safe* if we hold its key, and all the others can still be opened after it.
//!
//! In a possible case, a move can go wrong only by spending the last key in hand of a type t that
//! has another chest (claim 1). It is then safe exactly when t can be reached again: along arrows
//! from another held type, or from a key in the chest. [`search`] finds that out. Some chest of t
//! always is safe (claim 2): another key of t exists, and the way to it can be kept open.
//!
//! Each held type that has a chest has one *candidate*: its smallest chest that is not known to be
//! unsafe. We take the smallest candidate, and either open it or replace it by its type's smallest
//! safe chest. Here is a case with one key of type 1 in hand, and its run:
//!
//! ```text
//! chest       1       2       3       4
//! lock        1       1       2       3
//! key inside  3       2       1       none
//! arrow       1 -> 3  1 -> 2  2 -> 1
//!
//! candidate  what happens
//!     1      takes the last key 1, and no arrow leads back from 3: replace it by chest 2
//!     2      type 1 has a safe chest, and only this one is left to try: open
//!     3      the only chest of type 2: open
//!     1      now the only chest of type 1: open
//!     4      the only chest of type 3: open
//! ```
//!
//! An impossible case needs no test of its own: only real moves are made, so it gets stuck.
//!
//! Tested against trying every order, on every small case and on random larger ones.

mod lists;
mod search;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::lists::{END, Lists};
use self::search::Graph;
use crate::{ChestNumber, KeyType, Trove};

/// A chest's place in the input, from 0.
type ChestIndex = u32;

/// The lexicographically smallest order that opens every chest, if there is one.
/// Takes O(N·(N + keys)) time at worst, and O(N + keys) memory.
///
/// ```
/// use treasure::Trove;
///
/// // One key of type 7 is in hand. Chest 1 is empty, and chest 2 gives that key back.
/// let trove: Trove = "1 2\n7\n7 0\n7 1 7".parse()?;
/// assert_eq!(treasure::solve(&trove), Some(vec![2, 1]));
/// # Ok::<(), treasure::Fault>(())
/// ```
pub fn solve(trove: &Trove) -> Option<Vec<ChestNumber>> {
    // Arrays are indexed by key type, so large types are renumbered.
    let trove = trove.with_small_types();
    let mut hunt = Hunt::new(&trove);
    let mut order = Vec::with_capacity(trove.locks.len());
    while let Some(Reverse(candidate)) = hunt.candidates.pop() {
        let safe_chest = hunt.smallest_safe_chest(candidate);
        if safe_chest == candidate {
            hunt.open(candidate);
            order.push(candidate + 1);
        } else {
            // Another type's candidate may be smaller, so this one waits for its turn.
            hunt.candidates.push(Reverse(safe_chest));
        }
    }
    if order.len() == trove.locks.len() { Some(order) } else { None }
}

/// What is in hand, and what is still shut.
struct Hunt<'a> {
    trove: &'a Trove,
    /// How many keys of each type are in hand.
    held: Vec<u32>,
    /// The unopened chests of each type, smallest first.
    unopened: Lists,
    /// `Reverse` makes the heap give the smallest first.
    candidates: BinaryHeap<Reverse<ChestIndex>>,
    graph: Graph,
}

impl<'a> Hunt<'a> {
    fn new(trove: &'a Trove) -> Self {
        let type_limit = trove.type_limit();
        let chests: Vec<ChestIndex> = (0..trove.locks.len() as ChestIndex).collect();
        let mut hunt = Self {
            trove,
            held: vec![0; type_limit],
            unopened: Lists::new(type_limit, &trove.locks, &chests),
            candidates: BinaryHeap::with_capacity(type_limit),
            graph: Graph::new(trove, type_limit),
        };
        for &key in trove.hand() {
            hunt.pick_up(key);
        }
        hunt
    }

    /// The smallest safe chest of `candidate`'s type, if the case is possible.
    fn smallest_safe_chest(&mut self, candidate: ChestIndex) -> ChestIndex {
        let lock = self.trove.locks[candidate as usize];
        // A node of the type's list: `value` is the chest, and `next` leads to the next larger one.
        let mut chest = self.unopened.node(self.unopened.first(lock));
        let has_spare_key = self.held[lock as usize] > 1;
        let is_only_chest = chest.next == END;
        // Only a search makes a candidate of a chest that is not its type's smallest. Its finding
        // still holds: the chests opened since were of types with no path to this one.
        let was_found_safe = chest.value != candidate;
        if has_spare_key || is_only_chest || was_found_safe {
            return candidate;
        }

        // With no other candidate, no other held type has a chest, so none has an arrow.
        let held = if self.candidates.is_empty() { None } else { Some(&self.held[..]) };
        let mut search = self.graph.search_for(lock);
        // Some chest of this type is safe (claim 2), so the last needs no test.
        while chest.next != END {
            let keys_inside = self.trove.chest(chest.value as usize).keys;
            if search.reaches_target(keys_inside, held) {
                break;
            }
            chest = self.unopened.node(chest.next);
        }
        chest.value
    }

    fn open(&mut self, index: ChestIndex) {
        let index = index as usize;
        let chest = self.trove.chest(index);
        self.unopened.remove(index);
        self.graph.remove_arrows(self.trove, index);
        self.held[chest.lock as usize] -= 1;
        // The type has lost its candidate, and needs another if it is still held.
        if self.held[chest.lock as usize] > 0 {
            self.add_candidate(chest.lock);
        }
        for &key in chest.keys {
            self.pick_up(key);
        }
    }

    fn pick_up(&mut self, key: KeyType) {
        self.held[key as usize] += 1;
        // A type that was held before has its candidate already.
        if self.held[key as usize] == 1 {
            self.add_candidate(key);
        }
    }

    /// Makes the smallest unopened chest of this type, if there is one, its candidate.
    fn add_candidate(&mut self, lock: KeyType) {
        let smallest = self.unopened.first(lock);
        if smallest != END {
            self.candidates.push(Reverse(self.unopened.node(smallest).value));
        }
    }
}
