//! Times each method by itself: on one thread, with no reading and no printing.

use std::cell::LazyCell;
use std::hint::black_box;
use std::sync::Once;

use criterion::{AxisScale, Bencher, BenchmarkId, PlotConfiguration, Throughput};
use gcj_io::MethodInfo;
use gcj_io::Workers;
use gcj_testkit::testdata::TestData;

use super::answers::{check_answers, quick_methods, solve_all};
use super::{Group, LastSet, Workloads, mixed_file, parse};

pub fn on_contest_file<P: TestData<Answer: PartialEq>>(group: Group, workloads: &Workloads<P>) {
    let file = || (workloads.contest_file)(workloads.contest_cases);
    on_one_file::<P>(group, file, workloads.contest_cases, P::METHODS);
}

pub fn on_last_set<P: TestData<Answer: PartialEq>>(group: Group, last_set: &LastSet) {
    let file = || mixed_file::<P>(P::SETS.len(), last_set.cases);
    on_one_file::<P>(group, file, last_set.cases, &quick_methods::<P>(last_set.size));
}

fn on_one_file<P: TestData<Answer: PartialEq>>(
    mut group: Group,
    make_file: impl Fn() -> String,
    case_count: usize,
    methods: &[MethodInfo<P::Method>],
) {
    let cases = LazyCell::new(|| parse::<P>(&make_file()));
    group.throughput(Throughput::Elements(case_count as u64));
    // The methods differ by factors of thousands.
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for info in methods {
        group.bench_function(info.name, benchmark::<P>(info, &cases));
    }
}

/// A group is one plot, so all its methods get the same input.
pub fn at_growing_sizes<P: TestData<Answer: PartialEq>>(
    mut group: Group,
    sizes: &[usize],
    input_of_size: fn(usize) -> String,
    methods: &[MethodInfo<P::Method>],
) {
    // On logarithmic axes, the slope of a line is the exponent of its method's complexity.
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for &size in sizes {
        let cases = LazyCell::new(|| parse::<P>(&input_of_size(size)));
        group.throughput(Throughput::Elements(size as u64));
        for info in methods {
            if size <= info.quick_size {
                let id = BenchmarkId::new(info.name, size);
                group.bench_function(id, benchmark::<P>(info, &cases));
            }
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
        checked.call_once(|| check_answers::<P>(info, cases));
        let workers = Workers::with_one_thread();
        bencher.iter(|| {
            solve_all::<P>(info.method, black_box(cases), &workers, |answer| {
                black_box(answer);
            });
        });
    }
}
