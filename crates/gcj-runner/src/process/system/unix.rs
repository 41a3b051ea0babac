//! Runs a program on Linux or macOS. It gets a process group of its own, so that one signal reaches
//! its children too.
//!
//! The group's first process is a *watchdog*, which waits on a pipe from the judge. If the judge is
//! killed, the pipe closes, and the watchdog kills the group.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

#[cfg(target_os = "linux")]
use super::linux as flavor;
#[cfg(not(target_os = "linux"))]
use super::other_unix as flavor;
use super::sandbox;
use crate::process::job::Access;
use crate::process::outcome::{PeakMemory, Reaped, Usage};

/// Process 0 means the caller's whole group.
const WATCHDOG_SCRIPT: &str = "read line; kill -KILL 0";
const MIN_STACK_BYTES: u64 = 8 << 20;
const BUSY_FILE_RETRIES: u32 = 100;
const BUSY_FILE_PAUSE: Duration = Duration::from_millis(10);

pub(in crate::process) struct Running {
    child: Option<Child>,
    id: Pid,
    /// The judge waits for the watchdog last. Until then, no other process can get its id, which is
    /// also the group's.
    watchdog: Child,
    tree: flavor::Tree,
}

impl Running {
    pub fn start(
        command: &mut Command,
        memory_bytes: Option<u64>,
        access: Option<&Access>,
    ) -> io::Result<Self> {
        let mut watchdog = Command::new("/bin/sh");
        watchdog.args(["-c", WATCHDOG_SCRIPT]).env_clear().process_group(0);
        watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut watchdog = watchdog.spawn()?;
        let group = watchdog.id() as i32;
        command.process_group(group);
        let tag = flavor::Tree::tag(command);
        let mut start = || spawn_once_file_is_free(command, memory_bytes);
        let started = match access {
            Some(access) => sandbox::within(access, group, start),
            None => start(),
        };
        // Waiting closes the watchdog's pipe, which ends it.
        let child = started.inspect_err(|_| drop(watchdog.wait()))?;
        let id = Pid::from_child(&child);
        Ok(Self { child: Some(child), id, watchdog, tree: flavor::Tree::new(id, group, tag) })
    }

    pub fn has_exited(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(self.id), options), Ok(None))
    }

    pub fn sample(&mut self) -> Usage {
        self.tree.sample()
    }

    /// Whether some child reads from a pipe, as `tee` does, and so may have output to pass on.
    pub fn has_filter(&self) -> bool {
        self.tree.has_filter()
    }

    pub fn suspend(&mut self) {
        self.signal(Signal::STOP);
    }

    pub fn resume(&mut self) {
        self.signal(Signal::CONT);
    }

    /// Ends the program and all that it started.
    pub fn end(&mut self) -> io::Result<Reaped> {
        let child = self.child.take().expect("it is ended once");
        self.signal(Signal::KILL);
        let used = child.wait4()?;
        self.watchdog.wait()?;
        let was_crowd = self.tree.wait_if_crowd();
        let bytes = used.rusage.maxrss;
        Ok(Reaped {
            was_crowd,
            status: used.status,
            // `rusage` lacks the children that the program did not wait for, which the tree has
            // seen.
            cpu_time: (used.rusage.utime + used.rusage.stime).max(self.tree.cpu_time()),
            memory: PeakMemory { bytes, is_upper_bound: bytes <= flavor::own_peak_memory() },
        })
    }

    fn signal(&mut self, signal: Signal) {
        // The tree goes first, because a child is easiest to recognize while its parent lives.
        self.tree.signal(signal);
        // These fail only when nothing is left. The program itself may have left its group.
        let _ = process::kill_process_group(Pid::from_child(&self.watchdog), signal);
        let _ = process::kill_process(self.id, signal);
    }
}

/// A file that was just written may still be open in another thread's new child.
fn spawn_once_file_is_free(command: &mut Command, memory_bytes: Option<u64>) -> io::Result<Child> {
    for _ in 0..BUSY_FILE_RETRIES {
        match spawn(command, memory_bytes) {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {}
            outcome => return outcome,
        }
        thread::sleep(BUSY_FILE_PAUSE);
    }
    Err(ErrorKind::ExecutableFileBusy.into())
}

/// Starts a program with a stack of about `memory_bytes`, or else with the judge's own limit.
///
/// Only the stack is limited: limits on address space or data stop Java and Node from starting.
/// Setting a limit in the child takes `unsafe`, so the judge sets its own for the child to inherit.
fn spawn(command: &mut Command, memory_bytes: Option<u64>) -> io::Result<Child> {
    // All threads share the limit.
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _alone = SPAWNING.lock();

    let Some(memory_bytes) = memory_bytes else {
        return command.spawn();
    };
    let original = process::getrlimit(Resource::Stack);
    let current = Some(stack_bytes(memory_bytes));
    // A system that refuses leaves the usual stack, which is the best that can be had.
    let _ = process::setrlimit(Resource::Stack, Rlimit { current, ..original });
    let child = command.spawn();
    let _ = process::setrlimit(Resource::Stack, original);
    child
}

/// Returns the size of the stack that a program gets under a memory limit.
pub(crate) fn stack_bytes(memory_bytes: u64) -> u64 {
    let hard_limit = process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX);
    memory_bytes.max(MIN_STACK_BYTES).min(flavor::max_stack_bytes()).min(hard_limit)
}

/// Does nothing on a file system without permissions.
pub(in crate::process) fn make_read_only(file: &File) {
    let _ = file.set_permissions(Permissions::from_mode(0o400));
}

/// In the sandbox, a linker cannot do this itself. Does nothing if there is no such file.
pub(crate) fn make_executable(path: &Path) {
    let _ = fs::set_permissions(path, Permissions::from_mode(0o700));
}

/// The room that is left on the disk that holds `folder`, if the system tells it.
pub(in crate::process) fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    let has_room_for_files = disk.f_files == 0 || disk.f_favail > 0;
    Some(if has_room_for_files { disk.f_bavail.saturating_mul(disk.f_frsize) } else { 0 })
}
