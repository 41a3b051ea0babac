//! Tells which problem a file or a folder is named after.

use std::path::Path;

/// What people call a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    /// The name of its crate and its program, such as `fairsquare`.
    pub name: &'static str,
    /// Such as `Fair and Square`.
    pub title: &'static str,
}

/// The one problem whose name or title stands in the last part of `path`, however its words are
/// joined: `treasure-large.in`, `B. Lawnmower`, `FairAndSquare2.java`.
pub fn problem_named_by(path: &Path, problems: &[Names]) -> Option<&'static str> {
    let part = words(&path.file_name()?.to_string_lossy());
    let is_in_part = |name: &str| has_run(&part, &words(name).concat());
    let mut named = problems.iter().filter(|it| is_in_part(it.name) || is_in_part(it.title));
    match (named.next(), named.next()) {
        (Some(problem), None) => Some(problem.name),
        _ => None,
    }
}

/// In lower case. `myFair_andSquare2` gives `my`, `fair`, `and` and `square`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in name.chars() {
        if previous.is_lowercase() && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
        previous = character;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Whether some words in a row spell `wanted`.
fn has_run(words: &[String], wanted: &str) -> bool {
    for start in 0..words.len() {
        for end in start..words.len() {
            if words[start..=end].concat() == wanted {
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_its_words_are_joined() {
        let problems = [
            Names { name: "redblue", title: "Red and Blue" },
            Names { name: "hill", title: "Up-the-Hill" },
        ];
        let named = |name: &str| problem_named_by(Path::new(name), &problems);
        for name in ["C. Red and Blue", "red-and-blue", "RedAndBlue2.java", "REDBLUE_small.in"] {
            assert_eq!(named(name), Some("redblue"), "{name}");
        }
        assert_eq!(named("upthehill.py"), Some("hill"));
        for name in ["hillary.py", "red.in", "hill and redblue"] {
            assert_eq!(named(name), None, "{name}");
        }
    }
}
