//! Who is who in a download, as `gradebook` shows it, is told it, or asks about it.

use std::fs;

use serde_json::{Value, json};

use crate::folder::{Folder, right_rust, wrong_rust};
use crate::gradebook::zipped;
use crate::said;

/// The exit code, the JSON of `--list`, and what went to standard error.
fn list(folder: &Folder, arguments: &[&str]) -> (i32, Value, String) {
    let output = folder.judge(&["gradebook", "--list", "--json"]).args(arguments).output().unwrap();
    let list = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), list, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_folder_and_its_zip_give_the_same_list_through_any_wrappers() {
    let inner = zipped(&[("all/ann/", b""), ("all/bob/B.py", b""), ("all/bob/.git/HEAD", b"")]);
    let folder = Folder::with(&[("class/marks.csv", ""), ("class/round/.DS_Store", "")]);
    fs::write(folder.path().join("class/round/a.zip"), &inner).unwrap();
    let outer = zipped(&[("marks.csv", b""), ("round/.DS_Store", b""), ("round/a.zip", &inner)]);
    fs::write(folder.path().join("class.zip"), outer).unwrap();

    let (code, from_folder, _) = list(&folder, &["class"]);
    let students = json!([
        {"name": "ann", "id": null, "files": []},
        {"name": "bob", "id": null, "files": ["round/a.zip/all/bob/B.py"]},
    ]);
    assert_eq!((code, &from_folder["students"]), (0, &students));
    assert_eq!(from_folder["passed_over"].as_array().unwrap().len(), 3);
    assert_eq!(list(&folder, &["class.zip"]).1, from_folder);
}

#[test]
fn sections_are_doubted_until_the_coach_states_the_layout() {
    let folder = Folder::with(&[("mon/ann/B.py", ""), ("mon/bob/B.py", ""), ("fri/cat/B.py", "")]);
    let (code, text) = said(&mut folder.judge(&["gradebook", "."]));
    assert!(code == 2 && text.contains("--layout") && !text.contains("total"), "{text}");
    assert_eq!(list(&folder, &[".", "--layout", "plain"]).0, 0);

    let (code, listed, _) = list(&folder, &[".", "--layout", "[^/]+/(?<name>[^/]+)/"]);
    assert_eq!((code, &listed["students"][2]["name"]), (0, &json!("cat")));
    let (code, _, errors) = list(&folder, &[".", "--layout", "mon/(?<name>[^/]+)/"]);
    assert!(code == 2 && errors.contains("fri/cat/B.py"), "{errors}");
    let (code, listed, errors) = list(&folder, &[".", "--layout", "(?<name>"]);
    assert!(code == 2 && listed.is_null() && errors.contains("unclosed"), "{errors}");
}

#[test]
fn rivals_that_only_marking_shows_give_exit_2() {
    let folder = Folder::with(&[
        ("mon/ann.rs", &right_rust()),
        ("mon/bob.rs", &wrong_rust()),
        ("fri/a", ""),
    ]);
    let (code, text) = said(&mut folder.judge(&["gradebook", ".", "--set", "1"]));
    assert!(code == 2 && text.contains("several people: ann.rs, bob.rs"), "{text}");
}

#[test]
fn code_that_is_passed_over_at_the_top_is_named() {
    let folder = Folder::with(&[
        ("ann/a", ""),
        ("bob.md", &right_rust()),
        ("cat/a", ""),
        ("dist/c.rs", &right_rust()),
    ]);
    let (code, _, errors) = list(&folder, &["."]);
    assert!(code == 2 && errors.contains("bob.md may") && errors.contains("dist/ may"), "{errors}");
}

#[test]
fn out_among_a_students_work_is_refused() {
    let folder = Folder::with(&[("class/ann/c.rs", "}"), ("class/bob/c.rs", "}")]);
    let before = folder.contents();
    for command in [&["gradebook"][..], &["grade", "fairsquare"]] {
        for out in ["class/ann", "class/ann/marks"] {
            let (code, text) = said(folder.judge(command).args(["class", "--out", out]));
            assert!(code == 2 && text.contains("ann; give it a new folder"), "{text}");
        }
    }
    assert_eq!(folder.contents(), before);
    assert_eq!(list(&folder, &["class", "--out", "class/marks"]).0, 0);
}

#[test]
#[cfg(unix)]
fn a_broken_link_costs_a_total_only_if_it_is_all_there_is() {
    let folder = Folder::with(&[("ann/c.rs", &right_rust()), ("bob/notes.txt", "")]);
    for name in ["ann/input.txt", "bob/c.rs"] {
        std::os::unix::fs::symlink("nowhere", folder.path().join(name)).unwrap();
    }
    let output = folder.judge(&["gradebook", ".", "--set", "1", "--json"]).output().unwrap();
    let students = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["students"];
    assert_eq!(json!([students[0]["total"], students[1]["total"]]), json!([10, null]));
}
