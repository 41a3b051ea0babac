//! Stands in for the Linux code on macOS and the BSDs. They have no `/proc`, so the judge knows
//! only a program's process group.

use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use crate::process::outcome::Usage;

pub(super) struct RunTag;

pub(super) struct Tree;

impl Tree {
    pub fn tag(_command: &mut Command) -> RunTag {
        RunTag
    }

    pub fn new(_root: Pid, _group: i32, _tag: RunTag) -> Self {
        Self
    }

    pub fn sample(&mut self) -> Usage {
        Usage::default()
    }

    pub fn cpu_time(&self) -> Duration {
        Duration::ZERO
    }

    pub fn has_filter(&self) -> bool {
        false
    }

    pub fn wait_if_crowd(&mut self) -> bool {
        false
    }

    pub fn signal(&mut self, _signal: Signal) {}
}

/// Whether the judge ignores a signal. Asking the system needs `unsafe`, but a child inherits what
/// is ignored. So the judge starts a shell that sends itself the signal, and sees whether it
/// survives.
pub(in crate::process) fn is_ignored(signal: i32) -> bool {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};

    let script = match signal {
        SIGHUP => "kill -HUP $$",
        // A shell ignores these two together. Trying SIGQUIT would dump core.
        SIGINT | SIGQUIT => "kill -INT $$",
        _ => return false,
    };
    Command::new("/bin/sh").args(["-c", script]).status().is_ok_and(|status| status.success())
}

pub(super) fn max_stack_bytes() -> u64 {
    1 << 30
}

/// A child's peak memory does not start at its parent's on these systems.
pub(super) fn own_peak_memory() -> u64 {
    0
}
