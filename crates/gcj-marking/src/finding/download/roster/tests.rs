use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::finding::download::MisfitCause;
use crate::finding::listing::Kind;

fn roster(paths: &[&str], root: &str, layout: &Layout, class: Option<&ClassList>) -> Roster {
    let entry = |path: &&str| Entry { path: path.to_string(), bytes: 0, kind: Kind::Missing };
    let entries: Vec<Entry> = paths.iter().map(entry).collect();
    Roster::new(&entries, root, Rules { layout, class, out: None })
}

fn detected(paths: &[&str]) -> Roster {
    roster(paths, "", &Layout::detected(), None)
}

/// Such as `ann (17): B.py words.py`.
fn rows(roster: &Roster) -> Vec<String> {
    let mut rows = Vec::new();
    for student in &roster.students {
        let id = student.id.as_deref().unwrap_or("no id");
        let files: Vec<&str> = student.files.iter().map(|file| file.own_path.as_str()).collect();
        rows.push(format!("{}, {id}: {}", student.name, files.join(" ")));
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
        "cat/.git/HEAD",
        "dan/",
        "marks/feedback/ann/feedback.txt",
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
        ("cat/.git/", Reason::Tool),
        ("marks/", Reason::Marks),
        ("submission_metadata.yml", Reason::CoachFile),
    ];
    assert_eq!(roster.passed_over_paths(), BTreeMap::from(passed_over));
}

#[test]
fn a_systems_name_counts_in_a_plain_folder_too() {
    let late = detected(&["ann_1_5_B.py", "bob_2_6_B.py", "late/ann_1_7_B.py"]);
    assert_eq!(rows(&late), ["ann, 1: B.py upload-2/B.py", "bob, 2: B.py"]);
    let paths = ["friday/ann_1_5_B.py", "friday/bob_2_6_B.py", "monday/cat_3_7_B.py"];
    let sections = roster(&paths, "", &Layout::parse("canvas").unwrap(), None);
    assert_eq!(rows(&sections), ["ann, 1: B.py", "bob, 2: B.py", "cat, 3: B.py"]);
    let by_chance = detected(&["ann/B.py", "ann/log_2026_12_a.txt", "bob/B.py"]);
    assert_eq!(rows(&by_chance), ["ann, no id: B.py log_2026_12_a.txt", "bob, no id: B.py"]);
}

#[test]
fn a_class_list_gives_a_row_for_each_line_and_no_file_to_two() {
    let class =
        ClassList::new("JOSÉ\r\n\r\n\"Lee, Ann\"\ncat\nParticipant 17\nBob Ray\neve\n").unwrap();
    let paths = [
        "Ann_17_assignsubmission_file/B.py",
        "Bob Ray_18_assignsubmission_file/B.py",
        "Bob Ray_19_assignsubmission_file/B.py",
        "Lawnmower/cat.py",
        "Lee, Ann/cat/B.py",
        "dan/B.py",
        "e ve/B.py",
        "ev e/B.py",
        "monday/Jose\u{301}/B.py",
    ];
    let roster = roster(&paths, "", &Layout::detected(), Some(&class));
    let expected = [
        "JOSÉ, no id: monday/B.py",
        "Lee, Ann, no id: ",
        "cat, no id: Lawnmower/cat.py",
        "Participant 17, 17: B.py",
        "Bob Ray, no id: ",
        "eve, no id: ",
    ];
    assert_eq!(rows(&roster), expected);
    let causes: Vec<_> = roster.misfits.iter().map(|it| (it.index, it.cause.clone())).collect();
    let expected = [
        (4, MisfitCause::SeveralLines(BTreeSet::from([2, 3]))),
        (5, MisfitCause::NoLine),
        (1, MisfitCause::SharedLine(5)),
        (2, MisfitCause::SharedLine(5)),
        (6, MisfitCause::SharedLine(6)),
        (7, MisfitCause::SharedLine(6)),
    ];
    assert_eq!(causes, expected);
    assert!(roster.passed_over.is_empty());
}

#[test]
fn canvas_files_get_their_own_names_back_and_namesakes_get_their_ids() {
    let roster = detected(&[
        "lee_1_5_words-4f0c2a1e-1111-4222-8333-123456789012.py",
        "lee_1_6_C-1.py",
        "lee_1_7_C-2.py",
        "lee_2_8_a.md",
    ]);
    assert_eq!(rows(&roster), ["lee (1), 1: words.py C-1.py C-2.py", "lee (2), 2: a.md"]);
}

#[test]
fn a_stated_layout_passes_over_what_it_does_not_match() {
    let layout = Layout::parse(r"[^/]+/(?<name>[^/]+)/").unwrap();
    let paths = ["__MACOSX/ann/._B.py", "monday/ann/B.py", "monday/build/B.py", "stray.py"];
    let roster = roster(&paths, "", &layout, None);
    assert_eq!(rows(&roster), ["ann, no id: B.py", "build, no id: B.py"]);
    let passed_over = [("__MACOSX/", Reason::Tool), ("stray.py", Reason::Unmatched)];
    assert_eq!(roster.passed_over_paths(), BTreeMap::from(passed_over));
}

fn any_path() -> impl Strategy<Value = String> {
    let folders = [
        "ann/",
        "bob/",
        "build/",
        ".git/",
        ".late/",
        "lib/",
        "feedback/",
        "A_1_assignsubmission_file/",
    ];
    let files =
        ["B.py", "a.md", "pyvenv.cfg", "feedback.txt", "ann.zip", "a_1_5_B.py", "a_1_6_B.py"];
    let folders = prop::collection::vec(prop::sample::select(folders.to_vec()), 0..3);
    (folders, prop::sample::select(files.to_vec()))
        .prop_map(|(folders, file)| folders.concat() + file)
}

static LAYOUTS: LazyLock<[Layout; 4]> = LazyLock::new(|| {
    ["detected", "plain", "canvas", "(?<name>.)"].map(|text| Layout::parse(text).unwrap())
});

proptest! {
    #[test]
    fn every_file_is_one_students_or_is_passed_over_or_is_a_misfit(
        paths in prop::collection::btree_set(any_path(), 0..12),
        root in prop::sample::select(vec!["", "ann/"]),
        layout in prop::sample::select(LAYOUTS.to_vec()),
        class in prop::sample::select(vec![None, Some("ann\na\nB")]),
    ) {
        let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
        let roster = roster(&paths, root, &layout, class.map(|text| ClassList::new(text).unwrap()).as_ref());

        let mut shown: Vec<&str> = roster.passed_over_paths().into_keys().collect();
        shown.extend(roster.misfits.iter().map(|misfit| paths[misfit.index]));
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
