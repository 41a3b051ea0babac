//! Cases that are impossible only because one type is one key short.
//!
//! Every lock is reachable, and the keys outnumber the locks in total. So only a count of that very
//! type tells the answer at once. A search that lacks it opens the chests of that type in every
//! order, and meets the shortage only at the last key. Here is a small case, with type 2 short:
//!
//! ```text
//! in hand: 1 3 2 2      chest   1  2  3  4  5
//!                       lock    1  2  2  2  3
//!                       holds   -  1  3  1  -
//! ```

use super::{Limits, MAX_KEY_TYPE, OwnedChest, trove};
use crate::case::CONTEST_CHESTS;
use crate::{KeyType, Trove};

/// How large the cases of a test set are.
struct Size {
    chests: usize,
    /// How many of the chests have the short type.
    short_chests: usize,
}

/// Set 1 is meant for a search that remembers its dead ends, and 2^14 sets of open chests are few.
/// A search that remembers nothing still tries about 12! orders.
const SMALL: Size = Size { chests: 14, short_chests: 12 };
/// In set 2 no memory helps, because the short type alone gives about 2^40 sets of open chests.
const FULL: Size = Size { chests: CONTEST_CHESTS as usize, short_chests: 40 };

/// Where the keys of the short type lie. A count may loop over the types of one place only.
#[derive(Clone, Copy)]
enum Keys {
    InHand,
    InAChest,
}

pub(super) fn shortages(limits: Limits) -> Vec<Trove> {
    let Size { chests, short_chests } = if limits.chests < FULL.chests { SMALL } else { FULL };
    let others = chests - short_chests;
    // The short type is the lowest, one in between, N itself, and above N. No type is above 200,
    // so the last of these has one chest fewer.
    let choices = [
        (1, others),
        (others as KeyType / 2 + 1, others),
        (chests as KeyType, others),
        (MAX_KEY_TYPE, others - 1),
    ];
    let mut cases = Vec::new();
    for (short_type, others) in choices {
        // The chests of the short type come first, in the middle, or last.
        for start in [0, others / 2, others] {
            for keys in [Keys::InHand, Keys::InAChest] {
                cases.push(one_key_short(short_type, short_chests, others, start, keys));
            }
        }
    }
    cases
}

/// A case with `short_chests` chests of `short_type`, which follow the first `start` of the other
/// chests. Each of those `others` has a type of its own, whose key is in hand.
fn one_key_short(
    short_type: KeyType,
    short_chests: usize,
    others: usize,
    start: usize,
    keys: Keys,
) -> Trove {
    let other_types: Vec<KeyType> = (1..).filter(|&key| key != short_type).take(others).collect();
    let mut hand = other_types.clone();
    let mut chests: Vec<OwnedChest> = other_types.iter().map(|&lock| (lock, vec![])).collect();
    let too_few = vec![short_type; short_chests - 1];
    match keys {
        Keys::InHand => hand.extend(too_few),
        Keys::InAChest => chests[0].1 = too_few,
    }
    // The spare keys make up the total. In set 2 they also differ, so that a search gains nothing
    // by skipping equal chests.
    for index in 0..short_chests {
        chests.insert(start + index, (short_type, vec![other_types[index % others]]));
    }
    trove(&hand, &chests)
}
