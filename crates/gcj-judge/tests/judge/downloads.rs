//! Who is who in a download, as `gradebook` shows it, is told it, or asks about it.

use std::fs;

use serde_json::{Value, json};

use crate::folder::{Folder, right_rust};
use crate::gradebook::{gradebook, totals, zipped};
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
fn sections_are_refused_until_the_coach_states_the_layout() {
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
fn an_unclear_class_is_refused_with_a_command_that_gives_the_rows_shown() {
    let section = zipped(&[("ann/B.py", b""), ("bob/B.py", b"")]);
    for (paths, cause, names) in [
        (["c/cesped.py", "c/problema3.py"], "loose file", ["cesped", "problema3"]),
        (["c/all/B/ann.py", "c/all/C/ann.py"], "named after a problem", ["B", "C"]),
        (["c/friday/cat.py", "c/monday.zip"], "folders ann, bob", ["friday", "monday"]),
        (["c/Ann_1_assignsubmission_file/B.py", "c/x.pdf"], "x.pdf is a loose", ["Ann", "x"]),
        (["c/bob/B.py", "c/late/Bob/a.txt"], "after the row `bob`", ["bob", "late"]),
        (["c/Ann_1_assignsubmission_file/B.py", "c/ann/a.txt"], "the row `Ann`", ["Ann", "ann"]),
    ] {
        let folder = Folder::with(&paths.map(|path| (path, "")));
        fs::write(folder.path().join(paths[1]), &section).unwrap();
        let (code, _, errors) = list(&folder, &["c"]);
        assert!(code == 2 && errors.contains(cause) && errors.contains("--class"), "{errors}");

        let offered = errors.lines().last().unwrap().trim();
        let arguments = offered.strip_prefix("gcj-judge gradebook ").expect(offered);
        let arguments = arguments.replace("--list --json ", "");
        let (code, listed, _) = list(&folder, &arguments.split(' ').collect::<Vec<_>>());
        let rows = listed["students"].as_array().unwrap().iter().map(|row| &row["name"]);
        assert!(code == 0 && rows.eq(&names.map(Value::from)), "{listed:#}");
    }
}

#[test]
fn a_name_that_looks_like_a_systems_gets_both_layouts_offered() {
    for (paths, rows_by_folder, rows_by_system) in [
        (["c/fri/ann_1_5_B.py", "c/mon/bob_2_6_B.py"], ["fri", "mon"], ["ann", "bob"]),
        (["c/all/ann/IMG_2026_1_a.jpg", "c/all/bob/x_1_2_a.txt"], ["ann", "bob"], ["IMG", "x"]),
    ] {
        let folder = Folder::with(&paths.map(|path| (path, "")));
        let (code, _, errors) = list(&folder, &["c"]);
        let offers: Vec<&str> = errors.split("--layout ").skip(1).collect();
        assert!(code == 2 && offers.len() == 2, "{errors}");
        for (offer, names) in offers.iter().zip([rows_by_folder, rows_by_system]) {
            let layout = offer.split(' ').next().unwrap();
            let (code, listed, _) = list(&folder, &["c", "--layout", layout]);
            let rows = listed["students"].as_array().unwrap().iter().map(|row| &row["name"]);
            assert!(code == 0 && rows.eq(&names.map(Value::from)), "{listed:#}");
        }
    }
    let wrapper = "c/2013-04 - Qualification - Code Jam 2013";
    let (ann, bob) = (format!("{wrapper}/ann/B.py"), format!("{wrapper}/bob/B.py"));
    let (code, _, errors) = list(&Folder::with(&[(&ann, ""), (&bob, "")]), &["c"]);
    assert!(code == 2 && errors.contains("the only student"), "{errors}");
}

#[test]
fn a_class_list_finds_students_inside_zips_and_names_work_that_is_nobodys() {
    let folder = Folder::with(&[("c/late/Bob/C.py", ""), ("c/class.txt", "bob\r\neve\r\nann\r\n")]);
    fs::write(folder.path().join("c/monday.zip"), zipped(&[("ann/B.py", b"")])).unwrap();
    let (code, listed, _) = list(&folder, &["c", "--class", "c/class.txt"]);
    let students = json!([
        {"name": "bob", "id": null, "files": ["late/Bob/C.py"]},
        {"name": "eve", "id": null, "files": []},
        {"name": "ann", "id": null, "files": ["monday.zip/ann/B.py"]},
    ]);
    assert_eq!((code, &listed["students"]), (0, &students));

    fs::write(folder.path().join("c/class.txt"), "bob\n").unwrap();
    let (code, _, errors) = list(&folder, &["c", "--class", "c/class.txt"]);
    assert!(code == 2 && errors.contains("monday.zip/ann/B.py"), "{errors}");
    fs::write(folder.path().join("c/class.txt"), b"Jos\xe9\n").unwrap();
    assert!(list(&folder, &["c", "--class", "c/class.txt"]).2.contains("not UTF-8"));
}

#[test]
fn a_zip_of_late_work_from_the_system_is_no_student() {
    let folder = Folder::with(&[("c/ann_1_5_B.py", "")]);
    fs::write(folder.path().join("c/late.zip"), zipped(&[("eve_3_7_B.py", b"")])).unwrap();
    let (code, listed, _) = list(&folder, &["c"]);
    assert_eq!((code, &listed["students"][1]["name"]), (0, &json!("eve")));
}

#[test]
fn blackboards_receipt_gives_the_user_name_and_alone_gives_no_total() {
    let folder = Folder::with(&[
        (
            "c/HW_1_s_17_poging_2026-12-01-10-00-00.txt",
            "Naam: Ann Lee (Jr) (s_17)\r\nOpdracht: HW_1",
        ),
        ("c/HW_1_s_17_poging_2026-12-01-10-00-00_notes.txt", ""),
        ("c/HW_1_s_18_poging_2026-12-01-10-00-00.txt", "Naam: Bob Ray (s_18)\n"),
    ]);
    let (code, book) = gradebook(&folder, &["c"]);
    assert_eq!((code, totals(&book)), (2, json!({"s_17": 0, "s_18": null})));
}

#[test]
fn a_zip_that_is_cut_short_is_not_taken_for_a_zip_inside_it() {
    // What is left of a zip that stores others: their bytes, with no index of its own at the end.
    let inner = zipped(&[("ann/B.py", b""), ("bob/B.py", b"")]);
    let folder = Folder::with(&[]);
    fs::write(folder.path().join("c.zip"), [&inner[..40], &inner].concat()).unwrap();
    let (code, _, errors) = list(&folder, &["c.zip"]);
    assert!(code == 2 && errors.contains("cut short"), "{errors}");
}

#[test]
fn code_that_is_passed_over_at_the_top_is_named() {
    let folder = Folder::with(&[
        ("ann/a", ""),
        ("bob.md", &right_rust()),
        ("cat/a", ""),
        (".late/c.rs", &right_rust()),
    ]);
    let (code, _, errors) = list(&folder, &["."]);
    assert!(
        code == 2 && errors.contains("bob.md may") && errors.contains(".late/ may"),
        "{errors}"
    );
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
