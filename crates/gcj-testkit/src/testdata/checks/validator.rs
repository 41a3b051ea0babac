//! Runs a problem's validator on many files in one Python process, since Python is slow to start.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use super::{SHRINKING_STEPS, family_files};
use crate::testdata::{AnyProblem, RandomFile, file_of};

const VALID: &str = "42";
const INVALID: &str = "43";

/// Its argument is the validator. Each file comes as a line `SET BYTES` and then those bytes. For
/// each it prints a line with the exit code and the message.
const DRIVER: &str = r#"
import io, sys

validator = {"__name__": "validator"}
exec(sys.argv[1], validator)
files = io.BytesIO(sys.stdin.buffer.read())
while header := files.readline():
    test_set, length = header.decode().split()
    sys.argv = ["validator.py", "--set", test_set]
    sys.stdin = io.TextIOWrapper(io.BytesIO(files.read(int(length))))
    sys.stderr = message = io.StringIO()
    try:
        print(validator["main"](), message.getvalue().replace("\n", " "))
    finally:
        sys.stderr = sys.__stderr__
"#;

struct Check {
    set: usize,
    /// Names the input when the check fails.
    origin: String,
    input: String,
    /// A part of the message that must refuse the input, or `None` if it is valid.
    refusal: Option<String>,
}

/// Files that a validator must accept or refuse.
#[derive(Default)]
pub struct ValidatorChecks(Vec<Check>);

impl ValidatorChecks {
    pub fn accept(&mut self, set: usize, origin: &str, input: impl Into<String>) {
        let (origin, input) = (origin.to_owned(), input.into());
        self.0.push(Check { set, origin, input, refusal: None });
    }

    pub fn refuse(&mut self, set: usize, input: &str, reason: &str) {
        let origin = format!("{:?}", format!("{input:.80}"));
        let (input, refusal) = (input.to_owned(), Some(reason.to_owned()));
        self.0.push(Check { set, origin, input, refusal });
    }

    pub fn run(self, problem: &dyn AnyProblem) {
        let mut files = String::new();
        for check in &self.0 {
            files += &format!("{} {}\n{}", check.set, check.input.len(), check.input);
        }
        let output = python(&[DRIVER, problem.handouts().validator], files.as_bytes());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let results = String::from_utf8(output.stdout).unwrap();
        assert_eq!(results.lines().count(), self.0.len());

        for (check, result) in self.0.iter().zip(results.lines()) {
            let (code, message) = result.split_once(' ').unwrap();
            let place = format!("set {}, {}", check.set, check.origin);
            if let Some(reason) = &check.refusal {
                assert_eq!(code, INVALID, "{place}");
                assert!(message.starts_with("line "), "{place}: {message}");
                assert!(message.contains(reason), "{place}: no `{reason}` in {message}");
            } else {
                assert_eq!(code, VALID, "{place}: {message}");
            }
        }
    }
}

/// The script must read all its input before it prints much.
fn python(script_and_arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new("python3");
    command.args(["-X", "utf8", "-c"]).args(script_and_arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// The sample, the core, every family and the steps of shrinking are all valid.
pub fn check_generated_files(problem: &dyn AnyProblem) {
    const SEED: u64 = 7;
    let mut checks = ValidatorChecks::default();
    for set in problem.sets() {
        checks.accept(set.number, "the sample", problem.handouts().sample_input);
        for file in problem.core(set) {
            checks.accept(set.number, file.name, file_of(&problem.generate_core(file, SEED)));
        }
    }
    for file in family_files(problem) {
        let cases = problem.generate(&file);
        checks.accept(file.set.number, &format!("{file:?}"), file_of(&cases));
        let origin = format!("a step of shrinking from {file:?}");
        for step in problem.simpler(&cases[0], file.set).take(SHRINKING_STEPS) {
            checks.accept(file.set.number, &origin, file_of(&[step]));
        }
    }
    checks.run(problem);

    // As a program, it takes the last set's limits, and refuses bytes that are not text.
    let largest = RandomFile::mixed(problem.sets().pop().unwrap(), SEED);
    let valid = file_of(&problem.generate(&largest)).into_bytes();
    for (input, code) in [(valid, VALID), (b"1\n\xff\xfe\n".to_vec(), INVALID)] {
        let output = python(&[problem.handouts().validator], &input);
        assert_eq!(output.status.code(), code.parse().ok(), "{output:?}");
    }
}

/// Every slip in the sample's layout is refused, and so is a T outside the limits.
pub fn check_layout(problem: &dyn AnyProblem) {
    let mut checks = ValidatorChecks::default();
    let sample = problem.handouts().sample_input;
    let first_case = problem.split(sample.as_bytes()).unwrap().remove(0);
    let copies = |count| file_of(&vec![first_case.clone(); count]);
    for set in problem.sets() {
        checks.accept(set.number, "the least T", copies(1));
        checks.accept(set.number, "the largest T", copies(set.max_cases));
        checks.refuse(set.number, &copies(0), "line 1: T must be");
        checks.refuse(set.number, &copies(set.max_cases + 1), "line 1: T must be");
    }

    for prefix in ["0", "+", "-", " ", "\n", "\u{feff}", "\0", "\u{661}"] {
        checks.refuse(1, &format!("{prefix}{sample}"), "line 1: expected");
    }
    for suffix in ["\n", " ", "\0", &first_case] {
        checks.refuse(1, &format!("{sample}{suffix}"), "nothing may follow");
    }
    checks.refuse(1, &format!("2\n{first_case}"), "ends too soon");
    checks.refuse(1, &("9".repeat(10_000) + "\n"), "too long");
    for length in 0..sample.len() {
        checks.refuse(1, &sample[..length], "");
    }
    for (index, separator) in sample.match_indices([' ', '\n']) {
        let (before, after) = (&sample[..index], &sample[index + 1..]);
        let slips = match separator {
            " " => ["  ", "\t", "\n", "\u{a0}", " 0", " +", " 1 "],
            _ => ["\r\n", "\r", " \n", "\n ", "\n\n", "\n0", " 1\n"],
        };
        for slip in slips {
            checks.refuse(1, &format!("{before}{slip}{after}"), "");
        }
    }
    checks.run(problem);
}
