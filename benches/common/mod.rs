//! The groups of benchmarks that every problem has. Each problem's file says what to run them on.
//!
//! | Name | What is timed |
//! |---|---|
//! | `PROBLEM/method/NAME` | One method, on the parsed cases of a contest file |
//! | `PROBLEM/growth/NAME/SIZE` | One method, on parsed cases of growing size |
//! | `PROBLEM/threads/FILE/COUNT` | A whole run, from text to text, on that many threads |
//! | `PROBLEM/parse/READER` | One reader, on the bulk file |
//!
//! Criterion calls a benchmark's closure once for each sample, and not at all if a filter leaves
//! it out. So inputs are `LazyCell`s, and answers are checked under a `Once`: a benchmark that does
//! not run costs nothing.

mod methods;
mod pipeline;

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, PlottingBackend, SamplingMode};
use gcj_testkit::testdata::{RandomFile, TestData, any, file_of};

/// The inputs of one problem's benchmarks.
pub struct Workloads<P: TestData> {
    /// The number of the largest test set that every method reaches.
    pub shared_set: usize,
    /// The sizes to grow through, in cells, digits or chests. A method stops at its `quick_size`.
    pub sizes: &'static [usize],
    /// Makes an input of one of those sizes, in a shape that is slow to answer.
    pub input_of_size: fn(usize) -> String,
    /// How many cases of the last test set make a file of several megabytes.
    pub bulk_cases: usize,
    /// Makes a file within the contest's limits whose cases are slow for `slow_method`.
    pub slow_file: fn() -> String,
    pub slow_method: P::Method,
}

/// The whole of a benchmark's `main`.
pub fn run<P: TestData<Answer: PartialEq>>(workloads: &Workloads<P>) {
    // With criterion's own settings, the workspace's benchmarks would take about 20 minutes.
    // `--sample-size` and `--measurement-time` override these.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .nresamples(10_000)
        .noise_threshold(0.05)
        .plotting_backend(PlottingBackend::Plotters)
        .configure_from_args();
    methods::at_contest_size(group::<P>(&mut criterion, "method"), workloads);
    methods::at_growing_sizes(group::<P>(&mut criterion, "growth"), workloads);
    pipeline::threads(group::<P>(&mut criterion, "threads"), workloads);
    pipeline::readers(group::<P>(&mut criterion, "parse"), workloads);
    criterion.final_summary();
}

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn group<'a, P: TestData>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(format!("{}/{name}", P::ABOUT.name));
    // By default each sample has more iterations than the last, which slow methods cannot afford.
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// A file of full-size cases from every family, traps included. Test sets are numbered from 1.
pub fn mixed_file<P: TestData>(set_number: usize, cases: usize) -> String {
    const SEED: u64 = 1;
    let set = any::<P>().sets()[set_number - 1];
    let file = RandomFile { cases, is_full_size: true, ..RandomFile::mixed(set, SEED) };
    file_of(&any::<P>().generate(&file))
}

fn parse<P: TestData>(input: &str) -> Vec<P::Case> {
    gcj_io::read_cases::<P>(input.as_bytes(), false).expect("the input is valid")
}
