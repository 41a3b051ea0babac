//! `cargo xtask compare`, on a toy checkout whose benchmarks report fixed times. Nothing is timed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const MANIFEST: &str = r#"
[package]
name = "tomek"
edition = "2024"

[[bench]]
name = "tomek"
harness = false
"#;

/// This answers as a program of criterion benchmarks does, with the times in `TIMES`.
const BENCHMARKS: &str = r#"
fn main() {
    let last = std::env::args().last().unwrap();
    for (name, time) in TIMES {
        if std::env::args().any(|argument| argument == "--list") {
            // This stands in for a regular expression, such as `/(method|growth)/`.
            if last.split(['(', '|', ')']).any(|word| word != "/" && name.contains(word)) {
                println!("{name}: benchmark");
            }
        } else if *name == last {
            if *time == 0 {
                eprintln!("Benchmarking {name}\nb gives wrong answers");
                std::process::exit(1);
            }
            let folder = std::env::var("CRITERION_HOME").unwrap() + "/any/new";
            std::fs::create_dir_all(&folder).unwrap();
            let samples = format!("{{\"iters\": [2, 1], \"times\": [{}, 1e9]}}", 2 * time);
            std::fs::write(folder + "/sample.json", samples).unwrap();
        }
    }
}
"#;

struct Checkout {
    /// This holds the workspace, and a copy of the program that takes it for its build folder.
    folder: TempDir,
    root: PathBuf,
}

impl Checkout {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("repository/workspace");
        for name in ["xtask", "benches"] {
            fs::create_dir_all(root.join(name)).unwrap();
        }
        fs::write(root.join("xtask/Cargo.toml"), "").unwrap();
        fs::write(root.join("Cargo.toml"), MANIFEST).unwrap();
        fs::write(root.join(".gitignore"), "target\nCargo.lock\n").unwrap();
        fs::create_dir(folder.path().join("release")).unwrap();
        fs::copy(env!("CARGO_BIN_EXE_compare"), folder.path().join("release/compare.exe")).unwrap();
        Self { folder, root }
    }

    fn set_times(&self, times: &[(&str, u32)]) {
        let source = format!("const TIMES: &[(&str, u32)] = &{times:?};{BENCHMARKS}");
        fs::write(self.root.join("benches/tomek.rs"), source).unwrap();
    }

    fn commit(&self) {
        git(&self.root, &["init", ".."]);
        git(&self.root, &["add", "."]);
        git(&self.root, &["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "test"]);
    }

    /// Returns whether it succeeded, and all that it printed, with single spaces.
    fn compare(&self, arguments: &[&str]) -> (bool, String) {
        let mut command = Command::new(self.folder.path().join("release/compare.exe"));
        command.env("CARGO_MANIFEST_DIR", &self.root).env_remove("CARGO_TARGET_DIR");
        // The two sides must not share this folder.
        command.env("CARGO_BUILD_BUILD_DIR", self.folder.path().join("shared-build"));
        let output = command.arg("tomek").args(arguments).output().unwrap();
        let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        (output.status.success(), said.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn assert_refused(&self, arguments: &[&str], cause: &str) {
        let (is_success, said) = self.compare(arguments);
        assert!(!is_success && said.contains(cause), "{said}");
    }
}

fn git(folder: &Path, arguments: &[&str]) {
    let output = Command::new("git").current_dir(folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs git"]
fn each_benchmark_gets_its_verdict_and_the_checkout_stays_as_it_was() {
    let checkout = Checkout::new();
    checkout.set_times(&[("t/method/a", 1000), ("t/method/b", 1000), ("t/method/gone", 1)]);
    checkout.assert_refused(&[], "is not a git checkout");
    checkout.commit();
    checkout.set_times(&[("t/method/a", 1150), ("t/method/b", 1010), ("t/method/added", 1)]);
    let index = checkout.root.join("../.git/index");
    let index_before = fs::read(&index).unwrap();

    let (is_success, said) = checkout.compare(&[]);
    assert!(is_success, "{said}");
    for line in [
        "t/method/a 1.00 µs 1.15 µs 1.15 slower",
        "t/method/b 1.00 µs 1.01 µs 1.01 no change",
        "t/method/added is only in the working tree",
        "t/method/gone is only in",
        "may have timed different inputs",
    ] {
        assert!(said.contains(line), "{line}: {said}");
    }
    assert_eq!(fs::read(&index).unwrap(), index_before);

    // The files of the last run's commit must not be taken for this one's.
    checkout.commit();
    checkout.set_times(&[("t/method/a", 575)]);
    let (_, said) = checkout.compare(&["--filter", "/a"]);
    assert!(said.contains("t/method/a 1.15 µs 575 ns 0.500 faster"), "{said}");

    checkout.assert_refused(&["--filter", "nothing"], "no benchmark of tomek matches");
    checkout.assert_refused(&["--base", "nowhere"], "no commit `nowhere`");
    fs::write(checkout.root.join("benches/tomek.rs"), "not Rust").unwrap();
    checkout.commit();
    checkout.set_times(&[("t/method/a", 1)]);
    checkout.assert_refused(&[], "the benchmarks of HEAD do not build");
}

#[test]
#[ignore = "needs git"]
fn each_method_is_compared_at_the_largest_size_that_both_sides_have() {
    let checkout = Checkout::new();
    let mut times = vec![("t/growth/a/9", 1), ("t/growth/a/10", 1), ("t/growth/b/9", 1)];
    checkout.set_times(&times);
    checkout.commit();
    times.push(("t/growth/a/11", 1));
    checkout.set_times(&times);
    let (_, said) = checkout.compare(&[]);
    assert!(
        said.contains("ratio t/growth/a/10 1.00 ns 1.00 ns 1.00 no change t/growth/b/9 1"),
        "{said}"
    );

    checkout.set_times(&[("t/growth/a/10", 0)]);
    checkout.assert_refused(&[], "error: b gives wrong answers That was found in the working tree");
}
