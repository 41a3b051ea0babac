//! The code for Linux, where `/proc` shows all of a program's processes while they run.

mod memory;
mod proc;
mod tree;

use std::sync::LazyLock;

use procfs::process::{Process, Status};
use procfs::{Current, Meminfo};

pub(super) use tree::Tree;

const MAX_STACK_BYTES: u64 = 4 << 30;

/// Whether the judge ignores a signal, as it does SIGHUP under `nohup`.
pub(in crate::process) fn is_ignored(signal: i32) -> bool {
    // The mask's lowest bit is signal 1.
    own_status().is_some_and(|status| (status.sigign >> (signal - 1)) & 1 == 1)
}

/// The C library reserves a whole stack for each new thread, and Linux refuses a reservation
/// that is larger than the machine's memory.
pub(super) fn max_stack_bytes() -> u64 {
    static MACHINE_BYTES: LazyLock<Option<u64>> =
        LazyLock::new(|| Some(Meminfo::current().ok()?.mem_total));
    MACHINE_BYTES.map_or(MAX_STACK_BYTES, |bytes| MAX_STACK_BYTES.min(bytes / 2))
}

pub(super) fn own_peak_memory() -> u64 {
    let kib = own_status().and_then(|status| status.vmhwm);
    kib.unwrap_or(0) << 10
}

fn own_status() -> Option<Status> {
    Process::myself().ok()?.status().ok()
}
