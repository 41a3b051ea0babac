//! Runs the `console` blocks of the README and the docs.

use std::env;
use std::path::Path;
use std::process::Command;

use gcj_judge::contests;

#[test]
fn transcripts_are_true() {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let programs: Vec<&str> =
        contests::ALL.iter().map(|contest| contest.name()).chain(["gcj-judge"]).collect();
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet"]).args((!cfg!(debug_assertions)).then_some("--release"));
    assert!(
        build
            .args(programs.iter().flat_map(|name| ["--package", name]))
            .status()
            .unwrap()
            .success()
    );

    let cases = trycmd::TestCases::new();
    cases.register_bin("cargo", Path::new(env!("CARGO")));
    for name in programs {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        cases.register_bin(name, Path::new(env!("CARGO_BIN_EXE_xtask")).with_file_name(file));
    }
    cases.case("README.md").case("docs/*.md");
    // Users need not have Python to run the tests. CI installs it.
    if !Command::new("python3")
        .arg("--version")
        .output()
        .is_ok_and(|output| output.status.success())
    {
        cases.skip("README.md").skip("docs/judge.md");
    }
}
