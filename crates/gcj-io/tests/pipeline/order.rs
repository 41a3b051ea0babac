//! The answers do not depend on how the work is divided.

use gcj_io::testing::{self, Setup};
use gcj_io::{AnswerText, run};

use crate::toy::{self, METHODS, Sum};

#[test]
fn blocks_and_batches_keep_their_order() {
    // The indent in the middle sends a stretch to the careful reader.
    let input = toy::input_with(50_000, 20_000, " 20000");
    for method in METHODS {
        for threads in [1, 2, 5] {
            let mut output = Vec::new();
            run::<Sum>(input.as_bytes(), &mut output, &toy::options(method, threads)).unwrap();
            assert!(output == toy::answers(50_000).as_bytes(), "{method:?}, {threads} threads");
        }
    }
}

#[test]
fn the_fast_path_resumes_after_an_odd_line() {
    let input = toy::input_with(50_000, 100, " 100");
    let setup = Setup { threads: 3, block_bytes: Some(256), ..Setup::default() };
    let report = testing::run::<Sum>(input.as_bytes(), Vec::new(), setup).unwrap();
    assert!((25_000..50_000).contains(&report.fast_cases), "{report:?}");
}

/// The long case has 2,005 bytes, and a block may grow to 32 times its size.
#[test]
fn a_case_longer_than_a_block() {
    let input = format!("3\n1\n5\n1000\n{}1\n6\n", "7\n".repeat(1000));
    for (block_bytes, fast_cases) in [(0, 0), (1, 0), (40, 1), (100, 3), (10_000, 3)] {
        let setup = Setup { threads: 2, block_bytes: Some(block_bytes), ..Setup::default() };
        let mut output = Vec::new();
        let report = testing::run::<Sum>(input.as_bytes(), &mut output, setup).unwrap();
        assert_eq!(output, b"Case #1: 5\nCase #2: 7000\nCase #3: 6\n");
        assert_eq!(report.fast_cases, fast_cases, "blocks of {block_bytes}");
    }
}

/// Found by fuzzing: the mark for the half character was cut short when it ended a block.
#[test]
fn utf16_that_ends_in_half_a_character() {
    let text = "\u{feff}1\n2\n7\nx";
    let input: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).chain([b'7']).collect();
    for block_bytes in 0..50 {
        let setup = Setup { block_bytes: Some(block_bytes), ..Setup::default() };
        let error = testing::run::<Sum>(&input[..], Vec::new(), setup).unwrap_err();
        assert!(error.to_string().contains(r"found `x\u{fffd}`"), "{error}");
    }
}

#[test]
fn numbers_are_printed_as_the_standard_library_prints_them() {
    for number in (0..2000).chain(999_000..1_001_000).chain([u64::MAX.into(), u128::MAX]) {
        let mut pushed = AnswerText::default();
        pushed.push_number(number);
        let mut plain = AnswerText::default();
        plain.push_str(&number.to_string());
        assert_eq!(format!("{pushed:?}"), format!("{plain:?}"));
    }
}
