//! Programs with bad manners.

use crate::{flawed, judge, report, said};

/// One file of megabytes, which is far more than a pipe holds.
const ONE_FILE: [&str; 4] = ["--set", "2", "--budget", "0"];

fn verdict(options: &[&str], name: &str) -> String {
    report("lawnmower", &[&ONE_FILE, options].concat(), &[name])["verdict"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn each_gets_its_verdict() {
    for (name, options, expected) in [
        ("chatters", &[][..], "accepted"),
        ("windows", &[], "accepted"),
        ("windows", &["--exact"], "bad format"),
        ("from-zero", &[], "bad format"),
        ("never-reads", &[], "bad format"),
        ("exits-3", &[], "crash"),
        ("sleeps", &["--time-limit", "0.2"], "time limit"),
        ("floods", &[], "output limit"),
        ("hoards", &["--memory-limit", "200"], "memory limit"),
        ("hoards", &[], "accepted"),
    ] {
        assert_eq!(verdict(options, name), expected, "{name} {options:?}");
    }
}

#[test]
fn output_is_escaped_and_stderr_is_shown_on_a_crash() {
    let (_, text) = said(&mut judge(&["test", "lawnmower", "--", flawed(), "garbage"]));
    assert!(text.contains(r"\xff\u{1b}[2J") && !text.contains('\x1b'), "{text}");
    let (_, text) = said(
        judge(&["test", "lawnmower", "--set", "2", "--", flawed(), "heights-below-100"])
            .env("RUST_BACKTRACE", "0"),
    );
    assert!(text.contains("the table of heights is one too short"), "{text}");
}

#[test]
fn what_cannot_be_judged_is_exit_2() {
    for (arguments, cause) in [
        (&["test", "tomek", "--", "no such program; true"][..], "the whole command in quotes"),
        (&["test", "tomek"], "SOURCE"),
        (&["test", "tomek", "--set", "3", "--", flawed(), "tomek"], "no test set 3"),
        (&["test", "tomek", "--time-limit", "nan", "--", flawed(), "tomek"], "number of seconds"),
        (&["test", "tomek", "--data", "no such folder", "--", flawed()], "read no such folder"),
        (&["check", "tomek", "no such file", "nor this"], "cannot read no such file"),
        (&["gen", "tomek", "--family", "walk"], "no family `walk`"),
        (&["gen", "tomek", "--cases", "1001"], "1 to 1000 cases"),
        (&["driver", "tomek", "cpp"], "possible values: sillysudoku"),
    ] {
        let (code, text) = said(&mut judge(arguments));
        assert!(code == 2 && text.contains(cause), "{arguments:?}: {text}");
    }
}

#[cfg(target_os = "linux")]
mod linux;
