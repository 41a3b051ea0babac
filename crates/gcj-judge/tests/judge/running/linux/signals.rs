//! Signals sent to the judge.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::*;

/// On its first run only, writes its id and waits until the test lets it go on.
const WAITS_ONCE: &str = r#"
    if [ ! -e "$1/go" ]; then
        echo $$ >"$1/id"
        until [ -e "$1/go" ]; do sleep 0.01; done
    fi
    exec "$0" right"#;

/// A judge whose program is waiting.
struct Waiting {
    judge: Child,
    program_id: u32,
    folder: TempDir,
}

impl Waiting {
    /// `env_option` sets which signals the judge starts out ignoring.
    fn start(env_option: &str, time_limit: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("env");
        command.args([env_option, env!("CARGO_BIN_EXE_gcj-judge"), "test", "lawnmower"]);
        command.args(["--set", "1", "--budget", "0", "--time-limit", time_limit, "--"]);
        command.args(shell(WAITS_ONCE)).arg(folder.path());
        command.process_group(0).stdout(Stdio::null()).stderr(Stdio::null());
        let judge = command.spawn().unwrap();
        Self { judge, program_id: id_in(&folder.path().join("id")), folder }
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.judge), signal).unwrap();
    }

    /// Returns once the judge has stopped, and after Ctrl-Z its program too.
    fn stop(&self, signal: Signal) {
        self.send(signal);
        eventually(|| (state_of(self.judge.id()) == Some('T')).then_some(()));
        if signal == Signal::TSTP {
            // A shell that is stopped while it starts a child shows as `D`, waiting for that child.
            eventually(|| matches!(state_of(self.program_id), Some('T' | 'D')).then_some(()));
        }
    }

    fn let_go(&self) {
        fs::write(self.folder.path().join("go"), "").unwrap();
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.judge.wait().unwrap().code()
    }
}

#[test]
fn an_interruption_leaves_nothing_running() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT, Signal::HUP] {
        let mut waiting = Waiting::start("--default-signal", "30");
        waiting.send(signal);
        assert_eq!(waiting.exit_code(), Some(2), "{signal:?}");
        assert_ends(waiting.program_id);
    }
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let mut waiting = Waiting::start("--ignore-signal=HUP", "30");
    waiting.send(Signal::HUP);
    waiting.let_go();
    assert_eq!(waiting.exit_code(), Some(0));
}

/// Stops the judge for longer than the time limit.
fn assert_a_pause_is_not_charged(signal: Signal) {
    let mut waiting = Waiting::start("--default-signal", "1");
    waiting.stop(signal);
    thread::sleep(Duration::from_millis(1200));
    waiting.let_go();
    waiting.send(Signal::CONT);
    assert_eq!(waiting.exit_code(), Some(0));
}

#[test]
fn ctrl_z_stops_the_program_too() {
    let mut waiting = Waiting::start("--default-signal", "3600");
    waiting.stop(Signal::TSTP);
    waiting.let_go();
    waiting.send(Signal::CONT);
    assert_eq!(waiting.exit_code(), Some(0));
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_ctrl_z_is_not_charged() {
    assert_a_pause_is_not_charged(Signal::TSTP);
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_stopping_the_judge_alone_is_not_charged() {
    assert_a_pause_is_not_charged(Signal::STOP);
}
