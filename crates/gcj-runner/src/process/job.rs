//! What to run, and within which limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::signals::is_interrupted;

/// A run is ended if it has more processes than this at once, where the system can tell.
pub const MAX_PROCESSES: usize = 1000;

/// What a program in the sandbox may reach, beside the system's files, its input and its scratch folder.
#[derive(Clone, Debug, Default)]
pub(crate) struct Access {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub has_shared_memory: bool,
}

/// What to run.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    /// The program and its arguments. No shell sees them.
    pub command: &'a [OsString],
    /// The program gets this as a regular, read-only file.
    pub stdin: &'a [u8],
    /// The working folder, if not the judge's.
    pub folder: Option<&'a Path>,
    /// These variables are added to the judge's own, or to the few that the sandbox has.
    pub env: &'a [(OsString, OsString)],
    /// A folder that the program may write in. Filling it counts as a flood of output.
    pub scratch_folder: Option<&'a Path>,
    /// With `None`, the program runs with all the rights of the user.
    pub(crate) sandbox: Option<&'a Access>,
    /// Whether the program may go on once it has printed more than the limit. The rest is dropped.
    pub may_flood_stdout: bool,
    /// Setting this ends the run with [`Interrupted`](super::Interrupted).
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn new(command: &'a [OsString], stdin: &'a [u8]) -> Self {
        Self {
            command,
            stdin,
            folder: None,
            env: &[],
            scratch_folder: None,
            sandbox: None,
            may_flood_stdout: false,
            cancel: None,
        }
    }

    pub(super) fn should_stop(&self) -> bool {
        is_interrupted() || self.cancel.is_some_and(|flag| flag.load(Relaxed))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time is by the wall clock, but on Linux the wait for a free CPU does not count.
    pub time: Duration,
    /// The memory is resident memory, in bytes. The stack may be as large, up to a cap.
    pub memory: Option<u64>,
    pub output_bytes: usize,
}
