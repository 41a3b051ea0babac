//! Small helpers that lay out a text report: coloured verdicts, sections, and a program's own
//! output.

use anstyle::{AnsiColor, Style};
use gcj_io::text::escape;

use crate::judging::Verdict;

/// This is the length of "wrong answer", so that the usual verdicts line up.
pub(super) const VERDICT_WIDTH: usize = 12;
const MAX_LINE_BYTES: usize = 300;

/// Gives the verdict in colour. `anstream` removes the colour unless the output is a terminal.
pub fn coloured_verdict(verdict: Verdict, width: usize) -> String {
    let colour = match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::Interrupted => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{:width$}{style:#}", verdict.name())
}

/// Gives a blank line, the heading, and the text indented below it.
pub fn section(heading: &str, text: &str) -> String {
    let mut section = format!("\n{heading}:\n");
    for line in text.trim_end().lines() {
        section += format!("  {line}").trim_end();
        section.push('\n');
    }
    section
}

/// Splits what a program printed into lines that are safe to print, and cuts long ones short.
pub fn printable_lines(text: &[u8]) -> Vec<String> {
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
