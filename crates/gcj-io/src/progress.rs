//! A progress line on stderr, for work that lasts more than a second.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_TIME: Duration = Duration::from_secs(1);
const REDRAW_TIME: Duration = Duration::from_millis(200);

/// A handle on the line, which is erased when the last handle goes. The default shows nothing.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    line: Option<Arc<Line>>,
}

#[derive(Debug)]
struct Line {
    bar: ProgressBar,
    /// Held while answers are written. The clock does not redraw the line then.
    writing: Arc<Mutex<()>>,
}

impl Progress {
    /// Shows nothing unless stderr is a terminal.
    pub fn on_stderr() -> Self {
        if !io::stderr().is_terminal() {
            return Self::default();
        }
        let bar = ProgressBar::hidden().with_style(style("{elapsed}: {wide_msg}"));
        let line = Line { bar: bar.clone(), writing: Arc::default() };
        let writing = Arc::clone(&line.writing);
        // Without this thread the bar stays hidden, which is no reason to stop.
        let _ = thread::Builder::new().spawn(move || keep_drawing(&bar, &writing));
        Self { line: Some(Arc::new(line)) }
    }

    /// Says what is under way. `activity` must be safe to print.
    pub fn describe(&self, activity: impl Display) {
        if let Some(line) = &self.line {
            line.bar.set_message(activity.to_string());
        }
    }

    pub(crate) fn set_cases(&self, cases: u64) {
        if let Some(line) = &self.line {
            line.bar.set_style(style("{elapsed}: {pos} of {len} cases  {wide_msg}"));
            line.bar.set_length(cases);
            line.bar.set_message("");
        }
    }

    pub(crate) fn advance(&self, cases: u64) {
        if let Some(line) = &self.line {
            line.bar.inc(cases);
        }
    }

    /// Draws nothing while `write` runs. A pager can make it wait for minutes, and the line would
    /// be drawn over the pager's screen.
    pub(crate) fn suspend<T>(&self, shares_terminal: bool, write: impl FnOnce() -> T) -> T {
        let Some(line) = &self.line else { return write() };
        let _writing = lock(&line.writing);
        if shares_terminal { line.bar.suspend(write) } else { write() }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let _writing = lock(&self.writing);
        self.bar.finish_and_clear();
    }
}

/// Not indicatif's own ticker, which would neither wait at first nor stop for a pager.
fn keep_drawing(bar: &ProgressBar, writing: &Mutex<()>) {
    thread::sleep(QUIET_TIME);
    loop {
        let not_writing = lock(writing);
        if bar.is_finished() {
            return;
        }
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
        drop(not_writing);
        thread::sleep(REDRAW_TIME);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are fixed")
}

/// The lock guards no data, so a panic while it was held has spoiled nothing.
fn lock(writing: &Mutex<()>) -> MutexGuard<'_, ()> {
    writing.lock().unwrap_or_else(PoisonError::into_inner)
}
