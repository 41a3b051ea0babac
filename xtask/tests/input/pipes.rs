//! No reader looks past a whole input before its answers are out: on a pipe that would be a wait.

use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};

use gcj_io::testing::Setup;

use crate::{SUDOKU, Subject, TOMEK, TREASURE, all};

/// A pipe whose writer has sent `rest` and now waits. A read that would wait too unwinds the run.
struct OpenPipe<'a> {
    rest: &'a [u8],
    max_read: usize,
}

impl Read for OpenPipe<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.rest.is_empty() {
            panic::resume_unwind(Box::new("this read would wait"));
        }
        let len = into.len().min(self.max_read);
        self.rest.read(&mut into[..len])
    }
}

#[track_caller]
fn assert_answers_before_waiting(subject: Subject, input: &str, expected: &str) {
    for max_read in [1, 7, 21, 100, usize::MAX] {
        let mut pipe = OpenPipe { rest: input.as_bytes(), max_read };
        let mut answers = Vec::new();
        let run = || subject.problem().run_with(&mut pipe, &mut answers, Setup::default());
        // Every run ends in that read, when it looks for text after the last case.
        assert!(panic::catch_unwind(AssertUnwindSafe(run)).is_err());
        assert_eq!(String::from_utf8(answers).unwrap(), expected, "{input:?} by {max_read}");
    }
}

#[test]
fn samples_in_any_layout() {
    for subject in all() {
        let sample = format!("{}\n", subject.sample().trim_end());
        for input in [
            sample.clone(),
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace("\n\n", "\n"),
            sample.replace('\n', "\n\n"),
            sample.replace('\n', " ") + "\n",
            sample.replace(' ', "\n"),
        ] {
            assert_answers_before_waiting(subject, &input, &subject.answers());
        }
    }
}

#[test]
fn the_shortest_inputs() {
    for input in ["1\n----\n----\n----\n----\n", "1 ----------------\n", "01\n----------------\n"] {
        assert_answers_before_waiting(SUDOKU, input, "Case #1: 288\n");
    }
    assert_answers_before_waiting(TOMEK, "1\nXXXX OOO. .... ....\n", "Case #1: X won\n");
    assert_answers_before_waiting(TREASURE, "1\n0 1\n1 0\n", "Case #1: IMPOSSIBLE\n");
}
