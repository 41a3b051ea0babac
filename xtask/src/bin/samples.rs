//! `cargo xtask samples`: writes each problem's `samples/edge-*` files again, from its core.

use std::fs;

use anyhow::{Context, Result};
use gcj_io::text::Escaped;
use gcj_testkit::testdata::edge_samples;

fn main() -> Result<()> {
    for problem in gcj_problems::all() {
        let folder = xtask::workspace_root()?.join("crates").join(problem.name()).join("samples");
        let cannot_write = || format!("cannot write in {}", Escaped(&folder));
        let files = edge_samples::generate(problem);
        // A sample that is no longer in the list must not stay behind.
        for name in edge_samples::stored(&folder).with_context(cannot_write)?.keys() {
            fs::remove_file(folder.join(name)).with_context(cannot_write)?;
        }
        for (name, bytes) in &files {
            fs::write(folder.join(name), bytes).with_context(cannot_write)?;
        }
        let bytes: usize = files.values().map(Vec::len).sum();
        println!("{}: wrote {} files, {bytes} bytes in all", problem.name(), files.len());
    }
    Ok(())
}
