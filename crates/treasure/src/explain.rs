//! The reason for an answer.

use crate::conditions::{chests_by_lock, short_of_keys, unreachable_chests};
use crate::state::State;
use crate::{ChestNumber, KeyType, Trove};

/// Why an order is the smallest, or why there is none. Displays as a line for each step, of
/// which a long order shows only some, or as the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// The steps of the smallest order.
    Order(Vec<Step>),
    /// One type has fewer keys than locks.
    Short {
        /// That type.
        key_type: KeyType,
        /// Its keys, in hand and in chests.
        keys: usize,
        /// The chests that need one.
        locks: usize,
    },
    /// Some chests can be opened only by keys that lie inside those same chests.
    Unreachable {
        /// The lock of the first of them.
        key_type: KeyType,
        /// All of them, in increasing order.
        sealed: Vec<ChestNumber>,
    },
}

/// The opening of one chest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The chest.
    pub chest: ChestNumber,
    /// The key used up.
    pub spent: KeyType,
    /// The keys found.
    pub gained: Vec<KeyType>,
    /// The smallest chest that could have been opened, if that is not `chest`. Any others that
    /// were passed over waited for the same kind of reason.
    pub wait: Option<Wait>,
}

/// A chest that had to wait, because it would use up the last key of its type that can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wait {
    /// The chest that waited.
    pub chest: ChestNumber,
    /// The type of key that it needs.
    pub lock: KeyType,
    /// Another with the same lock, which could then never be opened.
    pub stranded: ChestNumber,
}

/// The reason for [`solve`](crate::solve)'s answer, at the same cost at worst.
///
/// ```
/// use treasure::{Explanation, Trove};
///
/// // One key of type 7 is in hand. Chest 1 is empty, and chest 2 gives that key back.
/// let trove: Trove = "1 2\n7\n7 0\n7 1 7".parse()?;
/// let Explanation::Order(steps) = treasure::explain(&trove) else { panic!("it is possible") };
/// assert_eq!(steps[0].chest, 2);
/// assert_eq!(steps[0].wait.unwrap().chest, 1);
/// assert!(treasure::explain(&trove).to_string().starts_with("1. Open chest 2: spend key 7"));
/// # Ok::<(), treasure::Fault>(())
/// ```
pub fn explain(trove: &Trove) -> Explanation {
    explain_answer(trove, crate::solve(trove).as_deref())
}

/// The reason for `order`, which must be the answer to `trove`.
pub(crate) fn explain_answer(trove: &Trove, order: Option<&[ChestNumber]>) -> Explanation {
    match order {
        Some(order) => Explanation::Order(replay(trove, order)),
        None => explain_impossible(trove),
    }
}

/// Finds which of the two conditions fails.
fn explain_impossible(trove: &Trove) -> Explanation {
    // The work is done on renumbered types, but the types reported are the input's.
    let small = trove.with_small_types();
    if let Some(chest) = short_of_keys(&small) {
        let key_type = trove.locks[chest];
        let keys = trove.keys.iter().filter(|&&key| key == key_type).count();
        let locks = trove.locks.iter().filter(|&&lock| lock == key_type).count();
        return Explanation::Short { key_type, keys, locks };
    }
    let start = State::new(&small);
    let sealed: Vec<usize> = unreachable_chests(&start, &chests_by_lock(&small)).collect();
    Explanation::Unreachable {
        key_type: trove.locks[sealed[0]],
        sealed: sealed.into_iter().map(chest_number).collect(),
    }
}

fn replay(trove: &Trove, order: &[ChestNumber]) -> Vec<Step> {
    let small = trove.with_small_types();
    let by_lock = chests_by_lock(&small);
    let mut state = State::new(&small);
    let mut steps = Vec::with_capacity(order.len());
    for &number in order {
        let index = number as usize - 1;
        let wait = find_wait(trove, &state, &by_lock, index);
        let chest = trove.chest(index);
        steps.push(Step { chest: number, spent: chest.lock, gained: chest.keys.to_vec(), wait });
        state.open(index);
    }
    steps
}

/// The smallest chest that could be opened now, if it is smaller than `chosen`. `trove` has the
/// input's own types.
fn find_wait(trove: &Trove, state: &State, by_lock: &[Vec<usize>], chosen: usize) -> Option<Wait> {
    let waiting = (0..chosen).find(|&chest| state.can_open(chest))?;
    // It was passed over, so it is unsafe: it would strand every other chest of its type.
    let same_lock = &by_lock[state.trove.locks[waiting] as usize];
    for &other in same_lock.iter().rev() {
        if other != waiting && !state.is_open[other] {
            return Some(Wait {
                chest: chest_number(waiting),
                lock: trove.locks[waiting],
                stranded: chest_number(other),
            });
        }
    }
    None
}

fn chest_number(index: usize) -> ChestNumber {
    index as ChestNumber + 1
}
