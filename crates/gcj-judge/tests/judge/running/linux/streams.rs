//! Input, output and the rest of a program's surroundings.

use std::io::Read;

use gcj_runner::process::InputUse;
use rustix::pty::{self, OpenptFlags};

use super::*;

#[test]
fn standard_input_is_a_regular_read_only_file() {
    let script = "[ -f /dev/stdin ] && ! echo >&0 && cat >/dev/null && \"$0\" right </dev/stdin";
    assert_accepted(&[], script);
}

#[test]
fn reading_the_input_is_noticed() {
    assert_eq!(run_script("read line", &ROOMY).input, InputUse::Read);
    assert_ne!(run_script("cat /dev/stdin", &ROOMY).input, InputUse::Unread);

    // Where reads leave no trace, the judge must give the benefit of the doubt.
    let mut file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "text").unwrap();
    file.as_file().set_times(fs::FileTimes::new().set_accessed(std::time::UNIX_EPOCH)).unwrap();
    file.read_exact(&mut [0]).unwrap();
    let is_traceless =
        file.as_file().metadata().unwrap().accessed().unwrap() == std::time::UNIX_EPOCH;
    let expected = if is_traceless { InputUse::Unknown } else { InputUse::Unread };
    assert_eq!(run_script("true", &ROOMY).input, expected);
}

#[test]
fn both_ends_of_stderr_are_kept() {
    for last in [10, 2000, 50_000] {
        let all: String = (1..=last).map(|number| format!("{number}\n")).collect();
        let (head, rest) = all.as_bytes().split_at(all.len().min(8192));
        let (omitted, tail) = rest.split_at(rest.len().saturating_sub(2000));
        let stderr = run_script(&format!("seq {last} >&2"), &ROOMY).stderr;
        assert_eq!((&stderr.head[..], &stderr.tail[..]), (head, tail));
        assert_eq!(stderr.omitted_bytes, omitted.len() as u64);
    }
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_output_on_its_way_through_a_child_is_read() {
    assert_accepted(&[], "answers=$(\"$0\" right); echo \"$answers\" | (sleep 0.05; cat) & exit");
    for script in [
        "printf 'one two' | (sleep 0.5; cat) & exit",
        "printf 'one '; printf two | (sleep 0.5; cat) & exit",
    ] {
        assert_eq!(run_script(script, &ROOMY).stdout, b"one two", "{script}");
    }
}

#[test]
fn a_forgotten_child_is_not_waited_for() {
    let run = run_script("echo answer; (sleep 600; echo late) & exit", &ROOMY);
    assert_succeeded(&run);
    assert_eq!(run.stdout, b"answer\n");
}

#[test]
fn filling_the_scratch_folder_is_a_flood() {
    let folder = tempfile::tempdir().unwrap();
    for (script, is_flood) in
        [("truncate -s 100M table; sleep 0.2", false), ("truncate -s 1G log; sleep 600", true)]
    {
        let command = shell(script);
        let mut job = job(&command);
        job.folder = Some(folder.path());
        job.scratch_folder = Some(folder.path());
        let run = process::run(&job, &ROOMY).unwrap();
        assert_eq!(run.ending == Ending::OutputLimit, is_flood, "{script}");
    }
}

#[test]
#[ignore = "waits out several time limits"]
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
    slow()
        .env("TERM", "xterm")
        .stderr(pty::ioctl_tiocgptpeer(&screen, flags).unwrap())
        .output()
        .unwrap();
    let mut drawn = String::new();
    // A terminal that has been closed ends with an error.
    let _ = fs::File::from(screen).read_to_string(&mut drawn);
    assert!(drawn.contains("s: file 1 of "), "{drawn:?}");
}
