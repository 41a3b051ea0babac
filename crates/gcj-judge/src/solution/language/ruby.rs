//! Ruby.

use std::path::Path;

use super::dialect::{Dialect, Target};
use super::import::Import;
use super::tools::Wanted;
use crate::solution::scan::Literal;

pub(super) const INTERPRETER: Wanted =
    Wanted { package: "Ruby", variable: None, names: &["ruby"], check: &["--version"] };

pub(super) fn imports<'a>(strings: impl Iterator<Item = &'a Literal>) -> Vec<Import> {
    let mut imports = Vec::new();
    for Literal { text, lead, .. } in strings {
        if lead.ends_with("expand_path(") {
            // `File.expand_path("../a", __FILE__)` starts from the file, not from its folder.
            imports.push(Import::Path(Path::new("file").join(text)));
        } else if lead.trim_end_matches('(') == "require" && !text.starts_with('.') {
            imports.push(Import::Module(text.clone()));
        } else if lead.contains("require") || lead == "load" {
            imports.push(Import::Path(text.trim_start_matches('/').into()));
        }
    }
    imports
}

pub(super) fn dialect(target: &Target) -> Dialect {
    Dialect {
        build: target.tool().arg("-c").arg(&target.units[0]),
        run: target.tool().arg("-I.").arg(&target.units[0]),
        // Ruby keeps its calls on a stack of its own, which by default holds about 10,000.
        env: vec![("RUBY_THREAD_VM_STACK_SIZE".into(), target.stack_bytes().to_string().into())],
        ..Dialect::default()
    }
}
