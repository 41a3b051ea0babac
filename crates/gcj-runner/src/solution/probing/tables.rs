//! Finds the *tables* that a program reads: data files that its author computed earlier.
//!
//! A table must be copied to each run. An old input or output must not, since the program would
//! answer the wrong input. The content tells them apart: an input parses as the problem's, and an
//! output has `Case #`.

use std::path::{Path, PathBuf};

use gcj_testkit::lines::{decoded, label_count};
use gcj_testkit::testdata::AnyProblem;

use crate::solution::copy::PrivateCopy;
use crate::solution::language::Language;
use crate::solution::scratch::NamedBytes;
use crate::solution::source::{names_in, read_file};

/// The judge looks at this many files beside the source, whose folder may be a whole home folder.
const MAX_NEIGHBOURS: usize = 50;

/// Returns the user's file that the program opens as `name`, if that is a table.
pub(super) fn find(
    name: &Path,
    copy: &PrivateCopy,
    problem: &dyn AnyProblem,
) -> Option<NamedBytes> {
    let mut places = places(name, copy);
    places.retain(|place| copy.may_copy_data(place));
    Some((name.to_owned(), first_table(&places, problem)?))
}

/// Whether `name` is a table that the judge may not copy.
pub(super) fn is_withheld(name: &Path, copy: &PrivateCopy, problem: &dyn AnyProblem) -> bool {
    find(name, copy, problem).is_none() && first_table(&places(name, copy), problem).is_some()
}

fn first_table(places: &[PathBuf], problem: &dyn AnyProblem) -> Option<Vec<u8>> {
    let bytes = places.iter().find_map(|place| read_file(place).ok())?;
    is_table(&bytes, problem).then_some(bytes)
}

/// Lists the old inputs beside the source. The program may compute the name of one of them.
pub(super) fn old_inputs(copy: &PrivateCopy, problem: &dyn AnyProblem) -> Vec<PathBuf> {
    let folder = copy.source().folder();
    let mut names = names_in(folder);
    names.retain(|name| Language::of(name).is_none());
    names.truncate(MAX_NEIGHBOURS);
    names.retain(|name| read_file(&folder.join(name)).is_ok_and(|bytes| is_input(&bytes, problem)));
    names
}

fn places(name: &Path, copy: &PrivateCopy) -> Vec<PathBuf> {
    let folder = copy.source().folder();
    if let Some(original) = copy.moved_paths.iter().find_map(|moved| moved.original_of(name)) {
        // On another machine than its author's, the table can only be beside the source.
        return vec![original, folder.join(name.file_name().unwrap_or_default())];
    }
    let mut places = vec![folder.join(name)];
    // An IDE starts a program in the project's folder, which holds `src`.
    let sources = folder.ancestors().find(|ancestor| ancestor.ends_with("src"));
    places.extend(sources.map(|sources| sources.with_file_name(name)));
    places
}

/// A table is neither an old input, nor an old output with `Case #` in it.
fn is_table(bytes: &[u8], problem: &dyn AnyProblem) -> bool {
    !bytes.trim_ascii().is_empty() && label_count(&decoded(bytes)) == 0 && !is_input(bytes, problem)
}

/// Whether `bytes` are cases of the problem, with nothing left over.
fn is_input(bytes: &[u8], problem: &dyn AnyProblem) -> bool {
    problem.run(bytes).is_ok_and(|(_, summary)| summary.warning.is_none())
}

#[cfg(test)]
mod tests {
    #[test]
    fn content_tells_a_table_from_an_old_input_or_output() {
        let problem = gcj_problems::named("fairsquare").unwrap();
        for (text, is_table) in
            [("1\n4\n9\n121\n", true), ("1\n4 9\n", false), ("Case #1: 2\n", false), ("\n", false)]
        {
            assert_eq!(super::is_table(text.as_bytes(), problem), is_table, "{text}");
        }
    }
}
