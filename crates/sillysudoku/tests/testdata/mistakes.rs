//! Three kinds of mistake, and the file of SillySudoku's core that catches each, on twenty seeds.

use gcj_testkit::testdata::checks::check_caught;

use crate::PROBLEM;

#[test]
fn a_wrong_half_of_a_test_is_caught() {
    check_caught(
        PROBLEM,
        1,
        "full-boards",
        &["trusts-clue-rows", "trusts-clue-columns", "trusts-clue-boxes"],
    );
    check_caught(PROBLEM, 1, "dead-ends", &["no-clash-no-zero"]);
}

#[test]
fn state_that_leaks_between_cases_is_caught() {
    check_caught(PROBLEM, 1, "one-clue", &["keeps-old-clues"]);
    check_caught(PROBLEM, 1, "full-boards", &["remembers-a-clash"]);
}

#[test]
fn a_bound_that_is_taken_from_one_case_is_caught() {
    check_caught(PROBLEM, 1, "one-clue", &["holes-of-the-first-board"]);
    check_caught(PROBLEM, 1, "counts", &["holes-of-the-last-board"]);
}
