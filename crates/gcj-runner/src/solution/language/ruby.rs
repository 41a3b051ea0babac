//! Runs Ruby.

use std::path::Path;

use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::scan::Literal;

pub(super) const INTERPRETER: ToolSpec = ToolSpec {
    package: "Ruby",
    variable: None,
    commands: &[&["ruby"]],
    checks: &[&["-e", "puts RUBY_DESCRIPTION, RbConfig.ruby, Gem.path"]],
    library_variable: Some("GEM_PATH"),
    user_variables: &["RUBYLIB"],
};

pub(super) fn imports<'a>(strings: impl Iterator<Item = &'a Literal>) -> Vec<Import> {
    let mut imports = Vec::new();
    for Literal { text, code_before, .. } in strings {
        if code_before.ends_with("expand_path(") {
            // `File.expand_path("../a", __FILE__)` starts from the file, not from its folder.
            imports.push(Import::Path(Path::new("file").join(text)));
        } else if code_before.trim_end_matches('(') == "require" && !text.starts_with('.') {
            imports.push(Import::Module(text.clone()));
        } else if code_before.contains("require") || code_before == "load" {
            imports.push(Import::Path(text.trim_start_matches('/').into()));
        }
    }
    imports
}

pub(super) fn recipe(request: &BuildRequest) -> Recipe {
    let build = request.tool().arg("-c").arg(&request.units[0]);
    let run = request.tool().arg("-I.").arg(&request.units[0]);
    // Ruby keeps its calls on a stack of its own, which by default holds about 10,000.
    let env = vec![("RUBY_THREAD_VM_STACK_SIZE".into(), request.stack_bytes().to_string().into())];
    Recipe { env, ..Recipe::new(build, run) }
}
