//! Cases small enough to solve by hand, and for a solver that tries every order.

use super::MAX_KEY_TYPE;
use crate::{Chest, KeyType, Trove};

/// The keys in hand, then each chest's lock and keys.
fn case(hand: &[KeyType], chests: &[(KeyType, &[KeyType])]) -> Trove {
    let chests = chests.iter().map(|&(lock, keys)| Chest { lock, keys });
    Trove::new(hand, chests).expect("every case has a chest")
}

pub(super) fn tiny() -> Vec<Trove> {
    vec![
        // Impossible: the key is missing, lies in its own chest, or is used up.
        case(&[1], &[(2, &[])]),
        case(&[1], &[(2, &[2])]),
        case(&[1], &[(1, &[]), (1, &[])]),
        // Impossible: the keys suffice only in total, or two chests hold each other's key.
        case(&[1], &[(1, &[2, 3]), (2, &[]), (2, &[])]),
        case(&[1], &[(1, &[]), (2, &[3]), (3, &[2])]),
        // Keys may be left over, and equal keys each count.
        case(&[1], &[(1, &[1])]),
        case(&[1, 1], &[(1, &[]), (1, &[])]),
        case(&[1], &[(1, &[2, 2]), (2, &[]), (2, &[])]),
        // The order goes by chest, not by type or by when a key was found.
        case(&[1], &[(2, &[]), (1, &[2])]),
        case(&[1, 2], &[(2, &[]), (1, &[])]),
        case(&[1, 3], &[(2, &[]), (1, &[2]), (3, &[])]),
        // Chest 1 must wait, even if it leaves another move or holds a key.
        case(&[1], &[(1, &[]), (1, &[1])]),
        case(&[1], &[(1, &[]), (1, &[2]), (2, &[1])]),
        case(&[1, 2], &[(1, &[]), (1, &[1]), (2, &[])]),
        case(&[1], &[(1, &[2]), (1, &[1]), (2, &[2])]),
        case(&[1], &[(1, &[]), (1, &[1, 1]), (1, &[])]),
        // Chest 1 takes a last key, but need not wait: there is a way back.
        case(&[1], &[(1, &[2]), (1, &[]), (2, &[1])]),
        case(&[1], &[(1, &[2]), (1, &[1]), (2, &[1])]),
        case(&[1, 2], &[(1, &[]), (1, &[]), (2, &[1])]),
        // Chest 2 is safe at first, and no longer once chest 1 is open.
        case(&[1, 1], &[(1, &[]), (1, &[]), (1, &[1])]),
        case(&[1, 2], &[(1, &[]), (2, &[]), (1, &[2]), (2, &[1])]),
        // The chest with the most keys is the wrong one.
        case(&[3], &[(3, &[1]), (1, &[4, 4]), (1, &[2]), (2, &[1])]),
        // The way back is a chest's last key, or its first.
        case(&[1], &[(1, &[2, 3]), (1, &[]), (2, &[]), (3, &[1])]),
        case(&[1], &[(1, &[3, 2]), (1, &[]), (2, &[]), (3, &[1])]),
        // A second key exists, but behind the lock that it should open.
        case(&[1, 2], &[(1, &[]), (2, &[]), (1, &[3]), (3, &[1])]),
    ]
}

/// Cases that a plausible shortcut gets wrong.
pub(super) fn lures() -> Vec<Trove> {
    vec![
        // Impossible: what is locked in points at a held type, but no arrow leads to it.
        case(&[1], &[(2, &[2, 1])]),
        case(&[1], &[(1, &[]), (2, &[3]), (3, &[2, 1])]),
        // Chest 1 would cut off a ring, although the ring points at a type that is still held.
        case(&[1, 3], &[(1, &[]), (1, &[2]), (2, &[1, 3]), (3, &[3])]),
        // Chest 1 is tried and refused. Taking back its key must leave the equal one in hand.
        case(&[1, 2], &[(2, &[1]), (1, &[]), (2, &[2])]),
        case(&[1, 2], &[(2, &[1, 1]), (1, &[]), (2, &[2]), (1, &[])]),
        // It must not leave the key itself, nor a mark that its type was reached.
        case(&[2], &[(2, &[1]), (1, &[]), (2, &[2])]),
        case(&[1], &[(1, &[2]), (1, &[]), (1, &[3]), (3, &[1, 1])]),
        // Many keys do not make a chest safe.
        case(&[1], &[(1, &[2; 5]), (1, &[1])]),
        case(&[1], &[(1, &[2, 3, 4, 5, 6]), (1, &[1]), (2, &[3]), (3, &[4]), (4, &[5])]),
        // Nor does a key of its type that waits in a chest, or many other keys in hand.
        case(&[1, 2, 2, 2, 2], &[(1, &[]), (1, &[3]), (3, &[1, 1, 1]), (2, &[2])]),
    ]
}

/// The pairs mostly have types of their own, so that what one leaves cannot cancel what another leaves.
pub(super) fn leftovers() -> Vec<Trove> {
    const TOP: KeyType = MAX_KEY_TYPE;
    vec![
        // Keys left in hand, of the lowest type and of the highest.
        case(&[1, 1, 1], &[(1, &[])]),
        case(&[1], &[(1, &[]), (1, &[1])]),
        case(&[TOP, TOP, TOP], &[(TOP, &[])]),
        case(&[TOP], &[(TOP, &[]), (TOP, &[TOP])]),
        // A shortage, and the sets of open chests that led nowhere.
        case(&[2], &[(2, &[]), (2, &[]), (2, &[])]),
        case(&[2], &[(2, &[2]), (2, &[])]),
        case(&[TOP - 1], &[(TOP, &[]), (TOP, &[]), (TOP, &[])]),
        case(&[TOP], &[(TOP, &[])]),
        // The keys inside a chest.
        case(&[3], &[(3, &[4]), (4, &[])]),
        case(&[3], &[(3, &[]), (4, &[])]),
        // A way back from one type to another.
        case(&[5], &[(5, &[6]), (6, &[5]), (5, &[])]),
        case(&[5], &[(5, &[6]), (6, &[]), (5, &[5])]),
        // The way back, in a case that was impossible for a missing key or for one locked in.
        case(&[2], &[(1, &[2])]),
        case(&[2], &[(2, &[1]), (2, &[2])]),
        case(&[2], &[(TOP, &[2])]),
        case(&[2], &[(2, &[TOP]), (2, &[2])]),
        case(&[13], &[(1, &[1, 13]), (TOP, &[TOP, 13])]),
        case(&[13], &[(13, &[1]), (13, &[TOP]), (13, &[13, 13])]),
        // Chests past the end of the next case.
        case(&[7], &[(7, &[]), (8, &[8]), (8, &[7])]),
        case(&[7], &[(7, &[])]),
        // The keys of a case that was given up before its first move.
        case(&[9, 9], &[(10, &[]), (9, &[9])]),
        case(&[9], &[(9, &[]), (9, &[9])]),
        // Half an order.
        case(&[11], &[(12, &[12]), (11, &[])]),
        case(&[11], &[(11, &[12]), (12, &[])]),
    ]
}

pub(super) fn key_types() -> Vec<Trove> {
    let mut cases = Vec::new();
    // The ends of the range, and the first types that a mask or a signed byte cannot hold.
    for key in [1, 32, 64, 128, MAX_KEY_TYPE] {
        let other = 2;
        // Its key is used up, is locked in, or is the only way back.
        cases.push(case(&[key, other], &[(key, &[]), (key, &[])]));
        cases.push(case(&[other], &[(other, &[]), (key, &[key])]));
        cases.push(case(&[other], &[(other, &[key]), (other, &[]), (key, &[other])]));
        // Chest 1 must wait, unless another key in hand is taken for this one.
        let mut hand = lookalikes(key);
        hand.push(key);
        cases.push(case(&hand, &[(key, &[]), (key, &[key])]));
    }
    cases
}

/// The types that an index off by one, or a table or mask that wraps round, confuses with `key`.
fn lookalikes(key: KeyType) -> Vec<KeyType> {
    let mut types = Vec::new();
    for other in 1..=MAX_KEY_TYPE {
        let distance = other.abs_diff(key);
        if distance == 1 || distance == 100 || (distance > 0 && distance.is_multiple_of(8)) {
            types.push(other);
        }
    }
    types
}
