//! The validator accepts a file at each limit, and refuses one just past it for the right reason.

use gcj_testkit::testdata::checks::ValidatorChecks;

use crate::PROBLEM;

/// A file of one board, from its rows with spaces between them.
fn board(rows: &str) -> String {
    format!("1\n{}\n\n", rows.replace(' ', "\n"))
}

#[test]
#[ignore = "needs python3"]
fn the_validator_checks_the_cells_and_legal_play() {
    let mut checks = ValidatorChecks::default();
    checks.accept(1, "no move yet", board(".... .... .... ...."));
    checks.accept(1, "two lines by one move", board("XXXX XOO. XOO. XOO."));
    for (rows, reason) in [
        ("x... .... .... ....", "four cells"),
        ("X0.. .... .... ....", "four cells"),
        ("... .... .... ....", "four cells"),
        ("..... .... .... ....", "four cells"),
        ("TT.. .... .... ....", "more than one T"),
        ("O... .... .... ....", "as many letters"),
        ("XX.. .... .... ....", "as many letters"),
        ("XXXX OOO. O... ....", "O moved after X had won"),
        ("OOOT XXX. X... ....", "X moved after O had won"),
        ("XXXX OOOO .... ....", "O moved after X had won"),
        // No one move finishes two lines that are apart, or that share only the T.
        ("XXXX OOO. XXXT OOO.", "play went on after X had won"),
        ("TXXX XOO. XOO. XO..", "play went on after X had won"),
        ("TOOO OXX. OXX. OXX.", "play went on after O had won"),
    ] {
        checks.refuse(1, &board(rows), reason);
    }
    checks.run(PROBLEM);
}
