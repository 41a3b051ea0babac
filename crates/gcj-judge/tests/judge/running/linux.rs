//! What the judge promises on Linux. A test that is slow on every run calls `process::run`, so
//! that its program runs only once.

mod children;
mod memory;
mod signals;
mod streams;
mod time;

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use gcj_runner::process::{self, Ending, Job, Limits, Run};

use crate::{flawed, judge, said};

const MIB: u64 = 1 << 20;
const ROOMY: Limits =
    Limits { time: Duration::from_secs(30), memory: Some(1024 * MIB), output_bytes: 1 << 20 };
const ONE_LAWN: &[u8] = b"1\n1 1\n1\n";

fn job(command: &[OsString]) -> Job<'_> {
    Job::new(command, ONE_LAWN)
}

/// In the script, `$0` is the `flawed` program.
fn shell(script: &str) -> [OsString; 4] {
    ["sh", "-c", script, flawed()].map(OsString::from)
}

fn run_script(script: &str, limits: &Limits) -> Run {
    process::run(&job(&shell(script)), limits).unwrap()
}

/// Checks that `gcj-judge test` accepts a script as a solution to Lawnmower.
#[track_caller]
fn assert_accepted(options: &[&str], script: &str) {
    let mut command = judge(&["test", "lawnmower", "--set", "1", "--budget", "0"]);
    let (code, text) = said(command.args(options).arg("--").args(shell(script)));
    assert_eq!(code, 0, "{script}\n{text}");
}

#[track_caller]
fn assert_succeeded(run: &Run) {
    assert!(matches!(run.ending, Ending::Exited(status) if status.success()), "{run:?}");
}

#[track_caller]
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

fn id_in(file: &Path) -> u32 {
    eventually(|| fs::read_to_string(file).ok()?.trim().parse().ok())
}

/// `T` for stopped, `Z` for dead but not reaped, `None` for gone.
fn state_of(id: u32) -> Option<char> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    stat.rsplit_once(") ")?.1.chars().next()
}

#[track_caller]
fn assert_ends(id: u32) {
    eventually(|| matches!(state_of(id), None | Some('Z')).then_some(()));
}
