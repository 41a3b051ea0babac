//! Closes, with seccomp, the ways out that Landlock leaves open.
//!
//! A system call is refused with an error, and never by killing the program: the C library opens a
//! socket just to look up a user's name, and carries on without it. Calls that honest programs expect
//! to work, such as the `chmod` in Python's `shutil.copy`, succeed but do nothing.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use anyhow::Result;
use landlock::ABI;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp};
use seccompiler::{SeccompCondition, SeccompFilter, SeccompRule};

/// For each system call, the rules of which one must match. With no rule, every call matches.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

// These calls are too new for `libc` on some processors. Their numbers are the same on all.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;
// With these requests, `ioctl` sets a file's flags.
const FS_IOC_SETFLAGS: u64 = 0x4008_6602;
const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;
/// In the type of a socket, the bits above these are flags.
const SOCKET_TYPE_BITS: u64 = 0xf;
/// On x86-64, each call has a second number, with this bit set.
const X32_BIT: i64 = 0x4000_0000;

const REFUSED: &[i64] = &[
    // Owners and extended attributes, of any file.
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
    // The user's keys, and the shared memory, locks and queues that outlive a process.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_semget,
    libc::SYS_msgget,
    libc::SYS_mq_open,
    // The kernel would do a program's work for it, past this filter.
    libc::SYS_io_uring_setup,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

/// These set modes and dates. `setsid` would take a process out of the group that ends with the run.
const WITHOUT_EFFECT: &[i64] = cfg_select! {
    target_arch = "x86_64" => &[
        libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2, libc::SYS_utimensat, libc::SYS_setsid,
        libc::SYS_chmod, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
    ],
    _ => &[libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2, libc::SYS_utimensat, libc::SYS_setsid],
};

pub(super) fn restrict_this_thread(version: ABI, group: i32) -> Result<()> {
    let mut without_effect = every_call_of(WITHOUT_EFFECT);
    without_effect.insert(libc::SYS_setpgid, vec![argument(1, Ne, group as u64)?]);
    install(without_effect, 0)?;
    install(refused_calls(version)?, libc::EPERM)
}

fn refused_calls(version: ABI) -> Result<Calls> {
    let mut calls = every_call_of(REFUSED);
    // Python 3.14 talks to its pools through a named socket. Only from V9 on can Landlock tell such
    // a socket from the user's own.
    let not_local = vec![argument(0, Ne, libc::AF_UNIX as u64)?];
    calls.insert(libc::SYS_socket, if version >= ABI::V9 { not_local } else { Vec::new() });
    // A pair of stream sockets stays a pair, but a datagram can be sent to any named socket.
    let of_type = |kind: i32| argument(1, MaskedEq(SOCKET_TYPE_BITS), kind as u64);
    calls.insert(libc::SYS_socketpair, vec![of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?]);
    // Process 0 means the caller, whose own limits are its own business.
    calls.insert(libc::SYS_prlimit64, vec![argument(0, Ne, 0)?]);
    let request = |request| argument(1, Eq, request);
    calls.insert(libc::SYS_ioctl, vec![request(FS_IOC_SETFLAGS)?, request(FS_IOC_FSSETXATTR)?]);

    if version < ABI::V3 {
        // Landlock would let a program empty any file: by name, or by opening it without writing.
        // `openat2` keeps its flags where seccomp cannot see them.
        calls.extend(every_call_of(&[libc::SYS_truncate, libc::SYS_openat2]));
        calls.insert(libc::SYS_openat, empties_without_writing(2)?);
        #[cfg(target_arch = "x86_64")]
        calls.insert(libc::SYS_open, empties_without_writing(1)?);
    }
    Ok(calls)
}

/// The flags of `open` are the argument at `index`. Mode 3, `O_ACCMODE`, neither reads nor writes.
fn empties_without_writing(index: u8) -> Result<Vec<SeccompRule>> {
    let bits = MaskedEq((libc::O_TRUNC | libc::O_ACCMODE) as u64);
    let with_mode = |mode: i32| argument(index, bits.clone(), (libc::O_TRUNC | mode) as u64);
    Ok(vec![with_mode(libc::O_RDONLY)?, with_mode(libc::O_ACCMODE)?])
}

fn every_call_of(numbers: &[i64]) -> Calls {
    numbers.iter().map(|&number| (number, Vec::new())).collect()
}

/// A rule about the argument at `index`, which counts from 0.
fn argument(index: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// From now on the kernel skips these calls, and reports `error_number` instead. 0 means success.
fn install(mut calls: Calls, error_number: i32) -> Result<()> {
    if cfg!(target_arch = "x86_64") {
        calls.extend(calls.clone().into_iter().map(|(number, rules)| (number | X32_BIT, rules)));
    }
    let on_match = SeccompAction::Errno(error_number as u32);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, on_match, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
