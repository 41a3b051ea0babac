//! `flawed NAME`: a solution with a known fault, or a right one with bad manners.

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitCode};
use std::sync::Barrier;
use std::time::Duration;
use std::{env, fs, thread};

const MIB: usize = 1 << 20;
/// Longer than any test waits.
const LONG_SLEEP: Duration = Duration::from_secs(60);
const FLOOD_MIB: usize = 256;
const HOARD_BYTES: usize = 300 * MIB;
/// About 100 MiB of stack.
const RECURSION_DEPTH: usize = 100_000;
const FRAME_BYTES: usize = 1024;
const THREADS: usize = 4;

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let name = arguments[0].as_str();
    if name == "never-reads" {
        return Ok(ExitCode::SUCCESS);
    }
    misbehave(name, &arguments[1..])?;

    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    io::stdout().write_all(&output(name, &input)?)?;
    if name == "exits-3" {
        return Ok(ExitCode::from(3));
    }
    Ok(ExitCode::SUCCESS)
}

/// What the program does before it reads its input.
fn misbehave(name: &str, arguments: &[String]) -> io::Result<()> {
    match name {
        "sleeps" => thread::sleep(LONG_SLEEP),
        "floods" => {
            let empty_lines = vec![b'\n'; MIB];
            for _ in 0..FLOOD_MIB {
                io::stdout().write_all(&empty_lines)?;
            }
        }
        "hoards" => {
            black_box(vec![1u8; HOARD_BYTES]);
        }
        "recurses" => {
            black_box(recurse(RECURSION_DEPTH));
        }
        // More than a pipe holds.
        "chatters" => io::stderr().write_all(&vec![b'x'; MIB])?,
        "leaves-a-child" => {
            start_sleeper(&arguments[0])?;
        }
        "waits-for-a-child" => {
            start_sleeper(&arguments[0])?.wait()?;
        }
        "spins-on-threads" => spin_on_threads(arguments[0].parse().map_err(io::Error::other)?),
        _ => {}
    }
    Ok(())
}

fn output(name: &str, input: &str) -> io::Result<Vec<u8>> {
    let mut all_flawed = gcj_problems::all().into_iter().flat_map(|problem| problem.flawed());
    if let Some(flawed) = all_flawed.find(|flawed| flawed.name == name) {
        return Ok((flawed.solve)(input).into_bytes());
    }
    // The name of a problem gets its right solver, and all the rest play Lawnmower.
    let problem =
        gcj_problems::named(name).or(gcj_problems::named("lawnmower")).expect("it is a problem");
    let answers = problem.answers(input.as_bytes()).map_err(io::Error::other)?;
    let right = String::from_utf8(answers).expect("it is ASCII");
    Ok(match name {
        "windows" => {
            let padded = right.replace(' ', "  ").replace('\n', " \r\n\r\n");
            let byte_order_mark = '\u{feff}';
            format!("{byte_order_mark}{padded}").into_bytes()
        }
        "from-zero" => right.replacen("#1:", "#0:", 1).into_bytes(),
        // Bad UTF-8, then the code that clears a terminal.
        "garbage" => b"Case #1: \xff\x1b[2J\n".to_vec(),
        _ => right.into_bytes(),
    })
}

/// Starts a child that sleeps, and writes its id to a file.
fn start_sleeper(id_file: &str) -> io::Result<Child> {
    let child = Command::new(env::current_exe()?).arg("sleeps").spawn()?;
    fs::write(id_file, child.id().to_string())?;
    Ok(child)
}

/// Takes a frame of stack for each level.
fn recurse(depth: usize) -> u8 {
    let frame = black_box([1u8; FRAME_BYTES]);
    if depth == 0 {
        return 0;
    }
    // Using the frame after the call keeps the compiler from turning this into a loop.
    recurse(depth - 1) ^ black_box(&frame)[depth % FRAME_BYTES]
}

/// Computes on several threads while the first one sleeps, until the program has used this many
/// hundredths of a second of CPU time. Linux only.
fn spin_on_threads(centiseconds: u64) {
    let all_started = Barrier::new(THREADS);
    thread::scope(|scope| {
        for _ in 0..THREADS {
            scope.spawn(|| {
                all_started.wait();
                while own_cpu_centiseconds() < centiseconds {
                    black_box((0..100_000u64).map(black_box).sum::<u64>());
                }
            });
        }
    });
}

fn own_cpu_centiseconds() -> u64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("this is Linux");
    // Fields 14 and 15 are the user time and the system time.
    let times = stat.split(' ').skip(13).take(2);
    times.map(|time| time.parse::<u64>().expect("it is a number")).sum()
}
