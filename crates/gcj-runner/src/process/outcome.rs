//! What is known about a program while it runs, and once it has ended.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    ProcessLimit,
}

/// The most resident memory that a program used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeakMemory {
    pub bytes: u64,
    /// A child's peak starts at its parent's, which hides any smaller one.
    pub is_upper_bound: bool,
}

/// Both ends of what a program wrote to standard error. They do not overlap.
#[derive(Clone, Debug, Default)]
pub struct Stderr {
    pub head: Vec<u8>,
    pub omitted_bytes: u64,
    pub tail: Vec<u8>,
}

impl Stderr {
    /// Joins both ends, with a line of dots where something is left out.
    pub fn all(&self) -> Vec<u8> {
        let gap: &[u8] = if self.omitted_bytes > 0 { b"\n...\n" } else { b"" };
        [&self.head, gap, &self.tail].concat()
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Stderr,
    /// This time counts against the limit. It is the wall clock's, less any wait for a CPU or after
    /// Ctrl-Z.
    pub time: Duration,
    /// The CPU time is that of the program and of all that it started.
    pub cpu_time: Duration,
    pub memory: PeakMemory,
    pub input: InputUse,
}

impl Run {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether it ended by itself, with a signal or an exit code other than 0.
    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if !status.success())
    }
}

/// Whether a program read its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputUse {
    Unread,
    /// The disk keeps no trace of reading.
    Unknown,
    Read,
}

/// What a program and its children have used so far. It is all zero on a system that cannot tell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub cpu_time: Duration,
    /// In bytes.
    pub peak_memory: u64,
    /// Whether some thread is running, or waiting for a CPU.
    pub wants_cpu: bool,
    pub processes: usize,
    /// Whether it has had so many processes and threads that others may have found none left.
    pub is_crowd: bool,
}

/// What the system tells about a program once it has ended.
pub(super) struct Reaped {
    pub status: ExitStatus,
    /// See [`Usage::is_crowd`].
    pub was_crowd: bool,
    pub cpu_time: Duration,
    pub memory: PeakMemory,
}
