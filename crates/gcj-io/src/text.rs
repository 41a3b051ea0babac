//! Small helpers for text that people read.

use std::ffi::OsStr;
use std::fmt::{self, Display};

/// Spells out every byte that a terminal would hide or obey. An accent that follows its letter, as
/// macOS writes them, stays an accent.
pub fn escape(bytes: &[u8]) -> String {
    escape_with(bytes, |text| text.escape_debug().to_string())
}

/// [`escape`] for text that should be ASCII, so that a lookalike from another alphabet shows.
pub fn spell_out(bytes: &[u8]) -> String {
    escape_with(bytes, |text| text.escape_default().to_string().replace(r"\u{0}", r"\0"))
}

fn escape_with(bytes: &[u8], show: impl Fn(&str) -> String) -> String {
    // Rust would escape these too, but they are harmless and people expect to see them.
    const KEPT: [char; 3] = ['\\', '\'', '"'];
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for piece in chunk.valid().split_inclusive(KEPT) {
            let text = piece.trim_end_matches(KEPT);
            shown += &show(text);
            shown += &piece[text.len()..];
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// A user's text or path, which is [`escape`]d whenever it is shown.
///
/// ```
/// use gcj_io::text::Escaped;
///
/// assert_eq!(format!("hello, {}", Escaped("a\nb")), r"hello, a\nb");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Escaped<T>(pub T);

impl<T: AsRef<OsStr>> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&escape(self.0.as_ref().as_encoded_bytes()))
    }
}

/// Displays items with a space between each two.
pub fn spaced(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, item) in items.clone().into_iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// Lists at most `max` items, with commas, and says how many more there are.
pub fn first_few(items: impl IntoIterator<Item: Display>, max: usize) -> String {
    let mut items = items.into_iter();
    let mut shown = Vec::new();
    for item in items.by_ref().take(max) {
        shown.push(item.to_string());
    }
    let shown = shown.join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// "1 key", "2 keys".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn shows_the_invisible_and_keeps_the_rest() {
        assert_eq!(escape(b"a\\'\"\x1b[2J\0\t\xff"), r#"a\'"\u{1b}[2J\0\t\xff"#);
        assert_eq!(escape("é\u{a0}\u{feff}\u{202e}".as_bytes()), r"é\u{a0}\u{feff}\u{202e}");
        assert_eq!(escape("\u{301}Jose\u{301}".as_bytes()), "\\u{301}Jose\u{301}");
    }
}
