//! Searches that prune by reachability, after a count of keys that is wrong.
//!
//! Their answers are right, because the search finds any shortage in the end. With a right count
//! they would never take a move back, so only a case that slips past the count makes them slow.

use std::collections::HashSet;

use super::greedy::order_text;
use crate::conditions::{chests_by_lock, unreachable_chests};
use crate::state::State;
use crate::{KeyType, Trove};

/// Whether a solver believes that there are enough keys.
type Count = fn(&Trove) -> bool;

pub(super) fn in_total(trove: &Trove) -> bool {
    trove.keys.len() >= trove.locks.len()
}

pub(super) fn from_type_2(trove: &Trove) -> bool {
    by_type(trove, |key| key >= 2)
}

pub(super) fn below_type_200(trove: &Trove) -> bool {
    by_type(trove, |key| key < 200)
}

/// Takes the number of chests for the number of types.
pub(super) fn up_to_type_n(trove: &Trove) -> bool {
    by_type(trove, |key| key as usize <= trove.locks.len())
}

pub(super) fn types_in_hand(trove: &Trove) -> bool {
    by_type(trove, |key| trove.hand().contains(&key))
}

pub(super) fn types_in_chests(trove: &Trove) -> bool {
    by_type(trove, |key| trove.chests().any(|chest| chest.keys.contains(&key)))
}

/// Overwrites its verdict at each chest, so only the last one's type counts.
pub(super) fn last_lock(trove: &Trove) -> bool {
    by_type(trove, |key| trove.locks.last() == Some(&key))
}

/// Whether there are enough keys in total, and of each type that `is_counted`.
fn by_type(trove: &Trove, is_counted: impl Fn(KeyType) -> bool) -> bool {
    let left_over = State::finished(trove).held;
    let is_short = |&lock: &KeyType| left_over[lock as usize] < 0 && is_counted(lock);
    in_total(trove) && !trove.locks.iter().any(is_short)
}

pub(super) fn search_after(count: Count, trove: &Trove) -> String {
    let mut search = Search::new(trove, usize::MAX);
    let is_found = count(trove) && search.extend();
    order_text(is_found.then_some(search.order))
}

struct Search<'a> {
    state: State<'a>,
    by_lock: Vec<Vec<usize>>,
    /// Each says which chests are open.
    dead_ends: HashSet<Vec<bool>>,
    /// A step is the first visit to a set of open chests.
    steps_left: usize,
    order: Vec<u32>,
}

impl<'a> Search<'a> {
    fn new(trove: &'a Trove, steps_left: usize) -> Self {
        let (state, by_lock) = (State::new(trove), chests_by_lock(trove));
        Self { state, by_lock, dead_ends: HashSet::new(), steps_left, order: Vec::new() }
    }

    /// Whether the order so far can be finished. If it can, it is.
    fn extend(&mut self) -> bool {
        let chests = self.state.is_open.len();
        if self.order.len() == chests {
            return true;
        }
        if self.steps_left == 0 || self.dead_ends.contains(&self.state.is_open) {
            return false;
        }
        self.steps_left -= 1;
        if unreachable_chests(&self.state, &self.by_lock).next().is_none() {
            for chest in 0..chests {
                if self.state.can_open(chest) {
                    self.state.open(chest);
                    self.order.push(chest as u32 + 1);
                    if self.extend() {
                        return true;
                    }
                    self.order.pop();
                    self.state.close(chest);
                }
            }
        }
        self.dead_ends.insert(self.state.is_open.clone());
        false
    }
}

#[cfg(test)]
mod tests {
    use gcj_testkit::testdata::any;
    use gcj_testkit::testdata::checks::{MANY_SEEDS, core_input};

    use super::*;
    use crate::Solver;

    const WRONG_COUNTS: [Count; 7] = [
        in_total,
        from_type_2,
        below_type_200,
        up_to_type_n,
        types_in_hand,
        types_in_chests,
        last_lock,
    ];
    /// A search that takes no move back tries at most 200 + 199 + … + 1 chests, after the start.
    const MAX_HONEST_STEPS: usize = 1 + 200 * 201 / 2;

    /// The cases of a core file that is the same for twenty seeds.
    fn cases(set: usize, name: &str) -> Vec<Trove> {
        let input = core_input(any::<Solver>(), set, name, 0);
        for seed in MANY_SEEDS {
            assert_eq!(core_input(any::<Solver>(), set, name, seed), input);
        }
        gcj_io::read_cases::<Solver>(input.as_bytes(), true).unwrap()
    }

    fn steps(trove: &Trove, max_steps: usize) -> usize {
        let mut search = Search::new(trove, max_steps);
        search.extend();
        max_steps - search.steps_left
    }

    #[test]
    fn the_searches_are_only_slow() {
        for trove in cases(1, "tiny") {
            for count in WRONG_COUNTS {
                assert_eq!(search_after(count, &trove), order_text(crate::solve(&trove)));
            }
        }
    }

    #[test]
    fn in_both_sets_a_shortage_slips_past_each_wrong_count_and_none_past_the_right_one() {
        for set in [1, 2] {
            let troves = cases(set, "shortages");
            assert!(!troves.iter().any(|trove| by_type(trove, |_| true)));
            for (index, count) in WRONG_COUNTS.into_iter().enumerate() {
                assert!(troves.iter().any(count), "count {index} in set {set}");
            }
        }
    }

    #[test]
    fn in_set_2_each_wrong_count_leads_to_a_long_search() {
        const TOO_MANY: usize = MAX_HONEST_STEPS + 1;
        let troves = cases(2, "shortages");
        // The search does not depend on the count, so a case that fools several is searched once.
        let mut traps = HashSet::new();
        for count in WRONG_COUNTS {
            traps.insert(troves.iter().find(|trove| count(trove)).unwrap());
        }
        for trove in traps {
            assert_eq!(steps(trove, TOO_MANY), TOO_MANY, "{trove}");
        }
    }

    #[test]
    fn in_set_1_the_search_visits_thousands_of_sets_but_a_memory_saves_it() {
        // Of the twelve chests of the short type, any set but the whole can be opened. There are
        // at most two other chests.
        for trove in cases(1, "shortages") {
            assert!(((1 << 12) - 1..=1 << 14).contains(&steps(&trove, usize::MAX)), "{trove}");
        }
    }
}
