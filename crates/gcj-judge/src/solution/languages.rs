//! The languages that a SOURCE may be in. Another language is another row of [`LANGUAGES`].
//!
//! In a row's commands, these stand for:
//!
//! | `{tool}` | the compiler or interpreter | `{source}` | the source file |
//! |---|---|---|---|
//! | `{folder}` | the folder that it lies in | `{program}` | the file to build |
//! | `{build}` | a folder to build in | `{dialect}` | one of the row's dialects |
//! | `{sanitize}` | the sanitizers' flags, if wanted | `{main}` | Java's main class |
//! | `{heap_mib}` | the heap that the limit allows | `{stack_kib}` | the stack that it allows |
//! | `{link_stack}` | that stack, as a linker's flag | `{driver_link_stack}` | the same, as rustc passes it on |
//!
//! A word whose value is empty is left out, as the last two are on all systems but Windows.

use std::path::Path;

use super::scan::Comments;
use super::tools::Tool;

pub(crate) struct Language {
    pub name: &'static str,
    /// In lower case. Any case matches.
    pub(super) extensions: &'static [&'static str],
    pub(super) comments: Comments,
    pub(super) tool: Tool,
    pub(super) kind: Kind,
    /// For a script, this only checks the syntax.
    pub(super) build: &'static str,
    /// Tried in turn until one builds, since the contest's sources are from 2013.
    pub(super) dialects: &'static [&'static str],
    pub(super) run: &'static str,
}

/// What the tools need before they can find a source's siblings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing: the compiler reads the source where it lies.
    Native,
    /// A copy with the usual extension, which the compiler insists on.
    NativeCopy,
    /// A copy, with its modules, in the folder of each run. So a script that opens files beside
    /// itself opens the judge's, not the user's.
    Script,
    /// A copy that is named after its public class.
    Java,
}

pub(super) const C: &str = "C";
pub(super) const CPP: &str = "C++";
pub(super) const JAVA: &str = "Java";
pub(super) const PYTHON_3: &str = "Python 3";
pub(super) const PYTHON_2: &str = "Python 2";

pub(super) static LANGUAGES: &[Language] = &[
    Language {
        name: C,
        extensions: &["c"],
        comments: Comments::Slashes,
        tool: Tool::new(&["gcc", "cc", "clang"], "--version", "GCC or Clang").or_variable("CC"),
        kind: Kind::Native,
        build: "{tool} -O2 -w {dialect} {sanitize} -DONLINE_JUDGE -idirafter {folder} \
                -o {program} -x c {source} -lm -pthread -Wl,{link_stack}",
        dialects: &["-std=gnu17", "-std=gnu2x", "-std=gnu89"],
        run: "{program}",
    },
    Language {
        name: CPP,
        extensions: &["cpp", "cc", "cxx", "c++"],
        comments: Comments::Slashes,
        tool: Tool::new(&["g++", "c++", "clang++"], "--version", "g++ or Clang").or_variable("CXX"),
        kind: Kind::Native,
        build: "{tool} -O2 -w {dialect} {sanitize} -DONLINE_JUDGE -idirafter {folder} \
                -o {program} -x c++ {source} -pthread -Wl,{link_stack}",
        dialects: &[
            "-std=gnu++17",
            "-std=gnu++2b",
            // The compilers of the time brought these headers in with any other.
            "-std=gnu++11 -include cstdio -include cstring -include climits -include stdint.h",
            "-std=gnu++98 -include cstdio -include cstring -include climits -include cstdlib",
        ],
        run: "{program}",
    },
    Language {
        name: JAVA,
        extensions: &["java"],
        comments: Comments::Slashes,
        tool: Tool::new(&["javac"], "-version", "a JDK").and_runner("java"),
        kind: Kind::Java,
        build: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn -proc:none {dialect} \
                -sourcepath {folder} -d {build} {source}",
        dialects: &["-encoding UTF-8", "-encoding ISO-8859-1"],
        // NewRatio leaves seven eighths of the heap for large arrays, in place of two thirds.
        run: "{tool} -Xmx{heap_mib}m -Xss{stack_kib}k -XX:+UseSerialGC -XX:NewRatio=7 \
              -XX:-UsePerfData -cp {build} {main}",
    },
    Language {
        name: PYTHON_3,
        extensions: &["py"],
        comments: Comments::Hash,
        tool: Tool::python(3, &["python3", "py -3", "python", "pypy3"], "Python 3"),
        kind: Kind::Script,
        // Without -I, a source that is named like a standard module would be run in its place.
        build: "{tool} -I -m py_compile {source}",
        dialects: &[""],
        run: "{tool} -B {source}",
    },
    Language {
        name: PYTHON_2,
        extensions: &["py"],
        comments: Comments::Hash,
        tool: Tool::python(2, &["python2", "python2.7", "py -2", "python", "pypy"], "Python 2.7"),
        kind: Kind::Script,
        build: "{tool} -E -m py_compile {source}",
        dialects: &[""],
        run: "{tool} -B {source}",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        comments: Comments::Slashes,
        tool: Tool::new(&["rustc"], "-vV", "Rust, through rustup"),
        kind: Kind::Native,
        build: "{tool} -O -Awarnings {dialect} --crate-name solution -o {program} {source} \
                -Clink-arg={driver_link_stack}",
        dialects: &["--edition 2021", "--edition 2024", "--edition 2015"],
        run: "{program}",
    },
    Language {
        name: "Go",
        extensions: &["go"],
        comments: Comments::Slashes,
        tool: Tool::new(&["go"], "version", "Go"),
        kind: Kind::NativeCopy,
        build: "{tool} build -o {program} {source} {dialect}",
        // A package may be spread over several files.
        dialects: &["", "{siblings}"],
        run: "{program}",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        comments: Comments::Slashes,
        tool: Tool::new(&["node", "nodejs"], "--version", "Node.js"),
        kind: Kind::Script,
        build: "{tool} --check {source}",
        dialects: &[""],
        run: "{tool} --max-old-space-size={heap_mib} --stack-size={stack_kib} {source}",
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        comments: Comments::Hash,
        tool: Tool::new(&["ruby"], "--version", "Ruby"),
        kind: Kind::Script,
        build: "{tool} -c {source}",
        dialects: &[""],
        run: "{tool} -I. {source}",
    },
];

impl Language {
    pub(super) fn named(name: &str) -> &'static Self {
        LANGUAGES.iter().find(|language| language.name == name).expect("the name is in the table")
    }

    /// The first language that has the extension of `path`.
    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.has_extension_of(path))
    }

    pub(super) fn has_extension_of(&self, path: &Path) -> bool {
        let Some(extension) = path.extension() else { return false };
        self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub fn can_be_sanitized(&self) -> bool {
        self.build.contains("{sanitize}")
    }
}

pub(crate) fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Every extension, for a message.
pub(crate) fn extensions() -> String {
    let mut all: Vec<&str> = LANGUAGES.iter().flat_map(|row| row.extensions).copied().collect();
    all.dedup();
    format!(".{}", all.join(" ."))
}
