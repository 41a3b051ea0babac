//! A SOURCE: how it is built, and how its input and output are found. All are in Rust.

use std::fs;

use crate::folder::{Folder, SMALL_SET, right_rust, rust, wrong_rust};
use crate::said;

const OLD_INPUT: &str = "1\n1 4\n";
const OLD_OUTPUT: &str = "Case #1: 2\n";

#[test]
fn a_source_may_have_an_odd_name_and_a_module() {
    let source = format!("mod helper;{}", rust("helper::show(solve(&stdin()));"));
    let helper = r#"pub fn show(text: String) { print!("{text}"); }"#;
    let folder = Folder::with(&[("a b/-my try.v2.RS", &source), ("a b/helper.rs", helper)]);
    let report = folder.expect("accepted", &["a b/-my try.v2.RS"]);
    assert_eq!(report["language"], "Rust");
    assert_eq!(report["built"], "-my try.v2.RS as Rust, built by `rustc -O --edition 2021`");
    assert_eq!(report["input_from"], "standard input");
    assert_eq!(report["answers_from"], "standard output");
}

#[test]
fn files_are_found_by_name_and_old_ones_are_left_alone() {
    let source = rust(
        r#"println!("working");
        write("out/B.txt", solve(&read_to_string("data/B.in.txt").unwrap())).unwrap();"#,
    );
    let folder =
        Folder::with(&[("b.rs", &source), ("data/B.in.txt", OLD_INPUT), ("out/B.txt", OLD_OUTPUT)]);
    let report = folder.expect("accepted", &["b.rs"]);
    assert_eq!(report["input_from"], "the file data/B.in.txt");
    assert_eq!(report["answers_from"], "the file out/B.txt");
}

#[test]
fn paths_are_given_as_arguments() {
    let source = rust("write(argument(2), solve(&read_to_string(argument(1)).unwrap())).unwrap();");
    let report = Folder::with(&[("a.rs", &source)]).expect("accepted", &["a.rs"]);
    assert_eq!(report["input_from"], "the file that its argument names");
}

#[test]
fn no_run_sees_the_output_of_an_earlier_one() {
    let source = rust(
        r#"let earlier = read_to_string("A.out").unwrap_or_default();
        write("A.out", earlier + &solve(&read_to_string("A-large.in").unwrap())).unwrap();"#,
    );
    Folder::with(&[("a.rs", &source), ("A.out", OLD_OUTPUT)]).expect("accepted", &["a.rs"]);
}

#[test]
fn an_absolute_path_is_exit_2_with_its_line() {
    let folder = Folder::with(&[("old.in", OLD_INPUT)]);
    for path in [folder.path().join("old.in"), r"C:\Users\me\no such file.in".into()] {
        let body = format!("\n\nprint!(\"{{}}\", solve(&read_to_string({path:?}).unwrap()));");
        fs::write(folder.path().join("a.rs"), rust(&body)).unwrap();
        let (code, text) = said(folder.judge(&SMALL_SET).arg("a.rs"));
        assert!(code == 2 && text.contains("change line 3 of a.rs"), "{text}");
    }
}

#[test]
fn a_compile_error_is_a_verdict_with_the_errors() {
    let folder = Folder::with(&[("a.rs", "fn main() { no_such_function(); }")]);
    let (code, text) = said(folder.judge(&SMALL_SET).arg("a.rs"));
    assert!(code == 1 && text.contains("compile error"), "{text}");
    assert!(text.contains("no_such_function") && text.contains("a.rs:1"), "{text}");
}

#[test]
fn a_missing_tool_is_exit_2_and_named() {
    for (name, package) in [
        ("a.c", "GCC"),
        ("a.cpp", "g++"),
        ("A.java", "a JDK"),
        ("a.py", "Python 3"),
        ("a.rs", "Rust"),
        ("a.go", "Go"),
        ("a.js", "Node.js"),
        ("a.rb", "Ruby"),
    ] {
        let folder = Folder::with(&[(name, "x")]);
        let mut command = folder.judge(&SMALL_SET);
        command.arg(name).env("PATH", folder.path()).env_remove("CC").env_remove("CXX");
        let (code, text) = said(&mut command);
        assert!(code == 2 && text.contains(&format!("install {package}")), "{text}");
    }
}

#[test]
fn what_is_no_source_is_exit_2_and_named() {
    let folder = Folder::with(&[("a.pas", "begin end."), ("folder.rs/a.rs", &right_rust())]);
    for name in ["a.pas", "folder.rs", "missing.rs"] {
        let (code, text) = said(folder.judge(&SMALL_SET).arg(name));
        assert!(code == 2 && text.contains(name), "{text}");
    }
}

#[test]
fn the_counterexample_is_the_same_for_any_number_of_jobs() {
    let folder = Folder::with(&[("a.rs", &wrong_rust())]);
    let [one, three] =
        ["1", "3"].map(|jobs| folder.expect("wrong answer", &["--jobs", jobs, "a.rs"]));
    assert_eq!(one["counterexample"]["expected"], "Case #1: 1\n");
    assert_eq!(one["counterexample"], three["counterexample"]);
}
