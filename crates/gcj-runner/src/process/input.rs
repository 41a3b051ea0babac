//! Gives a program its standard input, and tells afterwards whether the program read it.
//!
//! The input is a regular file and not a pipe, because fast readers ask its size, map it or seek in
//! it.

use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

use super::outcome::InputUse;
use super::system;

/// The first second of the year 2000, which every file system can store.
const OLD_ACCESS_TIME: Duration = Duration::from_secs(946_684_800);

pub(super) struct InputFile {
    reader: File,
    detector: ReadDetector,
    file: NamedTempFile,
}

impl InputFile {
    pub fn new(bytes: &[u8]) -> io::Result<Self> {
        let mut file = NamedTempFile::with_prefix("gcj-judge-input-")?;
        file.write_all(bytes)?;
        let detector = ReadDetector::new(file.path())?;
        system::make_read_only(file.as_file());
        Ok(Self { reader: File::open(file.path())?, detector, file })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Returns a handle for the program. It shares its position in the file with the judge's
    /// handle.
    pub fn share(&self) -> io::Result<File> {
        self.reader.try_clone()
    }

    /// Reading moves the position. Mapping the file or opening `/dev/stdin` does not, but the
    /// detector sees those.
    pub fn input_use(&self) -> InputUse {
        match (&self.reader).stream_position() {
            Ok(1..) => InputUse::Read,
            _ => self.detector.input_use(),
        }
    }
}

/// Tells whether a file has been read, by its access time.
pub(crate) struct ReadDetector {
    path: PathBuf,
    /// `None` if reading does not change the access time: many disks are mounted with `noatime`.
    unread_time: Option<SystemTime>,
}

impl ReadDetector {
    pub fn new(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).open(path)?;
        Ok(Self { path: path.to_owned(), unread_time: reset_access_time(file).unwrap_or(None) })
    }

    pub fn input_use(&self) -> InputUse {
        match (self.unread_time, fs::metadata(&self.path).and_then(|about| about.accessed())) {
            (Some(before), Ok(now)) if now == before => InputUse::Unread,
            (Some(_), Ok(_)) => InputUse::Read,
            _ => InputUse::Unknown,
        }
    }
}

/// Sets an old access time and returns it, if a trial shows that reading changes it.
fn reset_access_time(mut file: File) -> io::Result<Option<SystemTime>> {
    let old = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH + OLD_ACCESS_TIME);
    file.set_times(old)?;
    let before = file.metadata()?.accessed()?;
    file.read_exact(&mut [0])?;
    let shows_reads = file.metadata()?.accessed()? != before;
    file.set_times(old)?;
    Ok(shows_reads.then_some(before))
}
