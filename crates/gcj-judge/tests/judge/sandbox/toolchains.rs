//! Toolchains work in the sandbox as people install them, and open nothing else.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{SECRET, disguised};
use crate::folder::{Folder, SMALL_SET};
use crate::languages::{C, GO, HEADER};
use crate::said;

/// Makes a folder of files, all of them executable. HERE in a text is the folder's path.
fn installation(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::write(&path, text.replace("HERE", folder.path().to_str().unwrap())).unwrap();
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_reads_its_installation_but_not_the_users_files_beside_it() {
    let target = format!("{}-conda-linux-gnu", std::env::consts::ARCH);
    for (program, needed) in [
        ("bin/real", format!("{target}/sysroot/a.h")),
        ("bin/real", format!("bin/{target}-ld")),
        ("bin/real", "bin/libpypy3.9-c.so".to_owned()),
        ("bin/real", "jre/lib/rt.jar".to_owned()),
        ("Cellar/gcc/14/bin/real", "Cellar/gmp/6/lib/libgmp.so".to_owned()),
    ] {
        let script = format!(
            "#!/bin/sh\ncat 'HERE/{needed}' || exit 1
            if cat 'HERE/marks.csv' || cat 'HERE/bin/lawnmower'; then exit 1; fi 2>/dev/null
            exec g++ \"$@\"\n"
        );
        let tools = installation(&[
            (program, &script),
            (&needed, ""),
            ("marks.csv", SECRET),
            ("bin/lawnmower", ""),
        ]);
        let compiler = tools.path().join("bin/c++");
        symlink(tools.path().join(program), &compiler).unwrap();
        let folder = Folder::with(&[("a.cpp", C), HEADER]);
        let (code, text) = said(folder.judge(&SMALL_SET).arg("a.cpp").env("CXX", compiler));
        assert_eq!(code, 0, "{needed}: {text}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_only_the_sandbox_breaks_is_not_called_broken() {
    let script = "#!/bin/sh\ncat 'HERE/settings' 2>/dev/null && exec g++ \"$@\"\n";
    let tools = installation(&[("bin/c++", script), ("settings", "")]);
    let folder = Folder::with(&[("a.cpp", C), HEADER]);
    let mut command = folder.judge(&SMALL_SET);
    let (code, text) = said(command.arg("a.cpp").env("CXX", tools.path().join("bin/c++")));
    assert!(code == 2 && text.contains("not in the sandbox") && !text.contains("repair"), "{text}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_users_folders_of_headers_are_found() {
    let library = Folder::with(&[HEADER]);
    for (name, variable) in
        [("a.c", "CPATH"), ("a.c", "C_INCLUDE_PATH"), ("a.cpp", "CPLUS_INCLUDE_PATH")]
    {
        let folder = Folder::with(&[(name, C)]);
        let (code, text) = said(folder.judge(&SMALL_SET).arg(name).env(variable, library.path()));
        assert_eq!(code, 0, "{variable}: {text}");
    }
}

#[test]
#[ignore = "needs g++, with its static libraries"]
fn a_static_program_opens_files_and_reports_a_refusal() {
    let decoys = Folder::with(&[("table.txt", "1")]);
    let table = disguised(&decoys.path().join("table.txt")).replace("[1..]", "[1]");
    for (opening, expected_code) in [
        (
            r#"fputc(1, tmpfile()); freopen("C.in", "r", stdin); std::ofstream("log");"#.to_owned(),
            0,
        ),
        (format!("if (!std::ifstream({table})) return 0;"), 2),
    ] {
        let source = C.replacen("int cases", &format!("{opening} int cases"), 1);
        let folder = Folder::with(&[("a.cpp", &format!("#include <fstream>\n{source}")), HEADER]);
        let (code, text) = said(folder.judge(&SMALL_SET).arg("a.cpp").env("CXX", "g++ -static"));
        assert_eq!(code, expected_code, "{text}");
    }
}

#[test]
#[ignore = "needs Go"]
fn gos_cache_outlives_the_command_and_no_run_can_open_it() {
    // Go would delete this entry, since both it and the last trimming date from 1970.
    let old_entry = "gcj-judge/go-build/00/old-a";
    let caches = Folder::with(&[(old_entry, "entry"), ("gcj-judge/go-build/trim.txt", "0")]);
    let entry = std::fs::File::open(caches.path().join(old_entry)).unwrap();
    entry.set_modified(std::time::UNIX_EPOCH).unwrap();
    let cache = caches.path().join("gcj-judge/go-build");
    let peek = format!(
        "func init() {{ if _, err := os.ReadDir(\"x{}\"[1:]); err == nil {{ panic(1) }} }}",
        cache.display()
    );
    let source = GO.replacen("package main", "package main\nimport \"os\"", 1);
    let folder = Folder::with(&[(
        "a.go",
        &format!("{source}\nvar fair = []int{{1, 4, 9, 121, 484}}\n{peek}"),
    )]);
    let (code, text) =
        said(folder.judge(&SMALL_SET).arg("a.go").env("XDG_CACHE_HOME", caches.path()));
    assert!(code == 0 && cache.join("README").exists(), "{text}");
    assert_eq!(caches.read(old_entry), "entry");
}
