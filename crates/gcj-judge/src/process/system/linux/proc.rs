//! Reads `/proc`. A process can vanish at any moment, so a failed read is no error.

use std::fs;
use std::time::Duration;

use rustix::io::Errno;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, PidfdFlags, Signal};

/// One process, as `/proc/ID/stat` showed it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Process {
    pub id: i32,
    /// Ids are reused, but an id and a start time name one process for good.
    pub start_ticks: u64,
    pub parent: i32,
    pub group: i32,
    /// Includes the children that it has waited for.
    pub cpu_time: Duration,
    pub virtual_bytes: u64,
    pub resident_bytes: u64,
    /// That of its first thread: `R` for running or runnable, `S` for sleeping, and so on.
    pub state: char,
    threads: u64,
}

impl Process {
    pub fn read(id: i32) -> Option<Self> {
        Self::parse(id, &fs::read(format!("/proc/{id}/stat")).ok()?)
    }

    fn parse(id: i32, stat: &[u8]) -> Option<Self> {
        // The second field is the program's name, which may itself hold spaces and brackets.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_whitespace().collect();
        // Numbered as in `man proc_pid_stat`, where the state is field 3.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let cpu_ticks = field(14)? + field(15)? + field(16)? + field(17)?;
        Some(Self {
            id,
            state: fields.first()?.chars().next()?,
            parent: field(4)? as i32,
            group: field(5)? as i32,
            cpu_time: Duration::from_millis(cpu_ticks * 1000 / clock_ticks_per_second()),
            threads: field(20)?,
            start_ticks: field(22)?,
            virtual_bytes: field(23)?,
            resident_bytes: field(24)? * page_size() as u64,
        })
    }

    /// The same process now, unless it is gone.
    pub fn reread(&self) -> Option<Self> {
        Self::read(self.id).filter(|now| now.start_ticks == self.start_ticks)
    }

    /// Whether one of its threads is running, or waiting for a CPU.
    pub fn wants_cpu(&self) -> bool {
        if self.state == 'R' || self.threads <= 1 {
            return self.state == 'R';
        }
        let folder = format!("/proc/{}/task", self.id);
        ids_in(&folder).into_iter().any(|id| {
            let stat = fs::read(format!("{folder}/{id}/stat")).unwrap_or_default();
            Self::parse(id, &stat).is_some_and(|thread| thread.state == 'R')
        })
    }

    pub fn reads_a_pipe(&self) -> bool {
        fs::read_link(format!("/proc/{}/fd/0", self.id))
            .is_ok_and(|target| target.to_string_lossy().starts_with("pipe:"))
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

/// The entries of a folder whose names are numbers.
pub(super) fn ids_in(folder: &str) -> Vec<i32> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// The id that was given out last.
pub(super) fn newest_id() -> Option<i32> {
    fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok()?.trim().parse().ok()
}

/// The word after `label` in a file of lines such as `VmHWM:  1744 kB`.
pub(super) fn value(path: &str, label: &str) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next().map(String::from)
}

/// The same for a size, which the file gives in KiB.
pub(super) fn bytes(path: &str, label: &str) -> Option<u64> {
    Some(value(path, label)?.parse::<u64>().ok()? << 10)
}
