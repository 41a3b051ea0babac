//! What `grade` and `gradebook` share: the marker, the progress line and `--out`.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use gcj_io::internal::escape_path;

use super::options::JudgingOptions;
use super::quoting::quoted_path;
use super::{progress, warn};
use crate::finding::unique::folder_names;
use crate::judging::{Plan, Settings, side_by_side};
use crate::marking::{HandedBack, Marker};
use crate::report::out_folder::{Layout, OutFolder};

pub(super) fn marker(invocation: &'static str, options: &JudgingOptions) -> Result<Marker> {
    // No search, and no marks from shrinking: both would depend on how fast the machine is.
    let settings = Settings { counts_shrunk_input: false, ..options.settings(Duration::ZERO, 1)? };
    let own_options = options.clone();
    Ok(Marker {
        plan: Plan::new(&settings)?.keeping_its_files(),
        setup: options.setup(&settings),
        settings,
        invocation,
        repeat: Box::new(move |set, name| {
            format!(
                "{} --budget 0 {}",
                own_options.repeat_command(invocation, set),
                quoted_path(name)
            )
        }),
        keeps_json: options.common.json,
    })
}

/// The folder of `--out`, if there is one. The marks are worth having without their files, so a
/// write that fails is only a warning.
pub(super) struct HandBack {
    folder: Option<OutFolder>,
    has_failed: AtomicBool,
}

impl HandBack {
    pub fn open(out: Option<&Path>, layout: Layout) -> Result<Self> {
        let folder = out.map(|out| OutFolder::open(out, layout)).transpose()?;
        Ok(Self { folder, has_failed: AtomicBool::new(false) })
    }

    /// Calls `mark` with the index of each name, and writes the files that it returns under that name.
    pub fn mark_each<T: Send + Sync>(
        &self,
        names: &[&Path],
        jobs: usize,
        mark: impl Fn(usize) -> (T, HandedBack) + Sync,
    ) -> Result<Vec<T>> {
        let bar = progress::start("{elapsed}: {bar:20} {pos} of {len} graded; {wide_msg}");
        bar.set_length(names.len() as u64);
        let folders = folder_names(names.iter().copied());
        let slots: Vec<OnceLock<T>> = names.iter().map(|_| OnceLock::new()).collect();
        side_by_side(jobs, names.len(), |index| {
            bar.set_message(escape_path(names[index]));
            let (result, files) = mark(index);
            slots[index].get_or_init(|| result);
            for (name, bytes) in files {
                if let Some(out) = &self.folder
                    && let Err(error) = out.add(&folders[index].join(name), &bytes)
                {
                    self.has_failed.store(true, Relaxed);
                    bar.suspend(|| warn(format_args!("{error:#}")));
                }
            }
            bar.inc(1);
        })?;
        Ok(slots.into_iter().filter_map(OnceLock::into_inner).collect())
    }

    /// `marked` names the rows that have a mark. Tells whether everything was written.
    pub fn finish(self, table: &[u8], subject: String, marked: BTreeSet<String>) -> bool {
        match self.folder.map(|out| out.finish(table, subject, marked)) {
            Some(Err(error)) => {
                warn(format_args!("{error:#}"));
                return false;
            }
            Some(Ok(Some(aside))) => {
                warn(format_args!("the earlier table is kept as {}", escape_path(&aside)))
            }
            Some(Ok(None)) | None => {}
        }
        !self.has_failed.into_inner()
    }
}
