//! Solvers with one deliberate mistake each.

mod greedy;
mod miscounts;
mod searches;

use gcj_testkit::flawed;
use gcj_testkit::testdata::Flawed;

use self::greedy::{
    after, greedy, key_somewhere, one_step_ahead, order_text, reaches_all, richest_first,
};
use self::miscounts::search_after;
use crate::{Chest, KeyType, Solver, Trove};

pub(super) const ALL: &[Flawed] = flawed! {
    Solver;
    "no-lookahead" WrongAnswer |trove| greedy(trove, |_, _, _| true);
    "one-step-ahead" WrongAnswer |trove| greedy(trove, one_step_ahead);
    "key-somewhere" WrongAnswer |trove| greedy(trove, key_somewhere);
    "three-sweeps" WrongAnswer |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 3));
    "twenty-sweeps" WrongAnswer |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 20));
    "richest-first" WrongAnswer |trove| greedy(trove, richest_first);
    "wants-a-spare" WrongAnswer wants_a_spare;
    "not-smallest" WrongAnswer not_smallest;
    "keeps-old-keys" WrongAnswer keeps_old_keys();
    "types-below-200" Crash types_below_200;
    "thirty-sweeps" WrongAnswer |trove| greedy(trove, |hand, shut, _| reaches_all(hand, shut, 30));
    "careless-at-the-end" WrongAnswer |trove| careful_for(trove, 198);
    "checks-only-at-first" WrongAnswer |trove| careful_for(trove, 1);
    "short-hand" WrongAnswer |trove| misreading(trove, |hand| hand.truncate(399), |_| {});
    "short-chest" WrongAnswer |trove| misreading(trove, |_| {}, |keys| keys.truncate(398));
    "keys-in-a-byte" WrongAnswer |trove| misreading(trove, wrap_at_256, wrap_at_256);
    "keys-in-a-set" WrongAnswer |trove| misreading(trove, |_| {}, drop_repeats);
    "types-in-64-bits" WrongAnswer types_in_64_bits;
    "short-of-a-chest" WrongAnswer short_of_a_chest;
    "orders-as-text" WrongAnswer orders_as_text;
    "counts-in-total" WrongAnswer counts_in_total;
    "old-arrows-from-1" WrongAnswer greedy::keeps_old_arrows(1);
    "old-arrows-from-200" WrongAnswer greedy::keeps_old_arrows(200);
    "arrows-both-ways" WrongAnswer |trove| greedy::checking_first(trove, greedy::is_connected);
    "short-rings-only" WrongAnswer |trove| greedy::checking_first(trove, greedy::has_no_short_ring_cut_off);
    "takes-back-too-much" WrongAnswer takes_back_too_much;
    "trusts-rich-chests" WrongAnswer trusts_rich_chests;
    "plays-out-at-random" WrongAnswer searches::plays_out_at_random;
    "gives-up" WrongAnswer searches::gives_up;
    "backtracks" TimeLimit searches::backtracks;
    "backtracks-with-pruning" TimeLimit searches::backtracks_with_pruning;
    "search-counts-in-total" TimeLimit |trove| search_after(miscounts::in_total, trove);
    "search-counts-from-type-2" TimeLimit |trove| search_after(miscounts::from_type_2, trove);
    "search-counts-below-type-200" TimeLimit |trove| search_after(miscounts::below_type_200, trove);
    "search-counts-up-to-type-n" TimeLimit |trove| search_after(miscounts::up_to_type_n, trove);
    "search-counts-types-in-hand" TimeLimit |trove| search_after(miscounts::types_in_hand, trove);
    "search-counts-types-in-chests" TimeLimit |trove| search_after(miscounts::types_in_chests, trove);
    "search-counts-last-lock" TimeLimit |trove| search_after(miscounts::last_lock, trove);
    reading_ahead:
    "types-of-the-first-case" WrongAnswer |trove, all| with_types_of(trove, &all[0]);
    "types-of-the-last-case" WrongAnswer |trove, all| with_types_of(trove, &all[all.len() - 1]);
    "chests-of-the-last-case" WrongAnswer |trove, all| with_chests_of(trove, &all[all.len() - 1]);
};

/// Makes the first `steps` moves rightly, and then opens the smallest chest that it can.
fn careful_for(trove: &Trove, steps: usize) -> String {
    let Some(mut order) = crate::solve(trove) else {
        return order_text(None);
    };
    let chests: Vec<Chest> = trove.chests().collect();
    let mut hand = trove.hand().to_vec();
    for step in 0..order.len() {
        if step >= steps {
            order[step..].sort_unstable();
            let can_open = |&number: &u32| hand.contains(&chests[number as usize - 1].lock);
            let Some(offset) = order[step..].iter().position(can_open) else {
                return order_text(None);
            };
            order.swap(step, step + offset);
        }
        hand = after(&hand, chests[order[step] as usize - 1]).unwrap();
    }
    order_text(Some(order))
}

/// Solves rightly what is left after a mistake in storing the hand, or each chest's keys.
fn misreading(
    trove: &Trove,
    spoil_hand: fn(&mut Vec<KeyType>),
    spoil_chest: fn(&mut Vec<KeyType>),
) -> String {
    let mut hand = trove.hand().to_vec();
    spoil_hand(&mut hand);
    let mut contents = Vec::new();
    for chest in trove.chests() {
        let mut keys = chest.keys.to_vec();
        spoil_chest(&mut keys);
        contents.push((chest.lock, keys));
    }
    solve_parts(&hand, &contents)
}

fn solve_parts(hand: &[KeyType], contents: &[(KeyType, Vec<KeyType>)]) -> String {
    let chests = contents.iter().map(|(lock, keys)| Chest { lock: *lock, keys });
    order_text(crate::solve(&Trove::new(hand, chests).unwrap()))
}

fn wrap_at_256(keys: &mut Vec<KeyType>) {
    keys.sort_unstable();
    let mut kept = Vec::new();
    for equal_keys in keys.chunk_by(|a, b| a == b) {
        kept.extend(&equal_keys[..equal_keys.len() % 256]);
    }
    *keys = kept;
}

fn drop_repeats(keys: &mut Vec<KeyType>) {
    keys.sort_unstable();
    keys.dedup();
}

/// Takes types that are 64 apart for the same, as a shift of a 64-bit mask does.
fn types_in_64_bits(trove: &Trove) -> String {
    let wrap = |key: KeyType| key % 64 + 1;
    let wrap_all = |keys: &[KeyType]| keys.iter().copied().map(wrap).collect::<Vec<_>>();
    let contents: Vec<_> =
        trove.chests().map(|chest| (wrap(chest.lock), wrap_all(chest.keys))).collect();
    solve_parts(&wrap_all(trove.hand()), &contents)
}

fn short_of_a_chest(trove: &Trove) -> String {
    order_text(crate::solve(&Trove::new(trove.hand(), trove.chests().take(199)).unwrap()))
}

/// Prefers chest 10 to chest 2.
fn orders_as_text(trove: &Trove) -> String {
    let mut numbered: Vec<(u32, Chest)> = (1..).zip(trove.chests()).collect();
    numbered.sort_by_cached_key(|(number, _)| number.to_string());
    let sorted = Trove::new(trove.hand(), numbered.iter().map(|&(_, chest)| chest)).unwrap();
    let Some(order) = crate::solve(&sorted) else {
        return order_text(None);
    };
    order_text(Some(order.iter().map(|&place| numbered[place as usize - 1].0).collect()))
}

/// Compares all keys with all locks instead of type by type, and then expects an order to exist.
fn counts_in_total(trove: &Trove) -> String {
    let chests: Vec<Chest> = trove.chests().collect();
    let order = crate::solve(trove);
    if order.is_none()
        && key_count(trove) >= chests.len()
        && reaches_all(trove.hand(), &chests, chests.len())
    {
        return order_text(Some(Vec::new()));
    }
    order_text(order)
}

fn key_count(trove: &Trove) -> usize {
    trove.hand().len() + trove.chests().map(|chest| chest.keys.len()).sum::<usize>()
}

/// Believes that keys must outnumber locks.
fn wants_a_spare(trove: &Trove) -> String {
    let keys = key_count(trove);
    order_text(crate::solve(trove).filter(|order| keys > order.len()))
}

/// Finds the largest order.
fn not_smallest(trove: &Trove) -> String {
    let chests: Vec<Chest> = trove.chests().collect();
    let order = crate::solve(&Trove::new(trove.hand(), chests.iter().copied().rev()).unwrap());
    order_text(
        order.map(|order| order.iter().map(|chest| chests.len() as u32 + 1 - chest).collect()),
    )
}

/// Forgets to empty the hand between cases.
fn keeps_old_keys() -> impl FnMut(&Trove) -> String {
    let mut hand = Vec::new();
    move |trove| {
        hand.extend(trove.hand());
        order_text(crate::solve(&Trove::new(&hand, trove.chests()).unwrap()))
    }
}

fn types_below_200(trove: &Trove) -> String {
    assert!(trove.chests().all(|chest| chest.lock < 200), "the table of keys is one too short");
    order_text(crate::solve(trove))
}

/// After trying a chest that must wait, it drops every key of the types inside, not just those keys.
fn takes_back_too_much(trove: &Trove) -> String {
    let mut hand = trove.hand().to_vec();
    let mut shut: Vec<(u32, Chest)> = (1..).zip(trove.chests()).collect();
    let mut order = Vec::new();
    let mut index = 0;
    while index < shut.len() {
        let (number, chest) = shut[index];
        let others: Vec<Chest> = shut.iter().filter(|it| it.0 != number).map(|it| it.1).collect();
        index += 1;
        let Some(new_hand) = after(&hand, chest) else { continue };
        if reaches_all(&new_hand, &others, others.len()) {
            hand = new_hand;
            order.push(shut.remove(index - 1).0);
            index = 0;
        } else {
            hand.retain(|key| !chest.keys.contains(key));
        }
    }
    order_text(shut.is_empty().then_some(order))
}

/// Opens a chest untested if it holds five keys or more, and is the first that it can open.
fn trusts_rich_chests(trove: &Trove) -> String {
    let first = trove.chests().position(|chest| trove.hand().contains(&chest.lock));
    let order = crate::solve(trove);
    if let (Some(first), Some(order)) = (first, &order)
        && trove.chest(first).keys.len() >= 5
        && order[0] as usize != first + 1
    {
        return order_text(None);
    }
    order_text(order)
}

/// Has room for the types up to the highest in `model`, and so never finds a key above that.
fn with_types_of(trove: &Trove, model: &Trove) -> String {
    let highest = model.type_limit() as KeyType - 1;
    if trove.chests().any(|chest| chest.lock > highest) {
        return order_text(None);
    }
    order_text(crate::solve(trove))
}

/// Loops over as many chests as `model` has.
fn with_chests_of(trove: &Trove, model: &Trove) -> String {
    let chests = trove.chests().take(model.chests().len());
    order_text(crate::solve(&Trove::new(trove.hand(), chests).unwrap()))
}
