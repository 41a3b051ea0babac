//! Lists the ways in which a program may take its input. Each way is a feed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::data_files::{DataFile, DataFiles};
use super::names::{self, Likelihood};
use crate::solution::copy::PrivateCopy;
use crate::solution::feed::{AnswersIn, Feed, INPUT_NAME, InputNaming};
use crate::solution::scan::Literal;
use crate::solution::setup::Setup;

/// The judge tries this many of the likely names, and as many of the unlikely ones.
const MAX_GUESSES: usize = 12;
/// At most this many of a source's names are looked for on the disk.
const MAX_NAMES: usize = 1000;
const MAX_TABLES: usize = 64;

/// Lists the feeds to try, the likeliest first.
pub(super) fn all(copy: &PrivateCopy, files: &DataFiles, setup: &Setup) -> Vec<Feed> {
    let strings = copy.sources.iter().flat_map(|source| &source.scanned.literals);
    let literals: Vec<&Literal> = strings.filter(|it| !copy.language.is_import(it)).collect();
    let mut names = names::spelled_out(&literals, &copy.source().stem());
    names.truncate(MAX_NAMES);
    names.retain(|name| !copy.files.iter().any(|(own, _)| own == name));

    let (mut tables, mut withheld_tables) = (Vec::new(), Vec::new());
    let (mut guesses, mut table_names) = (Vec::new(), Vec::new());
    for name in names {
        match files.find(&name) {
            DataFile::InputOrTable(_) if tables.len() == MAX_TABLES => guesses.push(name),
            DataFile::Table(_) if tables.len() == MAX_TABLES => {}
            DataFile::Missing | DataFile::Leftover => guesses.push(name),
            DataFile::InputOrTable(bytes) => {
                tables.push((name.clone(), bytes));
                guesses.push(name);
            }
            DataFile::Table(bytes) => {
                tables.push((name.clone(), bytes));
                table_names.push(name);
            }
            DataFile::WithheldTable => {
                withheld_tables.push(name.clone());
                table_names.push(name);
            }
            DataFile::Unreadable(_) => {}
        }
    }
    withheld_tables.truncate(MAX_GUESSES);
    let (mut likely, mut unlikely): (Vec<_>, Vec<_>) =
        guesses.into_iter().partition(|name| names::likelihood(name) <= Likelihood::File);
    likely.truncate(MAX_GUESSES);
    unlikely.truncate(MAX_GUESSES);
    let mut old_inputs = files.old_inputs();
    old_inputs.retain(|name| !likely.contains(name));
    likely.extend(old_inputs.into_iter().take(MAX_GUESSES));

    let standard = Feed {
        // A script's error names the folder that it misses. And it may fail if a folder that it
        // makes is already there.
        folders: if copy.language.is_script() { Vec::new() } else { names::folders(&literals) },
        tables: tables.into_iter().map(Arc::new).collect(),
        withheld_tables,
        answers_in: setup.output_file.clone().map_or(AnswersIn::Anywhere, AnswersIn::File),
        ..Feed::default()
    };
    if let Some(name) = &setup.input_file {
        return vec![standard.with_input(name)];
    }
    let mut ways = vec![standard.clone()];
    ways.extend(likely.iter().map(|name| standard.with_input(name)));
    for naming in [InputNaming::OneArgument, InputNaming::Typed, InputNaming::TwoArguments] {
        ways.push(told_the_name(&standard, naming));
    }
    ways.extend(unlikely.iter().map(|name| standard.with_input(name)));
    // What looked like a table may yet be an old input, cut short or for another problem.
    ways.extend(table_names.iter().map(|name| standard.only_in_place_of(name)));
    ways
}

/// Gives a feed that tells the program the name. It has `input.in.in` too, since some programs add
/// `.in` themselves.
pub(super) fn told_the_name(feed: &Feed, naming: InputNaming) -> Feed {
    let input_files = vec![INPUT_NAME.into(), format!("{INPUT_NAME}.in").into()];
    Feed { naming, input_files, ..feed.clone() }
}

/// Adds to `feed` every file name that sounds like an input's. Returns `None` if it has them all.
pub(super) fn with_every_input(feed: &Feed, ways: &[Feed]) -> Option<Feed> {
    let mut fuller = feed.clone();
    for way in ways {
        if way.naming == InputNaming::NotNeeded
            && !way.replaces_a_table
            && let [name] = &way.input_files[..]
            && names::likelihood(name) == Likelihood::Input
            && !fuller.input_files.contains(name)
        {
            fuller = fuller.with_input(name);
        }
    }
    if fuller.input_files == feed.input_files { None } else { Some(fuller) }
}

/// Lists the feeds that add to `feed` what a program needs after it missed `name`, the likeliest
/// first. `file` is what the user has under that name.
pub(super) fn after_missing(feed: &Feed, name: PathBuf, file: DataFile) -> Vec<Feed> {
    let with_folder = |folder: &Path| Feed {
        folders: [&feed.folders[..], &[folder.into()]].concat(),
        ..feed.clone()
    };
    let parent = name.parent().unwrap_or(Path::new(""));

    if feed.input_files.contains(&name) {
        // The file was there, so the program may have changed into the folder that it missed last.
        let Some(folder) = feed.folders.last() else { return Vec::new() };
        let inside = folder.join(&name);
        return if feed.input_files.contains(&inside) {
            Vec::new()
        } else {
            vec![feed.with_input(&inside)]
        };
    }
    if feed.table(&name).is_some() || feed.folders.contains(&name) {
        Vec::new()
    } else if let DataFile::Table(bytes) = file {
        let mut with_table = feed.clone();
        with_table.tables.push(Arc::new((name, bytes)));
        vec![with_table]
    } else if parent.file_name().is_some() && !feed.folders.iter().any(|it| it == parent) {
        // The name may be an output's, and then the folder is all that the program needs.
        vec![with_folder(parent)]
    } else if feed.replaces_a_table {
        // The program wants another input, so the file that was replaced is a table after all.
        Vec::new()
    } else if name.extension().is_none() {
        vec![feed.with_input(&name), with_folder(&name)]
    } else {
        vec![feed.with_input(&name)]
    }
}
