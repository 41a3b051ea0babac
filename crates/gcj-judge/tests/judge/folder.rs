//! A user's folder with sources in it, and a small solution to put there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{judge, said};

/// Its answers are counts of 1, 4, 9, 121 and 484, so a solution takes a few lines.
pub const SMALL_SET: [&str; 6] = ["test", "fairsquare", "--set", "1", "--budget", "0"];

const RUST_SOLVER: &str = r#"
fn solve(input: &str) -> String {
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut output = String::new();
    for (index, range) in numbers[1..].chunks(2).enumerate() {
        let fair = [1, 4, 9, 121, 484];
        let count = fair.iter().filter(|&&it| range[0] <= it && it <= range[1]).count();
        output += &format!("Case #{}: {}\n", index + 1, count);
    }
    output
}
fn stdin() -> String { std::io::read_to_string(std::io::stdin()).unwrap() }
fn argument(index: usize) -> String { std::env::args().nth(index).unwrap() }
use std::fs::{read_to_string, write};
"#;

/// A Rust source for [`SMALL_SET`], whose `main` is `body`, on line 1.
pub fn rust(body: &str) -> String {
    format!("fn main() {{ {body} }}{RUST_SOLVER}")
}

pub fn right_rust() -> String {
    rust(r#"print!("{}", solve(&stdin()));"#)
}

/// Forgets that 484 is fair and square.
pub fn wrong_rust() -> String {
    right_rust().replace(", 484", "")
}

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        // The space catches any path that is split into words.
        let folder = TempDir::with_prefix("my code ").unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).expect(name)
    }

    /// The judge, started in this folder.
    pub fn judge(&self, arguments: &[&str]) -> Command {
        let mut command = judge(arguments);
        command.current_dir(self.path());
        command
    }

    /// The JSON report of `test`. Checks the exit code, and that this folder was left as it was.
    pub fn report(&self, start: &[&str], rest: &[&str]) -> Value {
        let before = self.contents();
        let (code, text) = said(self.judge(start).arg("--json").args(rest));
        let report: Value = serde_json::from_str(&text).expect(&text);
        assert_eq!(code, i32::from(report["verdict"] != "accepted"), "{text}");
        assert_eq!(self.contents(), before, "{rest:?}");
        report
    }

    /// The report on [`SMALL_SET`], whose verdict must be `verdict`.
    pub fn expect(&self, verdict: &str, arguments: &[&str]) -> Value {
        let report = self.report(&SMALL_SET, arguments);
        assert_eq!(report["verdict"], verdict, "{arguments:?}: {report:#}");
        report
    }

    /// Every file with its bytes, and every folder with `None`.
    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let mut contents = BTreeMap::new();
        for entry in WalkDir::new(self.path()) {
            let path = entry.unwrap().into_path();
            contents.insert(path.clone(), fs::read(path).ok());
        }
        contents
    }
}
