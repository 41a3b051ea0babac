//! `-o FILE`: a regular file changes all at once, or not at all.

mod system;

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use crate::text::Escaped;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Where output goes.
pub enum Destination {
    /// A device, a pipe or a file that the shell has opened. These cannot be replaced.
    Direct(File),
    /// The output gathers in a file without a name, so that a killed run leaves nothing behind.
    Deferred {
        /// The output so far.
        draft: File,
        /// The file that it will replace.
        target: PathBuf,
    },
}

/// What a path leads to, once its links are followed.
enum Target {
    Path(PathBuf),
    /// A name such as `/proc/self/fd/1`, which stands for a file that is open already.
    OpenFile(PathBuf),
}

impl Destination {
    /// Fails now, before any work, if the output could not be written.
    pub fn open(path: &Path) -> io::Result<Self> {
        let append_to = |path| OpenOptions::new().append(true).open(path);
        let target = match follow_links(path) {
            Target::Path(target) => target,
            // Opening it again would give a second position in the file, and the shell's next
            // write would then go over ours.
            Target::OpenFile(name) => match system::share_open_file(&name) {
                Some(file) => return Ok(Self::Direct(file)),
                None => return Ok(Self::Direct(append_to(path)?)),
            },
        };
        if system::is_device(path) {
            return Ok(Self::Direct(OpenOptions::new().write(true).open(path)?));
        }
        match fs::metadata(&target) {
            // Renaming would succeed even over a file that is read-only, so ask first.
            Ok(metadata) if metadata.is_file() => {
                drop(OpenOptions::new().write(true).open(&target)?)
            }
            Ok(_) => return Ok(Self::Direct(append_to(path)?)),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        let folder = folder_of(&target);
        let draft = system::unnamed_file_in(folder).map_err(|error| {
            // Only the kind, because the error may name a file that the user never chose.
            let cause = match error.kind() {
                ErrorKind::NotFound => "it does not exist".to_owned(),
                kind => kind.to_string(),
            };
            let folder = Escaped(folder);
            io::Error::new(
                error.kind(),
                format!("cannot make a file in the folder {folder}: {cause}"),
            )
        })?;
        Ok(Self::Deferred { draft, target })
    }

    /// Where to write.
    pub fn file(&mut self) -> &mut File {
        match self {
            Self::Direct(file) => file,
            Self::Deferred { draft, .. } => draft,
        }
    }

    /// Puts the draft in the target's place.
    pub fn commit(self) -> io::Result<()> {
        let Self::Deferred { mut draft, target } = self else { return Ok(()) };
        draft.rewind()?;
        let old = fs::metadata(&target).ok();
        if let Some(old) = &old {
            if system::copy_owner(old, &draft).is_err() {
                // Only root may give a file away, so another user's file is written in place.
                io::copy(&mut draft, &mut File::create(&target)?)?;
                return Ok(());
            }
            draft.set_permissions(old.permissions())?;
        } else if system::give_name(&draft, &target).is_ok() {
            return Ok(());
        }

        // Only a rename can replace a file, so the draft needs a name for an instant.
        let (builder, folder) = (tempfile::Builder::new(), folder_of(&target));
        if let Ok(named) = builder.make_in(folder, |path| system::give_name(&draft, path)) {
            named.persist(&target).map_err(|failure| failure.error)?;
            return Ok(());
        }
        // This system cannot name an open file, so a copy takes the name.
        let mut copy = builder.make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = &old {
            system::copy_owner(old, copy.as_file())?;
            copy.as_file().set_permissions(old.permissions())?;
        }
        io::copy(&mut draft, copy.as_file_mut())?;
        copy.persist(&target)?;
        Ok(())
    }
}

fn follow_links(path: &Path) -> Target {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = folder_of(&path);
        if let Ok(real_folder) = fs::canonicalize(folder)
            && (real_folder.starts_with("/proc") || real_folder == Path::new("/dev/fd"))
        {
            return Target::OpenFile(real_folder.join(path.file_name().unwrap_or_default()));
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => break,
        }
    }
    Target::Path(path)
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
