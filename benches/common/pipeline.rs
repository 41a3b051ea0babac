//! Times what surrounds a method: rayon's threads, and the two readers.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::{io, thread};

use criterion::BenchmarkId;
use gcj_testkit::testdata::TestData;

use super::{Group, Workloads, mixed_file, parse, run_method};

/// Each run starts its own pool, as the program does, so the cost of that is counted.
pub fn threads<P: TestData>(mut group: Group, workloads: &Workloads<P>) {
    let bulk = LazyCell::new(|| bulk_file(workloads));
    let slow = LazyCell::new(workloads.slow_file);
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    // Every count in between would make the run many minutes longer on a large machine.
    for threads in BTreeSet::from([1, cores.min(2), cores]) {
        group.bench_function(BenchmarkId::new("bulk", threads), |bencher| {
            let input: &str = &bulk;
            bencher.iter(|| run_method::<P>(input, io::sink(), P::METHODS[0].method, threads));
        });
        group.bench_function(BenchmarkId::new("slow", threads), |bencher| {
            let input: &str = &slow;
            bencher.iter(|| run_method::<P>(input, io::sink(), workloads.slow_method, threads));
        });
    }
}

pub fn readers<P: TestData>(mut group: Group, workloads: &Workloads<P>) {
    let bulk = LazyCell::new(|| bulk_file(workloads));
    // A problem need not have a fast reader. Without one, it finds no case even in its example.
    if P::measure_fast(without_count(P::HANDOUTS.sample_input), 1).cases > 0 {
        group.bench_function("fast", |bencher| {
            let text = without_count(&bulk);
            let visit = |case: &P::Case| {
                black_box(case);
            };
            bencher.iter(|| P::read_fast(text, visit).expect("the layout is the usual one"));
        });
    }
    group.bench_function("careful", |bencher| {
        let input: &str = &bulk;
        bencher.iter(|| parse::<P>(input));
    });
}

fn bulk_file<P: TestData>(workloads: &Workloads<P>) -> String {
    let last_set = P::SETS.len();
    mixed_file::<P>(last_set, workloads.bulk_cases)
}

fn without_count(input: &str) -> &[u8] {
    let (_count, cases) = input.split_once('\n').expect("T has its own line");
    cases.as_bytes()
}
