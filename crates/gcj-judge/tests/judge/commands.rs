//! A COMMAND with files in place of the standard streams, and slips in typing one.

use crate::folder::{Folder, SMALL_SET};
use crate::{CORE_ONLY, flawed, judge, report, said};

/// Runs `script`, in which `$0` is the program `flawed`, and checks the verdict.
#[cfg(unix)]
fn expect(verdict: &str, options: &[&str], script: &str, arguments: &[&str]) {
    let folder = Folder::with(&[("in.txt", "1\n1 4\n"), ("out.txt", "Case #1: 2\n")]);
    folder.expect(verdict, &[options, &["--", "sh", "-c", script, flawed()], arguments].concat());
}

#[test]
#[cfg(unix)]
fn stated_files_are_in_a_fresh_scratch_folder() {
    let both = ["--input-file", "./in.txt", "--output-file", "out.txt"];
    expect("accepted", &both, r#"echo working; "$0" fairsquare <in.txt >>out.txt"#, &[]);
    expect("accepted", &["--input-file", "a b/c"], r#""$0" fairsquare <"a b/c""#, &[]);
    expect("accepted", &["--output-file", "a/b"], r#""$0" fairsquare >a/b"#, &[]);
    // The answers are right, but not where they were said to be.
    expect("bad format", &both, r#""$0" fairsquare <in.txt"#, &[]);
}

#[test]
#[cfg(unix)]
fn only_a_whole_argument_is_a_placeholder() {
    let script = r#"[ "$3" = "x{input}" ] && "$0" fairsquare <"$1" >>"$2""#;
    expect("accepted", &[], script, &["{input}", "{output}", "x{input}"]);
    expect("accepted", &[], r#""$0" fairsquare >"$1""#, &["{output}"]);
    expect("accepted", &["--input-file", "a.in"], r#""$0" fairsquare <"$1""#, &["{input}"]);
}

#[test]
#[cfg(unix)]
fn a_plain_command_runs_in_the_current_folder() {
    expect("accepted", &[], r#"[ -f out.txt ] && "$0" fairsquare"#, &[]);
}

#[test]
#[cfg(unix)]
fn other_lines_are_ignored_only_on_request() {
    let chatty = r#"echo Cases to do; "$0" fairsquare; printf 'took 0 s'"#;
    expect("bad format", &[], chatty, &[]);
    expect("accepted", &["--ignore-other-lines"], chatty, &[]);
    expect("accepted", &["--ignore-other-lines", "--exact"], chatty, &[]);
    expect("bad format", &["--ignore-other-lines"], "echo no answers", &[]);
}

#[test]
fn names_that_leave_the_scratch_folder_are_refused() {
    let folder = Folder::with(&[]);
    let absolute = folder.path().join("a");
    for flag in ["--input-file", "--output-file"] {
        for name in ["../a", "a/../../b", "..", ".", absolute.to_str().unwrap()] {
            let (code, text) = said(judge(&SMALL_SET).args([flag, name, "--", flawed(), "right"]));
            assert!(code == 2 && text.contains("expected a relative name"), "{name}: {text}");
        }
    }
}

#[test]
fn a_slip_with_the_dashes_gets_the_corrected_command() {
    let folder = Folder::with(&[("a.py", ""), ("a.out", "")]);
    for (typed, corrected) in [
        ("python3 a.py", "-- python3 a.py"),
        ("--set 1 python3 -u a.py", "--set 1 -- python3 -u a.py"),
        ("java -cp . Main", "-- java -cp . Main"),
        ("./a.out", "-- ./a.out"),
        ("./a.out --set 1", "--set 1 -- ./a.out"),
        ("-- a.py", "a.py"),
        ("-- ./a.py --set 1", "./a.py --set 1"),
    ] {
        let (code, text) = said(folder.judge(&["test", "tomek"]).args(typed.split(' ')));
        assert!(
            code == 2 && text.contains(&format!("test tomek {corrected}\n")),
            "{typed}: {text}"
        );
    }
}

#[test]
fn jobs_change_nothing_in_a_counterexample() {
    let [one, three] = ["1", "3"].map(|jobs| {
        report("tomek", &[&CORE_ONLY[..], &["--jobs", jobs]].concat(), &["no-third-column"])
    });
    assert_eq!(one["verdict"], "wrong answer");
    assert_eq!(one["counterexample"], three["counterexample"]);
    assert_eq!(said(judge(&SMALL_SET).args(["--jobs", "0", "--", flawed(), "right"])).0, 2);
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_a_command_a_problem_and_a_flag() {
    let script = said(&mut judge(&["completions", "bash"])).1;
    for (typed, completed) in
        [("hi", "hint"), ("test trea", "treasure"), ("test tomek --sa", "--sanitize")]
    {
        let completing = format!(
            r#"{script}
            COMP_WORDS=(gcj-judge {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            function=$(complete -p gcj-judge | sed 's/.*-F //; s/ .*//')
            $function gcj-judge "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[@]}}""#
        );
        let (_, offered) = said(std::process::Command::new("bash").args(["-c", &completing]));
        assert!(offered.split_whitespace().any(|word| word == completed), "{typed}: {offered}");
    }
}

#[test]
fn a_folder_or_another_language_is_not_taken_for_a_program() {
    let folder = Folder::with(&[("mine/a.py", ""), ("a.kt", "")]);
    for name in ["mine", "a.kt"] {
        let (code, text) = said(&mut folder.judge(&["test", "tomek", name]));
        assert!(code == 2 && !text.contains("as a program"), "{text}");
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["zsh", "fish", "powershell"] {
        let (code, script) = said(&mut judge(&["completions", shell]));
        assert!(code == 0 && script.contains("grade") && script.contains("sanitize"), "{shell}");
    }
    assert_eq!(said(&mut judge(&["completions", "no-such-shell"])).0, 2);
}
