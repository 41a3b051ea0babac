//! The validator accepts a file at each limit, and refuses one just past it for the right reason.

use gcj_testkit::testdata::checks::ValidatorChecks;

use crate::PROBLEM;

/// A file of one board, from its rows with spaces between them.
fn board(rows: &str) -> String {
    format!("1\n{}\n\n", rows.replace(' ', "\n"))
}

#[test]
#[ignore = "needs python3"]
fn the_validator_checks_the_cells() {
    let mut checks = ValidatorChecks::default();
    checks.accept(1, "clues that clash", board("1111 2222 3333 4444"));
    for row in ["---0", "---5", "---.", "---", "-----"] {
        let input = board(&format!("---- {row} ---- ----"));
        checks.refuse(1, &input, "line 3: expected four cells");
    }

    checks.run(PROBLEM);
}
