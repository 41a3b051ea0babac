//! The greedy order, and wrong tests of whether a move is safe.

use gcj_io::text::spaced;

use crate::{Chest, KeyType, Trove};

/// Types run from 1 to 200.
const TYPE_SLOTS: usize = 201;

pub(super) fn order_text(order: Option<Vec<u32>>) -> String {
    match order {
        Some(order) => spaced(&order).to_string(),
        None => "IMPOSSIBLE".to_owned(),
    }
}

/// The hand after opening `chest`, or `None` if no key fits.
pub(super) fn after(hand: &[KeyType], chest: Chest) -> Option<Vec<KeyType>> {
    let key = hand.iter().position(|&key| key == chest.lock)?;
    Some([&hand[..key], &hand[key + 1..], chest.keys].concat())
}

/// Opens the smallest chest that `is_safe` allows. It sees the hand and the shut chests after the
/// move, and the key spent.
pub(super) fn greedy(
    trove: &Trove,
    is_safe: impl Fn(&[KeyType], &[Chest], KeyType) -> bool,
) -> String {
    let mut hand = trove.hand().to_vec();
    let mut shut: Vec<Chest> = trove.chests().collect();
    let mut numbers: Vec<u32> = (1..=shut.len() as u32).collect();
    let mut order = Vec::new();
    let mut index = 0;
    while index < shut.len() {
        if let Some(new_hand) = after(&hand, shut[index]) {
            let chest = shut.remove(index);
            if is_safe(&new_hand, &shut, chest.lock) {
                hand = new_hand;
                order.push(numbers.remove(index));
                index = 0;
                continue;
            }
            shut.insert(index, chest);
        }
        index += 1;
    }
    order_text(shut.is_empty().then_some(order))
}

pub(super) fn one_step_ahead(hand: &[KeyType], shut: &[Chest], _: KeyType) -> bool {
    shut.is_empty() || shut.iter().any(|chest| hand.contains(&chest.lock))
}

/// Is content that another key of the type lies behind some other lock.
pub(super) fn key_somewhere(hand: &[KeyType], shut: &[Chest], spent: KeyType) -> bool {
    hand.contains(&spent)
        || shut.iter().all(|chest| chest.lock != spent)
        || shut.iter().any(|chest| chest.lock != spent && chest.keys.contains(&spent))
}

/// Finds what is reachable by a fixed number of sweeps, instead of until nothing changes.
pub(super) fn reaches_all(hand: &[KeyType], shut: &[Chest], sweeps: usize) -> bool {
    unreached(hand, shut, sweeps) == 0
}

fn unreached(hand: &[KeyType], shut: &[Chest], sweeps: usize) -> usize {
    let mut is_reached = [false; TYPE_SLOTS];
    let mut left = shut.to_vec();
    for &key in hand {
        is_reached[key as usize] = true;
    }
    for _ in 0..sweeps {
        let before = left.len();
        left.retain(|chest| {
            let opens = is_reached[chest.lock as usize];
            if opens {
                for &key in chest.keys {
                    is_reached[key as usize] = true;
                }
            }
            !opens
        });
        if left.len() == before {
            break;
        }
    }
    left.len()
}

/// Plays the rest out, preferring chests that give their key back, then those with the most keys.
pub(super) fn richest_first(hand: &[KeyType], shut: &[Chest], _: KeyType) -> bool {
    let mut held = [0; TYPE_SLOTS];
    let mut left = shut.to_vec();
    for &key in hand {
        held[key as usize] += 1;
    }
    left.sort_by_key(|chest| (chest.keys.contains(&chest.lock), chest.keys.len()));
    while let Some(index) = left.iter().rposition(|chest| held[chest.lock as usize] > 0) {
        let chest = left.remove(index);
        held[chest.lock as usize] -= 1;
        for &key in chest.keys {
            held[key as usize] += 1;
        }
    }
    left.is_empty()
}

/// Trusts `is_possible` to tell whether there is an order, and prints nothing if then it finds none.
pub(super) fn checking_first(
    trove: &Trove,
    is_possible: fn(&[KeyType], &[Chest]) -> bool,
) -> String {
    let chests: Vec<Chest> = trove.chests().collect();
    let order = crate::solve(trove);
    if order.is_none() && has_enough_keys(trove) && is_possible(trove.hand(), &chests) {
        return String::new();
    }
    order_text(order)
}

pub(super) fn has_enough_keys(trove: &Trove) -> bool {
    !matches!(crate::explain(trove), crate::Explanation::Short { .. })
}

/// Follows each arrow in both directions.
pub(super) fn is_connected(hand: &[KeyType], shut: &[Chest]) -> bool {
    let mut arrows = shut.to_vec();
    for chest in shut {
        let keys = std::slice::from_ref(&chest.lock);
        arrows.extend(chest.keys.iter().map(|&lock| Chest { lock, keys }));
    }
    reaches_all(hand, &arrows, arrows.len())
}

/// The same, but it also notices when up to twelve chests are cut off.
pub(super) fn has_no_short_ring_cut_off(hand: &[KeyType], shut: &[Chest]) -> bool {
    const SHORT: usize = 12;
    let cut_off = unreached(hand, shut, shut.len());
    is_connected(hand, shut) && !(1..=SHORT).contains(&cut_off)
}

/// After an impossible case, it fails to clear the arrows that start at one type.
pub(super) fn keeps_old_arrows(lock: KeyType) -> impl FnMut(&Trove) -> String {
    let mut old_keys: Vec<KeyType> = Vec::new();
    move |trove| {
        if crate::solve(trove).is_none() {
            let chests = trove.chests().filter(|chest| chest.lock == lock);
            old_keys = chests.flat_map(|chest| chest.keys).copied().collect();
            return order_text(None);
        }
        let old_keys = std::mem::take(&mut old_keys);
        greedy(trove, |hand, shut, _| {
            let ghosts = if hand.contains(&lock) { &old_keys[..] } else { &[] };
            reaches_all(&[hand, ghosts].concat(), shut, shut.len())
        })
    }
}
