//! A toy problem: a case is a line with N and then N lines of one number. The answer is their sum.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use gcj_io::fast::{Cursor, Span, measure_cases};
use gcj_io::{About, AnswerText, Fault, Field, MethodInfo, Options, OutOfReach, Problem, Reader};

const MAX: u32 = 1_000_000;
/// A case that starts with this number makes the solver panic.
pub const PANICS: u32 = 900_001;
/// One that starts with this is slow, and records its thread in [`THREADS_SEEN`].
pub const RECORDS_THREAD: u32 = 900_002;
/// One that starts with this is beyond [`Method::Backwards`].
pub const OUT_OF_REACH: u32 = 900_003;
/// One that starts with this waits until a second such case is being solved.
pub const MEETS_ANOTHER: u32 = 900_004;
static CASES_MET: AtomicU32 = AtomicU32::new(0);
/// Each thread, with its index in a rayon pool if it belongs to one.
pub static THREADS_SEEN: Mutex<Vec<(ThreadId, Option<usize>)>> = Mutex::new(Vec::new());

/// Long enough for any machine: only a run that hangs takes this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Forwards,
    Backwards,
}
pub const METHODS: [Method; 2] = [Method::Forwards, Method::Backwards];

pub struct Sum(Method);

impl Problem for Sum {
    type Case = Vec<u32>;
    type Answer = u64;
    type Method = Method;

    const ABOUT: About = About::new("sum", "Adds numbers", "T, then N and N numbers.", 100);
    const METHODS: &[MethodInfo<Method>] = &[
        MethodInfo::new(Method::Forwards, "forwards", "from the first"),
        MethodInfo::new(Method::Backwards, "backwards", "from the last"),
    ];

    fn new(method: Method) -> Self {
        Self(method)
    }

    fn read(reader: &mut Reader) -> Result<Vec<u32>, Fault> {
        const NUMBER: Field = Field::new("a number", 1..=MAX as u64, 1..=100);
        let mut read_number = || reader.record("a line", 1, "numbers", |line| line.number(&NUMBER));
        let mut numbers = Vec::new();
        for _ in 0..read_number()? {
            numbers.push(read_number()? as u32);
        }
        Ok(numbers)
    }

    fn answer(numbers: &Vec<u32>) -> u64 {
        if numbers[0] == PANICS {
            // Time for the other threads to fill the queue and start waiting.
            thread::sleep(Duration::from_millis(50));
            panic!("the solver broke");
        }
        if numbers[0] == RECORDS_THREAD {
            THREADS_SEEN
                .lock()
                .unwrap()
                .push((thread::current().id(), rayon::current_thread_index()));
            thread::sleep(Duration::from_micros(100));
        }
        if numbers[0] == MEETS_ANOTHER {
            CASES_MET.fetch_add(1, Relaxed);
            let started = Instant::now();
            while CASES_MET.load(Relaxed) < 2 {
                assert!(started.elapsed() < PATIENCE, "no other thread took the second case");
                thread::sleep(Duration::from_millis(1));
            }
        }
        numbers.iter().copied().map(u64::from).sum()
    }

    fn solve(&self, numbers: &Vec<u32>) -> Result<u64, OutOfReach> {
        if self.0 == Method::Backwards && numbers[0] == OUT_OF_REACH {
            return Err(OutOfReach::new("other numbers"));
        }
        Ok(Self::answer(numbers))
    }

    fn write(sum: &u64, text: &mut AnswerText) {
        write!(text, "{sum}").unwrap();
    }

    fn explain(numbers: &Vec<u32>) -> String {
        format!("{numbers:?}")
    }

    fn measure_fast(text: &[u8], max_cases: u64) -> Span {
        measure_cases(text, max_cases, |cursor| Some(1 + read_line(cursor)? as usize))
    }

    fn read_fast(text: &[u8], mut visit: impl FnMut(&Vec<u32>)) -> Option<()> {
        let mut cursor = Cursor::new(text);
        while !cursor.rest.is_empty() {
            let mut numbers = Vec::new();
            for _ in 0..read_line(&mut cursor)? {
                numbers.push(read_line(&mut cursor)?);
            }
            visit(&numbers);
        }
        Some(())
    }
}

fn read_line(cursor: &mut Cursor) -> Option<u32> {
    let number = cursor.number(MAX)?;
    cursor.line_end()?;
    if number > 0 { Some(number) } else { None }
}

/// An input of `count` cases, of which case x is the numbers x and 1.
pub fn input(count: u32) -> String {
    let mut text = format!("{count}\n");
    for number in 1..=count {
        writeln!(text, "2\n{number}\n1").unwrap();
    }
    text
}

/// The answers to [`input`].
pub fn answers(count: u32) -> String {
    let mut text = String::new();
    for number in 1..=count {
        writeln!(text, "Case #{number}: {}", number + 1).unwrap();
    }
    text
}

/// [`input`] with another first number in one case, whose number must be above 2.
pub fn input_with(count: u32, case: u32, first: impl std::fmt::Display) -> String {
    input(count).replace(&format!("\n2\n{case}\n"), &format!("\n2\n{first}\n"))
}

/// Small blocks, and `threads` threads on any machine.
pub fn options(method: Method, threads: usize) -> Options<Method> {
    let mut options = Options::default();
    options.method = Some(method);
    options.cores = NonZeroUsize::new(threads);
    options.block_bytes = 256;
    options
}

/// Runs `work`, which must panic and not hang, and returns the panic's message.
pub fn panic_of(work: impl FnOnce() + Send + 'static) -> &'static str {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(thread::spawn(work).join()));
    let outcome = receiver.recv_timeout(PATIENCE).expect("the run hangs");
    *outcome.expect_err("the run did not panic").downcast().unwrap()
}
