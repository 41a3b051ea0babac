//! Three kinds of mistake, and the file of Fair and Square's core that catches each, on twenty seeds.

use gcj_testkit::testdata::checks::check_caught;

use crate::PROBLEM;

#[test]
fn a_wrong_half_of_a_test_is_caught() {
    for set in [1, 2, 3] {
        check_caught(PROBLEM, set, "small-numbers", &["counts-676", "excludes-a", "excludes-b"]);
    }
    check_caught(PROBLEM, 1, "squares", &["trusts-one-digit-roots"]);
    check_caught(PROBLEM, 2, "tiny", &["trusts-one-digit-roots"]);
    check_caught(PROBLEM, 3, "tiny", &["trusts-one-digit-roots"]);
}

#[test]
fn state_that_leaks_between_cases_is_caught() {
    for set in [1, 2, 3] {
        check_caught(PROBLEM, set, "small-numbers", &["keeps-its-count", "remembers-by-b"]);
    }
}

#[test]
fn a_bound_that_is_taken_from_one_case_is_caught() {
    for set in [1, 2, 3] {
        check_caught(
            PROBLEM,
            set,
            "widest-inside",
            &["table-to-the-first-b", "table-to-the-last-b", "table-from-the-first-a"],
        );
    }
}
