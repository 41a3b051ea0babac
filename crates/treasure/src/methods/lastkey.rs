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

use crate::groups::Groups;
use crate::{ChestNumber, KeyType, Trove};

/// A chest's place in the input, from 0.
type ChestIndex = u32;

/// The lexicographically smallest order that opens every chest, if there is one.
/// Takes O(N·(N + keys)) time at worst, and O(N + keys) memory.
pub fn solve(trove: &Trove) -> Option<Vec<ChestNumber>> {
    let trove = trove.with_small_types();
    let mut hunt = Hunt::new(&trove);
    let mut order = Vec::with_capacity(trove.locks.len());
    while let Some(Reverse(chest)) = hunt.candidates.pop() {
        let lock = trove.locks[chest as usize];
        let state = &mut hunt.types[lock as usize];
        if state.held == 1 && state.unopened > 1 && !state.is_settled {
            state.is_settled = true;
            let safe_chest = hunt.smallest_safe_chest(chest)?;
            if safe_chest != chest {
                hunt.candidates.push(Reverse(safe_chest));
                continue;
            }
        }
        hunt.open(chest);
        order.push(chest + 1);
    }
    (order.len() == trove.locks.len()).then_some(order)
}

#[derive(Clone, Default)]
struct TypeState {
    held: u32,
    unopened: u32,
    /// How many of this type's smallest chests are known to be open.
    skipped: u32,
    /// The latest search that came here.
    seen_by: u32,
    /// Whether this type's candidate is known to be safe.
    is_settled: bool,
}

struct Hunt<'a> {
    trove: &'a Trove,
    types: Vec<TypeState>,
    is_open: Vec<bool>,
    locked_by: Groups<ChestIndex>,
    /// The chests that hold a key of each type.
    suppliers: Groups<ChestIndex>,
    /// One chest of each held type: its smallest that is not known to be unsafe.
    candidates: BinaryHeap<Reverse<ChestIndex>>,
    searches: u32,
    queue: Vec<KeyType>,
}

impl<'a> Hunt<'a> {
    fn new(trove: &'a Trove) -> Self {
        let type_limit = trove.type_limit();
        let keys_inside = &trove.keys[trove.hand().len()..];
        let holders = trove
            .chests()
            .zip(0..)
            .flat_map(|(chest, index)| chest.keys.iter().map(move |_| index));
        let mut hunt = Self {
            trove,
            types: vec![TypeState::default(); type_limit],
            is_open: vec![false; trove.locks.len()],
            locked_by: Groups::new(type_limit, &trove.locks, 0..),
            suppliers: Groups::new(type_limit, keys_inside, holders),
            candidates: BinaryHeap::with_capacity(type_limit),
            searches: 0,
            queue: Vec::with_capacity(type_limit),
        };
        trove.locks.iter().for_each(|&lock| hunt.types[lock as usize].unopened += 1);
        trove.hand().iter().for_each(|&key| hunt.take(key));
        hunt
    }

    fn open(&mut self, index: ChestIndex) {
        let chest = self.trove.chest(index as usize);
        self.is_open[index as usize] = true;
        let state = &mut self.types[chest.lock as usize];
        state.held -= 1;
        state.unopened -= 1;
        state.is_settled = false;
        if state.held > 0 {
            self.nominate(chest.lock);
        }
        chest.keys.iter().for_each(|&key| self.take(key));
    }

    fn take(&mut self, key: KeyType) {
        self.types[key as usize].held += 1;
        if self.types[key as usize].held == 1 {
            self.nominate(key);
        }
    }

    /// Makes the smallest unopened chest of a type a candidate.
    fn nominate(&mut self, lock: KeyType) {
        let (state, chests) = (&mut self.types[lock as usize], self.locked_by.of(lock));
        if state.unopened > 0 {
            while self.is_open[chests[state.skipped as usize] as usize] {
                state.skipped += 1;
            }
            self.candidates.push(Reverse(chests[state.skipped as usize]));
        }
    }

    /// The smallest chest on which the last key of `smallest`'s type can be spent.
    fn smallest_safe_chest(&mut self, smallest: ChestIndex) -> Option<ChestIndex> {
        let last_key = self.trove.locks[smallest as usize];
        self.searches += 1;
        self.queue.clear();
        self.queue.push(last_key);
        let mut leading_back: Option<ChestIndex> = None;
        let mut next = 0;
        while let Some(&wanted) = self.queue.get(next) {
            next += 1;
            for &supplier in self.suppliers.of(wanted) {
                if self.is_open[supplier as usize] {
                    continue;
                }
                let lock = self.trove.locks[supplier as usize];
                let state = &mut self.types[lock as usize];
                if lock == last_key && supplier != smallest {
                    leading_back = Some(leading_back.map_or(supplier, |best| best.min(supplier)));
                } else if state.held > 0 {
                    return Some(smallest);
                } else if state.seen_by != self.searches {
                    state.seen_by = self.searches;
                    self.queue.push(lock);
                }
            }
        }
        leading_back
    }
}
