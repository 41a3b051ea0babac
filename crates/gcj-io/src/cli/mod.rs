//! The command line: arguments in; answers, messages and an exit code out.

mod arguments;
pub(crate) mod destination;
mod terminal;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};

use self::arguments::Arguments;
use self::destination::Destination;
use self::terminal::{TerminalInput, UnderProgress};
use crate::Progress;
use crate::text::Escaped;
use crate::{Error, InputError, Problem, Summary, run};

const BEYOND_REACH: u8 = 3;
const END_OF_INPUT_KEY: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };

/// The whole of a solver's `main`. Exits by itself after `--help` or a usage error.
pub fn main<P: Problem>() -> ExitCode {
    let arguments = arguments::parse::<P>();
    let input = Escaped(arguments.input.clone().unwrap_or("<stdin>".into()));
    let output = Escaped(arguments.output.clone().unwrap_or("<stdout>".into()));
    let place = |at: &InputError| format!("{input}:{}:{}", at.line, at.column);
    let program = P::ABOUT.name;

    match execute::<P>(arguments) {
        Ok(Summary { warning, .. }) => {
            if let Some(warning) = warning {
                say(place(&warning), AnsiColor::Yellow, "warning", warning.message);
            }
            return ExitCode::SUCCESS;
        }
        // Whoever closed the pipe has read all they want.
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Error::Write(error)) => fail(program, format_args!("cannot write {output}: {error}")),
        Err(Error::Read(error)) => fail(program, format_args!("cannot read {input}: {error}")),
        Err(Error::Input(error)) => fail(place(&error), error.message),
        Err(error @ Error::OutOfReach { .. }) => {
            let default = P::METHODS[0].name;
            fail(input, format_args!("{error}\nhint: the default, --method {default}, answers it"));
            return ExitCode::from(BEYOND_REACH);
        }
    }
    ExitCode::FAILURE
}

fn execute<P: Problem>(arguments: Arguments<P::Method>) -> Result<Summary, Error> {
    let Arguments { input, output, mut options } = arguments;
    options.interactive = input.is_none() && io::stdin().is_terminal();
    let input: Box<dyn Read + Send> = match input {
        Some(path) => Box::new(File::open(path).map_err(Error::Read)?),
        None if options.interactive && cfg!(target_os = "linux") => {
            Box::new(TerminalInput::new(io::stdin()))
        }
        None => match stdin_as_file() {
            Some(file) => Box::new(file),
            None => Box::new(io::stdin()),
        },
    };
    let mut destination = match output {
        Some(path) => Some(Destination::open(&path).map_err(Error::Write)?),
        None => None,
    };

    if options.interactive {
        let message = format_args!(
            "type or paste the input, then {END_OF_INPUT_KEY}; --help shows its format"
        );
        say(P::ABOUT.name, AnsiColor::Cyan, "waiting", message);
    } else {
        options.progress = Progress::on_stderr();
        options.progress.describe("waiting for input");
    }
    let output: Box<dyn Write + Send> = match &mut destination {
        Some(destination) => Box::new(BufWriter::new(destination.file())),
        None if options.interactive => Box::new(io::stdout()),
        None => Box::new(BufWriter::new(UnderProgress::new(&options.progress))),
    };
    let summary = run::<P>(input, output, &options)?;
    if let Some(destination) = destination {
        destination.commit().map_err(Error::Write)?;
    }
    Ok(summary)
}

/// Standard input, if it is a regular file. `Stdin` has a buffer, which makes some reads short.
/// The pipeline would take those for a pipe's, and make its threads wait for each other.
fn stdin_as_file() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    #[cfg(not(any(unix, windows)))]
    let handle = Err::<File, ()>(());
    let file = File::from(handle.ok()?);
    if file.metadata().ok()?.is_file() { Some(file) } else { None }
}

fn fail(place: impl Display, message: impl Display) {
    say(place, AnsiColor::Red, "error", message);
}

fn say(place: impl Display, colour: AnsiColor, kind: &str, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // If stderr fails too, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{place}: {style}{kind}{style:#}: {message}");
}
