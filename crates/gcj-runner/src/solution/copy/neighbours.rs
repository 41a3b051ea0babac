//! Finds the files near a source that it needs: those that it imports, and those that define a
//! missing name.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gcj_io::text::Escaped;
use walkdir::WalkDir;

use super::rule::CopyRule;
use crate::process::{self, Interrupted};
use crate::solution::language::{Import, Language, run_tool};
use crate::solution::sandbox::Sandbox;
use crate::solution::scan::tokens;
use crate::solution::scratch::{Scratch, relative_path};
use crate::solution::source::{Source, names_in};

/// An imported folder is searched this deep, and for at most this many entries.
const MAX_PACKAGE_DEPTH: usize = 4;
const MAX_PACKAGE_ENTRIES: usize = 2000;
/// Only a source's first strings are tried as folders, since it sets up its imports at the top.
const MAX_FOLDER_NAMES: usize = 20;

pub(super) struct Neighbours<'a> {
    pub language: Language,
    /// These are the sources that are known so far, the main one first.
    pub sources: &'a [Source],
    pub sandbox: Option<&'a Sandbox>,
    pub rule: Option<&'a CopyRule>,
}

impl Neighbours<'_> {
    /// The user's files that an import of the newest source may mean.
    pub fn files_of(&self, import: &Import) -> Vec<PathBuf> {
        let source = self.sources.last().expect("the main source is always there");
        let (folders, name) = match import {
            Import::Path(path) => {
                (vec![source.folder().into(), self.home().into()], path.as_path())
            }
            Import::Module(name) => (self.search_path(source), Path::new(name)),
        };
        let mut matches = folders.iter().map(|folder| self.files_called(&folder.join(name)));
        matches.find(|files| !files.is_empty()).unwrap_or_default()
    }

    fn may_copy(&self, path: &Path) -> bool {
        self.rule.is_none_or(|rule| rule.allows_import(path))
    }

    /// Finds the file that defines `name`, among those that are not in `seen`.
    ///
    /// In Java, that is the file of that name. In other languages it must have no `main`, which
    /// would make it another program. If several files fit, `a.cpp` is taken when the program has
    /// an `a.h`. Otherwise the judge cannot choose, and fails.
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
        candidates.retain(|path| self.may_copy(path));
        let is_named = |path: &Path| path.file_stem().is_some_and(|stem| stem == name);
        let is_twin =
            |path: &Path| self.sources.iter().any(|it| it.path.file_stem() == path.file_stem());
        candidates.sort_by_key(|path| (!is_named(path), !is_twin(path)));
        let mut definers: Vec<Source> = Vec::new();
        for path in candidates {
            ensure!(!process::is_interrupted(), Interrupted);
            let Ok(source) = Source::read(&path, self.language.syntax()) else { continue };
            let tokens = tokens(&source.scanned.code);
            let is_program = tokens.windows(2).any(|two| two == ["main", "("])
                || source.stem().ends_with("_test");
            if self.language == Language::Java && is_named(&path) {
                return Ok(Some(source));
            }
            if !is_program && has_at_top_level(&tokens, name) {
                if is_twin(&path) {
                    return Ok(Some(source));
                }
                definers.push(source);
            }
        }
        if let [first, second, ..] = &definers[..] {
            let (first, second) = (Escaped(first.name()), Escaped(second.name()));
            bail!(
                "the program needs `{name}`, which both {first} and {second} seem to define; \
                     move one of them to another folder"
            );
        }
        Ok(definers.pop())
    }

    /// A file's path from the main source's folder.
    pub fn name_of(&self, path: &Path) -> PathBuf {
        relative_path(self.home(), path)
    }

    fn home(&self) -> &Path {
        self.sources[0].folder()
    }

    /// Where modules are looked for. A program that adds to that list, as by
    /// `sys.path.append("../lib")`, may mean its parent folder or any folder that it names.
    fn search_path(&self, source: &Source) -> Vec<PathBuf> {
        let mut folders = vec![source.folder().to_owned(), self.home().to_owned()];
        for Source { scanned, .. } in self.sources {
            if !["sys.path", "$LOAD_PATH", "$:"].iter().any(|list| scanned.code.contains(list)) {
                continue;
            }
            let parent = self.home().join("..");
            for literal in scanned.literals.iter().take(MAX_FOLDER_NAMES) {
                let name = literal.text.trim_start_matches('/');
                let places = [self.home().join(name), parent.join(name)];
                folders.extend(places.into_iter().filter(|place| place.is_dir()));
            }
            folders.push(parent);
        }
        folders
    }

    /// Lists what the import `a` may mean: `a.py` or the like, and the sources in a folder `a`.
    fn files_called(&self, path: &Path) -> Vec<PathBuf> {
        let path = self.home().join(self.name_of(path));
        let mut files = Vec::new();
        if path.extension().is_some() || !self.language.is_script() {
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
        files.retain(|file| file.is_file() && self.may_copy(file));
        files
    }

    pub fn is_installed(&self, module: &str) -> Result<bool> {
        let tool = self.language.tool()?;
        let (mut command, environment) =
            (tool.command.clone(), tool.environment(self.sandbox, &[]));
        command.extend(self.language.import_check().map(OsString::from));
        command.push(module.into());
        Ok(run_tool(&command, &environment, &Scratch::new()?)?.has_succeeded())
    }
}

/// Whether `name` stands outside every function and class, where definitions are.
fn has_at_top_level(tokens: &[&str], name: &str) -> bool {
    // For each brace that is open, whether it is a namespace's.
    let mut open: Vec<bool> = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => open.push(tokens[index.saturating_sub(2)..index].contains(&"namespace")),
            "}" => drop(open.pop()),
            _ if token == name && open.iter().all(|&is_namespace| is_namespace) => return true,
            _ => {}
        }
    }
    false
}
