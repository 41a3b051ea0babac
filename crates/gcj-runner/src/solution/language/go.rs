//! Builds Go, which finds a program's own packages through `go.mod`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::text::Escaped;

use super::command_line::CommandLine;
use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::{NO_DOWNLOADS, Tool, ToolSpec};
use crate::solution::sandbox;
use crate::solution::scan::words;
use crate::solution::source::Source;
use crate::solution::tool_errors::NoEntryPoint;

pub(super) const COMPILER: ToolSpec = ToolSpec {
    package: "Go",
    variable: None,
    commands: &[&["go"]],
    checks: &[&["version"], &["env", "GOROOT", "GOMODCACHE"]],
    library_variable: None,
    user_variables: &[],
};

/// In the module `jam`, `import "jam/words"` is the folder `words` beside `go.mod`.
pub(super) fn imports(source: &Source) -> Vec<Import> {
    let mut imports: Vec<PathBuf> = relative_imports(source).map(PathBuf::from).collect();
    if let Some((manifest_path, manifest)) = source.project_file("go.mod") {
        let root = manifest_path.parent().expect("it is a file");
        let module = manifest.lines().find_map(|line| line.strip_prefix("module "));
        let module = module.unwrap_or_default().trim().trim_matches('"');
        for path in import_paths(source) {
            if let Ok(package) = Path::new(path).strip_prefix(module) {
                imports.extend([root.join(package), root.join("go.mod")]);
            } else if path.contains('.') && !path.starts_with('.') {
                // This is someone else's library, such as `github.com/a/b`.
                imports.extend([root.join("go.mod"), root.join("go.sum")]);
            }
        }
    }
    imports.into_iter().map(Import::Path).collect()
}

/// Lists the imported paths, which are the strings before the first declaration.
fn import_paths(source: &Source) -> impl Iterator<Item = &str> {
    let code = &source.scanned.code;
    let starts = ["\nfunc", "\nvar", "\nconst", "\ntype"].map(|start| code.find(start));
    let header = &code[..starts.into_iter().flatten().min().unwrap_or(code.len())];
    let count = header.matches("\"\"").count();
    source.scanned.literals.iter().take(count).map(|literal| literal.text.as_str())
}

fn relative_imports(source: &Source) -> impl Iterator<Item = &str> {
    import_paths(source).filter(|path| path.starts_with('.'))
}

/// Go passes over `_a.go`, `.a.go` and `a_test.go`, so beside the source those become `x_a.go`,
/// `x.a.go` and `a_test_.go`.
pub(super) fn file_name(name: PathBuf) -> PathBuf {
    if name.parent() != Some(Path::new("")) || name.extension().is_none_or(|it| it != "go") {
        return name;
    }
    let mut stem = name.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if stem.starts_with(['_', '.']) {
        stem.insert(0, 'x');
    }
    if stem.ends_with("_test") {
        stem.push('_');
    }
    format!("{stem}.go").into()
}

pub(super) fn recipe(request: &BuildRequest) -> Result<Recipe> {
    // Go would build any other package as a library, without a word.
    let start: Vec<&str> = words(&request.source.scanned.code).take(2).collect();
    ensure!(!matches!(start[..], ["package", name] if name != "main"), NoEntryPoint);
    let mut env = Vec::from(NO_DOWNLOADS.map(|(name, value)| (name.into(), value.into())));
    let mut cache = None;
    if request.is_sandboxed {
        // Without it, Go makes a cache in this build's scratch folder.
        cache = sandbox::go_cache();
        env.extend(cache.clone().map(|folder| ("GOCACHE".into(), folder.into())));
        // The modules that the user has downloaded are the last of the libraries.
        env.extend(request.tool.libraries.last().map(|it| ("GOMODCACHE".into(), it.into())));
    }
    if relative_imports(request.source).next().is_some() {
        env.push(("GO111MODULE".into(), "off".into()));
    }
    let build = request.tool().flags("build -o").arg(request.executable()).args(&request.units);
    Ok(Recipe { env, cache, ..Recipe::new(build, CommandLine::of(request.executable())) })
}

/// Fails if the source's `go.mod` asks for a newer Go than `tool`, which may be why it does not build.
pub(super) fn ensure_new_enough(source: &Source, tool: &Tool, errors: &[u8]) -> Result<()> {
    let Some((_, manifest)) = source.project_file("go.mod") else { return Ok(()) };
    let Some(installed) = tool.version.split(' ').find_map(|word| word.strip_prefix("go1.")) else {
        return Ok(());
    };
    let errors = String::from_utf8_lossy(errors);
    if errors.lines().any(is_slip_in_every_version) {
        return Ok(());
    }
    for line in manifest.lines().map(str::trim) {
        let Some(wanted) = line.strip_prefix("go 1.").or(line.strip_prefix("toolchain go1."))
        else {
            continue;
        };
        // The language changes only from 1.21 to 1.22, say. A later 1.21.5, or a `toolchain` line,
        // matters only if Go refuses the file itself.
        let (wanted_numbers, installed_numbers) = (numbers_in(wanted), numbers_in(installed));
        let is_newer_language =
            line.starts_with("go ") && wanted_numbers.first() > installed_numbers.first();
        let is_refused = errors.contains("go.mod") && wanted_numbers > installed_numbers;
        let first_error = errors.lines().find(|line| !line.starts_with('#')).unwrap_or_default();
        ensure!(
            !is_newer_language && !is_refused,
            "the source does not build with Go 1.{}, and its go.mod asks for Go 1.{}; install \
             that Go. The first error is: {}",
            Escaped(installed),
            Escaped(wanted),
            Escaped(first_error)
        );
    }
    Ok(())
}

fn is_slip_in_every_version(error: &str) -> bool {
    /// Go has gained these names since 1.17. It has also gained many such as `slices.Sort`.
    const NEW_NAMES: [&str; 5] = ["any", "comparable", "min", "max", "clear"];
    match error.split_once(": undefined: ") {
        Some((_, name)) => !name.contains(['.', ' ']) && !NEW_NAMES.contains(&name),
        None => error.contains("syntax error"),
    }
}

/// `21.5` gives 21 and 5.
fn numbers_in(version: &str) -> Vec<u32> {
    version
        .split(|character: char| !character.is_ascii_digit())
        .map_while(|it| it.parse().ok())
        .collect()
}
