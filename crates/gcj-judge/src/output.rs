//! The option `-o FILE`, which `gen`, `driver` and `statement` share.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gcj_io::Destination;
use gcj_io::text::Escaped;

use crate::console::print;

#[derive(clap::Args)]
pub struct OutputOption {
    /// Write to this file. Windows PowerShell's > would turn the text into UTF-16
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputOption {
    pub fn write(&self, text: &str) -> Result<()> {
        let Some(path) = &self.output else { return print(text) };
        if path.as_os_str() == "-" {
            return print(text);
        }
        let write_file = || {
            let mut destination = Destination::open(path)?;
            destination.file().write_all(text.as_bytes())?;
            destination.commit()
        };
        write_file().with_context(|| format!("cannot write {}", Escaped(path)))
    }
}
