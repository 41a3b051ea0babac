//! Follows a program from its start to its last byte of output.
//!
//! A few times in each tenth of a second, the watch measures the program and compares that with the
//! limits. When the program exits, its children may still be passing output on, so they get a short
//! time before they are ended too.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::capture::Capture;
use super::clock::Clock;
use super::input::InputFile;
use super::job::{Job, Limits, MAX_PROCESSES};
use super::outcome::{Ending, PeakMemory, Run, Stderr, Usage};
use super::shortage;
use super::signals::{self, Permit};
use super::system::Running;

const MIN_SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
const MAX_SAMPLE_INTERVAL: Duration = Duration::from_millis(100);
/// Between those bounds, the pause after a sample is this many times as long as the sample took.
const PAUSE_PER_SAMPLE: u32 = 10;
/// After the program exits, how long a child that holds its pipes may stay silent.
const SHORT_GRACE: Duration = Duration::from_millis(100);
/// A child that seems to have output on its way gets this long, and no child gets longer.
const LONG_GRACE: Duration = Duration::from_secs(3);
/// How long to wait for pipes that an escaped process keeps open.
const DRAIN_TIME: Duration = Duration::from_millis(500);
/// This is far more than any output, since a program may keep a table or a log in its folder too.
const MAX_SCRATCH_BYTES: u64 = 256 << 20;

pub(super) struct Watch<'a> {
    program: Running,
    permit: Option<Permit>,
    limits: &'a Limits,
    job: &'a Job<'a>,
    stdout: Capture<Vec<u8>>,
    stderr: Capture<Stderr>,
    usage: Usage,
    scratch_bytes: u64,
    next_sample: Instant,
}

impl<'a> Watch<'a> {
    pub fn new(
        program: Running,
        stdout: Capture<Vec<u8>>,
        stderr: Capture<Stderr>,
        permit: Permit,
        limits: &'a Limits,
        job: &'a Job<'a>,
    ) -> Self {
        Self {
            program,
            permit: Some(permit),
            limits,
            job,
            scratch_bytes: 0,
            stdout,
            stderr,
            usage: Usage::default(),
            next_sample: Instant::now() + MIN_SAMPLE_INTERVAL,
        }
    }

    /// Waits for the program to exit or break a limit, and ends all that it started.
    pub fn finish(mut self, mut clock: Clock, input: &InputFile) -> io::Result<Run> {
        // The time that starting took counts as wall time, but not as sleep.
        clock.count(false);
        let mut broken_limit = self.wait_for_exit(&mut clock);
        if broken_limit.is_none() {
            let time_left = self.limits.time.saturating_sub(clock.charged(self.usage.cpu_time));
            broken_limit = self.wait_for_output(time_left.clamp(SHORT_GRACE, LONG_GRACE));
        }
        let exit = self.program.end()?;
        // A classmate may have started since the last sample, while the crowd was still there.
        if exit.was_crowd {
            shortage::note();
        }
        self.drain();

        let sampled = PeakMemory { bytes: self.usage.peak_memory, is_upper_bound: false };
        let memory = exit.memory.max(sampled);
        let cpu_time = exit.cpu_time.max(self.usage.cpu_time);
        // A limit may have been passed since the last look.
        let ending = if let Some(limit) = broken_limit.or_else(|| self.broken_size_limit(memory)) {
            limit
        } else if clock.charged(cpu_time) > self.limits.time {
            Ending::TimeLimit
        } else {
            Ending::Exited(exit.status)
        };
        Ok(Run {
            ending,
            stdout: self.stdout.take(),
            stderr: self.stderr.take(),
            time: clock.charged(cpu_time),
            cpu_time,
            memory,
            input: input.input_use(),
        })
    }

    /// Returns the limit that was broken, if any.
    fn wait_for_exit(&mut self, clock: &mut Clock) -> Option<Ending> {
        while !self.program.has_exited() && !self.job.should_stop() {
            if let Some(limit) = self.step(clock) {
                return Some(limit);
            }
            if clock.charged(self.usage.cpu_time) > self.limits.time {
                return Some(Ending::TimeLimit);
            }
        }
        None
    }

    /// Waits for the pipes to close. A child that holds one open may be a `tee` that still has
    /// answers to pass on, and then the wait is long. For a child that only sleeps, the wait is
    /// short.
    fn wait_for_output(&mut self, max_time: Duration) -> Option<Ending> {
        let mut clock = Clock::start();
        let cpu_at_exit = self.usage.cpu_time;
        let mut output_bytes = self.output_bytes();
        let mut silent_since = Duration::ZERO;
        while !self.are_pipes_closed() && !self.job.should_stop() {
            if let Some(limit) = self.step(&mut clock) {
                return Some(limit);
            }
            let waited = clock.charged(self.usage.cpu_time - cpu_at_exit);
            if waited > max_time {
                break;
            }
            if self.output_bytes() != output_bytes {
                output_bytes = self.output_bytes();
                silent_since = waited;
            } else if waited > silent_since + SHORT_GRACE {
                if output_bytes > 0 && !self.program.has_filter() {
                    break;
                }
                silent_since = waited;
            }
        }
        None
    }

    /// Reads what is left in the pipes once their writers have been ended.
    fn drain(&self) {
        let mut clock = Clock::start();
        while !self.are_pipes_closed() && clock.wall() < DRAIN_TIME {
            clock.tick(true);
        }
    }

    /// Lets a moment pass. Returns the limit on processes, memory or output that was broken, if any.
    fn step(&mut self, clock: &mut Clock) -> Option<Ending> {
        if signals::is_suspending() {
            self.program.suspend();
            self.permit = None;
            self.permit = Some(Permit::acquire());
            self.program.resume();
            clock.skip();
        }
        let now = Instant::now();
        if now >= self.next_sample {
            self.usage = self.program.sample();
            if self.usage.is_crowd {
                shortage::note();
            }
            shortage::note_if_disk_is_full();
            self.scratch_bytes = self.job.scratch_folder.map_or(0, folder_bytes);
            let pause = now.elapsed() * PAUSE_PER_SAMPLE;
            self.next_sample =
                Instant::now() + pause.clamp(MIN_SAMPLE_INTERVAL, MAX_SAMPLE_INTERVAL);
        }
        clock.tick(!self.usage.wants_cpu);
        self.broken_size_limit(PeakMemory { bytes: self.usage.peak_memory, is_upper_bound: false })
    }

    fn broken_size_limit(&self, memory: PeakMemory) -> Option<Ending> {
        if self.usage.processes > MAX_PROCESSES {
            Some(Ending::ProcessLimit)
        } else if !memory.is_upper_bound && self.limits.memory.is_some_and(|max| memory.bytes > max)
        {
            Some(Ending::MemoryLimit)
        } else if (self.output_bytes() > self.limits.output_bytes && !self.job.may_flood_stdout)
            || self.scratch_bytes > MAX_SCRATCH_BYTES
        {
            Some(Ending::OutputLimit)
        } else {
            None
        }
    }

    fn output_bytes(&self) -> usize {
        self.stdout.kept().len()
    }

    fn are_pipes_closed(&self) -> bool {
        self.stdout.is_closed() && self.stderr.is_closed()
    }
}

fn folder_bytes(folder: &Path) -> u64 {
    /// Each file counts as at least one disk block, so that a flood of empty files reaches the
    /// limit too.
    const MIN_FILE_BYTES: u64 = 4096;
    let mut bytes = 0;
    for entry in WalkDir::new(folder).into_iter().flatten() {
        bytes += entry.metadata().map_or(0, |about| about.len()).max(MIN_FILE_BYTES);
    }
    bytes
}
