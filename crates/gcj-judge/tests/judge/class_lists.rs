//! Each total lands beside the right line of `--class`, or `gradebook` stops before it runs anything.

use crate::folder::{Folder, right_rust};
use crate::said;

const MARK: [&str; 8] =
    ["gradebook", "c", "--problems", "fairsquare", "--set", "1", "--out", "marks"];
const CLASS: [&str; 2] = ["--class", "class.txt"];

#[test]
fn totals_keep_the_lines_of_the_class_list_and_are_set_aside() {
    let folder = Folder::with(&[
        ("c/leeann_17_501_C.rs", &right_rust()),
        ("c/raybob_18_502_C.kt", "fun main() {}"),
        ("class.txt", "ID\r\n\r\n18\r\n19\r\n\r\n017\r\n\r\n"),
    ]);
    let (_, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(text.contains("totals.txt"), "{text}");
    let totals = "0\n\n\n0\n\n10\n\n";
    assert_eq!(folder.read("marks/totals.txt"), totals);
    let table = folder.read("marks/gradebook.csv");
    let names: Vec<&str> = table.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["name", "ID", "", "18", "19", "", "017"]);

    // Totals of an earlier run must not stay beside a new table.
    said(&mut folder.judge(&MARK));
    assert_eq!(folder.read("marks/totals-1.txt"), totals);
    assert!(!folder.path().join("marks/totals.txt").exists());
}

#[test]
fn a_list_that_does_not_fit_stops_with_the_cure_for_its_case() {
    let (ann, namesake) =
        ("c/Ann_17_assignsubmission_file/C.rs", "c/Ann_18_assignsubmission_file/C.rs");
    for (paths, class, phrases) in [
        ([ann, "c/bob/C.rs"], "Anne\nbob", ["Ann, id 17", "line 1 (Anne)", "correct the line"]),
        ([ann, "c/bob/C.rs"], "Ann", ["fits no line", "bob/C.rs", "as the last line"]),
        ([ann, namesake], "Ann\nbob", ["several students", "Ann, id 18", "use the ids"]),
        ([ann, namesake], "Ann\n\nAnn", ["line 1 (Ann) and line 3", "id 17", "use the ids"]),
        (["c/ann/max/C.rs", "c/max/C.rs"], "ann\nmax", ["and line 2", "ann/max/C.rs", "rename"]),
        (["c/ann/C.rs", "c/.late/C.rs"], "ann\nbob", [".late/", "nothing was run", "move it"]),
    ] {
        let source = right_rust();
        let folder =
            Folder::with(&[(paths[0], &source), (paths[1], &source), ("class.txt", class)]);
        for more in [&[][..], &["--list"]] {
            let (code, text) = said(folder.judge(&MARK).args(CLASS).args(more));
            assert!(code == 2 && phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
            assert!(!folder.path().join("marks").exists());
        }
    }
}

#[test]
fn late_work_that_moodles_zip_leaves_out_is_named() {
    let folder = Folder::with(&[
        ("c/Ann_17_assignsubmission_file/notes.txt", ""),
        ("c/late/Bob Ray/notes.txt", ""),
        ("class.txt", "Ann\nBob Ray\nCat\n"),
    ]);
    let (_, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(text.contains("feedback.zip leaves out Bob Ray, whose"), "{text}");
}
