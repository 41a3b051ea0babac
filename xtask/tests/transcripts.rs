//! Runs the `console` blocks of the README and the docs, and follows their links.

mod common;

use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, fs};

#[test]
fn transcripts_of_the_solvers_are_true() {
    let cases = with_our_programs();
    for page in pages().iter().filter(|page| !runs_the_judge(page)) {
        cases.case(for_trycmd(page));
    }
}

#[test]
#[ignore = "needs python3, and Linux's sandbox"]
fn transcripts_of_the_judge_are_true() {
    let cases = with_our_programs();
    for page in pages().iter().filter(|page| runs_the_judge(page)) {
        cases.case(for_trycmd(page));
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    go_to_root();
    for page in pages().into_iter().chain([PathBuf::from("CHANGELOG.md")]) {
        for from_link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let (link, _) = from_link.split_once(')').unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(link.starts_with("http") || target.exists(), "{page:?}: {link}");
            if target.is_file() && !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                assert!(text.lines().any(|line| is_heading(line, anchor)), "{page:?}: {link}");
            }
        }
    }
}

/// GitHub links to the heading `## Who is who?` as `#who-is-who`.
fn is_heading(line: &str, anchor: &str) -> bool {
    let Some((_hashes, title)) = line.split_once("# ") else { return false };
    let mut slug = title.to_lowercase().replace(' ', "-");
    slug.retain(|character| {
        character.is_alphabetic() || character.is_ascii_digit() || character == '-'
    });
    slug == anchor
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![PathBuf::from("README.md")];
    for entry in fs::read_dir("docs").unwrap() {
        pages.push(entry.unwrap().path());
    }
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages
}

fn runs_the_judge(page: &Path) -> bool {
    fs::read_to_string(page).unwrap().contains("\n$ gcj-judge ")
}

/// The pages show output as a user sees it. This writes a copy with what trycmd needs to be told:
/// which figures vary, the exit codes, and that output ends with a line end.
fn for_trycmd(page: &Path) -> PathBuf {
    const START: &str = "```console\n";
    let text = fs::read_to_string(page).unwrap();
    let mut copy = String::new();
    for from_block in text.split(START).skip(1) {
        let (block, _) = from_block.split_once("```").unwrap();
        copy += START;
        for line in block.trim_end().lines() {
            copy += &without_varying_parts(line);
            copy.push('\n');
            if line.starts_with("$ ") {
                copy += &format!("? {}\n", exit_code(block));
            }
        }
        copy += if block.ends_with("\n...\n") { "```\n\n" } else { "\n```\n\n" };
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(page.file_name().unwrap());
    fs::write(&path, copy).unwrap();
    path
}

/// The exit code that goes with what a block shows.
fn exit_code(block: &str) -> u8 {
    if block.contains("\nerror: ") || block.contains("not judged") {
        2
    } else if block.contains("\n  expected: ") || block.contains(": error: ") {
        1
    } else {
        0
    }
}

/// Times, memory and the name of the interpreter depend on the machine.
fn without_varying_parts(line: &str) -> String {
    for start in ["; slowest ", " run by "] {
        if let Some((before, _)) = line.split_once(start) {
            return format!("{before}{start}[..]");
        }
    }
    // A row of marks ends with its slowest time, such as `0.02 s`.
    match line.strip_suffix(" s").and_then(|line| line.rsplit_once(' ')) {
        Some((before, seconds)) if seconds.parse::<f64>().is_ok() => format!("{before} [..] s"),
        _ => line.to_owned(),
    }
}

/// The cases run when the result is dropped.
fn with_our_programs() -> trycmd::TestCases {
    go_to_root();
    let cases = trycmd::TestCases::new();
    cases.register_bin("cargo", Path::new(env!("CARGO")));
    for name in gcj_problems::all().into_iter().map(|problem| problem.name()).chain(["gcj-judge"]) {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        cases.register_bin(name, common::programs_folder().join(file));
    }
    cases
}

/// Cargo starts a test in its package's folder, and the transcripts start one above.
fn go_to_root() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| env::set_current_dir("..").unwrap());
}
