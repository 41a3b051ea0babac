//! Starts, measures and ends a program. Each operating system has its own code here, behind `cfg`.

use std::process::ExitStatus;
use std::time::Duration;

use super::PeakMemory;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod no_guard;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(target_os = "linux")]
use linux as flavor;
#[cfg(all(unix, not(target_os = "linux")))]
use other_unix as flavor;

#[cfg(target_os = "linux")]
use linux::{guard, tracer};
#[cfg(not(target_os = "linux"))]
use {no_guard as guard, no_guard as tracer};

pub(super) use guard::guarded;
pub(crate) use guard::has_guard;
pub(crate) use tracer::{run_if_tracer, tracer_command};

#[cfg(unix)]
pub(super) use flavor::is_ignored;
#[cfg(unix)]
pub(super) use unix::{Running, free_bytes, make_read_only};
#[cfg(not(unix))]
pub(super) use windows::{Running, free_bytes, make_read_only};

#[cfg(unix)]
pub(crate) use unix::stack_bytes;
#[cfg(not(unix))]
pub(crate) use windows::stack_bytes;

/// This note says which limits this system cannot enforce. The report shows it beside the verdicts.
pub const UNENFORCED: Option<&str> = if cfg!(target_os = "linux") {
    None
} else if cfg!(unix) {
    Some(
        "on this system the judge checks memory only when a run ends, and the stack may be \
         smaller than the memory limit",
    )
} else {
    Some(
        "on this system other busy programs can make a run look slower, and the judge cannot give \
         a COMMAND a larger stack",
    )
};

/// What a program and its children have used so far. It is all zero on a system that cannot tell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub cpu_time: Duration,
    /// In bytes.
    pub peak_memory: u64,
    /// Whether some thread is running, or waiting for a CPU.
    pub wants_cpu: bool,
}

/// What the system tells about a program once it has ended.
pub(super) struct Reaped {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub memory: PeakMemory,
}
