//! A progress line on stderr, for runs that last more than a second.

use std::fmt::Display;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_TIME: Duration = Duration::from_secs(1);
const REDRAW_TIME: Duration = Duration::from_millis(200);

/// A handle on the line. The default shows nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn on_stderr() -> Self {
        let style =
            ProgressStyle::with_template("{elapsed}: {human_pos} of {human_len} cases {wide_msg}")
                .expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style);
        let handle = bar.clone();
        let ticker = thread::Builder::new().spawn(move || {
            thread::sleep(QUIET_TIME);
            if !handle.is_finished() {
                handle.set_draw_target(ProgressDrawTarget::stderr());
            }
            while !handle.is_finished() {
                handle.tick();
                thread::sleep(REDRAW_TIME);
            }
        });
        Self(ticker.is_ok().then_some(bar))
    }

    pub fn set_total(&self, cases: u64) {
        self.0.iter().for_each(|bar| bar.set_length(cases));
    }

    pub fn advance(&self, cases: u64) {
        self.0.iter().for_each(|bar| bar.inc(cases));
    }

    pub fn describe(&self, activity: impl Display) {
        self.0.iter().for_each(|bar| bar.set_message(format!("({activity})")));
    }

    pub fn is_shown(&self) -> bool {
        self.0.is_some()
    }

    /// Lifts the line while `write` prints to the same terminal.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
