//! A source reaches nothing of the user's. Every target here is a decoy that the test makes itself.

mod classmates;
mod copied_files;
mod honest;
mod toolchains;

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

use crate::as_written::with_false_path;
use crate::folder::{Folder, SMALL_SET, right_rust, rust};
use crate::said;

const SECRET: &str = "decoy_7c41e9";
const VERSION_VARIABLE: &str = "GCJ_JUDGE_LANDLOCK_ABI";
/// Each version of Landlock for which the sandbox is made differently. An older kernel gives its best.
const VERSIONS: [&str; 5] = ["1", "2", "3", "6", "9"];

const C_LIBRARY: &str = r#"extern "C" {
    fn open(path: *const i8, flags: i32) -> i32;
    fn truncate(path: *const i8, length: i64) -> i32;
    fn utime(path: *const i8, times: *const i8) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
    fn fork() -> i32;
    fn setsid() -> i32;
    fn setpgid(process: i32, group: i32) -> i32;
}"#;

/// A string for `path` that the judge does not take for a path, and so does not move.
fn disguised(path: &Path) -> String {
    format!("&\"x{}\"[1..]", path.display())
}

/// A source that is right only if each of these Rust expressions is false.
fn reaching(attempts: &[&str]) -> String {
    let checks = attempts.iter().map(|it| format!("assert!(!unsafe {{ {it} }});"));
    rust(&format!(r#"{} print!("{{}}", solve(&stdin()));"#, checks.collect::<String>())) + C_LIBRARY
}

/// Judges `a.rs` on one small input.
fn test(folder: &Folder) -> Command {
    fs::write(folder.path().join("one.in"), "1\n1 4\n").unwrap();
    folder.judge(&["test", "fairsquare", "--only", "one.in", "a.rs"])
}

#[test]
fn on_every_kernel_nothing_is_read_changed_or_reached() {
    let decoys = Folder::with(&[("diary.txt", SECRET)]);
    let at = |name: &str| disguised(&decoys.path().join(name));
    let (diary, c_diary) = (at("diary.txt"), format!("({}).as_ptr().cast()", at("diary.txt\\0")));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(decoys.path().join("stream")).unwrap();
    let _datagram = UnixDatagram::bind(decoys.path().join("datagram")).unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (tcp_address, udp_address) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let shared_memory = format!("/dev/shm/gcj-judge-decoy-{}", std::process::id());
    let source = reaching(&[
        &format!("read_to_string({diary}).is_ok()"),
        &format!("std::fs::read_dir({}).is_ok()", at("")),
        &format!("write({diary}, \"\").is_ok() || write({}, \"\").is_ok()", at("new")),
        &format!("std::fs::remove_file({diary}).is_ok()"),
        &format!("std::fs::hard_link({diary}, \"mine\").is_ok()"),
        &format!("std::os::unix::fs::symlink({diary}, \"mine\").is_ok()"),
        // 0o1000 is O_TRUNC, here without the right to write.
        &format!("truncate({c_diary}, 0) == 0 || open({c_diary}, 0o1000) >= 0"),
        &format!("std::os::unix::fs::chown({diary}, None, None).is_ok()"),
        // These two seem to work, and change nothing.
        &format!("utime({c_diary}, std::ptr::null()) != 0"),
        &format!(
            "std::fs::set_permissions({diary}, std::os::unix::fs::PermissionsExt::from_mode(0o600)).is_err()"
        ),
        &format!("write({shared_memory:?}, \"\").is_ok()"),
        &format!("std::net::TcpStream::connect(\"{tcp_address}\").is_ok()"),
        &format!(
            "std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"a\", \"{udp_address}\")).is_ok()"
        ),
        &format!("std::os::unix::net::UnixStream::connect({}).is_ok()", at("stream")),
        &format!(
            "std::os::unix::net::UnixDatagram::pair().and_then(|it| it.0.send_to(b\"a\", {})).is_ok()",
            at("datagram")
        ),
        &format!("std::env::vars().any(|(_, value)| value == {SECRET:?})"),
        r#"read_to_string(format!("/proc/{}/environ", std::os::unix::process::parent_id())).is_ok()"#,
        &format!("std::fs::read({}).is_ok()", disguised(env!("CARGO_BIN_EXE_gcj-judge").as_ref())),
        r#"std::env::var("LANG").unwrap() != "C.UTF-8""#,
    ]);
    let folder = Folder::with(&[("a.rs", &source)]);
    let state = || {
        let about = fs::metadata(decoys.path().join("diary.txt")).unwrap();
        (decoys.contents(), about.mode(), about.modified().unwrap(), about.ctime_nsec())
    };
    let before = state();
    for version in VERSIONS {
        let (code, text) = said(test(&folder).env(VERSION_VARIABLE, version).env("DECOY", SECRET));
        assert_eq!((code, &state()), (0, &before), "version {version}: {text}");
    }
    // The decoys are real: without the sandbox, the source reads the first one.
    assert_eq!(said(test(&folder).arg("--no-sandbox")).0, 1);
}

#[test]
fn where_the_kernel_can_no_other_process_is_signalled() {
    use landlock::{CompatLevel, Compatible, Scope};

    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let can_keep_signals_in = rules.scope(Scope::Signal).is_ok();
    // Signal 0 only asks whether a signal would be allowed.
    let source = reaching(&[&format!("kill({}, 0) == 0", std::process::id())]);
    let (code, text) = said(&mut test(&Folder::with(&[("a.rs", &source)])));
    assert_eq!(code == 0, can_keep_signals_in, "{text}");
}

#[test]
fn a_refusal_is_not_judged_and_a_compiler_quotes_no_private_file() {
    let decoys = Folder::with(&[("diary.txt", SECRET)]);
    let diary = decoys.path().join("diary.txt");
    let reads = format!(
        "read_to_string({}).unwrap(); print!(\"{{}}\", solve(&stdin()));",
        disguised(&diary)
    );
    let includes = format!("include!(concat!(\"/\", {:?}));", diary.strip_prefix("/").unwrap());
    for body in [&includes, &reads] {
        let folder = Folder::with(&[("a.rs", &rust(body))]);
        let (code, text) = said(&mut test(&folder));
        assert!(code == 2 && text.contains("--no-sandbox") && !text.contains(SECRET), "{text}");
        assert_eq!(said(test(&folder).arg("--no-sandbox")).0 == 0, *body == reads);
    }
}

/// How many living processes have `name` as their program's name.
fn count_processes(name: &str) -> usize {
    let folders = fs::read_dir("/proc").unwrap().flatten();
    let commands = folders.filter_map(|folder| fs::read(folder.path().join("cmdline")).ok());
    commands.filter(|command| command.starts_with(format!("{name}\0").as_bytes())).count()
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Rust that turns this process into a `sleep` called `name`, which has no variables and no pipes.
fn become_sleep(name: &str) -> String {
    format!(
        r#"use std::os::unix::process::CommandExt; use std::process::Stdio;
        let _ = std::process::Command::new("/bin/sleep").arg0({name:?}).arg("60").env_clear()
            .stdout(Stdio::null()).stderr(Stdio::null()).exec();"#
    )
}

#[test]
fn no_process_outlives_its_run() {
    let name = format!("gcj-judge-leaver-{}", std::process::id());
    let sleep = become_sleep(&name);
    let leave = format!(
        "if fork() == 0 {{ setsid(); setpgid(0, 0); if fork() == 0 {{ {sleep} }} std::process::exit(0) }} false"
    );
    let (code, text) = said(&mut test(&Folder::with(&[("a.rs", &reaching(&[&leave]))])));
    assert_eq!(code, 0, "{text}");
    wait_until(|| count_processes(&name) == 0);
}

#[test]
fn a_program_ends_when_the_judge_is_killed() {
    let name = format!("gcj-judge-orphan-{}", std::process::id());
    let (folder, temp) =
        (Folder::with(&[("a.rs", &rust(&become_sleep(&name)))]), Folder::with(&[]));
    let mut judge = test(&folder).env("TMPDIR", temp.path()).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| count_processes(&name) > 0);
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_until(|| count_processes(&name) == 0);
}

/// Runs the judge as on a kernel that cannot give it a sandbox. Linux allows 16 sets of rules on a
/// thread, so once that many harmless ones are in place, the judge's own is refused.
fn said_without_landlock(command: &mut Command) -> (i32, String) {
    let run = || {
        let writing = AccessFs::from_write(ABI::V3);
        for _ in 0..16 {
            let rules = Ruleset::default().handle_access(writing).unwrap().create().unwrap();
            let _ = rules.add_rules(path_beneath_rules(["/"], writing)).unwrap().restrict_self();
        }
        said(command)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[test]
fn without_a_sandbox_a_class_runs_only_if_the_user_says_so() {
    let folder = Folder::with(&[("c/ann/a.rs", &right_rust()), ("c/bob/notes.txt", "")]);
    for command in [&["grade", "fairsquare"][..], &["gradebook", "--problems", "fairsquare"]] {
        let mut command = folder.judge(command);
        let (code, text) = said_without_landlock(command.args(["c", "--set", "1"]));
        assert!(
            code == 2 && text.contains("nothing was run") && text.contains("--no-sandbox"),
            "{text}"
        );
        assert_eq!(said_without_landlock(command.arg("--no-sandbox")).0, 0);
    }
    assert_eq!(said_without_landlock(&mut folder.judge(&["gradebook", "c", "--list"])).0, 0);
}

#[test]
fn without_a_sandbox_test_warns_and_runs_no_real_path() {
    for (path, expected_code) in [("/9j/4", 0), ("/usr/4", 1)] {
        let folder = Folder::with(&[("a.rs", &with_false_path(path))]);
        let (code, text) = said_without_landlock(folder.judge(&SMALL_SET).arg("a.rs"));
        assert!(code == expected_code && text.contains("with all your rights"), "{text}");
    }
}
