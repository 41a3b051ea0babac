//! Builds Rust with `rustc` alone, without Cargo.

use anyhow::{Result, bail};
use gcj_io::text::Escaped;

use super::command_line::CommandLine;
use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::scan::{Literal, tokens, words};
use crate::solution::source::Source;
use crate::solution::tool_errors;

pub(super) const COMPILER: ToolSpec = ToolSpec {
    package: "Rust, through rustup",
    variable: None,
    commands: &[&["rustc"]],
    checks: &[&["-vV"], &["--print", "sysroot"]],
    library_variable: None,
    user_variables: &[],
};

/// Finds the files in `mod a;`, `#[path = "a.rs"]` and `include_str!("a.txt")`.
pub(super) fn imports<'a>(
    source: &'a Source,
    strings: impl Iterator<Item = &'a Literal>,
) -> Vec<Import> {
    let paths = source.scanned.literals.iter().filter(|it| it.code_before.starts_with("#[path"));
    let mut imports: Vec<Import> =
        strings.chain(paths).map(|literal| Import::Path(literal.text.clone().into())).collect();
    for three in tokens(&source.scanned.code).windows(3) {
        if let ["mod", name, ";"] = three {
            imports.push(Import::Path(name.into()));
        }
    }
    imports
}

pub(super) fn recipes(request: &BuildRequest) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for edition in [2021, 2024, 2015] {
        let shown_flags = format!("-O --edition {edition}");
        let mut build =
            request.tool().flags(&shown_flags).flags("-Awarnings --crate-name solution");
        if request.sanitize {
            build = build.arg("-Coverflow-checks=on");
        }
        if cfg!(windows) {
            // There a program's stack is fixed when it is linked.
            let option = if request.tool.is_msvc { "/STACK:" } else { "-Wl,--stack," };
            build = build.arg(format!("-Clink-arg={option}{}", request.stack_bytes()));
        }
        build = build.arg("-o").arg(request.executable()).arg(&request.units[0]);
        let run = CommandLine::of(request.executable());
        recipes.push(Recipe {
            shown_flags,
            is_newest_standard: edition == 2024,
            ..Recipe::new(build, run)
        });
    }
    recipes
}

/// Fails if the source lacks a crate, and is part of a Cargo project.
pub(super) fn ensure_needs_no_cargo(source: &Source, errors: &[u8]) -> Result<()> {
    let Some((manifest_path, manifest)) = source.project_file("Cargo.toml") else { return Ok(()) };
    // `io::stdin()` without `use std::io` reads just like a missing crate, so the manifest decides.
    let mut crates = tool_errors::unknown_crates(errors);
    crates.retain(|name| names_crate(&manifest, name));
    if !String::from_utf8_lossy(errors).contains("file not found for module") {
        crates.extend(tool_errors::missing_libraries(errors));
    }
    let Some(name) = crates.first() else { return Ok(()) };

    // Cargo calls both `src/bin/b.rs` and `src/bin/b/main.rs` the program `b`. It calls `src/main.rs`
    // what the package is called, which is the manifest's first `name`.
    let path = if source.stem() == "main" { source.folder() } else { &source.path };
    let program = if path.ends_with("src") {
        let line = manifest.lines().find(|line| line.starts_with("name")).unwrap_or_default();
        line.split('"').nth(1).unwrap_or("NAME").into()
    } else {
        path.file_stem().unwrap_or_default().to_owned()
    };
    let command = format!("cargo run --release --bin {}", Escaped(program));
    bail!(
        "the program needs the crate `{}`, and the judge does not build Cargo projects; in the folder \
         of {}, run `cargo build --release`, and then test with `-- {command}` in place of the \
         source. That runs without the sandbox",
        Escaped(name),
        Escaped(&manifest_path)
    );
}

/// Whether a line is like `name = "jam"`, `jam = "1.0"` or `[dependencies.jam]`.
fn names_crate(manifest: &str, name: &str) -> bool {
    // In code, the crate `num-bigint` is `num_bigint`.
    for line in manifest.replace('-', "_").lines() {
        let words: Vec<&str> = words(line).collect();
        if words.first() == Some(&name)
            || words == ["name", name]
            || words == ["dependencies", name]
        {
            return true;
        }
    }
    false
}
