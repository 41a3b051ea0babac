//! `statement`, `hint` and `export`. `.ci/run` also has Kattis's own `verifyproblem` check the packages.

use std::fs;
use std::path::Path;

use crate::{judge, said};

fn export(problem: &str, folder: &Path, seed: &str) -> (i32, String) {
    said(judge(&["export", problem, "--seed", seed]).arg(folder))
}

#[test]
fn statement_prints_the_file_in_the_repository() {
    let file = fs::read_to_string("../lawnmower/statement.md").unwrap();
    assert_eq!(said(&mut judge(&["statement", "lawnmower"])), (0, file));
}

#[test]
fn a_package_holds_the_statement_its_sample_and_each_sets_points() {
    let folder = tempfile::tempdir().unwrap();
    for problem in gcj_problems::all() {
        assert_eq!(export(problem.name(), folder.path(), "1").0, 0);
        let read =
            |name: &str| fs::read_to_string(folder.path().join(problem.name()).join(name)).unwrap();
        let statement = said(&mut judge(&["statement", problem.name()])).1;
        for sample in [read("data/sample/1.in"), read("data/sample/1.ans")] {
            assert!(!sample.is_empty() && statement.contains(&sample));
        }
        assert!(read("problem_statement/problem.en.tex").contains("\\section*{Input}"));
    }
    let set_2 = folder.path().join("treasure/data/secret/set2");
    assert!(fs::read_to_string(set_2.join("testdata.yaml")).unwrap().contains("accept_score: 60"));
    assert_eq!(fs::read_to_string(set_2.join("01-smallest.ans")).unwrap(), "Case #1: 1\n");
    // No draft is left beside the packages.
    assert_eq!(fs::read_dir(&folder).unwrap().count(), gcj_problems::all().len());
}

#[test]
fn another_seed_gives_other_data() {
    let folder = tempfile::tempdir().unwrap();
    let largest_file = |seed| {
        export("treasure", &folder.path().join(seed), seed);
        fs::read(folder.path().join(seed).join("treasure/data/secret/set2/13-largest.in")).unwrap()
    };
    assert_ne!(largest_file("1"), largest_file("2"));
}

#[test]
fn export_refuses_to_overwrite_even_an_empty_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("tomek")).unwrap();
    let (code, text) = export("tomek", folder.path(), "1");
    assert!(code == 2 && text.contains("exists already") && text.contains("set2`"), "{text}");
    assert_eq!(fs::read_dir(folder.path().join("tomek")).unwrap().count(), 0);
}

#[test]
fn hint_gives_one_hint_and_says_how_many_there_are() {
    let file = fs::read_to_string("../treasure/hints.md").unwrap();
    let (code, first) = said(&mut judge(&["hint", "treasure"]));
    assert!(code == 0 && first.starts_with("Hint 1 of 4") && !first.contains("arrow"), "{first}");
    let (_, last) = said(&mut judge(&["hint", "treasure", "4"]));
    assert!(last.contains("arrow") && file.contains(last.split_once("\n\n").unwrap().1), "{last}");
    for number in ["0", "5"] {
        assert_eq!(said(&mut judge(&["hint", "treasure", number])).0, 2);
    }
}

#[test]
fn one_set_can_be_exported_with_a_time_multiplier_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(said(judge(&["export", "treasure", "--set", "1"]).arg(folder.path())).0, 0);
    let read = |name: &str| fs::read_to_string(folder.path().join("treasure").join(name));
    assert!(read("data/testdata.yaml").unwrap().contains("range: 0 20\n"));
    assert!(read("data/secret/set2/testdata.yaml").is_err());
    assert!(read("problem_statement/problem.en.tex").unwrap().contains("Only test set 1"));
    // 30 s over the plain solution's 70 ms.
    assert!(read("problem.yaml").unwrap().contains("time_multiplier: 428\n"));
}

#[test]
fn domjudge_gets_a_zip_that_is_pass_or_fail() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = judge(&["export", "lawnmower", "--for", "domjudge"]);
    assert_eq!(said(command.arg(folder.path())).0, 0);
    let mut zip =
        zip::ZipArchive::new(fs::File::open(folder.path().join("lawnmower.zip")).unwrap()).unwrap();
    let mut read = |name| std::io::read_to_string(zip.by_name(name).expect(name)).unwrap();
    assert!(!read("problem.yaml").contains("scoring"));
    assert_eq!(read("domjudge-problem.ini"), "timelimit = 30\n");
    let page = read("problem.html");
    assert!(
        page.contains("<h1>Lawnmower</h1>")
            && page.contains("<table>")
            && !page.contains("gcj-judge")
    );
    assert!(read("data/secret/set2-01-smallest.ans").starts_with("Case #1: "));
    assert_eq!(said(&mut command).0, 2);
}
