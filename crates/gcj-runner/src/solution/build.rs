//! Builds the private copy of a source.
//!
//! A language has several *recipes*, such as C++17 and C++98, which are tried in turn until one works.
//! For a script, building only checks the syntax.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use gcj_io::text::{Escaped, escape, first_few};
use gcj_testkit::testdata::Drivers;

use super::build_failures::{self, FailedBuild};
use super::copy::{AbsolutePaths, ImportPreference, PrivateCopy};
use super::feed::{AnswersIn, Feed};
use super::language::{BuildRequest, Environment, Language, Recipe, run_tool, uses_process_pools};
use super::libraries::{self, Cures};
use super::program::Program;
use super::scratch::Scratch;
use super::setup::Setup;
use super::source::Source;
use super::tool_errors::Refusal;
use super::{notebook, tool_errors};
use crate::process::{self, Ending, Interrupted, Limits, Run};

const MAX_PATHS_SHOWN: usize = 4;
const MAX_ERROR_LINES: usize = 10;
const HEADERS_NOTE: &str = "the source uses standard headers that it does not include; this judge added them, but \
     other judges may not, so add the #include lines";

pub(super) enum Build {
    Done(Box<Program>),
    /// No recipe worked. This holds the errors of the one that fits the source best.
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
    let sanitize = setup.sanitizes(copy.language);
    'with_these_files: loop {
        let scratch = Scratch::new()?;
        scratch.write_all(&copy.files)?;
        let (source, units) = (copy.source(), copy.units.clone());
        let (folder, limits) = (&scratch.root, &setup.limits);
        let is_sandboxed = setup.sandbox.is_some();
        let request = BuildRequest {
            tool: &tool,
            source,
            units,
            folder,
            limits,
            sanitize,
            is_sandboxed,
            drivers,
        };
        let executable = request.executable();
        let mut failures = Vec::new();
        for recipe in copy.language.recipes(&request)? {
            if build_failures::is_hopeless(&recipe, &failures) {
                continue;
            }
            if failures.len() == 1 {
                let name = copy.language.name();
                (setup.on_progress)(&format!(
                    "the first build failed; trying other standards of {name}"
                ));
            }
            scratch.write_all(&recipe.files)?;
            let mut environment = tool.environment(setup.sandbox.as_ref(), &recipe.libraries);
            environment.variables.extend(recipe.env.clone());
            let mut for_building = environment.clone();
            if let Some(access) = &mut for_building.access {
                access.writable.extend(recipe.cache.clone());
            }
            let run = run_tool(&recipe.build.0, &for_building, &scratch)?;
            if run.has_succeeded() {
                process::make_executable(&executable);
                let mut description = describe(copy, &tool.command, &recipe);
                description += if sanitize { ", with sanitizers" } else { "" };
                description +=
                    if drivers.is_some() { ", with a `main` that calls its class" } else { "" };
                if let (Some(access), Some(sandbox)) = (&mut environment.access, &setup.sandbox) {
                    access.readable.push(scratch.root.clone());
                    access.has_shared_memory = copy.language.is_script()
                        && copy.sources.iter().any(uses_process_pools)
                        && sandbox.may_open_shared_memory();
                }
                let program = program(copy, recipe, description, setup, scratch, environment);
                return Ok(Build::Done(Box::new(program)));
            }
            let errors = scratch.with_relative_paths(&errors_of(&run));
            if copy.add_definitions(&tool_errors::undefined_names(&errors))? {
                continue 'with_these_files;
            }
            let was_stopped = !matches!(run.ending, Ending::Exited(_));
            failures.push(FailedBuild { recipe, run, errors, environment });
            if was_stopped {
                break;
            }
        }
        let failure = build_failures::best_fit(failures, &copy.files[0].0);
        let failure = failure.expect("every language has a recipe");
        copy.language.ensure_project_is_supported(copy.source(), &tool, &failure.errors)?;
        ensure_source_is_to_blame(copy, &failure, setup)?;
        // Code for a newer version of a language looks like a typing mistake to an older tool.
        let heading = format!("{} says:\n", tool.version);
        return Ok(Build::Failed([heading.as_bytes(), &failure.errors].concat()));
    }
}

/// Fails if a build failed for a reason that need not be the student's fault.
fn ensure_source_is_to_blame(
    copy: &PrivateCopy,
    failure: &FailedBuild,
    setup: &Setup,
) -> Result<()> {
    let FailedBuild { run, errors, environment, .. } = failure;
    copy.ensure_no_import_is_withheld(&String::from_utf8_lossy(errors))?;
    Cures::new(copy.language, setup).ensure_judgeable(errors, &environment.closed)?;
    if environment.access.is_some() {
        tool_errors::ensure_not_refused(run)?;
    }
    let Source { path, bytes, .. } = copy.source();
    notebook::ensure_needs_no_ipython(path, bytes, errors)
}

/// Fails, with the real error, unless a tiny right program builds and runs with the same tools.
pub(super) fn ensure_tools_work(language: Language, setup: &Setup) -> Result<()> {
    let Some(errors) = errors_of_tiny_program(language, setup)? else { return Ok(()) };
    let lines = errors.trim_ascii().split(|&byte| byte == b'\n');
    let lines: Vec<String> = lines.take(MAX_ERROR_LINES).map(escape).collect();
    let (name, errors) = (language.name(), lines.join("\n  "));

    // The tiny program is the judge's own, so it is safe to run outside the sandbox.
    let unconfined = Setup { sandbox: None, ..setup.clone() };
    if setup.sandbox.is_none() || errors_of_tiny_program(language, &unconfined)?.is_some() {
        bail!(
            "this machine cannot run even a very small {name} program; repair its tools:\n  {errors}"
        );
    }
    let mut text =
        format!("the tools for {name} work on this machine, but not in the sandbox:\n  {errors}");
    if let Some(folder) = language.tool()?.environment(setup.sandbox.as_ref(), &[]).closed.first() {
        text += &format!("\n{}", libraries::why_closed(folder));
    }
    bail!(Refusal(text))
}

/// Returns `None` if it builds and runs. Fails only on Ctrl-C, or without a scratch folder.
fn errors_of_tiny_program(language: Language, setup: &Setup) -> Result<Option<Vec<u8>>> {
    let empty = Scratch::new()?;
    let code = language.known_good_program().as_bytes();
    let source = Source::new(empty.working.join("Ok"), code, language.syntax());
    let (preference, paths) = (ImportPreference::Installed, AbsolutePaths::AsWritten);
    let mut copy = PrivateCopy::new(source, language, preference, paths, Some(setup))?;
    let outcome = build(&mut copy, None, setup).and_then(|built| match built {
        Build::Done(program) => {
            let limits = Limits { time: setup.problem.time_limit().duration(), ..setup.limits };
            let feed = Feed { answers_in: AnswersIn::Stdout, ..Feed::default() };
            let run = program.run(&feed, setup.problem, b"", &limits, None)?.run;
            Ok(run.has_crashed().then(|| errors_of(&run)))
        }
        Build::Failed(errors) => Ok(Some(errors)),
    });
    match outcome {
        Err(error) if !error.is::<Interrupted>() => Ok(Some(format!("{error:#}").into_bytes())),
        outcome => outcome,
    }
}

fn errors_of(run: &Run) -> Vec<u8> {
    let stopped = match run.ending {
        Ending::Exited(_) => "",
        Ending::TimeLimit => "the judge stopped the build, because it took too long\n",
        Ending::MemoryLimit | Ending::OutputLimit | Ending::ProcessLimit => {
            "the judge stopped the build, because it used too much memory, output or processes\n"
        }
    };
    [stopped.as_bytes(), &run.stderr.all(), &run.stdout].concat()
}

fn program(
    copy: &PrivateCopy,
    recipe: Recipe,
    description: String,
    setup: &Setup,
    build_folder: Scratch,
    environment: Environment,
) -> Program {
    let mut notes = Vec::new();
    if recipe.adds_headers {
        notes.push(HEADERS_NOTE.to_owned());
    }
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
        is_sanitized: setup.sanitizes(copy.language),
        sources: copy.original_paths(),
        environment,
        cures: Some(Cures::new(copy.language, setup)),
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
