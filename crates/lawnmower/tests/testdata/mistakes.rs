//! Three kinds of mistake, and the file of Lawnmower's core that catches each, on twenty seeds.

use gcj_testkit::testdata::checks::check_caught;

use crate::PROBLEM;

#[test]
fn a_wrong_half_of_a_test_is_caught() {
    for set in [1, 2] {
        check_caught(PROBLEM, set, "tiny", &["mows-only-rows", "mows-only-columns"]);
    }
}

#[test]
fn state_that_leaks_between_cases_is_caught() {
    for set in [1, 2] {
        check_caught(PROBLEM, set, "tiny", &["stale-row-maxima", "stale-column-maxima"]);
    }
}

#[test]
fn a_bound_that_is_taken_from_one_case_is_caught() {
    for set in [1, 2] {
        check_caught(
            PROBLEM,
            set,
            "tiny",
            &["shape-of-the-first-lawn", "heights-of-the-first-lawn"],
        );
        check_caught(
            PROBLEM,
            set,
            "staircases",
            &["shape-of-the-last-lawn", "heights-of-the-last-lawn"],
        );
    }
}
