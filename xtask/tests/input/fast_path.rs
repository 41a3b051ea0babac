//! The fast readers really answer ordinary files. Equality with the careful reader cannot show
//! that, as it also holds for a fast reader that always gives up.

use gcj_io::fast::for_each_level;
use gcj_io::testing::Setup;
use gcj_testkit::testdata::{RandomFile, file_of};

use crate::{FAIR, LINE_ENDS, all};

#[test]
fn ordinary_files_are_answered_at_every_vector_level() {
    // The level is chosen for this thread alone.
    let fast = Setup { threads: 1, ..Setup::default() };
    let careful = Setup { block_bytes: Some(0), ..fast };
    for problem in gcj_problems::all() {
        for set in problem.sets() {
            let cases = problem.generate(&RandomFile::mixed(set, 1));
            for line_end in LINE_ENDS {
                let input = file_of(&cases).replace('\n', line_end);
                let mut expected = Vec::new();
                let report = problem.run_with(&mut input.as_bytes(), &mut expected, careful);
                assert_eq!(report.unwrap().fast_cases, 0);

                for_each_level(|level| {
                    let place =
                        format!("{}, set {}, {line_end:?}, {level:?}", problem.name(), set.number);
                    let mut answers = Vec::new();
                    let report = problem.run_with(&mut input.as_bytes(), &mut answers, fast);
                    assert_eq!(report.unwrap().fast_cases, cases.len() as u64, "{place}");
                    assert!(answers == expected, "{place}");
                });
            }
        }
    }
}

#[test]
fn a_read_that_ends_inside_a_crlf_keeps_to_the_fast_path() {
    for problem in gcj_problems::all() {
        let random_file = RandomFile { cases: 1000, ..RandomFile::mixed(problem.sets()[0], 1) };
        let input = file_of(&problem.generate(&random_file)).replace('\n', "\r\n");
        // With so many sizes of block, some reads end between a CR and its LF.
        for block_bytes in (1000..1200).step_by(4) {
            let setup = Setup { threads: 1, block_bytes: Some(block_bytes), ..Setup::default() };
            let report = problem.run_with(&mut input.as_bytes(), &mut Vec::new(), setup).unwrap();
            // Only the last case may be left to the careful reader.
            assert!(
                report.fast_cases >= 999,
                "{}, {block_bytes}: {}",
                problem.name(),
                report.fast_cases
            );
        }
    }
}

#[test]
fn every_method_takes_the_fast_path() {
    const COPIES: usize = 20;
    for subject in all() {
        // Every method reaches these, and the first makes a listing method grow its list.
        let cases =
            if subject.name == FAIR.name { "1 1000\n5 9\n".to_owned() } else { subject.cases() };
        let count = COPIES * if subject.name == FAIR.name { 2 } else { subject.case_count() };
        let input = format!("{count}\n{}", cases.repeat(COPIES));
        let expected = subject.read_carefully(&input);
        for method in 0..subject.method_count() {
            for threads in [1, 3] {
                let setup = Setup { threads, method, ..Setup::default() };
                let mut answers = Vec::new();
                let report = subject.problem().run_with(&mut input.as_bytes(), &mut answers, setup);
                let fast_cases = report.unwrap().fast_cases as usize;
                assert!(fast_cases >= count - 1, "{subject:?}, method {method}: {fast_cases}");
                assert_eq!(answers, expected.answers.as_bytes());
            }
        }
    }
}
