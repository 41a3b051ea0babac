//! Linux, where `/proc` shows all of a program's processes while they run.

mod memory;
mod proc;
mod tree;

use std::sync::LazyLock;

pub(super) use tree::Tree;

const MAX_STACK_BYTES: u64 = 4 << 30;

/// Whether the judge ignores a signal, as it does SIGHUP under `nohup`.
pub(in crate::process) fn is_ignored(signal: i32) -> bool {
    // A mask in hexadecimal, whose lowest bit is signal 1.
    let mask = proc::value("/proc/self/status", "SigIgn:").unwrap_or_default();
    u128::from_str_radix(&mask, 16).is_ok_and(|mask| (mask >> (signal - 1)) & 1 == 1)
}

/// The C library reserves a whole stack for each new thread, and Linux refuses a reservation
/// that is larger than the machine's memory.
pub(super) fn max_stack_bytes() -> u64 {
    static MACHINE_BYTES: LazyLock<Option<u64>> =
        LazyLock::new(|| proc::bytes("/proc/meminfo", "MemTotal:"));
    MACHINE_BYTES.map_or(MAX_STACK_BYTES, |bytes| MAX_STACK_BYTES.min(bytes / 2))
}

pub(super) fn own_peak_memory() -> u64 {
    proc::bytes("/proc/self/status", "VmHWM:").unwrap_or(0)
}
