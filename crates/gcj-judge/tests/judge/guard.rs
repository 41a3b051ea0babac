//! A source cannot change the user's files, and the judge's copy of it never costs it a point.

use crate::folder::{Folder, SMALL_SET, rust};
use crate::said;

/// Works only while its string, which looks like a path, is left as it is.
fn with_false_path(string: &str) -> String {
    let fair_484 = format!(r#"if "{string}".starts_with('/') {{ "484" }} else {{ "485" }}"#);
    rust(r#"print!("{}", solve(&stdin()));"#)
        .replace("484]", &format!("({fair_484}).parse().unwrap()]"))
}

#[test]
fn a_source_that_is_right_as_written_is_accepted() {
    let report =
        Folder::with(&[("a.rs", &with_false_path("/9j/4AAQ"))]).expect("accepted", &["a.rs"]);
    assert!(!report["notes"].to_string().contains("9j"), "{report:#}");
}

#[test]
fn a_program_that_answers_in_a_file_may_fill_the_screen() {
    let body = r#"let line = "trace ".repeat(1 << 20); for _ in 0..3 { println!("{line}"); }
        write("a.out", solve(&stdin())).unwrap();"#;
    Folder::with(&[("a.rs", &rust(body))]).expect("accepted", &["a.rs"]);
}

#[test]
fn forced_colour_does_not_reach_the_program() {
    let body = r#"if std::env::var("FORCE_COLOR").is_err() { print!("{}", solve(&stdin())); }"#;
    let folder = Folder::with(&[("a.rs", &rust(body))]);
    assert_eq!(said(folder.judge(&SMALL_SET).arg("a.rs").env("FORCE_COLOR", "1")).0, 0);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Command;

    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    use super::*;

    const NO_GUARD: &str = "your files are not protected";

    /// Runs the judge as on a kernel without the guard. Linux allows 16 sets of rules on a thread,
    /// so once that many harmless ones are in place, the judge's own is refused.
    fn said_without_guard(command: &mut Command) -> (i32, String) {
        std::thread::scope(|scope| {
            let thread = scope.spawn(|| {
                let writing = AccessFs::from_write(ABI::V3);
                for _ in 0..16 {
                    let rules =
                        Ruleset::default().handle_access(writing).unwrap().create().unwrap();
                    let _ = rules
                        .add_rules(path_beneath_rules(["/"], writing))
                        .unwrap()
                        .restrict_self();
                }
                said(command)
            });
            thread.join().unwrap()
        })
    }

    #[test]
    fn a_refused_write_is_named_and_changes_nothing() {
        // It ignores every error, as a C program would, so only the tracer can tell what happened.
        let body = r#"let at = |name| std::env::var("MINE").unwrap() + name;
            let _ = write(at("a.out"), solve(&stdin()));
            let _ = std::fs::rename(at("a.rs"), at("b.rs"));
            let _ = std::process::Command::new("rm").arg(at("a.out")).status();"#;
        let folder = Folder::with(&[("a.rs", &rust(body)), ("a.out", "precious")]);
        let before = folder.contents();
        let mut command = folder.judge(&SMALL_SET);
        let (code, text) = said(command.arg("a.rs").env("MINE", folder.path().join("")));
        // Before Linux 6.2 the judge must say that there is no guard, and the file is then gone.
        assert_eq!(folder.contents() == before, !text.contains(NO_GUARD), "{text}");
        if !text.contains(NO_GUARD) {
            assert!(
                code == 2 && text.contains("a.out, but") && text.contains("-- COMMAND"),
                "{text}"
            );
        }
    }

    #[test]
    fn without_a_guard_the_judge_says_so_once_and_runs_no_real_path() {
        let folder = Folder::with(&[
            ("a.rs", &with_false_path("/9j/4")),
            ("b.rs", &with_false_path("/usr/4")),
        ]);
        let mut command = folder.judge(&["grade", "fairsquare", "--set", "1", "."]);
        let (code, text) = said_without_guard(&mut command);
        assert_eq!((code, text.matches(NO_GUARD).count()), (0, 1), "{text}");
        let verdict_of = |name| text.lines().find(|line| line.starts_with(name)).unwrap();
        assert!(
            verdict_of("a.rs").contains("accepted") && verdict_of("b.rs").contains("wrong"),
            "{text}"
        );
    }

    #[test]
    #[ignore = "needs g++"]
    fn a_temporary_file_of_the_c_library_lies_in_the_scratch_folder() {
        let source = r#"#include <cstdio>
            int main() { int cases, a, b; std::fputc(1, std::tmpfile()); scanf("%d", &cases);
              for (int x = 1; scanf("%d %d", &a, &b) == 2; x++) { int count = 0, fair[] = {1, 4, 9, 121, 484};
                for (int n : fair) count += a <= n && n <= b;
                printf("Case #%d: %d\n", x, count); } }"#;
        Folder::with(&[("a.cpp", source)]).expect("accepted", &["a.cpp"]);
    }
}
