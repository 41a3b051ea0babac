//! Starts, measures and ends a program. Each operating system has its own code here, behind `cfg`.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_sandbox.rs"
)]
pub(super) mod sandbox;

#[cfg(target_os = "linux")]
pub(super) use linux::is_ignored;
#[cfg(all(unix, not(target_os = "linux")))]
pub(super) use other_unix::is_ignored;
#[cfg(unix)]
pub(super) use unix::{Running, free_bytes, make_read_only};
#[cfg(unix)]
pub(crate) use unix::{make_executable, stack_bytes};
#[cfg(not(unix))]
pub(super) use windows::{Running, free_bytes, make_read_only};
#[cfg(not(unix))]
pub(crate) use windows::{make_executable, stack_bytes};

/// This note says which limits this system cannot enforce. The report shows it beside the verdicts.
pub const UNENFORCED: Option<&str> = if cfg!(target_os = "linux") {
    None
} else if cfg!(unix) {
    Some(
        "on this operating system the judge checks memory only when a run ends, and the stack may be \
         smaller than the memory limit",
    )
} else {
    Some(
        "on this operating system other busy programs can make a run look slower, and the judge cannot give \
         a COMMAND a larger stack",
    )
};
