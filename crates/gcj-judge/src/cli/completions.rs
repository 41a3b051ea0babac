//! `completions`: prints a script that teaches a shell the judge's commands.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Exit, Task, print};

#[derive(clap::Args)]
pub(super) struct Arguments {
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Task::command(), "gcj-judge", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Success)
}
