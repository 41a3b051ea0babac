//! The sandbox, on Linux. It needs no root and no container.
//!
//! Landlock says which files a program may open, and a seccomp filter refuses the `system_calls` that
//! Landlock does not cover. Both bind the thread that asks for them, and all that it starts, for good.
//! So each program is started from a new thread that ends at once.

mod system_calls;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io, thread};

use anyhow::Result;
use landlock::{ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use landlock::{RulesetCreatedAttr, Scope, path_beneath_rules};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::process::job::Access;

/// The versions of Landlock that bring something the sandbox uses, the newest first. V2 lets a file
/// move between folders, V3 covers emptying a file, V6 signals, and V9 named sockets.
const VERSIONS: [ABI; 5] = [ABI::V9, ABI::V6, ABI::V3, ABI::V2, ABI::V1];
/// The tests set this to a number, to get the sandbox of an older kernel.
const MAX_VERSION_VARIABLE: &str = "GCJ_JUDGE_LANDLOCK_ABI";

/// All of `/usr` would be too much: `/usr/src` may hold a checkout, and `/usr/local/bin` our solvers.
/// In `/proc`, Landlock hides the files and the variables of processes outside the sandbox.
const SYSTEM_PLACES: [&str; 22] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/include",
    "/usr/local/share",
    "/nix/store",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/random",
    "/dev/urandom",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
];
/// `/etc` holds secrets too, so a program may read only the entries whose names start with these.
const SETTINGS: [&str; 11] = [
    "ld.so",
    "localtime",
    "timezone",
    "passwd",
    "group",
    "nsswitch",
    "mime.types",
    "crypto-policies",
    "java",
    "python",
    "pypy",
];
const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// The best version of Landlock that this kernel has, if it has any.
static VERSION: LazyLock<Option<ABI>> = LazyLock::new(|| {
    let max_version = env::var(MAX_VERSION_VARIABLE).ok().and_then(|it| it.parse().ok());
    let is_wanted = |&version: &ABI| max_version.is_none_or(|max: i32| version as i32 <= max);
    VERSIONS.into_iter().filter(is_wanted).find(|&version| ruleset(version).is_ok())
});

static SYSTEM_FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut places: Vec<PathBuf> = SYSTEM_PLACES.map(PathBuf::from).to_vec();
    for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name();
        if SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            places.push(entry.path());
        }
    }
    places
});

/// The files and folders that every program may read.
pub(crate) fn system_places() -> &'static [PathBuf] {
    &SYSTEM_FILES
}

/// Calls `start` in the sandbox. What it starts can join the process group `group`, and no other.
pub(in crate::process) fn within<T: Send>(
    access: &Access,
    group: i32,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let version = VERSION.ok_or(io::Error::other(
        "this kernel has no Landlock, which needs Linux 5.13 or later and must be turned on",
    ))?;
    thread::scope(|scope| {
        let sandboxed_thread = thread::Builder::new().spawn_scoped(scope, || {
            restrict_this_thread(access, version, group).map_err(io::Error::other)?;
            start()
        })?;
        sandboxed_thread.join().expect("starting a program does not panic")
    })
}

fn restrict_this_thread(access: &Access, version: ABI, group: i32) -> Result<()> {
    let reading = AccessFs::from_read(version);
    // The judge reads what a program leaves behind, so none of it may be a link or a device.
    let writing = AccessFs::from_all(version)
        & !(AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::IoctlDev);
    // Python's locks are files in `/dev/shm`. Without listing the folder, it finds only its own.
    let shared_memory = access.has_shared_memory.then_some(Path::new("/dev/shm"));
    ruleset(version)?
        .add_rules(path_beneath_rules(SYSTEM_FILES.iter().chain(&access.readable), reading))?
        .add_rules(path_beneath_rules(&access.writable, writing))?
        .add_rules(path_beneath_rules(DEVICES, writing))?
        .add_rules(path_beneath_rules(shared_memory, writing & !AccessFs::ReadDir))?
        .restrict_self()?;

    // With its capabilities, root could still read the variables of any process.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    system_calls::restrict_this_thread(version, group)
}

/// Starts a set of rules that refuses all that `version` can. Fails if the kernel is older than that.
fn ruleset(version: ABI) -> Result<landlock::RulesetCreated> {
    // Without `HardRequirement`, the crate would quietly refuse less on an older kernel.
    let mut rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules = rules.handle_access(AccessFs::from_all(version))?;
    if version >= ABI::V6 {
        rules = rules.scope(Scope::from_all(version))?;
    }
    Ok(rules.create()?)
}
