//! No input panics a reader, and nothing that a user sees depends on how the work was divided.
//!
//! The reference is the careful reader alone on one thread, so these tests also hold the fast
//! readers equal to it.

use std::io::{self, Read};

use gcj_io::fast::for_each_level;
use gcj_io::testing::Setup;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{FAIR, LAWN, LINE_ENDS, Subject, all};

/// Delivers a few bytes at a time, as a pipe may.
struct Trickle<'a> {
    rest: &'a [u8],
    max_read: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let len = into.len().min(1 + self.rest.len() % self.max_read);
        self.rest.read(&mut into[..len])
    }
}

fn check(subject: &Subject, input: &[u8], (block_bytes, threads, max_read): (usize, usize, usize)) {
    let careful = subject.read_carefully(input);
    let setup = Setup { threads, block_bytes: Some(block_bytes), ..Setup::default() };
    assert_eq!(
        subject.run(&mut Trickle { rest: input, max_read }, setup),
        careful,
        "{}",
        input.escape_ascii()
    );
    // A method other than the default gets smaller blocks. The last reaches every case of these
    // tests, but for Fair and Square's.
    if subject.name != FAIR.name {
        let method = subject.method_count() - 1;
        let outcome =
            subject.run(&mut Trickle { rest: input, max_read }, Setup { method, ..setup });
        assert_eq!(outcome, careful, "{}", input.escape_ascii());
    }
    assert_eq!(subject.read(input), careful, "{}", input.escape_ascii());
    if let Err(error) = &careful.result {
        assert_eq!(careful.answers.lines().count() as u64, error.case().unwrap_or(1) - 1);
        assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
    }
}

fn divisions() -> impl Strategy<Value = (usize, usize, usize)> {
    (1..400usize, 1..4usize, 1..50usize)
}

/// Mostly bytes that mean something to some reader.
fn bytes() -> impl Strategy<Value = u8> {
    prop_oneof![9 => select(&b"0011234599  \n\n\r\t-.XOTxe^+{\",}\xc2\xa0\xff\xfe"[..]), 1 => any::<u8>()]
}

/// Each edit removes up to two bytes somewhere, and puts up to two there.
fn edits() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    prop::collection::vec((any::<Index>(), 0..3usize, prop::collection::vec(bytes(), 0..3)), 0..3)
}

fn edited(text: &str, line_end: &str, edits: Vec<(Index, usize, Vec<u8>)>) -> Vec<u8> {
    let mut text = text.replace('\n', line_end).into_bytes();
    for (place, removed, inserted) in edits {
        let start = place.index(text.len());
        text.splice(start..text.len().min(start + removed), inserted);
    }
    text
}

/// The long case fits a block as it is, fits one that has grown, or fits none.
#[test]
fn a_case_longer_than_a_block() {
    let row = "7 ".repeat(29) + "7\n";
    let lawns = format!("3\n1 1\n5\n30 30\n{}2 2\n1 2\n2 1\n", row.repeat(30));
    // Valid roots square without a carry, so no fair and square number has 900 digits.
    let ranges = format!("3\n1 4\n1{} 9{0}\n100 1000\n", "0".repeat(899));
    for (subject, input, answers) in [
        (LAWN, lawns, "Case #1: YES\nCase #2: YES\nCase #3: NO\n"),
        (FAIR, ranges, "Case #1: 2\nCase #2: 0\nCase #3: 2\n"),
    ] {
        for block_bytes in [0, 1, 3, 40, 60, 500, 10_000] {
            let setup = Setup { threads: 2, block_bytes: Some(block_bytes), ..Setup::default() };
            subject.run(&mut input.as_bytes(), setup).is(answers);
            check(&subject, format!("{}x\n", input.trim_end()).as_bytes(), (block_bytes, 2, 50));
        }
    }
}

/// A fast reader must notice a wrong byte wherever it falls, at every vector level.
fn check_bytes_at_every_place(bytes: &[u8]) {
    const PLACES: usize = 64;
    for subject in all() {
        for line_end in LINE_ENDS {
            let sample = subject.sample().replace('\n', line_end).into_bytes();
            for place in 0..sample.len().min(PLACES) {
                for &byte in bytes {
                    let mut input = sample.clone();
                    input[place] = byte;
                    for_each_level(|_| check(&subject, &input, (256, 1, 1000)));
                }
            }
        }
    }
}

#[test]
fn likely_bytes_at_every_place() {
    check_bytes_at_every_place(b"\0\n\r /09:X\xff");
}

#[test]
#[ignore = "slow: tries all 256 bytes"]
fn every_byte_at_every_place() {
    check_bytes_at_every_place(&Vec::from_iter(0..=u8::MAX));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn arbitrary_bytes(subject in select(all()), input in prop::collection::vec(bytes(), 0..80), division in divisions()) {
        check(&subject, &input, division);
    }

    #[test]
    fn mutated_files(subject in select(all()), copies in 1..12usize, miscount in -1..=1isize, line_end in select(&LINE_ENDS[..]), edits in edits(), division in divisions()) {
        let count = (copies * subject.case_count()).saturating_add_signed(miscount);
        check(&subject, &edited(&format!("{count}\n{}", subject.cases().repeat(copies)), line_end, edits), division);
    }

    #[test]
    fn mutated_wide_lawns(across in prop::collection::vec(0..=130u8, 1..4), down in prop::collection::vec(0..=100u8, 1..70), line_end in select(&LINE_ENDS[..]), edits in edits(), division in divisions()) {
        let row = |&a: &u8| down.iter().map(|&d| a.min(d).to_string()).collect::<Vec<_>>().join(" ") + "\n";
        let lawn = format!("{} {}\n{}", across.len(), down.len(), across.iter().map(row).collect::<String>());
        check(&LAWN, &edited(&format!("2\n{lawn}{lawn}"), line_end, edits), division);
    }
}
