//! Typed input, colour and progress, on a real terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};

use crate::{ANSWERS, SAMPLE, command, folder};

const PATIENCE: Duration = Duration::from_secs(60);
const ERASE_LINE: &str = "\x1b[2K";
const CTRL_D: &str = "\x04";

/// The user's side of a terminal.
struct Screen {
    keyboard: File,
    chunks: Receiver<Vec<u8>>,
    shown: String,
}

/// Returns the user's side and the program's.
fn terminal() -> (Screen, OwnedFd) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let users_side = pty::openpt(flags).unwrap();
    pty::unlockpt(&users_side).unwrap();
    let programs_side = pty::ioctl_tiocgptpeer(&users_side, flags).unwrap();

    let keyboard = File::from(users_side);
    let mut display = keyboard.try_clone().unwrap();
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        // Reading fails once the program has closed its side.
        while let Ok(count @ 1..) = display.read(&mut chunk) {
            let _ = sender.send(chunk[..count].to_vec());
        }
    });
    (Screen { keyboard, chunks, shown: String::new() }, programs_side)
}

impl Screen {
    fn wait_for(&mut self, text: &str) {
        while !self.shown.contains(text) {
            let chunk = self.chunks.recv_timeout(PATIENCE).expect(&self.shown);
            self.shown += &String::from_utf8_lossy(&chunk);
        }
    }

    fn type_in(&mut self, text: &str) {
        self.keyboard.write_all(text.as_bytes()).unwrap();
    }

    fn all_that_was_shown(self) -> String {
        let rest: Vec<u8> = self.chunks.iter().flatten().collect();
        self.shown + &String::from_utf8_lossy(&rest)
    }
}

#[test]
fn typed_input_is_asked_for_and_answered_case_by_case() {
    let (mut screen, terminal) = terminal();
    let folder = folder();
    let side = || terminal.try_clone().unwrap();
    let mut child =
        command(&folder, &[]).stdin(side()).stdout(side()).stderr(side()).spawn().unwrap();
    screen.wait_for("type or paste the input");
    screen.type_in("2\n4\n");
    screen.wait_for("Case #1: 8");
    screen.type_in("21\n");
    screen.wait_for("Case #2: 42");
    screen.type_in(CTRL_D);
    assert!(child.wait().unwrap().success());
}

#[test]
fn errors_are_in_colour_unless_no_color_is_set() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let (screen, terminal) = terminal();
        command(&folder(), &["bad"]).env("NO_COLOR", no_color).stderr(terminal).output().unwrap();
        let shown = screen.all_that_was_shown();
        assert!(shown.contains("error"), "{shown:?}");
        assert_eq!(shown.contains("\x1b[31m"), is_coloured, "{shown:?}");
    }
}

#[test]
fn a_long_run_shows_progress_and_erases_it() {
    let (mut screen, terminal) = terminal();
    let folder = folder();
    let mut child = command(&folder, &[]).stderr(terminal).spawn().unwrap();
    screen.wait_for("waiting for input");
    child.stdin.take().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, ANSWERS.as_bytes());
    let shown = screen.all_that_was_shown();
    assert!(shown.ends_with(ERASE_LINE), "{shown:?}");
}

#[test]
fn nothing_is_drawn_while_a_pager_holds_the_output() {
    let (screen, terminal) = terminal();
    let folder = folder();
    let mut child = command(&folder, &["long"]).stderr(terminal).spawn().unwrap();
    // Once the first bytes have come, the pipe is about to be full.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    thread::sleep(Duration::from_millis(500));
    while screen.chunks.try_recv().is_ok() {}
    assert!(screen.chunks.recv_timeout(Duration::from_secs(1)).is_err());
    assert!(child.wait_with_output().unwrap().status.success());
}
