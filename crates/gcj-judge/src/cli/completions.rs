//! `completions`: prints a script that teaches a shell the judge's commands.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Exit, Subcommand, print};

#[derive(clap::Args)]
pub(super) struct Arguments {
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Subcommand::command(), "gcj-judge", &mut script);
    // For Bash, clap_complete spells the hyphen in our name in two ways, which then never match.
    // See https://github.com/clap-rs/clap/issues/6421.
    print(&String::from_utf8_lossy(&script).replace("gcj__subcmd__judge", "gcj__judge"))?;
    Ok(Exit::Success)
}
