//! The judge carries no file into the sandbox but the student's own.

use std::fs;
use std::os::unix::fs::symlink;

use super::SECRET;
use crate::folder::{Folder, SMALL_SET, right_rust, rust};
use crate::said;

const GRADE: [&str; 4] = ["grade", "fairsquare", "--set", "1"];

/// A source that is right only if it can read `path`, and that then prints it.
fn reading(path: &str) -> String {
    rust(&format!(
        r#"let Ok(text) = read_to_string({path:?}) else {{ return }};
        eprint!("{{text}}"); print!("{{}}", solve(&stdin()));"#
    ))
}

#[test]
fn test_copies_no_data_from_outside_her_folder_or_from_a_hidden_place() {
    let folder = Folder::with(&[("diary.txt", SECRET), ("ann/.git/config", SECRET)]);
    let diary = folder.path().join("diary.txt");
    symlink(&diary, folder.path().join("ann/link.txt")).unwrap();
    symlink(&diary, folder.path().join("ann/link.rs")).unwrap();
    for source in [
        reading(diary.to_str().unwrap()),
        reading("../diary.txt"),
        reading(".git/config"),
        reading("link.txt"),
        rust(r#"panic!("{}", include_str!("../diary.txt"));"#),
        rust(r#"include!("link.rs");"#),
    ] {
        fs::write(folder.path().join("ann/a.rs"), &source).unwrap();
        let (code, text) = said(folder.judge(&SMALL_SET).arg("ann/a.rs"));
        assert!(code == 2 && !text.contains(SECRET), "{source}\n{text}");
        assert!(text.contains("move it into the source's folder"), "{source}\n{text}");
    }
    let (code, text) = said(folder.judge(&SMALL_SET).arg("ann/link.rs"));
    assert!(code == 2 && !text.contains(SECRET), "{text}");
}

#[test]
fn a_wrong_program_that_never_reads_the_file_gets_its_verdict() {
    let body =
        r#"write("../debug.log", "").unwrap(); if false { read_to_string("../a.txt").unwrap(); }"#;
    let source = rust(&format!(r#"{body} print!("{{}}", solve(&stdin()));"#)).replace(", 484", "");
    Folder::with(&[("ann/a.rs", &source), ("debug.log", "old"), ("a.txt", "old")])
        .expect("wrong answer", &["ann/a.rs"]);
}

#[test]
fn a_table_that_only_some_inputs_need_is_missed_too() {
    let body = r#"let input = stdin(); if input.len() > 200 && read_to_string("../a.txt").is_err() { return }
        print!("{}", solve(&input));"#;
    let folder = Folder::with(&[("ann/a.rs", &rust(body)), ("a.txt", "1")]);
    let (code, text) = said(folder.judge(&SMALL_SET).arg("ann/a.rs"));
    assert!(code == 2 && text.contains("needs ../a.txt"), "{text}");
}

#[test]
fn the_project_that_holds_src_is_hers_unless_it_is_the_users_home() {
    let folder = Folder::with(&[("src/a.rs", &reading("../words.txt")), ("words.txt", "1")]);
    folder.expect("accepted", &["src/a.rs"]);
    let mut command = folder.judge(&SMALL_SET);
    // Without its home, rustup finds its toolchains through this.
    let rustup_home = std::env::var_os("RUSTUP_HOME").unwrap_or_default();
    command.env("HOME", folder.path()).env("RUSTUP_HOME", rustup_home);
    let (code, text) = said(command.arg("src/a.rs"));
    assert!(code == 2 && text.contains("does not copy"), "{text}");
}

#[test]
fn a_loose_source_gets_no_data_and_the_coach_is_offered_only_that_source() {
    let folder = Folder::with(&[
        ("c/ann.rs", &reading("marks.csv")),
        ("c/marks.csv", SECRET),
        ("c/bob/a.rs", &reading("words.txt")),
        ("c/bob/words.txt", "1"),
    ]);
    let (code, text) = said(folder.judge(&GRADE).arg("c"));
    assert!(code == 2 && !text.contains(SECRET) && text.contains("accepted"), "{text}");
    assert!(text.contains("in a folder of the student's own"), "{text}");
    assert_eq!(text.matches("--no-sandbox").count(), 1, "{text}");

    let (_, offered) = text.split_once("alone: gcj-judge ").expect(&text);
    let arguments: Vec<&str> = offered.lines().next().unwrap().split(' ').collect();
    assert_eq!((arguments[0], said(&mut folder.judge(&arguments)).0), ("test", 0));
}

#[test]
fn marks_in_a_place_that_every_program_reads_are_refused() {
    let folder = Folder::with(&[("c/ann/a.rs", &right_rust())]);
    // Nothing can be created in /proc, so a judge that went on would do no harm.
    let (code, text) = said(folder.judge(&GRADE).args(["c", "--out", "/proc/marks"]));
    assert!(code == 2 && text.contains("overlaps /proc") && !text.contains("--no-"), "{text}");
}

#[test]
#[ignore = "needs python3"]
fn a_library_that_overlaps_the_class_or_the_marks_is_closed() {
    let folder = Folder::with(&[
        ("c/ann/words.py", ""),
        ("c/bob/a.py", "import words\n"),
        ("library/words.py", ""),
    ]);
    for (library, out) in [("c/ann", "marks"), ("library", "library/new/marks")] {
        let mut command = folder.judge(&GRADE);
        command.args(["c", "--out", out]).env("PYTHONPATH", folder.path().join(library));
        let (_, text) = said(&mut command);
        assert!(text.contains(&format!("{library} closed")), "{text}");
    }
}
