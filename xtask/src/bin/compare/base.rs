//! The commit to compare with, as files in a folder of our own.
//!
//! Git is given its own index file for that folder, so the user's index, stash and list of worktrees
//! are never touched, and an interrupted run leaves nothing to clean up.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;

pub struct Base {
    /// The user's checkout.
    root: PathBuf,
    /// The commit's abbreviated hash.
    pub hash: String,
}

impl Base {
    pub fn find(root: &Path, revision: &str) -> Result<Self> {
        // A copy that merely lies inside some other repository is no checkout either.
        output(git(root).args(["ls-files", "--error-unmatch", "Cargo.toml"])).with_context(
            || {
                format!(
                    "{} is not a git checkout, so it has no commit to compare with",
                    Escaped(root)
                )
            },
        )?;
        let mut rev_parse = git(root);
        rev_parse.args(["rev-parse", "--verify", "--short", "--end-of-options"]);
        let hash = output(rev_parse.arg(format!("{revision}^{{commit}}")))
            .with_context(|| format!("git knows no commit `{}`", Escaped(&revision)))?;
        Ok(Self { root: root.to_owned(), hash })
    }

    /// Makes the folder `files` hold the commit. Git writes only the files that differ from the
    /// last run's, so cargo builds only those again.
    pub fn check_out(&self, files: &Path) -> Result<()> {
        fs::create_dir_all(files).with_context(|| format!("cannot create {}", Escaped(files)))?;
        // `HASH:./` is the workspace's own folder, which need not be the top of the repository.
        let tree = output(git(&self.root).arg("rev-parse").arg(format!("{}:./", self.hash)))?;
        let mut read_tree = git(&self.root);
        read_tree.env("GIT_INDEX_FILE", files.with_extension("index")).env("GIT_WORK_TREE", files);
        output(read_tree.args(["read-tree", "--reset", "-u", "--no-sparse-checkout", &tree]))?;
        Ok(())
    }

    /// Whether the code that makes a problem's benchmarks and their inputs differs from the commit's.
    pub fn has_other_workloads(&self, problem: &str) -> Result<bool> {
        let mut diff = git(&self.root);
        // Unlike `git diff`, this never writes to the index.
        diff.args(["diff-index", "--patch", &self.hash, "--"]);
        diff.args(["benches/common", "crates/gcj-testkit/src/testdata"]);
        diff.args([format!("benches/{problem}.rs"), format!("crates/{problem}/src/testdata")]);
        Ok(!output(&mut diff)?.is_empty())
    }
}

fn git(root: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(root);
    command
}

fn output(git: &mut Command) -> Result<String> {
    let output = git.output().context("cannot run git")?;
    let message = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "git said: {}", Escaped(&message.trim_end()));
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}
