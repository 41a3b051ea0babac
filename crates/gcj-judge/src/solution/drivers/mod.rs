//! The `main` that a TopCoder class lacks. `gcj-judge driver` prints these, and a SOURCE gets one.

use std::path::Path;

use gcj_testkit::testdata::AnyProblem;

use super::language::Language;
use super::source::Source;
use crate::problems::{self, Problem};

pub(crate) const CPP: &str = include_str!("driver.cpp");
pub(crate) const JAVA: &str = include_str!("Main.java");
pub(crate) const PYTHON: &str = include_str!("driver.py");

pub(super) const CLASS: &str = "SillySudoku";
pub(super) const PYTHON_FILE: &str = "gcj_judge_driver.py";
pub(super) const JAVA_CLASS: &str = "GcjJudgeDriver";
/// An editor plug-in adds a `main` of its own, which this puts out of the way.
/// Old ones write `main()` with no type, which under another name needs `-fpermissive`.
pub(super) const RENAME_MAIN: &str = "-Dmain=plugin_main -fpermissive";

/// Whether to add a driver: the choices that could be right, the likelier first.
pub(super) fn choices(source: &Source, problem: &dyn AnyProblem) -> Vec<bool> {
    if !problem.name().eq_ignore_ascii_case(CLASS) || !has_class(source) {
        return vec![false];
    }
    // A plug-in's tests print "Test Case #", so only the start of a string counts.
    let prints_answers = source.scanned.literals.iter().any(|it| it.text.starts_with("Case #"));
    if prints_answers { vec![false, true] } else { vec![true, false] }
}

/// The problem whose TopCoder class the source at `path` defines, if there is one.
pub(crate) fn problem_of_class(path: &Path) -> Option<Problem> {
    let source = Source::read(path, Language::of(path)?.syntax()).ok()?;
    problems::named(&CLASS.to_lowercase()).filter(|_| has_class(&source))
}

fn has_class(source: &Source) -> bool {
    source.scanned.has_word(CLASS) && source.scanned.has_word("countWays")
}

pub(super) fn with_cpp_driver(source: &[u8]) -> Vec<u8> {
    [source, b"\n#line 1 \"driver.cpp\"\n", CPP.as_bytes()].concat()
}

/// The printed driver is called `Main`, as a plug-in's class may be too.
pub(super) fn java_with_own_name() -> String {
    JAVA.replace("Main", JAVA_CLASS)
}
