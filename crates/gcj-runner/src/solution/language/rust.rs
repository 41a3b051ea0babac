//! Builds Rust with `rustc` alone, without Cargo.

use super::command_line::CommandLine;
use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::scan::{Literal, tokens};
use crate::solution::source::Source;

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
        recipes.push(Recipe { shown_flags, ..Recipe::new(build, run) });
    }
    recipes
}
