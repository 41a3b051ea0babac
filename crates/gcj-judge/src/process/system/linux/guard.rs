//! Stops a program, and all that it starts, from writing outside one folder.
//!
//! Linux's Landlock does the guarding. A thread that asks for the guard can never leave it, so the
//! program is started from a new thread that ends at once. Reading and the network are not restricted.

use std::io;
use std::path::Path;
use std::sync::LazyLock;
use std::thread;

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};

/// Linux 6.2 brought this version, which is the first to stop a program from emptying a file.
const VERSION: ABI = ABI::V3;
/// Python's `multiprocessing` keeps its locks in `/dev/shm`.
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/tty", "/dev/shm"];

/// Whether this system has the guard. An old kernel or a container may not.
pub(crate) fn has_guard() -> bool {
    static WORKS: LazyLock<bool> =
        LazyLock::new(|| guarded(Path::new(DEVICES[0]), || Ok(())).is_ok());
    *WORKS
}

/// Calls `start`. Any program that it starts can write only in `folder`.
pub(in crate::process) fn guarded<T: Send>(
    folder: &Path,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    thread::scope(|scope| {
        let guarded_thread = thread::Builder::new().spawn_scoped(scope, || {
            restrict_this_thread(folder).map_err(io::Error::other)?;
            start()
        })?;
        guarded_thread.join().expect("starting a program does not panic")
    })
}

fn restrict_this_thread(folder: &Path) -> Result<(), RulesetError> {
    let writing = AccessFs::from_write(VERSION);
    let places = DEVICES.map(Path::new).into_iter().chain([folder]);
    // Without `HardRequirement`, the crate would quietly guard less on an older kernel.
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules
        .handle_access(writing)?
        .create()?
        .add_rules(path_beneath_rules(places, writing))?
        .restrict_self()?;
    Ok(())
}
