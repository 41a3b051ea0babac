//! All of the judge that depends on the operating system.

use std::io;
use std::process::{Child, Command, ExitStatus};

use wait4::Wait4;

use super::PeakMemory;

/// What this system cannot do, to be said beside the verdicts.
pub const UNENFORCED: Option<&str> = if cfg!(target_os = "linux") {
    None
} else if cfg!(unix) {
    Some(
        "on this system memory is judged only when a run ends, and the stack may be smaller than the memory limit",
    )
} else {
    Some(
        "on this system memory is judged only when a run ends, and the stack keeps the size it was linked with",
    )
};

/// Gives the program a process group of its own, and as much stack as the system allows.
#[cfg(unix)]
pub(super) fn prepare(command: &mut Command, stack_bytes: Option<u64>) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    command.process_group(0);
    // Only the soft stack limit: limits on address space or data stop Java and Node from starting.
    // It is set here, for the child to inherit, because setting it in the child takes `unsafe`.
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    let wanted = stack_bytes.map(|bytes| bytes.min(maximum.unwrap_or(u64::MAX)));
    if current.is_some() && wanted > current {
        // A system that refuses leaves the usual stack, which is the best that can be had.
        let _ = setrlimit(Resource::Stack, Rlimit { current: wanted, maximum });
    }
}

#[cfg(not(unix))]
pub(super) fn prepare(_command: &mut Command, _stack_bytes: Option<u64>) {}

/// Does not reap the child, so its id cannot pass to a stranger before its group is ended.
#[cfg(unix)]
pub(super) fn has_exited(child: &mut Child) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
}

#[cfg(not(unix))]
pub(super) fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

/// Ends the child and all that it started, and reaps it.
pub(super) fn end_group(mut child: Child) -> io::Result<(ExitStatus, PeakMemory)> {
    // These fail only when nothing is left to end.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::KILL,
    );
    #[cfg(not(unix))]
    if !has_exited(&mut child) {
        let _ =
            Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    }
    let _ = child.kill();
    let used = child.wait4()?;
    let bytes = used.rusage.maxrss;
    Ok((used.status, PeakMemory { bytes, is_upper_bound: bytes <= own_peak_memory() }))
}

/// The resident memory of the child's process group, or 0 where that cannot be seen.
#[cfg(target_os = "linux")]
pub(super) fn group_memory(child: &Child) -> u64 {
    let group = child.id().to_string();
    let pages_of = |entry: io::Result<std::fs::DirEntry>| {
        let stat = std::fs::read(entry.ok()?.path().join("stat")).ok()?;
        // The fields follow the program's name, which may itself hold spaces and brackets.
        let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = fields.split_whitespace().collect();
        let (process_group, resident_pages) = (fields.get(2)?, fields.get(21)?);
        resident_pages.parse::<u64>().ok().filter(|_| *process_group == group)
    };
    let pages: u64 = std::fs::read_dir("/proc").into_iter().flatten().filter_map(pages_of).sum();
    pages * rustix::param::page_size() as u64
}

#[cfg(not(target_os = "linux"))]
pub(super) fn group_memory(_child: &Child) -> u64 {
    0
}

/// 0 outside Linux, where a child does not inherit it.
fn own_peak_memory() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok())
        .map_or(0, |kib| kib << 10)
}
