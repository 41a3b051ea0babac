//! Three kinds of mistake, and the file of Treasure's core that catches each, on twenty seeds.
//!
//! The searches that are only slow have their steps counted in `src/testdata/flawed/miscounts.rs`.

use gcj_testkit::testdata::checks::check_caught;

use crate::PROBLEM;

#[test]
fn a_wrong_half_of_a_test_is_caught() {
    for set in [1, 2] {
        check_caught(PROBLEM, set, "tiny", &["counts-in-total", "key-somewhere"]);
        check_caught(PROBLEM, set, "small-mix", &["arrows-both-ways"]);
    }
}

#[test]
fn state_that_leaks_between_cases_is_caught() {
    for set in [1, 2] {
        check_caught(
            PROBLEM,
            set,
            "leftovers",
            &["keeps-old-keys", "old-arrows-from-1", "old-arrows-from-200"],
        );
    }
}

#[test]
fn a_bound_that_is_taken_from_one_case_is_caught() {
    for set in [1, 2] {
        check_caught(
            PROBLEM,
            set,
            "leftovers",
            &["types-of-the-first-case", "types-of-the-last-case", "chests-of-the-last-case"],
        );
    }
}
