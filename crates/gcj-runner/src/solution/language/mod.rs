//! The languages that a SOURCE may be in: what each one imports, and how it is built and run.
//!
//! To add a language, give it a file like `ruby.rs`, a variant of [`Language`], and a place in
//! [`Language::ALL`]. The compiler then points to each `match` here that lacks it. Check
//! `is_script` too, and add the language's error messages to `tool_errors`.

mod c_family;
mod command_line;
mod go;
mod import;
mod java;
mod javascript;
mod python;
mod recipe;
mod ruby;
mod rust;
mod tools;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::Language::{C, Cpp, Go, Java, JavaScript, Python2, Python3, Ruby, Rust};
pub(super) use self::command_line::as_argument;
pub(super) use self::import::Import;
pub(super) use self::python::uses_process_pools;
pub(super) use self::recipe::{BuildRequest, Recipe};
pub(super) use self::tools::{Environment, Tool, run_tool};
use super::notebook::is_notebook;
use super::scan::{Literal, Syntax, words};
use super::scratch::NamedBytes;
use super::source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python3,
    Python2,
    Rust,
    Go,
    JavaScript,
    Ruby,
}

struct Facts {
    name: &'static str,
    keyword: &'static str,
    extensions: &'static [&'static str],
    syntax: Syntax,
}

impl Language {
    pub const ALL: [Self; 9] = [C, Cpp, Java, Python3, Python2, Rust, Go, JavaScript, Ruby];

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// Returns the name that `--language` takes.
    pub fn keyword(self) -> &'static str {
        self.facts().keyword
    }

    /// Lists its extensions in lower case, the usual one first. A file may have them in any case.
    pub fn extensions(self) -> &'static [&'static str] {
        self.facts().extensions
    }

    pub(super) fn syntax(self) -> Syntax {
        self.facts().syntax
    }

    fn facts(self) -> Facts {
        let (name, keyword, extensions, syntax): (_, _, &[&str], _) = match self {
            C => ("C", "c", &["c"], Syntax::C),
            Cpp => ("C++", "cpp", &["cpp", "cc", "cxx", "c++"], Syntax::C),
            Java => ("Java", "java", &["java"], Syntax::C),
            Python3 => ("Python 3", "python3", &["py"], Syntax::Python),
            Python2 => ("Python 2", "python2", &["py"], Syntax::Python),
            Rust => ("Rust", "rust", &["rs"], Syntax::C),
            Go => ("Go", "go", &["go"], Syntax::C),
            JavaScript => ("JavaScript", "javascript", &["js", "mjs", "cjs"], Syntax::JavaScript),
            Ruby => ("Ruby", "ruby", &["rb"], Syntax::Ruby),
        };
        Facts { name, keyword, extensions, syntax }
    }

    /// The first language that has the extension of `path`.
    pub fn of(path: &Path) -> Option<Self> {
        if is_notebook(path) {
            return Some(Python3);
        }
        Self::ALL.into_iter().find(|language| language.has_extension_of(path))
    }

    pub(super) fn has_extension_of(self, path: &Path) -> bool {
        let Some(extension) = path.extension() else { return false };
        self.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Whether a file's name says that it is a module or a header for this language.
    pub(super) fn is_code(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        match self {
            C | Cpp => {
                C.has_extension_of(path)
                    || Cpp.has_extension_of(path)
                    || c_family::HEADER_EXTENSIONS
                        .iter()
                        .any(|it| extension.eq_ignore_ascii_case(it))
            }
            Go => {
                self.has_extension_of(path) || path.ends_with("go.mod") || path.ends_with("go.sum")
            }
            _ => self.has_extension_of(path),
        }
    }

    /// The likeliest language of a source with this one's extension, and any other that it may be in.
    pub(super) fn choices(self, source: &Source) -> (Self, Option<Self>) {
        match self {
            Python3 if python::asks_for(source, "3") => (Python3, None),
            Python3 if python::looks_like_python_2(source) => (Python2, Some(Python3)),
            Python3 => (Python3, Some(Python2)),
            // Compilers take a capital `.C` for C++.
            C if source.path.extension().is_some_and(|it| it == "C") => (C, Some(Cpp)),
            _ => (self, None),
        }
    }

    pub(super) fn is_script(self) -> bool {
        matches!(self, Python3 | Python2 | JavaScript | Ruby)
    }

    pub(super) fn has_driver(self) -> bool {
        matches!(self, Cpp | Java | Python3 | Python2)
    }

    pub fn can_be_sanitized(self) -> bool {
        matches!(self, C | Cpp | Rust)
    }

    /// Whether a string names code, and not data.
    pub(super) fn is_import(self, literal: &Literal) -> bool {
        let code_before = literal.code_before.trim_end_matches('(');
        let has_word = |wanted: &[&str]| words(code_before).any(|word| wanted.contains(&word));
        match self {
            C | Cpp => code_before.starts_with('#') && has_word(&["include"]),
            Rust => has_word(&["include", "include_str", "include_bytes"]),
            JavaScript => {
                has_word(&["require"])
                    || code_before.ends_with("from")
                    || code_before.ends_with("import")
            }
            Ruby => {
                has_word(&["require", "require_relative", "$LOAD_PATH"])
                    || code_before == "load"
                    || code_before.starts_with("$:")
            }
            Python3 | Python2 => code_before.contains("sys.path"),
            Java | Go => false,
        }
    }

    pub(super) fn imports(self, source: &Source) -> Vec<Import> {
        let strings = source.scanned.literals.iter().filter(|it| self.is_import(it));
        match self {
            C | Cpp => c_family::imports(source, strings),
            Java => java::imports(source),
            Python3 | Python2 => python::imports(source),
            Rust => rust::imports(source, strings),
            Go => go::imports(source),
            JavaScript => javascript::imports(strings),
            Ruby => ruby::imports(strings),
        }
    }

    /// Gives the arguments that make its interpreter load a module, whose name is the next
    /// argument.
    pub(super) fn import_check(self) -> [&'static str; 2] {
        if self == Ruby { ["-e", "require ARGV[0]"] } else { python::IMPORT_CHECK }
    }

    /// Gives the name and the bytes that the compiler needs for a source. `name` is its path from
    /// the main source.
    pub(super) fn file_for(self, source: &Source, name: PathBuf) -> NamedBytes {
        match self {
            Java => (java::file_name(source), source.bytes.clone()),
            Go => (go::file_name(name), source.bytes.clone()),
            // The byte-order mark is how such a source tells Python 2 that it is in UTF-8.
            Python2 if source.had_byte_order_mark => {
                (name, ["\u{feff}".as_bytes(), &source.bytes].concat())
            }
            _ => (name, source.bytes.clone()),
        }
    }

    /// Lists the ways to build a source. There are several, since the contest's sources are from
    /// 2013.
    pub(super) fn recipes(self, request: &BuildRequest) -> Result<Vec<Recipe>> {
        Ok(match self {
            C => c_family::c_recipes(request),
            Cpp => c_family::cpp_recipes(request),
            Java => java::recipes(request)?,
            Python3 => vec![python::recipe(request, python::CHECK_3)],
            Python2 => vec![python::recipe(request, python::CHECK_2)],
            Rust => rust::recipes(request),
            Go => vec![go::recipe(request)?],
            JavaScript => javascript::recipes(request),
            Ruby => vec![ruby::recipe(request)],
        })
    }

    /// Fails if a build's `errors` may come from a project file that the judge cannot follow.
    pub(super) fn ensure_project_is_supported(
        self,
        source: &Source,
        tool: &Tool,
        errors: &[u8],
    ) -> Result<()> {
        match self {
            Go => go::ensure_new_enough(source, tool, errors),
            Rust => rust::ensure_needs_no_cargo(source, errors),
            _ => Ok(()),
        }
    }

    /// A program that builds and runs wherever the tools work.
    pub(super) fn known_good_program(self) -> &'static str {
        match self {
            C => "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n",
            Cpp => "#include <iostream>\nint main() { std::cout << \"ok\"; }\n",
            Java => "class Ok { public static void main(String[] a) { System.out.print(1); } }\n",
            Python3 | Python2 | Ruby => "print('ok')\n",
            Rust => "fn main() { print!(\"ok\"); }\n",
            Go => "package main\nimport \"fmt\"\nfunc main() { fmt.Print(1) }\n",
            JavaScript => "console.log('ok');\n",
        }
    }

    /// Finds its compiler or interpreter. The error says what to install, or why the tool does not
    /// work.
    pub(super) fn tool(self) -> Result<Tool> {
        tools::find(match self {
            C => &c_family::C_COMPILER,
            Cpp => &c_family::CPP_COMPILER,
            Java => &java::COMPILER,
            Python3 => &python::PYTHON_3,
            Python2 => &python::PYTHON_2,
            Rust => &rust::COMPILER,
            Go => &go::COMPILER,
            JavaScript => &javascript::NODE,
            Ruby => &ruby::INTERPRETER,
        })
    }
}
