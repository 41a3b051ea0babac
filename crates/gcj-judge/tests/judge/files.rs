//! `gen`, `check` and `driver`.

use std::fs;
use std::process::Command;

use gcj_io::testing::Setup;

use crate::{judge, said};

/// The solvers' strict readers know the limits independently of the judge.
#[test]
fn gen_is_seeded_and_passes_the_strict_readers() {
    for problem in gcj_problems::all() {
        for set in problem.sets() {
            let number = set.number.to_string();
            let generate = |seed| {
                said(&mut judge(&["gen", problem.name(), "--set", &number, "--seed", seed])).1
            };
            let input = generate("5");
            assert!(input == generate("5") && input != generate("6"));
            let strict = Setup { strict: true, ..Setup::default() };
            let report = problem.run_with(&mut input.as_bytes(), &mut Vec::new(), strict).unwrap();
            assert_eq!(report.summary.cases, set.max_cases as u64);
        }
    }
    assert!(said(&mut judge(&["gen", "--help"])).1.contains("locked-cycle"));
}

#[test]
fn o_writes_what_would_be_printed() {
    let folder = tempfile::tempdir().unwrap();
    for words in
        [&["gen", "tomek"][..], &["driver", "sillysudoku", "python"], &["statement", "tomek"]]
    {
        assert_eq!(
            said(judge(words).args(["-o", "file"]).current_dir(&folder)),
            (0, String::new())
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("file")).unwrap(),
            said(&mut judge(words)).1
        );
        assert_eq!(said(judge(words).args(["-o", "no/file"]).current_dir(&folder)).0, 2);
    }
}

#[test]
fn a_batch_file_without_its_extension_gets_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("run.bat"), "").unwrap();
    let (code, text) = said(judge(&["test", "tomek", "--", "./run"]).current_dir(&folder));
    assert!(code == 2 && text.contains("write ./run.bat"), "{text}");
}

#[test]
fn gen_makes_full_size_cases_when_asked() {
    let (_, input) = said(&mut judge(&["gen", "treasure", "--family", "walk", "--full-size"]));
    let troves = gcj_io::read_cases::<treasure::Solver>(input.as_bytes(), true).unwrap();
    assert!(troves.len() == 25 && troves.iter().all(|trove| trove.chests().len() == 200));
}

fn check(output: impl AsRef<[u8]>, options: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "2\n1 1\n1\n2 0\n1 3\n7\n7 0\n7 1 9\n9 1 7\n").unwrap();
    fs::write(folder.path().join("out"), output).unwrap();
    said(judge(&["check", "treasure", "in", "out"]).args(options).current_dir(&folder))
}

#[test]
fn check_forgives_how_a_file_was_saved_unless_exact() {
    let right = "Case #1: IMPOSSIBLE\nCase #2: 2 3 1\n";
    assert_eq!(check(right, &["--exact"]).0, 0);
    let powershell = format!("\u{feff}{}", right.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for output in [
        powershell,
        right.to_lowercase().into_bytes(),
        right.replace('\n', " \n\n").into_bytes(),
        right.trim_end().replace(' ', "\t").into_bytes(),
    ] {
        assert_eq!((check(&output, &[]).0, check(&output, &["--exact"]).0), (0, 1));
    }
    assert!(
        check(right.replace('\n', " \r\n"), &["--exact"])
            .1
            .contains(r#""Case #1: IMPOSSIBLE \r\n""#)
    );
}

#[test]
fn check_says_what_is_wrong() {
    for (second_line, verdict, cause) in [
        (
            "Case #2: 1 2 3",
            "wrong answer",
            "At step 2, chest 2 needs a key of type 7, and none is held.",
        ),
        ("Case #2: 2 2 1", "wrong answer", "At step 2, chest 2 is already open."),
        ("Case #2: 2 3 0", "wrong answer", "At step 3, `0` is not a chest"),
        ("Case #2: 2 3", "wrong answer", "stops after 2 of 3"),
        ("Case #2: 23 1", "wrong answer", "case 2 is the first to differ"),
        ("Case #2: 2\u{a0}3 1", "wrong answer", r"2\u{a0}3"),
        ("Case #2: 2 З 1", "wrong answer", r"2 \u{417} 1"),
        ("Case 2: 2 3 1", "bad format", "must start with `Case #x: `"),
        ("", "bad format", "ends too soon"),
        ("Case #2: 2 3 1\ndone", "bad format", "goes on after the last case"),
    ] {
        let (code, text) = check(format!("Case #1: IMPOSSIBLE\n{second_line}\n"), &[]);
        assert!(code == 1 && text.starts_with(verdict) && text.contains(cause), "{text}");
    }
    assert!(check("Case #0: IMPOSSIBLE\nCase #1: 2 3 1\n", &[]).1.contains("numbered from 1"));
    assert!(
        check("Case #1: IMPOSSIBLE\nCase #2: 1\n", &[])
            .1
            .ends_with("\n1\n1 3\n7\n7 0\n7 1 9\n9 1 7\n")
    );
}

/// Each class counts its calls in a global, and would be judged wrongly if that lived on.
/// A script with `eval` follows the random_file in the driver's opening comment.
#[test]
#[ignore = "needs g++, a JDK, python3 and python2"]
fn drivers_give_each_board_a_fresh_class() {
    let cpp = "#include <string>\n#include <vector>\nint calls;\n\
        struct SillySudoku { int countWays(std::vector<std::string> b) { return ++calls * 10 + b[3][3] - '0'; } };";
    let java = "public class SillySudoku { static int calls;\n\
        public int countWays(String[] b) { return ++calls * 10 + b[3].charAt(3) - '0'; } }";
    let python = "calls = []\nclass SillySudoku:\n  def countWays(self, b):\n    calls.append(b)\n    return len(calls) * 10 + int(b[3][3])\n";
    for (language, class_file, class, driver_file, script) in [
        (
            "cpp",
            "SillySudoku.cpp",
            cpp,
            "driver.cpp",
            "cat SillySudoku.cpp driver.cpp > main.cpp && g++ -o main main.cpp && ./main < in",
        ),
        (
            "cpp",
            "SillySudoku.cpp",
            &format!("{cpp}\nint main() {{ return 1; }}\n"),
            "driver.cpp",
            "eval \"$(sed -n 's|^//   ||p' driver.cpp)\" && ./main < in",
        ),
        (
            "java",
            "SillySudoku.java",
            java,
            "Main.java",
            "eval \"$(sed -n 's|^//   ||p' Main.java)\" < in",
        ),
        (
            "python",
            "SillySudoku.py",
            python,
            "driver.py",
            "cat SillySudoku.py driver.py > main.py && rm SillySudoku.py && python3 main.py < in",
        ),
        ("python", "SillySudoku.py", python, "driver.py", "python2 driver.py < in"),
        (
            "java",
            "SillySudoku.java",
            java,
            "Main.java",
            "javac SillySudoku.java Main.java && java Main < in",
        ),
        ("python", "SillySudoku.py", python, "driver.py", "python3 driver.py < in"),
    ] {
        let (folder, driver) = (
            tempfile::tempdir().unwrap(),
            said(&mut judge(&["driver", "sillysudoku", language])).1,
        );
        let input = "2\n----\n----\n----\n---3\n\n----\n----\n----\n---4\n";
        for (name, text) in [(class_file, class), (driver_file, &driver), ("in", input)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(
            said(Command::new("sh").args(["-c", script]).current_dir(&folder)),
            (0, "Case #1: 13\nCase #2: 14\n".into()),
            "{script}"
        );
    }
}
