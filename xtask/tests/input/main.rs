//! The rules of docs/input.md, on all five readers.

mod limits;
mod robustness;
mod rules;

use std::io::Read;
use std::num::NonZeroUsize;

use gcj_io::{Error, InputError, Options, Problem};

/// Everything that a run tells its user.
#[derive(Debug, PartialEq)]
struct Outcome {
    answers: String,
    /// The warning of a run that succeeded, or the error of one that did not.
    result: Result<Option<InputError>, InputError>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Setup {
    strict: bool,
    threads: usize,
    block_bytes: Option<usize>,
}

struct Subject {
    run: fn(&mut (dyn Read + Send), Setup) -> Outcome,
    /// A clean input within the contest's limits, and its answers.
    sample: &'static str,
    answers: &'static str,
}

macro_rules! subject {
    ($problem:ident) => {
        Subject {
            run: run::<$problem::Solver>,
            sample: include_str!(concat!(
                "../../../crates/",
                stringify!($problem),
                "/samples/examples.in"
            )),
            answers: include_str!(concat!(
                "../../../crates/",
                stringify!($problem),
                "/samples/examples.ans"
            )),
        }
    };
}

const SUDOKU: Subject = subject!(sillysudoku);
const TOMEK: Subject = subject!(tomek);
const LAWN: Subject = subject!(lawnmower);
const FAIR: Subject = subject!(fairsquare);
const TREASURE: Subject = subject!(treasure);
const ALL: [Subject; 5] = [SUDOKU, TOMEK, LAWN, FAIR, TREASURE];

fn run<P: Problem>(input: &mut (dyn Read + Send), setup: Setup) -> Outcome {
    let mut options = Options::default();
    options.strict = setup.strict;
    options.threads = NonZeroUsize::new(setup.threads);
    options.block_bytes = setup.block_bytes.unwrap_or(options.block_bytes);
    let mut output = Vec::new();
    let result = match gcj_io::run::<P>(input, &mut output, &options) {
        Ok(summary) => Ok(summary.warning),
        Err(Error::Input(error)) => Err(error),
        Err(other) => panic!("{other}"),
    };
    Outcome { answers: String::from_utf8(output).unwrap(), result }
}

impl Subject {
    fn read(&self, input: impl AsRef<[u8]>) -> Outcome {
        (self.run)(&mut input.as_ref(), Setup::default())
    }

    fn read_strictly(&self, input: impl AsRef<[u8]>) -> Outcome {
        (self.run)(&mut input.as_ref(), Setup { strict: true, ..Setup::default() })
    }

    /// The sample without its count line.
    fn cases(&self) -> &'static str {
        self.sample.split_once('\n').unwrap().1
    }

    fn case_count(&self) -> usize {
        self.answers.lines().count()
    }
}

impl Outcome {
    #[track_caller]
    fn is(&self, answers: &str) {
        assert_eq!((self.answers.as_str(), &self.result), (answers, &Ok(None)));
    }

    /// Also checks that exactly the cases before the one named were answered.
    #[track_caller]
    fn is_refused(&self, line: u64, cause: &str) {
        let error = self.result.as_ref().expect_err("the input was accepted");
        assert!(error.line() == line && error.to_string().contains(cause), "{error}");
        assert_eq!(self.answers.lines().count() as u64, error.case().unwrap_or(1) - 1);
    }
}
