//! Finds all the processes of one run, so that they can be measured and ended.
//!
//! A process belongs to the run if it is in the run's group, if its parent belongs, or if its
//! environment holds the run's tag. The tag finds a daemon, which leaves both group and parent.
//! Only processes that are new since the last look are examined.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::process::{self, Command};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use rustix::process::{Pid, Resource, Signal};

use super::memory::MemoryMeter;
use super::proc::{self, Process};
use crate::process::job::MAX_PROCESSES;
use crate::process::outcome::Usage;

const TAG_VARIABLE: &str = "GCJ_JUDGE_RUN";
/// A process may fork while it is being signalled. The judge goes after such children this many
/// times.
const MAX_SIGNAL_ROUNDS: usize = 100;
/// How many of those rounds may be spent on waiting for an unclear process.
const MAX_UNCLEAR_ROUNDS: usize = 5;
const UNCLEAR_PAUSE: Duration = Duration::from_millis(1);
/// A run is a crowd if its threads, in all its processes, are this part of the user's limit
/// (`ulimit -u`). The user's other programs count against that too.
const CROWD_PART_OF_LIMIT: u64 = 16;
/// A container may have a limit that `ulimit` does not show, so this many are always a crowd.
const CROWD_THREADS: u64 = 200;
const MAX_WAIT_FOR_CROWD: Duration = Duration::from_secs(5);
const CROWD_PAUSE: Duration = Duration::from_millis(10);

/// A value of [`TAG_VARIABLE`] that no other run has.
pub(in crate::process::system) struct RunTag(String);

enum Membership {
    Member,
    Stranger,
    /// In the middle of `exec`, a process has no environment yet.
    Unclear,
}

pub(in crate::process::system) struct Tree {
    root: i32,
    group: i32,
    tag: RunTag,
    /// Parents come before their children, so a child's CPU time is never read both from the
    /// child and, after it is reaped, from the parent.
    members: Vec<Process>,
    /// The ids in `/proc` that have been decided. `None` before the first look.
    decided: Option<HashSet<i32>>,
    has_unclear: bool,
    is_crowd: bool,
    /// This is the CPU time of the members that are gone, and that no member waited for.
    orphans_cpu_time: Duration,
    cpu_time: Duration,
    memory: MemoryMeter,
}

impl Tree {
    pub fn tag(command: &mut Command) -> RunTag {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let value = format!("{}-{now}-{}", process::id(), RUNS.fetch_add(1, Relaxed));
        command.env(TAG_VARIABLE, &value);
        RunTag(value)
    }

    pub fn new(root: Pid, group: i32, tag: RunTag) -> Self {
        Self {
            root: root.as_raw_nonzero().get(),
            group,
            tag,
            members: Vec::new(),
            decided: None,
            has_unclear: false,
            is_crowd: false,
            orphans_cpu_time: Duration::ZERO,
            cpu_time: Duration::ZERO,
            memory: MemoryMeter::default(),
        }
    }

    pub fn sample(&mut self) -> Usage {
        let ids = proc::all_ids();
        // A program can fork faster than its processes can be read. So if it may have too many, it is
        // paused while they are counted, and goes on only if it has not.
        let is_new = |id: &&i32| self.decided.as_ref().is_some_and(|known| !known.contains(id));
        let is_paused = self.members.len() + ids.iter().filter(is_new).count() > MAX_PROCESSES;
        if is_paused {
            self.signal_group(Signal::STOP);
        }
        self.update(ids);
        let processes = self.members.len();
        if processes <= MAX_PROCESSES {
            if is_paused {
                self.signal_group(Signal::CONT);
            }
            self.memory.sample(&self.members);
        }
        let wants_cpu = self.members.iter().any(Process::wants_cpu);
        Usage {
            cpu_time: self.cpu_time,
            peak_memory: self.memory.peak_bytes,
            wants_cpu,
            processes,
            is_crowd: self.is_crowd,
        }
    }

    fn signal_group(&self, signal: Signal) {
        if let Some(group) = Pid::from_raw(self.group) {
            // This fails only when nothing is left.
            let _ = rustix::process::kill_process_group(group, signal);
        }
    }

    pub fn cpu_time(&self) -> Duration {
        self.cpu_time
    }

    pub fn has_filter(&self) -> bool {
        self.members.iter().any(Process::reads_a_pipe)
    }

    /// Signals every member, including those that are born meanwhile.
    pub fn signal(&mut self, signal: Signal) {
        let mut signalled = HashSet::new();
        for round in 0..MAX_SIGNAL_ROUNDS {
            self.update(proc::all_ids());
            let mut may_have_forked = false;
            for member in &self.members {
                if signalled.insert((member.id, member.start_ticks)) {
                    member.signal(signal);
                    // The usual case is a program that has exited alone: one round is enough.
                    may_have_forked |= member.id != self.root || member.state != 'Z';
                }
            }
            if self.has_unclear && round < MAX_UNCLEAR_ROUNDS {
                thread::sleep(UNCLEAR_PAUSE);
            } else if !may_have_forked {
                return;
            }
        }
    }

    /// After a crowd was killed, waits until its processes are gone: they count against the user's limit
    /// until then. Tells whether the run was a crowd.
    pub fn wait_if_crowd(&mut self) -> bool {
        let started = Instant::now();
        while self.is_crowd && !self.members.is_empty() && started.elapsed() < MAX_WAIT_FOR_CROWD {
            thread::sleep(CROWD_PAUSE);
            self.members.retain(|member| member.reread().is_some());
        }
        self.is_crowd
    }

    /// `ids` are those of all the machine's processes.
    fn update(&mut self, ids: Vec<i32>) {
        let mut living = Vec::new();
        for member in &self.members {
            if let Some(now) = member.reread() {
                living.push(now);
            } else if !self.is_member(member.parent) {
                self.orphans_cpu_time += member.cpu_time;
            }
        }
        self.members = living;
        self.adopt_newcomers(ids.into_iter().collect());
        let living_cpu_time: Duration = self.members.iter().map(|member| member.cpu_time).sum();
        self.cpu_time = self.cpu_time.max(living_cpu_time + self.orphans_cpu_time);

        let threads: u64 = self.members.iter().map(|member| member.threads as u64).sum();
        let limit = rustix::process::getrlimit(Resource::Nproc).current.unwrap_or(u64::MAX);
        self.is_crowd |= threads > CROWD_THREADS.min(limit / CROWD_PART_OF_LIMIT);
    }

    fn adopt_newcomers(&mut self, mut ids: HashSet<i32>) {
        let decided = self.decided.take().unwrap_or_else(|| self.older_than_root(&ids));
        let mut newcomers: Vec<Process> =
            ids.difference(&decided).filter_map(|&id| Process::read(id)).collect();
        newcomers.sort_by_key(|process| (process.start_ticks, process.id));

        self.has_unclear = false;
        for process in newcomers {
            match self.membership(&process) {
                Membership::Member if !self.is_member(process.id) => self.members.push(process),
                Membership::Member | Membership::Stranger => {}
                Membership::Unclear => {
                    ids.remove(&process.id);
                    self.has_unclear = true;
                }
            }
        }
        self.decided = Some(ids);
    }

    /// Ids are given out in rising order, so at the first look only those from the root's to the
    /// newest can be ours. If they have just wrapped around, none is ruled out.
    fn older_than_root(&self, ids: &HashSet<i32>) -> HashSet<i32> {
        match proc::newest_id() {
            Some(newest) if newest >= self.root => {
                ids.iter().copied().filter(|id| !(self.root..=newest).contains(id)).collect()
            }
            _ => HashSet::new(),
        }
    }

    fn membership(&self, process: &Process) -> Membership {
        // The judge's other children are watchdogs, and the programs of other runs.
        if process.id != self.root && process.parent == process::id() as i32 {
            return Membership::Stranger;
        }
        if process.id == self.root || process.group == self.group || self.is_member(process.parent)
        {
            return Membership::Member;
        }
        let Ok(environment) = process.entry().and_then(|entry| entry.environ()) else {
            return Membership::Stranger;
        };
        let is_active = process.virtual_bytes > 0 && matches!(process.state, 'R' | 'D');
        if environment.get(OsStr::new(TAG_VARIABLE)).is_some_and(|value| *value == *self.tag.0) {
            Membership::Member
        } else if environment.is_empty() && is_active {
            Membership::Unclear
        } else {
            Membership::Stranger
        }
    }

    fn is_member(&self, id: i32) -> bool {
        self.members.iter().any(|member| member.id == id)
    }
}
