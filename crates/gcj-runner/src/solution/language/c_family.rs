//! Builds C and C++, with GCC or Clang.

use std::env;

use super::command_line::CommandLine;
use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::{ToolSpec, folders_in_variable};
use crate::solution::scan::Literal;
use crate::solution::source::Source;

pub(super) const C_COMPILER: ToolSpec = ToolSpec {
    package: "GCC or Clang",
    variable: Some("CC"),
    commands: &[&["gcc"], &["cc"], &["clang"]],
    checks: &[&["--version"]],
    library_variable: None,
    user_variables: &PATH_VARIABLES,
};
pub(super) const CPP_COMPILER: ToolSpec = ToolSpec {
    package: "g++ or Clang",
    variable: Some("CXX"),
    commands: &[&["g++"], &["c++"], &["clang++"]],
    checks: &[&["--version"]],
    library_variable: None,
    user_variables: &PATH_VARIABLES,
};

const PATH_VARIABLES: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];
/// A source may include a file with one of these extensions, as well as another source.
pub(super) const HEADER_EXTENSIONS: [&str; 10] =
    ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc", "tpp"];

const NEWEST_C: &str = "gnu2x";
const NEWEST_CPP: &str = "gnu++2b";

const SANITIZERS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
];
/// GCC 14 and Clang 16 made errors of these warnings, and `-w` does not undo that.
const OLD_C: [&str; 6] = [
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];

/// These flags rename a `main` that an editor's plug-in has left beside a TopCoder class. Old plug-ins
/// write `main()` with no type, which needs `-fpermissive` under another name.
const RENAME_MAIN: [&str; 2] = ["-Dmain=plugin_main", "-fpermissive"];

/// Clang's libc++ has no `bits/stdc++.h`, so the judge has its own. A compiler's own file comes
/// first.
const ALL_HEADERS: (&str, &str) = ("gcj-judge/bits/stdc++.h", include_str!("stdc++.h"));
/// A source that has one of these words is linked with our own functions for opening files.
const FILE_WORDS: [&str; 7] =
    ["tmpfile", "fopen", "freopen", "open", "fstream", "ifstream", "ofstream"];
const FILES: (&str, &str) = ("gcj-judge/files.c", include_str!("files.c"));
/// In 2013, any standard header brought these in too, so many sources forget them.
const C_HEADERS: [&str; 5] = ["cstdio", "cstdlib", "cstring", "climits", "stdint.h"];

/// Finds the headers in `#include "a.h"` and `#include <a.h>`.
pub(super) fn imports<'a>(
    source: &Source,
    strings: impl Iterator<Item = &'a Literal>,
) -> Vec<Import> {
    let mut headers: Vec<String> = strings.map(|literal| literal.text.replace('\\', "/")).collect();
    for line in source.scanned.code.lines() {
        if line.trim_start().starts_with('#')
            && let Some((_, rest)) = line.split_once('<')
            && let Some((header, _)) = rest.split_once('>')
            // `<queue>` is no reason to look at a neighbour of that name.
            && header.contains(['.', '/'])
        {
            headers.push(header.to_owned());
        }
    }
    headers.into_iter().map(|header| Import::Path(header.into())).collect()
}

pub(super) fn c_recipes(request: &BuildRequest) -> Vec<Recipe> {
    ["gnu17", NEWEST_C, "gnu89"].map(|standard| recipe(request, "c", standard, &OLD_C)).into()
}

/// Each standard breaks some older source: C++17 has a `std::data` to clash with, C++14 lacks
/// `gets`, and C++11 has a `std::next`. An added header can clash too, so each standard is tried with
/// none, with all, and with only a few.
pub(super) fn cpp_recipes(request: &BuildRequest) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for standard in ["gnu++17", NEWEST_CPP, "gnu++14", "gnu++11", "gnu++98"] {
        recipes.push(recipe(request, "c++", standard, &[]));
    }
    if request.source.scanned.code.contains("stdc++.h") {
        return recipes;
    }
    for headers in [&["bits/stdc++.h"][..], &C_HEADERS] {
        let flags: Vec<&str> = headers.iter().flat_map(|header| ["-include", header]).collect();
        // Between them, the first two know every name. `build_failures` relies on that.
        for standard in [NEWEST_CPP, "gnu++11", "gnu++17", "gnu++14", "gnu++98"] {
            recipes.push(Recipe { adds_headers: true, ..recipe(request, "c++", standard, &flags) });
        }
    }
    recipes
}

fn recipe(request: &BuildRequest, language: &str, standard: &str, flags: &[&str]) -> Recipe {
    let shown_flags = format!("-O2 -std={standard}");
    let mut build = request.tool().flags(&shown_flags).args(flags);
    build = build.flags("-w -DONLINE_JUDGE -idirafter . -idirafter gcj-judge -pthread");
    let mut files = vec![(ALL_HEADERS.0.into(), ALL_HEADERS.1.into())];
    // The judge reads the compiler's messages, in English.
    let mut env = vec![("LC_ALL".into(), "C".into())];
    if request.sanitize {
        build = build.args(SANITIZERS);
        // Contest solutions never free their memory, and need not.
        env.push(("ASAN_OPTIONS".into(), "detect_leaks=0".into()));
    }
    if let Some(drivers) = request.drivers {
        // The file keeps the source's name, so that the compiler's errors point to the source.
        let driver = format!("\n#line 1 \"driver.cpp\"\n{}", drivers.cpp);
        files.push((
            request.units[0].clone().into(),
            [&request.source.bytes, driver.as_bytes()].concat(),
        ));
        build = build.args(RENAME_MAIN);
    }
    build = build.arg("-o").arg(request.executable()).args(["-x", language]).args(&request.units);
    let opens_files = FILE_WORDS.iter().any(|word| request.source.scanned.has_word(word));
    if request.is_sandboxed && opens_files {
        files.push((FILES.0.into(), FILES.1.into()));
        build = build.arg(FILES.0);
    }
    build = build.args(libraries(request.source));
    if request.is_sandboxed {
        // There the program has no `LD_LIBRARY_PATH`, so the linker must note where its libraries are.
        let folders = env::join_paths(folders_in_variable("LIBRARY_PATH")).unwrap_or_default();
        env.push(("LD_RUN_PATH".into(), folders));
    }
    if cfg!(windows) {
        // There a program's stack is fixed when it is linked.
        let option = if request.tool.is_msvc { "/STACK:" } else { "--stack," };
        build = build.arg(format!("-Wl,{option}{}", request.stack_bytes()));
    }
    let run = CommandLine::of(request.executable());
    let is_newest_standard = standard == NEWEST_C || standard == NEWEST_CPP;
    Recipe { shown_flags, is_newest_standard, env, files, ..Recipe::new(build, run) }
}

/// Gives the libraries to link. Many solutions to Fair and Square use GMP for their large numbers.
fn libraries(source: &Source) -> &'static [&'static str] {
    let code = &source.scanned.code;
    if code.contains("<gmpxx.h>") {
        &["-lgmpxx", "-lgmp", "-lm"]
    } else if code.contains("<gmp.h>") {
        &["-lgmp", "-lm"]
    } else {
        &["-lm"]
    }
}
