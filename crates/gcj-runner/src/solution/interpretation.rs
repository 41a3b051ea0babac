//! An *interpretation* is one way to understand a source: as Python 3 or Python 2, with a TopCoder
//! driver or without, and so on. The source's text gives the likeliest one.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::testdata::ProblemRef;

use super::copy::{AbsolutePaths, CopyRule, ImportPreference};
use super::language::Language;
use super::setup::Setup;
use super::source::Source;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interpretation {
    pub language: Language,
    /// The other language that the source's extension allows, unless the user has named one.
    pub other_language: Option<Language>,
    /// Whether the source defines the problem's TopCoder class, in a language that has a driver.
    pub has_class: bool,
    pub uses_driver: bool,
    pub preference: ImportPreference,
    pub paths: AbsolutePaths,
}

impl Interpretation {
    pub fn likeliest(path: &Path, setup: &Setup) -> Result<Self> {
        let name = Escaped(path);
        ensure!(!path.is_dir(), "{name} is a folder; give the file that starts the program");
        let Some(language) = setup.language.or(Language::of(path)) else {
            let mut known: Vec<&str> =
                Language::ALL.iter().flat_map(|it| it.extensions()).copied().collect();
            known.dedup();
            bail!(
                "the judge cannot tell the language of {name}; name it with --language, or use one \
                 of these endings: .{} .ipynb. For another language, give `-- COMMAND`",
                known.join(" .")
            );
        };
        let source = Source::read(path, language.syntax())?;
        if let Some(rule) = CopyRule::new(setup, &source, language) {
            ensure!(
                !path.is_symlink() || rule.allows_import(path),
                "{name} is a link to a file that is not the student's own"
            );
        }
        let (language, other_language) =
            if setup.language.is_some() { (language, None) } else { language.choices(&source) };
        let has_class = language.has_driver() && has_class(&source, setup.problem);
        // A plug-in's tests print "Test Case #", so only the start of a string counts.
        let prints_answers = source.scanned.literals.iter().any(|it| it.text.starts_with("Case #"));
        Ok(Self {
            language,
            other_language,
            has_class,
            uses_driver: has_class && !prints_answers,
            preference: ImportPreference::Installed,
            paths: AbsolutePaths::Moved,
        })
    }
}

/// Whether the source at `path` defines the TopCoder class that solves `problem`.
pub fn defines_class(path: &Path, problem: ProblemRef) -> bool {
    let source = Language::of(path).and_then(|language| Source::read(path, language.syntax()).ok());
    source.is_some_and(|source| has_class(&source, problem))
}

fn has_class(source: &Source, problem: ProblemRef) -> bool {
    let has_word = |word| source.scanned.has_word(word);
    problem.drivers().is_some_and(|drivers| has_word(drivers.class) && has_word(drivers.method))
}
