//! Starts, measures and ends a program. Each operating system has its own code here, behind `cfg`.

use std::process::ExitStatus;
use std::time::Duration;

use super::PeakMemory;

#[cfg(target_os = "linux")]
mod linux;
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

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_sandbox.rs"
)]
pub(super) mod sandbox;

#[cfg(unix)]
pub(super) use flavor::is_ignored;
#[cfg(unix)]
pub(crate) use unix::{Running, free_bytes, make_executable, make_read_only, stack_bytes};
#[cfg(not(unix))]
pub(crate) use windows::{Running, free_bytes, make_executable, make_read_only, stack_bytes};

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
pub(crate) struct Usage {
    pub cpu_time: Duration,
    /// In bytes.
    pub peak_memory: u64,
    /// Whether some thread is running, or waiting for a CPU.
    pub wants_cpu: bool,
}

/// What the system tells about a program once it has ended.
pub(crate) struct Reaped {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub memory: PeakMemory,
}
