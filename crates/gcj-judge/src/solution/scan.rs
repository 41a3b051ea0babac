//! Tells a source's code from its comments and strings, well enough to guess at file names.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    /// `// ...` and `/* ... */`.
    Slashes,
    /// `# ...`, and Python's strings in triple quotes.
    Hash,
}

/// A string in a source.
#[derive(Clone, Debug)]
pub(super) struct Literal {
    pub text: String,
    /// The name of the file, safe to print.
    pub file: String,
    /// From 1.
    pub line: usize,
}

pub(super) struct Scanned {
    /// The source without its comments, and with `""` for each string.
    pub code: String,
    pub literals: Vec<Literal>,
}

impl Scanned {
    pub fn new(text: &str, comments: Comments, file: &str) -> Self {
        let mut scanned = Self { code: String::new(), literals: Vec::new() };
        let mut rest = text;
        let mut line = 1;
        while let Some(first) = rest.chars().next() {
            let len = if let Some(len) = comment_len(rest, comments) {
                scanned.code.push(' ');
                len
            } else if let Some((text, len)) = string_at(rest) {
                scanned.code += "\"\"";
                scanned.literals.push(Literal { text, file: file.to_owned(), line });
                len
            } else {
                scanned.code.push(first);
                first.len_utf8()
            };
            line += rest[..len].matches('\n').count();
            rest = &rest[len..];
        }
        scanned
    }

    /// Names, keywords and numbers, and each other symbol by itself.
    /// `f(a1);` gives `f`, `(`, `a1`, `)` and `;`.
    pub fn tokens(&self) -> Vec<&str> {
        let mut tokens = Vec::new();
        let mut rest = self.code.trim_start();
        while let Some(first) = rest.chars().next() {
            let word_len = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word_len.max(first.len_utf8()));
            tokens.push(token);
            rest = after.trim_start();
        }
        tokens
    }
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The length of the comment that `text` starts with, if it does.
fn comment_len(text: &str, comments: Comments) -> Option<usize> {
    let pairs: &[(&str, &str)] = match comments {
        Comments::Slashes => &[("//", "\n"), ("/*", "*/")],
        Comments::Hash => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
    };
    let &(start, end) = pairs.iter().find(|(start, _)| text.starts_with(start))?;
    let Some(inside_len) = text[start.len()..].find(end) else { return Some(text.len()) };
    // A line end belongs to the code.
    let end_len = if end == "\n" { 0 } else { end.len() };
    Some(start.len() + inside_len + end_len)
}

/// The string that `text` starts with, and its length in the source. It must end on its line.
fn string_at(text: &str) -> Option<(String, usize)> {
    let mut characters = text.char_indices();
    let (_, quote) = characters.next()?;
    if !matches!(quote, '"' | '\'' | '`') {
        return None;
    }
    let mut value = String::new();
    while let Some((index, character)) = characters.next() {
        match character {
            '\n' => return None,
            '\\' => {
                // Other escapes are kept as written, since `data\in.txt` is more likely a path.
                let (_, escaped) = characters.next()?;
                if escaped != '\\' && escaped != quote {
                    value.push('\\');
                }
                value.push(escaped);
            }
            _ if character == quote => return Some((value, index + 1)),
            _ => value.push(character),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_strings_outside_comments_with_their_lines() {
        let text = "// \"no\"\nf(\"a\\\\b//c\", '\"'); /* \"no\"\n */ g(\"d\");";
        let scanned = Scanned::new(text, Comments::Slashes, "");
        let found: Vec<_> = scanned.literals.iter().map(|it| (it.text.as_str(), it.line)).collect();
        assert_eq!(found, [("a\\b//c", 2), ("\"", 2), ("d", 3)]);
        assert_eq!(scanned.tokens().concat(), r#"f("","");g("");"#);
    }
}
