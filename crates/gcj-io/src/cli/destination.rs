//! `-o FILE`: a regular file changes all at once, or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub(super) enum Destination {
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    /// The answers gather in a file without a name, so that a killed run leaves nothing behind.
    Deferred { draft: File, target: PathBuf },
}

impl Destination {
    /// Fails now, before any work, if the answers could not be written.
    pub fn open(path: &Path) -> io::Result<Self> {
        let is_regular = match fs::metadata(path) {
            Ok(metadata) => metadata.is_file(),
            Err(error) if error.kind() == ErrorKind::NotFound => true,
            Err(error) => return Err(error),
        };
        let Some(target) = follow_links(path).filter(|_| is_regular) else {
            return OpenOptions::new().append(true).open(path).map(Self::Direct);
        };
        if target.exists() {
            // Renaming would succeed even over a file that is read-only.
            OpenOptions::new().write(true).open(&target)?;
        }
        // Asked first because tempfile's errors name a file that the user never chose.
        fs::metadata(folder_of(&target))?;
        Ok(Self::Deferred { draft: tempfile::tempfile_in(folder_of(&target))?, target })
    }

    pub fn file(&mut self) -> &mut File {
        let (Self::Direct(file) | Self::Deferred { draft: file, .. }) = self;
        file
    }

    pub fn commit(self) -> io::Result<()> {
        let Self::Deferred { mut draft, target } = self else { return Ok(()) };
        let mut named =
            tempfile::Builder::new().make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            named.as_file().set_permissions(old.permissions())?;
        }
        draft.rewind()?;
        io::copy(&mut draft, named.as_file_mut())?;
        named.persist(&target)?;
        Ok(())
    }
}

/// The path that `path` finally names, or `None` if a link such as `/dev/stdout` makes it stand
/// for a file that is already open.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = folder_of(&path);
        if fs::canonicalize(folder)
            .is_ok_and(|real| real.starts_with("/proc") || real == Path::new("/dev/fd"))
        {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Some(path),
        }
    }
    None
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
