//! The rules of docs/input.md, on the reader of every problem that the judge knows.

mod fast_path;
mod limits;
mod pipes;
mod robustness;
mod rules;

use std::fs;
use std::io::Read;

use gcj_io::testing::Setup;
use gcj_io::{Error, InputError};
use gcj_testkit::testdata::AnyProblem;

/// Everything that a run tells its user.
#[derive(Debug, PartialEq)]
struct Outcome {
    answers: String,
    /// The warning of a run that succeeded, or the error of one that did not.
    result: Result<Option<InputError>, InputError>,
}

/// A problem under test.
#[derive(Clone, Copy, Debug)]
struct Subject {
    name: &'static str,
}

// For the tests of one problem's own rules. The others go through `all`.
const SUDOKU: Subject = Subject { name: "sillysudoku" };
const TOMEK: Subject = Subject { name: "tomek" };
const LAWN: Subject = Subject { name: "lawnmower" };
const FAIR: Subject = Subject { name: "fairsquare" };
const TREASURE: Subject = Subject { name: "treasure" };

/// The ways in which a line of the usual layout may end.
const LINE_ENDS: [&str; 4] = ["\n", "\r\n", " \n", " \r\n"];

fn all() -> Vec<Subject> {
    gcj_problems::all().into_iter().map(|problem| Subject { name: problem.name() }).collect()
}

impl Subject {
    fn problem(self) -> &'static dyn AnyProblem {
        gcj_problems::named(self.name).unwrap()
    }

    fn method_count(self) -> usize {
        let solvers = gcj_problems::solvers();
        solvers.iter().find(|solver| solver.names.name == self.name).unwrap().methods.len()
    }

    fn run(self, input: &mut (dyn Read + Send), setup: Setup) -> Outcome {
        let mut output = Vec::new();
        let result = match self.problem().run_with(input, &mut output, setup) {
            Ok(report) => Ok(report.summary.warning),
            Err(Error::Input(error)) => Err(error),
            Err(other) => panic!("{other}"),
        };
        Outcome { answers: String::from_utf8(output).unwrap(), result }
    }

    fn read(self, input: impl AsRef<[u8]>) -> Outcome {
        self.run(&mut input.as_ref(), Setup::default())
    }

    fn read_carefully(self, input: impl AsRef<[u8]>) -> Outcome {
        self.run(
            &mut input.as_ref(),
            Setup { threads: 1, block_bytes: Some(0), ..Setup::default() },
        )
    }

    fn read_strictly(self, input: impl AsRef<[u8]>) -> Outcome {
        self.run(&mut input.as_ref(), Setup { strict: true, ..Setup::default() })
    }

    /// A clean input within the contest's limits.
    fn sample(self) -> String {
        self.sample_file("examples.in")
    }

    /// The sample's answers.
    fn answers(self) -> String {
        self.sample_file("examples.ans")
    }

    fn sample_file(self, file: &str) -> String {
        // Cargo runs tests in their package's folder.
        fs::read_to_string(format!("../crates/{}/samples/{file}", self.name)).unwrap()
    }

    /// The sample without its count line.
    fn cases(self) -> String {
        self.sample().split_once('\n').unwrap().1.to_owned()
    }

    fn case_count(self) -> usize {
        self.answers().lines().count()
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
