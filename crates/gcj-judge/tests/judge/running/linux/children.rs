//! Nothing that a run started outlives it, and nothing else is touched.

use super::*;
use crate::report;

#[test]
#[ignore = "waits out several time limits"]
fn an_exit_or_a_time_out_ends_the_children_too() {
    for (name, limit, expected) in
        [("leaves-a-child", "30", "accepted"), ("waits-for-a-child", "0.5", "time limit")]
    {
        let file = tempfile::NamedTempFile::new().unwrap();
        let options = ["--set", "1", "--budget", "0", "--time-limit", limit];
        let report = report("lawnmower", &options, &[name, file.path().to_str().unwrap()]);
        assert_eq!(report["verdict"], expected);
        assert_ends(id_in(file.path()));
    }
}

#[test]
fn a_child_that_leaves_the_group_is_ended() {
    for script in [
        "setsid sleep 60 & echo $!",
        "timeout 60 sleep 60 & echo $!",
        "(setsid sleep 60 >/dev/null 2>&1 & echo $!)",
        "env -i setsid sleep 60 & echo $!; sleep 2",
    ] {
        let run = run_script(script, &ROOMY);
        assert_succeeded(&run);
        assert_ends(String::from_utf8(run.stdout).unwrap().trim().parse().unwrap());
    }
}

#[test]
fn a_run_leaves_the_children_of_another_alone() {
    let folder = tempfile::tempdir().unwrap();
    let command = shell(
        "(setsid sh -c 'echo $$ >id; until [ -e go ]; do sleep 0.01; done; echo alive' &) | cat",
    );
    let other = shell("touch started; until [ -s id ]; do sleep 0.01; done");
    let (mut waiting, mut other) = (job(&command), job(&other));
    waiting.folder = Some(folder.path());
    other.folder = Some(folder.path());
    thread::scope(|scope| {
        // The daemon is born during the other run, which then ends first.
        scope.spawn(|| {
            assert_succeeded(&process::run(&other, &ROOMY).unwrap());
            fs::write(folder.path().join("go"), "").unwrap();
        });
        eventually(|| folder.path().join("started").exists().then_some(()));
        assert_eq!(process::run(&waiting, &ROOMY).unwrap().stdout, b"alive\n");
    });
}

#[test]
fn a_run_may_have_a_thousand_processes() {
    let start = |count| format!("for i in $(seq {count}); do sleep 600 & done; sleep");
    assert_succeeded(&run_script(&format!("{} 0.3", start(100)), &ROOMY));
    assert_eq!(run_script(&format!("{} 600", start(1100)), &ROOMY).ending, Ending::ProcessLimit);
}
