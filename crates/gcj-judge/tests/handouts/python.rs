//! Runs the validators on many files in one Python process, since each start of Python is slow.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::handout;

const VALID: i32 = 42;
const INVALID: i32 = 43;

/// Reads a list of `[validator, set, input]`, and prints the exit code and the message of each.
const DRIVER: &str = r#"
import functools, io, json, runpy, sys

load = functools.cache(runpy.run_path)
with open(sys.argv[1], encoding="utf-8") as file:
    jobs = json.load(file)
results = []
for validator, test_set, text in jobs:
    main = load(validator)["main"]
    sys.argv = [validator, "--set", str(test_set)]
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stderr = io.StringIO()
    try:
        results.append([main(), sys.stderr.getvalue()])
    finally:
        sys.stderr = sys.__stderr__
print(json.dumps(results))
"#;

struct Check {
    problem: &'static str,
    set: usize,
    /// Names the input when the check fails.
    origin: String,
    input: String,
    /// A part of the message that must refuse the input, or `None` if it is valid.
    refusal: Option<String>,
}

#[derive(Default)]
pub struct Checks(Vec<Check>);

impl Checks {
    pub fn accept(
        &mut self,
        problem: &'static str,
        set: usize,
        origin: &str,
        input: impl Into<String>,
    ) {
        let (origin, input) = (origin.to_owned(), input.into());
        self.0.push(Check { problem, set, origin, input, refusal: None });
    }

    pub fn refuse(&mut self, problem: &'static str, set: usize, input: &str, reason: &str) {
        let origin = format!("{:?}", format!("{input:.80}"));
        let (input, refusal) = (input.to_owned(), Some(reason.to_owned()));
        self.0.push(Check { problem, set, origin, input, refusal });
    }

    pub fn run(self) {
        let mut jobs = Vec::new();
        for check in &self.0 {
            jobs.push(json!([handout(check.problem, "validator.py"), check.set, check.input]));
        }
        let folder = tempfile::tempdir().unwrap();
        let jobs_file = folder.path().join("jobs.json");
        fs::write(&jobs_file, serde_json::to_vec(&jobs).unwrap()).unwrap();

        let output = Command::new("python3").args(["-c", DRIVER]).arg(jobs_file).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let results: Vec<(i32, String)> = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(results.len(), self.0.len());

        for (check, (code, message)) in self.0.iter().zip(results) {
            let place = format!("{}, set {}, {}", check.problem, check.set, check.origin);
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
