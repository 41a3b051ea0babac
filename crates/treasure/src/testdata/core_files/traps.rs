//! Cases that defeat a search, however well it prunes, unless it tests reachability.

use super::{Limits, MAX_KEY_TYPE, OwnedChest, families, trove};
use crate::{KeyType, Trove};

const TOP: KeyType = MAX_KEY_TYPE;
/// How many types the fatal move cuts off: a few, and more than any search looks ahead.
const SHORT_RING: usize = 3;
const LONG_RING: usize = 24;

/// Chests that lead from type `first` through `len` types in all, and back to it.
/// `ring(7, 3)` is 7 → 8, 8 → 9 and 9 → 7.
fn ring(first: usize, len: usize) -> Vec<OwnedChest> {
    let key = |step: usize| (first + step % len) as KeyType;
    (0..len).map(|step| (key(step), vec![key(step + 1)])).collect()
}

/// The keys in hand and the chests of a part of a case.
#[derive(Default)]
struct Part {
    hand: Vec<KeyType>,
    chests: Vec<OwnedChest>,
}

/// As many separate rings as fit in `room` chests, each with its first key in hand. With a `lure`,
/// each also has an empty chest that takes that key, and so must wait.
fn rings(room: usize, len: usize, has_lure: bool) -> Part {
    let mut part = Part::default();
    for index in 0..room / (len + usize::from(has_lure)) {
        let first = 1 + index * len;
        part.hand.push(first as KeyType);
        if has_lure {
            part.chests.push((first as KeyType, vec![]));
        }
        part.chests.extend(ring(first, len));
    }
    part
}

/// A chest from each type to each other, and one key. No two chests are alike, and no move is free
/// of risk, so the orders branch at every step.
fn tangle(room: usize) -> Part {
    let mut types = 1;
    while (types + 1) * types <= room as KeyType {
        types += 1;
    }
    let mut part = Part { hand: vec![1], chests: Vec::new() };
    for lock in 1..=types {
        for key in (1..=types).filter(|&key| key != lock) {
            part.chests.push((lock, vec![key]));
        }
    }
    part
}

/// Chest 1 is fatal: it takes the only key to a ring. A search finds that out only after it has
/// tried every way through `part`. The ring points at the part, so the two are not separate puzzles.
fn behind_a_fatal_move(part: &Part, ring_len: usize) -> Vec<Trove> {
    let first = TOP as usize + 1 - ring_len;
    let key = first as KeyType;
    let mut cut_off = ring(first, ring_len);
    cut_off[1].1.extend(&part.hand);
    let hand = [&part.hand[..], &[key]].concat();
    let fatal = vec![(key, vec![])];
    // A safe chest comes first here, so a search may not take "too hard" to mean "unsafe".
    let (safe, rest) = part.chests.split_last().expect("every part has a chest");
    let safe_first = [vec![safe.clone()], fatal.clone(), rest.to_vec(), cut_off.clone()].concat();
    vec![
        trove(&hand, &[fatal, part.chests.clone(), cut_off.clone()].concat()),
        trove(&hand, &safe_first),
        // Impossible: the ring is cut off from the start.
        trove(&part.hand, &[part.chests.clone(), cut_off].concat()),
    ]
}

pub(super) fn time_traps(limits: Limits) -> Vec<Trove> {
    let len = limits.chests;
    let ring_len = if len > LONG_RING { LONG_RING } else { SHORT_RING };
    let room = len - ring_len - 1;
    let mut cases = Vec::new();
    // Longer rings hide their risk from a search that looks further ahead, but fewer fit.
    for part in [
        rings(room, 2, false),
        rings(room, 2, true),
        rings(room, 3, true),
        rings(room, 6, true),
        tangle(room),
    ] {
        cases.extend(behind_a_fatal_move(&part, ring_len));
    }

    // Only four of these, since each makes a search visit a large share of all subsets.
    let fillers = |count| vec![(1, vec![1]); count];
    let fatal_start = [vec![(TOP, vec![])], fillers(len - 2), vec![(TOP, vec![TOP])]].concat();
    let locked_in = [fillers(len - 2), ring(TOP as usize - 1, 2)].concat();
    cases.extend([
        trove(&[1, TOP], &fatal_start),
        trove(&[1], &locked_in),
        // One key short. Two chests fewer make this a quarter of the work, like the case above.
        trove(&vec![TOP; len - 3], &vec![(TOP, vec![]); len - 2]),
        families::ladder(limits),
    ]);
    cases
}

/// Walks that must take the right chest at every type on their way, so that playing out at random
/// almost never finishes. Each comes in three orders of its chests.
pub(super) fn unlucky_walks(limits: Limits) -> Vec<Trove> {
    let len = limits.chests as KeyType;
    // Out along 1, 2, 3, ... and back again. Turning back early strands the rest.
    let mut there_and_back = Vec::new();
    for lock in 1..=len / 2 {
        there_and_back.extend([(lock, vec![lock + 1]), (lock + 1, vec![lock])]);
    }
    // At each type, one or two chests give their key back, and must go before the one that leads on.
    let stations = |loops: KeyType| {
        let mut chests = Vec::new();
        for lock in 1..=len / (loops + 1) {
            chests.extend(vec![(lock, vec![lock]); loops as usize]);
            chests.push((lock, vec![lock + 1]));
        }
        chests
    };
    // The same, but each key comes back by way of another type.
    let mut detours = Vec::new();
    for lock in 1..=len / 3 {
        detours.extend([
            (lock, vec![TOP - lock]),
            (TOP - lock, vec![lock]),
            (lock, vec![lock + 1]),
        ]);
    }

    let mut cases = Vec::new();
    for mut chests in [there_and_back, stations(1), stations(2), detours] {
        cases.push(trove(&[1], &chests));
        chests.sort_by_key(|(lock, keys)| keys[0] <= *lock);
        cases.push(trove(&[1], &chests));
        chests.reverse();
        cases.push(trove(&[1], &chests));
    }
    cases
}
