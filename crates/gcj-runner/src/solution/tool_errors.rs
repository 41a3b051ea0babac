//! Reads the error messages of compilers and runtimes, to learn what they could not find.
//!
//! A missing file tells the judge where to put the input. A missing function tells it which other
//! source to add. A missing library or `main` means that the program cannot be judged here.

use std::error::Error;
use std::fmt;

use anyhow::{Result, bail};
use gcj_io::text::escape;

use super::scan::words;
use crate::process::Run;

/// What stands before and after a name in a message.
type Pattern = (&'static str, &'static str);

const MAX_NAME_BYTES: usize = 400;

const MISSING_FILE: &[Pattern] = &[
    ("No such file or directory: '", "'\n"),      // Python
    ("No such file or directory: u'", "'\n"),     // Python 2
    ("FileNotFoundException: ", " ("),            // Java
    ("NoSuchFileException: ", "\n"),              // Java
    ("\n", " (No such file"),                     // Java, as a program that catches it prints it
    ("directory @ rb_sysopen - ", " (Errno"),     // Ruby
    ("open ", ": no such file"),                  // Go
    ("open ", ": The system cannot find"),        // Go on Windows
    ("no such file or directory, open '", "'\n"), // Node
];

const MISSING_LIBRARY: &[Pattern] = &[
    ("fatal error: '", "' file not found"),           // Clang
    ("fatal error: ", ": No such file"),              // GCC
    ("error: package ", " does not exist\nimport"),   // Java
    ("Error: No module named '", "'"),                // Python 3
    ("Error: No module named ", "\n"),                // Python 2
    ("ImportError: ", ": cannot open shared object"), // Python, for what a library needs
    ("Cannot find module '", "'"),                    // Node
    ("Cannot find package '", "'"),                   // Node
    ("cannot load such file -- ", " (LoadError)"),    // Ruby
    ("can't find crate for `", "`"),                  // Rust
    ("unresolved import `", "`"),                     // Rust
    ("file not found for module `", "`"),             // Rust
    ("provides package ", ": "),                      // Go
    ("provides package ", "; "),                      // Go
    ("providing package ", "; "),                     // Go
    ("cannot find package \"", "\""),                 // Go
    (": package ", " is not in "),                    // Go
];
/// These libraries come with their language, so a missing name in one of them is a typing mistake.
const BUILT_IN: [&str; 5] = ["java.", "std::", "crate::", "self::", "super::"];

const UNDEFINED: &[Pattern] = &[
    ("undefined reference to `", "'"),      // GNU's linker
    ("undefined symbol: ", "\n"),           // LLVM's
    (" \"_", "\", referenced from"),        // Apple's, for C
    (" \"", "\", referenced from"),         // Apple's, for C++
    ("symbol: ", "\n"),                     // Java
    ("error: package ", " does not exist"), // Java, for `Outer.Inner`
    (": undefined: ", "\n"),                // Go
];

const UNKNOWN_CRATE: &[Pattern] =
    &[("unlinked crate `", "`"), ("undeclared crate or module `", "`")];

const NO_MAIN: [&str; 8] = [
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "undefined symbol: main\n",
    "\"_main\", referenced from",
    "Error: Main method not found",
    "Could not find or load main class",
    "function main is undeclared",
    "`main` function not found",
];

/// What the languages say, in lower case, when the sandbox refuses a file or a system call. The oldest
/// Landlock refuses to move a file to another folder as if that were on another disk.
const REFUSALS: [&str; 5] = [
    "permission denied",
    "operation not permitted",
    "accessdeniedexception",
    "permissiondenied",
    "cross-device link",
];

/// The error of a program that may have failed because of the sandbox. The text is safe to print.
/// It does not offer `--no-sandbox`, since whether that is safe depends on whose program it is.
#[derive(Clone, Debug)]
pub struct Refusal(pub(super) String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refusal {}

/// The error of a source that only defines things, as a module does.
#[derive(Debug)]
pub struct NoEntryPoint;

impl fmt::Display for NoEntryPoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            "the source has no `main`, or does nothing when it runs; give the file that starts the \
             program",
        )
    }
}

impl Error for NoEntryPoint {}

pub(super) fn missing_file(message: &[u8]) -> Option<String> {
    let name = names(message, MISSING_FILE).into_iter().find(|name| !name.is_empty())?;
    // Python doubles each backslash.
    Some(name.replace(r"\\", r"\"))
}

/// The functions and classes that are used but not defined. For `jam::solve(int)` it is `solve`.
pub fn undefined_names(message: &[u8]) -> Vec<String> {
    let mut undefined = Vec::new();
    for name in names(message, UNDEFINED) {
        let before_arguments = name.split(['(', '[']).next().unwrap_or_default();
        undefined.extend(words(before_arguments).last().map(String::from));
    }
    undefined
}

/// The libraries, headers and modules that could not be found.
pub(super) fn missing_libraries(message: &[u8]) -> Vec<String> {
    let mut libraries = names(message, MISSING_LIBRARY);
    libraries.retain(|library| !BUILT_IN.iter().any(|start| library.starts_with(start)));
    // If Rust says "no `solv` in `helper`", the module is there, and the name is a typing mistake.
    let text = String::from_utf8_lossy(message);
    libraries.retain(|library| match library.rsplit_once("::") {
        Some((_, name)) => !text.contains(&format!("no `{name}` in `")),
        None => true,
    });
    libraries
}

pub(super) fn lacks_main(message: &[u8]) -> bool {
    let text = String::from_utf8_lossy(message);
    NO_MAIN.iter().any(|phrase| text.contains(phrase))
}

/// The first words of Rust paths such as `jam::run`, which may be crates or typing slips.
pub(super) fn unknown_crates(message: &[u8]) -> Vec<String> {
    names(message, UNKNOWN_CRATE)
}

/// Fails if a build or a run in the sandbox said that it was refused something.
pub(super) fn ensure_not_refused(run: &Run) -> Result<()> {
    let said = String::from_utf8_lossy(&[&run.stderr.all(), &b"\n"[..], &run.stdout].concat())
        .into_owned();
    for line in said.lines() {
        let lower_case = line.to_lowercase();
        if REFUSALS.iter().any(|refusal| lower_case.contains(refusal)) {
            let line = escape(line[..line.floor_char_boundary(MAX_NAME_BYTES)].trim().as_bytes());
            bail!(Refusal(format!(
                "the program failed, and its error looks like a refusal by the sandbox: {line}"
            )));
        }
    }
    Ok(())
}

fn names(message: &[u8], patterns: &[Pattern]) -> Vec<String> {
    let text = format!("\n{}\n", String::from_utf8_lossy(message).replace('\r', ""));
    let mut names = Vec::new();
    for (before, after) in patterns {
        for (index, _) in text.match_indices(before) {
            let rest = &text[index + before.len()..];
            let nearby = &rest[..rest.floor_char_boundary(MAX_NAME_BYTES)];
            if let Some((name, _)) = nearby.split_once(after)
                && !name.contains('\n')
            {
                names.push(name.trim().to_owned());
            }
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_that_each_runtime_misses() {
        for message in [
            r"FileNotFoundError: [Errno 2] No such file or directory: 'a b\\A.in'",
            r#"Exception in thread "main" java.io.FileNotFoundException: a b\A.in (No such file)"#,
            r"a.rb:1: No such file or directory @ rb_sysopen - a b\A.in (Errno::ENOENT)",
            r"panic: open a b\A.in: no such file or directory",
            r"Error: ENOENT: no such file or directory, open 'a b\A.in'",
        ] {
            assert_eq!(missing_file(message.as_bytes()).unwrap(), r"a b\A.in");
        }
        assert_eq!(missing_file(b"IndexError: list index out of range"), None);
    }

    #[test]
    fn a_library_is_named_but_a_typing_slip_is_no_library() {
        let message = b"A.java:1: error: package a.b does not exist\nimport a.b.C;";
        assert_eq!(missing_libraries(message), ["a.b"]);
        for slip in [
            "A.java:5: error: package Sytem does not exist\n    Sytem.out.println();",
            "A.java:1: error: package java.utl does not exist\nimport java.utl.*;",
            "error[E0432]: unresolved import `std::collection`",
            "error[E0432]: unresolved import `helper::solv`\n  ^^^^ no `solv` in `helper`",
        ] {
            assert!(missing_libraries(slip.as_bytes()).is_empty(), "{slip}");
        }
    }

    #[test]
    fn an_undefined_name_loses_its_namespace_and_arguments() {
        let message =
            b"undefined reference to `jam::solve[abi:cxx11](int)'\n  symbol:   class Pair";
        assert_eq!(undefined_names(message), ["solve", "Pair"]);
    }
}
