//! Answers, against the definition, published counts and real squaring.

use std::sync::LazyLock;

use fairsquare::{BigUint, Method, Range, Solver, numbers, solve};
use proptest::prelude::*;

fn is_palindrome(number: impl ToString) -> bool {
    let digits = number.to_string();
    digits.bytes().eq(digits.bytes().rev())
}

/// Straight from the definition: every fair and square number up to 10^14.
static NAIVE: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let reverse = |number: u64| {
        (0..=number.ilog10())
            .fold(0, |reversed, place| reversed * 10 + number / 10u64.pow(place) % 10)
    };
    let roots = (1..=10_000_000).filter(|&root| reverse(root) == root);
    roots.map(|root| root * root).filter(|&square| is_palindrome(square)).collect()
});

fn range(low: impl ToString, high: impl ToString) -> Range {
    Range::from_text(&low.to_string(), &high.to_string()).unwrap()
}

fn check(low: u64, high: u64) {
    let inside: Vec<BigUint> =
        NAIVE.iter().filter(|n| (low..=high).contains(n)).map(|&n| n.into()).collect();
    let range = range(low, high);
    assert_eq!(solve(&range), inside.len() as u128, "{range}");
    assert_eq!(numbers(&range).map(|number| number.value()).collect::<Vec<_>>(), inside);

    let reason = fairsquare::explain(&range);
    let (first, rest) = inside.split_at(reason.first.len());
    let shown = reason.first.iter().chain(&reason.last).map(|number| number.root().pow(2));
    assert!(shown.eq(first.iter().chain(&rest[reason.between as usize..]).cloned()), "{range}");
    assert_eq!(first.is_empty(), inside.is_empty());
}

fn answers(input: &str, method: Method) -> String {
    let (mut options, mut output) = (gcj_io::Options::default(), Vec::new());
    options.method = Some(method);
    gcj_io::run::<Solver>(input.as_bytes(), &mut output, &options).unwrap();
    String::from_utf8(output).unwrap()
}

/// Asks at and next to every number, so the method's list must equal the one that `rank` counts.
fn check_method(method: Method, exponent: usize) {
    let around = |number: BigUint| {
        format!("1 {number}\n{number} {number}\n{} 10^{exponent}\n", &number + 1u8)
    };
    let ranges: String =
        numbers(&range(1, format!("10^{exponent}"))).map(|number| around(number.value())).collect();
    let input = format!("{}\n{ranges}", ranges.lines().count());
    assert!(answers(&input, method) == answers(&input, Method::Rank), "{method:?}");
}

#[test]
fn every_listing_method_agrees_and_knows_its_reach() {
    for (method, exponent, reach) in [
        (Method::Scan, 14, 16),
        (Method::Mirror, 20, 26),
        (Method::Ternary, 40, 56),
        (Method::Binary, 60, 100),
        (Method::DigitSum, 100, 200),
    ] {
        check_method(method, exponent);
        assert_eq!(method.solve(&range(1, 1)), Ok(1));
        assert_eq!(method.solve(&range(1, "10^14")), Ok(39));
        assert!(method.solve(&range(1, format!("1{}1", "0".repeat(reach - 1)))).is_err());
    }
}

#[test]
#[ignore = "takes a minute or two"]
fn every_listing_method_at_its_full_reach() {
    for (method, reach) in [
        (Method::Scan, 16),
        (Method::Mirror, 26),
        (Method::Ternary, 56),
        (Method::Binary, 100),
        (Method::DigitSum, 200),
    ] {
        check_method(method, reach);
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
        let roots = match n % 2 {
            0 => (n * n * n - 6 * n * n + 32 * n + 48) / 48,
            _ => (n * n * n - 9 * n * n + 59 * n - 3) / 24,
        };
        let (least, digits) = (format!("1e{}", 2 * n - 2), 2 * n as usize - 1);
        // The first count is from the closed form alone, and the second from the walk over digits.
        assert_eq!(solve(&range(&least, format!("1e{digits}"))), roots as u128, "length {n}");
        assert_eq!(solve(&range(&least, "9".repeat(digits))), roots as u128, "length {n}");
    }
}

#[test]
fn every_small_range() {
    (1..=500).for_each(|high| (1..=high).for_each(|low| check(low, high)));
    (1..=200_000).for_each(|high| check(1, high));
}

/// With the published count, this shows that the list is exactly right, and `rank` at each step.
#[test]
fn every_number_up_to_a_googol_is_real_and_counted_where_it_stands() {
    let one = BigUint::from(1u8);
    let mut previous = BigUint::ZERO;
    let mut count = 0;
    for number in numbers(&range(1, "10^100")) {
        let (root, value) = (number.root(), number.value());
        assert!(
            value > previous
                && value == &root * &root
                && is_palindrome(&root)
                && is_palindrome(&value)
        );
        count += 1;
        assert_eq!(solve(&Range::new(&one, &value).unwrap()), count);
        assert_eq!(solve(&Range::new(&value, &(&value + 1u8)).unwrap()), 1);
        assert_eq!(
            solve(&Range::new(&(previous + 1u8), &(&value - 1u8).max(one.clone())).unwrap()),
            u128::from(count == 1)
        );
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

/// Goes past the lengths that `rank` has tables and shortcuts for.
static NUMBERS: LazyLock<Vec<BigUint>> =
    LazyLock::new(|| numbers(&range(1, "10^136")).map(|number| number.value()).collect());

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn random_ranges(a in "[1-4][0-4]{0,13}", b in "[1-9][0-9]{0,13}") {
        let (a, b): (u64, u64) = (a.parse().unwrap(), b.parse().unwrap());
        check(a.min(b), a.max(b));
    }

    /// These bounds share a long prefix with a number, so they take the walk deepest.
    #[test]
    fn numbers_with_one_digit_changed(halvings in 0..12, which: prop::sample::Index, place: prop::sample::Index, digit in b'0'..=b'9') {
        let mut digits = which.get(&NUMBERS[..NUMBERS.len() >> halvings]).to_string().into_bytes();
        *place.get_mut(&mut digits) = digit;
        let high = BigUint::parse_bytes(&digits, 10).unwrap().max(1u8.into());
        let count = NUMBERS.partition_point(|number| *number <= high);
        prop_assert_eq!(solve(&range(1, high)), count as u128);
    }
}
