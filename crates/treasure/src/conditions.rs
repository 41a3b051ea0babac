//! The two conditions under which every chest can be opened.

use crate::state::State;
use crate::{KeyType, Trove};

/// A chest whose type has fewer keys than locks, counting every key wherever it lies.
pub(crate) fn short_of_keys(trove: &Trove) -> Option<usize> {
    let left_over = State::finished(trove).held;
    trove.locks.iter().position(|&lock| left_over[lock as usize] < 0)
}

/// The chests of each type.
pub(crate) fn chests_by_lock(trove: &Trove) -> Vec<Vec<usize>> {
    let mut by_lock = vec![Vec::new(); trove.type_limit()];
    trove.locks.iter().enumerate().for_each(|(chest, &lock)| by_lock[lock as usize].push(chest));
    by_lock
}

/// The unopened chests that would stay shut even if keys were never used up.
pub(crate) fn unreachable_chests(
    state: &State,
    by_lock: &[Vec<usize>],
) -> impl Iterator<Item = usize> {
    let mut is_reached: Vec<bool> = state.held.iter().map(|&count| count > 0).collect();
    let mut queue: Vec<KeyType> =
        (0..).zip(&is_reached).filter(|&(_, &is_held)| is_held).map(|(key, _)| key).collect();
    let mut next = 0;
    while let Some(&lock) = queue.get(next) {
        next += 1;
        for &chest in by_lock[lock as usize].iter().filter(|&&chest| !state.is_open[chest]) {
            for &key in state.trove.chest(chest).keys {
                if !std::mem::replace(&mut is_reached[key as usize], true) {
                    queue.push(key);
                }
            }
        }
    }
    (0..state.is_open.len()).filter(move |&chest| {
        !state.is_open[chest] && !is_reached[state.trove.locks[chest] as usize]
    })
}
