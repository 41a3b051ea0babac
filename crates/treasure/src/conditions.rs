//! The two conditions under which every chest can be opened.

use std::collections::VecDeque;

use crate::Trove;
use crate::state::State;

/// A chest whose type has fewer keys than locks, counting every key wherever it lies.
pub(crate) fn short_of_keys(trove: &Trove) -> Option<usize> {
    let left_over = State::finished(trove).held;
    trove.locks.iter().position(|&lock| left_over[lock as usize] < 0)
}

/// The chests of each type.
pub(crate) fn chests_by_lock(trove: &Trove) -> Vec<Vec<usize>> {
    let mut by_lock = vec![Vec::new(); trove.type_limit()];
    for (chest, &lock) in trove.locks.iter().enumerate() {
        by_lock[lock as usize].push(chest);
    }
    by_lock
}

/// The unopened chests that would stay shut even if keys were never used up.
pub(crate) fn unreachable_chests(
    state: &State,
    by_lock: &[Vec<usize>],
) -> impl Iterator<Item = usize> {
    let is_reachable = reachable_types(state, by_lock);
    (0..state.is_open.len()).filter(move |&chest| {
        !state.is_open[chest] && !is_reachable[state.trove.locks[chest] as usize]
    })
}

/// For each type, whether it is held or a path leads to it from a held type.
fn reachable_types(state: &State, by_lock: &[Vec<usize>]) -> Vec<bool> {
    let mut is_reachable = vec![false; state.held.len()];
    let mut queue = VecDeque::new();
    for (key, &count) in state.held.iter().enumerate() {
        if count > 0 {
            is_reachable[key] = true;
            queue.push_back(key);
        }
    }
    while let Some(lock) = queue.pop_front() {
        for &chest in &by_lock[lock] {
            if state.is_open[chest] {
                continue;
            }
            for &key in state.trove.chest(chest).keys {
                if !is_reachable[key as usize] {
                    is_reachable[key as usize] = true;
                    queue.push_back(key as usize);
                }
            }
        }
    }
    is_reachable
}
