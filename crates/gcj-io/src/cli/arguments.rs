//! The flags that every solver takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::{Detail, MethodInfo, Options, Problem};

const MAX_THREADS: i64 = 1024;
const EXIT_CODES: &str =
    "Exit codes: 0 answered; 1 bad input or I/O; 2 usage; 3 beyond the method's reach.";

pub(super) struct Arguments<M> {
    /// `None` is standard input.
    pub input: Option<PathBuf>,
    /// `None` is standard output.
    pub output: Option<PathBuf>,
    pub options: Options<M>,
}

/// Parses this process's arguments, or exits with help or a usage error.
pub(super) fn parse<P: Problem>() -> Arguments<P::Method> {
    let matches = command::<P>().get_matches();
    let mut options = Options { strict: matches.get_flag("strict"), ..Options::default() };
    if matches.get_flag("explain") {
        options.detail = Some(Detail::Explain);
    } else if P::LIST.is_some() && matches.get_flag("list") {
        options.detail = Some(Detail::List);
    }
    let method_name: &String = matches.get_one("method").expect("it has a default");
    for info in P::METHODS {
        if info.name == method_name {
            options.method = Some(info.method);
        }
    }
    if let Some(&count) = matches.get_one::<u16>("threads") {
        options.threads = NonZeroUsize::new(count.into());
    }
    Arguments { input: file(&matches, "input"), output: file(&matches, "output"), options }
}

/// `None` if the argument is missing or `-`, which both mean the standard stream.
fn file(matches: &ArgMatches, id: &str) -> Option<PathBuf> {
    let path: &PathBuf = matches.get_one(id)?;
    if path.as_os_str() == "-" { None } else { Some(path.clone()) }
}

fn command<P: Problem>() -> Command {
    let option = |name| Arg::new(name).long(name);
    let flag = |name| option(name).action(ArgAction::SetTrue);
    let methods =
        P::METHODS.iter().map(|info| PossibleValue::new(info.name).help(method_help(info)));
    let command = Command::new(P::ABOUT.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(P::ABOUT.summary)
        .after_long_help(format!("{}\n\n{EXIT_CODES}", P::ABOUT.format))
        .args([
            Arg::new("input")
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .help("The input; without it, or with -, standard input"),
            option("output")
                .short('o')
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .help("Write the answers here, replacing FILE only if the whole run succeeds"),
            option("method")
                .value_name("NAME")
                .value_parser(PossibleValuesParser::new(methods))
                .default_value(P::METHODS[0].name)
                .help("How to solve"),
            flag("explain").help("Add the reason under each answer"),
            flag("strict").help("Refuse whatever the contest's limits exclude"),
            option("threads")
                .value_name("N")
                .value_parser(value_parser!(u16).range(1..=MAX_THREADS))
                .help("Use at most N threads [default: one per core]"),
        ]);
    if P::LIST.is_none() {
        return command;
    }
    let help = "List everything that each answer counts, one to a line";
    command.arg(flag("list").conflicts_with("explain").help(help))
}

fn method_help<M>(info: &MethodInfo<M>) -> String {
    if info.complexity.is_empty() {
        return info.summary.to_owned();
    }
    format!("{}; {}", info.summary, info.complexity)
}
