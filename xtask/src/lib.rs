//! What xtask's programs share: starting cargo, and printing figures.

pub mod figures;

use std::env;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};

/// Prints the error of a task that failed, and returns the code to exit with.
pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, needs no message.
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind != Some(ErrorKind::BrokenPipe) {
            eprintln!("error: {error:#}");
        }
        ExitCode::FAILURE
    })
}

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

/// The cargo that started us, with a subcommand that works on the workspace.
pub fn cargo(subcommand: &str) -> Result<Command> {
    Ok(cargo_for(&workspace_root()?, subcommand))
}

/// [`cargo`], for the workspace in the folder `root`.
pub fn cargo_for(root: &Path, subcommand: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([subcommand, "--manifest-path"]).arg(root.join("Cargo.toml"));
    command
}

/// Builds packages in release mode, and returns the folder that holds their programs.
pub fn build_release<'a>(packages: impl IntoIterator<Item = &'a str>) -> Result<PathBuf> {
    // The tests of `verify` name programs that are built already, which saves a whole release build.
    if let Some(folder) = env::var_os("XTASK_PREBUILT_PROGRAMS") {
        return Ok(folder.into());
    }
    let mut build = cargo("build")?;
    build.arg("--release");
    for package in packages {
        build.args(["--package", package]);
    }
    ensure!(build.status().context("cannot run cargo")?.success(), "the build failed");
    Ok(target_folder()?.join("release"))
}

/// The folder in which cargo builds, which is `target` unless the user chose another.
pub fn target_folder() -> Result<PathBuf> {
    // Cargo put this program in `release` or in `debug` there.
    let own_path = env::current_exe().context("cannot find the folder of xtask")?;
    let folder = own_path.parent().and_then(Path::parent);
    Ok(folder.context("xtask lies in no build folder")?.to_owned())
}
