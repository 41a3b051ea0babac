//! The command line that all solvers share, tried on the toy one in `examples/double.rs`.

#[cfg(target_os = "linux")]
mod terminal;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use tempfile::TempDir;

const SAMPLE: &str = "2\n4\n21\n";
const ANSWERS: &str = "Case #1: 8\nCase #2: 42\n";

/// A folder with a good input, a bad one, a long one and an old output.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let long = format!("100000\n{}", "1\n".repeat(100_000));
    for (name, text) in [("good", SAMPLE), ("bad", "2\n4\nx\n"), ("long", &long), ("old", "old")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Cargo tells a test where programs are, but not examples.
fn solver() -> &'static Path {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    PATH.get_or_init(|| {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--workspace", "--example", "double"]);
        if !cfg!(debug_assertions) {
            build.arg("--release");
        }
        assert!(build.status().unwrap().success());
        let deps_folder = env::current_exe().unwrap().parent().unwrap().to_owned();
        deps_folder.with_file_name("examples").join(format!("double{EXE_SUFFIX}"))
    })
}

fn command(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(solver());
    command.current_dir(folder).args(arguments).env("TERM", "xterm");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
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
    assert_eq!((code, &*stdout), (1, "Case #1: 8\n"));
    assert!(stderr.starts_with("bad:3:1: error: case 2:"), "{stderr}");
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
    let cases = format!("999999999\n{}", "1\n".repeat(1_000_000));
    child.stdin.as_mut().unwrap().write_all(cases.as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(text_of(&folder, "old"), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = folder();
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
fn a_file_that_the_shell_has_open_keeps_what_comes_before_and_after() {
    let folder = folder();
    for (name, descriptor) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/1", 1)] {
        let script = format!(
            "{{ echo a >&{descriptor}; \"$0\" good -o {name}; echo b >&{descriptor}; }} {descriptor}>old"
        );
        let mut shell = Command::new("sh");
        assert!(
            shell
                .args(["-c", &script])
                .arg(solver())
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(text_of(&folder, "old"), format!("a\n{ANSWERS}b\n"), "{name}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "must run as root, to own files as another user"]
fn the_owner_is_kept_and_a_read_only_folder_is_named() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    let folder = folder();
    let old = folder.path().join("old");
    chown(&old, Some(NOBODY), Some(NOBODY)).unwrap();
    assert_eq!(run(&folder, &["good", "-o", "old"]).0, 0);
    assert_eq!(fs::metadata(&old).unwrap().uid(), NOBODY);

    // That user may write the file, but not the folder.
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    let copy = folder.path().join("solver");
    fs::copy(solver(), &copy).unwrap();
    let mut command = Command::new(copy);
    let output =
        command.args(["good", "-o", "old"]).current_dir(&folder).uid(NOBODY).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.contains("in the folder .: permission denied"), "{stderr}");
}
