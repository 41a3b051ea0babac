//! Cases run on rayon's threads, and no more of those start than can be used.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::{io, thread};

use gcj_io::Options;

use crate::toy::{self, METHODS, Method, Sum, THREADS_SEEN};

/// Where the cases of one run were solved.
struct Placement {
    on_caller: usize,
    on_rayon: usize,
    rayon_threads: usize,
}

fn run_slow_cases(count: usize, options: &Options<Method>) -> Placement {
    let input = format!("{count}\n{}", format!("1\n{}\n", toy::RECORDS_THREAD).repeat(count));
    gcj_io::run::<Sum>(input.as_bytes(), io::sink(), options).unwrap();

    let seen = std::mem::take(&mut *THREADS_SEEN.lock().unwrap());
    let on_caller = seen.iter().filter(|(id, _)| *id == thread::current().id()).count();
    let rayon_indexes: Vec<usize> = seen.iter().filter_map(|&(_, index)| index).collect();
    assert_eq!(on_caller + rayon_indexes.len(), count, "some case ran on a thread of neither kind");
    let rayon_threads = HashSet::<_>::from_iter(&rayon_indexes).len();
    Placement { on_caller, on_rayon: rayon_indexes.len(), rayon_threads }
}

/// One test, because all its runs record their threads in the same place.
#[test]
fn cases_run_on_a_capped_rayon_pool_unless_the_work_is_light() {
    for method in METHODS {
        for (requested, cores, max_threads) in [(1024, 3, 3), (2, 64, 2)] {
            let mut options = toy::options(method, cores);
            options.threads = NonZeroUsize::new(requested);
            let Placement { on_rayon, rayon_threads, .. } = run_slow_cases(500, &options);
            assert!(on_rayon > 400, "{method:?}: {on_rayon} of 500 cases ran on rayon");
            assert!(rayon_threads <= max_threads, "{method:?}: {rayon_threads} threads");
        }
        assert_eq!(run_slow_cases(50, &toy::options(method, 1)).on_caller, 50);
        assert_eq!(run_slow_cases(1, &toy::options(method, 4)).on_caller, 1);
    }

    // A small file of slow cases leaves the caller within a millisecond, which is 10 of them.
    let mut without_blocks = toy::options(Method::Forwards, 4);
    without_blocks.block_bytes = 0;
    assert!(run_slow_cases(200, &without_blocks).on_rayon >= 190);

    let mut within_one_block = toy::options(Method::Forwards, 4);
    within_one_block.block_bytes = 1 << 20;
    assert_eq!(run_slow_cases(50, &within_one_block).on_caller, 50);
    within_one_block.method = Some(Method::Backwards);
    assert_eq!(run_slow_cases(50, &within_one_block).on_rayon, 50);
}

/// The first and the last case each wait for the other, so one thread alone could not finish.
#[test]
fn one_slow_case_holds_up_no_other_in_a_small_file() {
    let (meets, quick) = (format!("1\n{}\n", toy::MEETS_ANOTHER), "1\n5\n".repeat(23));
    let input = format!("25\n{meets}{quick}{meets}");
    let mut options = toy::options(Method::Backwards, 2);
    options.block_bytes = 1 << 20;
    assert_eq!(gcj_io::run::<Sum>(input.as_bytes(), io::sink(), &options).unwrap().cases, 25);
}
