//! Four kinds of mistake, and the file of Tomek's core that catches each, on twenty seeds.

use gcj_testkit::testdata::checks::check_caught;

use crate::PROBLEM;

#[test]
fn a_wrong_half_of_a_test_is_caught() {
    check_caught(PROBLEM, 1, "t-first-for-x", &["no-t-first-for-x"]);
    check_caught(PROBLEM, 1, "t-second-for-o", &["no-t-second-for-o"]);
    check_caught(PROBLEM, 1, "t-third-for-x", &["no-t-third-for-x"]);
    check_caught(PROBLEM, 1, "t-last-for-o", &["no-t-last-for-o"]);
    check_caught(
        PROBLEM,
        2,
        "early-wins",
        &["no-t-first-for-x", "no-t-second-for-o", "no-t-third-for-x", "no-t-last-for-o"],
    );
}

#[test]
fn state_that_leaks_between_cases_is_caught() {
    for set in [1, 2] {
        check_caught(
            PROBLEM,
            set,
            "sequels",
            &["stale-t", "stale-t-covers-a-mark", "keeps-every-t"],
        );
    }
}

#[test]
fn a_bound_that_is_taken_from_one_case_is_caught() {
    check_caught(
        PROBLEM,
        1,
        "endings-row-1",
        &["room-of-the-first-board", "room-of-the-last-board"],
    );
    check_caught(PROBLEM, 2, "draws", &["room-of-the-first-board"]);
    check_caught(PROBLEM, 2, "one-empty", &["room-of-the-last-board"]);
}

#[test]
fn a_draw_that_depends_on_the_best_lines_is_caught() {
    let solvers = ["only-even-draws", "no-draw-if-x-came-closer", "no-draw-if-o-came-closer"];
    check_caught(PROBLEM, 1, "uneven-draws", &solvers);
    check_caught(PROBLEM, 2, "largest", &solvers);
}
