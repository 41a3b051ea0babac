//! The tests that every problem's data must pass. Each check panics if it fails.

mod validator;

use std::collections::HashSet;
use std::ops::Range;
use std::panic;
use std::path::Path;

pub use self::validator::{ValidatorChecks, check_generated_files, check_layout};
use super::{AnyProblem, CaseText, Downfall, Flawed, RandomFile, TestSet, edge_samples, file_of};

/// Each file is one more start of a solution. Tomek's set 1 needs the most, at ten boards a file.
const MAX_CORE_FILES: usize = 18;
/// For all the samples of one problem, with their answers.
const MAX_SAMPLE_BYTES: u64 = 200_000;
/// Cargo starts a test in its package's folder.
const SAMPLES_FOLDER: &str = "samples";
/// The seeds of the quick tests.
pub const SEEDS: Range<u64> = 0..2;
/// The seeds on which a mistake must be caught.
pub const MANY_SEEDS: Range<u64> = 0..20;

/// Defines a test for each check here, on the problem of `$solver`.
#[doc(hidden)]
#[macro_export]
macro_rules! standard_tests {
    ($solver:ty) => {
        use $crate::testdata::{AnyProblem, checks};

        const PROBLEM: &dyn AnyProblem = $crate::testdata::any::<$solver>();

        #[test]
        fn the_statement_shows_the_sample_and_the_sets() {
            checks::check_statement(PROBLEM);
        }

        #[test]
        fn the_core_is_legal_and_goes_from_one_case_to_the_most() {
            checks::check_core(PROBLEM);
        }

        #[test]
        fn the_edge_samples_are_fresh_legal_and_small() {
            checks::check_edge_samples(PROBLEM);
        }

        #[test]
        #[ignore = "the second method can take many seconds"]
        fn the_second_method_gives_the_edge_samples_answers() {
            checks::check_edge_answers(PROBLEM);
        }

        #[test]
        fn families_are_legal_and_shrinking_changes_them() {
            checks::check_families(PROBLEM);
        }

        #[test]
        fn the_core_rejects_every_flawed_solver() {
            checks::check_flawed_solvers(PROBLEM, checks::SEEDS);
        }

        #[test]
        #[ignore = "takes ten times as long as on two seeds"]
        fn the_core_rejects_every_flawed_solver_on_twenty_seeds() {
            checks::check_flawed_solvers(PROBLEM, checks::MANY_SEEDS);
        }

        #[test]
        #[ignore = "needs python3"]
        fn the_validator_accepts_all_that_is_generated() {
            checks::check_generated_files(PROBLEM);
        }

        #[test]
        #[ignore = "needs python3"]
        fn the_validator_checks_the_number_of_cases_and_the_layout() {
            checks::check_layout(PROBLEM);
        }
    };
}

/// All the cases in the core of one test set, which is numbered from 1.
pub fn core_cases(problem: &dyn AnyProblem, set_number: usize, seed: u64) -> Vec<CaseText> {
    core_files(problem, problem.sets()[set_number - 1], seed).concat()
}

fn core_files(problem: &dyn AnyProblem, set: TestSet, seed: u64) -> Vec<Vec<CaseText>> {
    problem.core(set).into_iter().map(|file| problem.generate_core(file, seed)).collect()
}

pub fn check_statement(problem: &dyn AnyProblem) {
    let handouts = problem.handouts();
    let (input, output) = (handouts.sample_input, handouts.sample_output);
    assert!(handouts.statement.contains(&format!("```input\n{input}```")));
    assert!(handouts.statement.contains(&format!("```output\n{output}```")));
    assert_eq!(problem.answers(input.as_bytes()).unwrap(), output.as_bytes());
    assert_eq!(problem.answers_in(output.as_bytes()).len(), output.lines().count());
    assert_eq!(problem.answers_in(b"Case #1: done\nCase #2:\n"), []);

    assert!(handouts.statement.contains(&format!("`gcj-judge hint {}`", problem.name())));
    assert!(handouts.hint_texts().len() >= 2);

    let (_, limits) = handouts.statement.split_once("\n## Limits\n").unwrap();
    let table: Vec<&str> = limits.lines().filter(|line| line.starts_with('|')).collect();
    let [header, _rule, rows @ ..] = &table[..] else { panic!("{limits}") };
    assert!(header.starts_with("| Test set | Points |"), "{header}");
    assert_eq!(rows.len(), problem.sets().len());
    for (row, set) in rows.iter().zip(problem.sets()) {
        let start = format!("| {} | {} | 1 ≤ T ≤ {} |", set.number, set.points, set.max_cases);
        assert!(row.starts_with(&start), "{row}");
    }
}

pub fn check_core(problem: &dyn AnyProblem) {
    for set in problem.sets() {
        let core = problem.core(set);
        let names: HashSet<&str> = core.iter().map(|file| file.name).collect();
        assert!(core.len() <= MAX_CORE_FILES && names.len() == core.len(), "{set:?}");
        for seed in SEEDS {
            let place = format!("set {}, seed {seed}", set.number);
            let files = core_files(problem, set, seed);
            for (cases, file) in files.iter().zip(&core) {
                assert!(problem.is_legal(cases, set), "{place}: {}", file.name);
            }
            assert_eq!(files.first().map(Vec::len), Some(1), "{place}");
            assert_eq!(files.last().map(Vec::len), Some(set.max_cases), "{place}");
        }
    }
}

pub fn check_edge_samples(problem: &dyn AnyProblem) {
    let folder = Path::new(SAMPLES_FOLDER);
    let fresh = edge_samples::generate_with(problem, |input| problem.answers(input).unwrap());
    assert!(
        edge_samples::stored(folder).unwrap() == fresh,
        "the edge samples are stale, or the default method is wrong; run `cargo xtask samples`"
    );
    for sample in problem.edge_samples() {
        let set = problem.sets()[sample.set - 1];
        assert!(problem.is_legal(&sample.cases(problem), set), "{}", sample.name);
    }
    let mut bytes = 0;
    for entry in folder.read_dir().unwrap() {
        bytes += entry.unwrap().metadata().unwrap().len();
    }
    assert!(bytes <= MAX_SAMPLE_BYTES, "the samples have {bytes} bytes");
}

pub fn check_edge_answers(problem: &dyn AnyProblem) {
    let stored = edge_samples::stored(Path::new(SAMPLES_FOLDER)).unwrap();
    assert!(stored == edge_samples::generate(problem), "run `cargo xtask samples`");
}

/// A file of each family in each set, at any size and at full size.
fn family_files(problem: &dyn AnyProblem) -> Vec<RandomFile> {
    const SEED: u64 = 7;
    const ANY_SIZE_CASES: usize = 100;
    /// Cases at full size are slow to check, and differ little.
    const FULL_SIZE_CASES: usize = 5;
    let mut files = Vec::new();
    for set in problem.sets() {
        for family in problem.families() {
            for (is_full_size, cases) in [(false, ANY_SIZE_CASES), (true, FULL_SIZE_CASES)] {
                let (family, cases) = (Some(family.name), cases.min(set.max_cases));
                files.push(RandomFile {
                    family,
                    is_full_size,
                    cases,
                    ..RandomFile::mixed(set, SEED)
                });
            }
        }
    }
    files
}

/// How many simpler cases are looked at, of the many that one case has.
const SHRINKING_STEPS: usize = 50;

pub fn check_families(problem: &dyn AnyProblem) {
    for file in family_files(problem) {
        let cases = problem.generate(&file);
        assert!(cases.len() == file.cases && problem.is_legal(&cases, file.set), "{file:?}");
        // A case may be as simple as can be already, but not all those of a family are.
        let can_shrink = |case: &&CaseText| problem.simpler(case, file.set).next().is_some();
        let Some(case) = cases.iter().find(can_shrink) else { panic!("none shrinks: {file:?}") };
        for simpler in problem.simpler(case, file.set).take(SHRINKING_STEPS) {
            assert_ne!(&simpler, case);
        }
    }
}

/// Those that are only slow are left to the judge's tests, which can stop them.
pub fn check_flawed_solvers(problem: &dyn AnyProblem, seeds: Range<u64>) {
    let names: HashSet<&str> = problem.flawed().iter().map(|flawed| flawed.name).collect();
    assert!(!names.is_empty() && names.len() == problem.flawed().len());
    let mut first_marks = None;
    for seed in seeds {
        let marks: Vec<_> =
            problem.sets().iter().map(|&set| survivors(problem, set, seed)).collect();
        let mut everywhere = marks[0].clone();
        everywhere.retain(|name| marks.iter().all(|names| names.contains(name)));
        assert!(everywhere.is_empty(), "on seed {seed} the core accepts {everywhere:?}");
        assert_eq!(first_marks.get_or_insert(marks.clone()), &marks, "seed {seed} changes a mark");
    }
}

/// The input that one core file holds. Test sets are numbered from 1.
pub fn core_input(problem: &dyn AnyProblem, set_number: usize, name: &str, seed: u64) -> String {
    let core = problem.core(problem.sets()[set_number - 1]);
    let Some(&file) = core.iter().find(|file| file.name == name) else {
        panic!("set {set_number} has no core file {name}");
    };
    file_of(&problem.generate_core(file, seed))
}

/// Checks that the core file `file_name` rejects each of these flawed solvers, on twenty seeds.
pub fn check_caught(problem: &dyn AnyProblem, set_number: usize, file_name: &str, names: &[&str]) {
    let mut inputs_seen = HashSet::new();
    for seed in MANY_SEEDS {
        let input = core_input(problem, set_number, file_name, seed);
        // Many files are the same for every seed, and one run settles those.
        if !inputs_seen.insert(input.clone()) {
            continue;
        }
        let answers = problem.answers(input.as_bytes()).unwrap();
        for &name in names {
            let flawed = problem.flawed().iter().find(|flawed| flawed.name == name).expect(name);
            assert!(
                !passes(flawed, &input, &answers),
                "{name} passes {file_name} of set {set_number} on seed {seed}"
            );
        }
    }
}

/// The names of the flawed solvers that pass the core of `set`, but for those that are only slow.
pub fn survivors(problem: &dyn AnyProblem, set: TestSet, seed: u64) -> Vec<&'static str> {
    let mut survivors: Vec<&Flawed> = problem.flawed().iter().collect();
    survivors.retain(|flawed| flawed.downfall != Downfall::TimeLimit);
    for cases in core_files(problem, set, seed) {
        let input = file_of(&cases);
        let answers = problem.answers(input.as_bytes()).unwrap();
        survivors.retain(|flawed| passes(flawed, &input, &answers));
    }
    survivors.iter().map(|flawed| flawed.name).collect()
}

/// Whether `flawed` gives these answers, and does not crash.
pub fn passes(flawed: &Flawed, input: &str, answers: &[u8]) -> bool {
    let output = panic::catch_unwind(|| (flawed.solve)(input));
    output.is_ok_and(|output| output.as_bytes() == answers)
}
