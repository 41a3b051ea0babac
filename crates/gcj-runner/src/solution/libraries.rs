//! Says what to do about a library that a program misses. Each cure here is one that works.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gcj_io::text::Escaped;

use super::language::Language;
use super::scan::words;
use super::setup::{OwnFolder, Setup};
use super::source::names_in;
use super::tool_errors::{self, NoEntryPoint, Refusal};

/// Chooses the cures for one source.
#[derive(Clone, Copy)]
pub(super) struct Cures {
    language: Language,
    /// A student's work may be a zip or loose files, so a coach cannot just add to "its folder".
    is_marking: bool,
}

impl Cures {
    pub fn new(language: Language, setup: &Setup) -> Self {
        Self { language, is_marking: !matches!(setup.own_folder, OwnFolder::AroundSource) }
    }

    /// Fails if `message` shows that a program cannot be judged here, however right it may be.
    /// `closed` are the folders of libraries that the sandbox did not open.
    pub fn ensure_judgeable(self, message: &[u8], closed: &[PathBuf]) -> Result<()> {
        let libraries = tool_errors::missing_libraries(message);
        let Some(first) = libraries.first() else {
            ensure!(!tool_errors::lacks_main(message), NoEntryPoint);
            return ensure_no_class_is_closed(message, closed);
        };
        for library in &libraries {
            if let Some(folder) = closed.iter().find(|folder| may_hold(folder, library)) {
                bail!(refusal(library, folder));
            }
        }
        let cure = self.cure(first, &String::from_utf8_lossy(message));
        bail!("the program needs `{}`; {cure}", Escaped(first));
    }

    fn cure(self, library: &str, message: &str) -> String {
        let own_file = if self.is_marking {
            "if it is the student's own file, ask for it, and add it to the hand-in"
        } else {
            "if it is your own file, put it where the source looks for it by a relative path"
        };
        let install = match self.language {
            Language::C | Language::Cpp => {
                "if it is a library of headers alone, or GMP, install it; for another library, \
                 build the program yourself, and test it with `-- COMMAND`"
            }
            Language::Java => "if it is a library, name its jar in the variable CLASSPATH",
            Language::Python3 | Language::Python2 => "if it is a library, install it with pip",
            Language::Ruby => "if it is a library, install it with `gem install`",
            Language::Go => {
                return "if it is a library, run `go get` for it beside the program's go.mod, which \
                        `go mod init NAME` makes; if it is the program's own package, its folder \
                        belongs beside go.mod"
                    .to_owned();
            }
            Language::Rust if message.contains("file not found for module") => {
                return own_file.to_owned();
            }
            Language::Rust => {
                return "the judge builds with rustc alone, so make a Cargo project, and test it \
                        with `-- cargo run --release`"
                    .to_owned();
            }
            Language::JavaScript => {
                return self.cure_for_node(library, message, own_file).to_owned();
            }
        };
        format!("{install}; {own_file}")
    }

    fn cure_for_node(self, library: &str, message: &str, own_file: &'static str) -> &'static str {
        if message.contains("Cannot find package") {
            // The judge's copy finds `node_modules` through NODE_PATH, which `import` ignores.
            "a SOURCE can load a library only with `require`; to keep `import`, install the \
             library with npm, and test with `-- node FILE`"
        } else if library.starts_with('.') || message.contains("ERR_MODULE_NOT_FOUND") {
            own_file
        } else if self.is_marking {
            "run `npm install` for it in a new folder outside the class, and name that folder's \
             node_modules in the variable NODE_PATH"
        } else {
            "run `npm install` for it in the source's folder"
        }
    }
}

/// A Java class without a package needs no import, so to `javac` it is just an unknown name.
fn ensure_no_class_is_closed(message: &[u8], closed: &[PathBuf]) -> Result<()> {
    for name in tool_errors::undefined_names(message) {
        for folder in closed {
            ensure!(!folder.join(format!("{name}.class")).exists(), refusal(&name, folder));
        }
    }
    Ok(())
}

/// A library that has `jam.words` or `jam/all.h` has a file or a folder called `jam`, or is a jar.
fn may_hold(library: &Path, name: &str) -> bool {
    let first_part = words(name).next().unwrap_or_default();
    let mut entries = names_in(library);
    entries.push(library.to_owned());
    entries.iter().any(|entry| {
        entry.file_prefix().is_some_and(|prefix| prefix == first_part)
            || entry.extension().is_some_and(|extension| extension == "jar")
    })
}

fn refusal(library: &str, closed_folder: &Path) -> Refusal {
    Refusal(format!("the program needs `{}`. {}", Escaped(library), why_closed(closed_folder)))
}

pub(super) fn why_closed(folder: &Path) -> String {
    format!(
        "The sandbox keeps {} closed, because it overlaps your own files; move what programs need \
         from it to a folder of its own",
        Escaped(folder)
    )
}
