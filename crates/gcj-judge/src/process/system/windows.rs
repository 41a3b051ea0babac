//! Windows, where a program is measured only when it ends.

use std::fs::File;
use std::io;
use std::process::{Child, ChildStderr, ChildStdout, Command};

use wait4::Wait4;

use super::{Exit, Usage};
use crate::process::PeakMemory;

pub(in crate::process) struct Program {
    child: Option<Child>,
}

impl Program {
    pub fn start(command: &mut Command, _stack_bytes: Option<u64>) -> io::Result<Self> {
        Ok(Self { child: Some(command.spawn()?) })
    }

    pub fn take_pipes(&mut self) -> (ChildStdout, ChildStderr) {
        let child = self.child.as_mut().expect("it has not been ended");
        (child.stdout.take().expect("piped"), child.stderr.take().expect("piped"))
    }

    pub fn has_exited(&mut self) -> bool {
        let child = self.child.as_mut().expect("it has not been ended");
        !matches!(child.try_wait(), Ok(None))
    }

    pub fn sample(&mut self) -> Usage {
        Usage::default()
    }

    pub fn has_filter(&self) -> bool {
        false
    }

    // Windows has no Ctrl-Z, so nothing asks for these.
    pub fn suspend(&mut self) {}

    pub fn resume(&mut self) {}

    /// Ends the program and, if it was still running, all that it started.
    pub fn end(&mut self) -> io::Result<Exit> {
        let has_exited = self.has_exited();
        let mut child = self.child.take().expect("it is ended once");
        if !has_exited {
            // These fail only when nothing is left to end.
            let id = child.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
            let _ = child.kill();
        }
        let used = child.wait4()?;
        Ok(Exit {
            status: used.status,
            cpu_time: used.rusage.utime + used.rusage.stime,
            memory: PeakMemory { bytes: used.rusage.maxrss, is_upper_bound: false },
        })
    }
}

/// The program's handle cannot write anyway, and a read-only file could not be deleted.
pub(in crate::process) fn make_read_only(_file: &File) {}

/// A program keeps the stack that it was linked with, and this is the usual one.
pub(crate) fn stack_bytes(_memory_bytes: u64) -> u64 {
    1 << 20
}
