//! Separates a source's code from its comments and strings, in one pass.
//!
//! For `f("a.in") // x`, the code is `f("")`, and the one string is `a.in`. This is no parser, and
//! it can misread a regular expression. So nothing that depends on it may cost a point.

use std::ops::Range;

use memchr::memmem;

/// How much of the code before a string is kept.
const MAX_CODE_BEFORE_BYTES: usize = 60;

/// How a language writes comments and strings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// Java, Rust and Go use this too. Single quotes hold one character.
    C,
    JavaScript,
    Python,
    Ruby,
}

/// A string in a source.
pub(super) struct Literal {
    pub text: String,
    /// The code that leads up to it in its statement, such as `out = open(`.
    pub code_before: String,
    /// The bytes between its quotes.
    pub span: Range<usize>,
}

pub(super) struct Scanned {
    /// The source without its comments, and with `""` for each string.
    pub code: String,
    pub literals: Vec<Literal>,
}

impl Scanned {
    pub fn new(bytes: &[u8], syntax: Syntax) -> Self {
        let (mut code, mut literals) = (Vec::new(), Vec::new());
        let (mut index, mut statement_start) = (0, 0);
        while index < bytes.len() {
            let rest = &bytes[index..];
            let code_before =
                &code[statement_start.max(code.len().saturating_sub(MAX_CODE_BEFORE_BYTES))..];
            if let Some(len) = skipped_len(rest, syntax) {
                code.push(b' ');
                index += len;
            } else if let Some(quotes) = Quotes::at(rest, code_before, syntax) {
                let start = index + quotes.open.len();
                let (text, len) = quotes.read(&bytes[start..]);
                let code_before = String::from_utf8_lossy(code_before).trim().to_owned();
                literals.push(Literal { text, code_before, span: start..start + len });
                index = start + len + quotes.close.len();
                code.extend(b"\"\"");
                statement_start = code.len();
            } else {
                code.push(rest[0]);
                index += 1;
                if matches!(rest[0], b'\n' | b';') {
                    statement_start = code.len();
                }
            }
        }
        Self { code: String::from_utf8_lossy(&code).into_owned(), literals }
    }

    pub fn has_word(&self, wanted: &str) -> bool {
        words(&self.code).any(|word| word == wanted)
    }
}

/// Names, keywords and numbers, and each other symbol by itself.
/// `f(a1);` gives `f`, `(`, `a1`, `)` and `;`.
pub(super) fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_len = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_len.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// The tokens that are not symbols.
pub(super) fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c| !is_word_character(c)).filter(|word| !word.is_empty())
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// Returns the length of the comment that `text` starts with, or of a character such as `'"'`.
fn skipped_len(text: &[u8], syntax: Syntax) -> Option<usize> {
    let len_before = |end: &[u8]| memmem::find(&text[1..], end).map_or(text.len(), |at| at + 1);
    match (syntax, text) {
        (Syntax::Python | Syntax::Ruby, [b'#', ..]) => Some(len_before(b"\n")),
        (Syntax::Python | Syntax::Ruby, _) => None,
        (_, [b'/', b'/', ..]) => Some(len_before(b"\n")),
        (_, [b'/', b'*', ..]) => Some(len_before(b"*/") + "*/".len()),
        // In a regular expression, `\/*` opens no comment.
        (Syntax::JavaScript, [b'\\', _, ..]) => Some(2),
        (Syntax::C, [b'\'', b'"' | b'`', b'\'', ..] | [b'\\', b'"', b'\'', ..]) => Some(3),
        _ => None,
    }
}

struct Quotes {
    open: &'static str,
    close: &'static str,
    /// Whether a backslash is just a backslash.
    is_raw: bool,
}

impl Quotes {
    /// Returns the quotes that `text` starts with, if there are any.
    fn at(text: &[u8], code_before: &[u8], syntax: Syntax) -> Option<Self> {
        let (open, close) = match text {
            [b'"', b'"', b'"', ..] => ("\"\"\"", "\"\"\""),
            [b'\'', b'\'', b'\'', ..] if syntax == Syntax::Python => ("'''", "'''"),
            [b'"', b'(', ..] if code_before.ends_with(b"R") => ("\"(", ")\""),
            [b'"', ..] => ("\"", "\""),
            [b'\'', ..] if syntax != Syntax::C => ("'", "'"),
            [b'`', ..] => ("`", "`"),
            _ => return None,
        };
        let is_raw = match syntax {
            Syntax::JavaScript => false,
            Syntax::Ruby => open == "'",
            Syntax::C | Syntax::Python => {
                let prefix = code_before.to_ascii_lowercase();
                open == "`" || [&b"r"[..], b"r#", b"rf"].iter().any(|it| prefix.ends_with(it))
            }
        };
        Some(Self { open, close, is_raw })
    }

    /// The string at the start of `text`, and its length there. A quote that is not closed on its
    /// line ends with the line, so that one misread quote does not spoil the rest.
    fn read(&self, text: &[u8]) -> (String, usize) {
        let is_one_line = matches!(self.open, "\"" | "'");
        let mut value = Vec::new();
        let mut len = 0;
        while !text[len..].starts_with(self.close.as_bytes()) {
            let (byte, width) = match text[len..] {
                [] => break,
                [b'\n', ..] if is_one_line => break,
                [b'\\', b'\\', ..] => (b'\\', 2),
                [b'\\', quote @ (b'"' | b'\''), ..] if !self.is_raw => (quote, 2),
                // It is enough to know that `"T:\n"` holds a control character, and so is no path.
                [b'\\', b'n' | b'r' | b't' | b'\n', ..] if !self.is_raw => (b'\n', 2),
                [byte, ..] => (byte, 1),
            };
            value.push(byte);
            len += width;
        }
        (String::from_utf8_lossy(&value).into_owned(), len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strings(text: &str, syntax: Syntax) -> Vec<String> {
        Scanned::new(text.as_bytes(), syntax).literals.into_iter().map(|it| it.text).collect()
    }

    #[test]
    fn finds_strings_outside_comments_and_characters() {
        let text = "// \"no\"\nf(\"a\\\\b//c\", '\"', '`'); /* \"no\"\n */ g::<'a>(\"d\");";
        assert_eq!(strings(text, Syntax::C), [r"a\b//c", "d"]);
        assert_eq!(Scanned::new(text.as_bytes(), Syntax::C).literals[1].code_before, "g::<'a>(");
        assert_eq!(strings("'a' # 'no'\n'''b\n'c' '''", Syntax::Python), ["a", "b\n'c' "]);
    }

    #[test]
    fn a_backslash_escapes_unless_the_string_is_raw() {
        assert_eq!(strings(r#""C:\new" r"C:\new""#, Syntax::Python), ["C:\new", r"C:\new"]);
        assert_eq!(strings(r#"R"(C:\new)" `C:\`"#, Syntax::C), [r"C:\new", r"C:\"]);
    }

    #[test]
    fn what_is_never_closed_ends_with_its_line_or_the_source() {
        assert_eq!(strings("/'/\n'a' `b\\", Syntax::JavaScript), ["/", "a", "b\\"]);
        assert_eq!(strings("\"a\" /* \"no\"", Syntax::C), ["a"]);
    }
}
