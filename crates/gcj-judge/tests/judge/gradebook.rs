//! `gradebook`, on classes that write Rust.

use std::fs::{self, File};
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::folder::{Folder, right_rust, rust, wrong_rust};
use crate::said;

/// Answers Lawnmower, wrongly.
const ALWAYS_YES: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let cases: usize = input.lines().next().unwrap().parse().unwrap();
    for number in 1..=cases { println!("Case #{number}: YES"); }
}"#;

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The exit code and the JSON, for the first sets.
pub fn gradebook(folder: &Folder, arguments: &[&str]) -> (i32, Value) {
    let output =
        folder.judge(&["gradebook", "--set", "1", "--json"]).args(arguments).output().unwrap();
    let book = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (output.status.code().unwrap(), book)
}

pub fn totals(book: &Value) -> Value {
    let students = book["students"].as_array().unwrap();
    students
        .iter()
        .map(|it| (it["name"].as_str().unwrap().to_owned(), it["total"].clone()))
        .collect()
}

#[test]
fn each_student_gets_one_row_and_each_source_its_problem() {
    let with_helper = format!("mod helper;{}", rust("helper::show(solve(&stdin()));"));
    let folder = Folder::with(&[
        ("class/ann/C.rs", &wrong_rust()),
        ("class/ann/Fair and Square/main.rs", &right_rust()),
        ("class/ann/venv/fairsquare.rs", "}"),
        ("class/bob/first.rs", ALWAYS_YES),
        ("class/bob/second.rs", &with_helper),
        ("class/bob/helper.rs", r#"pub fn show(text: String) { print!("{text}"); } // "Case"#),
        ("class/bob/tests/all.rs", "use quickcheck::*; #[test] fn works() {}"),
        ("class/cat/README.md", "Hand in your work here."),
        ("class/Tomek Nowak/mine.rs", &right_rust()),
        ("class/cat/D.rs", "// Your code goes here.\n"),
        ("class/.DS_Store", ""),
        ("class/lawnmower.md", "The handout"),
        ("class/marks/gradebook.csv", ""),
        ("class/marks/feedback/ann/feedback.txt", ""),
    ]);
    let before = folder.contents();
    let (code, book) = gradebook(&folder, &["."]);
    assert_eq!(
        (code, totals(&book)),
        (0, json!({"Tomek Nowak": 10, "ann": 10, "bob": 10, "cat": 0})),
        "{book:#}"
    );
    assert_eq!(book["problems"], json!(["tomek", "lawnmower", "fairsquare", "treasure"]));
    let bobs = &book["students"][2]["problems"];
    assert!(
        bobs["lawnmower"]["path"] == "first.rs" && bobs["lawnmower"]["verdict"] == "wrong answer"
    );
    assert!(bobs["fairsquare"]["path"] == "second.rs" && bobs["treasure"].is_null());
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_download_is_grouped_by_student_and_handed_back() {
    let (right, wrong) = (right_rust(), wrong_rust());
    let inner = zipped(&[(r"..\..\c.rs", right.as_bytes()), ("__MACOSX/._c.rs", b"\0")]);
    let download = zipped(&[
        ("round/Ann Lee_1_assignsubmission_file/work.zip", &inner),
        ("round/Ann Lee_2_assignsubmission_file_/c.rs", wrong.as_bytes()),
        ("round/=zoë;+1_LATE_7_70_old.rs", wrong.as_bytes()),
        ("round/=zoë;+1_LATE_7_71_new.rs", right.as_bytes()),
    ]);
    let folder = Folder::with(&[]);
    fs::write(folder.path().join("all.zip"), download).unwrap();
    let (code, book) =
        gradebook(&folder, &["all.zip", "--problems", "fairsquare", "--out", "marks"]);
    assert_eq!(
        (code, totals(&book)),
        (0, json!({"=zoë;+1": 10, "Ann Lee (1)": 10, "Ann Lee (2)": 0}))
    );
    assert_eq!(
        folder.read("marks/gradebook.csv"),
        "\u{feff}name,fairsquare,total,notes,id\n'=zoë;'+1,10,10,handed in late | the best of 2 solutions counts for fairsquare,7\nAnn Lee (1),10,10,,1\nAnn Lee (2),0,0,,2\n"
    );
    let feedback = folder.read("marks/feedback/=zoë;+1/feedback.txt");
    assert!(
        feedback.contains("counts is new.rs. These files did not score higher: old.rs."),
        "{feedback}"
    );
    assert_eq!(
        folder.read("marks/feedback/Ann Lee (2)/fairsquare-counterexample.ans"),
        "Case #1: 1\n"
    );
    let upload = ZipArchive::new(File::open(folder.path().join("marks/feedback.zip")).unwrap());
    let upload = upload.unwrap();
    let names: Vec<_> = upload.file_names().map(|name| name.unwrap().into_owned()).collect();
    let expected = [
        "Ann Lee_1_assignsubmission_file/feedback.txt",
        "Ann Lee_2_assignsubmission_file/fairsquare-counterexample.ans",
        "Ann Lee_2_assignsubmission_file/fairsquare-counterexample.in",
        "Ann Lee_2_assignsubmission_file/feedback.txt",
    ];
    assert_eq!(names, expected);
}

#[test]
fn work_that_cannot_be_judged_leaves_the_total_empty_and_says_why() {
    let folder = Folder::with(&[
        ("broken/work.zip", "PK\u{3}\u{4}"),
        ("built/build/c.rs", &right_rust()),
        ("deep/notes.txt", ""),
        ("fine/c.rs", &right_rust()),
        ("fine/report.md", &format!("My code:\n```rust\n{}```", right_rust())),
        ("kotlin/c.rs", &right_rust()),
        ("kotlin/b.kt", "fun main() {}"),
        ("library/c.rs", "use big::Int; fn main() {}"),
        ("many/notes.txt", ""),
        ("paper/answers.pdf", ""),
    ]);
    let mut nested = zipped(&[("c.rs", b"")]);
    for _ in 0..4 {
        nested = zipped(&[("a.zip", &nested)]);
    }
    fs::write(folder.path().join("deep/a.zip"), nested).unwrap();
    let names: Vec<String> = (0..=10_000).map(|number| number.to_string()).collect();
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    fs::write(folder.path().join("many/a.zip"), zipped(&files)).unwrap();

    let (code, book) = gradebook(&folder, &["."]);
    assert_eq!(code, 2);
    let causes = [
        "work.zip",
        "build/c.rs",
        "zips inside",
        "",
        "b.kt",
        "`big`",
        "10000 files",
        "answers.pdf",
    ];
    assert_eq!(book["students"].as_array().unwrap().len(), causes.len());
    for (student, cause) in book["students"].as_array().unwrap().iter().zip(causes) {
        assert_eq!(student["total"].is_null(), !cause.is_empty(), "{student:#}");
        assert!(student["notes"].to_string().contains(cause), "{student:#}");
    }
}

#[test]
fn a_solution_that_is_taken_for_a_tools_file_or_a_test_is_not_lost() {
    let right = right_rust();
    let folder = Folder::with(&[
        ("class/ann/.work/C.rs", &right),
        ("class/bob/bin/C.rs", &right),
        ("class/bob/pyvenv.cfg", ""),
        ("class/cat/C_test.rs", &format!("use big_numbers::assert;\n{right}")),
        ("class/dan/C.rs", &right),
        ("class/dan/.saved/C.rs", &right),
        ("class/dan/.history/C.rs", &wrong_rust()),
    ]);
    fs::write(folder.path().join("class/eve.zip"), zipped(&[(".C.rs", right.as_bytes())])).unwrap();
    let (code, book) = gradebook(&folder, &["class", "--problems", "fairsquare"]);
    let expected = json!({"ann": null, "bob": null, "cat": null, "dan": 10, "eve": null});
    assert_eq!((code, totals(&book)), (2, expected), "{book:#}");
}

#[test]
fn a_right_solution_to_another_problem_is_no_attempt_at_the_only_one() {
    let folder = Folder::with(&[("class/ann/squares.rs", &right_rust()), ("class/bob/README", "")]);
    let (code, book) = gradebook(&folder, &["class", "--problems", "lawnmower"]);
    let ann = &book["students"][0];
    assert!(code == 0 && ann["problems"]["lawnmower"].is_null(), "{book:#}");
    assert!(ann["notes"].to_string().contains("is for fairsquare"), "{book:#}");
}

#[test]
fn a_zip_that_would_fill_the_disk_is_refused_by_its_stated_size() {
    // A hidden source is not unpacked, but it is read.
    for name in ["c.rs", ".c.rs"] {
        let mut bomb = zipped(&[(name, b"small")]);
        // In an entry of the central directory, the unpacked size is the 4 bytes from byte 24.
        let entry = bomb.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
        bomb[entry + 24..entry + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
        let folder = Folder::with(&[("class/ann/notes.txt", "")]);
        fs::write(folder.path().join("class/bob.zip"), bomb).unwrap();
        let (_, book) = gradebook(&folder, &["class"]);
        assert_eq!(totals(&book), json!({"ann": 0, "bob": null}));
        assert!(book["students"][1]["notes"].to_string().contains("512 MiB"), "{book:#}");
    }
}

#[test]
fn a_broken_source_earns_0_and_its_error_is_handed_back() {
    let folder = Folder::with(&[
        ("class/ann/main.rs", "fn main() { undeclared_name }"),
        ("class/bob/hw.rs", &rust(r#"panic!("my own mistake");"#)),
        ("class/cat/hw.rs", &right_rust().replace("Case #", "Case ")),
        ("class/dan/A.rs", &wrong_rust()),
    ]);
    let arguments = ["class", "--problems", "fairsquare,treasure", "--out", "marks"];
    let (code, book) = gradebook(&folder, &arguments);
    assert_eq!((code, totals(&book)), (0, json!({"ann": 0, "bob": 0, "cat": 0, "dan": 0})));
    for (name, error) in [
        ("ann", "undeclared_name"),
        ("bob", "my own mistake"),
        ("cat", "Case 1: "),
        ("dan", "wrong answer"),
    ] {
        let feedback = folder.read(&format!("marks/feedback/{name}/feedback.txt"));
        assert!(feedback.contains(error), "{feedback}");
    }
}

#[test]
fn a_source_that_cannot_print_the_label_is_not_built() {
    let folder = Folder::with(&[
        ("class/ann/C.rs", &right_rust()),
        ("class/ann/tool.c", "int main() {}"),
        ("class/bob/README", ""),
    ]);
    // Trying to build it would fail for want of a compiler.
    let (code, text) =
        said(folder.judge(&["gradebook", "class", "--set", "1"]).env("CC", "./missing"));
    assert!(code == 0 && text.contains("is no solution: tool.c"), "{text}");
}

#[test]
fn what_is_no_download_is_refused() {
    let folder = Folder::with(&[("class/ann/C.rs", "")]);
    for path in ["class/ann/C.rs", "missing"] {
        let (code, text) = said(&mut folder.judge(&["gradebook", path]));
        assert!(code == 2 && text.contains("cannot read"), "{text}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_notebook_is_judged_as_its_code_cells() {
    let code =
        format!("%matplotlib inline\n{}", include_str!("../../../lawnmower/python/solution.py"));
    let notebook = json!({"cells": [{"cell_type": "code", "source": code}]}).to_string();
    let folder = Folder::with(&[("ann.ipynb", &notebook), ("bob.ipynb", "{")]);
    assert_eq!(
        totals(&gradebook(&folder, &[".", "--layout", "plain"]).1),
        json!({"ann": 10, "bob": null})
    );
    let report =
        folder.report(&["test", "lawnmower", "--set", "1", "--budget", "0"], &["ann.ipynb"]);
    assert_eq!(report["verdict"], "accepted");
}
