//! The groups of benchmarks that every problem has. Each problem's file says what to run them on.
//!
//! | Name | What is timed |
//! |---|---|
//! | `PROBLEM/method/NAME` | One method, on the parsed cases of a contest file |
//! | `PROBLEM/last-set/NAME` | The same on the last test set, where `method` has smaller cases |
//! | `PROBLEM/growth/NAME/SIZE` | One method, on parsed cases of growing size |
//! | `PROBLEM/growth-worst/NAME/SIZE` | The default method, on its slowest known shape |
//! | `PROBLEM/threads/FILE/COUNT` | A whole run, from text to text, on that many threads |
//! | `PROBLEM/parse/READER` | One reader, on the bulk file |
//!
//! Criterion calls a benchmark's closure once for each sample, and not at all if a filter leaves
//! it out. So inputs are `LazyCell`s, and answers are checked under a `Once`: a benchmark that does
//! not run costs nothing.

mod answers;
mod methods;
mod pipeline;

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, PlottingBackend, SamplingMode};
use gcj_io::Options;
use gcj_testkit::testdata::{RandomFile, TestData, any, file_of};

/// The inputs of one problem's benchmarks.
pub struct Workloads<P: TestData> {
    /// How many cases a contest file has.
    pub contest_cases: usize,
    /// Makes a file of that many cases, which every method answers quickly.
    pub contest_file: fn(usize) -> String,
    /// The last test set, if its cases are too large for `contest_file`.
    pub last_set: Option<LastSet>,
    /// The sizes to grow through, in cells, digits or chests. A method stops at its `quick_size`.
    pub sizes: &'static [usize],
    /// Makes an input of one of those sizes, in a shape that is slow to answer.
    pub input_of_size: fn(usize) -> String,
    /// Makes the default method's slowest known input, if `input_of_size` is easy for it.
    pub worst_input_of_size: Option<fn(usize) -> String>,
    /// How many cases of the last test set make a file of several megabytes.
    pub bulk_cases: usize,
    /// Makes a file within the contest's limits whose cases are slow for `slow_method`.
    pub slow_file: fn() -> String,
    pub slow_method: P::Method,
}

/// The limits of a problem's last test set.
pub struct LastSet {
    pub cases: usize,
    /// The size of a case, in cells, digits or chests.
    pub size: usize,
}

/// Criterion warns if one call fills one of its 10 samples. So a call must take less than a tenth
/// of its group's time, and the workloads leave room for a machine twice as slow.
const MEASUREMENT_TIME: Duration = Duration::from_millis(2_000);
/// The `growth` group has most of the benchmarks, so each gets less.
const GROWTH_MEASUREMENT_TIME: Duration = Duration::from_millis(700);

/// The whole of a benchmark's `main`.
pub fn run<P: TestData<Answer: PartialEq>>(workloads: &Workloads<P>) {
    let mut criterion = configured(MEASUREMENT_TIME);
    let mut growth_criterion = configured(GROWTH_MEASUREMENT_TIME);
    methods::on_contest_file(group::<P>(&mut criterion, "method"), workloads);
    if let Some(last_set) = &workloads.last_set {
        methods::on_last_set::<P>(group::<P>(&mut criterion, "last-set"), last_set);
    }
    let growth = group::<P>(&mut growth_criterion, "growth");
    methods::at_growing_sizes::<P>(growth, workloads.sizes, workloads.input_of_size, P::METHODS);
    if let Some(worst_input) = workloads.worst_input_of_size {
        let growth = group::<P>(&mut growth_criterion, "growth-worst");
        methods::at_growing_sizes::<P>(growth, workloads.sizes, worst_input, &P::METHODS[..1]);
    }
    pipeline::threads(group::<P>(&mut criterion, "threads"), workloads);
    pipeline::readers(group::<P>(&mut criterion, "parse"), workloads);
    criterion.final_summary();
}

/// With criterion's own settings, the workspace's benchmarks would take about 20 minutes.
/// Arguments such as `--measurement-time` override these, as they would not a group's settings.
fn configured(measurement_time: Duration) -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(measurement_time)
        .nresamples(10_000)
        .noise_threshold(0.05)
        .plotting_backend(PlottingBackend::Plotters)
        .configure_from_args()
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

/// A whole run, from text to text.
fn run_method<P: TestData>(
    input: &str,
    output: impl Write + Send,
    method: P::Method,
    threads: usize,
) {
    let mut options = Options::default();
    options.method = Some(method);
    options.threads = NonZeroUsize::new(threads);
    gcj_io::run::<P>(input.as_bytes(), output, &options)
        .expect("the input is valid and within reach");
}
