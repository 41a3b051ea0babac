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
    let empty_chests = |keys, chests| {
        format!("1\n{keys} {chests}\n{}{}", line_of(200, keys), "200 0\n".repeat(chests))
    };
    // One key is in hand, one in the first chest, and the rest in the second.
    let spread_keys = |keys| format!("1\n1 2\n1\n1 1 1\n1 {} {}", keys - 2, line_of(200, keys - 2));
    let mut checks = ValidatorChecks::default();
    for (set, chests, keys) in [(1, 20, 40), (2, 200, 400)] {
        checks.accept(set, "the smallest case", empty_chests(1, 1));
        checks.accept(set, "the largest case", empty_chests(keys, chests));
        checks.accept(set, "keys in chests", spread_keys(keys));
        for (input, reason) in [
            (empty_chests(0, 1).as_str(), "K must be"),
            (&empty_chests(keys + 1, 1), "K must be"),
            (&empty_chests(1, 0), "N must be"),
            (&empty_chests(1, chests + 1), "N must be"),
            (&spread_keys(keys + 1), "keys in all"),
            ("1\n1 1\n1\n1\n", "a chest needs"),
            ("1\n1 1\n1\n1 2 1\n", "the chest lists 1"),
            ("1\n1 1\n1\n1 0 1\n", "the chest lists 1"),
        ] {
            checks.refuse(set, input, reason);
        }
        for bad in [0, 201] {
            checks.refuse(set, &format!("1\n1 1\n{bad}\n1 0\n"), "line 3: a type");
            checks.refuse(set, &format!("1\n1 1\n1\n{bad} 0\n"), "line 4: a type");
            checks.refuse(set, &format!("1\n1 1\n1\n1 1 {bad}\n"), "line 4: a type");
        }
    }
    checks.run(PROBLEM);
}
