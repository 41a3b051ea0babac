//! Handles Ctrl-C and Ctrl-Z.
//!
//! A program has a process group of its own, which the terminal's signals do not reach. So each run
//! looks at the flags here, and ends or suspends its own program.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once, RwLock, RwLockReadGuard};
use std::time::Duration;
use std::{fmt, thread};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// This is true from Ctrl-Z until the judge is continued.
static SUSPENDING: AtomicBool = AtomicBool::new(false);
/// Each run holds this for reading, so the writer knows that no program is running.
static PERMITS: RwLock<()> = RwLock::new(());

/// The error of a run that a signal cut short, or that came after one.
#[derive(Clone, Copy, Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("interrupted")
    }
}

impl Error for Interrupted {}

/// From now on, Ctrl-C and the other signals that end a program only set [`is_interrupted`]. Later
/// calls do nothing.
pub fn handle_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(install);
}

/// Whether the user has asked the judge to end.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

pub(super) fn is_suspending() -> bool {
    SUSPENDING.load(SeqCst)
}

/// A run holds a permit while its program is running. Ctrl-Z stops the judge only when no permit is
/// held.
pub(super) struct Permit {
    _guard: RwLockReadGuard<'static, ()>,
}

impl Permit {
    /// Waits while the judge is suspended.
    pub fn acquire() -> Self {
        while is_suspending() {
            thread::sleep(Duration::from_millis(1));
        }
        Self { _guard: PERMITS.read().expect("the writer does not panic") }
    }
}

// If a handler cannot be set, the signal keeps its usual effect, and the judge still works.
#[cfg(unix)]
fn install() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use super::system::is_ignored;

    for signal in [SIGINT, SIGTERM, SIGQUIT, SIGHUP] {
        if !is_ignored(signal) {
            let _ = signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
        }
    }
    if !is_ignored(SIGTSTP) {
        let _ = handle_ctrl_z();
    }
}

#[cfg(unix)]
fn handle_ctrl_z() -> std::io::Result<()> {
    use std::sync::atomic::AtomicUsize;

    use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};

    // SIGCONT may come while the programs are still being stopped. The later signal wins.
    let latest = Arc::new(AtomicUsize::new(0));
    for signal in [SIGCONT, SIGTSTP] {
        signal_hook::flag::register_usize(signal, Arc::clone(&latest), signal as usize)?;
    }
    let mut requests = signal_hook::iterator::Signals::new([SIGTSTP])?;
    thread::spawn(move || {
        for _ in requests.forever() {
            SUSPENDING.store(true, SeqCst);
            let _all_permits = PERMITS.write();
            if latest.swap(0, SeqCst) == SIGTSTP as usize {
                // This call returns when the judge is continued.
                let _ = signal_hook::low_level::raise(SIGSTOP);
            }
            SUSPENDING.store(false, SeqCst);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
fn install() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, SeqCst));
}
