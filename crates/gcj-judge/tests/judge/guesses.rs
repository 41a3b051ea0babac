//! No guess or shortcut of the judge's costs a right program its mark, or gives a false report.

use std::fs;

use crate::folder::{Folder, SMALL_SET, right_rust, rust};
use crate::gradebook::{gradebook, totals, zipped};
use crate::languages::{C, GO, HEADER};
use crate::said;

const TABLE: &str = "1 4 9 121 484\n";

/// With anything but a table that has 484 under `name`, it still answers, but wrongly.
fn with_table(name: &str, input: &str) -> String {
    rust(&format!(
        r#"let is_table = read_to_string({name:?}).unwrap().ends_with("484\n");
        let output = solve(&{input});
        print!("{{}}", if is_table {{ output }} else {{ output.replace(": ", ": 9") }});"#
    ))
}

fn test(folder: &Folder, source: &str) -> (i32, String) {
    said(folder.judge(&SMALL_SET).arg(source))
}

#[test]
fn a_table_is_found_as_on_the_authors_machine() {
    for (name, path, table) in [
        ("C/squares.txt", "C/squares.txt", TABLE),
        (r"data\Squares.TXT", "C/data/squares.txt", TABLE),
        (r"D:\jam\data\squares.txt", "C/data/squares.txt", TABLE),
        // This table would also pass for an input.
        ("squares.txt", "C/squares.txt", "2\n11 121\n22 484\n"),
    ] {
        let folder = Folder::with(&[("C/c.rs", &with_table(name, "stdin()")), (path, table)]);
        folder.expect("accepted", &["C/c.rs"]);
    }
}

#[test]
fn a_table_is_found_from_the_top_of_a_students_work() {
    let source = with_table("data/squares.txt", "stdin()");
    let folder = Folder::with(&[("c/ann/C/main.rs", &source), ("c/ann/data/squares.txt", TABLE)]);
    let (_, book) = gradebook(&folder, &["c", "--layout", "plain"]);
    assert_eq!(totals(&book)["ann"], 10);
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_that_may_not_be_copied_is_named_and_not_replaced() {
    for (name, input) in
        [("squares.txt", "stdin()"), ("../squares.txt", r#"read_to_string("C.in").unwrap()"#)]
    {
        let folder = Folder::with(&[("C/c.rs", &with_table(name, input)), ("squares.txt", TABLE)]);
        let (code, text) = test(&folder, "C/c.rs");
        assert!(code == 2 && text.contains(&format!("needs {name}")), "{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_source_in_the_home_folder_has_only_the_files_beside_it() {
    for (name, expected_code) in [("squares.txt", 0), ("Documents/squares.txt", 2)] {
        let folder = Folder::with(&[("c.rs", &with_table(name, "stdin()")), (name, TABLE)]);
        let (code, text) = said(folder.judge(&SMALL_SET).env("HOME", folder.path()).arg("c.rs"));
        assert_eq!(code, expected_code, "{text}");
    }
}

#[test]
fn a_file_that_the_judge_supplied_is_named_if_no_answer_comes() {
    let source = rust(r#"assert!(read_to_string("squares.txt").unwrap().contains("484"));"#);
    let report = Folder::with(&[("c.rs", &source)]).expect("crash", &["c.rs"]);
    assert!(report["hints"].to_string().contains("squares.txt was missing"), "{report:#}");
}

#[test]
fn the_way_that_answers_cleanly_wins() {
    let source = rust(
        r#"let name = std::env::args().nth(1).unwrap_or_else(|| {
            println!("Which file?");
            stdin().lines().next().unwrap().to_owned()
        });
        print!("{}", solve(&read_to_string(name).unwrap()));"#,
    );
    let report = Folder::with(&[("c.rs", &source)]).expect("accepted", &["c.rs"]);
    assert_eq!(report["input_from"], "the file that its argument names");
}

#[test]
fn a_crate_of_a_cargo_project_is_no_typing_slip_and_the_reverse() {
    let folder = Folder::with(&[
        ("Cargo.toml", "[package]\nname = \"my-jam\"\n"),
        ("src/bin/c.rs", "fn main() { my_jam::run() }"),
        ("src/bin/slip.rs", "fn main() { io::stdin(); }"),
    ]);
    let (code, text) = test(&folder, "src/bin/c.rs");
    assert!(code == 2 && text.contains("`-- cargo run --release --bin c`"), "{text}");
    folder.expect("compile error", &["src/bin/slip.rs"]);
}

#[test]
fn an_error_after_a_sets_failure_does_not_count() {
    // It answers a file of one case slowly and wrongly, and misses a library on any other but the probe.
    let source = rust(
        r#"let input = stdin();
        match input.lines().next().unwrap() {
            "1" => { std::thread::sleep(std::time::Duration::from_millis(200)); println!("Case #1: 77") }
            "2" => panic!("Error: No module named 'numpy'"),
            _ => print!("{}", solve(&input)),
        }"#,
    );
    let files = [("c.rs", &*source), ("data/1.in", "1\n1 1\n"), ("data/2.in", "2\n1 1\n1 1\n")];
    for jobs in ["1", "2"] {
        Folder::with(&files).expect("wrong answer", &["--only", "data", "--jobs", jobs, "c.rs"]);
    }
}

#[test]
#[ignore = "waits out a time limit"]
fn a_trace_on_standard_output_does_not_hide_a_time_out() {
    let source = rust(
        r#"let input = stdin();
        while input.contains(" 1000") { println!("{:1000}", "working"); }
        write("C.out", solve(&input)).unwrap();"#,
    );
    let folder = Folder::with(&[("c.rs", &source), ("far.in", "1\n1 1000\n")]);
    folder.expect("time limit", &["--time-limit", "2", "--only", "far.in", "c.rs"]);
}

#[test]
fn a_sanitizers_stop_is_not_taken_for_unread_input() {
    let source = right_rust().replacen("{", "{ let _ = u8::MAX + std::env::args().len() as u8;", 1);
    let report = Folder::with(&[("c.rs", &source)]).expect("crash", &["--sanitize", "c.rs"]);
    assert!(!report["hints"].to_string().contains("never read"), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn cpp_20_shows_its_own_slip_and_gets_forgotten_headers() {
    let new_cpp =
        format!("#include <set>\nbool has(std::set<int> s) {{ return s.contains(1); }}\n{C}");
    let with_slip =
        Folder::with(&[("c.cpp", &new_cpp.replace("count = 0", "count = zero")), HEADER]);
    let errors = with_slip.expect("compile error", &["c.cpp"])["compiler_errors"].to_string();
    assert!(errors.contains("zero") && !errors.contains("contains"), "{errors}");

    let forgetful = new_cpp.replace("count = 0", "count = strlen(\"\")");
    Folder::with(&[("c.cpp", &forgetful), HEADER]).expect("accepted", &["c.cpp"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_path_that_no_longer_fits_its_array_is_left_as_written() {
    let source = format!("char path[10] = \"C:/a/C.in\";\n{C}");
    Folder::with(&[("c.cpp", &source), HEADER]).expect("accepted", &["c.cpp"]);
}

#[test]
#[ignore = "needs Go"]
fn a_go_mod_from_a_newer_go_is_named() {
    let source =
        format!("{}\nvar fair = []int{{1}}", GO.replace("var cases", "fmt.Newer()\nvar cases"));
    let folder = Folder::with(&[("main.go", &source), ("go.mod", "module jam\n\ngo 1.999.0\n")]);
    let (code, text) = test(&folder, "main.go");
    assert!(code == 2 && text.contains("asks for Go 1.999.0"), "{text}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_slip_beside_a_closed_jar_is_a_compile_error() {
    let folder = Folder::with(&[("C.java", "class C { int x = totl; }")]);
    fs::write(folder.path().join("tools.jar"), zipped(&[])).unwrap();
    let (code, text) = said(folder.judge(&SMALL_SET).env("CLASSPATH", "*").arg("C.java"));
    assert!(code == 1 && text.contains("totl"), "{text}");
}

#[test]
#[ignore = "needs Node"]
fn a_students_own_node_modules_are_copied() {
    let source = r#"const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
        lines.slice(1).forEach((line, index) => {
            const [low, high] = line.split(" ").map(Number);
            const count = require("fair").filter(it => low <= it && it <= high).length;
            console.log(`Case #${index + 1}: ${count}`);
        });"#;
    let (path, library) = ("node_modules/fair/index.js", "module.exports = [1, 4, 9, 121, 484];");
    let folder = Folder::with(&[("c/ann/C.js", source), (&format!("c/ann/{path}"), library)]);
    let zip = zipped(&[("C.js", source.as_bytes()), (path, library.as_bytes())]);
    fs::write(folder.path().join("c/bob.zip"), zip).unwrap();
    assert_eq!(totals(&gradebook(&folder, &["c"]).1), serde_json::json!({"ann": 10, "bob": 10}));
}
