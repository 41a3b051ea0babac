//! `--save`, `--data` and `--only`.

use std::fs;
use std::path::Path;

use crate::{CORE_ONLY, flawed, judge, report, said};

fn write(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).unwrap();
}

#[test]
fn save_keeps_earlier_counterexamples_and_gives_the_newest_the_plain_name() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["--budget", "0", "--save", folder.path().to_str().unwrap()];
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let first = report("treasure", &options, &["wants-a-spare"]);
    let second = report("treasure", &options, &["not-smallest"]);
    // Saving the same one again adds nothing.
    report("treasure", &options, &["not-smallest"]);

    assert_eq!(first["counterexample"]["input"], read("counterexample-1.in"));
    assert_eq!(first["counterexample"]["expected"], read("counterexample-1.ans"));
    assert_eq!(second["counterexample"]["input"], read("counterexample.in"));
    assert_eq!(second["counterexample"]["expected"], read("counterexample.ans"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn a_failed_save_does_not_cost_the_report() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut command = judge(&["test", "treasure", "--save"]);
    command.arg(not_a_folder.path()).args(CORE_ONLY).args(["--", flawed(), "wants-a-spare"]);
    let (code, text) = said(&mut command);
    assert!(code == 1 && text.contains("cannot save") && text.contains("expected:"), "{text}");
}

#[test]
fn only_runs_the_inputs_of_an_untidy_folder_and_names_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    for name in ["a.in", "input.txt"] {
        write(path, name, "1\n1 9\n");
    }
    write(path, "output.txt", "Case #1: what a solution once printed\n");
    write(path, "lowered.in", "1\n1 9\n1 4\n");
    write(path, "in2.txt", "a shopping list");
    write(path, "._a.in", "\0\u{5}");
    write(path, "main.txt", "1\n1 9\n");
    #[cfg(unix)]
    std::os::unix::fs::symlink("gone", path.join("link.in")).unwrap();

    let report = report("fairsquare", &["--only", path.to_str().unwrap()], &["fairsquare"]);
    assert!(report["sets"][0]["files"] == 3 && report["max_score"] == 10, "{report:#}");
    let notes = report["notes"].to_string();
    for part in ["._a.in, main.txt", "NAME.in.txt", "in2.txt:1:1", "T is 1", "set 3 has no file"] {
        assert!(notes.contains(part), "no {part} in {notes}");
    }
    assert_eq!(notes.contains("link.in: a broken link"), cfg!(unix));
}

#[test]
fn a_single_file_of_any_name_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "mine", "1\n1 1000\n");
    let file = folder.path().join("mine");
    // The flaw needs a larger bound, so this file alone does not show it.
    let only = report("fairsquare", &["--only", file.to_str().unwrap()], &["forgets-212"]);
    assert!(only["verdict"] == "accepted" && only["sets"][0]["cases"] == 1, "{only:#}");
}

#[test]
fn data_runs_beside_the_core_whatever_the_budget() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "small.in", "1\r\n1 10^2\r\n");
    write(folder.path(), "beyond.in", "1\n1 10^101\n");
    let options = ["--set", "1", "--budget", "0", "--data", folder.path().to_str().unwrap()];
    let cases = |report: &serde_json::Value| report["sets"][0]["cases"].as_u64().unwrap();
    let with_data = report("fairsquare", &options, &["fairsquare"]);
    assert_eq!(cases(&with_data), cases(&report("fairsquare", &options[..4], &["fairsquare"])) + 1);
    assert!(with_data["notes"].to_string().contains("beyond.in"));

    write(folder.path(), "small.ans", "Case #1: 0\n");
    let (code, text) =
        said(judge(&["test", "fairsquare"]).args(options).args(["--", flawed(), "fairsquare"]));
    assert!(code == 2 && text.contains("small.ans holds wrong answers"), "{text}");
}

#[test]
fn a_whole_rounds_folder_gives_only_this_problems_inputs() {
    let lawn = "1\n1 1\n1\n";
    let files = [
        ("B. Lawnmower/small.in", "broken"),
        ("FairAndSquare/1.in", "1\n1 4\n"),
        ("FairAndSquare/1.out", ""),
        ("B-large.in", lawn),
        ("2014/C-small.in", "1\n30.0 1.0 2.0\n"),
    ];
    let folder = crate::folder::Folder::with(&files);
    let report =
        report("fairsquare", &["--only", folder.path().to_str().unwrap()], &["fairsquare"]);
    assert_eq!(report["sets"][0]["files"], 1);
    let notes = report["notes"].to_string();
    assert!(
        notes.contains("2 inputs of other problems") && notes.contains("C-small.in"),
        "{notes}"
    );
}
