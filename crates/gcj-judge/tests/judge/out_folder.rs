//! No mark under `--out` is ever lost, and nothing stale stays beside a new one.

use std::fs;

use crate::folder::{Folder, right_rust, wrong_rust};
use crate::said;

fn grade(folder: &Folder, problem: &str, paths: &[&str]) {
    let (code, text) =
        said(folder.judge(&["grade", problem, "--set", "1", "--out", "marks"]).args(paths));
    assert_eq!(code, 0, "{text}");
}

/// The files under `marks` that a user sees.
fn listing(folder: &Folder) -> Vec<String> {
    let mut names = Vec::new();
    for (path, bytes) in folder.contents() {
        if let (Ok(name), Some(_)) = (path.strip_prefix(folder.path().join("marks")), bytes) {
            names.push(name.to_str().unwrap().replace('\\', "/"));
        }
    }
    names.retain(|name| !name.starts_with('.'));
    names
}

#[test]
fn marking_again_sets_the_earlier_results_aside() {
    let folder = Folder::with(&[("a.rs", &wrong_rust())]);
    grade(&folder, "fairsquare", &["a.rs"]);
    let first_table = folder.read("marks/grades.csv");
    fs::write(folder.path().join("a.rs"), right_rust()).unwrap();
    grade(&folder, "fairsquare", &["a.rs", "--exact"]);
    let expected = [
        "grades-1.command.txt",
        "grades-1.csv",
        "grades.command.txt",
        "grades.csv",
        "reports/a.rs/report.txt",
        "reports-1/a.rs/counterexample.ans",
        "reports-1/a.rs/counterexample.in",
        "reports-1/a.rs/report.txt",
    ];
    assert_eq!(listing(&folder), expected);
    assert_eq!(folder.read("marks/grades-1.csv"), first_table);
    let command = "gcj-judge grade fairsquare --set 1 --out marks a.rs";
    assert!(folder.read("marks/grades-1.command.txt").ends_with(&format!("\n{command}\n")));
    assert!(folder.read("marks/grades.command.txt").contains(&format!("{command} --exact")));
}

#[test]
fn runs_into_one_folder_each_keep_their_table() {
    const RUNS: usize = 4;
    let folder = Folder::with(&[("a.ipynb", "not a notebook")]);
    std::thread::scope(|scope| {
        for _ in 0..RUNS {
            scope.spawn(|| {
                said(&mut folder.judge(&["grade", "tomek", "a.ipynb", "--out", "marks"]))
            });
        }
    });
    for ending in [".csv", "report.txt"] {
        assert_eq!(listing(&folder).iter().filter(|name| name.ends_with(ending)).count(), RUNS);
    }
}

#[test]
fn an_earlier_releases_folder_and_a_coachs_edits_are_kept() {
    let earlier = [
        (
            "marks/grades.csv",
            "path,language,set 1,score,slowest_seconds\na.rs,Rust,wrong answer,0,0.01\n",
        ),
        ("marks/reports/a.rs/counterexample-1.in", "1\n484 484\n"),
        ("marks/reports/a.rs/report.txt", "set 1: wrong answer\n"),
    ];
    let folder =
        Folder::with(&[&earlier[..], &[("marks/reports/mine.txt", ""), ("a.rs", "}")]].concat());
    grade(&folder, "fairsquare", &["a.rs"]);
    for (name, text) in earlier {
        assert_eq!(
            folder.read(&name.replace("grades", "grades-1").replace("reports", "reports-1")),
            text
        );
    }
    assert!(listing(&folder).contains(&"reports-1/mine.txt".to_owned()));

    fs::write(folder.path().join("marks/reports/a.rs/report.txt"), "See me.").unwrap();
    grade(&folder, "fairsquare", &["a.rs"]);
    assert_eq!(folder.read("marks/reports-2/a.rs/report.txt"), "See me.");
}

#[test]
fn namesakes_get_a_report_each_and_tools_folders_get_none() {
    let names = [
        "s1/m.rs",
        "s2/m.rs",
        "late/s1/m.rs",
        "s1/node_modules/a.js",
        "s2/env/pyvenv.cfg",
        "s2/env/a.py",
    ];
    let folder = Folder::with(&names.map(|name| (name, "}")));
    grade(&folder, "fairsquare", &["s1", "s2", "late"]);
    let mut reports = listing(&folder);
    reports.retain(|name| name.ends_with("report.txt"));
    let expected = ["late/s1/m.rs", "s1/m.rs", "s2/m.rs"];
    assert_eq!(reports, expected.map(|name| format!("reports/{name}/report.txt")));
}
