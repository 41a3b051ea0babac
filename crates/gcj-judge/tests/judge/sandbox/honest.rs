//! Honest programs do not notice the sandbox.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::{SECRET, VERSION_VARIABLE, disguised};
use crate::folder::{Folder, SMALL_SET};
use crate::languages::{C, GO, HEADER, JAVA, JAVASCRIPT, PYTHON, PYTHON_MODULE, RUBY};
use crate::said;

#[track_caller]
fn assert_accepted(command: &mut Command) {
    let (code, text) = said(command);
    assert_eq!(code, 0, "{text}");
}

#[test]
#[ignore = "needs every language"]
fn every_language_runs_on_the_oldest_kernel() {
    let folder = Folder::with(&[
        ("a.cpp", C),
        HEADER,
        ("a.java", JAVA),
        ("Fair.java", "package jam.round; class Fair { static int[] ALL = {1, 4, 9, 121, 484}; }"),
        ("a.py", PYTHON),
        PYTHON_MODULE,
        ("a.go", &format!("{GO}\nvar fair = []int{{1, 4, 9, 121, 484}}")),
        ("a.js", JAVASCRIPT),
        ("lib/fair.json", "[1, 4, 9, 121, 484]"),
        ("a.rb", RUBY),
        ("fair.rb", "FAIR = [1, 4, 9, 121, 484]"),
    ]);
    for name in ["a.cpp", "a.java", "a.py", "a.go", "a.js", "a.rb"] {
        assert_accepted(
            folder.judge(&SMALL_SET).args(["--sanitize", name]).env(VERSION_VARIABLE, "1"),
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn python_has_its_pools_threads_temporary_files_and_one_order_of_sets() {
    let habits = "import asyncio, multiprocessing, shutil, sys, tempfile
with multiprocessing.get_context('fork').Pool(2) as pool: pool.map(abs, [1])
asyncio.run(asyncio.to_thread(abs, 1))
shutil.copy2(tempfile.mkstemp()[1], 'copy')
assert not sys.flags.hash_randomization
sys.stdin = open('/dev/stdin')
";
    let folder = Folder::with(&[("a.py", &format!("{habits}{PYTHON}")), PYTHON_MODULE]);
    for version in ["1", "9"] {
        assert_accepted(folder.judge(&SMALL_SET).arg("a.py").env(VERSION_VARIABLE, version));
    }
}

#[test]
#[ignore = "needs python3"]
fn python_finds_its_libraries_but_not_what_lies_beside_them() {
    let elsewhere = Folder::with(&[("path/fair.py", PYTHON_MODULE.1), ("marks.csv", SECRET)]);
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(elsewhere.path())
        .status();
    assert!(made.unwrap().success());
    let python = fs::read_dir(elsewhere.path().join("lib")).unwrap().next().unwrap().unwrap();
    fs::write(python.path().join("site-packages/fair.py"), PYTHON_MODULE.1).unwrap();

    let marks = elsewhere.path().join("marks.csv");
    let peek = format!("try: open('x{}'[1:]); exit(1)\nexcept OSError: pass\n", marks.display());
    let folder = Folder::with(&[("a.py", &(peek + PYTHON))]);
    for (variable, part) in [("PATH", "bin"), ("PYTHONUSERBASE", ""), ("PYTHONPATH", "path")] {
        let mut command = folder.judge(&SMALL_SET);
        assert_accepted(command.arg("a.py").env(variable, elsewhere.path().join(part)));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_library_path_that_holds_the_users_work_stays_closed() {
    let folder = Folder::with(&[("diary.txt", SECRET), PYTHON_MODULE]);
    let peek = format!("open('x{}/diary.txt'[1:])\n", folder.path().display());
    fs::write(folder.path().join("a.py"), peek + PYTHON).unwrap();
    let (code, text) = said(folder.judge(&SMALL_SET).arg("a.py").env("PYTHONPATH", "."));
    assert!(code == 2 && text.contains("--no-sandbox"), "{text}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_that_says_nothing_of_a_refusal_is_not_judged_either() {
    let decoys = Folder::with(&[("table.txt", "1")]);
    let path = disguised(&decoys.path().join("table.txt")).replace("[1..]", "[1]");
    for (name, top, opening) in [
        ("a.c", "", format!("if (!fopen({path}, \"r\")) return 0;")),
        ("a.cpp", "#include <fstream>\n", format!("if (!std::ifstream({path})) return 0;")),
        ("a.c", "#include <fcntl.h>\n", format!("if (open({path}, O_RDONLY) < 0) return 0;")),
    ] {
        let start = format!("fputc(1, tmpfile()); {opening} int cases");
        let source = top.to_owned() + &C.replacen("int cases", &start, 1);
        let folder = Folder::with(&[(name, &source), HEADER]);
        let (code, text) = said(folder.judge(&SMALL_SET).arg(name));
        assert!(code == 2 && text.contains("table.txt") && text.contains("--no-sandbox"), "{text}");
        folder.expect("accepted", &["--no-sandbox", name]);
    }
}

#[test]
#[ignore = "needs python3"]
fn what_a_captured_cell_prints_is_no_output() {
    let cells =
        ["%%capture\nprint('trying')", PYTHON].map(|it| json!({"cell_type": "code", "source": it}));
    let notebook = json!({"cells": cells}).to_string();
    Folder::with(&[("a.ipynb", &notebook), PYTHON_MODULE]).expect("accepted", &["a.ipynb"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_cannot_start_is_told_about_the_memory_limit() {
    let source =
        "class A { public static void main(String[] a) throws Exception { System.in.read(); } }";
    let report = Folder::with(&[("A.java", source)])
        .expect("memory limit", &["--memory-limit", "8", "A.java"]);
    let hints = report["hints"].to_string();
    assert!(hints.contains("--memory-limit") && !hints.contains("never read"), "{hints}");
}
