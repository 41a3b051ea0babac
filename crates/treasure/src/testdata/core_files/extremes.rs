//! Cases where one quantity is at its limit, and decides the answer.
//!
//! A wrong move soon leads to a dead end or along a single chain, so a search
//! over subsets visits few of them.

use super::{FEW_CHESTS, Limits, MAX_KEY_TYPE, OwnedChest, trove};
use crate::{KeyType, Trove};

/// The type that the cases are about. Chains use the types below it.
const TOP: KeyType = MAX_KEY_TYPE;

/// Chests with locks 1, 2, 3 and so on. Each holds the next one's key, and the last holds `prize`.
pub(super) fn chain(len: usize, prize: &[KeyType]) -> Vec<OwnedChest> {
    let mut chests = Vec::new();
    for lock in 1..len as KeyType {
        chests.push((lock, vec![lock + 1]));
    }
    chests.push((len as KeyType, prize.to_vec()));
    chests
}

fn reversed(mut chests: Vec<OwnedChest>) -> Vec<OwnedChest> {
    chests.reverse();
    chests
}

/// Reorders 1 2 3 4 5 6 as 1 3 5 6 4 2, so that sweeps in either direction are slow to follow.
fn zigzag(chests: Vec<OwnedChest>) -> Vec<OwnedChest> {
    let odd = chests.iter().step_by(2);
    let even = chests.iter().skip(1).step_by(2);
    odd.chain(even.rev()).cloned().collect()
}

/// `count` chests that take a key of type `TOP` and give nothing.
fn empty_chests(count: usize) -> Vec<OwnedChest> {
    vec![(TOP, vec![]); count]
}

/// `count` keys: `TOP` comes last, and the others open nothing.
fn needed_key_last(count: usize) -> Vec<KeyType> {
    let mut keys: Vec<KeyType> = (2..TOP).cycle().take(count - 1).collect();
    keys.push(TOP);
    keys
}

pub(super) fn many_keys(limits: Limits) -> Vec<Trove> {
    let max = limits.keys;
    let mut needed_key_first = needed_key_last(max - 1);
    needed_key_first.reverse();
    let mut cases = vec![
        trove(&needed_key_last(max), &empty_chests(1)),
        trove(&needed_key_last(max), &empty_chests(2)),
        trove(&[1], &[(1, needed_key_last(max - 1)), (TOP, vec![])]),
        trove(&[1], &[(TOP, vec![]), (1, needed_key_first)]),
        trove(&[1], &[(TOP, vec![]), (TOP, vec![]), (1, needed_key_last(max - 1))]),
        // The last key is the way back, so chest 1 must wait.
        trove(&[TOP], &[(TOP, vec![]), (TOP, needed_key_last(max - 1))]),
        trove(&vec![TOP; max], &empty_chests(limits.chests)),
        // Chest 1 must wait, however rich it is. None of its keys may be kept after trying it.
        trove(&[1], &[(1, vec![TOP; max - 2]), (TOP, vec![]), (1, vec![1])]),
        trove(&[1], &[(1, needed_key_last(max - 2)), (TOP, vec![]), (1, vec![1])]),
    ];
    // Counters of 4, 5, 7 and 8 bits wrap round at these. One more looks like a last key.
    for count in [16, 32, 128, 256, 257, max - 1] {
        if count < max {
            cases.push(trove(&vec![TOP; count], &empty_chests(2)));
            cases.push(trove(&[1], &[(TOP, vec![]), (TOP, vec![]), (1, vec![TOP; count])]));
        }
    }
    // The keys of one type pile up two at a time, before the first is needed.
    let mut piling = chain(limits.keys / 3, &[]);
    for (_, keys) in &mut piling {
        keys.extend([TOP, TOP]);
    }
    piling.extend(empty_chests(limits.chests - piling.len()));
    cases.push(trove(&[1], &piling));
    // The longest chain, with every other key in its last chest but one.
    let mut chests = chain(limits.chests - 1, &[]);
    chests[limits.chests - 2].1 = vec![1; max - limits.chests];
    chests[limits.chests - 2].1.push(TOP);
    chests.push((TOP, vec![]));
    cases.push(trove(&[1], &chests));
    cases
}

pub(super) fn chains(limits: Limits) -> Vec<Trove> {
    let len = limits.chests;
    let orders: [fn(Vec<OwnedChest>) -> Vec<OwnedChest>; 3] = [|chests| chests, reversed, zigzag];
    let mut cases = Vec::new();
    for order in orders {
        cases.push(trove(&[1], &order(chain(len, &[]))));

        // Impossible only at the far end: a chest holds its own key, or one key meets two locks.
        let locked_in = [chain(len - 1, &[]), vec![(TOP, vec![TOP])]].concat();
        cases.push(trove(&[1], &order(locked_in)));
        let one_short = [chain(len - 2, &[TOP, 1]), empty_chests(2)].concat();
        cases.push(trove(&[1], &order(one_short)));

        // Chest 1 must wait until the whole chain has given its key back.
        let round_trip = [vec![(1, vec![])], order(chain(len - 1, &[1]))].concat();
        cases.push(trove(&[1], &round_trip));

        // Chest 1 is safe, but only the far end of the chain shows it.
        let rescued = [empty_chests(2), order(chain(len - 2, &[TOP]))].concat();
        cases.push(trove(&[TOP, 1], &rescued));

        // Chest 1 is unsafe, though every chest but the last can be opened after it.
        let dead_end = [vec![(TOP, vec![1])], order(chain(len - 2, &[])), vec![(TOP, vec![TOP])]];
        cases.push(trove(&[TOP], &dead_end.concat()));

        // The types fall along the chain, for solvers that sweep over types.
        let mut falling = chain(len, &[]);
        for (lock, keys) in &mut falling {
            *lock = TOP + 1 - *lock;
            for key in keys {
                *key = TOP + 1 - *key;
            }
        }
        cases.push(trove(&[TOP], &order(falling)));
    }
    // One long ring of chests, without a way in and with one.
    cases.push(trove(&[TOP], &[empty_chests(1), chain(len - 1, &[1])].concat()));
    cases.push(trove(&[TOP], &[chain(len - 1, &[1]), vec![(TOP, vec![1])]].concat()));
    // The ring points at a held type. It is cut off from the start, or would be by chest 1.
    cases.push(trove(&[TOP], &[empty_chests(1), chain(len - 1, &[1, TOP])].concat()));
    let pointing_ring = [vec![(1, vec![]), (TOP, vec![TOP])], chain(len - 2, &[1, TOP])].concat();
    cases.push(trove(&[1, TOP], &pointing_ring));
    cases
}

pub(super) fn waiting(limits: Limits) -> Vec<Trove> {
    let len = limits.chests;
    let mut cases = Vec::new();
    // The only unsafe move comes after `step` safe ones, and it cuts off the last chest alone.
    for step in [0, 1, 2, 10, 16, 32, 64, 128, len - 3, len - 2] {
        if step <= len - 2 {
            let mut chests = chain(len - 2, &[]);
            chests.insert(step, (TOP, vec![]));
            chests.push((TOP, vec![TOP]));
            cases.push(trove(&[1, TOP], &chests));
        }
    }
    // The last key but one is safe to spend, however many went before it.
    let last_key = [empty_chests(len - 1), vec![(TOP, vec![TOP])]].concat();
    cases.push(trove(&vec![TOP; len - 1], &last_key));
    // Every chest waits for the last.
    let all_wait = [empty_chests(len - 1), vec![(TOP, vec![TOP; len - 1])]].concat();
    cases.push(trove(&[TOP], &all_wait));
    // Half the chests wait, at every step, while the other half leads back to their keys.
    let half = len / 2;
    let way_back = [vec![(TOP, vec![1])], chain(half - 1, &vec![TOP; half])].concat();
    cases.push(trove(&[TOP], &[empty_chests(half), way_back].concat()));
    // Chest 1 is unsafe at every step but the last.
    let last_of_all = [empty_chests(1), vec![(TOP, vec![TOP]); len - 1]].concat();
    cases.push(trove(&[TOP], &last_of_all));
    // An unsafe move at every other step: each pair of chests opens in reverse.
    let mut pairs = Vec::new();
    for lock in 1..=half as KeyType {
        pairs.extend([(lock, vec![lock + 1]), (lock, vec![lock])]);
    }
    cases.push(trove(&[1], &pairs));
    cases
}

pub(super) fn many_locks(limits: Limits) -> Vec<Trove> {
    let len = limits.chests;
    let all_types: Vec<KeyType> = (1..=len as KeyType).collect();
    let one_of_each: Vec<OwnedChest> = all_types.iter().map(|&lock| (lock, vec![])).collect();
    let mut cases = vec![
        // Any order works, and 10 comes after 9, not after 1.
        trove(&[TOP; 11], &empty_chests(11)),
        trove(&vec![TOP; len], &empty_chests(len)),
        trove(&[TOP], &empty_chests(len)),
        trove(&[TOP], &vec![(TOP, vec![TOP]); len]),
        trove(&[1], &vec![(TOP, vec![TOP]); len]),
        trove(&[1], &[empty_chests(len - 1), vec![(1, vec![TOP; len - 1])]].concat()),
        trove(&all_types, &one_of_each),
        trove(&all_types, &reversed(one_of_each.clone())),
    ];
    // One chest opens all the others, each of a different type.
    let mut star = one_of_each.clone();
    star[0].1 = all_types[1..].to_vec();
    cases.push(trove(&[1], &reversed(star)));
    // Every type is plentiful but one. A search tries every order here, so the chests are few.
    let mut hand = all_types[1..FEW_CHESTS].to_vec();
    hand.push(TOP);
    cases.push(trove(&hand, &one_of_each[..FEW_CHESTS]));
    cases
}
