//! The validator accepts a file at each limit, and refuses one just past it for the right reason.

use gcj_testkit::testdata::checks::ValidatorChecks;

use crate::PROBLEM;

#[test]
#[ignore = "needs python3"]
fn the_validator_checks_the_limits() {
    let mut checks = ValidatorChecks::default();
    for (set, exponent) in [(1, 3), (2, 14), (3, 100)] {
        let zeros = "0".repeat(exponent - 1);
        checks.accept(set, "the least bounds", "1\n1 1\n");
        checks.accept(set, "the largest bounds", format!("1\n1{zeros}0 1{zeros}0\n"));
        checks.refuse(set, &format!("1\n1 1{zeros}1\n"), "B must be");
        checks.refuse(set, "1\n0 1\n", "A must be");
        checks.refuse(set, "1\n2 1\n", "A must be");
        checks.refuse(set, "1\n1 10^2\n", "plain numbers");
    }
    checks.run(PROBLEM);
}
