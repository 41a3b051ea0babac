use proptest::prelude::*;

use super::*;

fn detected(paths: &[&str]) -> Roster {
    Roster::new(paths, "", LayoutChoice::Detected(&Layout::any()), None)
}

/// Such as `ann (17): B.py words.py`.
fn rows(roster: &Roster) -> Vec<String> {
    let mut rows = Vec::new();
    for student in &roster.students {
        let id = student.id.as_deref().unwrap_or("no id");
        let files: Vec<&str> = student.files.iter().map(|file| file.own_path.as_str()).collect();
        rows.push(format!("{}, {id}: {}", student.row_name, files.join(" ")));
    }
    rows
}

#[test]
fn a_plain_download_has_a_row_for_each_entry_but_the_coachs_and_the_tools() {
    let roster = detected(&[
        "ann.py",
        "ann.zip",
        "bob/B.py",
        "bob/lib/os.py",
        "bob/pyvenv.cfg",
        "build/B.py",
        "cat/.git/HEAD",
        "dan/",
        "marks/.gradebook.json",
        "marks/gradebook.csv",
        "submission_metadata.yml",
    ]);
    let expected = [
        "ann (ann.py), no id: ann.py",
        "ann (ann.zip), no id: ann.zip",
        "bob, no id: B.py",
        "cat, no id: ",
        "dan, no id: ",
    ];
    assert_eq!(rows(&roster), expected);
    let passed_over = [
        ("bob/lib/", Reason::Tool),
        ("bob/pyvenv.cfg", Reason::Tool),
        ("build/", Reason::BuildFolder),
        ("cat/.git/", Reason::Tool),
        ("marks/", Reason::Marks),
        ("submission_metadata.yml", Reason::CoachFile),
    ];
    assert_eq!(roster.passed_over_paths(), BTreeSet::from(passed_over));
}

#[test]
fn blackboards_receipts_and_attempts_go_to_their_student() {
    let roster = detected(&[
        "HW_1_a_lee_attempt_2026-12-01-10-00-00_B.py",
        "HW_1_a_lee_attempt_2026-12-02-10-00-00_B.py",
        "HW_1_a_lee_attempt_2026-12-02-10-00-00_words.py",
        "HW_1_b_lee_attempt_2026-12-01-10-00-00.txt",
    ]);
    let expected = [
        "a_lee, a_lee: B.py upload-2/B.py upload-2/words.py",
        "b_lee, b_lee: HW_1_b_lee_attempt_2026-12-01-10-00-00.txt",
    ];
    assert_eq!(
        (roster.layout.as_str(), rows(&roster)),
        ("blackboard", expected.map(String::from).into())
    );
}

#[test]
fn canvas_files_get_their_own_names_back_and_namesakes_get_their_ids() {
    let roster =
        detected(&["lee_1_5_words-1.py", "lee_1_6_C-1.py", "lee_1_7_C-2.py", "lee_2_8_a.md"]);
    assert_eq!(rows(&roster), ["lee (1), 1: words.py C-1.py C-2.py", "lee (2), 2: a.md"]);
}

#[test]
fn a_stated_layout_passes_over_what_it_does_not_match() {
    let layout = Layout::parse(r"[^/]+/(?<name>[^/]+)/").unwrap();
    let paths = ["__MACOSX/ann/._B.py", "monday/ann/B.py", "monday/build/B.py", "stray.py"];
    let roster = Roster::new(&paths, "", LayoutChoice::Stated(&layout), None);
    assert_eq!(rows(&roster), ["ann, no id: B.py", "build, no id: B.py"]);
    let passed_over = [("__MACOSX/", Reason::Tool), ("stray.py", Reason::Unmatched)];
    assert_eq!(roster.passed_over_paths(), BTreeSet::from(passed_over));
}

fn any_path() -> impl Strategy<Value = String> {
    let folders =
        ["ann/", "bob/", "build/", ".git/", ".late/", "lib/", "A_1_assignsubmission_file/"];
    let files =
        ["B.py", "a.md", "pyvenv.cfg", ".gradebook.json", "ann.zip", "a_1_5_B.py", "a_1_6_B.py"];
    let folders = prop::collection::vec(prop::sample::select(folders.to_vec()), 0..3);
    (folders, prop::sample::select(files.to_vec()))
        .prop_map(|(folders, file)| folders.concat() + file)
}

proptest! {
    #[test]
    fn every_file_is_one_students_or_is_passed_over(
        paths in prop::collection::btree_set(any_path(), 0..12),
        root in prop::sample::select(vec!["", "ann/"]),
        stated in prop::sample::select(vec![None, Some("plain"), Some("canvas"), Some("(?<name>.)")]),
    ) {
        static ANY: std::sync::LazyLock<Layout> = std::sync::LazyLock::new(Layout::any);
        let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
        let stated = stated.map(|text| Layout::parse(text).unwrap());
        let choice = stated.as_ref().map_or(LayoutChoice::Detected(&ANY), LayoutChoice::Stated);
        let roster = Roster::new(&paths, root, choice, None);

        let mut shown: Vec<&str> = roster.passed_over_paths().iter().map(|it| it.0).collect();
        for student in &roster.students {
            shown.extend(student.files.iter().map(|file| paths[file.index]));
            let own_paths: BTreeSet<_> = student.files.iter().map(|file| &file.own_path).collect();
            prop_assert_eq!(own_paths.len(), student.files.len());
        }
        for path in paths {
            let covers = |it: &&&str| **it == path || (it.ends_with('/') && path.starts_with(**it));
            prop_assert_eq!(shown.iter().filter(covers).count(), 1, "{} in {:?}", path, shown);
        }
    }
}
