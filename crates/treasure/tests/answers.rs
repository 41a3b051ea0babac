//! Answers, against trying every order.

use gcj_io::Problem;
use proptest::prelude::*;
use treasure::{Chest, ChestNumber, Explanation, KeyType, Method, Solver, Trove};

/// Tries every order in increasing order, and knows nothing else.
fn first_order(hand: &[KeyType], chests: &[Chest], order: &mut Vec<ChestNumber>) -> bool {
    for (chest, number) in chests.iter().zip(1..) {
        if !order.contains(&number)
            && let Some(key) = hand.iter().position(|&key| key == chest.lock)
        {
            order.push(number);
            if first_order(&[&hand[..key], &hand[key + 1..], chest.keys].concat(), chests, order) {
                return true;
            }
            order.pop();
        }
    }
    order.len() == chests.len()
}

fn check(trove: &Trove) {
    let mut order = Vec::new();
    let chests: Vec<Chest> = trove.chests().collect();
    let is_possible = first_order(trove.hand(), &chests, &mut order);
    let expected = if is_possible { Some(order) } else { None };
    for info in Solver::METHODS {
        assert_eq!(info.method.solve(trove).unwrap(), expected, "{}\n{trove}", info.name);
    }
    assert_eq!(replay(trove), expected, "\n{trove}");
}

/// Checks every claim of the explanation, and returns the order that it shows.
fn replay(trove: &Trove) -> Option<Vec<ChestNumber>> {
    let chests: Vec<(ChestNumber, Chest)> = (1..).zip(trove.chests()).collect();
    let chest = |number: ChestNumber| chests[number as usize - 1].1;
    let keys_outside = |shut: &[ChestNumber]| {
        let inside = chests
            .iter()
            .filter(|(number, _)| !shut.contains(number))
            .flat_map(|(_, chest)| chest.keys);
        inside.chain(trove.hand()).copied().collect::<Vec<_>>()
    };
    let steps = match treasure::explain(trove) {
        Explanation::Order(steps) => steps,
        Explanation::Short { key_type, keys, locks } => {
            assert_eq!(keys, keys_outside(&[]).iter().filter(|&&key| key == key_type).count());
            assert_eq!(locks, trove.chests().filter(|chest| chest.lock == key_type).count());
            assert!(keys < locks);
            return None;
        }
        Explanation::Unreachable { key_type, sealed } => {
            assert_eq!(key_type, chest(sealed[0]).lock);
            assert!(
                sealed.iter().all(|&number| !keys_outside(&sealed).contains(&chest(number).lock))
            );
            return None;
        }
        other => panic!("{other:?}"),
    };
    let after = |hand: &[KeyType], chest: Chest| {
        let key = hand.iter().position(|&key| key == chest.lock).unwrap();
        [&hand[..key], &hand[key + 1..], chest.keys].concat()
    };
    let (mut hand, mut shut) = (trove.hand().to_vec(), chests.clone());
    for step in &steps {
        assert_eq!(
            (step.spent, &step.gained[..]),
            (chest(step.chest).lock, chest(step.chest).keys)
        );
        let smallest = shut.iter().find(|(_, chest)| hand.contains(&chest.lock)).unwrap().0;
        assert_eq!(step.wait.map_or(step.chest, |wait| wait.chest), smallest);
        if let Some(wait) = step.wait {
            let mut reached = after(&hand, chest(wait.chest));
            let mut others: Vec<_> =
                shut.iter().filter(|(number, _)| *number != wait.chest).collect();
            while let Some(index) =
                others.iter().position(|(_, chest)| reached.contains(&chest.lock))
            {
                reached.extend(others.remove(index).1.keys);
            }
            assert!(others.iter().any(|(number, _)| *number == wait.stranded));
        }
        hand = after(&hand, chest(step.chest));
        shut.retain(|(number, _)| *number != step.chest);
    }
    Some(steps.iter().map(|step| step.chest).collect())
}

/// Each key is a place, 0 for the hand or else a chest's number, and a type.
fn trove(locks: &[KeyType], keys: &[(usize, KeyType)]) -> Trove {
    let mut places = vec![Vec::new(); locks.len() + 1];
    for &(place, key) in keys {
        places[place % (locks.len() + 1)].push(key);
    }
    Trove::new(&places[0], locks.iter().zip(&places[1..]).map(|(&lock, keys)| Chest { lock, keys }))
        .unwrap()
}

/// Checks every case of at most these sizes, and returns how many there are.
fn check_every_case(max_chests: u32, types: u32, max_keys: usize) -> usize {
    fn add_keys(
        locks: &[KeyType],
        keys: &mut Vec<(usize, KeyType)>,
        choices: &[(usize, KeyType)],
        more: usize,
    ) -> usize {
        check(&trove(locks, keys));
        let mut count = 1;
        if more == 0 {
            return count;
        }
        for (index, &choice) in choices.iter().enumerate() {
            keys.push(choice);
            count += add_keys(locks, keys, &choices[index..], more - 1);
            keys.pop();
        }
        count
    }
    let mut count = 0;
    for chests in 1..=max_chests {
        let choices: Vec<_> = (0..=chests as usize)
            .flat_map(|place| (1..=types).map(move |key| (place, key)))
            .collect();
        for code in 0..types.pow(chests) {
            let locks: Vec<KeyType> =
                (0..chests).map(|chest| code / types.pow(chest) % types + 1).collect();
            count += add_keys(&locks, &mut Vec::new(), &choices, max_keys);
        }
    }
    count
}

#[test]
fn every_case_of_3_chests_3_types_and_4_keys() {
    // The sum over n of 3^n choices of locks times C(3(n + 1) + 4, 4) choices of keys.
    assert_eq!(check_every_case(3, 3, 4), 3 * 210 + 9 * 715 + 27 * 1820);
}

#[test]
#[ignore = "takes several seconds"]
fn every_case_of_4_chests_3_types_and_4_keys() {
    assert_eq!(check_every_case(4, 3, 4), 3 * 210 + 9 * 715 + 27 * 1820 + 81 * 3876);
}

#[test]
#[ignore = "takes a few minutes"]
fn every_case_of_5_chests_3_types_and_6_keys() {
    assert_eq!(
        check_every_case(5, 3, 6),
        3 * 924 + 9 * 5005 + 27 * 18_564 + 81 * 54_264 + 243 * 134_596
    );
}

#[test]
fn the_longest_chain_needs_no_deep_stack() {
    // Chest i takes key i and holds key i - 1, so they open from the last to the first.
    let locks: Vec<KeyType> = (1..=20_000).collect();
    let keys: Vec<_> =
        (2..=20_000).map(|chest| (chest, chest as KeyType - 1)).chain([(0, 20_000)]).collect();
    assert_eq!(treasure::solve(&trove(&locks, &keys)), Some((1..=20_000).rev().collect()));
}

#[test]
fn as_many_keys_as_locks_are_enough() {
    let trove = trove(&[1, 1, 2], &[(0, 1), (2, 2), (3, 1)]);
    check(&trove);
    assert_eq!(treasure::solve(&trove), Some(vec![2, 3, 1]));
}

/// Free chests take a key and give it back. One more chest holds its own key, so that nothing
/// works, and neither search can tell before it has tried every set of the free ones.
fn hopeless(free_chests: usize) -> Trove {
    let locks = [vec![1; free_chests], vec![2]].concat();
    let keys: Vec<_> =
        (0..=free_chests).map(|place| (place, 1)).chain([(free_chests + 1, 2)]).collect();
    trove(&locks, &keys)
}

#[test]
fn searching_backwards_does_not_prune_itself() {
    for method in [Method::Dfs, Method::Reverse] {
        assert_eq!(method.states_visited(&hopeless(14)), Some((1 << 14) - 1));
    }
}

#[test]
fn slow_methods_refuse_too_many_chests() {
    for method in [Method::Dfs, Method::Reverse] {
        assert!(method.solve(&hopeless(200)).is_err());
    }
    assert!(Method::Bfs.solve(&hopeless(2_000)).is_err());
}

#[test]
#[ignore = "takes several seconds"]
fn searches_keep_to_their_budget() {
    for method in [Method::Dfs, Method::Reverse] {
        assert_eq!(method.solve(&hopeless(19)), Ok(None));
        assert!(method.solve(&hopeless(21)).is_err());
    }
}

#[test]
fn refuses_what_is_not_a_trove() {
    let chest = Chest { lock: 1, keys: &[] };
    assert!(Trove::new(&[1], []).is_err());
    assert!(Trove::new(&[0], [chest]).is_err());
    assert!(Trove::new(&[1], [Chest { lock: 1_000_001, keys: &[] }]).is_err());
    assert!(Trove::new(&[1], std::iter::repeat(chest)).is_err());
    assert!(Trove::new(&[1; 40_001], [chest]).is_err());
}

/// Each lock has its own key, hidden a few steps earlier in a secret order, and a few keys are spare.
fn tight_troves(max_chests: usize, types: KeyType) -> impl Strategy<Value = Trove> {
    let chests = prop::collection::vec(
        (1..=types, prop_oneof![4 => Just(0usize), 1 => 0..4usize]),
        1..=max_chests,
    );
    let shuffled = chests.prop_flat_map(|chests| {
        (Just((0..chests.len()).collect::<Vec<_>>()).prop_shuffle(), Just(chests))
    });
    let spare = prop::collection::vec((0..max_chests, 1..=types), 0..3);
    (shuffled, spare, prop_oneof![Just(1), Just(9_973)], 0..4 * max_chests).prop_map(
        |((secret, chests), mut keys, spread, lost)| {
            let mut locks = vec![0; chests.len()];
            for (step, &(lock, earlier)) in chests.iter().enumerate() {
                locks[secret[step]] = lock * spread;
                if step != lost {
                    let place = if step > earlier { secret[step - earlier - 1] + 1 } else { 0 };
                    keys.push((place, lock * spread));
                }
            }
            trove(&locks, &keys)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn cases_with_few_keys_to_spare(trove in tight_troves(9, 5)) {
        check(&trove);
    }

    #[test]
    fn a_displayed_trove_parses_back(trove in tight_troves(9, 5)) {
        prop_assert_eq!(trove.to_string().parse::<Trove>().unwrap(), trove);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn cases_too_large_to_try_every_order(trove in prop_oneof![tight_troves(120, 12), tight_troves(120, 60)]) {
        let order = treasure::solve(&trove);
        prop_assert_eq!(&order, &Method::Bfs.solve(&trove).unwrap());
        prop_assert_eq!(order, replay(&trove));
    }
}

#[test]
fn explaining_an_answer_uses_that_answer() {
    // Either order works. Given the one that solving would not find, the text must show it.
    let trove = trove(&[1, 2], &[(0, 1), (0, 2)]);
    let text = Solver::explain_answer(&trove, &Some(vec![2, 1]));
    assert!(text.contains("1. Open chest 2:"), "{text}");
}
