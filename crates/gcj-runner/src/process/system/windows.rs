//! Runs a program on Windows, in a job object. Windows adds whatever the program starts to the job,
//! so a launcher such as `py` or a `.bat` file is measured and ended together with the real
//! program.

use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;
use win32job::{ExtendedLimitInfo, Job};

use crate::process::job::Access;
use crate::process::outcome::{PeakMemory, Reaped, Usage};

/// Each thread reserves a whole stack, and a 32-bit program has only 2 GiB of addresses.
const MAX_STACK_BYTES: u64 = 1 << 30;

pub(in crate::process) struct Running {
    child: Option<Child>,
    /// Dropping it ends all its processes, and so does the judge's own death.
    job: Option<Job>,
    system: System,
    peak_memory: u64,
}

impl Running {
    /// The stack cannot be set here: it is fixed when a program is linked. There is no sandbox.
    pub fn start(command: &mut Command, _: Option<u64>, _: Option<&Access>) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let system = System::new().map_err(io::Error::other)?;
        let mut child = command.spawn()?;
        // A program that has already finished cannot join, and need not.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok(Self { child: Some(child), job: Some(job), system, peak_memory: 0 })
    }

    pub fn has_exited(&mut self) -> bool {
        let child = self.child.as_mut().expect("it has not been ended");
        !matches!(child.try_wait(), Ok(None))
    }

    pub fn sample(&mut self) -> Usage {
        let job = self.job.as_ref().expect("it has not been ended");
        let ids = job.query_process_id_list().unwrap_or_default();
        let ids: Vec<Pid> = ids.into_iter().map(Pid::from).collect();
        let only_memory = ProcessRefreshKind::nothing().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, only_memory);
        let mut bytes = 0;
        for &id in &ids {
            if let Some(process) = self.system.process(id) {
                bytes += process.memory();
            }
        }
        self.peak_memory = self.peak_memory.max(bytes);
        // Waiting for a core cannot be told from sleeping here, so both are charged.
        Usage {
            cpu_time: cpu_time(job),
            peak_memory: self.peak_memory,
            wants_cpu: false,
            processes: ids.len(),
            is_crowd: false,
        }
    }

    pub fn has_filter(&self) -> bool {
        false
    }

    // Windows has no Ctrl-Z, so nothing asks for these.
    pub fn suspend(&mut self) {}

    pub fn resume(&mut self) {}

    /// Ends the program and all that it started.
    pub fn end(&mut self) -> io::Result<Reaped> {
        let job = self.job.take().expect("it is ended once");
        let job_cpu_time = cpu_time(&job);
        drop(job);
        let used = self.child.take().expect("it is ended once").wait4()?;
        Ok(Reaped {
            status: used.status,
            was_crowd: false,
            cpu_time: job_cpu_time.max(used.rusage.utime + used.rusage.stime),
            memory: PeakMemory { bytes: used.rusage.maxrss, is_upper_bound: false },
        })
    }
}

fn cpu_time(job: &Job) -> Duration {
    match job.query_basic_and_io_accounting_info() {
        Ok(used) => used.total_user_time + used.total_kernel_time,
        Err(_) => Duration::ZERO,
    }
}

/// The program's handle cannot write anyway, and a read-only file could not be deleted.
pub(in crate::process) fn make_read_only(_file: &File) {}

/// Windows goes by the ending `.exe`.
pub(crate) fn make_executable(_path: &Path) {}

/// The stack to link a program with, under a memory limit.
pub(crate) fn stack_bytes(memory_bytes: u64) -> u64 {
    memory_bytes.min(MAX_STACK_BYTES)
}

/// The judge does not ask Windows how full a disk is.
pub(in crate::process) fn free_bytes(_folder: &Path) -> Option<u64> {
    None
}
