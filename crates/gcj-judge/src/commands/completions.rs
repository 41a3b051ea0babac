//! `completions`: prints a script that teaches a shell the judge's commands.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use crate::console::{Exit, print};

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn run(arguments: &Arguments, mut judge: Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut judge, "gcj-judge", &mut script);
    // For Bash, clap_complete spells the hyphen in our name in two ways, which then never match.
    // See https://github.com/clap-rs/clap/issues/6421.
    print(&String::from_utf8_lossy(&script).replace("gcj__subcmd__judge", "gcj__judge"))?;
    Ok(Exit::Success)
}
