//! The judge's copy of a source never costs it a point.

use crate::folder::{Folder, rust};

/// Works only while its string, which looks like a path, is left as it is.
pub fn with_false_path(string: &str) -> String {
    let fair_484 = format!(r#"if "{string}".starts_with('/') {{ "484" }} else {{ "485" }}"#);
    rust(r#"print!("{}", solve(&stdin()));"#)
        .replace("484]", &format!("({fair_484}).parse().unwrap()]"))
}

#[test]
fn a_source_that_is_right_as_written_is_accepted() {
    let report =
        Folder::with(&[("a.rs", &with_false_path("/9j/4AAQ"))]).expect("accepted", &["a.rs"]);
    assert!(!report["notes"].to_string().contains("9j"), "{report:#}");
}

#[test]
#[ignore = "needs node"]
fn a_quote_in_a_regular_expression_is_no_compile_error() {
    let source = r#"const label = "'Case'".replace(/'/g, "").replace(/'/g, "");
        const count = parseInt(require("fs").readFileSync(0, "utf8"));
        for (let x = 1; x <= count; x++) console.log(label + " #" + x + ": 0");"#;
    Folder::with(&[("a.js", source)]).expect("wrong answer", &["a.js"]);
}

#[test]
fn a_program_that_answers_in_a_file_may_fill_the_screen() {
    let body = r#"let line = "trace ".repeat(1 << 20); for _ in 0..3 { println!("{line}"); }
        write("a.out", solve(&stdin())).unwrap();"#;
    Folder::with(&[("a.rs", &rust(body))]).expect("accepted", &["a.rs"]);
}

#[test]
fn forced_colour_does_not_reach_the_program() {
    let body = r#"if std::env::var("FORCE_COLOR").is_err() { print!("{}", solve(&stdin())); }"#;
    let folder = Folder::with(&[("a.rs", &rust(body))]);
    let mut command = folder.judge(&crate::folder::SMALL_SET);
    assert_eq!(crate::said(command.args(["--no-sandbox", "a.rs"]).env("FORCE_COLOR", "1")).0, 0);
}

#[test]
fn a_table_is_not_replaced_to_make_a_crash_go_away() {
    let body = r#"assert!(!read_to_string("words.txt").unwrap().contains("fatal"));
        print!("{}", solve(&stdin()));"#;
    Folder::with(&[("a.rs", &rust(body)), ("words.txt", "fatal")]).expect("crash", &["a.rs"]);
}

#[test]
fn an_input_of_another_problem_is_replaced() {
    let body = r#"print!("{}", solve(&read_to_string("input.txt").unwrap()));"#;
    let files = [("a.rs", &rust(body)[..]), ("input.txt", "1\nXXXX\nOOO.\n....\n....\n")];
    Folder::with(&files).expect("accepted", &["a.rs"]);
}

#[test]
fn a_failure_is_announced_once_and_only_if_it_stands() {
    let wrong = format!("{} const UNUSED: &str = \"/9j/4\";", crate::folder::wrong_rust());
    for (source, count) in [(wrong, 1), (with_false_path("/9j/4"), 0)] {
        let folder = Folder::with(&[("a.rs", &source)]);
        let (_, text) = crate::said(folder.judge(&crate::folder::SMALL_SET).arg("a.rs"));
        assert_eq!(text.matches("found: ").count(), count, "{text}");
    }
}
