//! Input at each of our own limits is answered, and input past one is refused.

use std::io::{self, Read};

use gcj_io::testing::Setup;

use crate::{FAIR, LAWN, TREASURE, all};

const MAX_CASE_BYTES: u64 = 64 << 20;

#[test]
fn cells() {
    let row = "1 ".repeat(10_000) + "\n";
    LAWN.read(format!("1\n1000 10000\n{}", row.repeat(1000))).is("Case #1: YES\n");
    LAWN.read("1\n11 909091\n").is_refused(2, "1 to 10000000 cells");
    LAWN.read("1\n4294967296 4294967296\n").is_refused(2, "a number of rows");
}

#[test]
fn bounds() {
    let zeros = "0".repeat(999_999);
    for high in
        ["10^1000000".to_owned(), format!("1{zeros}0"), format!("000{}", "9".repeat(1_000_000))]
    {
        FAIR.read(format!("1\n1 {high}\n")).is("Case #1: 488272135596354562501\n");
    }
    for high in [
        "10^1000001",
        "2e1000000",
        "1e99999999999999999999",
        &format!("1{zeros}1"),
        &format!("1e{zeros}{zeros}1"),
    ] {
        FAIR.read(format!("1\n1 {high}\n")).is_refused(2, "from 1 to 10^1000000");
    }
}

#[test]
fn chests_and_keys() {
    let chests = "1000000 2 1000000 1\n".repeat(19_999);
    let order: Vec<String> = (1..=20_000).map(|chest| chest.to_string()).collect();
    TREASURE
        .read(format!("1\n1 20000\n1000000\n{chests}1 1 1\n"))
        .is(&format!("Case #1: {}\n", order.join(" ")));
    TREASURE
        .read(format!("1\n1 20000\n1000000\n{chests}1 2 1 1\n"))
        .is_refused(20_003, "at most 40000 keys");
    TREASURE.read("1\n1 20001\n").is_refused(2, "1 to 20000");
    TREASURE.read("1\n40001 1\n").is_refused(2, "0 to 40000");
    TREASURE.read("1\n1 1\n1000001\n").is_refused(3, "1 to 1000000");
}

#[test]
fn text_in_one_case() {
    let padded = |spaces| b"1\n1".chain(io::repeat(b' ').take(spaces)).chain(&b"4\n"[..]);
    FAIR.run(&mut padded(MAX_CASE_BYTES - 2), Setup::default()).is("Case #1: 2\n");
    FAIR.run(&mut padded(MAX_CASE_BYTES - 1), Setup::default()).is_refused(2, "64 MiB");
}

#[test]
#[ignore = "slow: reads 64 MiB many times"]
fn endless_streams_end() {
    for subject in all() {
        for byte in [0, b'1', b'7'] {
            for head in ["", "1\n"] {
                assert!(
                    subject
                        .run(&mut head.as_bytes().chain(io::repeat(byte)), Setup::default())
                        .result
                        .is_err()
                );
            }
        }
    }
    for (head, byte, line) in
        [("", b'0', 1), ("", b'\n', 1), ("1\n1 1\n", b'0', 2), ("1\n1 1\n1\n", b' ', 4)]
    {
        LAWN.run(&mut head.as_bytes().chain(io::repeat(byte)), Setup::default())
            .is_refused(line, "64 MiB");
    }
}
