//! The validator accepts a file at each limit, and refuses one just past it for the right reason.

use gcj_testkit::testdata::checks::ValidatorChecks;

use crate::PROBLEM;

/// A line that holds `word` this many times.
fn line_of(word: usize, times: usize) -> String {
    vec![word.to_string(); times].join(" ") + "\n"
}

#[test]
#[ignore = "needs python3"]
fn the_validator_checks_the_limits() {
    let lawn = |rows, columns, height| {
        format!("1\n{rows} {columns}\n{}", line_of(height, columns).repeat(rows))
    };
    let mut checks = ValidatorChecks::default();
    for (set, side, height) in [(1, 10, 2), (2, 100, 100)] {
        checks.accept(set, "the smallest lawn", lawn(1, 1, 1));
        checks.accept(set, "the largest lawn", lawn(side, side, height));
        for (input, reason) in [
            (lawn(0, 1, 1), "N must be"),
            (lawn(side + 1, 1, 1), "N must be"),
            (lawn(1, 0, 1), "M must be"),
            (lawn(1, side + 1, 1), "M must be"),
            ("1\n1 2\n1 0\n".to_owned(), "a height must be"),
            (format!("1\n1 2\n1 {}\n", height + 1), "a height must be"),
        ] {
            checks.refuse(set, &input, reason);
        }
    }
    checks.run(PROBLEM);
}
