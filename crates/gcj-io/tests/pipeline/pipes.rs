//! A program that writes a whole input and then waits gets its answers with the pipe still open.

use std::io::{self, BufWriter, Read, Write};
use std::sync::mpsc;
use std::thread;

use gcj_io::{Detail, Options, run};

use crate::toy::{self, METHODS, Method, Sum};

fn assert_answers_arrive(input: Vec<u8>, expected: &str, options: Options<Method>) {
    let description = format!("{} bytes, {options:?}", input.len());
    let (input_reader, mut input_writer) = io::pipe().unwrap();
    let (mut output_reader, output_writer) = io::pipe().unwrap();
    let solver =
        thread::spawn(move || run::<Sum>(input_reader, BufWriter::new(output_writer), &options));

    let (sender, receiver) = mpsc::channel();
    let mut answers = vec![0; expected.len()];
    thread::spawn(move || sender.send(output_reader.read_exact(&mut answers).map(|()| answers)));
    input_writer.write_all(&input).unwrap();
    let Ok(answers) = receiver.recv_timeout(toy::PATIENCE) else {
        panic!("no answers: {description}")
    };
    assert!(answers.unwrap() == expected.as_bytes(), "wrong answers: {description}");

    drop(input_writer);
    assert_eq!(solver.join().unwrap().unwrap().warning, None);
}

/// `text` with `line_end` for the LFs of its last `tail_bytes` bytes.
fn with_tail(text: &str, tail_bytes: usize, line_end: &str) -> Vec<u8> {
    let (head, tail) = text.split_at(text.len().saturating_sub(tail_bytes));
    format!("{head}{}", tail.replace('\n', line_end)).into_bytes()
}

#[test]
fn in_every_layout_and_size() {
    for count in [1, 2, 30, 1000, 20_000] {
        let text = toy::input(count);
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let one_line = format!("{}\n", text.replace('\n', " ")).into_bytes();
        let mut inputs = vec![text.clone().into_bytes(), utf16, one_line];
        for line_end in ["\r\n", "\r", "\n\n", " \n"] {
            inputs.push(with_tail(&text, usize::MAX, line_end));
            inputs.push(with_tail(&text, 40, line_end));
        }
        let expected = toy::answers(count);
        for input in inputs {
            for method in METHODS {
                assert_answers_arrive(input.clone(), &expected, toy::options(method, 3));
            }
            assert_answers_arrive(input, &expected, Options::default());
        }
    }
}

/// The last two cases have three LFs, so they pass for one case of three lines. The cutter must
/// not wait for the other while that guess is still being checked.
#[test]
fn when_the_last_block_hides_a_case() {
    for count in (3000..3100).step_by(5) {
        let usual = toy::input(count).replacen(&count.to_string(), &(count + 2).to_string(), 1);
        let input = format!("{usual}2\n1\r1\r1\n2\n");
        let expected =
            format!("{}Case #{}: 2\nCase #{}: 2\n", toy::answers(count), count + 1, count + 2);
        let mut options = toy::options(Method::Forwards, 4);
        options.block_bytes = 16 << 10;
        assert_answers_arrive(input.into_bytes(), &expected, options);
    }
}

#[test]
fn with_explanations() {
    let mut options = Options::default();
    options.detail = Some(Detail::Explain);
    assert_answers_arrive(toy::input(1).into_bytes(), "Case #1: 2\n  [1, 1]\n", options);
}
