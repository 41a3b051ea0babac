//! Reads a program's output pipes on threads of their own, so that the program never waits to
//! write.

use std::io::{self, ErrorKind, Read};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{mem, thread};

use super::outcome::Stderr;

const STDERR_HEAD_BYTES: usize = 8 << 10;
const STDERR_TAIL_BYTES: usize = 2000;
const CHUNK_BYTES: usize = 16 << 10;

/// What has been kept of one pipe so far.
pub(super) struct Capture<T> {
    kept: Arc<Mutex<T>>,
    is_closed: Arc<AtomicBool>,
}

/// Keeps the first `max_bytes`.
pub(super) fn stdout(
    pipe: impl Read + Send + 'static,
    max_bytes: usize,
) -> io::Result<Capture<Vec<u8>>> {
    Capture::start(pipe, move |kept: &mut Vec<u8>, chunk| {
        let room = max_bytes - kept.len();
        kept.extend_from_slice(&chunk[..chunk.len().min(room)]);
    })
}

/// Keeps both ends: a sanitizer names the error first, and Python names it last.
pub(super) fn stderr(pipe: impl Read + Send + 'static) -> io::Result<Capture<Stderr>> {
    Capture::start(pipe, |kept: &mut Stderr, chunk| {
        let room = STDERR_HEAD_BYTES - kept.head.len();
        let (for_head, for_tail) = chunk.split_at(chunk.len().min(room));
        kept.head.extend_from_slice(for_head);
        kept.tail.extend_from_slice(for_tail);
        let excess = kept.tail.len().saturating_sub(STDERR_TAIL_BYTES);
        kept.tail.drain(..excess);
        kept.omitted_bytes += excess as u64;
    })
}

impl<T: Default + Send + 'static> Capture<T> {
    /// Starts the reading thread, which wakes the calling thread when the pipe closes.
    fn start(
        mut pipe: impl Read + Send + 'static,
        keep: impl Fn(&mut T, &[u8]) + Send + 'static,
    ) -> io::Result<Self> {
        let capture = Self { kept: Arc::default(), is_closed: Arc::default() };
        let shared =
            Self { kept: Arc::clone(&capture.kept), is_closed: Arc::clone(&capture.is_closed) };
        let watcher = thread::current();
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK_BYTES];
            loop {
                match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                    Ok(count) => keep(&mut shared.kept(), &chunk[..count]),
                }
            }
            shared.is_closed.store(true, SeqCst);
            watcher.unpark();
        })?;
        Ok(capture)
    }

    pub fn kept(&self) -> MutexGuard<'_, T> {
        self.kept.lock().expect("no thread panics with the lock")
    }

    /// Whether every writer has closed the pipe, and all has been read.
    pub fn is_closed(&self) -> bool {
        self.is_closed.load(SeqCst)
    }

    pub fn take(self) -> T {
        mem::take(&mut self.kept())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn once_closed<T: Default + Send + 'static>(capture: io::Result<Capture<T>>) -> T {
        let capture = capture.unwrap();
        while !capture.is_closed() {
            thread::yield_now();
        }
        capture.take()
    }

    #[test]
    fn the_start_of_stdout_and_both_ends_of_stderr_are_kept() {
        let text = [b"first", &[b'.'; 100_000][..], b"last"].concat();
        assert_eq!(once_closed(stdout(Cursor::new(text.clone()), 6)), b"first.");
        let Stderr { head, omitted_bytes, tail } = once_closed(stderr(Cursor::new(text.clone())));
        assert!(head.starts_with(b"first") && tail.ends_with(b"last"));
        assert_eq!(head.len() + omitted_bytes as usize + tail.len(), text.len());
    }
}
