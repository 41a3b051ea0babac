//! Each total lands beside the right line of `--class`, or `gradebook` stops before it runs anything.

use crate::folder::{Folder, right_rust, wrong_rust};
use crate::said;

const MARK: [&str; 8] =
    ["gradebook", "c", "--problems", "fairsquare", "--set", "1", "--out", "marks"];
const CLASS: [&str; 2] = ["--class", "class.txt"];

#[test]
fn totals_keep_the_lines_of_the_class_list_and_are_set_aside() {
    let folder = Folder::with(&[
        ("c/leeann_17_501_C.rs", &right_rust()),
        ("c/raybob_18_502_C.kt", "fun main() {}"),
        ("class.txt", "ID\r\n\r\n18\r\n19\r\n\r\n017\r\n\r\n"),
    ]);
    let (_, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(text.contains("totals.txt"), "{text}");
    let totals = "\n\n\n\n\n10\n\n";
    assert_eq!(folder.read("marks/totals.txt"), totals);
    let table = folder.read("marks/gradebook.csv");
    let names: Vec<&str> = table.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["name", "ID", "", "18", "19", "", "017"]);

    // Totals of an earlier run must not stay beside a new table.
    said(&mut folder.judge(&MARK));
    assert_eq!(folder.read("marks/totals-1.txt"), totals);
    assert!(!folder.path().join("marks/totals.txt").exists());
}

#[test]
fn a_list_that_does_not_fit_stops_with_the_cure_for_its_case() {
    let (ann, namesake) =
        ("c/Ann_17_assignsubmission_file/C.rs", "c/Ann_18_assignsubmission_file/C.rs");
    for (paths, class, phrases) in [
        ([ann, "c/bob/C.rs"], "Anne\nbob", ["Ann, id 17", "line 1 (Anne)", "correct the line"]),
        ([ann, "c/bob/C.rs"], "Ann", ["fits no line", "bob/C.rs", "in the same row"]),
        ([ann, namesake], "Ann\nbob", ["several students", "Ann, id 18", "use the ids"]),
        ([ann, namesake], "Ann\n\nAnn", ["line 1 (Ann) and line 3", "id 17", "use the ids"]),
        (["c/ann/max/C.rs", "c/max/C.rs"], "ann\nmax", ["and line 2", "ann/max/C.rs", "rename"]),
        (
            ["c/Mon/Ann.rs", "c/Mon/Bo.rs"],
            "Mon\nAnn\nBo",
            ["line 1 (Mon)", "line 2 (Ann)", "clear it"],
        ),
        (
            ["c/Mon/a_7_1_C.rs", "c/Mon/b_8_2_C.rs"],
            "Mon\n7\n8",
            ["line 3 (8)", "heading", "rename the file"],
        ),
        (["c/ann/C.rs", "c/bob/C.rs"], "ann\n\"bob\ncat", ["line 2", "never closes", "\"bob"]),
        (
            ["c/hw-1-a-lee/C.rs", "c/hw-1-lee/C.rs"],
            "a-lee\nlee",
            [
                "student_repository_name",
                "--layout \"hw-1-(?<name>[^/]+)/\"",
                "0 files or folders passed",
            ],
        ),
        (
            ["c/Monday/leeann_17_5_C.rs", "c/Monday/raybob_18_6_C.rs"],
            "Monday\nAnn Lee\nBob Ray",
            ["several students fits line 1 (Monday)", "line 2 (Ann Lee)", "clear it"],
        ),
        (["c/ann/C.rs", "c/.late/C.rs"], "ann\nbob", [".late/", "nothing was run", "move it"]),
    ] {
        let source = right_rust();
        let folder =
            Folder::with(&[(paths[0], &source), (paths[1], &source), ("class.txt", class)]);
        for more in [&[][..], &["--list"]] {
            let (code, text) = said(folder.judge(&MARK).args(CLASS).args(more));
            assert!(code == 2 && phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
            assert!(!folder.path().join("marks").exists());
        }
    }
}

#[test]
fn late_work_that_moodles_zip_leaves_out_is_named() {
    let folder = Folder::with(&[
        ("c/Ann_17_assignsubmission_file/notes.txt", ""),
        ("c/late/Bob Ray/notes.txt", ""),
        ("class.txt", "Ann\nBob Ray\nCat\n"),
    ]);
    let (_, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(text.contains("feedback.zip leaves out Bob Ray, whose"), "{text}");
}

#[test]
fn a_line_without_work_has_no_total_and_an_empty_hand_in_scores_0() {
    let folder = Folder::with(&[
        ("c/ann/C.rs", &right_rust()),
        ("class.txt", "\"Your\nname\"\nann\nbob\ncat\n"),
    ]);
    std::fs::create_dir(folder.path().join("c/cat")).unwrap();
    let (code, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(
        code == 0 && text.contains("no work was found: line 1 (Your name), line 4 (bob)"),
        "{text}"
    );
    assert_eq!(folder.read("marks/totals.txt"), "\n10\n\n0\n");
    assert!(folder.read("marks/gradebook.csv").contains("bob,,,no work was found,"));
    assert_eq!(folder.path().join("marks/feedback").read_dir().unwrap().count(), 2);
}

#[test]
fn each_0_without_an_answer_names_its_file_and_its_cause() {
    let folder = Folder::with(&[
        ("c/ann/C.rs", "fn main() { panic!(\"no luck\") }"),
        ("c/bob/C.rs", "fn main() { totl; }"),
        ("c/cat/link.txt", "See my notebook."),
        ("c/dan/C.rs", "fn main() {}"),
        ("c/dan/README.md", "Print each answer with\n```\nprintln!(\"Case #{x}: {y}\");\n```"),
        ("c/eve/C.rs", &wrong_rust()),
        ("c/fay/C.rs", "fn main() { eprintln!(\"errors: 0\"); std::process::exit(3) }"),
        ("c/gus/C.rs", "pub fn solve() {} // Print `Case #x: y`."),
        ("c/gus/.github/check.py", "print(f'Case #{x}: {y}')"),
    ]);
    assert_eq!(said(&mut folder.judge(&MARK)).0, 0);
    let table = folder.read("marks/gradebook.csv");
    for phrase in [
        "C.rs earns no points: it crashes: no luck",
        "C.rs earns no points: it does not build: error[E0425]",
        "cat,0,0,\"no solution was handed in, only link.txt",
        "dan,0,0,\"C.rs earns no points: it prints nothing | README.md holds code",
        "eve,0,0,,",
        "3, after the message `errors: 0`",
        "gus,0,0,\"C.rs earns no points: it has no `main`",
    ] {
        assert!(table.contains(phrase), "{phrase}: {table}");
    }
}

#[test]
#[ignore = "needs python3"]
fn an_untouched_starter_script_earns_0_and_its_module_does_no_harm() {
    let folder = Folder::with(&[
        ("c/ann/C.py", "import jam\ndef main():\n    pass\nmain()\n"),
        ("c/ann/jam.py", "def show(x, y):\n    print(f'Case #{x}: {y}')\n"),
        ("class.txt", "ann"),
    ]);
    let (code, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(
        code == 0 && text.contains("C.py earns no points") && !text.contains("jam.py"),
        "{text}"
    );
    assert_eq!(folder.read("marks/totals.txt"), "0\n");
}

#[test]
#[ignore = "needs gcc"]
fn a_module_empties_a_total_only_if_a_program_that_did_not_build_may_need_it() {
    let module = "#include <stdio.h>\nvoid show(int x) { printf(\"Case #%d: 0\\n\", x); }";
    let folder = Folder::with(&[
        ("c/ann/src/C.c", "void show(int);\nint main(void) { show(1); }"),
        ("c/ann/lib/jam.c", module),
        ("c/bob/src/C.c", "int main(void) { return 0 }"),
        ("c/bob/lib/jam.c", module),
        ("class.txt", "ann\nbob"),
    ]);
    let (code, text) = said(folder.judge(&MARK).args(CLASS));
    assert!(code == 2 && text.contains("lib/jam.c: this may define the `show`"), "{text}");
    assert_eq!(folder.read("marks/totals.txt"), "\n0\n");
}
