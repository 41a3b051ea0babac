//! How a case is put in words.

use crate::PROBLEM;

#[test]
fn a_run_of_equal_chests_gets_one_line() {
    let case = "1 8\n1\n1 0\n1 0\n1 0\n1 1 2\n2 1 2\n2 1 2\n2 1 3\n1 0\n";
    let expected = "\
In hand: key 1.
Each of chests 1 to 3 needs key 1, and holds nothing.
Chest 4 needs key 1, and holds key 2.
Each of chests 5 and 6 needs key 2, and holds key 2.
Chest 7 needs key 2, and holds key 3.
Chest 8 needs key 1, and holds nothing.
";
    assert_eq!(PROBLEM.in_words(case).unwrap(), expected);
}
