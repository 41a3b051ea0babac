//! Finds the path at which the guard refused a write, by watching a program's system calls.
//!
//! A C program that cannot open its output says nothing, and just prints no answers. So after such a
//! failure the judge runs `gcj-judge --trace-writes COMMAND` under the same guard, and that prints
//! the first path for which Linux answered "permission denied". Linux's `ptrace` stops the program
//! at each system call. That is slow, so no judged run is traced.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use nix::libc::{EACCES, PATH_MAX};
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::Signal;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

/// This path leads to the running judge, even if its file has been replaced since.
const JUDGE: &str = "/proc/self/exe";
const TRACER_FLAG: &str = "--trace-writes";
const TRACED_FLAG: &str = "--be-traced";

/// The words to put before a command, to get the path of its first refused write as its output.
pub(crate) fn tracer_command() -> Vec<OsString> {
    vec![JUDGE.into(), TRACER_FLAG.into()]
}

/// Does the tracer's work, and returns `Some`, if the judge was started with one of its flags.
pub(crate) fn run_if_tracer(words: &[OsString]) -> Option<io::Result<()>> {
    match words {
        [_, flag, command @ ..] if flag == TRACER_FLAG => Some(print_refused_path(command)),
        // Only a process itself can ask to be traced from its very start.
        [_, flag, program, arguments @ ..] if flag == TRACED_FLAG => {
            Some(match ptrace::traceme() {
                Ok(()) => Err(Command::new(program).args(arguments).exec()),
                Err(error) => Err(error.into()),
            })
        }
        _ => None,
    }
}

fn print_refused_path(command: &[OsString]) -> io::Result<()> {
    let mut traced = Command::new(JUDGE);
    traced.arg(TRACED_FLAG).args(command).stdout(Stdio::null()).stderr(Stdio::null());
    let program = Pid::from_raw(traced.spawn()?.id() as i32);
    waitpid(program, None)?;
    let children =
        Options::PTRACE_O_TRACEFORK | Options::PTRACE_O_TRACEVFORK | Options::PTRACE_O_TRACECLONE;
    ptrace::setoptions(
        program,
        children | Options::PTRACE_O_TRACEEXEC | Options::PTRACE_O_TRACESYSGOOD,
    )?;
    ptrace::syscall(program, None)?;
    // Waiting fails once every thread has ended.
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::__WALL)) {
        let (thread, signal) = match status {
            WaitStatus::PtraceSyscall(thread) => match refused_path(thread) {
                Some(path) => return io::stdout().write_all(path.as_os_str().as_bytes()),
                None => (thread, None),
            },
            // Tracing itself causes these two stops. Any other signal is passed on.
            WaitStatus::PtraceEvent(thread, ..) | WaitStatus::Stopped(thread, Signal::SIGSTOP) => {
                (thread, None)
            }
            WaitStatus::Stopped(thread, signal) => (thread, Some(signal)),
            _ => continue,
        };
        let _ = ptrace::syscall(thread, signal);
    }
    Ok(())
}

/// The path of the system call that `thread` has just made, if that was a refused write.
fn refused_path(thread: Pid) -> Option<PathBuf> {
    if return_value(thread)? != -i64::from(EACCES) {
        return None;
    }
    // This file holds the call's number and then its arguments: "257 0xffffff9c 0x55d0c0de ...".
    let call = fs::read_to_string(format!("/proc/{thread}/syscall")).ok()?;
    let memory = File::open(format!("/proc/{thread}/mem")).ok()?;
    // `openat(folder, path)` has the path second. In `open(path, flags)`, the second is no address.
    for position in [2, 1] {
        let argument = call.split(' ').nth(position)?;
        let address = u64::from_str_radix(argument.trim_start_matches("0x"), 16).ok()?;
        let mut bytes = vec![0; PATH_MAX as usize];
        if memory.read_at(&mut bytes, address).is_ok() {
            let path = PathBuf::from(OsStr::from_bytes(bytes.split(|&byte| byte == 0).next()?));
            // Java adjusts settings of its own in `/proc`, and goes on if it cannot.
            let is_setting = path.starts_with("/proc");
            let is_unreadable =
                path.metadata().is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
            return (!is_setting && !is_unreadable).then_some(path);
        }
    }
    None
}

/// Each processor keeps it in another register. On other processors the tracer finds nothing.
fn return_value(_thread: Pid) -> Option<i64> {
    cfg_select! {
        target_arch = "x86_64" => Some(ptrace::getregs(_thread).ok()?.rax as i64),
        target_arch = "aarch64" => Some(ptrace::getregs(_thread).ok()?.regs[0] as i64),
        _ => None,
    }
}
