//! Memory and the stack.

use super::*;

/// Leaves the shell with a variable of 20 MB.
const FILL_TABLE: &str = "table=$(head -c 20000000 /dev/zero | tr '\\0' x)";

fn stack_bytes(memory: Option<u64>) -> Option<u64> {
    let run = run_script("ulimit -s", &Limits { memory, ..ROOMY });
    let kib: u64 = String::from_utf8(run.stdout).unwrap().trim().parse().ok()?;
    Some(kib << 10)
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    assert_succeeded(&run_script("exec \"$0\" recurses", &ROOMY));
}

#[test]
fn concurrent_runs_each_get_their_own_stack() {
    let usual = stack_bytes(None);
    thread::scope(|scope| {
        for memory in [None, Some(64 * MIB), Some(128 * MIB)] {
            scope.spawn(move || {
                for _ in 0..20 {
                    assert_eq!(stack_bytes(memory), memory.or(usual));
                }
            });
        }
    });
}

#[test]
fn a_huge_limit_leaves_a_stack_that_threads_can_reserve() {
    // Rust sizes its threads' stacks itself. This gives them the size that C's would have.
    let script = "RUST_MIN_STACK=$(($(ulimit -s) * 1024)) exec \"$0\" spins-on-threads 0";
    assert_accepted(&["--memory-limit", "1048576"], script);
}

#[test]
fn pages_shared_by_forks_count_once() {
    let forks = "for i in $(seq 16); do (sleep 0.5; :) & done; wait";
    let limits = Limits { memory: Some(200 * MIB), ..ROOMY };
    assert_succeeded(&run_script(&format!("{FILL_TABLE}; {forks}"), &limits));
}

#[test]
fn the_pages_of_children_add_up_even_outside_the_group() {
    // Each `dd` fills its buffer, and then waits to write it.
    let hoarder = "setsid dd if=/dev/zero bs=40M count=1 | sleep 60";
    let script = format!("for i in 1 2 3 4; do {hoarder} & done; wait");
    let limits = Limits { memory: Some(100 * MIB), ..ROOMY };
    assert_eq!(run_script(&script, &limits).ending, Ending::MemoryLimit);
}
