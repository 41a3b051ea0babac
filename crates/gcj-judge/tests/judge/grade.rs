//! `grade`, on classes that write Rust.

use serde_json::{Value, json};

use crate::folder::{Folder, right_rust, rust, wrong_rust};
use crate::{judge, said};

const GRADE: [&str; 4] = ["grade", "fairsquare", "--set", "1"];

/// The table's line for `path`, with single spaces.
fn row(table: &str, path: &str) -> String {
    let line = table.lines().find(|line| line.starts_with(path)).expect(table);
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_class_gets_a_table_and_files_to_hand_back() {
    let folder = Folder::with(&[
        ("class/=1+1,ann.rs", &right_rust()),
        ("class/bob/src/main.rs", &wrong_rust()),
        ("class/cat.rs", "fn main( {"),
        ("class/dan.cpp", "int main() {}"),
        ("class/notes.txt", "Due on Friday"),
    ]);
    let mut command = folder.judge(&GRADE);
    let (code, table) = said(command.args(["class", "--out", "marks"]).env("CXX", "./missing"));
    let table = table.replace('\\', "/");
    assert_eq!(code, 2, "{table}");
    assert_eq!(row(&table, "path"), "path language set 1 score slowest");
    assert!(row(&table, "=1+1").starts_with("=1+1,ann.rs Rust accepted 10 "), "{table}");
    assert!(row(&table, "bob").starts_with("bob/src/main.rs Rust wrong answer 0 "), "{table}");
    assert!(row(&table, "cat").starts_with("cat.rs Rust compile error 0"), "{table}");
    assert_eq!(row(&table, "dan"), "dan.cpp C++ not judged");
    assert!(table.contains("not judged: dan.cpp: CXX") && table.contains("skipped: notes.txt"));

    let csv = folder.read("marks/grades.csv");
    assert!(csv.starts_with("path,language,set 1,score,slowest_seconds\n"), "{csv}");
    assert!(csv.contains("\n\"'=1+1,ann.rs\",Rust,accepted,10,"), "{csv}");
    assert!(csv.ends_with("\ndan.cpp,C++,not judged,,\n"), "{csv}");

    let handed_back = |name: &str| folder.read(&format!("marks/reports/{name}"));
    assert!(handed_back("bob/src/main.rs/report.txt").contains("wrong answer"));
    assert_eq!(handed_back("bob/src/main.rs/counterexample.ans"), "Case #1: 1\n");
    assert!(handed_back("bob/src/main.rs/counterexample.in").starts_with("1\n"));
    assert!(handed_back("cat.rs/report.txt").contains("unclosed delimiter"));
    assert!(handed_back("dan.cpp/report.txt").starts_with("not judged"));
}

#[test]
#[ignore = "waits out several time limits"]
fn a_hang_or_a_flood_costs_only_its_own_mark() {
    let flood = r#"let text = "x".repeat(1 << 20); loop { println!("{text}"); }"#;
    let folder = Folder::with(&[
        ("a/floods.rs", &rust(flood)),
        ("a/hangs.rs", &rust("loop { std::thread::park(); }")),
        ("right.rs", &right_rust()),
    ]);
    let before = folder.contents();
    let mut command = judge(&GRADE);
    let (code, text) = said(command.args(["--json", "--time-limit", "1"]).arg(folder.path()));
    let grades: Value = serde_json::from_str(&text).expect(&text);
    assert_eq!((code, &grades["problem"]), (0, &json!("fairsquare")));
    let mut marks = Vec::new();
    for submission in grades["submissions"].as_array().unwrap() {
        marks.push(json!([submission["path"], submission["verdict"], submission["score"]]));
    }
    let expected = [
        json!(["a/floods.rs", "output limit", 0]),
        json!(["a/hangs.rs", "time limit", 0]),
        json!(["right.rs", "accepted", 10]),
    ];
    assert_eq!(marks, expected);
    assert_eq!(folder.contents(), before);
}

#[test]
fn nothing_to_grade_is_exit_2_and_the_help_warns() {
    let folder = Folder::with(&[("class/notes.txt", "")]);
    for (path, complaint) in [("class", "no source file"), ("missing", "missing")] {
        let (code, text) = said(folder.judge(&GRADE).arg(path));
        assert!(code == 2 && text.contains(complaint), "{text}");
    }
    for flag in ["-h", "--help"] {
        let (_, help) = said(&mut judge(&["grade", flag]));
        assert!(help.contains("in a sandbox") && help.contains("--no-sandbox"), "{help}");
    }
}

#[test]
#[cfg(unix)]
fn an_interruption_keeps_the_marks_so_far() {
    use std::process::Stdio;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};
    use walkdir::WalkDir;

    let waits = r#"write("started", "").unwrap(); stdin();
        loop { std::thread::park(); }"#;
    let folder =
        Folder::with(&[("a.rs", &right_rust()), ("b.rs", &rust(waits)), ("c.rs", &right_rust())]);
    let temp = tempfile::tempdir().unwrap();
    let has_started =
        || WalkDir::new(&temp).into_iter().flatten().any(|it| it.file_name() == "started");
    assert_eq!(said(folder.judge(&GRADE).args(["c.rs", "--out", "marks"])).0, 0);
    // A test that runs in the background inherits an ignored SIGINT, so SIGTERM stands in for it.
    let mut command = folder.judge(&GRADE);
    command.args([".", "--jobs", "1", "--out", "marks"]).env("TMPDIR", temp.path());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while !has_started() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();

    let output = child.wait_with_output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(row(&table, "a.rs").starts_with("a.rs Rust accepted 10 "), "{table}");
    assert_eq!(row(&table, "b.rs"), "b.rs Rust not judged");
    assert_eq!(row(&table, "c.rs"), "c.rs Rust not judged");
    assert!(folder.read("marks/grades.csv").contains("a.rs,Rust,accepted,10,"));
    assert!(folder.read("marks/grades-1.csv").contains("c.rs,Rust,accepted,10,"));
}
