//! The files that Fair and Square always runs. "A number" here is a fair and square one.
//!
//! Narrow ranges come first, because even a solution that walks from A to B gets through them. Wide
//! ones follow, because an error that a solution makes at both ends cancels in a narrow range.

mod ranges;

use gcj_testkit::testdata::{CoreGenerator, TestSet};

use self::ranges::{
    SMALL, TINY, at_tiny_palindromes, at_tiny_squares, each_length, first_ranges,
    from_tiny_squares, largest, mixed, other_roots, powers, root_shapes, shape_ends, single,
    small_ends, small_numbers, tiny, up_to_tiny_squares, widest_inside,
};
use crate::Solver;

pub(super) fn files(set: TestSet) -> Vec<CoreGenerator<Solver>> {
    let mut files: Vec<CoreGenerator<Solver>> = vec![CoreGenerator {
        name: "smallest",
        about: "the one range 1 1",
        catches: "a wrong format, or forgetting 1",
        make: |_, _, _| vec![single(&1u8.into(), TINY)],
    }];
    files.extend(if set.number == 1 { tiny_files() } else { long_files() });
    files.push(CoreGenerator {
        name: "widest-inside",
        about: "the widest range, with narrow ones before and after it",
        catches: "a table that is built for the bounds of one case",
        make: |_, exponent, _| widest_inside(exponent),
    });
    files.push(CoreGenerator {
        name: "mixed",
        about: "ranges of every family",
        catches: "what the other files do not foresee",
        make: mixed,
    });
    files.push(CoreGenerator {
        name: "largest",
        about: "as many ranges as allowed, all nearly as wide as allowed",
        catches: "work that is done again for each case",
        make: largest,
    });
    files
}

fn tiny_files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "first-ranges",
            about: "every range up to 13",
            catches: "an end of the range that is left out",
            make: |_, _, _| first_ranges(),
        },
        CoreGenerator {
            name: "small-numbers",
            about: "narrow ranges at each number and at 676",
            catches: "a table that lacks a number, or counts 676",
            make: |_, _, _| small_numbers(TINY),
        },
        CoreGenerator {
            name: "squares",
            about: "A = B at each square, and one off",
            catches: "counting every square",
            make: |_, _, _| at_tiny_squares(),
        },
        CoreGenerator {
            name: "palindromes",
            about: "A = B at each palindrome from 11",
            catches: "counting every palindrome",
            make: |_, _, _| at_tiny_palindromes(),
        },
        CoreGenerator {
            name: "small-ends",
            about: "each number as A and as B of a wide range, and one off",
            catches: "an end of the range that is left out",
            make: |_, _, _| small_ends(TINY),
        },
        CoreGenerator {
            name: "up-to-squares",
            about: "from 1 to each square, and one off",
            catches: "a root of B that is rounded the wrong way",
            make: |_, _, _| up_to_tiny_squares(),
        },
        CoreGenerator {
            name: "from-squares",
            about: "from each square, and one off, to 1000",
            catches: "a root of A that is rounded the wrong way",
            make: |_, _, _| from_tiny_squares(),
        },
        CoreGenerator {
            name: "powers",
            about: "bounds at powers of ten and of two",
            catches: "numbers that overflow, or are compared as text",
            make: |_, exponent, _| powers(exponent),
        },
    ]
}

fn long_files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "tiny",
            about: "the core of set 1, in one file",
            catches: "a method that fails on the smallest bounds",
            make: |_, _, _| tiny(),
        },
        CoreGenerator {
            name: "small-numbers",
            about: "narrow ranges at the 39 small numbers, and at palindromic squares of other roots",
            catches: "a table that lacks a number, or counts 676",
            make: |_, _, _| small_numbers(SMALL),
        },
        CoreGenerator {
            name: "other-roots",
            about: "squares of roots that are no palindromes, or that only just carry",
            catches: "never checking the root, or allowing a carry",
            make: |dice, exponent, _| other_roots(dice, exponent),
        },
        CoreGenerator {
            name: "root-shapes",
            about: "A = B at each shape of root, for every length",
            catches: "a shape of root that is forgotten",
            make: |dice, exponent, _| root_shapes(dice, exponent),
        },
        CoreGenerator {
            name: "each-length",
            about: "both ends at the first and last numbers of every length, and one off",
            catches: "a length of root that is skipped",
            make: |_, exponent, _| each_length(exponent),
        },
        CoreGenerator {
            name: "small-ends",
            about: "the 39 small numbers as A and as B of wide ranges, and one off",
            catches: "an end of the range that is left out",
            make: |_, _, _| small_ends(SMALL),
        },
        CoreGenerator {
            name: "powers",
            about: "bounds at powers of ten, and where machine numbers overflow",
            catches: "numbers that overflow, or are compared as text",
            make: |_, exponent, _| powers(exponent),
        },
        CoreGenerator {
            name: "shape-ends",
            about: "each shape of root as A and as B of a wide range",
            catches: "a root that goes through a double",
            make: |dice, exponent, _| shape_ends(dice, exponent),
        },
    ]
}
