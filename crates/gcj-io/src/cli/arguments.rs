//! The flags that every solver takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::{Detail, Options, Problem};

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
    let path = |id| matches.get_one::<PathBuf>(id).filter(|path| path.as_os_str() != "-").cloned();
    let method = matches.get_one::<String>("method");
    let list = (P::LIST.is_some() && matches.get_flag("list")).then_some(Detail::List);
    let options = Options {
        detail: matches.get_flag("explain").then_some(Detail::Explain).or(list),
        method: P::METHODS
            .iter()
            .find(|info| method.is_some_and(|name| name == info.name))
            .map(|info| info.method),
        strict: matches.get_flag("strict"),
        threads: matches
            .get_one::<u16>("threads")
            .and_then(|&count| NonZeroUsize::new(count.into())),
        ..Options::default()
    };
    Arguments { input: path("input"), output: path("output"), options }
}

fn command<P: Problem>() -> Command {
    let option = |name| Arg::new(name).long(name);
    let flag = |name| option(name).action(ArgAction::SetTrue);
    let methods = P::METHODS.iter().map(|info| PossibleValue::new(info.name).help(info.summary));
    Command::new(P::ABOUT.name)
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
                .value_parser(value_parser!(u16).range(1..=1024))
                .help("Use at most N threads [default: one per core]"),
        ])
        .args(P::LIST.map(|_| {
            flag("list")
                .conflicts_with("explain")
                .help("List everything that each answer counts, one to a line")
        }))
}
