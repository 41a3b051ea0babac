//! A *feed* says how a program gets its input, and where it puts its answers.
//!
//! Contest programs do this in many ways. One that calls `freopen("B.in", "r", stdin)` needs a feed
//! whose `input_files` is `B.in`. `probing` finds a source's feed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::scratch::NamedBytes;

// In a COMMAND, these words become the paths of the files.
pub(super) const INPUT_PLACEHOLDER: &str = "{input}";
pub(super) const OUTPUT_PLACEHOLDER: &str = "{output}";
// The files have these names when the judge may choose. Many programs turn `.in` into `.out`.
pub(super) const INPUT_NAME: &str = "input.in";
pub(super) const OUTPUT_NAME: &str = "output.out";

/// The paths in a feed start from the program's working folder.
#[derive(Clone, Default)]
pub(super) struct Feed {
    /// Each of these holds the input. Standard input usually holds it too, so that a wait for a key ends.
    pub input_files: Vec<PathBuf>,
    pub naming: InputNaming,
    /// The program expects these folders to exist.
    pub folders: Vec<PathBuf>,
    /// The program reads these files, which its author computed earlier. They may be large, so all
    /// feeds share one copy of each.
    pub tables: Vec<Arc<NamedBytes>>,
    /// The program names these tables too, but the judge may not copy them.
    pub withheld_tables: Vec<PathBuf>,
    /// Whether the one input file looked like a table. The input is then not on standard input too,
    /// so a program that really reads a table from that file has no input, and cannot answer.
    pub replaces_a_table: bool,
    pub answers_in: AnswersIn,
    /// A program that was seen to answer in a file may print as much as it likes.
    pub may_flood_stdout: bool,
}

impl Feed {
    /// The same feed, with the input also in the file `name`.
    pub fn with_input(&self, name: &Path) -> Self {
        let mut feed = self.clone();
        feed.input_files.push(name.to_owned());
        feed.withheld_tables.retain(|table| table != name);
        feed.tables.retain(|table| table.0 != name);
        feed
    }

    /// The bytes of the table `name`, if the feed has it.
    pub fn table(&self, name: &Path) -> Option<&[u8]> {
        for table in &self.tables {
            let (table_name, bytes) = table.as_ref();
            if table_name == name {
                return Some(bytes);
            }
        }
        None
    }

    /// The same feed, with the input in place of the table `name`, and nowhere else.
    pub fn only_in_place_of(&self, name: &Path) -> Self {
        Self { replaces_a_table: true, ..self.with_input(name) }
    }

    /// A feed that shows whether the program reads the withheld table `name`. The judge can tell when
    /// an input file is read, so a copy of `input` stands in for the table, as the only such file.
    pub fn watching(&self, name: &Path, input: &[u8]) -> Self {
        let mut tables = self.tables.clone();
        for other in self.input_files.iter().filter(|other| *other != name) {
            tables.push(Arc::new((other.clone(), input.to_vec())));
        }
        let input_files = vec![name.to_owned()];
        Self { input_files, tables, withheld_tables: Vec::new(), ..self.clone() }
    }
}

/// How a program learns the name of its input file.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum InputNaming {
    /// The program knows the name, or reads standard input.
    #[default]
    NotNeeded,
    OneArgument,
    /// The second argument names the output file.
    TwoArguments,
    /// The program asks for the names, and reads them from standard input.
    Typed,
}

/// Where the judge looks for the answers.
#[derive(Clone, Default, PartialEq)]
pub(super) enum AnswersIn {
    /// The module `answers` chooses among standard output and the new files, after each run.
    #[default]
    Anywhere,
    Stdout,
    /// The user named this file with `--output-file` or `{output}`.
    File(PathBuf),
}
