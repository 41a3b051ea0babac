//! Quotes words for a shell, so that the user can paste the commands that the judge prints.
//!
//! For example, `my file.py` becomes `'my file.py'`, or `"my file.py"` on Windows.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use gcj_io::text::Escaped;

pub fn command_line(words: &[OsString]) -> String {
    let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    words.join(" ")
}

/// The command with which the user started the judge, with `options` put in after the subcommand.
pub fn typed_command(invocation: &str, options: &[&str]) -> String {
    let mut words: Vec<OsString> = env::args_os().skip(1).collect();
    words.splice(1..1, options.iter().map(OsString::from));
    format!("{invocation} {}", command_line(&words))
}

/// Quotes a path, and puts `./` before one that would look like an option.
pub fn quoted_path(path: &Path) -> String {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        return quoted(Path::new(".").join(path).as_os_str());
    }
    quoted(path.as_os_str())
}

/// The result is also safe to print.
pub fn quoted(word: &OsStr) -> String {
    if cfg!(windows) { for_windows(word) } else { for_unix(word) }
}

/// cmd.exe and PowerShell both take double quotes, and a backslash as it is.
fn for_windows(word: &OsStr) -> String {
    let text = Escaped(word).to_string();
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || br"-_./:\".contains(&byte);
    if !text.is_empty() && text.bytes().all(is_plain) {
        return text;
    }
    // Only before a quote does a backslash escape, so only there is it doubled.
    let mut pieces = Vec::new();
    for piece in text.split('"') {
        let last_backslashes = &piece[piece.trim_end_matches('\\').len()..];
        pieces.push(format!("{piece}{last_backslashes}"));
    }
    format!("\"{}\"", pieces.join("\"\""))
}

fn for_unix(word: &OsStr) -> String {
    let text = Escaped(word).to_string();
    match shlex::try_quote(&text) {
        Ok(quoted) if word == text.as_str() => quoted.into_owned(),
        // The word has bytes that are not safe to print. Bash and zsh turn these escapes back into them.
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

#[cfg(test)]
mod tests {
    use super::for_windows;

    #[test]
    fn windows_words_keep_their_backslashes() {
        for (word, typed) in [
            (r"C:\jam\a.py", r"C:\jam\a.py"),
            (r"my files\a.py", r#""my files\a.py""#),
            (r"my files\", r#""my files\\""#),
            (r#"say "hi""#, r#""say ""hi""""#),
            ("{input}", r#""{input}""#),
        ] {
            assert_eq!(for_windows(word.as_ref()), typed);
        }
    }
}
