//! The command line that all five solvers share, tried on this one.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const SAMPLE: &str = include_str!("../samples/examples.in");
const ANSWERS: &str = include_str!("../samples/examples.ans");

/// A folder with a good input, a bad one and an old output.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("good", SAMPLE), ("bad", &SAMPLE.replace("X.O.", "X.0.")), ("old", "old")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn command(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tomek"));
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit code, stdout and stderr.
fn run(folder: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn text_of(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn bad_input_is_exit_1_after_the_earlier_answers() {
    let (code, stdout, stderr) = run(&folder(), &["bad"]);
    assert_eq!((code, &*stdout), (1, "Case #1: X won\n"));
    assert!(stderr.starts_with("bad:8:3: error: case 2:"), "{stderr}");
    assert!(run(&folder(), &["-"]).2.starts_with("<stdin>:1:1: error:"));
}

#[test]
fn usage_is_exit_2() {
    for arguments in
        [&["--threads", "0"][..], &["--method", "guess"], &["--list"], &["good", "bad"]]
    {
        assert_eq!(run(&folder(), arguments).0, 2, "{arguments:?}");
    }
}

#[test]
fn a_missing_file_or_a_folder_is_one_line() {
    for arguments in
        [&["missing\x1b"][..], &["."], &["good", "-o", "."], &["good", "-o", "missing/out"]]
    {
        let (code, _, stderr) = run(&folder(), arguments);
        assert!(code == 1 && stderr.lines().count() == 1 && !stderr.contains('\x1b'), "{stderr}");
    }
}

#[test]
fn the_output_may_be_new_old_or_the_input() {
    for name in ["new", "old", "good"] {
        let folder = folder();
        assert_eq!(run(&folder, &["good", "-o", name]), (0, String::new(), String::new()));
        assert_eq!(text_of(&folder, name), ANSWERS);
    }
}

#[test]
fn an_error_or_a_kill_leaves_the_old_output_and_no_litter() {
    let folder = folder();
    assert_eq!(run(&folder, &["bad", "-o", "old"]).0, 1);
    assert_eq!(run(&folder, &["bad", "-o", "new"]).0, 1);

    let mut child = command(&folder, &["-o", "old"]).spawn().unwrap();
    // Far more than a pipe holds, so answers have been written by the time this returns.
    let boards = format!("999999999\n{}", "....\n".repeat(1_000_000));
    child.stdin.as_mut().unwrap().write_all(boards.as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(text_of(&folder, "old"), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = folder();
    fs::write(folder.path().join("long"), format!("200000\n{}", "....\n".repeat(800_000))).unwrap();
    let mut child = command(&folder, &["long"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn links_are_written_through_and_permissions_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder();
    let path = |name| folder.path().join(name);
    fs::set_permissions(path("old"), fs::Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("link", "old"), ("dangling", "new"), ("to-input", "good")] {
        symlink(target, path(link)).unwrap();
        assert_eq!(run(&folder, &["good", "-o", link]).0, 0);
        assert!(path(link).is_symlink());
        assert_eq!(text_of(&folder, target), ANSWERS);
    }
    assert_eq!(fs::metadata(path("old")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn devices_are_written_through_and_a_full_one_is_one_line() {
    let folder = folder();
    assert_eq!(run(&folder, &["good", "-o", "/dev/stdout"]).1, ANSWERS);

    let log = fs::File::options().append(true).open(folder.path().join("old")).unwrap();
    assert!(
        command(&folder, &["good", "-o", "/dev/stdout"]).stdout(log).status().unwrap().success()
    );
    assert_eq!(text_of(&folder, "old"), format!("old{ANSWERS}"));

    let (code, _, stderr) = run(&folder, &["good", "-o", "/dev/full"]);
    assert!(
        code == 1 && stderr.lines().count() == 1 && stderr.contains("No space left"),
        "{stderr}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_run_shows_progress_on_a_terminal_and_erases_it() {
    use std::io::{BufRead, BufReader};
    use std::{sync::mpsc, thread, time::Duration};

    use rustix::pty::{self, OpenptFlags as Flags};

    let flags = Flags::RDWR | Flags::NOCTTY | Flags::CLOEXEC;
    let screen = pty::openpt(flags).unwrap();
    pty::unlockpt(&screen).unwrap();
    let terminal = pty::ioctl_tiocgptpeer(&screen, flags).unwrap();
    let folder = folder();
    let mut child = command(&folder, &[]).stderr(terminal).spawn().unwrap();
    let (sender, drawn) = mpsc::channel();
    thread::spawn(move || {
        let lines = BufReader::new(fs::File::from(screen)).split(b'\r').map_while(Result::ok);
        lines.filter(|line| !line.is_empty()).try_for_each(|line| sender.send(line))
    });

    // The input is held back until the first line has been drawn.
    let first = drawn.recv_timeout(Duration::from_secs(60)).expect("nothing was drawn");
    assert!(first.ends_with(b"waiting for input"), "{}", first.escape_ascii());
    child.stdin.take().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, ANSWERS.as_bytes());
    assert!(drawn.iter().last().unwrap().trim_ascii().is_empty());
}
