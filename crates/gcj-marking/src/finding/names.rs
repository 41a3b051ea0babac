//! What the name of a file or a folder says about its problem.
//!
//! `B-large.py` names Lawnmower, and so does `Lawnmower/main.py`.

use std::path::Path;

use gcj_testkit::naming::{problem_named_by, words};
use gcj_testkit::testdata::ProblemRef;

/// These words add nothing to a problem's letter: `ProblemB.java` and `B-large.py` are both for B.
const FILLER_WORDS: [&str; 8] =
    ["problem", "prob", "task", "solution", "sol", "main", "small", "large"];

/// The problem that a file, or a folder above it, is named after. A whole name counts before a
/// letter. A letter counts only for a problem that is `marked`, since other rounds have an A too.
pub fn problem_of(path: &str, marked: &[ProblemRef]) -> Option<ProblemRef> {
    let path = Path::new(path);
    if let Some(name) =
        path.ancestors().find_map(|part| problem_named_by(part, gcj_problems::NAMES))
    {
        return gcj_problems::named(name);
    }
    for stem in path.ancestors().filter_map(Path::file_stem) {
        let words = telling_words(&stem.to_string_lossy());
        for &problem in marked {
            if letter(problem).is_some_and(|letter| words == [letter]) {
                return Some(problem);
            }
        }
    }
    None
}

/// Whether all of `name` is a problem's letter, number or name. `B-large`, `Problem 2` and
/// `B. Lawnmower` are. `Team B`, `Tomek Nowak` and the user name `b1017` are not.
pub(super) fn is_just_a_problem(name: &str) -> bool {
    let (joined, has_number) = (telling_words(name).concat(), name.contains(char::is_numeric));
    if joined.is_empty() {
        return has_number && !words(name).is_empty();
    }
    gcj_problems::all().into_iter().any(|problem| {
        let letter = letter(problem).unwrap_or_default();
        let spellings = [problem.name().to_owned(), words(problem.handouts().title()).concat()];
        (joined == letter && !has_number)
            || spellings.iter().any(|it| joined == *it || joined == format!("{letter}{it}"))
    })
}

fn telling_words(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.retain(|word| !FILLER_WORDS.contains(&word.as_str()));
    words
}

fn letter(problem: ProblemRef) -> Option<String> {
    problem.handouts().letter.map(str::to_lowercase)
}

/// `test_b.py`, `LawnTest.java` and `tests/b.py` are. `test.py` is not, since many people call
/// their solution that.
pub fn is_named_like_a_test(path: &str) -> bool {
    let is_test_word = |word: &str| ["test", "tests", "spec"].contains(&&*word.to_lowercase());
    let words = words(stem(path));
    (words.len() > 1 && words.iter().any(|word| is_test_word(word)))
        || path.rsplit('/').skip(1).any(is_test_word)
}

/// A starter repository has these files before any student touches it.
pub fn is_readme_or_licence(path: &str) -> bool {
    ["readme", "license"].contains(&stem(path).to_lowercase().as_str())
}

/// The stem of `a/B.py` is `B`.
pub(super) fn stem(path: &str) -> &str {
    Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// The extension of `a/B.PY` is `py`.
pub fn extension(path: &str) -> String {
    Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_or_its_folder_names_the_problem() {
        for (path, name) in [
            ("treasure.cpp", Some("treasure")),
            ("B.py", Some("lawnmower")),
            ("ProblemA.java", Some("tomek")),
            ("Fair and Square/a.py", Some("fairsquare")),
            ("D/src/main.rs", Some("treasure")),
            ("a_star.py", None),
            ("main.c", None),
        ] {
            assert_eq!(problem_of(path, &gcj_problems::all()).map(|it| it.name()), name, "{path}");
        }
        assert!(problem_of("A.py", &[gcj_problems::named("treasure").unwrap()]).is_none());
    }

    #[test]
    fn a_name_with_anything_else_in_it_is_not_just_a_problem() {
        for name in
            ["B", "C-large", "FairAndSquare", "tictactoetomek", "Task 2", "Problem D - Treasure"]
        {
            assert!(is_just_a_problem(name), "{name}");
        }
        for name in ["Team B", "Tomek Nowak", "lawnmower-ann", "b1017", "sol", "20260042"] {
            assert!(!is_just_a_problem(name), "{name}");
        }
    }
}
