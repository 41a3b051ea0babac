//! Builds Go, which finds a program's own packages through `go.mod`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::command_line::CommandLine;
use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::sandbox;
use crate::solution::scan::words;
use crate::solution::source::{Source, read_file};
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
    let root = source.folder().ancestors().find(|folder| folder.join("go.mod").is_file());
    if let Some(root) = root
        && let Ok(manifest) = read_file(&root.join("go.mod"))
    {
        let manifest = String::from_utf8_lossy(&manifest);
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
    // The judge downloads nothing.
    let mut env = vec![("GOPROXY".into(), "off".into()), ("GOTOOLCHAIN".into(), "local".into())];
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
