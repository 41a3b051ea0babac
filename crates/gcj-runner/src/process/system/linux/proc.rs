//! Reads one process from `/proc`. A process can vanish at any moment, so a failed read is no
//! error.

use std::fs;
use std::time::Duration;

use procfs::Current;
use procfs::process::{FDTarget, Process as Entry};
use rustix::io::Errno;
use rustix::process::{self, Pid, PidfdFlags, Signal};

/// One process, as `/proc/ID/stat` showed it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Process {
    pub id: i32,
    /// Ids are reused, but an id and a start time name one process for good.
    pub start_ticks: u64,
    pub parent: i32,
    pub group: i32,
    /// The CPU time includes that of the children that the process has waited for.
    pub cpu_time: Duration,
    pub virtual_bytes: u64,
    pub resident_bytes: u64,
    /// The state is that of its first thread: `R` for running or runnable, `S` for sleeping, and so
    /// on.
    pub state: char,
    pub threads: i64,
}

impl Process {
    pub fn read(id: i32) -> Option<Self> {
        let stat = Entry::new(id).ok()?.stat().ok()?;
        let cpu_ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        Some(Self {
            id,
            state: stat.state,
            parent: stat.ppid,
            group: stat.pgrp,
            cpu_time: Duration::from_millis(cpu_ticks * 1000 / procfs::ticks_per_second()),
            threads: stat.num_threads,
            start_ticks: stat.starttime,
            virtual_bytes: stat.vsize,
            resident_bytes: stat.rss * procfs::page_size(),
        })
    }

    /// Reads the same process again. Returns `None` if it is gone.
    pub fn reread(&self) -> Option<Self> {
        Self::read(self.id).filter(|now| now.start_ticks == self.start_ticks)
    }

    /// Whether one of its threads is running, or waiting for a CPU.
    pub fn wants_cpu(&self) -> bool {
        if self.state == 'R' || self.threads <= 1 {
            return self.state == 'R';
        }
        let Ok(threads) = self.entry().and_then(|entry| entry.tasks()) else { return false };
        threads.flatten().any(|thread| thread.stat().is_ok_and(|stat| stat.state == 'R'))
    }

    pub fn reads_a_pipe(&self) -> bool {
        let stdin = self.entry().and_then(|entry| entry.fd_from_fd(0));
        stdin.is_ok_and(|stdin| matches!(stdin.target, FDTarget::Pipe(_)))
    }

    /// Its resident memory, with each shared page divided among those who share it.
    pub fn proportional_bytes(&self) -> Option<u64> {
        let rollup = self.entry().ok()?.smaps_rollup().ok()?.memory_map_rollup;
        rollup.iter().next()?.extension.map.get("Pss").copied()
    }

    pub fn entry(&self) -> procfs::ProcResult<Entry> {
        Entry::new(self.id)
    }

    /// Signals this process, and never a later one with the same id.
    pub fn signal(&self, signal: Signal) {
        let Some(id) = Pid::from_raw(self.id) else { return };
        // A handle stays with its process, so checking after opening it leaves no gap.
        let handle = process::pidfd_open(id, PidfdFlags::empty());
        if self.reread().is_none() {
            return;
        }
        let _ = match handle {
            Ok(handle) => process::pidfd_send_signal(handle, signal),
            Err(Errno::SRCH) => return,
            // Linux before 5.3 has no such handles.
            Err(_) => process::kill_process(id, signal),
        };
    }
}

/// Lists the ids of all processes. `procfs::process::all_processes` would open each one, which is
/// too slow for a hundred calls a second.
pub(super) fn all_ids() -> Vec<i32> {
    let Ok(entries) = fs::read_dir("/proc") else { return Vec::new() };
    entries.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// The id that was given out last.
pub(super) fn newest_id() -> Option<i32> {
    Some(procfs::LoadAverage::current().ok()?.latest_pid as i32)
}
