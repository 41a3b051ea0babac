//! Programs with bad manners.

use crate::{flawed, judge, report, said};

/// One file of megabytes, which is far more than a pipe holds.
const ONE_FILE: [&str; 4] = ["--set", "2", "--budget", "0"];

fn verdict(options: &[&str], name: &str) -> String {
    report("lawnmower", &[&ONE_FILE, options].concat(), &[name])["verdict"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn each_gets_its_verdict() {
    for (name, options, expected) in [
        ("chatters", &[][..], "accepted"),
        ("windows", &[], "accepted"),
        ("windows", &["--exact"], "bad format"),
        ("from-zero", &[], "bad format"),
        ("never-reads", &[], "bad format"),
        ("exits-3", &[], "crash"),
        ("sleeps", &["--time-limit", "0.2"], "time limit"),
        ("floods", &[], "output limit"),
        ("hoards", &["--memory-limit", "200"], "memory limit"),
        ("hoards", &[], "accepted"),
    ] {
        assert_eq!(verdict(options, name), expected, "{name} {options:?}");
    }
}

#[test]
fn output_is_escaped_and_stderr_is_shown_on_a_crash() {
    let (_, text) = said(&mut judge(&["test", "lawnmower", "--", flawed(), "garbage"]));
    assert!(text.contains(r"\xff\u{1b}[2J") && !text.contains('\x1b'), "{text}");
    let (_, text) = said(
        judge(&["test", "lawnmower", "--set", "2", "--", flawed(), "heights-below-100"])
            .env("RUST_BACKTRACE", "0"),
    );
    assert!(text.contains("the table of heights is one too short"), "{text}");
}

#[test]
fn what_cannot_be_judged_is_exit_2() {
    for arguments in [
        &["test", "tomek", "--", "no such program; true"][..],
        &["test", "tomek"],
        &["test", "tomek", "--set", "3", "--", flawed(), "tomek"],
        &["test", "tomek", "--time-limit", "nan", "--", flawed(), "tomek"],
        &["test", "tomek", "--data", "no such folder", "--", flawed(), "tomek"],
        &["check", "tomek", "no such file", "nor this"],
        &["gen", "tomek", "--family", "walk"],
        &["gen", "tomek", "--cases", "1001"],
        &["driver", "tomek", "cpp"],
    ] {
        assert_eq!(said(&mut judge(arguments)).0, 2, "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::Read;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{fs, thread};

    use rustix::pty::{self, OpenptFlags};

    use super::*;

    fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
        (0..3000)
            .find_map(|_| {
                look().or_else(|| {
                    thread::sleep(Duration::from_millis(10));
                    None
                })
            })
            .expect("it never happened")
    }

    fn child_id(file: &Path) -> u32 {
        eventually(|| fs::read_to_string(file).ok()?.parse().ok())
    }

    fn assert_ends(id: u32) {
        eventually(|| {
            fs::read_to_string(format!("/proc/{id}/stat"))
                .map_or(true, |stat| stat.contains(") Z "))
                .then_some(())
        });
    }

    #[test]
    fn the_stack_is_as_large_as_the_memory_limit() {
        assert_eq!(verdict(&[], "recurses"), "accepted");
    }

    #[test]
    fn progress_shows_on_a_terminal_and_nowhere_else() {
        let slow = || {
            let mut command = judge(&["test", "tomek", "--set", "1", "--budget", "0"]);
            command.args(["--time-limit", "3", "--", flawed(), "sleeps"]);
            command
        };
        assert_eq!(slow().output().unwrap().stderr, b"");

        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = pty::openpt(flags).unwrap();
        pty::unlockpt(&screen).unwrap();
        slow().stderr(pty::ioctl_tiocgptpeer(&screen, flags).unwrap()).output().unwrap();
        let mut drawn = String::new();
        // A terminal that has been closed ends with an error.
        let _ = fs::File::from(screen).read_to_string(&mut drawn);
        assert!(drawn.contains(" s: file 1 of "), "{drawn:?}");
    }

    #[test]
    fn an_exit_or_a_time_out_ends_the_children_too() {
        for (name, limit, expected) in
            [("leaves-a-child", "30", "accepted"), ("waits-for-a-child", "2", "time limit")]
        {
            let file = tempfile::NamedTempFile::new().unwrap();
            let options = [&ONE_FILE[..], &["--time-limit", limit]].concat();
            assert_eq!(
                report("lawnmower", &options, &[name, file.path().to_str().unwrap()])["verdict"],
                expected
            );
            assert_ends(child_id(file.path()));
        }
    }

    #[test]
    fn so_does_ctrl_c() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut command = judge(&["test", "lawnmower", "--", flawed(), "waits-for-a-child"]);
        let mut running = command.arg(file.path()).stderr(Stdio::null()).spawn().unwrap();
        let grandchild = child_id(file.path());
        let interrupt = ["-c", "kill -INT $0", &running.id().to_string()];
        assert!(Command::new("sh").args(interrupt).status().unwrap().success());
        assert_eq!(running.wait().unwrap().code(), Some(2));
        assert_ends(grandchild);
    }
}
