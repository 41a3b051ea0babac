//! Each validator accepts a file at each limit, and refuses one just past it for the right reason.

use std::fs::{self, File};
use std::process::Command;

use gcj_judge::contests::{self, file_of};

use crate::python::Checks;
use crate::{handout, sample};

/// A line that holds `word` this many times.
fn line_of(word: usize, times: usize) -> String {
    vec![word.to_string(); times].join(" ") + "\n"
}

/// A file of one board, from its rows with spaces between them.
fn board(rows: &str) -> String {
    format!("1\n{}\n\n", rows.replace(' ', "\n"))
}

#[test]
#[ignore = "needs python3"]
fn the_number_of_cases_and_the_layout() {
    let mut checks = Checks::default();
    for &contest in contests::ALL {
        let problem = contest.name();
        let sample = sample(contest, "input");
        let first_case = contest.split(sample.as_bytes()).unwrap().remove(0);
        let copies = |count| file_of(&vec![first_case.clone(); count]);
        for set in contest.sets() {
            checks.accept(problem, set.number, "the least T", copies(1));
            checks.accept(problem, set.number, "the largest T", copies(set.max_cases));
            checks.refuse(problem, set.number, &copies(0), "line 1: T must be");
            checks.refuse(problem, set.number, &copies(set.max_cases + 1), "line 1: T must be");
        }

        for prefix in ["0", "+", "-", " ", "\n", "\u{feff}", "\0", "\u{661}"] {
            checks.refuse(problem, 1, &format!("{prefix}{sample}"), "line 1: expected");
        }
        for suffix in ["\n", " ", "\0", &first_case] {
            checks.refuse(problem, 1, &format!("{sample}{suffix}"), "nothing may follow");
        }
        checks.refuse(problem, 1, &format!("2\n{first_case}"), "ends too soon");
        checks.refuse(problem, 1, &("9".repeat(10_000) + "\n"), "too long");
        for length in 0..sample.len() {
            checks.refuse(problem, 1, &sample[..length], "");
        }
        for (index, separator) in sample.match_indices([' ', '\n']) {
            let (before, after) = (&sample[..index], &sample[index + 1..]);
            let slips = match separator {
                " " => ["  ", "\t", "\n", "\u{a0}", " 0", " +", " 1 "],
                _ => ["\r\n", "\r", " \n", "\n ", "\n\n", "\n0", " 1\n"],
            };
            for slip in slips {
                checks.refuse(problem, 1, &format!("{before}{slip}{after}"), "");
            }
        }
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn the_cells_of_boards_and_legal_play() {
    let mut checks = Checks::default();
    checks.accept("sillysudoku", 1, "clues that clash", board("1111 2222 3333 4444"));
    for row in ["---0", "---5", "---.", "---", "-----"] {
        let input = board(&format!("---- {row} ---- ----"));
        checks.refuse("sillysudoku", 1, &input, "line 3: expected four cells");
    }

    checks.accept("tomek", 1, "no move yet", board(".... .... .... ...."));
    checks.accept("tomek", 1, "two lines by one move", board("XXXX XOO. XOO. XOO."));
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
        checks.refuse("tomek", 1, &board(rows), reason);
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn the_limits_of_lawnmower() {
    let lawn = |rows, columns, height| {
        format!("1\n{rows} {columns}\n{}", line_of(height, columns).repeat(rows))
    };
    let mut checks = Checks::default();
    for (set, side, height) in [(1, 10, 2), (2, 100, 100)] {
        checks.accept("lawnmower", set, "the smallest lawn", lawn(1, 1, 1));
        checks.accept("lawnmower", set, "the largest lawn", lawn(side, side, height));
        for (input, reason) in [
            (lawn(0, 1, 1), "N must be"),
            (lawn(side + 1, 1, 1), "N must be"),
            (lawn(1, 0, 1), "M must be"),
            (lawn(1, side + 1, 1), "M must be"),
            ("1\n1 2\n1 0\n".to_owned(), "a height must be"),
            (format!("1\n1 2\n1 {}\n", height + 1), "a height must be"),
        ] {
            checks.refuse("lawnmower", set, &input, reason);
        }
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn the_limits_of_fairsquare() {
    let mut checks = Checks::default();
    for (set, exponent) in [(1, 3), (2, 14), (3, 100)] {
        let zeros = "0".repeat(exponent - 1);
        checks.accept("fairsquare", set, "the least bounds", "1\n1 1\n");
        checks.accept("fairsquare", set, "the largest bounds", format!("1\n1{zeros}0 1{zeros}0\n"));
        checks.refuse("fairsquare", set, &format!("1\n1 1{zeros}1\n"), "B must be");
        checks.refuse("fairsquare", set, "1\n0 1\n", "A must be");
        checks.refuse("fairsquare", set, "1\n2 1\n", "A must be");
        checks.refuse("fairsquare", set, "1\n1 10^2\n", "plain numbers");
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn the_limits_of_treasure() {
    let empty_chests = |keys, chests| {
        format!("1\n{keys} {chests}\n{}{}", line_of(200, keys), "200 0\n".repeat(chests))
    };
    // One key is in hand, one in the first chest, and the rest in the second.
    let spread_keys = |keys| format!("1\n1 2\n1\n1 1 1\n1 {} {}", keys - 2, line_of(200, keys - 2));
    let mut checks = Checks::default();
    for (set, chests, keys) in [(1, 20, 40), (2, 200, 400)] {
        checks.accept("treasure", set, "the smallest case", empty_chests(1, 1));
        checks.accept("treasure", set, "the largest case", empty_chests(keys, chests));
        checks.accept("treasure", set, "keys in chests", spread_keys(keys));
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
            checks.refuse("treasure", set, input, reason);
        }
        for bad in [0, 201] {
            checks.refuse("treasure", set, &format!("1\n1 1\n{bad}\n1 0\n"), "line 3: a type");
            checks.refuse("treasure", set, &format!("1\n1 1\n1\n{bad} 0\n"), "line 4: a type");
            checks.refuse("treasure", set, &format!("1\n1 1\n1\n1 1 {bad}\n"), "line 4: a type");
        }
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn as_a_program_each_defaults_to_the_last_set_and_refuses_bytes_that_are_not_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    for &contest in contests::ALL {
        let last_set = contest.sets().pop().unwrap();
        let recipe = contests::Recipe::mixed(last_set, crate::SEED);
        let valid = file_of(&contest.generate(&recipe)).into_bytes();
        for (input, code) in [(valid, 42), (b"1\n\xff\xfe\n".to_vec(), 43)] {
            fs::write(&path, input).unwrap();
            let mut validator = Command::new("python3");
            validator.arg(handout(contest.name(), "validator.py"));
            let output = validator.stdin(File::open(&path).unwrap()).output().unwrap();
            assert_eq!(output.status.code(), Some(code), "{}: {output:?}", contest.name());
        }
    }
}
