//! Chooses where a run's answers are, by their form alone and never by whether they are right.
//!
//! They are in the stream or file with the most lines in the problem's form: `Case #3: NO` is, and
//! `Case #3: done` is not. Of equals, the one with the fewest other lines wins, and then the first.

use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;

use gcj_io::text::Escaped;
use gcj_testkit::lines::{label_count, line_count};
use gcj_testkit::testdata::AnyProblem;

#[derive(Clone, Debug, PartialEq)]
pub enum AnswerPlace {
    Stdout,
    File(PathBuf),
}

impl fmt::Display for AnswerPlace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stdout => write!(f, "standard output"),
            Self::File(name) => write!(f, "the file {}", Escaped(name)),
        }
    }
}

pub(super) struct Choice {
    pub place: AnswerPlace,
    pub text: Vec<u8>,
    /// This place has as many answers, but different ones.
    pub other_place: Option<AnswerPlace>,
}

/// Standard output is the first of `outputs`.
pub(super) fn choose(mut outputs: Vec<(AnswerPlace, Vec<u8>)>, problem: &dyn AnyProblem) -> Choice {
    let answers: Vec<_> = outputs.iter().map(|(_, text)| problem.answers_in(text)).collect();
    let count = answers.iter().map(Vec::len).max().unwrap_or(0);
    let fullest: Vec<usize> = (0..outputs.len()).filter(|&it| answers[it].len() == count).collect();
    let text = |index: usize| &outputs[index].1;
    let best = if count > 0 {
        fullest.iter().min_by_key(|&&it| line_count(text(it)))
    } else {
        // No place has a well-formed answer, so the report shows the one that comes nearest.
        fullest.iter().min_by_key(|&&it| Reverse((label_count(text(it)), line_count(text(it)))))
    };
    let best = *best.expect("standard output is always there");
    let other_place = fullest.iter().find(|&&it| answers[it] != answers[best]);
    let other_place = other_place.map(|&it| outputs[it].0.clone());
    let (place, text) = outputs.swap_remove(best);
    Choice { place, text, other_place }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn form_decides_then_tidiness_and_then_standard_output() {
        let file = AnswerPlace::File("B.out".into());
        for (printed, written, place, has_other_place) in [
            ("Case #1: done", "log\nCase #1: NO", &file, false),
            ("Case #1: NO", "Case #1: NO\nCase #2: NO", &file, false),
            ("log\nCase #1: NO", "Case #1: no", &file, false),
            ("Case #1: YES", "Case #1: NO", &AnswerPlace::Stdout, true),
            ("done", "Case #1: maybe", &file, false),
            ("", "", &AnswerPlace::Stdout, false),
        ] {
            let outputs =
                vec![(AnswerPlace::Stdout, printed.into()), (file.clone(), written.into())];
            let choice = choose(outputs, gcj_problems::named("lawnmower").unwrap());
            assert_eq!(
                (&choice.place, choice.other_place.is_some()),
                (place, has_other_place),
                "{printed}"
            );
        }
    }
}
