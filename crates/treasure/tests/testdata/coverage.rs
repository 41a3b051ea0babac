//! What Treasure's core holds.

use gcj_testkit::testdata::{checks, file_of};
use treasure::{Solver, Trove};

use crate::PROBLEM;

/// The cases of each core file of a set, by the file's name.
fn core(set_index: usize) -> Vec<(&'static str, Vec<Trove>)> {
    let mut files = Vec::new();
    for file in PROBLEM.core(PROBLEM.sets()[set_index]) {
        let input = file_of(&PROBLEM.generate_core(file, 0));
        files.push((file.name, gcj_io::read_cases::<Solver>(input.as_bytes(), true).unwrap()));
    }
    files
}

#[test]
fn each_limit_is_reached_in_a_possible_and_an_impossible_case() {
    for (set_index, max_chests, max_keys) in [(0, 20, 40), (1, 200, 400)] {
        for is_possible in [true, false] {
            let mut troves: Vec<Trove> =
                core(set_index).into_iter().flat_map(|(_, troves)| troves).collect();
            troves.retain(|trove| treasure::solve(trove).is_some() == is_possible);
            let top_locks =
                |trove: &Trove| trove.chests().filter(|chest| chest.lock == 200).count();
            let mut chests = troves.iter().flat_map(|trove| trove.chests());
            assert!(troves.iter().any(|trove| trove.hand().len() == max_keys));
            assert!(troves.iter().any(|trove| top_locks(trove) == max_chests));
            // One key has to be in hand.
            assert!(chests.any(|chest| chest.keys.len() == max_keys - 1));
        }
    }
}

#[test]
fn the_first_five_files_suit_a_solver_that_tries_every_order() {
    for set_index in [0, 1] {
        for (name, troves) in &core(set_index)[..5] {
            assert!(troves.iter().all(|trove| trove.chests().count() <= 8), "{name}");
        }
    }
}

#[test]
fn set_1_catches_every_mistake_that_its_limits_let_show() {
    // These need a longer chain, more chests or more keys than set 1 has.
    let out_of_reach = [
        "twenty-sweeps",
        "thirty-sweeps",
        "careless-at-the-end",
        "short-hand",
        "short-chest",
        "keys-in-a-byte",
        "short-of-a-chest",
    ];
    assert_eq!(checks::survivors(PROBLEM, PROBLEM.sets()[0], 0), out_of_reach);
}
