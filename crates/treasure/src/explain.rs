//! The reason for an answer.

use gcj_io::internal::{counted, first_few};

use crate::conditions::{chests_by_lock, short_of_keys, unreachable_chests};
use crate::state::State;
use crate::{ChestNumber, KeyType, Trove};

/// A longer order is shown only in part.
const MAX_SHOWN_STEPS: usize = 20;
const MAX_LISTED: usize = 10;

/// Why an order is the smallest, or why there is none.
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
    /// Another with the same lock, which could then never be opened.
    pub stranded: ChestNumber,
}

/// The reason for [`solve`](crate::solve)'s answer, at the same cost at worst.
pub fn explain(trove: &Trove) -> Explanation {
    let small = trove.with_small_types();
    let (mut state, by_lock) = (State::new(&small), chests_by_lock(&small));
    let number = |chest: usize| chest as ChestNumber + 1;
    if let Some(chest) = short_of_keys(&small) {
        let key_type = trove.locks[chest];
        let count = |types: &[KeyType]| types.iter().filter(|&&other| other == key_type).count();
        return Explanation::Short {
            key_type,
            keys: count(&trove.keys),
            locks: count(&trove.locks),
        };
    }
    let Some(order) = crate::solve(&small) else {
        let sealed: Vec<ChestNumber> = unreachable_chests(&state, &by_lock).map(number).collect();
        return Explanation::Unreachable { key_type: trove.locks[sealed[0] as usize - 1], sealed };
    };
    let step = |chest: ChestNumber| {
        let index = chest as usize - 1;
        let wait = (0..index).find(|&smaller| state.can_open(smaller)).and_then(|waiting| {
            let same_lock = &by_lock[small.locks[waiting] as usize];
            let &stranded =
                same_lock.iter().rfind(|&&other| other != waiting && !state.is_open[other])?;
            Some(Wait { chest: number(waiting), stranded: number(stranded) })
        });
        state.open(index);
        Step { chest, spent: trove.locks[index], gained: trove.chest(index).keys.to_vec(), wait }
    };
    Explanation::Order(order.into_iter().map(step).collect())
}

pub(crate) fn describe(trove: &Trove) -> String {
    match explain(trove) {
        Explanation::Order(steps) => describe_order(trove, &steps),
        Explanation::Short { key_type, keys, locks } => {
            format!(
                "Type {key_type} has {}, but {} in all.",
                counted(locks, "lock"),
                counted(keys, "key")
            )
        }
        Explanation::Unreachable { key_type, sealed } => match sealed[..] {
            [chest] => format!(
                "No key of type {key_type} can be reached: chest {chest} needs one, and holds them all."
            ),
            _ => format!(
                "No key of type {key_type} can be reached.\nEvery key that fits one of the chests {} lies inside one of them.",
                first_few(sealed, MAX_LISTED)
            ),
        },
    }
}

fn describe_order(trove: &Trove, steps: &[Step]) -> String {
    let keys = |keys: &[KeyType]| match keys {
        [] => "nothing".to_owned(),
        [key] => format!("key {key}"),
        _ => format!("keys {}", first_few(keys, MAX_LISTED)),
    };
    // Of a long order: its ends, and the first steps at which something had to wait.
    let waits: Vec<usize> =
        (0..steps.len()).filter(|&index| steps[index].wait.is_some()).take(4).collect();
    let is_shown = |index| {
        steps.len() <= MAX_SHOWN_STEPS
            || index < 5
            || index + 2 >= steps.len()
            || waits.contains(&index)
    };

    let mut text = format!("Start with {}.\n", keys(trove.hand()));
    let mut next = 0;
    for (index, step) in steps.iter().enumerate().filter(|&(index, _)| is_shown(index)) {
        if index > next {
            text += &format!("... {} ...\n", counted(index - next, "more step"));
        }
        next = index + 1;
        text += &format!(
            "{next}. Open chest {}: spend key {}, gain {}.\n",
            step.chest,
            step.spent,
            keys(&step.gained)
        );
        if let Some(Wait { chest, stranded }) = step.wait {
            let lock = trove.locks[chest as usize - 1];
            text += &format!(
                "   Chest {chest} must wait: after it no key {lock} could be reached, and chest {stranded} needs one.\n"
            );
        }
    }
    text
}
