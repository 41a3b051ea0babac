//! Solvers that search through the orders, in place of testing a move.

use std::cell::RefCell;
use std::collections::HashSet;

use gcj_testkit::testdata::Dice;

use super::greedy::{after, greedy, has_enough_keys, key_somewhere, order_text};
use crate::{Chest, KeyType, Trove};

pub(super) fn backtracks(trove: &Trove) -> String {
    fn extend(hand: &[KeyType], trove: &Trove, order: &[u32]) -> Option<Vec<u32>> {
        if order.len() == trove.chests().count() {
            return Some(order.to_vec());
        }
        for (number, chest) in (1..).zip(trove.chests()) {
            if !order.contains(&number)
                && let Some(hand) = after(hand, chest)
                && let Some(whole) = extend(&hand, trove, &[order, &[number]].concat())
            {
                return Some(whole);
            }
        }
        None
    }
    order_text(extend(trove.hand(), trove, &[]))
}

/// Calls a move safe if one of a hundred random ways to go on opens every chest.
pub(super) fn plays_out_at_random(trove: &Trove) -> String {
    const TRIES: usize = 100;
    let dice = RefCell::new(Dice::fixed(0));
    // On a case that is far too large for this, being wrong need not take long.
    let mut first_tries =
        (0..TRIES).map(|_| play_out(trove.hand(), trove.chests().collect(), &dice));
    if !first_tries.any(|is_finished| is_finished) {
        return order_text(None);
    }
    greedy(trove, |hand, shut, _| (0..TRIES).any(|_| play_out(hand, shut.to_vec(), &dice)))
}

fn play_out(hand: &[KeyType], shut: Vec<Chest>, dice: &RefCell<Dice>) -> bool {
    let mut hand = hand.to_vec();
    let mut shut = dice.borrow_mut().shuffled(shut);
    while let Some(index) = shut.iter().position(|chest| hand.contains(&chest.lock)) {
        hand = after(&hand, shut.remove(index)).expect("its key is held");
    }
    shut.is_empty()
}

/// Says `IMPOSSIBLE` after too many steps.
pub(super) fn gives_up(trove: &Trove) -> String {
    const MAX_STEPS: usize = 1000;
    pruned_search(trove, MAX_STEPS)
}

pub(super) fn backtracks_with_pruning(trove: &Trove) -> String {
    pruned_search(trove, usize::MAX)
}

/// Counts the keys first, and remembers dead ends. It tries no chest that takes the last key which
/// could be had, and no second chest after one that gives its key back.
fn pruned_search(trove: &Trove, steps_left: usize) -> String {
    let mut search = Search { dead_ends: HashSet::new(), steps_left, order: Vec::new() };
    let shut: Vec<(u32, Chest)> = (1..).zip(trove.chests()).collect();
    let is_found = has_enough_keys(trove) && search.extend(trove.hand(), &shut);
    order_text(is_found.then_some(search.order))
}

struct Search {
    /// Sets of shut chests.
    dead_ends: HashSet<Vec<u32>>,
    steps_left: usize,
    order: Vec<u32>,
}

impl Search {
    fn extend(&mut self, hand: &[KeyType], shut: &[(u32, Chest)]) -> bool {
        let numbers: Vec<u32> = shut.iter().map(|&(number, _)| number).collect();
        if shut.is_empty() || self.steps_left == 0 || self.dead_ends.contains(&numbers) {
            return shut.is_empty();
        }
        self.steps_left -= 1;
        for (index, &(number, chest)) in shut.iter().enumerate() {
            let Some(new_hand) = after(hand, chest) else { continue };
            let rest = [&shut[..index], &shut[index + 1..]].concat();
            let chests: Vec<Chest> = rest.iter().map(|&(_, chest)| chest).collect();
            self.order.push(number);
            if key_somewhere(&new_hand, &chests, chest.lock) && self.extend(&new_hand, &rest) {
                return true;
            }
            self.order.pop();
            if chest.keys.contains(&chest.lock) {
                break;
            }
        }
        self.dead_ends.insert(numbers);
        false
    }
}
