//! The pieces that every text report is laid out with.

use clap::builder::styling::{AnsiColor, Style};
use gcj_io::internal::escape;

use crate::judging::Verdict;

/// The length of the longest verdicts that most reports have, such as "wrong answer".
pub(super) const VERDICT_WIDTH: usize = 12;
const MAX_LINE_BYTES: usize = 300;

/// The verdict in colour, which is stripped on the way to anything but a terminal.
pub(crate) fn coloured_verdict(verdict: Verdict, width: usize) -> String {
    let colour = match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::Interrupted => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{:width$}{style:#}", verdict.name())
}

/// A heading over indented text, after a blank line.
pub(crate) fn section(heading: &str, text: &str) -> String {
    let mut section = format!("\n{heading}:\n");
    for line in text.trim_end().lines() {
        section += format!("  {line}").trim_end();
        section.push('\n');
    }
    section
}

/// The lines of what a program printed, safe to print and cut to a readable length.
pub(super) fn printable_lines(text: &[u8]) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n') {
        let line = line.trim_ascii_end();
        let shown = &line[..line.len().min(MAX_LINE_BYTES)];
        let between_tabs: Vec<String> = shown.split(|&byte| byte == b'\t').map(escape).collect();
        let ellipsis = if shown.len() < line.len() { "..." } else { "" };
        lines.push(between_tabs.join("    ") + ellipsis);
    }
    lines
}
