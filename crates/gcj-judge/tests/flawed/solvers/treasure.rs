//! Flawed solvers of treasure.

use gcj_io::spaced;
use treasure::{Chest, KeyType, Trove};

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    treasure "no-lookahead" "wrong answer" |trove| greedy(trove, |_, _, _| true);
    treasure "one-step-ahead" "wrong answer" |trove| greedy(trove, one_step_ahead);
    treasure "key-somewhere" "wrong answer" |trove| greedy(trove, key_somewhere);
    treasure "three-sweeps" "wrong answer" |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 3));
    treasure "twenty-sweeps" "wrong answer" |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 20));
    treasure "richest-first" "wrong answer" |trove| greedy(trove, richest_first);
    treasure "wants-a-spare" "wrong answer" wants_a_spare;
    treasure "not-smallest" "wrong answer" not_smallest;
    treasure "keeps-old-keys" "wrong answer" keeps_old_keys();
    treasure "types-below-200" "crash" types_below_200;
    treasure "backtracks" "time limit" backtracks;
};

fn order_text(order: Option<Vec<u32>>) -> String {
    order.map_or("IMPOSSIBLE".to_owned(), |order| spaced(&order).to_string())
}

fn after(hand: &[KeyType], chest: Chest) -> Option<Vec<KeyType>> {
    let key = hand.iter().position(|&key| key == chest.lock)?;
    Some([&hand[..key], &hand[key + 1..], chest.keys].concat())
}

/// Opens the smallest chest that `is_safe` allows. It sees the hand and the shut chests after the
/// move, and the key spent.
fn greedy(trove: &Trove, is_safe: fn(&[KeyType], &[Chest], KeyType) -> bool) -> String {
    let (mut hand, mut order) = (trove.hand().to_vec(), Vec::new());
    let (mut numbers, mut shut): (Vec<u32>, Vec<Chest>) = (1..).zip(trove.chests()).unzip();
    while let Some((index, new_hand, rest)) = (0..shut.len()).find_map(|index| {
        let (hand, rest) =
            (after(&hand, shut[index])?, [&shut[..index], &shut[index + 1..]].concat());
        is_safe(&hand, &rest, shut[index].lock).then_some((index, hand, rest))
    }) {
        order.push(numbers.remove(index));
        (hand, shut) = (new_hand, rest);
    }
    order_text(shut.is_empty().then_some(order))
}

fn one_step_ahead(hand: &[KeyType], shut: &[Chest], _: KeyType) -> bool {
    shut.is_empty() || shut.iter().any(|chest| hand.contains(&chest.lock))
}

/// Is content that another key of the type lies behind some other lock.
fn key_somewhere(hand: &[KeyType], shut: &[Chest], spent: KeyType) -> bool {
    hand.contains(&spent)
        || shut.iter().all(|chest| chest.lock != spent)
        || shut.iter().any(|chest| chest.lock != spent && chest.keys.contains(&spent))
}

/// Finds what is reachable by a fixed number of sweeps, instead of until nothing changes.
fn reaches_all(hand: &[KeyType], shut: &[Chest], sweeps: usize) -> bool {
    let (mut is_reached, mut left) = ([false; 201], shut.to_vec());
    hand.iter().for_each(|&key| is_reached[key as usize] = true);
    for _ in 0..sweeps {
        let before = left.len();
        left.retain(|chest| {
            let opens = is_reached[chest.lock as usize];
            chest.keys.iter().for_each(|&key| is_reached[key as usize] |= opens);
            !opens
        });
        if left.len() == before {
            break;
        }
    }
    left.is_empty()
}

/// Plays the rest out, preferring chests that give their key back, then those with the most keys.
fn richest_first(hand: &[KeyType], shut: &[Chest], _: KeyType) -> bool {
    let (mut held, mut left) = ([0; 201], shut.to_vec());
    hand.iter().for_each(|&key| held[key as usize] += 1);
    left.sort_by_key(|chest| (chest.keys.contains(&chest.lock), chest.keys.len()));
    while let Some(index) = left.iter().rposition(|chest| held[chest.lock as usize] > 0) {
        let chest = left.remove(index);
        held[chest.lock as usize] -= 1;
        chest.keys.iter().for_each(|&key| held[key as usize] += 1);
    }
    left.is_empty()
}

/// Believes that keys must outnumber locks.
fn wants_a_spare(trove: &Trove) -> String {
    let keys = trove.hand().len() + trove.chests().map(|chest| chest.keys.len()).sum::<usize>();
    order_text(treasure::solve(trove).filter(|order| keys > order.len()))
}

/// Finds the largest order.
fn not_smallest(trove: &Trove) -> String {
    let chests: Vec<Chest> = trove.chests().collect();
    let order = treasure::solve(&Trove::new(trove.hand(), chests.iter().copied().rev()).unwrap());
    order_text(
        order.map(|order| order.iter().map(|chest| chests.len() as u32 + 1 - chest).collect()),
    )
}

/// Forgets to empty the hand between cases.
fn keeps_old_keys() -> impl FnMut(&Trove) -> String {
    let mut hand = Vec::new();
    move |trove| {
        hand.extend(trove.hand());
        order_text(treasure::solve(&Trove::new(&hand, trove.chests()).unwrap()))
    }
}

fn types_below_200(trove: &Trove) -> String {
    assert!(trove.chests().all(|chest| chest.lock < 200), "the table of keys is one too short");
    order_text(treasure::solve(trove))
}

fn backtracks(trove: &Trove) -> String {
    fn extend(hand: &[KeyType], trove: &Trove, order: &[u32]) -> Option<Vec<u32>> {
        let mut shut =
            (1..).zip(trove.chests()).filter(|(number, _)| !order.contains(number)).peekable();
        if shut.peek().is_none() {
            return Some(order.to_vec());
        }
        shut.find_map(|(number, chest)| {
            extend(&after(hand, chest)?, trove, &[order, &[number]].concat())
        })
    }
    order_text(extend(trove.hand(), trove, &[]))
}
