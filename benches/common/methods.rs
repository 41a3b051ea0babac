//! Times each method by itself: on one thread, with no reading and no printing.

use std::cell::LazyCell;
use std::hint::black_box;
use std::sync::Once;

use criterion::{AxisScale, Bencher, BenchmarkId, PlotConfiguration, Throughput};
use gcj_io::MethodInfo;
use gcj_io::Workers;
use gcj_testkit::testdata::TestData;

use super::{Group, Workloads, parse};

pub fn at_contest_size<P: TestData<Answer: PartialEq>>(mut group: Group, workloads: &Workloads<P>) {
    let cases = LazyCell::new(|| parse::<P>(&(workloads.contest_file)(workloads.contest_cases)));
    group.throughput(Throughput::Elements(workloads.contest_cases as u64));
    // The methods differ by factors of thousands.
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for info in P::METHODS {
        group.bench_function(info.name, benchmark::<P>(info, &cases));
    }
}

pub fn at_growing_sizes<P: TestData<Answer: PartialEq>>(
    mut group: Group,
    workloads: &Workloads<P>,
) {
    // On logarithmic axes, the slope of a line is the exponent of its method's complexity.
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for &size in workloads.sizes {
        let cases = LazyCell::new(|| parse::<P>(&(workloads.input_of_size)(size)));
        group.throughput(Throughput::Elements(size as u64));
        for info in P::METHODS {
            if size > info.quick_size {
                continue;
            }
            group.bench_function(BenchmarkId::new(info.name, size), benchmark::<P>(info, &cases));
        }
        if let Some(worst_input) = workloads.worst_input_of_size {
            let default = &P::METHODS[0];
            let cases = LazyCell::new(|| parse::<P>(&worst_input(size)));
            let id = BenchmarkId::new(format!("{}-worst", default.name), size);
            group.bench_function(id, benchmark::<P>(default, &cases));
        }
    }
}

/// The closure that criterion calls for each sample. Its first call also checks the answers.
fn benchmark<P: TestData<Answer: PartialEq>>(
    info: &MethodInfo<P::Method>,
    cases: &LazyCell<Vec<P::Case>, impl FnOnce() -> Vec<P::Case>>,
) -> impl FnMut(&mut Bencher) {
    let checked = Once::new();
    move |bencher| {
        let cases: &[P::Case] = cases;
        checked.call_once(|| check::<P>(info, cases));
        let workers = Workers::with_one_thread();
        bencher.iter(|| {
            solve_all::<P>(info.method, black_box(cases), &workers, |answer| {
                black_box(answer);
            });
        });
    }
}

/// Solves as one run of the program does. The solver is new each time, so work that a method does
/// once for a file, such as listing the squares, is done again.
fn solve_all<P: TestData>(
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

/// Panics unless another method gives the same answers. The largest sizes are quick for only one
/// method, and so have no such check.
fn check<P: TestData<Answer: PartialEq>>(info: &MethodInfo<P::Method>, cases: &[P::Case]) {
    let size = cases.iter().map(P::size).max().unwrap_or(0);
    let others = P::METHODS.iter().filter(|other| other.method != info.method);
    // The method that stays quick the longest makes for the shortest wait.
    let other = others.filter(|other| size <= other.quick_size).max_by_key(|it| it.quick_size);
    let Some(other) = other else { return };
    assert!(
        answers::<P>(info.method, cases) == answers::<P>(other.method, cases),
        "the methods {} and {} give different answers; `cargo xtask verify` shows which is wrong",
        info.name,
        other.name
    );
}

fn answers<P: TestData>(method: P::Method, cases: &[P::Case]) -> Vec<P::Answer> {
    let mut answers = Vec::new();
    solve_all::<P>(method, cases, &Workers::default(), |answer| answers.push(answer));
    answers
}
