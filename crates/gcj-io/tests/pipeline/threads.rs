//! No more threads start than can be used.

use std::io;
use std::num::NonZeroUsize;

use crate::toy::{self, METHODS, Sum};

/// One test, because all its runs record their threads in the same place.
#[test]
fn threads_are_capped_by_the_request_and_by_the_cores() {
    let input = format!("500\n{}", format!("1\n{}\n", toy::RECORDS_THREAD).repeat(500));
    for method in METHODS {
        for (requested, cores, expected) in [(1024, 3, 2..=3), (2, 64, 2..=2), (1024, 1, 1..=1)] {
            let mut options = toy::options(method, cores);
            options.threads = NonZeroUsize::new(requested);
            gcj_io::run::<Sum>(input.as_bytes(), io::sink(), &options).unwrap();
            let threads = toy::count_threads_seen();
            assert!(expected.contains(&threads), "{method:?}: {threads} threads on {cores} cores");
        }
    }
}
