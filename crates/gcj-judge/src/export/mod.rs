//! A problem as a package in Kattis's legacy format, which online judges import.

mod latex;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gcj_io::internal::escape_path;
use gcj_testkit::testdata::{AnyProblem, TestSet, TimeLimit, file_of};

use crate::process::{self, Interrupted};

const MEMORY_MIB: u32 = 1024;

/// A package's files, by their paths within it.
type Package = Vec<(String, Vec<u8>)>;

/// Writes the package as `parent/PROBLEM`, whole or not at all, and returns that path.
pub(crate) fn export(problem: &dyn AnyProblem, seed: u64, parent: &Path) -> Result<PathBuf> {
    let target = parent.join(problem.name());
    let shown = escape_path(&target);
    // Unlike `exists`, this sees a broken link.
    ensure!(target.symlink_metadata().is_err(), "{shown} exists already, and is left as it is");
    let files = package(problem, seed)?;

    let write_all = || -> Result<()> {
        fs::create_dir_all(parent)?;
        // Beside the target, so that the last step is one rename.
        let draft_folder = tempfile::TempDir::with_prefix_in(".gcj-judge-", parent)?;
        let draft = draft_folder.path().join(problem.name());
        for (name, bytes) in &files {
            let path = draft.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&draft))?;
            fs::write(path, bytes)?;
        }
        ensure!(!process::is_interrupted(), Interrupted);
        Ok(fs::rename(draft, &target)?)
    };
    write_all().with_context(|| format!("cannot write {shown}"))?;
    Ok(target)
}

fn package(problem: &dyn AnyProblem, seed: u64) -> Result<Package> {
    let handouts = problem.handouts();
    let statement = latex::from_markdown(handouts.statement);
    let sets = problem.sets();
    let total_points: u32 = sets.iter().map(|set| set.points).sum();
    let last_set = *sets.last().expect("every problem has a test set");

    let mut files = Package::new();
    let mut add = |name: &str, text: &str| files.push((name.to_owned(), text.into()));
    add("problem.yaml", &problem_yaml(handouts.title(), handouts.contest, total_points));
    add("domjudge-problem.ini", &format!("timelimit = {}\n", seconds_per_file(problem, last_set)));
    add("problem_statement/problem.en.tex", &statement);
    add("input_validators/validator.py", handouts.validator);
    add("submissions/accepted/solution.py", handouts.solution);
    add("data/sample/1.in", handouts.sample_input);
    add("data/sample/1.ans", handouts.sample_output);

    // A problem without points is passed or failed as a whole, and has no scores to state.
    let is_scored = total_points > 0;
    let mut sample_rules = validator_flags(last_set);
    if is_scored {
        let range = format!("on_reject: continue\nrange: 0 {total_points}\n");
        add("data/testdata.yaml", &format!("{range}grader_flags: ignore_sample\n"));
        add(
            "data/secret/testdata.yaml",
            &format!("{range}grader_flags: first_error accept_if_any_accepted\n"),
        );
        sample_rules += &all_or_nothing(0);
    }
    add("data/sample/testdata.yaml", &sample_rules);

    for set in sets {
        let folder = format!("data/secret/set{}", set.number);
        let scoring = if is_scored { all_or_nothing(set.points) } else { String::new() };
        files.push((format!("{folder}/testdata.yaml"), (validator_flags(set) + &scoring).into()));
        for (core_file, number) in problem.core(set).into_iter().zip(1..) {
            // Judges run files in order of name, so the number keeps the smallest first.
            let stem = format!("{folder}/{number:02}-{}", core_file.name);
            let input = file_of(&problem.generate_core(core_file, seed));
            files.push((format!("{stem}.ans"), problem.answers(input.as_bytes())?));
            files.push((format!("{stem}.in"), input.into()));
            let description = format!("{}; catches {}\n", core_file.about, core_file.catches);
            files.push((format!("{stem}.desc"), description.into()));
        }
    }
    Ok(files)
}

fn problem_yaml(title: &str, source: &str, total_points: u32) -> String {
    let mut yaml = format!("name: {title}\nsource: {source}\nlicense: unknown\n");
    yaml += &format!("limits:\n  memory: {MEMORY_MIB}\n");
    if total_points > 0 {
        yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    }
    yaml
}

fn validator_flags(set: TestSet) -> String {
    format!("input_validator_flags: --set {}\n", set.number)
}

/// Each file scores the group's points or 0, and the group takes the least of those.
fn all_or_nothing(points: u32) -> String {
    format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
}

/// An online judge knows only limits for whole files.
fn seconds_per_file(problem: &dyn AnyProblem, set: TestSet) -> u64 {
    match problem.time_limit() {
        TimeLimit::PerFile(time) => time.as_secs(),
        TimeLimit::PerCase(time) => time.as_secs() * set.max_cases as u64,
    }
}
