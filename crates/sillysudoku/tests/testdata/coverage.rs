//! What SillySudoku's core holds.

use gcj_testkit::testdata::CaseText;

use crate::PROBLEM;

fn sorted_boards(seed: u64) -> Vec<CaseText> {
    let mut boards = Vec::new();
    for file in PROBLEM.core(PROBLEM.sets()[0]) {
        boards.extend(PROBLEM.generate_core(file, seed));
    }
    boards.sort();
    boards
}

#[test]
fn every_seed_has_the_same_few_boards() {
    let boards = sorted_boards(0);
    assert!(boards.len() <= 360, "{} boards", boards.len());
    for seed in 1..20 {
        assert_eq!(sorted_boards(seed), boards);
    }
}
