//! Rust, without Cargo.

use super::dialect::{CommandLine, Dialect, Target};
use super::import::Import;
use super::tools::Wanted;
use crate::solution::scan::{Literal, tokens};
use crate::solution::source::Source;

pub(super) const COMPILER: Wanted =
    Wanted { package: "Rust, through rustup", variable: None, names: &["rustc"], check: &["-vV"] };

/// `mod a;`, `#[path = "a.rs"]` and `include_str!("a.txt")`.
pub(super) fn imports<'a>(
    source: &'a Source,
    strings: impl Iterator<Item = &'a Literal>,
) -> Vec<Import> {
    let paths = source.scanned.literals.iter().filter(|it| it.lead.starts_with("#[path"));
    let mut imports: Vec<Import> =
        strings.chain(paths).map(|literal| Import::Path(literal.text.clone().into())).collect();
    for three in tokens(&source.scanned.code).windows(3) {
        if let ["mod", name, ";"] = three {
            imports.push(Import::Path(name.into()));
        }
    }
    imports
}

pub(super) fn dialects(target: &Target) -> Vec<Dialect> {
    let mut dialects = Vec::new();
    for edition in [2021, 2024, 2015] {
        let shown_flags = format!("-O --edition {edition}");
        let mut build = target.tool().flags(&shown_flags).flags("-Awarnings --crate-name solution");
        if target.sanitize {
            build = build.arg("-Coverflow-checks=on");
        }
        if cfg!(windows) {
            // There a program's stack is fixed when it is linked.
            let option = if target.tool.is_msvc { "/STACK:" } else { "-Wl,--stack," };
            build = build.arg(format!("-Clink-arg={option}{}", target.stack_bytes()));
        }
        build = build.arg("-o").arg(target.executable()).arg(&target.units[0]);
        let run = CommandLine::of(target.executable());
        dialects.push(Dialect { build, run, shown_flags, ..Dialect::default() });
    }
    dialects
}
