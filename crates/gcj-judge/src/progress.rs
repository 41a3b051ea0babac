//! The progress line on stderr. It shows only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const REDRAW_TIME: Duration = Duration::from_millis(200);

/// Starts a line that shows `template`. The line is erased when the result is dropped.
pub fn start(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW_TIME);
    }
    bar
}
