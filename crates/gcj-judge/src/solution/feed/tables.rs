//! Finds the tables that a program's author computed earlier, such as a list of fair squares.

use std::path::{Path, PathBuf};

use gcj_testkit::lines::{decoded, label_count};
use gcj_testkit::testdata::AnyProblem;

use crate::solution::copy::PrivateCopy;
use crate::solution::scratch::NamedBytes;
use crate::solution::source::read_file;

/// The user's file that the program opens as `name`, if it is a table.
pub(super) fn find(
    name: &Path,
    copy: &PrivateCopy,
    problem: &dyn AnyProblem,
) -> Option<NamedBytes> {
    let bytes =
        places(name, copy).iter().filter(|it| it.is_file()).find_map(|it| read_file(it).ok())?;
    is_table(&bytes, problem).then(|| (name.to_owned(), bytes))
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

/// An old output has answers in it, and an old input is cases of the problem with nothing left over.
fn is_table(bytes: &[u8], problem: &dyn AnyProblem) -> bool {
    let is_input = problem.run(bytes).is_ok_and(|(_, summary)| summary.warning.is_none());
    !bytes.trim_ascii().is_empty() && label_count(&decoded(bytes)) == 0 && !is_input
}

#[cfg(test)]
mod tests {
    #[test]
    fn content_tells_a_table_from_an_old_input_or_output() {
        let problem = crate::problems::named("fairsquare").unwrap();
        for (text, is_table) in
            [("1\n4\n9\n121\n", true), ("1\n4 9\n", false), ("Case #1: 2\n", false), ("\n", false)]
        {
            assert_eq!(super::is_table(text.as_bytes(), problem), is_table, "{text}");
        }
    }
}
