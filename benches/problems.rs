//! `cargo bench`. Each benchmark's name starts with its problem's.

mod growth;

use std::hint::black_box;
use std::io;
use std::num::NonZeroUsize;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use gcj_io::{Options, Problem};
use gcj_testkit::testdata::{RandomFile, TestData, TestSet, any, file_of};

/// A named series of inputs of growing size.
type Growth = (&'static str, fn() -> Vec<growth::Point>);

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let c = &mut criterion;
    problem::<sillysudoku::Solver>(
        c,
        200_000,
        1,
        &[("boards", growth::boards::<sillysudoku::Solver>)],
    );
    problem::<tomek::Solver>(c, 200_000, 2, &[("boards", growth::boards::<tomek::Solver>)]);
    problem::<lawnmower::Solver>(c, 500, 2, &[("cells", growth::lawns)]);
    problem::<fairsquare::Solver>(c, 50_000, 2, &[("digits", growth::bounds)]);
    problem::<treasure::Solver>(
        c,
        2_000,
        1,
        &[
            ("cycle", growth::cycle_twice),
            ("hoard", growth::hoard),
            ("path", growth::out_and_back),
            ("random", growth::random_walk),
        ],
    );
    criterion.final_summary();
}

/// `bulk_cases` come from the last test set. `shared_set` is one that every method reaches.
fn problem<P: TestData>(
    criterion: &mut Criterion,
    bulk_cases: usize,
    shared_set: usize,
    growths: &[Growth],
) {
    let name = P::ABOUT.name;
    let sets = any::<P>().sets();
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);

    let bulk = generate::<P>(sets[sets.len() - 1], bulk_cases);
    group.throughput(Throughput::Bytes(bulk.len() as u64));
    let usual = bulk.split_once('\n').expect("T has its own line").1.as_bytes();
    let read_fast = || P::read_fast(usual, |case| _ = black_box(case));
    // A problem need not have a fast reader.
    if P::measure_fast(usual, 1).cases > 0 {
        group.bench_function("parse/fast", |bencher| {
            bencher.iter(|| read_fast().expect("the layout is usual"))
        });
    }
    let read =
        |input: &str| gcj_io::read_cases::<P>(input.as_bytes(), false).expect("the input is valid");
    group.bench_function("parse/careful", |bencher| bencher.iter(|| read(&bulk)));
    for (label, threads) in
        [("end-to-end/one-thread", NonZeroUsize::new(1)), ("end-to-end/all-threads", None)]
    {
        group.bench_function(label, |bencher| bencher.iter(|| answer::<P>(&bulk, None, threads)));
    }
    group.throughput(Throughput::Elements(bulk_cases as u64));
    group.bench_function("solve", |bencher| {
        let cases = read(&bulk);
        bencher.iter(|| {
            for case in &cases {
                black_box(P::answer(case));
            }
        });
    });

    let set = sets[shared_set - 1];
    let contest_file = generate::<P>(set, set.max_cases);
    group.throughput(Throughput::Elements(set.max_cases as u64));
    for info in P::METHODS {
        group.bench_function(BenchmarkId::new("method", info.name), |bencher| {
            bencher.iter(|| answer::<P>(&contest_file, Some(info.method), NonZeroUsize::new(1)));
        });
    }

    for (series, points) in growths {
        for growth::Point { size, cases, input } in points() {
            group.throughput(Throughput::Elements(cases));
            group.bench_function(BenchmarkId::new(format!("growth-{series}"), size), |bencher| {
                bencher.iter(|| answer::<P>(&input, None, NonZeroUsize::new(1)));
            });
        }
    }
}

fn generate<P: TestData>(set: TestSet, cases: usize) -> String {
    let random_file = RandomFile { cases, is_full_size: true, ..RandomFile::mixed(set, 1) };
    file_of(&any::<P>().generate(&random_file))
}

fn answer<P: Problem>(input: &str, method: Option<P::Method>, threads: Option<NonZeroUsize>) {
    let mut options = Options::default();
    options.method = method;
    options.threads = threads;
    gcj_io::run::<P>(input.as_bytes(), io::sink(), &options)
        .expect("the input is valid and within reach");
}
