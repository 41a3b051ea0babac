//! Gets a method's answers, and checks them: the time of a wrong method means nothing.

use std::cmp::Reverse;
use std::path::Path;
use std::process;

use gcj_io::{MethodInfo, Workers};
use gcj_testkit::test_files;
use gcj_testkit::testdata::TestData;
use gcj_testkit::{Strictness, compare};

use super::{parse, run_method};

/// Solves as one run of the program does. The solver is new each time, so work that a method does
/// once for a file, such as listing the squares, is done again.
pub fn solve_all<P: TestData>(
    method: P::Method,
    cases: &[P::Case],
    workers: &Workers,
    mut take_answer: impl FnMut(P::Answer),
) {
    let mut solver = P::new(method);
    for case in cases {
        solver.prepare(case, workers).expect("the case is within reach");
        take_answer(solver.solve(case).expect("the case is within reach"));
    }
}

/// The methods that answer a case of this size quickly.
pub fn quick_methods<P: TestData>(size: usize) -> Vec<MethodInfo<P::Method>> {
    P::METHODS.iter().copied().filter(|info| size <= info.quick_size).collect()
}

/// Ends the program unless another method gives the same answers. The largest sizes are quick for
/// only one method, and so have no such check.
pub fn check_answers<P: TestData<Answer: PartialEq>>(
    timed: &MethodInfo<P::Method>,
    cases: &[P::Case],
) {
    let mut others = quick_methods::<P>(largest_size::<P>(cases));
    others.retain(|other| other.method != timed.method);
    // The method that stays quick the longest makes for the shortest wait.
    others.sort_by_key(|other| Reverse(other.quick_size));
    let Some(other) = others.first() else { return };
    let (timed_answers, other_answers) = (answers::<P>(timed, cases), answers::<P>(other, cases));
    if timed_answers == other_answers {
        return;
    }

    // The samples tell which of the two is wrong. If both pass those, a third method may tell.
    let third_answers = || others.get(1).map(|third| answers::<P>(third, cases));
    let culprit = if fails_a_sample::<P>(timed) {
        timed.name.to_owned()
    } else if fails_a_sample::<P>(other) || third_answers() == Some(timed_answers) {
        other.name.to_owned()
    } else if third_answers() == Some(other_answers) {
        timed.name.to_owned()
    } else {
        format!("{} or {}", timed.name, other.name)
    };
    // `cargo xtask compare` looks for the words "gives wrong answers".
    eprintln!(
        "\n{culprit} gives wrong answers; try `cargo xtask verify {}` for a small case",
        P::ABOUT.name
    );
    process::exit(1);
}

fn answers<P: TestData>(info: &MethodInfo<P::Method>, cases: &[P::Case]) -> Vec<P::Answer> {
    let mut answers = Vec::new();
    solve_all::<P>(info.method, cases, &Workers::default(), |answer| answers.push(answer));
    answers
}

fn fails_a_sample<P: TestData>(info: &MethodInfo<P::Method>) -> bool {
    let read = |path: &Path| test_files::read(path).expect("the samples can be read");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    for sample in test_files::find(&folder, &[], None).expect("the samples exist").inputs {
        let input = String::from_utf8(read(&sample.input)).expect("the samples are text");
        if let Some(answers) = &sample.answers
            && largest_size::<P>(&parse::<P>(&input)) <= info.quick_size
        {
            let mut output = Vec::new();
            run_method::<P>(&input, &mut output, info.method, 1);
            if compare(&read(answers), &output, Strictness::Tokens).is_some() {
                return true;
            }
        }
    }
    false
}

fn largest_size<P: TestData>(cases: &[P::Case]) -> usize {
    cases.iter().map(P::size).max().unwrap_or(0)
}
