//! Treasure's families.

use gcj_testkit::testdata::{Dice, Family};

use super::draft::{Draft, Place};
use super::{Limits, MAX_KEY_TYPE};
use crate::{KeyType, Solver, Trove};

/// The highest types are kept out of random locks, for keys and chests with a part of their own.
const RESERVED_TYPES: usize = 10;
const MAX_CYCLE_LEN: usize = 5;

pub(super) const ALL: &[Family<Solver>] = &[
    Family {
        name: "ladder",
        share: 0,
        about: "for time: at every step, many small chests have to wait",
        catches: "testing every waiting chest again at every step",
        make: |_, limits| ladder(limits),
    },
    Family {
        name: "walk",
        share: 6,
        about: "a shuffled Euler walk: one key in hand, one in each chest",
        catches: "opening a chest without looking far enough ahead",
        make: walk,
    },
    Family {
        name: "backtracking",
        share: 0,
        about: "for time: a dead end behind many interchangeable chests",
        catches: "a search over sets of chests",
        make: backtracking,
    },
    Family {
        name: "exact",
        share: 3,
        about: "exactly enough keys, so that most orders fail",
        catches: "wanting a key to spare",
        make: |dice, limits| {
            let draft = exact(dice, limits.chests);
            disguise(dice, draft)
        },
    },
    Family {
        name: "useless-keys",
        share: 1,
        about: "enough keys, and more that open nothing or come too late",
        catches: "counting keys in total, not by type",
        make: useless_keys,
    },
    Family {
        name: "locked-cycle",
        share: 1,
        about: "chests that hold each other's keys, with or without a way in",
        catches: "trusting the counts alone",
        make: locked_cycle,
    },
    Family {
        name: "one-short",
        share: 1,
        about: "every lock can be reached, but one key is missing",
        catches: "never counting the keys",
        make: one_short,
    },
    Family {
        name: "largest",
        share: 1,
        about: "every key that the limits allow, of the highest types",
        catches: "an array that is too small",
        make: largest,
    },
    Family {
        name: "uniform",
        share: 1,
        about: "random locks and keys",
        catches: "what the other families do not foresee",
        make: uniform,
    },
];

fn build(draft: &Draft) -> Trove {
    draft.build().expect("every family makes a chest")
}

fn some_type(dice: &mut Dice, types: usize) -> KeyType {
    dice.between(1..=types) as KeyType
}

fn type_count(dice: &mut Dice, chests: usize) -> usize {
    dice.pick(&[2, 3, chests / 4, chests / 3, chests / 2, chests])
        .clamp(1, MAX_KEY_TYPE as usize - RESERVED_TYPES)
}

/// The hand or any chest, each as likely.
pub(super) fn some_place(dice: &mut Dice, draft: &Draft) -> Place {
    match dice.below(draft.locks.len() + 1) {
        0 => None,
        number => Some(number - 1),
    }
}

/// Shuffles the chests and the keys, and half the time renames the types.
pub(super) fn disguise(dice: &mut Dice, draft: Draft) -> Trove {
    let new_index = dice.shuffled(0..draft.locks.len());
    let mut disguised = draft.clone();
    for (chest, &lock) in draft.locks.iter().enumerate() {
        disguised.locks[new_index[chest]] = lock;
    }
    for (place, _) in &mut disguised.keys {
        *place = place.map(|chest| new_index[chest]);
    }
    disguised.keys = dice.shuffled(disguised.keys);
    if dice.one_in(2) {
        let names = dice.shuffled(1..=MAX_KEY_TYPE);
        disguised.rename_types(|key| names[key as usize - 1]);
    }
    build(&disguised)
}

/// Hides each chest's key in hand, or in a chest at most `reach` steps before it.
pub(super) fn with_a_key_per_lock(dice: &mut Dice, chests: usize, reach: usize) -> Draft {
    let types = type_count(dice, chests);
    let locks: Vec<KeyType> = (0..chests).map(|_| some_type(dice, types)).collect();
    let mut keys = Vec::new();
    for (chest, &lock) in locks.iter().enumerate() {
        // A place before the first chest is the hand.
        let place = chest.checked_sub(dice.between(1..=reach));
        keys.push((place, lock));
    }
    Draft { locks, keys }
}

fn exact(dice: &mut Dice, max_chests: usize) -> Draft {
    let chests = dice.size(max_chests);
    let reach = dice.pick(&[2, 2, 3, 5, max_chests]);
    with_a_key_per_lock(dice, chests, reach)
}

fn walk(dice: &mut Dice, limits: Limits) -> Trove {
    let chests = dice.size(limits.chests);
    let mut draft = with_a_key_per_lock(dice, chests, 1);
    // The walk ends anywhere, or nowhere.
    if dice.one_in(2) {
        draft.keys.push((Some(chests - 1), dice.pick(&draft.locks)));
    }
    disguise(dice, draft)
}

fn useless_keys(dice: &mut Dice, limits: Limits) -> Trove {
    let mut draft = exact(dice, limits.chests);
    for _ in 0..dice.between(1..=draft.locks.len()) {
        let too_late = (Some(draft.locks.len() - 1), dice.pick(&draft.locks));
        let opens_nothing =
            (some_place(dice, &draft), MAX_KEY_TYPE + 1 - some_type(dice, RESERVED_TYPES));
        draft.keys.push(dice.pick(&[too_late, opens_nothing]));
    }
    disguise(dice, draft)
}

fn locked_cycle(dice: &mut Dice, limits: Limits) -> Trove {
    let len = dice.between(1..=MAX_CYCLE_LEN);
    let mut draft = exact(dice, limits.chests - len);
    // Half the time one more key lets the cycle be entered after all.
    if dice.one_in(2) {
        draft.keys.push((some_place(dice, &draft), MAX_KEY_TYPE));
    }
    for step in 0..len {
        draft.add_chest(
            MAX_KEY_TYPE - step as KeyType,
            &[MAX_KEY_TYPE - ((step + 1) % len) as KeyType],
        );
    }
    disguise(dice, draft)
}

fn one_short(dice: &mut Dice, limits: Limits) -> Trove {
    let mut draft = exact(dice, limits.chests - 1);
    draft.add_chest(dice.pick(&draft.locks), &[]);
    disguise(dice, draft)
}

/// Keys 1..=n in hand, n empty chests with locks 1..=n, then n chests with locks n..=1 that each
/// hold their own key. No empty chest may be opened before its twin.
pub(super) fn ladder(limits: Limits) -> Trove {
    let types = 1..=limits.chests as KeyType / 2;
    let mut draft = Draft {
        locks: types.clone().collect(),
        keys: types.clone().map(|key| (None, key)).collect(),
    };
    for key in types.rev() {
        draft.add_chest(key, &[key]);
    }
    build(&draft)
}

/// A search finds out that its first move was fatal, or that nothing works, only after it has
/// tried every subset of the chests in between.
fn backtracking(dice: &mut Dice, limits: Limits) -> Trove {
    let fillers = limits.chests - 2;
    let mut draft = Draft { locks: vec![1], keys: vec![(None, 1)] };
    let filler_types = dice.pick(&[1, fillers]);
    for filler in 0..fillers {
        let key = 3 + (filler % filler_types) as KeyType;
        if filler < filler_types {
            draft.keys.push((None, key));
        }
        draft.add_chest(key, &[key]);
    }
    // The last chest makes chest 1 fatal, is one lock too many, or holds its own key.
    let (lock, keys) = dice.pick::<(KeyType, &[KeyType])>(&[(1, &[1]), (1, &[]), (2, &[2])]);
    draft.add_chest(lock, keys);
    build(&draft)
}

fn largest(dice: &mut Dice, limits: Limits) -> Trove {
    let mut draft = exact(dice, limits.chests);
    let place = if dice.one_in(2) { None } else { some_place(dice, &draft) };
    draft.keys.resize(limits.keys, (place, dice.pick(&draft.locks)));
    draft.rename_types(|key| MAX_KEY_TYPE + 1 - key);
    build(&draft)
}

fn uniform(dice: &mut Dice, limits: Limits) -> Trove {
    let chests = dice.size(limits.chests);
    let types = type_count(dice, chests);
    let mut draft = Draft {
        locks: (0..chests).map(|_| some_type(dice, types)).collect(),
        keys: vec![(None, some_type(dice, types))],
    };
    for _ in 1..dice.between(chests..=2 * chests) {
        draft.keys.push((some_place(dice, &draft), some_type(dice, types)));
    }
    disguise(dice, draft)
}
