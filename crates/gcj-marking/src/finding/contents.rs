//! Tells from a file's bytes, whatever its name is, whether it may hold a solution.
//!
//! Every solution prints `Case #` and then a number that it computes. So code has that label in
//! quotes, with a placeholder or an operator after it: `"Case #%d"` or `"Case #" << x`. A statement
//! has `"Case #x: y"`, and a saved output has no quotes.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use gcj_testkit::lines::decoded;
use regex::Regex;

/// The judge looks at this much of a file. A solution with a full table in it is a few MiB.
pub(super) const MAX_BYTES: u64 = 8 << 20;

/// The bytes that archives other than zips have, and their offset: rar, 7z, gzip, bzip2, xz, zstd, tar.
const ARCHIVE_SIGNATURES: [(&[u8], usize); 7] = [
    (b"Rar!\x1a", 0),
    (b"7z\xbc\xaf", 0),
    (b"\x1f\x8b", 0),
    (b"1AY&SY", 4),
    (b"\xfd7zXZ", 0),
    (b"\x28\xb5\x2f\xfd", 0),
    (b"ustar", 257),
];

static PRINTS_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        ^[^`]*                       # After a backtick, Markdown only mentions code.
        (   ["'] (\\n)? case \W{0,8}? \#
            (   [%{$\#~\\]           # A placeholder follows the label,
              | \ ?["']\ *[^\w\ .]   # or the string ends and an operator follows,
              | ["'](\ \.|\.[.$])    # which in PHP and Lua is made of dots.
            )
          | `case\ \#\$              # JavaScript has template strings.
        )"#;
    Regex::new(pattern).expect("the pattern is fixed")
});

/// What a file holds.
#[derive(Debug, PartialEq)]
pub enum Contents {
    /// An archive that the judge cannot open.
    Archive,
    /// A file that is not text, such as a PDF or a compiled program.
    Binary,
    /// The text is in lower case, and its lines end in `\n`.
    Text(String),
}

impl Contents {
    /// A file that cannot be read counts as empty.
    pub fn read(path: &Path) -> Self {
        let mut bytes = Vec::new();
        let _ = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
        Self::of(&bytes)
    }

    pub fn of(bytes: &[u8]) -> Self {
        for (signature, offset) in ARCHIVE_SIGNATURES {
            if bytes.get(offset..offset + signature.len()) == Some(signature) {
                return Self::Archive;
            }
        }
        let bytes = decoded(bytes);
        if bytes.contains(&0) {
            return Self::Binary;
        }
        Self::Text(String::from_utf8_lossy(&bytes).to_lowercase().replace('\r', "\n"))
    }

    /// Returns an empty text unless the file is text.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Archive | Self::Binary => "",
        }
    }
}

/// Whether `text`, which is in lower case, holds code that prints `Case #`.
pub fn prints_label(text: &str) -> bool {
    text.lines().any(|line| line.contains("case") && PRINTS_LABEL.is_match(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_prints_the_label_and_prose_only_mentions_it() {
        for code in [
            r#"printf("Case #%d: %s\n", x, y);"#,
            r#"print(f'Case #{x}: {y}')"#,
            r#"cout << "Case " << '#' << x;"#,
            r#"println("Case #$x: $y")"#,
            r#"writeln('Case #', x)"#,
            r#"echo "Case #" . $x;"#,
            r#"putStrLn $ "Case #" ++ show x"#,
            "console.log(`Case #${x}: ${y}`)",
        ] {
            assert!(prints_label(&code.to_lowercase()), "{code}");
        }
        for prose in [
            "Case #1: YES",
            r#"Output one line containing "Case #x: y"."#,
            r#"expected: "Case #1: NO""#,
            r#"Each line starts with "Case #" and a number, as in "Case #"."#,
            r#"I use `print("Case #%d" % x)`, so that the format is `Case #{x}`."#,
        ] {
            assert!(!prints_label(&prose.to_lowercase()), "{prose}");
        }
    }

    #[test]
    fn the_bytes_decide_what_a_file_is() {
        assert_eq!(Contents::of(b"\x1f\x8b\x08\0"), Contents::Archive);
        assert_eq!(Contents::of(b"\x7fELF\0\"Case #%d"), Contents::Binary);
        assert_eq!(Contents::of(b"\xff\xfeA\0\r\0").text(), "a\n");
    }
}
