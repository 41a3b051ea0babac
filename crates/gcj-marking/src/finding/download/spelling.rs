//! Tells when two names are the same, although a system or a spreadsheet has changed one.
//!
//! Canvas writes `Lee, Ann` as `leeann`, Moodle drops the apostrophe of `O'Hara`, and Excel drops
//! the zero of `0429`. So names match on their letters and digits, and numbers by their value.

use unicode_normalization::UnicodeNormalization;

use crate::finding::names;

/// Two names match if their keys are equal.
pub(super) fn key(name: &str) -> String {
    // Some tools write the number 429 as `429.0`.
    let whole_part = name.strip_suffix(".0").filter(|rest| rest.parse::<u128>().is_ok());
    let name = whole_part.unwrap_or(name);
    let letters: String = lower_case(name).chars().filter(|it| it.is_alphanumeric()).collect();
    // A name such as `???` matches only itself.
    if letters.is_empty() { name.to_owned() } else { by_value(&letters) }
}

/// `O'Hara, Ann` and `ohara_ann` both give `ohara` and `ann`.
pub(super) fn words(name: &str) -> Vec<String> {
    let name = lower_case(name).replace(['\'', '’'], "");
    let words = name.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(by_value).collect()
}

fn lower_case(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// `0429` becomes `429`. What is no number stays as it is.
fn by_value(word: &str) -> String {
    match word.parse::<u128>() {
        Ok(number) => number.to_string(),
        Err(_) => word.to_owned(),
    }
}

/// The names of the folders on a path. `late/ann.zip/B.py` gives `late` and `ann`.
pub(super) fn folder_names(path: &str) -> Vec<&str> {
    let mut folders: Vec<&str> = path.split('/').collect();
    // The last part is the file, or is empty.
    folders.pop();
    for folder in &mut folders {
        if names::extension(folder) == "zip" {
            *folder = names::stem(folder);
        }
    }
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_on_letters_and_digits_and_numbers_by_value() {
        for (a, b) in [
            ("Lee, Ann", "leeann"),
            ("Ann O’Hara", "Ann OHara"),
            ("JOSÉ", "Jose\u{301}"),
            ("0429", "429"),
            ("429.0", "429"),
        ] {
            assert_eq!(key(a), key(b));
        }
        for (a, b) in [("José", "Jos"), ("429.0", "4290"), ("s01", "s1"), ("?", "-")] {
            assert_ne!(key(a), key(b));
        }
    }
}
