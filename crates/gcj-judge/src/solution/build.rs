//! Builds a source, once, in a folder of the judge's own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use gcj_io::internal::escape;
use gcj_testkit::testdata::AnyProblem;

use super::languages::{C, CPP, JAVA, Kind, Language, PYTHON_3};
use super::scan::Literal;
use super::scratch::write_with_folders;
use super::siblings::{self, Module};
use super::source::Source;
use super::template::Values;
use super::tools::Found;
use super::{Program, Setup, absolute, drivers, java, python, tools};
use crate::process::{self, Ending, Job, Limits};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: Some(4 << 30), output_bytes: 16 << 20 };
const SANITIZER_FLAGS: &str =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer";

/// One way to read a source.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub language: &'static Language,
    /// Whether it is a TopCoder class, which has no input or output of its own.
    pub needs_driver: bool,
}

pub(super) enum Built {
    /// `literals` are the strings of the source and its modules.
    Program {
        program: Program,
        literals: Vec<Literal>,
    },
    Errors(Vec<u8>),
}

/// The ways to read `source`, the likeliest first.
pub(super) fn recipes(source: &Source, problem: &dyn AnyProblem) -> Result<Vec<Recipe>> {
    let languages = match source.language.name {
        PYTHON_3 => python::versions(source),
        // Compilers take a capital `.C` for C++.
        C if source.path.extension().is_some_and(|it| it == "C") => {
            vec![source.language, Language::named(CPP)]
        }
        _ => vec![source.language],
    };
    let mut recipes = Vec::new();
    for needs_driver in drivers::choices(source, problem) {
        for &language in &languages {
            if !needs_driver || drivers::exists_for(language) {
                recipes.push(Recipe { language, needs_driver });
            }
        }
    }
    ensure!(!recipes.is_empty(), "there is no driver for a class in {}", source.language.name);
    Ok(recipes)
}

pub(super) fn build(source: &Source, recipe: Recipe, setup: &Setup) -> Result<Built> {
    let language = recipe.language;
    let Found { command: tool, is_msvc } = tools::find(language)?;
    let folder =
        tempfile::TempDir::with_prefix("gcj-judge-build-").context("cannot make a build folder")?;
    let modules = match language.kind {
        Kind::Script | Kind::Java => siblings::modules(source),
        Kind::Native | Kind::NativeCopy => Vec::new(),
    };
    let is_sanitized = setup.sanitize && language.can_be_sanitized();
    let executable = folder.path().join(format!("solution{}", env::consts::EXE_SUFFIX));

    let mut values = Values::for_limits(&setup.limits);
    values.set_link_stack(&setup.limits, is_msvc);
    values.set_all("tool", tool.clone());
    values.set("program", &executable);
    values.set("build", folder.path());
    values.set_words("sanitize", if is_sanitized { SANITIZER_FLAGS } else { "" });
    let files = lay_out(source, &modules, recipe, &mut values)?;
    for (name, bytes) in &files {
        write_with_folders(&folder.path().join(name), bytes)
            .context("cannot fill the build folder")?;
    }
    let dialect = match compile(language, &mut values, folder.path())? {
        Ok(dialect) => dialect,
        Err(errors) => return Ok(Built::Errors(errors)),
    };

    let mut literals = source.scanned.literals.clone();
    for module in &modules {
        literals.extend(module.source.scanned.literals.iter().cloned());
    }
    if let Ok(binary) = fs::read(&executable) {
        // A path under `#ifdef LOCAL` has not been compiled in, and does no harm.
        let is_compiled_in = |text: &str| memchr::memmem::find(&binary, text.as_bytes()).is_some();
        literals.retain(|it| !absolute::is_absolute(&it.text) || is_compiled_in(&it.text));
    }

    let mut program = Program { language: Some(language), is_sanitized, ..Program::default() };
    program.files = siblings::tables(&source.folder, &literals, setup.problem);
    if language.kind == Kind::Script {
        program.files.extend(files);
        if recipe.needs_driver {
            values.set("source", drivers::PYTHON_FILE);
        }
    }
    if let Some(runner) = language.tool.runner {
        values.set("tool", runner);
    }
    if is_sanitized {
        // AnyProblem solutions never free their memory, and need not.
        program.env.push(("ASAN_OPTIONS".into(), "detect_leaks=0".into()));
    }
    program.command = values.expand(language.run);
    program.description = Some(describe(source, recipe, &tool, dialect, is_sanitized));
    program.build_folder = Some(folder);
    Ok(Built::Program { program, literals })
}

/// Returns the files to write, and sets the values that name them.
fn lay_out(
    source: &Source,
    modules: &[Module],
    recipe: Recipe,
    values: &mut Values,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    values.set("folder", &source.folder);
    match recipe.language.kind {
        Kind::Native if recipe.needs_driver => {
            // Under its own name, so that the compiler's errors lead back to it.
            let name = as_argument(Path::new(&source.name));
            files.push((name.clone(), drivers::with_cpp_driver(&source.bytes)));
            let mut arguments = drivers::RENAME_MAIN.map(OsString::from).to_vec();
            arguments.push(name.into());
            values.set_all("source", arguments);
        }
        Kind::Native => values.set("source", &source.path),
        Kind::NativeCopy => {
            let mut names: Vec<OsString> = Vec::new();
            for file in [source].into_iter().chain(&siblings::package_files(source)) {
                let name = as_argument(&name_of_copy(file));
                files.push((name.clone(), file.bytes.clone()));
                names.push(name.into());
            }
            values.set("source", names.remove(0));
            values.set_all("siblings", names);
        }
        Kind::Script => {
            files.extend(modules.iter().map(|it| (it.path.clone(), it.source.bytes.clone())));
            let name = if recipe.needs_driver {
                files.push((drivers::PYTHON_FILE.into(), drivers::PYTHON.into()));
                Path::new(drivers::CLASS).with_extension("py")
            } else {
                let extension = source.path.extension().unwrap_or_default().to_ascii_lowercase();
                Path::new(&source.name).with_extension(extension)
            };
            values.set("source", as_argument(&name));
            files.push((name, source.bytes.clone()));
        }
        Kind::Java => files = lay_out_java(source, modules, recipe.needs_driver, values)?,
    }
    Ok(files)
}

/// `javac` wants each class in a file of its name, in the folder of its package.
fn lay_out_java(
    source: &Source,
    modules: &[Module],
    needs_driver: bool,
    values: &mut Values,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let outline = java::Outline::new(&source.scanned);
    let mut files = Vec::new();
    for module in modules {
        let package = java::Outline::new(&module.source.scanned).package_folder();
        files.push((package.join(&module.source.name), module.source.bytes.clone()));
    }
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let class = outline.public_class.as_deref().unwrap_or(&stem);
    let name = outline.package_folder().join(format!("{class}.java"));
    let mut to_compile = vec![as_argument(&name).into()];
    files.push((name, source.bytes.clone()));

    if needs_driver {
        let name = format!("{}.java", drivers::JAVA_CLASS);
        files.push((name.clone().into(), drivers::java_with_own_name().into_bytes()));
        to_compile.push(name.into());
        values.set_all(
            "main",
            vec![drivers::JAVA_CLASS.into(), outline.qualified(drivers::CLASS).into()],
        );
    } else {
        values.set("main", outline.class_to_run(&stem));
    }
    values.set_all("source", to_compile);
    let roots = [Some(Path::new(".")), outline.source_root(&source.folder)];
    // A folder with the separator in its name cannot be listed, but its modules have been copied.
    values.set("folder", env::join_paths(roots.into_iter().flatten()).unwrap_or(".".into()));
    Ok(files)
}

/// Go passes over `_a.go`, `.a.go` and `a_test.go`, so those become `x_a.go`, `x.a.go`
/// and `a_test_.go`.
fn name_of_copy(source: &Source) -> PathBuf {
    let mut stem = source.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if stem.starts_with(['_', '.']) {
        stem.insert(0, 'x');
    }
    if stem.ends_with("_test") {
        stem.push('_');
    }
    format!("{stem}.{}", source.language.extensions[0]).into()
}

/// A file called `-x.py` or `@x.java` would be taken for an option.
fn as_argument(name: &Path) -> PathBuf {
    let is_plain = name.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { name.to_owned() } else { Path::new(".").join(name) }
}

/// The dialect that built, or else the errors of the first.
fn compile(
    language: &'static Language,
    values: &mut Values,
    folder: &Path,
) -> Result<Result<&'static str, Vec<u8>>> {
    let mut first_errors = None;
    for &dialect in language.dialects {
        values.set_all("dialect", values.expand(dialect));
        let command = values.expand(language.build);
        let job = Job { folder: Some(folder), ..Job::new(&command, b"") };
        let run = process::run(&job, &BUILD_LIMITS)?;
        let limit = match run.ending {
            Ending::Exited(status) if status.success() => return Ok(Ok(dialect)),
            Ending::Exited(_) => {
                first_errors.get_or_insert([run.stderr.head, run.stdout].concat());
                continue;
            }
            Ending::TimeLimit => format!("{} s", BUILD_LIMITS.time.as_secs()),
            Ending::MemoryLimit | Ending::OutputLimit => "its limit on memory or output".to_owned(),
        };
        return Ok(Err(
            first_errors.unwrap_or(format!("building was stopped at {limit}").into_bytes())
        ));
    }
    Ok(Err(first_errors.unwrap_or_default()))
}

/// Such as "a.cpp as C++, built by `g++ -O2 -std=gnu++17`".
fn describe(
    source: &Source,
    recipe: Recipe,
    tool: &[OsString],
    dialect: &str,
    is_sanitized: bool,
) -> String {
    let language = recipe.language;
    let mut words: Vec<String> = Vec::new();
    for word in tool {
        words.push(escape(Path::new(word).file_name().unwrap_or(word).as_encoded_bytes()));
    }
    words.extend(language.build.split(' ').filter(|word| word.starts_with("-O")).map(String::from));
    words.extend(
        dialect
            .split(' ')
            .filter(|word| !word.is_empty() && !word.starts_with('{'))
            .map(String::from),
    );
    let verb = if language.kind == Kind::Script { "run" } else { "built" };
    let name = escape(source.name.as_encoded_bytes());
    let mut text = format!("{name} as {}, {verb} by `{}`", language.name, words.join(" "));
    if language.name == JAVA {
        text += " and run by `java`";
    }
    if is_sanitized {
        text += ", with sanitizers";
    }
    if recipe.needs_driver {
        text += ", with a driver for its class";
    }
    text
}
