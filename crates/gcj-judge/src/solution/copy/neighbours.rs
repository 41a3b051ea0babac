//! Looks around a program's sources for the files that they need.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::process::{self, Interrupted};
use crate::solution::language::{Import, Language, run_tool};
use crate::solution::scan::tokens;
use crate::solution::scratch::{Scratch, relative_path};
use crate::solution::source::{Source, names_in};

/// How deep, and at how many entries, an imported folder is searched.
const MAX_PACKAGE_DEPTH: usize = 4;
const MAX_PACKAGE_ENTRIES: usize = 2000;

pub(super) struct Neighbours<'a> {
    pub language: Language,
    /// Those that are known so far, the main one first.
    pub sources: &'a [Source],
}

/// The user's files that a source imports.
#[derive(Default)]
pub(super) struct Imported {
    pub own: Vec<PathBuf>,
    /// Those that are named like an installed module, and so may be a classmate's.
    pub namesakes: Vec<PathBuf>,
}

impl Neighbours<'_> {
    pub fn imported_by(&self, source: &Source) -> Result<Imported> {
        let search_path = self.search_path(source);
        let mut imported = Imported::default();
        for import in self.language.imports(source) {
            match import {
                Import::Path(path) => {
                    let folders = [source.folder().to_owned(), self.home().to_owned()];
                    imported.own.extend(self.first_match(&folders, &path));
                }
                Import::Module(name) => {
                    let files = self.first_match(&search_path, Path::new(&name));
                    if !files.is_empty() && self.is_installed(&name)? {
                        imported.namesakes.extend(files);
                    } else {
                        imported.own.extend(files);
                    }
                }
            }
        }
        Ok(imported)
    }

    /// A file, not yet `seen`, that may define `name`.
    ///
    /// In Java, that is the file of that name. Otherwise it is one that mentions the name and has
    /// no `main`, which would make it another program. `a.cpp` for an `a.h` goes first.
    pub fn definition_of(&self, name: &str, seen: &BTreeSet<PathBuf>) -> Result<Option<Source>> {
        let folders: BTreeSet<&Path> = self.sources.iter().map(Source::folder).collect();
        let mut candidates = Vec::new();
        for folder in folders {
            for path in names_in(folder).into_iter().map(|name| folder.join(name)) {
                if self.language.has_extension_of(&path) && !seen.contains(&self.name_of(&path)) {
                    candidates.push(path);
                }
            }
        }
        let is_named = |path: &Path| path.file_stem().is_some_and(|stem| stem == name);
        let is_twin =
            |path: &Path| self.sources.iter().any(|it| it.path.file_stem() == path.file_stem());
        candidates.sort_by_key(|path| (!is_named(path), !is_twin(path)));
        for path in candidates {
            ensure!(!process::is_interrupted(), Interrupted);
            let Ok(source) = Source::read(&path, self.language.syntax()) else { continue };
            let tokens = tokens(&source.scanned.code);
            let has_pair = |pair: [&str; 2]| tokens.windows(2).any(|two| two == pair);
            let is_program = has_pair(["main", "("]) || source.stem().ends_with("_test");
            let is_definition = match self.language {
                Language::Java if is_named(&path) => true,
                Language::Java => {
                    !is_program
                        && ["class", "enum", "interface"].iter().any(|it| has_pair([it, name]))
                }
                _ => !is_program && tokens.contains(&name),
            };
            if is_definition {
                return Ok(Some(source));
            }
        }
        Ok(None)
    }

    /// A file's path from the main source's folder.
    pub fn name_of(&self, path: &Path) -> PathBuf {
        relative_path(self.home(), path)
    }

    fn home(&self) -> &Path {
        self.sources[0].folder()
    }

    fn first_match(&self, folders: &[PathBuf], name: &Path) -> Vec<PathBuf> {
        let mut matches = folders.iter().map(|folder| self.files_called(&folder.join(name)));
        matches.find(|files| !files.is_empty()).unwrap_or_default()
    }

    /// Where modules are looked for, with the folders added as by `sys.path.append("../lib")`.
    fn search_path(&self, source: &Source) -> Vec<PathBuf> {
        let mut folders = vec![source.folder().to_owned(), self.home().to_owned()];
        let strings = self.sources.iter().flat_map(|known| &known.scanned.literals);
        for literal in strings.filter(|it| self.language.is_import(it)) {
            let folder = self.home().join(literal.text.trim_start_matches('/'));
            if folder.is_dir() {
                folders.push(folder);
            }
        }
        folders
    }

    /// For `a`: `a.py` or the like, and the sources in a folder `a`.
    fn files_called(&self, path: &Path) -> Vec<PathBuf> {
        let path = self.home().join(self.name_of(path));
        let mut files = Vec::new();
        if path.extension().is_some() {
            files.push(path.clone());
        }
        files.extend(self.language.extensions().iter().map(|it| path.with_added_extension(it)));
        if self.language == Language::JavaScript {
            files.push(path.with_added_extension("json"));
        }
        let inside =
            WalkDir::new(&path).min_depth(1).max_depth(MAX_PACKAGE_DEPTH).sort_by_file_name();
        for entry in inside.into_iter().flatten().take(MAX_PACKAGE_ENTRIES) {
            if self.language.has_extension_of(entry.path()) {
                files.push(entry.into_path());
            }
        }
        files.retain(|file| file.is_file());
        files
    }

    fn is_installed(&self, module: &str) -> Result<bool> {
        let mut command = self.language.tool()?.command;
        command.extend(self.language.import_check().map(OsString::from));
        command.push(module.into());
        Ok(run_tool(&command, &[], &Scratch::new()?)?.has_succeeded())
    }
}
