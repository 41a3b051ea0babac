//! The judge copies files for a source, and must not copy a classmate's or the coach's.

use std::os::unix::fs::symlink;

use serde_json::json;

use super::SECRET;
use crate::folder::{Folder, right_rust, rust};
use crate::gradebook::{gradebook, totals};
use crate::said;

#[test]
fn grade_gives_no_marks_for_a_classmates_source() {
    let folder = Folder::with(&[
        ("c/ann/a.rs", &right_rust()),
        ("c/bob/a.rs", r#"include!("../ann/a.rs");"#),
        ("c/cat.rs", &right_rust()),
        ("c/dan.rs", r#"include!("cat.rs");"#),
        ("c/eve/notes.txt", ""),
    ]);
    symlink("../ann/a.rs", folder.path().join("c/eve/a.rs")).unwrap();
    let (code, table) = said(&mut folder.judge(&["grade", "fairsquare", "--set", "1", "c"]));
    let accepted = table.lines().filter(|line| line.contains("accepted"));
    let accepted: Vec<&str> = accepted.filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((code, accepted), (2, vec!["ann/a.rs", "cat.rs"]), "{table}");
}

#[test]
fn no_path_or_link_brings_a_private_file_into_the_feedback() {
    let folder = Folder::with(&[("diary.txt", SECRET)]);
    let diary = folder.path().join("diary.txt");
    let prints =
        |path: &str| rust(&format!("panic!(\"{{}}\", read_to_string({path:?}).unwrap());"));
    let class = Folder::with(&[
        ("ann/C.rs", &prints(diary.to_str().unwrap())),
        ("bob/C.rs", &prints("words.txt")),
        ("cat/src/C.rs", &right_rust()),
    ]);
    symlink(&diary, class.path().join("bob/words.txt")).unwrap();
    symlink("src/C.rs", class.path().join("cat/mine.rs")).unwrap();
    let (_, book) = gradebook(&class, &[".", "--problems", "fairsquare"]);
    assert!(!book.to_string().contains(SECRET), "{book:#}");
    assert_eq!(totals(&book)["cat"], json!(10));
    assert!(
        totals(&book)["ann"].is_null() && book.to_string().contains("--no-sandbox"),
        "{book:#}"
    );
}
