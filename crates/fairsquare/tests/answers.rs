//! Answers, against the definition, published counts and real squaring.

use std::sync::LazyLock;

use fairsquare::{BigUint, FairSquare, Method, Range, Solver, numbers, solve};
use gcj_io::Problem;
use proptest::prelude::*;

fn is_palindrome(number: impl ToString) -> bool {
    let digits = number.to_string();
    digits.bytes().eq(digits.bytes().rev())
}

/// Straight from the definition: every fair and square number up to 10^14.
static NAIVE: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut squares = Vec::new();
    for root in 1..=10_000_000 {
        if reversed(root) == root && is_palindrome(root * root) {
            squares.push(root * root);
        }
    }
    squares
});

fn reversed(mut number: u64) -> u64 {
    let mut reversed = 0;
    while number > 0 {
        reversed = reversed * 10 + number % 10;
        number /= 10;
    }
    reversed
}

fn range(low: impl ToString, high: impl ToString) -> Range {
    Range::from_text(&low.to_string(), &high.to_string()).unwrap()
}

/// Checks the count, the list and the explanation against [`NAIVE`].
fn check(low: u64, high: u64) {
    let mut inside = Vec::new();
    for &number in NAIVE.iter() {
        if low <= number && number <= high {
            inside.push(BigUint::from(number));
        }
    }
    let range = range(low, high);
    assert_eq!(solve(&range), inside.len() as u128, "{range}");
    assert_eq!(numbers(&range).map(|number| number.value()).collect::<Vec<_>>(), inside);

    let reason = fairsquare::explain(&range);
    let last_start = reason.first.len() + reason.between as usize;
    assert_eq!(squares_of_roots(&reason.first), inside[..reason.first.len()], "{range}");
    assert_eq!(squares_of_roots(&reason.last), inside[last_start..], "{range}");
    assert_eq!(reason.first.is_empty(), inside.is_empty());
}

fn squares_of_roots(numbers: &[FairSquare]) -> Vec<BigUint> {
    numbers.iter().map(|number| number.root().pow(2)).collect()
}

fn answers(input: &str, method: Method) -> String {
    let mut options = gcj_io::Options::default();
    options.method = Some(method);
    let mut output = Vec::new();
    gcj_io::run::<Solver>(input.as_bytes(), &mut output, &options).unwrap();
    String::from_utf8(output).unwrap()
}

/// Asks at and next to every number, so the method's list must equal the one that `rank` counts.
fn check_method(method: Method, exponent: usize) {
    let mut ranges = String::new();
    for number in numbers(&range(1, format!("10^{exponent}"))) {
        let next = number.value() + 1u8;
        ranges += &format!("1 {number}\n{number} {number}\n{next} 10^{exponent}\n");
    }
    let input = format!("{}\n{ranges}", ranges.lines().count());
    // `assert_eq!` would print megabytes.
    assert!(answers(&input, method) == answers(&input, Method::Rank), "{method:?}");
}

/// Each listing method, with the exponent that ends its line of the help.
fn advertised_reaches() -> Vec<(Method, usize)> {
    let mut reaches = Vec::new();
    for info in Solver::METHODS {
        if info.method != Method::Rank {
            let (_, exponent) = info.summary.split_once("up to 10^").unwrap();
            reaches.push((info.method, exponent.parse().unwrap()));
        }
    }
    reaches
}

#[test]
fn every_listing_method_agrees_with_rank() {
    for (method, exponent) in [
        (Method::Scan, 12),
        (Method::Mirror, 18),
        (Method::Ternary, 36),
        (Method::Binary, 56),
        (Method::DigitSum, 70),
        (Method::Table, 14),
    ] {
        check_method(method, exponent);
        assert_eq!(method.solve(&range(1, 1)), Ok(1));
        assert_eq!(method.solve(&range(1, 1000)), Ok(5));
    }
}

#[test]
fn every_listing_method_refuses_what_is_past_the_reach_in_its_help() {
    for (method, exponent) in advertised_reaches() {
        let just_past = BigUint::from(10u8).pow(exponent as u32) + 1u8;
        let error = method.solve(&range(1, just_past)).unwrap_err();
        assert!(error.to_string().contains(&format!("10^{exponent}")), "{error}");
    }
}

#[test]
#[ignore = "takes a minute or two"]
fn every_listing_method_at_its_full_reach() {
    for (method, exponent) in advertised_reaches() {
        check_method(method, exponent);
    }
}

#[test]
fn text_that_is_not_one_range_does_not_parse() {
    for text in ["", "5", "5 4", "1 2 3", "1\n1 2", "1 x"] {
        assert!(text.parse::<Range>().is_err(), "{text:?}");
    }
}

#[test]
fn published_counts() {
    for (high, count) in [
        ("1000", 5),
        ("10^14", 39),
        ("10^100", 41_551),
        ("10^1000000", 488_272_135_596_354_562_501),
    ] {
        assert_eq!(solve(&range(1, high)), count);
    }
}

/// OEIS A218035: the number of roots of each length n > 1.
#[test]
fn counts_by_length_match_the_oeis_formula() {
    for n in (2..=400i128).chain([9_999, 10_000, 499_999, 500_000]) {
        let roots = if n % 2 == 0 {
            (n * n * n - 6 * n * n + 32 * n + 48) / 48
        } else {
            (n * n * n - 9 * n * n + 59 * n - 3) / 24
        };
        let digits = 2 * n as usize - 1;
        let least = format!("1e{}", digits - 1);
        // The first count is from the closed form alone, and the second from the walk over digits.
        assert_eq!(solve(&range(&least, format!("1e{digits}"))), roots as u128, "length {n}");
        assert_eq!(solve(&range(&least, "9".repeat(digits))), roots as u128, "length {n}");
    }
}

#[test]
fn every_small_range() {
    for high in 1..=500 {
        for low in 1..=high {
            check(low, high);
        }
    }
}

#[test]
fn every_upper_bound_of_up_to_five_digits() {
    for high in 1..=100_000 {
        check(1, high);
    }
}

/// With the published count, this shows that the list is exactly right, and `rank` at each step.
#[test]
fn every_number_up_to_a_googol_is_real_and_counted_where_it_stands() {
    let one = BigUint::from(1u8);
    let mut previous = BigUint::ZERO;
    let mut count = 0;
    for number in numbers(&range(1, "10^100")) {
        let root = number.root();
        let value = number.value();
        assert!(value > previous);
        assert_eq!(value, &root * &root);
        assert!(is_palindrome(&root) && is_palindrome(&value));

        count += 1;
        assert_eq!(solve(&Range::new(&one, &value).unwrap()), count);
        assert_eq!(solve(&Range::new(&value, &(&value + 1u8)).unwrap()), 1);
        if count > 1 {
            let gap = Range::new(&(previous + 1u8), &(&value - 1u8)).unwrap();
            assert_eq!(solve(&gap), 0);
        }
        previous = value;
    }
    assert_eq!(count, 41_551);
}

#[test]
fn lists_from_the_end_of_the_widest_range() {
    // The largest root of 500,000 digits is 20…02.
    let zeros = "0".repeat(499_998);
    assert_eq!(
        numbers(&range(1, "10^1000000")).next_back().unwrap().to_string(),
        format!("4{zeros}8{zeros}4")
    );
}

#[test]
fn refuses_what_is_not_a_range() {
    for (low, high) in [
        ("0", "1"),
        ("2", "1"),
        ("", "1"),
        ("1", "1.5"),
        ("1", "2e1000000"),
        ("1", "2^10"),
        ("1", "1e"),
        ("1", "0e5"),
        ("1", "1e++5"),
    ] {
        assert!(Range::from_text(low, high).is_err(), "{low} {high}");
    }
    assert!(Range::new(&BigUint::ZERO, &1u8.into()).is_err());
    assert!(Range::new(&1u8.into(), &(BigUint::from(1u8) << 100_000_000)).is_err());
}

/// Goes past the lengths that `rank` has tables for.
static NUMBERS: LazyLock<Vec<BigUint>> =
    LazyLock::new(|| numbers(&range(1, "10^136")).map(|number| number.value()).collect());

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn a_range_parses_back_from_its_display(low in "[1-9][0-9]{0,59}", high in "[1-9][0-9]{60,120}") {
        let range = range(low, high);
        prop_assert_eq!(range.to_string().parse::<Range>().unwrap(), range);
    }

    #[test]
    fn random_ranges(a in "[1-4][0-4]{0,13}", b in "[1-9][0-9]{0,13}") {
        let a: u64 = a.parse().unwrap();
        let b: u64 = b.parse().unwrap();
        check(a.min(b), a.max(b));
    }

    /// These bounds share a long prefix with a number, so they take the walk deepest.
    #[test]
    fn numbers_with_one_digit_changed(
        halvings in 0..12,
        which: prop::sample::Index,
        place: prop::sample::Index,
        digit in b'0'..=b'9',
    ) {
        // Most of the numbers are long, so cut the list to give the short ones a turn.
        let candidates = &NUMBERS[..NUMBERS.len() >> halvings];
        let mut digits = which.get(candidates).to_string().into_bytes();
        *place.get_mut(&mut digits) = digit;
        let high = BigUint::parse_bytes(&digits, 10).unwrap().max(1u8.into());
        let count = NUMBERS.partition_point(|number| *number <= high);
        prop_assert_eq!(solve(&range(1, high)), count as u128);
    }
}
