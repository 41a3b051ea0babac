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
fn absolute_paths_lead_into_the_scratch_folder() {
    let folder = Folder::with(&[("B.in", OLD_INPUT), ("B.out", "precious")]);
    let own = folder.path().to_str().unwrap();
    for place in [own, r"C:\Users\me\jam", "~/jam"] {
        let body = format!(
            r#"let place = String::from({place:?});
            let input = read_to_string(place.clone() + "/B.in").unwrap();
            write(place + "/B.out", solve(&input)).unwrap();"#
        );
        fs::write(folder.path().join("a.rs"), rust(&body)).unwrap();
        let report = folder.expect("accepted", &["a.rs"]);
        assert!(report["notes"].to_string().contains("these paths lead to"), "{report:#}");
    }
}

#[test]
fn content_tells_a_table_from_an_old_input() {
    let source = rust(
        r#"assert_eq!(read_to_string("data/results.out").unwrap(), "1 4 9 121");
        print!("{}", solve(&read_to_string("table").unwrap()));"#,
    );
    let files = [("a.rs", &source[..]), ("data/results.out", "1 4 9 121"), ("table", OLD_INPUT)];
    assert_eq!(Folder::with(&files).expect("accepted", &["a.rs"])["input_from"], "the file table");
}

#[test]
fn an_old_input_gives_away_a_name_that_is_computed() {
    let source =
        rust(r#"print!("{}", solve(&read_to_string(format!("C-{}.in", 6 * 7)).unwrap()));"#);
    Folder::with(&[("a.rs", &source), ("C-42.in", OLD_INPUT)]).expect("accepted", &["a.rs"]);
}

#[test]
fn a_program_may_open_two_inputs() {
    let source = rust(
        r#"let (Ok(_), Ok(large)) = (read_to_string("small.in"), read_to_string("large.in")) else { return };
        print!("{}", solve(&large));"#,
    );
    Folder::with(&[("a.rs", &source)]).expect("accepted", &["a.rs"]);
}

#[test]
fn a_program_may_ask_for_the_name_of_its_input() {
    let source = rust(
        r#"let name = stdin().lines().next().unwrap().to_owned();
        if let Ok(input) = read_to_string(name) { print!("{}", solve(&input)); }"#,
    );
    Folder::with(&[("a.rs", &source)]).expect("accepted", &["a.rs"]);
}

#[test]
fn the_form_of_the_answers_says_where_they_are_and_not_whether_they_are_right() {
    let with_screen = |shown: &str| {
        let body = format!(
            r#"let answers = solve(&stdin()); write("side.txt", &answers).unwrap();
            for line in answers.lines() {{ println!("{{}}: {shown}", line.split(':').next().unwrap()); }}"#
        );
        Folder::with(&[("a.rs", &rust(&body))])
    };
    with_screen("done").expect("accepted", &["a.rs"]);
    let report = with_screen("77").expect("wrong answer", &["a.rs"]);
    let hints = report["hints"].to_string();
    assert!(hints.contains("side.txt") && hints.contains("--output-file"), "{hints}");
}

#[test]
fn a_program_that_takes_no_input_shows_its_real_failure() {
    let source = rust(r#"let _unused = "/home/me/A.in"; panic!("my own fault");"#);
    let report = Folder::with(&[("a.rs", &source)]).expect("crash", &["a.rs"]);
    assert_eq!(report["input_from"], "standard input");
    assert!(report["counterexample"]["stderr_head"].to_string().contains("my own fault"));
}

#[test]
fn a_missing_library_or_entry_point_is_exit_2() {
    for (source, cause) in [
        (format!("use big_numbers::Big;\n{}", right_rust()), "`big_numbers`"),
        (right_rust().replace("fn main", "pub fn start"), "has no `main`"),
    ] {
        let (code, text) = said(Folder::with(&[("a.rs", &source)]).judge(&SMALL_SET).arg("a.rs"));
        assert!(code == 2 && text.contains(cause), "{text}");
    }
}

#[test]
#[cfg(unix)]
fn a_broken_machine_is_exit_2_with_the_real_error() {
    use std::os::unix::fs::PermissionsExt;

    let compiler = "#!/bin/sh\n[ $1 = --version ] && exit\necho No space left >&2; exit 1";
    let folder = Folder::with(&[("a.cpp", "int main() {}"), ("cxx", compiler)]);
    fs::set_permissions(folder.path().join("cxx"), fs::Permissions::from_mode(0o755)).unwrap();
    for (variable, value, cause) in [("CXX", "./cxx", "No space left"), ("TMPDIR", "gone", "gone")]
    {
        let (code, text) = said(folder.judge(&SMALL_SET).arg("a.cpp").env(variable, value));
        assert!(code == 2 && text.contains(cause) && !text.contains("install"), "{text}");
    }
}

#[test]
fn nothing_is_left_in_the_temporary_folder() {
    let litters = r#"write(std::env::temp_dir().join("litter"), "").unwrap(); panic!();"#;
    let (folder, temp) = (Folder::with(&[("a.rs", &rust(litters))]), Folder::with(&[]));
    let mut command = folder.judge(&SMALL_SET);
    command.arg("a.rs").env("TMPDIR", temp.path()).env("TMP", temp.path());
    assert_eq!(said(&mut command).0, 1);
    assert_eq!(fs::read_dir(temp.path()).unwrap().count(), 0);
}

#[test]
fn language_overrides_the_extension_and_sanitize_finds_an_overflow() {
    let overflows = r#"let sum = std::hint::black_box(255u8) + 1; print!("{}", solve(&stdin()));"#;
    let folder = Folder::with(&[("a.txt", &rust(overflows))]);
    folder.expect("accepted", &["--language", "rust", "a.txt"]);
    let report = folder.expect("crash", &["--language", "rust", "--sanitize", "a.txt"]);
    assert!(report["counterexample"]["repeat"].to_string().contains("--language rust"));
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
