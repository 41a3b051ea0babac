//! `flawed NAME`: a solution with a known fault, or a right one with bad manners.

#[expect(dead_code, reason = "only the tests read the verdicts")]
mod solvers;

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs, thread};

use gcj_judge::contests;

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let name = arguments[0].as_str();
    let mut stdout = io::stdout();
    match name {
        "never-reads" => return Ok(ExitCode::SUCCESS),
        "sleeps" => thread::sleep(Duration::from_secs(60)),
        "floods" => (0..1 << 16).try_for_each(|_| stdout.write_all(&[b'\n'; 4096]))?,
        "hoards" => drop(black_box(vec![1u8; 300 << 20])),
        "recurses" => drop(black_box(recurse(100_000))),
        // Fills a pipe before it reads anything.
        "chatters" => io::stderr().write_all(&[b'x'; 1 << 20])?,
        "leaves-a-child" | "waits-for-a-child" => {
            let mut child = Command::new(env::current_exe()?).arg("sleeps").spawn()?;
            fs::write(&arguments[1], child.id().to_string())?;
            if name == "waits-for-a-child" {
                child.wait()?;
            }
        }
        _ => {}
    }

    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    if let Some(flawed) = solvers::all().find(|flawed| flawed.name == name) {
        return stdout.write_all((flawed.solve)(&input).as_bytes()).map(|()| ExitCode::SUCCESS);
    }
    // The name of a problem gets its right solver, and all the rest play Lawnmower.
    let contest = contests::named(name).or(contests::named("lawnmower")).expect("it is a problem");
    let right = String::from_utf8(contest.answers(input.as_bytes()).map_err(io::Error::other)?)
        .expect("it is ASCII");
    let output = match name {
        "windows" => {
            format!("\u{feff}{}", right.replace(' ', "  ").replace('\n', " \r\n\r\n")).into_bytes()
        }
        "from-zero" => right.replacen("#1:", "#0:", 1).into_bytes(),
        "garbage" => b"Case #1: \xff\x1b[2J\n".to_vec(),
        _ => right.into_bytes(),
    };
    stdout.write_all(&output)?;
    Ok(if name == "exits-3" { ExitCode::from(3) } else { ExitCode::SUCCESS })
}

/// Takes over a kibibyte of stack for each level.
fn recurse(depth: usize) -> u8 {
    let frame = black_box([1u8; 1024]);
    if depth == 0 { 0 } else { recurse(depth - 1) ^ black_box(&frame)[depth % 1024] }
}
