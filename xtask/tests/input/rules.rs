//! What is tolerated, what is refused, and which line takes the blame.

use crate::{FAIR, LAWN, SUDOKU, TOMEK, TREASURE, all};

#[test]
fn spacing_and_line_ends_do_not_matter() {
    let respellings: [fn(&str) -> String; 11] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace(' ', "\t").replace('\n', " \n\t"),
        |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
        |text| text.replace(' ', "\u{2007}").replace('\n', "\n\u{202f}"),
        |text| format!("\n\n{}", text.replace('\n', "\n\n")),
        |text| text.replace("\n\n", "\n"),
        |text| text.trim_end().to_owned(),
        |text| text.replace('\n', " "),
        |text| text.replace(' ', "\n"),
    ];
    for subject in all() {
        for respell in respellings {
            subject.read(respell(&subject.sample())).is(&subject.answers());
            subject.read_strictly(respell(&subject.sample())).is(&subject.answers());
        }
    }
    LAWN.read(b"1\n1\xa01\n7\n").is("Case #1: YES\n");
}

#[test]
fn utf16_needs_its_mark() {
    for subject in all() {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let marked: Vec<u8> =
                format!("\u{feff}{}", subject.sample()).encode_utf16().flat_map(to_bytes).collect();
            subject.read(&marked).is(&subject.answers());
            subject.read(&marked[2..]).is_refused(1, "UTF-16 without a byte-order mark");
        }
    }
}

#[test]
fn spelling_does_not_matter() {
    TOMEK.read_strictly("01\nx o . .\nx o . .\nt . . .\nx . . .\n").is("Case #1: X won\n");
    SUDOKU.read_strictly("1\n1 . . .\n0000\n-.0-\n----\n").is("Case #1: 72\n");
    LAWN.read_strictly("001\n01 02\n0100 000000000000000000000000007\n").is("Case #1: YES\n");
    TREASURE.read_strictly("1\n01 01\n007\n07 00\n").is("Case #1: 1\n");
    for bound in ["10^100", "1e100", "1E+100", "010^0100", "10e99"] {
        FAIR.read_strictly(format!("1\n0001 {bound}\n")).is("Case #1: 41551\n");
    }
}

#[test]
fn one_sudoku_needs_no_count() {
    for lone in [
        "1---\n-42-\n-3--\n----\n",
        "1000042003000000",
        "1--- -42-\n-3-- ----",
        "1 - - -\n- 4 2 -\n- 3 - -\n- - - -\n",
        r#"{"1---", "-42-", "-3--", "----"}"#,
        "{ \"1---\",\r\n \"-42-\",\r\n \"-3--\",\r\n \"----\" }\r\n",
    ] {
        SUDOKU.read_strictly(lone).is("3\n");
    }
    SUDOKU.read("1---\n-42\n-3--\n----\n").is_refused(2, "expected 4 cells, found 3");
    SUDOKU.read("1234\n3412\n2143\n432\n").is_refused(4, "row 4: expected 4 cells, found 3");
    SUDOKU.read("1-x4\n----\n----\n----\n").is_refused(1, "expected a cell");
    SUDOKU.read("1--- -42-\n-3--\n----\n").is_refused(1, "number of cases");
    SUDOKU.read("{\"1---\",\n\"-42\", \"-3--\", \"----\"}").is_refused(2, "expected a cell");
    SUDOKU.read(r#"{"1---", "-42-", "-3--"}"#).is_refused(1, "expected `,`, found `}`");
    SUDOKU.read("{\"----\",\"----\",\"----\",\"----\"}\n{").is_refused(2, "expected `\"`");
    for row in ["0000\n", "0 0 0 0\n", "0001 ", "1---\n"] {
        SUDOKU.read(row.repeat(8)).is_refused(1, "count line is missing");
    }
}

#[test]
fn several_literals_get_one_answer_each() {
    let (three, all) = (r#"{"1---", "-42-", "-3--", "----"}"#, r#"{"----","----","----","----"}"#);
    for gap in ["", " ", "\n", "\r\n\r\n", ",\n", ", "] {
        let boards = [three, all, three].join(gap);
        SUDOKU.read_strictly(&boards).is("3\n288\n3\n");
        for count in ["3\n", "3 "] {
            let input = format!("{count}{boards}\n");
            SUDOKU.read(input).is("Case #1: 3\nCase #2: 288\nCase #3: 3\n");
        }
    }
    SUDOKU.read(format!("3\n{three}\n{all}\n")).is_refused(4, "the number of cases is 3");
    let many = format!("{three}\n").repeat(101);
    SUDOKU.read(&many).is(&"3\n".repeat(101));
    SUDOKU.read_strictly(&many).is_refused(101, "at most 100 cases");
}

#[test]
fn a_comma_may_follow_the_last_literal() {
    let three = r#"{"1---", "-42-", "-3--", "----"}"#;
    for end in [",", ",\n", " ,\r\n\r\n"] {
        SUDOKU.read_strictly(format!("{three},\n{three}{end}")).is("3\n3\n");
        SUDOKU.read_strictly(format!("1\n{three}{end}")).is("Case #1: 3\n");
    }
    SUDOKU.read(format!("1\n,{three}\n")).is("Case #1: 3\n");
}

#[test]
fn the_labels_of_topcoders_examples_get_their_own_hint() {
    let three = r#"{"1---", "-42-", "-3--", "----"}"#;
    for (input, line) in [
        (format!("2)\n\t\n{three}\nReturns: 3\n"), 1),
        (format!("Example 2: {three}\n"), 1),
        (format!("{three}\nReturns: 3\n"), 2),
        (format!("{three}\n3)\n{three}\n"), 2),
        (format!("{three}\n5)\n{three}\n"), 2),
        (format!("1\n2)\n{three}\n"), 1),
    ] {
        SUDOKU.read(input).is_refused(line, "keep only the part in braces");
    }
}

#[test]
fn a_lone_sudoku_that_could_be_a_count_and_a_short_board_is_refused() {
    let one_per_line = format!("1\n{}", "-\n".repeat(15));
    let spaced = format!("1{}", " -".repeat(15));
    for doubtful in [
        "1 ---- ---- ---- ---",
        "1 ---\n----\n----\n----\n",
        "01 ---- ---- ---- --",
        &one_per_line,
        &spaced,
    ] {
        SUDOKU.read(doubtful).is_refused(1, "either one board of 16 cells, or a count and a board");
    }
    // One given cell leaves a quarter of the 288 grids.
    for ordinary in ["1---\n----\n----\n----", "1--- ---- ---- ----", "1000 0000 0000 0000"] {
        SUDOKU.read(ordinary).is("72\n");
    }
}

#[test]
fn beyond_the_contest_is_answered_unless_strict() {
    let many_keys = format!("1\n1 1\n1\n1 400{}\n", " 1".repeat(400));
    let many_chests = format!("1\n1 201\n1\n{}", "2 0\n".repeat(201));
    for (subject, input, answer, line) in [
        (TOMEK, "1\n.O..\n.O..\n.T..\n.O..\n", "O won", 2),
        (TOMEK, "1\nT...\n...T\n....\n....\n", "Game has not completed", 2),
        (LAWN, "1\n1 1\n0\n", "YES", 3),
        (LAWN, &format!("1\n101 1\n{}", "1\n".repeat(101)), "YES", 2),
        (FAIR, &format!("1\n1 1{}1\n", "0".repeat(99)), "41551", 2),
        (TREASURE, "1\n0 1\n\n1 0\n", "IMPOSSIBLE", 2),
        (TREASURE, "1\n0 1\n1 0\n", "IMPOSSIBLE", 2),
        (TREASURE, "1\n1 1\n201\n201 0\n", "1", 3),
        (TREASURE, &many_keys, "1", 4),
        (TREASURE, &many_chests, "IMPOSSIBLE", 2),
    ] {
        subject.read(input).is(&format!("Case #1: {answer}\n"));
        subject.read_strictly(input).is_refused(line, "--strict");
    }
    for subject in all() {
        let max_cases = subject.problem().sets().iter().map(|set| set.max_cases).max().unwrap();
        subject.read("0\n").is("");
        subject.read_strictly("0\n").is_refused(1, "--strict");
        subject.read_strictly(format!("{}\n", max_cases + 1)).is_refused(1, "--strict");
        subject.read_strictly(format!("{max_cases}\n")).is_refused(2, "the end of the input");
    }
}

#[test]
fn strict_wants_one_test_set_to_fit_the_whole_file() {
    let ranges = |count: usize, high| format!("{count}\n{}", format!("1 {high}\n").repeat(count));
    assert_eq!(FAIR.read_strictly(ranges(1000, "10^100")).result, Ok(None));
    assert_eq!(FAIR.read_strictly(ranges(1001, "10^14")).result, Ok(None));
    FAIR.read_strictly(ranges(1001, "100000000000001")).is_refused(2, "B <= 10^14");
}

#[test]
fn a_lowered_count_warns_at_the_first_unread_line() {
    for subject in all() {
        // The second case starts after T's line and the lines of the first.
        let cases = subject.problem().split(subject.sample().as_bytes()).unwrap();
        let unread_line = 2 + cases[0].lines().count() as u64;
        let input = format!("1\n{}", subject.cases());
        let outcome = subject.read(&input);
        assert_eq!(outcome.answers, subject.answers().split_inclusive('\n').next().unwrap());
        assert_eq!(outcome.result.unwrap().unwrap().line(), unread_line);
        subject.read_strictly(&input).is_refused(unread_line, "expected the end of the input");
    }
}

#[test]
fn the_count_must_be_there_and_true() {
    for subject in all() {
        subject.read("").is_refused(1, "expected the number of cases");
        for count in ["three", "-1", "1.0x", "18446744073709551616"] {
            subject
                .read(format!("{count}\n{}", subject.cases()))
                .is_refused(1, "expected the number of cases");
        }
        let end = subject.sample().lines().count() as u64 + 1;
        for count in [subject.case_count() as u64 + 1, u64::MAX] {
            subject
                .read(format!("{count}\n{}", subject.cases()))
                .is_refused(end, "the end of the input");
        }
    }
    for subject in [TOMEK, LAWN, FAIR, TREASURE] {
        subject.read(subject.cases()).is_refused(1, "is it missing?");
    }
}

#[test]
fn values_that_do_not_belong_are_named() {
    for (subject, input, line, cause) in [
        (SUDOKU, "1\n----\n--5-\n----\n----\n", 3, "found `5`"),
        (TOMEK, "1\nX...\n.0..\n....\n....\n", 3, "digit 0, not the letter O"),
        (TOMEK, "1\nX...\n.Х..\n....\n....\n", 3, r"found `\u{425}`"),
        (TOMEK, "1\nXXXX\nOOOO\n....\n....\n", 2, "a line for both X and O"),
        (LAWN, "1\n1 2\n3 101\n", 3, "a height from 0 to 100, found `101`"),
        (LAWN, "1\n1 2\n3 356\n", 3, "found `356`"),
        (LAWN, "1\n1 2\n3 -3\n", 3, "found `-3`"),
        (LAWN, "1\n1 2\n3 1O\n", 3, "letter O, not the digit 0"),
        (LAWN, "1\n1 2\n3 1notes/todo.txt\n", 3, "found `1notes/todo.txt`"),
        (LAWN, "1\n0 3\n", 2, "a number of rows"),
        (LAWN, "1\n3 0\n", 2, "a number of columns"),
        (FAIR, "1\n0 9\n", 2, "found `0`"),
        (FAIR, "2\n1 4\n500 100\n", 3, "A > B"),
        (FAIR, "1\n1 1,000\n", 2, "digits alone"),
        (FAIR, "1\n1 1.5e3\n", 2, "found `1.5e3`"),
        (TREASURE, "1\n1 1\n0\n1 0\n", 3, "a key type"),
        (TREASURE, "1\n1 1\n1\n0 0\n", 4, "a key type"),
        (TREASURE, "1\n1 0\n1\n", 2, "a number of chests"),
    ] {
        subject.read(input).is_refused(line, cause);
    }
}

#[test]
fn if_the_first_record_fills_a_line_all_must() {
    TOMEK
        .read("2\nX...\n...\n....\n....\n\nX...\n....\n....\n....\n")
        .is_refused(3, "expected 4 cells, found 3");
    LAWN.read("1\n3 3\n2 2\n2 2 2 2\n2 2 2\n").is_refused(3, "expected 3 heights, found 2");
    LAWN.read("1\n3 1\n4\n4 4\n4\n").is_refused(4, "expected 1 height, found an extra `4`");
    LAWN.read("2\n1 1\n4\n1\n1\n4\n").is_refused(4, "expected 2 numbers, found 1");
    TREASURE
        .read("1\n1 3\n1\n1 2 2\n2 1 3\n3 0\n")
        .is_refused(4, "chest 1: expected 4 numbers, found 3");
}

#[test]
fn in_other_layouts_a_broken_record_takes_whole_lines() {
    LAWN.read("1 2 3\n1 1\n1\n1 1 1\n").is("Case #1: YES\n");
    LAWN.read("1 2 3 1 1\n1\n1 1 1\n").is_refused(1, "expected 3 heights, found 2");
    LAWN.read("1 2 3\n1 1\n1 1 1 1\n").is_refused(2, "expected 3 heights, found 2");
    SUDOKU.read("1\n---\n----\n----\n----\n").is_refused(2, "expected 4 cells, found 3");
}

#[test]
fn nothing_follows_the_last_case_on_its_line() {
    FAIR.read("2 1 4 1 9 1 121\n").is_refused(1, "case 2: expected the line to end");
}

#[test]
fn a_message_has_a_place_a_case_and_a_short_safe_excerpt() {
    let input =
        format!("2\r\n1 1\r\n5\r\n1 41\r\n{}\x1b[2J {}\r\n", "7\u{a0}".repeat(20), "7 ".repeat(20));
    let error = LAWN.read(input).result.unwrap_err();
    assert_eq!((error.line(), error.column(), error.case()), (5, 41, Some(2)));
    let message = error.to_string();
    let [first, excerpt, caret] = message.lines().collect::<Vec<_>>()[..] else {
        panic!("{message}")
    };
    assert_eq!(first, r"5:41: case 2: row 1: expected a height from 0 to 100, found `\u{1b}[2J`");
    assert!(
        excerpt.starts_with(" 5 | ...") && excerpt.ends_with("...") && excerpt.len() < 130,
        "{excerpt}"
    );
    assert_eq!(caret.find('^'), excerpt.find(r"\u{1b}"));
}
