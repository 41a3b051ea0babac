//! What counts against the time limit.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

use super::*;

const LIMIT: Duration = Duration::from_millis(300);
const TIGHT: Limits = Limits { time: LIMIT, ..ROOMY };

/// Threads and programs inherit the cores of the thread that starts them.
fn keep_to_one_core() {
    let mut one_core = CpuSet::new();
    one_core.set(sched_getcpu());
    sched_setaffinity(None, &one_core).unwrap();
}

/// Runs a script on one core that it shares with three busy threads.
fn run_on_a_busy_core(script: &str) -> Run {
    let command = shell(script);
    let is_done = AtomicBool::new(false);
    keep_to_one_core();
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let run = process::run(&job(&command), &TIGHT);
        is_done.store(true, Relaxed);
        run.unwrap()
    })
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_waiting_for_a_cpu_is_not_charged() {
    // Each needs about half the limit in CPU time.
    for script in [
        "exec \"$0\" spins-on-threads 15",
        "sh -c '\"$0\" spins-on-threads 15; :' \"$0\"; :",
        "for i in $(seq 8); do \"$0\" spins-on-threads 1 </dev/stdin; done",
    ] {
        let run = run_on_a_busy_core(script);
        assert_succeeded(&run);
        assert!(run.time <= LIMIT, "the time shown is the time judged: {run:?}");
    }
}

#[test]
fn sleeping_is_charged_on_a_busy_machine_too() {
    assert_eq!(run_on_a_busy_core("sleep 600").ending, Ending::TimeLimit);
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_a_spinner_ends_once_both_of_its_times_pass_the_limit() {
    for script in ["while :; do :; done", "timeout 60 \"$0\" spins-on-threads 6000; :"] {
        let run = run_script(script, &TIGHT);
        assert_eq!(run.ending, Ending::TimeLimit);
        // Part of the charge may be for sleep at start-up.
        assert!(run.time > LIMIT && run.cpu_time > LIMIT / 2, "{run:?}");
    }
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_exiting_just_past_the_limit_is_a_time_out() {
    // On one core, the wall time is at least the CPU time.
    keep_to_one_core();
    let run = run_script("exec \"$0\" spins-on-threads 31", &TIGHT);
    assert_eq!(run.ending, Ending::TimeLimit);
}

#[test]
fn a_spinner_is_stopped() {
    assert_eq!(run_script("while :; do :; done", &TIGHT).ending, Ending::TimeLimit);
}
