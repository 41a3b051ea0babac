//! What the tests that run our programs share.

use std::path::Path;
use std::process::Command;
use std::sync::Once;

/// Builds every program of the workspace, and returns the folder that holds them.
pub fn programs_folder() -> &'static Path {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        // These are the tests' own features and profile, so that nothing is built twice.
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--workspace", "--bins", "--examples"]);
        if !cfg!(debug_assertions) {
            build.arg("--release");
        }
        assert!(build.status().unwrap().success());
    });
    Path::new(env!("CARGO_BIN_EXE_xtask")).parent().unwrap()
}
