//! The benchmarks that are compared when no filter is given.

/// The groups that time one method by itself, as a regular expression.
pub const DEFAULT_GROUPS: &str = "/(method|last-set|growth|growth-worst)/";

/// Keeps each method at its largest size only. Of `tomek/growth/scan/160` and
/// `tomek/growth/scan/1600`, that is the second. A name with no size stays.
pub fn without_smaller_sizes<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for &name in names {
        if !names.iter().any(|other| is_larger_size(other, name)) {
            kept.push(name);
        }
    }
    kept
}

fn is_larger_size(name: &str, other: &str) -> bool {
    match (split_size(name), split_size(other)) {
        (Some((method, size)), Some((other_method, other_size))) => {
            method == other_method && size > other_size
        }
        _ => false,
    }
}

fn split_size(name: &str) -> Option<(&str, u64)> {
    let (method, size) = name.rsplit_once('/')?;
    Some((method, size.parse().ok()?))
}
