//! The files that Treasure always runs.
//!
//! Every case that could decide a verdict is the same for every seed, the random ones too. The seed
//! shuffles one plain chain in the last file, so that not all the answers can be known beforehand.

mod extremes;
mod shortages;
mod small;
mod traps;

use gcj_testkit::testdata::{CoreGenerator, Dice};

use super::{Limits, MAX_CASES, MAX_KEY_TYPE, families};
use crate::{Chest, KeyType, Solver, Trove};

/// A search that remembers nothing still gets through this many chests quickly.
const FEW_CHESTS: usize = 8;

/// A chest's lock, and the keys inside it.
type OwnedChest = (KeyType, Vec<KeyType>);

pub(super) fn files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "smallest",
            about: "one case, of one key and one chest",
            catches: "a wrong format, or wanting a key to spare",
            make: |_, _, _| vec![trove(&[1], &[(1, vec![])])],
        },
        CoreGenerator {
            name: "tiny",
            about: "each rule and each kind of unsafe move, in at most four chests",
            catches: "opening a chest without looking far enough ahead",
            make: |_, _, _| small::tiny(),
        },
        CoreGenerator {
            name: "leftovers",
            about: "pairs of cases, where anything kept from the first spoils the second",
            catches: "state that is left from the case before",
            make: |_, _, _| small::leftovers(),
        },
        CoreGenerator {
            name: "key-types",
            about: "a few chests, where a low or a high type decides the answer",
            catches: "a table or a mask that is too small for the types",
            make: |_, _, _| small::key_types(),
        },
        CoreGenerator {
            name: "small-mix",
            about: "a few chests, where a shortcut looks right; then random cases",
            catches: "arrows followed both ways, or a move that is not taken back in full",
            make: |_, _, _| filled_with_walks(small::lures(), FEW_CHESTS),
        },
        CoreGenerator {
            name: "many-keys",
            about: "the most keys in hand, in one chest and of one type",
            catches: "an array or a counter that is too small for the keys",
            make: |_, limits, _| extremes::many_keys(limits),
        },
        CoreGenerator {
            name: "chains",
            about: "the longest chains, ways back and dead ends, in several chest orders",
            catches: "looking only a fixed number of steps ahead",
            make: |_, limits, _| extremes::chains(limits),
        },
        CoreGenerator {
            name: "waiting",
            about: "the most chests that must wait, and an unsafe move that comes early or late",
            catches: "testing only some of the moves",
            make: |_, limits, _| extremes::waiting(limits),
        },
        CoreGenerator {
            name: "many-locks",
            about: "the most locks of one type, and the most types",
            catches: "an array that is too short for the chests, or ordering them as text",
            make: |_, limits, _| extremes::many_locks(limits),
        },
        CoreGenerator {
            name: "walks",
            about: "the most chests, with no key to spare",
            catches: "a rule of thumb, or playing out at random, in place of a test",
            make: |_, limits, _| filled_with_walks(traps::unlucky_walks(limits), limits.chests),
        },
        CoreGenerator {
            name: "time-traps",
            about: "for time: dead ends behind many other moves",
            catches: "backtracking, with or without pruning, and a search that gives up",
            make: |_, limits, _| traps::time_traps(limits),
        },
        CoreGenerator {
            name: "shortages",
            about: "for time: one type is one key short, though the keys suffice in total",
            catches: "backtracking after a count of keys that is in total, or misses some types",
            make: |_, limits, _| shortages::shortages(limits),
        },
        CoreGenerator {
            name: "largest",
            about: "the most cases, each with the most chests and the most keys",
            catches: "a method that is too slow",
            make: |dice, limits, _| largest(dice, limits),
        },
    ]
}

fn trove(hand: &[KeyType], chests: &[OwnedChest]) -> Trove {
    let chests = chests.iter().map(|(lock, keys)| Chest { lock: *lock, keys });
    Trove::new(hand, chests).expect("every case has a chest")
}

fn filled_with_walks(mut cases: Vec<Trove>, chests: usize) -> Vec<Trove> {
    let mut fixed = Dice::fixed(0);
    while cases.len() < MAX_CASES {
        // A key lies one, two or three chests before its lock. One makes a walk.
        let reach = [1, 1, 2, 1, 3][cases.len() % 5];
        let draft = families::with_a_key_per_lock(&mut fixed, chests, reach);
        cases.push(families::disguise(&mut fixed, draft));
    }
    cases
}

/// Walks, filled up with keys that open nothing, and the shuffled chain.
fn largest(dice: &mut Dice, limits: Limits) -> Vec<Trove> {
    let mut fixed = Dice::fixed(1);
    let mut cases = Vec::new();
    for _ in 1..MAX_CASES {
        let mut draft = families::with_a_key_per_lock(&mut fixed, limits.chests, 1);
        while draft.keys.len() < limits.keys {
            let place = families::some_place(&mut fixed, &draft);
            draft.keys.push((place, MAX_KEY_TYPE));
        }
        cases.push(families::disguise(&mut fixed, draft));
    }
    let chain = dice.shuffled(extremes::chain(limits.chests, &[]));
    cases.push(trove(&vec![1; limits.keys - chain.len() + 1], &chain));
    cases
}
