//! Runs JavaScript, under Node.

use std::env;

use super::import::Import;
use super::recipe::{BuildRequest, Recipe};
use super::tools::ToolSpec;
use crate::solution::scan::Literal;

pub(super) const NODE: ToolSpec = ToolSpec {
    package: "Node.js",
    variable: None,
    commands: &[&["node"], &["nodejs"]],
    checks: &[&["--print", r"process.version + '\n' + process.execPath"]],
    library_variable: None,
    user_variables: &[],
};

/// `node.exe` is linked with this stack. Told of a larger one, it would crash without a word.
const WINDOWS_STACK_BYTES: u64 = 8 << 20;

/// Finds the files in `require("./a")` and `require(__dirname + "/a")`. A bare name is a library's.
pub(super) fn imports<'a>(strings: impl Iterator<Item = &'a Literal>) -> Vec<Import> {
    let own = strings.filter(|it| it.text.starts_with('.') || it.code_before.contains("__dirname"));
    own.map(|literal| Import::Path(literal.text.trim_start_matches('/').into())).collect()
}

/// A `.js` file is tried in both of Node's kinds of module, which `package.json` chooses between.
pub(super) fn recipes(request: &BuildRequest) -> Vec<Recipe> {
    let stack_bytes = if cfg!(windows) { WINDOWS_STACK_BYTES } else { request.stack_bytes() };
    // Node is told a little less than the real stack, so that it reports an overflow before the
    // system does.
    let stack_kib = (stack_bytes >> 10) / 16 * 15;
    let sizes = format!("--max-old-space-size={} --stack-size={stack_kib}", request.heap_mib());
    // Node looks for libraries beside the user's source, and not beside the copy.
    let mut libraries: Vec<_> =
        request.source.folder().ancestors().map(|folder| folder.join("node_modules")).collect();
    // A link of that name could lead anywhere.
    libraries.retain(|folder| !folder.is_symlink());
    libraries.extend(env::split_paths(&env::var_os("NODE_PATH").unwrap_or_default()));

    let mut recipes = Vec::new();
    for kind in ["commonjs", "module"] {
        let build = request.tool().arg("--check").arg(&request.units[0]);
        let run = request.tool().flags(&sizes).arg(&request.units[0]);
        recipes.push(Recipe {
            env: vec![
                ("NODE_PATH".into(), env::join_paths(&libraries).unwrap_or_default()),
                // Node does not start if it is refused OpenSSL's settings, which each installation
                // keeps somewhere else. With an empty path, it reads none.
                ("OPENSSL_CONF".into(), "".into()),
            ],
            is_newest_standard: kind == "module",
            libraries: libraries.clone(),
            files: vec![("package.json".into(), format!(r#"{{"type": "{kind}"}}"#).into())],
            ..Recipe::new(build, run)
        });
    }
    recipes
}
