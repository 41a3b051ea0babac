//! Makes the private copy of a source. The judge builds and runs only this copy.
//!
//! The copy starts as the one file, because its folder may be a whole home folder or a whole class.
//! A *neighbour*, which is another file near the source, joins the copy only if the source imports
//! it, or if the compiler misses a name that it defines. In the sandbox, `rule` must allow it too.

mod neighbours;
mod paths;
mod rule;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::text::Escaped;

use self::neighbours::Neighbours;
pub(super) use self::paths::MovedPath;
pub(super) use self::rule::CopyRule;
use super::language::{Import, Language, as_argument};
use super::sandbox::Sandbox;
use super::scratch::{NamedBytes, stays_inside};
use super::setup::Setup;
use super::source::Source;
use super::tool_errors::Refusal;
use crate::process::{self, Interrupted};

const MAX_FILES: usize = 200;

/// What `import fractions` means if there is also a `fractions.py` beside the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ImportPreference {
    Installed,
    Neighbours,
}

/// What the copy does with the strings that look like absolute paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AbsolutePaths {
    Moved,
    AsWritten,
}

pub(super) struct PrivateCopy {
    pub language: Language,
    /// The source itself comes first.
    pub sources: Vec<Source>,
    /// Each source, as it is to be saved.
    pub files: Vec<NamedBytes>,
    /// The files to hand to the compiler. It finds the others by itself.
    pub units: Vec<OsString>,
    pub moved_paths: Vec<MovedPath>,
    /// Where to look for a file that the program opens.
    pub starting_folders: Vec<PathBuf>,
    /// Whether an import matched both a neighbour and an installed module.
    pub has_ambiguous_import: bool,
    /// The files that the source imports, and that the rule does not allow.
    withheld_imports: Vec<PathBuf>,
    preference: ImportPreference,
    paths: AbsolutePaths,
    sandbox: Option<Sandbox>,
    rule: Option<CopyRule>,
    /// The neighbours that have been looked at, by their paths from the source's folder.
    seen: BTreeSet<PathBuf>,
}

impl PrivateCopy {
    /// Without a `setup`, nothing is withheld.
    pub fn new(
        source: Source,
        language: Language,
        preference: ImportPreference,
        paths: AbsolutePaths,
        setup: Option<&Setup>,
    ) -> Result<Self> {
        let sandbox = setup.and_then(|setup| setup.sandbox.clone());
        let rule = setup.and_then(|setup| CopyRule::new(setup, &source, language));
        let starting_folders = setup.map(|setup| rule::starting_folders(setup, &source));
        let mut copy = Self {
            starting_folders: starting_folders.unwrap_or_default(),
            language,
            sources: Vec::new(),
            files: Vec::new(),
            units: Vec::new(),
            moved_paths: Vec::new(),
            has_ambiguous_import: false,
            preference,
            paths,
            sandbox,
            rule,
            withheld_imports: Vec::new(),
            seen: BTreeSet::from([source.name().to_owned()]),
        };
        // Tools insist on their own extensions, in lower case.
        let mut name = source.name().to_owned();
        if name.extension().is_none_or(|it| !language.extensions().iter().any(|known| it == *known))
        {
            name.set_extension(language.extensions()[0]);
        }
        copy.add(source, name, true)?;
        Ok(copy)
    }

    pub fn source(&self) -> &Source {
        &self.sources[0]
    }

    /// Whether this copy differs from the source, and the source is safe to run as it was written.
    pub fn may_run_as_written(&self) -> bool {
        let is_harmless = |moved: &MovedPath| self.sandbox.is_some() || !moved.has_real_folder();
        !self.moved_paths.is_empty() && self.moved_paths.iter().all(is_harmless)
    }

    /// Whether moving a path may have caused a compiler's `errors`: one of them names a moved path, or
    /// says that one no longer fits its array. The lines that only quote the source do not count.
    pub fn is_moved_path_to_blame(&self, errors: &[u8]) -> bool {
        // In a regular expression such as `/'/g`, the scanner takes `/g` for the start of a path.
        // Moving that breaks the code, and the error may say anything.
        if matches!(self.language, Language::JavaScript | Language::Ruby) {
            return true;
        }
        for line in String::from_utf8_lossy(errors).lines().filter(|line| line.contains("error")) {
            let names_a_path = self.moved_paths.iter().any(|moved| line.contains(&moved.to));
            if names_a_path || line.contains("initializer-string") {
                return true;
            }
        }
        false
    }

    /// Whether the judge may copy a file that the program opens.
    pub fn may_copy_data(&self, path: &Path) -> bool {
        self.rule.as_ref().is_none_or(|rule| rule.allows_data(path))
    }

    /// The absolute path that the source wrote, if `name` is a moved one.
    pub fn original_of(&self, name: &Path) -> Option<PathBuf> {
        self.moved_paths.iter().find_map(|moved| moved.original_of(name))
    }

    /// The error of a program that needs the file `name`, which the judge does not copy.
    pub fn refusal(&self, name: &Path) -> Refusal {
        let shown = Escaped(self.original_of(name).unwrap_or(name.to_owned()));
        let cure = self.rule.as_ref().map_or("", CopyRule::cure);
        Refusal(format!(
            "the program failed, and needs {shown}, which the judge does not copy into the sandbox; {cure}"
        ))
    }

    /// Fails if `errors` mention a file that the source imports, and that the rule does not allow.
    pub fn ensure_no_import_is_withheld(&self, errors: &str) -> Result<()> {
        for name in &self.withheld_imports {
            let file_name = name.file_name().unwrap_or_default().to_string_lossy();
            ensure!(!errors.contains(&*file_name), self.refusal(name));
        }
        Ok(())
    }

    /// Where the user keeps each source.
    pub fn original_paths(&self) -> Vec<PathBuf> {
        self.sources.iter().map(|source| path_clean::clean(&source.path)).collect()
    }

    /// Adds, for each of `names`, a neighbour that may define it. Tells whether there was any.
    pub fn add_definitions(&mut self, names: &[String]) -> Result<bool> {
        let count_before = self.sources.len();
        for name in BTreeSet::from_iter(names) {
            let is_just_added = self.sources[count_before..].iter().any(|it| it.stem() == *name);
            if !is_just_added
                && let Some(source) = self.neighbours().definition_of(name, &self.seen)?
            {
                let path = self.neighbours().name_of(&source.path);
                self.seen.insert(path.clone());
                self.add(source, path, true)?;
                // This file may define the other names too, and a linker refuses a name that is
                // defined twice.
                if self.language != Language::Java {
                    break;
                }
            }
        }
        Ok(self.sources.len() > count_before)
    }

    /// Adds `source`, and all that it imports.
    fn add(&mut self, mut source: Source, name: PathBuf, is_unit: bool) -> Result<()> {
        ensure!(!process::is_interrupted(), Interrupted);
        ensure!(
            self.sources.len() < MAX_FILES,
            "the program has over {MAX_FILES} files; build it yourself, and use `-- COMMAND`"
        );
        let moved_paths = match self.paths {
            AbsolutePaths::Moved => paths::move_inside(&mut source, self.language),
            AbsolutePaths::AsWritten => Vec::new(),
        };
        let file = self.language.file_for(&source, name);
        if !stays_inside(&file.0) {
            return Ok(());
        }
        if is_unit {
            self.units.push(as_argument(&file.0));
        }
        self.files.push(file);
        self.moved_paths.extend(moved_paths);
        self.sources.push(source);

        let mut paths = Vec::new();
        for import in self.language.imports(self.sources.last().expect("just added")) {
            let files = self.neighbours().files_of(&import);
            if let Import::Path(path) = &import
                && files.is_empty()
                && !(Neighbours { rule: None, ..self.neighbours() }).files_of(&import).is_empty()
            {
                self.withheld_imports.push(path.clone());
            }
            // A file that is named like an installed module may be a classmate's, and not what is meant.
            if let Import::Module(name) = &import
                && !files.is_empty()
                && self.preference == ImportPreference::Installed
                && self.neighbours().is_installed(name)?
            {
                self.has_ambiguous_import = true;
            } else {
                paths.extend(files);
            }
        }
        for path in paths {
            let name = self.neighbours().name_of(&path);
            if self.seen.insert(name.clone()) {
                let neighbour = Source::read(&path, self.language.syntax())?;
                self.add(neighbour, name, self.language == Language::Java)?;
            }
        }
        Ok(())
    }

    fn neighbours(&self) -> Neighbours<'_> {
        Neighbours {
            language: self.language,
            sources: &self.sources,
            sandbox: self.sandbox.as_ref(),
            rule: self.rule.as_ref(),
        }
    }
}

/// Lists the files that the source at `path` imports, directly or not. The list is empty if the
/// source cannot be read.
pub fn imports(path: &Path) -> Vec<PathBuf> {
    let Some(language) = Language::of(path) else { return Vec::new() };
    let copy = Source::read(path, language.syntax()).and_then(|source| {
        PrivateCopy::new(
            source,
            language,
            ImportPreference::Neighbours,
            AbsolutePaths::AsWritten,
            None,
        )
    });
    match copy {
        Ok(copy) => copy.original_paths().split_off(1),
        Err(_) => Vec::new(),
    }
}
