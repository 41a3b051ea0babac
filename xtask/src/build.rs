//! Builds the workspace's programs.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The checkout that we were started from. It is looked up now, not when this was compiled,
/// because a checkout can be moved or copied together with its `target` folder.
pub fn workspace_root() -> Result<PathBuf> {
    let start = match env::var_os("CARGO_MANIFEST_DIR") {
        Some(folder) => PathBuf::from(folder),
        None => env::current_dir().context("cannot find the current folder")?,
    };
    let root = start.ancestors().find(|folder| folder.join("xtask/Cargo.toml").is_file());
    root.map(Path::to_owned).context("run this inside the checkout, as `cargo xtask`")
}

/// The cargo that started us, set to run in the workspace.
pub fn cargo() -> Result<Command> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(workspace_root()?);
    Ok(command)
}

/// Builds packages in release mode, and returns the path of each one's program by name.
pub fn release<'a>(
    packages: impl IntoIterator<Item = &'a str>,
) -> Result<HashMap<String, PathBuf>> {
    let mut build = cargo()?;
    build.args(["build", "--release", "--message-format=json-render-diagnostics"]);
    for package in packages {
        build.args(["--package", package]);
    }
    let output = build.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the build failed");

    let mut programs = HashMap::new();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let message = message.context("cannot read cargo's output")?;
        if let Some(name) = message["target"]["name"].as_str()
            && let Some(path) = message["executable"].as_str()
        {
            programs.insert(name.to_owned(), PathBuf::from(path));
        }
    }
    Ok(programs)
}
