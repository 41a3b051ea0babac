//! Prints measured figures with no more digits than they deserve.

/// A time in the largest unit that fits, such as `1.3 µs`, with `digits` significant digits.
pub fn time(nanoseconds: f64, digits: usize) -> String {
    // Rounding comes first, since it can reach the next unit: 996 ns is 1.0 µs.
    let mut time = round(nanoseconds, digits);
    for unit in ["ns", "µs", "ms"] {
        if time < 1000.0 {
            return format!("{} {unit}", number(time, digits));
        }
        time /= 1000.0;
    }
    format!("{} s", number(time, digits))
}

/// A positive number with `digits` significant digits. With two, 60788 is `61000` and 1 is `1.0`.
pub fn number(value: f64, digits: usize) -> String {
    let value = round(value, digits);
    let digits_before_point = value.log10().floor() as isize + 1;
    let decimals = digits.saturating_add_signed(-digits_before_point);
    format!("{value:.decimals$}")
}

fn round(value: f64, digits: usize) -> f64 {
    // Scientific notation has one digit before the point: 60788 becomes 6.1e4.
    let decimals = digits - 1;
    format!("{value:.decimals$e}").parse().expect("Rust reads the numbers that it prints")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_significant_digits() {
        for (value, shown) in
            [(60788.0, "61000"), (679.0, "680"), (9.96, "10"), (1.0, "1.0"), (0.834, "0.83")]
        {
            assert_eq!(number(value, 2), shown);
        }
    }

    #[test]
    fn times_take_the_unit_that_fits_after_rounding() {
        assert_eq!(time(996.0, 2), "1.0 µs");
        assert_eq!(time(996.0, 3), "996 ns");
        assert_eq!(time(114_400.0, 2), "110 µs");
        assert_eq!(time(1.234e9, 3), "1.23 s");
    }
}
