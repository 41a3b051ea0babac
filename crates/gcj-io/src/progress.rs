//! A progress line on stderr, for work that lasts more than a second.
//!
//! Not indicatif, whose estimates need libm: loading that adds 8% to a run on a contest file.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const QUIET_TIME: Duration = Duration::from_secs(1);
const REDRAW_TIME: Duration = Duration::from_millis(200);
/// A line that wrapped could not be drawn over.
const MAX_WIDTH: usize = 79;

/// A handle on the line, which is erased when the last handle goes. The default shows nothing.
#[derive(Clone, Debug, Default)]
pub struct Progress(Option<Arc<Shown>>);

/// The thread that draws holds only the line, so that it never delays the erasing.
#[derive(Debug)]
struct Shown(Arc<Line>);

#[derive(Debug, Default)]
struct Line {
    cases_done: AtomicU64,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    cases: Option<u64>,
    activity: String,
    drawn_width: usize,
    has_ended: bool,
}

impl Progress {
    /// Shows nothing unless stderr is a terminal.
    pub fn on_stderr() -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let (line, started) = (Arc::<Line>::default(), Instant::now());
        let shown = Arc::new(Shown(Arc::clone(&line)));
        let ticker = thread::Builder::new().spawn(move || {
            thread::sleep(QUIET_TIME);
            while line.redraw(started.elapsed()) {
                thread::sleep(REDRAW_TIME);
            }
        });
        Self(ticker.is_ok().then_some(shown))
    }

    /// Says what is under way. `activity` must be safe to print.
    pub fn describe(&self, activity: impl Display) {
        self.line().inspect(|line| line.state().activity = activity.to_string());
    }

    pub(crate) fn set_cases(&self, cases: u64) {
        self.describe("");
        self.line().inspect(|line| line.state().cases = Some(cases));
    }

    pub(crate) fn advance(&self, cases: u64) {
        self.line().map(|line| line.cases_done.fetch_add(cases, Relaxed));
    }

    /// Draws nothing while `write` runs, which may be for as long as a pager waits for its user.
    pub(crate) fn suspend<T>(&self, lifts_line: bool, write: impl FnOnce() -> T) -> T {
        let mut state = self.line().map(Line::state);
        state.iter_mut().filter(|_| lifts_line).for_each(|state| state.draw(""));
        write()
    }

    fn line(&self) -> Option<&Line> {
        self.0.as_ref().map(|shown| &*shown.0)
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.has_ended = true;
        state.draw("");
    }
}

impl Line {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells whether the work goes on.
    fn redraw(&self, elapsed: Duration) -> bool {
        let mut state = self.state();
        if !state.has_ended {
            let done = self.cases_done.load(Relaxed);
            let cases = state.cases.map(|cases| format!("{done} of {cases} cases  "));
            let text =
                format!("{} s: {}{}", elapsed.as_secs(), cases.unwrap_or_default(), state.activity);
            state.draw(&text);
        }
        !state.has_ended
    }
}

impl State {
    /// Writes over the old text, and leaves the cursor at the start of the line.
    fn draw(&mut self, text: &str) {
        let width = std::mem::replace(&mut self.drawn_width, text.len().min(MAX_WIDTH));
        if width + self.drawn_width > 0 {
            // Progress that cannot be shown is no reason to stop.
            let _ = io::stderr().write_all(format!("\r{text:width$.MAX_WIDTH$}\r").as_bytes());
        }
    }
}
