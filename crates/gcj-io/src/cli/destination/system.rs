//! The parts of `-o` that depend on the operating system.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

/// On Linux, [`give_name`] can name this file later.
pub(super) fn unnamed_file_in(folder: &Path) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{Mode, OFlags};

        // As for any new file: all may read and write it, less what the umask forbids.
        let mode = Mode::from_raw_mode(0o666);
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        if let Ok(file) = rustix::fs::open(folder, flags, mode) {
            return Ok(file.into());
        }
    }
    tempfile::tempfile_in(folder)
}

/// Fails if `path` exists.
#[cfg(target_os = "linux")]
pub(super) fn give_name(file: &File, path: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, open_file, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn give_name(_file: &File, _path: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(unix)]
pub(super) fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let current = new.metadata()?;
    if (current.uid(), current.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
pub(super) fn copy_owner(_old: &Metadata, _new: &File) -> io::Result<()> {
    Ok(())
}

/// For `/proc/PID/fd/N` of this process: a handle that shares its position with descriptor N.
#[cfg(target_os = "linux")]
pub(super) fn share_open_file(name: &Path) -> Option<File> {
    use std::os::fd::AsFd;

    use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};

    if !name.starts_with(format!("/proc/{}", std::process::id())) {
        return None;
    }
    let shared = match name.file_name()?.to_str()?.parse().ok()? {
        1 => io::stdout().as_fd().try_clone_to_owned().ok()?,
        2 => io::stderr().as_fd().try_clone_to_owned().ok()?,
        // The one way to copy any other descriptor without `unsafe`.
        number => {
            let this_process = pidfd_open(getpid(), PidfdFlags::empty()).ok()?;
            pidfd_getfd(this_process, number, PidfdGetfdFlags::empty()).ok()?
        }
    };
    Some(shared.into())
}

/// On macOS, opening `/dev/fd/N` shares the position by itself.
#[cfg(not(target_os = "linux"))]
pub(super) fn share_open_file(_name: &Path) -> Option<File> {
    None
}

/// Whether Windows takes `path` for a device, as it does `NUL`, `CON` and `\\.\pipe\NAME`. Those
/// have no metadata to tell it by.
pub(super) fn is_device(path: &Path) -> bool {
    cfg!(windows)
        && std::path::absolute(path).is_ok_and(|full| {
            let text = full.to_string_lossy();
            text.starts_with(r"\\.\")
        })
}
