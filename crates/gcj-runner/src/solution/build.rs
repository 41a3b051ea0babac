//! Builds the private copy of a source.
//!
//! A language has several *recipes*, such as C++17 and C++98. The first is always tried, and another
//! only if it may cure an error that was seen. For a script, building only checks the syntax.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use gcj_io::text::{Escaped, escape, first_few};
use gcj_testkit::testdata::Drivers;

use super::copy::{AbsolutePaths, ImportPreference, PrivateCopy};
use super::feed::{AnswersIn, Feed};
use super::language::{BuildRequest, Environment, Language, Recipe, run_tool, uses_process_pools};
use super::program::Program;
use super::sandbox::Sandbox;
use super::scratch::Scratch;
use super::setup::Setup;
use super::source::Source;
use super::{notebook, tool_errors};
use crate::process::{self, Ending, Interrupted, Limits, Run};

const MAX_PATHS_SHOWN: usize = 4;
const MAX_ERROR_LINES: usize = 10;

pub(super) enum Build {
    Done(Box<Program>),
    /// No recipe worked. This holds the errors of the first one.
    Failed(Vec<u8>),
}

/// Tries each recipe in turn. If the compiler misses a name that a file beside the source defines,
/// the build starts again with that file added.
pub(super) fn build(
    copy: &mut PrivateCopy,
    drivers: Option<Drivers>,
    setup: &Setup,
) -> Result<Build> {
    let tool = copy.language.tool()?;
    let sanitize = setup.sanitize && copy.language.can_be_sanitized();
    'with_these_files: loop {
        let scratch = Scratch::new()?;
        scratch.write_all(&copy.files)?;
        let (source, units) = (copy.source(), copy.units.clone());
        let (folder, limits) = (&scratch.root, &setup.limits);
        let cache = setup.sandbox.as_ref().map(Sandbox::build_cache);
        let request =
            BuildRequest { tool: &tool, source, units, folder, limits, sanitize, cache, drivers };
        let (executable, mut first_errors) = (request.executable(), Vec::new());
        let mut errors_seen = Vec::new();
        for recipe in copy.language.recipes(&request)? {
            if !errors_seen.is_empty() && !recipe.cures.iter().any(|it| errors_seen.contains(it)) {
                continue;
            }
            scratch.write_all(&recipe.files)?;
            let mut environment = tool.environment(setup.sandbox.as_ref(), &recipe.libraries);
            environment.variables.extend(recipe.env.clone());
            let mut for_building = environment.clone();
            if let Some(access) = &mut for_building.access {
                access.writable.extend(cache.map(Path::to_owned));
            }
            let run = run_tool(&recipe.build.0, &for_building, &scratch)?;
            if run.has_succeeded() {
                process::make_executable(&executable);
                let mut description = describe(copy, &tool.command, &recipe);
                description += if sanitize { ", with sanitizers" } else { "" };
                description +=
                    if drivers.is_some() { ", with a `main` that calls its class" } else { "" };
                let program = program(copy, recipe, description, sanitize, scratch, environment);
                return Ok(Build::Done(Box::new(program)));
            }
            let errors = scratch.with_relative_paths(&errors_of(&run));
            if copy.add_definitions(&tool_errors::undefined_names(&errors))? {
                continue 'with_these_files;
            }
            errors_seen.push(tool_errors::kind_of_first(&errors));
            if first_errors.is_empty() {
                tool_errors::ensure_judgeable(&errors)?;
                if setup.sandbox.is_some() {
                    tool_errors::ensure_not_refused(&run)?;
                }
                let Source { path, bytes, .. } = copy.source();
                notebook::ensure_needs_no_ipython(path, bytes, &errors)?;
                // Code for a newer version of a language looks like a typing mistake to an older tool.
                first_errors = [format!("{} says:\n", tool.version).as_bytes(), &errors].concat();
            }
            if !matches!(run.ending, Ending::Exited(_)) {
                break;
            }
        }
        return Ok(Build::Failed(first_errors));
    }
}

/// Fails, with the real error, unless a tiny right program builds and runs with the same tools.
pub(super) fn ensure_tools_work(language: Language, setup: &Setup) -> Result<()> {
    let empty = Scratch::new()?;
    let code = language.known_good_program().as_bytes();
    let source = Source::new(empty.working.join("Ok"), code, language.syntax());
    let (preference, paths) = (ImportPreference::Installed, AbsolutePaths::AsWritten);
    let mut copy = PrivateCopy::new(source, language, preference, paths, setup.sandbox.clone())?;
    let errors = match build(&mut copy, None, setup) {
        Ok(Build::Done(program)) => {
            let limits = Limits { time: setup.problem.time_limit().duration(), ..setup.limits };
            let feed = Feed { answers_in: AnswersIn::Stdout, ..Feed::default() };
            let run = program.run(&feed, setup.problem, b"", &limits, None)?.run;
            if !run.has_crashed() {
                return Ok(());
            }
            errors_of(&run)
        }
        Ok(Build::Failed(errors)) => errors,
        Err(error) if error.is::<Interrupted>() => return Err(error),
        Err(error) => format!("{error:#}").into_bytes(),
    };
    let lines = errors.trim_ascii().split(|&byte| byte == b'\n');
    let lines: Vec<String> = lines.take(MAX_ERROR_LINES).map(escape).collect();
    let advice = if setup.sandbox.is_some() { ", or try --no-sandbox" } else { "" };
    bail!(
        "this machine cannot run even a very small {} program; repair its tools{advice}:\n  {}",
        language.name(),
        lines.join("\n  ")
    )
}

fn errors_of(run: &Run) -> Vec<u8> {
    let stopped = match run.ending {
        Ending::Exited(_) => "",
        Ending::TimeLimit => "the judge stopped the build, because it took too long\n",
        Ending::MemoryLimit | Ending::OutputLimit => {
            "the judge stopped the build, because it used too much memory or output\n"
        }
    };
    [stopped.as_bytes(), &run.stderr.all(), &run.stdout].concat()
}

fn program(
    copy: &PrivateCopy,
    recipe: Recipe,
    description: String,
    is_sanitized: bool,
    build_folder: Scratch,
    mut environment: Environment,
) -> Program {
    if let Some(access) = &mut environment.access {
        access.readable.push(build_folder.root.clone());
        access.has_shared_memory =
            copy.language.is_script() && copy.sources.iter().any(uses_process_pools);
    }
    let mut notes: Vec<String> = recipe.note.into_iter().map(String::from).collect();
    if !copy.moved_paths.is_empty() {
        let paths = copy.moved_paths.iter().map(|path| Escaped(&path.from));
        notes.push(format!(
            "the judge ran a copy of the source, in which these paths lead to a temporary \
             scratch folder: {}",
            first_few(paths, MAX_PATHS_SHOWN)
        ));
    }
    let is_script = copy.language.is_script();
    Program {
        command: recipe.run.0,
        language: Some(copy.language),
        description: Some(description),
        notes,
        is_sanitized,
        sources: copy.original_paths(),
        may_run_as_written: copy.may_run_as_written(),
        environment,
        files: if is_script { [&copy.files[..], &recipe.files].concat() } else { Vec::new() },
        keeps_current_folder: false,
        _build_folder: Some(build_folder),
    }
}

/// Gives a text such as "a.cpp as C++, built by `g++ -O2 -std=gnu++17`".
fn describe(copy: &PrivateCopy, tool: &[OsString], recipe: &Recipe) -> String {
    let mut command = String::new();
    for word in tool {
        command += &escape(Path::new(word).file_name().unwrap_or(word).as_encoded_bytes());
        command.push(' ');
    }
    command += &recipe.shown_flags;
    let (name, language) = (Escaped(copy.source().name()), copy.language);
    let verb = if language.is_script() { "run" } else { "built" };
    format!("{name} as {}, {verb} by `{}`", language.name(), command.trim_end())
}
