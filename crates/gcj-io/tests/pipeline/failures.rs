//! Errors keep the answers before them, and panics reach the caller.

use std::io::{self, Read, Write};

use gcj_io::{Error, run};

use crate::toy::{self, METHODS, Method, Sum};

/// An input or output that fails, or panics, once its room is used up.
struct Broken {
    room: usize,
    panics: bool,
}

impl Broken {
    fn fail(&self) -> io::Result<usize> {
        if self.panics {
            panic!("the device broke");
        }
        Err(io::Error::other("broken"))
    }
}

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.fail()
    }
}

impl Write for Broken {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.room {
            return self.fail();
        }
        self.room -= bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    for method in METHODS {
        let input = b"2\n1\n4\n1\n12".chain(Broken { room: 0, panics: false });
        let mut output = Vec::new();
        let result = run::<Sum>(input, &mut output, &toy::options(method, 1));
        assert!(matches!(result, Err(Error::Read(_))));
        assert_eq!(output, b"Case #1: 4\n");
    }
}

#[test]
fn a_failed_write_is_reported() {
    for method in METHODS {
        let output = Broken { room: 20_000, panics: false };
        let result = run::<Sum>(toy::input(5000).as_bytes(), output, &toy::options(method, 4));
        assert!(matches!(result, Err(Error::Write(_))));
    }
}

#[test]
fn bad_input_keeps_the_answers_before_it() {
    for method in METHODS {
        let input = toy::input_with(5000, 3000, "x");
        let mut output = Vec::new();
        let result = run::<Sum>(input.as_bytes(), &mut output, &toy::options(method, 4));
        let Err(Error::Input(error)) = result else { panic!("{result:?}") };
        assert_eq!((error.case(), error.line()), (Some(3000), 9000));
        assert!(output == toy::answers(2999).as_bytes());
    }
}

#[test]
fn a_case_out_of_reach_keeps_the_answers_before_it() {
    let input = toy::input_with(5000, 3000, toy::OUT_OF_REACH);
    let mut output = Vec::new();
    let result = run::<Sum>(input.as_bytes(), &mut output, &toy::options(Method::Backwards, 4));
    assert!(matches!(result, Err(Error::OutOfReach { case: 3000, .. })));
    assert!(output == toy::answers(2999).as_bytes());
}

#[test]
fn a_panic_in_the_solver_reaches_the_caller() {
    for method in METHODS {
        for case in [3, 1000, 2000, 5000] {
            let input = toy::input_with(5000, case, toy::PANICS);
            let message = toy::panic_of(move || {
                let _ = run::<Sum>(input.as_bytes(), io::sink(), &toy::options(method, 4));
            });
            assert_eq!(message, "the solver broke");
        }
    }
}

#[test]
fn a_panic_in_the_input_or_output_reaches_the_caller() {
    for method in METHODS {
        let message = toy::panic_of(move || {
            let input = toy::input(5000);
            let input = input.as_bytes()[..20_000].chain(Broken { room: 0, panics: true });
            let _ = run::<Sum>(input, io::sink(), &toy::options(method, 4));
        });
        assert_eq!(message, "the device broke");

        let message = toy::panic_of(move || {
            let output = Broken { room: 20_000, panics: true };
            let _ = run::<Sum>(toy::input(5000).as_bytes(), output, &toy::options(method, 4));
        });
        assert_eq!(message, "the device broke");
    }
}
