//! A *driver* is the `main` that a TopCoder class lacks: it reads the input and calls the class.
//! `gcj-judge driver` prints one, and a SOURCE with such a class gets one by itself.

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
/// These flags rename a `main` that an editor's plug-in has left in the source. Old plug-ins write
/// `main()` with no type, which needs `-fpermissive` under another name.
pub(super) const RENAME_MAIN: &str = "-Dmain=plugin_main -fpermissive";

/// Lists the answers to "add a driver?" that could be right, the likelier one first.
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
