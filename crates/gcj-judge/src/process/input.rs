//! Standard input as a regular file, because fast readers ask its size, map it or seek in it.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

use super::system;

/// The first second of the year 2000, which every file system can store.
const OLD_ACCESS_TIME: Duration = Duration::from_secs(946_684_800);

pub(super) struct InputFile {
    reader: File,
    file: NamedTempFile,
    /// The access time before the run. `None` if reading does not change it on this file system.
    unread_time: Option<SystemTime>,
}

impl InputFile {
    pub fn new(bytes: &[u8]) -> io::Result<Self> {
        let mut file = NamedTempFile::with_prefix("gcj-judge-input-")?;
        file.write_all(bytes)?;
        system::make_read_only(file.as_file());
        let reader = File::open(file.path())?;
        let mut input = Self { reader, file, unread_time: None };
        if input.shows_reads().unwrap_or(false) {
            input.unread_time = input.set_old_access_time().ok();
        }
        input.reader.rewind()?;
        Ok(input)
    }

    /// A handle for the program, which shares its offset with ours.
    pub fn share(&self) -> io::Result<File> {
        self.reader.try_clone()
    }

    /// Reading moves the offset. Mapping the file or opening `/dev/stdin` leaves the offset
    /// alone, but changes the access time. When in doubt, this is true.
    pub fn was_read(&self) -> bool {
        let is_at_start = matches!((&self.reader).stream_position(), Ok(0));
        match (self.unread_time, self.access_time()) {
            (Some(before), Ok(now)) => !is_at_start || now != before,
            _ => true,
        }
    }

    /// Tries whether a read changes the access time: many disks are mounted with `noatime`.
    fn shows_reads(&mut self) -> io::Result<bool> {
        let before = self.set_old_access_time()?;
        self.reader.read_exact(&mut [0])?;
        Ok(self.access_time()? != before)
    }

    fn set_old_access_time(&self) -> io::Result<SystemTime> {
        let times = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH + OLD_ACCESS_TIME);
        self.file.as_file().set_times(times)?;
        self.access_time()
    }

    fn access_time(&self) -> io::Result<SystemTime> {
        self.reader.metadata()?.accessed()
    }
}
