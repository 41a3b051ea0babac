//! What the name of a file or a folder says: which problem it is for, or whether it names a person.
//!
//! `B-large.py` names Lawnmower, and so does `Lawnmower/main.py`. `B-large.py`, `src` and `old` are
//! *generic* names, which any student might give to her work. `ann` and `s1` are not.

use std::path::Path;
use std::sync::LazyLock;

use gcj_testkit::naming::{problem_named_by, words};
use regex::Regex;

use crate::problems::{self, Problem};

/// These words add nothing to a problem's letter: `ProblemB.java` and `B-large.py` are both for B.
const FILLER_WORDS: [&str; 8] =
    ["problem", "prob", "task", "solution", "sol", "main", "small", "large"];
/// These words tell one student's files apart, and never one student from another.
const VERSION_WORDS: &str = "src set part old new v ver version try attempt draft first second third \
    last final backup copy fixed slow fast brute";

/// The problem that a file, or a folder above it, is named after. A whole name counts before a letter.
pub(crate) fn problem_of(path: &str) -> Option<Problem> {
    let (path, names) = (Path::new(path), problems::names());
    if let Some(name) = path.ancestors().find_map(|part| problem_named_by(part, &names)) {
        return problems::named(name);
    }
    for stem in path.ancestors().filter_map(Path::file_stem) {
        let mut words = words(&stem.to_string_lossy());
        words.retain(|word| !FILLER_WORDS.contains(&word.as_str()));
        for problem in problems::all() {
            if problem.handouts().letter.is_some_and(|letter| words == [letter.to_lowercase()]) {
                return Some(problem);
            }
        }
    }
    None
}

/// The words of `name` that could be a person's. `ann_B-large` gives `ann`, and `B-large` nothing.
pub(super) fn personal_words(name: &str) -> Vec<String> {
    let mut generic: Vec<String> = words(VERSION_WORDS);
    generic.extend(FILLER_WORDS.map(String::from));
    for problem in problems::all() {
        let (title, letter) = (words(problem.handouts().title()), problem.handouts().letter);
        generic.extend([problem.name().to_owned(), title.concat()]);
        generic.extend(title);
        generic.extend(letter.map(str::to_lowercase));
    }
    let mut words = words(name);
    words.retain(|word| !generic.contains(word));
    words
}

/// `mow_old` and `mow-v2` give `mow`, but `s2` keeps its number.
pub(super) fn without_version(name: &str) -> &str {
    static VERSION: LazyLock<Regex> = LazyLock::new(|| {
        let word = VERSION_WORDS.replace(' ', "|");
        Regex::new(&format!(r"(?i)([-_ ]({word})[-_ ]?\d*)+$")).expect("the pattern is fixed")
    });
    VERSION.find(name).map_or(name, |version| &name[..version.start()])
}

/// Whether `name` is `base` with a new word or number after it. `mow2` and `mow_fast` extend `mow`,
/// but `anna` does not extend `ann`, nor `s10` `s1`.
pub(super) fn extends(name: &str, base: &str) -> bool {
    let rest = name.strip_prefix(base).unwrap_or_default();
    let (Some(last), Some(next)) = (base.chars().last(), rest.chars().next()) else {
        return false;
    };
    let continues_word = last.is_alphabetic() && next.is_alphabetic();
    let continues_number = last.is_numeric() && next.is_numeric();
    !continues_word && !continues_number
}

/// A name of digits alone is not generic, because it may be a student's number.
pub(super) fn is_generic(name: &str) -> bool {
    !words(name).is_empty() && personal_words(name).is_empty()
}

/// `test_b.py`, `LawnTest.java` and `tests/b.py` are. `test.py` is not, since many people call
/// their solution that.
pub(crate) fn is_named_like_a_test(path: &str) -> bool {
    let is_test_word = |word: &str| ["test", "tests", "spec"].contains(&&*word.to_lowercase());
    let words = words(stem(path));
    (words.len() > 1 && words.iter().any(|word| is_test_word(word)))
        || path.rsplit('/').skip(1).any(is_test_word)
}

/// A starter repository has these files before any student touches it.
pub(crate) fn is_readme_or_licence(path: &str) -> bool {
    ["readme", "license"].contains(&stem(path).to_lowercase().as_str())
}

/// The stem of `a/B.py` is `B`.
pub(super) fn stem(path: &str) -> &str {
    Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// The extension of `a/B.PY` is `py`.
pub(crate) fn extension(path: &str) -> String {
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
            assert_eq!(problem_of(path).map(|problem| problem.name()), name, "{path}");
        }
    }

    #[test]
    fn a_generic_name_has_no_word_that_could_be_a_persons() {
        for name in ["B", "C-large-2", "FairAndSquare", "tictactoetomek", "src", "v2", "B_old"] {
            assert!(is_generic(name), "{name}");
        }
        for name in ["ann", "ann_B", "s1", "20260042"] {
            assert!(!is_generic(name), "{name}");
        }
    }
}
